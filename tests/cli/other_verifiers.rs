//! `chain evm`, sums in a basic suite, and certificates that stand inside a line.

use bls12_381::hash_to_curve::{ExpandMsgXmd, HashToCurve};
use serde_json::{Value, json};

use crate::fixture::{Group, bls_kinds, secret};
use crate::support::oracle::{self, Point};
use crate::support::{Sandbox, bytes, hex, text, vectors, with};

type Xmd = ExpandMsgXmd<sha2_for_bls12_381::Sha256>;

/// A point in the encoding of EIP-2537, by the second library.
fn for_precompile(point: Point) -> String {
    let (uncompressed, order) = match point {
        Point::G1(it) => (
            bls12_381::G1Affine::from(it).to_uncompressed().to_vec(),
            &[0, 1][..],
        ),
        Point::G2(it) => (
            bls12_381::G2Affine::from(it).to_uncompressed().to_vec(),
            &[1, 0, 3, 2][..],
        ),
    };
    order
        .iter()
        .map(|at| hex([0; 16]) + &hex(&uncompressed[48 * at..][..48]))
        .collect()
}

fn pairing_input(key_type: &str, key: Point, hash: Point, signature: Point) -> String {
    let generator = Point::key_generator(key_type);
    let minus_generator = generator * -bls12_381::Scalar::one();
    let points = match key_type {
        "bls" => [key, hash, minus_generator, signature],
        _ => [hash, key, signature, minus_generator],
    };
    points.map(for_precompile).concat()
}

/// Those inputs were run through the precompiles of Ethereum's execution specification.
#[test]
fn the_expected_encoding_is_that_of_the_vectors() {
    let Some(folder) = vectors("light-client") else {
        return;
    };
    for (file, key_type) in [
        ("ethereum/capella/finality.eip2537.json", "bls"),
        ("sui/mainnet-748/139789526.eip2537.json", "bls-min-sig"),
    ] {
        let vector: Value =
            serde_json::from_slice(&std::fs::read(folder.join(file)).unwrap()).unwrap();
        let (message, tag) = ([bytes(&vector["message"])], text(&vector["dst"]).as_bytes());
        let hash = match key_type {
            "bls" => Point::G2(HashToCurve::<Xmd>::hash_to_curve(message, tag)),
            _ => Point::G1(HashToCurve::<Xmd>::hash_to_curve(message, tag)),
        };
        let [key, signature] = ["aggregate_key", "signature"].map(|it| Point::of(&vector[it]));
        assert_eq!(
            pairing_input(key_type, key, hash, signature),
            text(&vector["pairing_input"])[2..]
        );
    }
}

#[track_caller]
fn assert_encodes(input: &Value, key_type: &str, signed: &[u8], certificate: &Value) {
    let (key, signature) = (
        Point::of(&input["aggregate_public_key"]),
        Point::of(&certificate["signature"]),
    );
    let (hash, group) = (
        Point::hash(key_type, "SIG", signed),
        if key_type == "bls" { 2 } else { 1 },
    );
    assert!(oracle::verifies(key, signed, signature));
    for (field, expected) in [
        ("payload_hex", hex(signed)),
        (
            "dst",
            format!("BLS_SIG_BLS12381G{group}_XMD:SHA-256_SSWU_RO_POP_"),
        ),
        ("signature", signature.hex()),
        ("key_point", for_precompile(key)),
        ("signature_point", for_precompile(signature)),
        ("message_point", for_precompile(hash)),
        (
            "pairing_input",
            pairing_input(key_type, key, hash, signature),
        ),
    ] {
        assert_eq!(input[field], expected, "{field}");
    }
}

const EVM: &str = "chain evm --committee c.json --message m cert";

#[test]
fn every_multi_signature_is_encoded_for_the_precompiles() {
    for (scheme, key_type) in bls_kinds() {
        let group = Group::new(scheme, key_type, 4);
        let certificate = group.certificate("m", 3);
        group.write_json("cert", &certificate);
        assert_encodes(
            &group.ok(EVM),
            key_type,
            &oracle::payload(&group.committee, b"m"),
            &certificate,
        );
    }
}

