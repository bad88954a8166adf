//! `signature_y`, and committees large enough that their points are checked in a batch.

use serde_json::{Value, json};

use crate::fixture::{Group, bls_kinds, rejections, secret};
use crate::support::oracle::{self, BLS_TYPES, Point};
use crate::support::{Sandbox, bytes, hex, text, with};

/// The second half of the uncompressed encoding, by the second library.
fn y_of(point: Point) -> String {
    match point {
        Point::G1(point) => hex(&bls12_381::G1Affine::from(point).to_uncompressed()[48..]),
        Point::G2(point) => hex(&bls12_381::G2Affine::from(point).to_uncompressed()[96..]),
    }
}

fn without_hint(partial: &Value) -> Value {
    let mut bare = partial.clone();
    bare.as_object_mut().unwrap().remove("signature_y").unwrap();
    bare
}

/// Gives a partial another signature, with that point's true y.
fn resigned(partial: &Value, point: Point) -> Value {
    with(
        &with(partial, "/signature", point.hex()),
        "/signature_y",
        y_of(point),
    )
}

#[test]
fn every_bls_partial_states_its_y_and_no_other_document_does() {
    let states_its_y = |partial: &Value| {
        assert_eq!(
            partial["signature_y"],
            y_of(Point::of(&partial["signature"]))
        )
    };
    for (scheme, key_type) in bls_kinds() {
        let group = Group::new(scheme, key_type, 2);
        let partials = group.partials("m");
        partials.iter().for_each(states_its_y);
        assert!(
            group
                .combine("m", &partials, "")
                .succeeds()
                .json()
                .get("signature_y")
                .is_none()
        );
        if scheme == "smskr" {
            let plain = oracle::sign(
                key_type,
                secret(0),
                &oracle::payload(&group.committee, b"m"),
            );
            let adopt = format!(
                "sign --committee c.json --message m --signer v-0 --adopt {}",
                plain.hex()
            );
            assert_eq!(group.ok(&adopt), partials[0]);
            assert!(
                group
                    .ok("sign --key v-0 --message m")
                    .get("signature_y")
                    .is_none()
            );
        }
    }
    let edwards = Group::new("ed25519", "ed25519", 2).partials("m");
    assert!(edwards[0].get("signature_y").is_none());
}

#[test]
fn no_hint_changes_a_verdict() {
    for (scheme, key_type) in [("pop", "bls"), ("pop", "bls-min-sig"), ("rsmsp-zk", "bls")] {
        let group = Group::new(scheme, key_type, 3);
        let good = group.partials("m");
        let point = Point::of(&good[0]["signature"]);
        let y = text(&good[0]["signature_y"]);
        let hints = [
            json!(y),
            json!(format!("0X{}", y.to_uppercase())),
            json!(y_of(point - point - point)),
            good[1]["signature_y"].clone(),
            json!("0".repeat(y.len())),
            json!("f".repeat(y.len())),
            json!(y[2..]),
            json!(y[1..]),
            json!(y.repeat(500)),
            json!(""),
            json!("not hex"),
            json!(null),
            json!(7.5),
            json!([y]),
            json!({"y": y}),
        ];
        // The true y must not rescue a signature whose flags, or whose sign, are wrong.
        let flipped = |flag: u8| {
            let mut signature = bytes(&good[0]["signature"]);
            signature[0] ^= flag;
            with(&good[0], "/signature", hex(signature))
        };
        let senders = [flipped(0x20), flipped(0x40), flipped(0x80), good[0].clone()];
        let hinted = senders
            .iter()
            .flat_map(|it| hints.iter().map(|y| with(it, "/signature_y", y.clone())));
        let hinted = Vec::from_iter(hinted.chain(good[1..].to_vec()));
        let bare = Vec::from_iter(hinted.iter().map(without_hint));
        let certificate = group.combine("m", &hinted, "").succeeds().json();
        assert_eq!(certificate, group.combine("m", &bare, "").succeeds().json());
        let expected = [
            vec![("v-0", "invalid_signature"); 3 * hints.len()],
            vec![("v-0", "duplicate"); hints.len() - 1],
        ];
        assert_eq!(rejections(&certificate), expected.concat());
        group
            .verify("m", &with(&good[0], "/signature_y", 7), "--partial")
            .succeeds();
        group
            .verify("m", &senders[0], "--partial")
            .invalid("invalid_signature");
    }
}

/// More than are ever checked singly, in either group.
const MANY: usize = 170;

#[test]
fn a_point_outside_the_subgroup_is_named_among_many_wherever_points_come_in() {
    for key_type in BLS_TYPES {
        let group = Group::new("pop", key_type, MANY);
        let mut partials = group.partials("m");
        let outside = |value: &Value| Point::of(value).outside_subgroup();
        let everyone = group.combine("m", &partials, "").succeeds().json();
        assert_eq!(rejections(&everyone), []);
        partials[7] = resigned(&partials[7], outside(&partials[7]["signature"]));
        let certificate = group.combine("m", &partials, "").succeeds().json();
        assert_eq!(
            rejections(&certificate),
            [(text(&partials[7]["signer"]), "invalid_signature")]
        );
        group.verify("m", &certificate, "").succeeds();

        let payload = hex(oracle::payload(&group.committee, b"m"));
        let key_of = |partial: &Value| {
            &group
                .keys
                .iter()
                .find(|key| key["name"] == partial["signer"])
                .unwrap()["public_key"]
        };
        let line = |it: &Value| json!({"public_key": key_of(it), "message_hex": payload, "signature": it["signature"]});
        let mut lines = Vec::from_iter(partials.iter().map(line));
        lines[99]["public_key"] = outside(&lines[99]["public_key"]).hex().into();
        group.write_lines("lines", &lines);
        let verdicts = group.run("verify --batch lines").lines();
        let refused = verdicts.iter().filter(|it| it["valid"] == false);
        let refused = Vec::from_iter(refused.map(|it| json!([it["line"], it["reason"]])));
        assert_eq!(
            refused,
            [json!([8, "invalid_signature"]), json!([100, "invalid_key"])]
        );

        for (field, code) in [
            ("public_key", "invalid_key"),
            ("proof_of_possession", "invalid_proof"),
        ] {
            let mut keys = group.keys.clone();
            keys[50][field] = outside(&keys[50][field]).hex().into();
            group.write_lines("planted", &keys);
            let error = group.run("committee create planted").fails(1, code).error();
            assert_eq!(error["culprits"], json!([keys[50]["name"]]));
            if field == "public_key" {
                let signature = text(&everyone["signature"]);
                let line =
                    format!("verify --proven-keys planted --message-hex {payload} {signature}");
                group.run(&line).invalid("invalid_key").mentions("key 51");
            }
        }
        let combine = |sandbox: &Sandbox, flags: &str, input: &str| {
            let line = format!("{flags} combine --committee c.json --message m {input}");
            let mut result = sandbox
                .run_with_input(&line, &sandbox.read("partials"))
                .succeeds()
                .json();
            result["rejected"][0]["source"].take();
            result
        };
        assert_eq!(
            combine(&group, "--threads 3", "partials"),
            combine(&group, "--threads 1", "-")
        );
    }
}