#[test]
fn a_threshold_signature_is_encoded_with_its_bare_message() {
    let (committee, _) = oracle::deal("bls", &[secret(1), secret(2)], &[1, 2, 3]);
    let (sandbox, signature) = (Sandbox::new(), oracle::sign("bls", secret(1), b"m").hex());
    sandbox.write_json("c.json", &committee);
    sandbox.write("cert", &signature);
    assert_encodes(
        &sandbox.ok(EVM),
        "bls",
        b"m",
        &json!({"signature": signature}),
    );
}

#[test]
fn only_a_valid_bls_certificate_is_encoded() {
    let group = Group::new("pop", "bls", 4);
    let forged = with(
        &group.certificate("m", 3),
        "/signature",
        group.certificate("m", 4)["signature"].clone(),
    );
    for (certificate, reason) in [
        (forged, "invalid_signature"),
        (group.certificate("m", 2), "below_quorum"),
        (group.certificate("n", 3), "wrong_message"),
    ] {
        group.write_json("cert", &certificate);
        group.run(EVM).invalid(reason);
    }
    group
        .run(&format!("{EVM} --pin {}", hex([0; 32])))
        .invalid("pin_mismatch");
    let group = Group::new("ed25519", "ed25519", 2);
    group.write_json("cert", &group.certificate("m", 2));
    group.run(EVM).fails(3, "unsupported_scheme");
}

#[test]
fn a_sum_in_a_basic_suite_needs_both_flags() {
    let Some(path) = vectors("light-client/sui/mainnet-748/139789526.eip2537.json") else {
        return;
    };
    let vector: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let (sandbox, generator) = (Sandbox::new(), Point::key_generator("bls-min-sig"));
    sandbox.write_json(
        "keys",
        &json!([
            (Point::of(&vector["aggregate_key"]) - generator).hex(),
            generator.hex()
        ]),
    );
    let [message, signature] = ["message", "signature"].map(|it| text(&vector[it]));
    let run = |flags: &str| {
        sandbox.run(&format!(
            "verify --proven-keys keys --message-hex {message} {signature} {flags}"
        ))
    };
    assert_eq!(
        run("--suite bls-min-sig-basic --allow-basic-suite")
            .succeeds()
            .json()["count"],
        2
    );
    run("--suite bls-min-sig-basic")
        .fails(3, "unsupported_scheme")
        .mentions("--allow-basic-suite");
    run("--suite bls-min-sig-pop --allow-basic-suite").invalid("invalid_signature");
    run("--suite ed25519 --allow-basic-suite").fails(3, "unsupported_scheme");
    run("--allow-basic-suite").fails(2, "usage");
    sandbox
        .run("verify --public-key 00 --message m 00 --suite bls-basic --allow-basic-suite")
        .fails(2, "usage");
}

#[test]
fn a_certificate_inside_a_line_gets_the_verdict_that_its_file_would() {
    let group = Group::new("pop", "bls", 4);
    let good = group.certificate("m", 3);
    let documents = [
        good.clone(),
        group.certificate("m", 2),
        group.certificate("n", 3),
        with(&good, "/bitmap", "0f"),
        with(&good, "/version", 2),
        group.partials("m").remove(0),
        json!(7),
    ];
    let line = |certificate: &Value| json!({"committee": "c.json", "message_hex": "6d", "certificate": certificate});
    let by_path = Vec::from_iter(documents.iter().enumerate().map(|(number, document)| {
        group.write_json(&format!("{number}.json"), document);
        line(&json!(format!("{number}.json")))
    }));
    let inline = Vec::from_iter(documents.iter().map(line));
    let [from_files, from_lines] = [&by_path, &inline].map(|lines| {
        group.write_lines("lines", lines);
        let mut verdicts = group.run("verify --batch lines").lines();
        // A message names the file, if there is one.
        verdicts
            .iter_mut()
            .for_each(|it| drop(it.as_object_mut().unwrap().remove("error")));
        group.write_lines("lines", &lines[..1]);
        (verdicts, group.ok("aggregate --statements lines"))
    });
    assert_eq!(from_lines, from_files);
    let reasons = from_lines.0.iter().map(|it| text(&it["reason"]));
    assert_eq!(
        Vec::from_iter(reasons).join(" "),
        "ok below_quorum wrong_message invalid_signature newer_version not_a_certificate malformed"
    );
}
