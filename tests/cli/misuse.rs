//! Sound signatures and keys that are offered where they do not belong.

use serde_json::{Value, json};

use crate::fixture::{Group, rejections, secret};
use crate::support::{Sandbox, hex, oracle, text, with};

/// `v-0` and `v-1` hold the first two of three shares.
fn sharing() -> Group {
    let mut group = Group::new("pop", "bls", 2);
    let slope = secret(1) - secret(0);
    (group.committee, _) = oracle::deal("bls", &[secret(0) - slope, slope], &[1, 2, 3]);
    group.write_json("c.json", &group.committee);
    group
}

#[test]
fn a_pin_is_refused_wherever_it_would_check_nothing() {
    let group = Group::new("ed25519", "ed25519", 2);
    let line = r#"{"message_hex": "00"}"#.as_bytes();
    let signed = group.run_with_input("sign --key v-0 --batch -", line);
    group.write("signed", signed.succeeds().stdout);
    group.save("half", "half-aggregate signed");
    for line in [
        "verify --statements signed half",
        "verify --proven-keys keys.jsonl --message m 00",
        "chain verify file",
        "chain votes file --trust file",
        "chain exit --key v-0 --network hoodi --epoch 1 --validator-index 1",
        "committee import file --out-dir out",
        "dkg status --dir file",
    ] {
        let run = group.run(&format!("{line} --pin {}", text(&group.committee["id"])));
        run.fails(2, "usage").mentions("--pin applies");
    }
}

#[test]
fn a_key_alone_verifies_a_threshold_certificate_on_its_message_and_no_other_kind() {
    let verify = |group: &Group, key: &Value, message: &str| {
        let key = text(key);
        group.run(&format!("verify --public-key {key} {message} document"))
    };
    let group = sharing();
    let mislabelled = with(&group.certificate("m", 2), "/message_sha256", hex([0; 32]));
    group.write_json("document", &mislabelled);
    verify(&group, &group.committee["group_public_key"], "--message m").invalid("wrong_message");

    let group = Group::new("pop", "bls", 2);
    let verdict = group.verify("m", &group.certificate("m", 2), "").json();
    verify(&group, &verdict["aggregate_public_key"], "--message m").invalid("wrong_key");
}

#[test]
fn a_key_of_small_order_is_blamed_in_place_of_the_signature() {
    let identity = format!("01{}", "00".repeat(31));
    let signature = format!("{identity}{}", "00".repeat(32));
    let sandbox = Sandbox::new();
    let verify = format!("verify --public-key {identity} --message m {signature}");
    sandbox.run(&verify).invalid("invalid_key");
    let line = json!({"public_key": identity, "message_hex": "00", "signature": signature});
    sandbox.write_json("lines", &line);
    sandbox.run("half-aggregate lines").fails(1, "invalid_key");
}

#[test]
fn no_way_of_signing_with_a_share_takes_a_payload_for_a_message() {
    let group = sharing();
    let payload = hex(oracle::payload(&group.committee, b"m"));
    group.write_json("lines", &json!({"message_hex": payload}));
    let run = group.run("sign --key v-0 --committee c.json --batch lines");
    let answer = run.fails(5, "payload_as_message").json();
    assert_eq!(answer.get("signature"), None);

    let remote = format!("sign --committee c.json --message-hex {payload} --print-payload");
    group.run(&remote).fails(5, "payload_as_message");
}

#[test]
fn a_key_that_cannot_sign_is_refused_before_any_line_is_answered() {
    let group = sharing();
    group.ok("keygen outsider");
    group.write_json("lines", &json!({"message_hex": "00"}));
    for (flags, code) in [
        ("--key nobody", "no_such_key"),
        ("--key nobody --committee c.json", "no_such_key"),
        ("--key outsider --committee c.json", "not_a_member"),
    ] {
        let run = group.run(&format!("sign {flags} --batch lines"));
        assert_eq!(run.fails(7, code).stdout, "");
    }
}

#[test]
fn an_unreadable_partial_takes_no_verdict_from_the_next() {
    let group = sharing();
    let mut partials = group.partials("m");
    let unreadable = with(&with(&partials[0], "/signer", "m3"), "/signature", "00");
    partials.insert(0, unreadable);
    let certificate = group.combine("m", &partials, "").succeeds().json();
    assert_eq!(rejections(&certificate), [("m3", "invalid_signature")]);
    group
        .combine("m", &partials[..2], "--allow-below-quorum")
        .fails(6, "quorum_not_reached");
}

#[test]
fn a_member_with_two_valid_proofs_is_added_once() {
    let group = Group::new("pop-zk", "bls", 2);
    let partials = [group.partials("m"), group.partials("m")].concat();
    assert_ne!(partials[0], partials[2]);
    let certificate = group.combine("m", &partials[..3], "").succeeds().json();
    assert_eq!(rejections(&certificate), [("v-0", "duplicate")]);
    group.verify("m", &certificate, "").succeeds();
}

#[test]
fn a_line_without_a_key_is_malformed_and_is_never_skipped() {
    let sandbox = Sandbox::new();
    let line = json!({"message_hex": "00", "signature": hex([0; 64])});
    sandbox.write_json("lines", &line);
    for command in ["verify --batch", "half-aggregate --skip-invalid"] {
        let run = sandbox.run(&format!("{command} lines"));
        run.fails(3, "malformed").mentions("public_key");
    }
}

#[test]
fn a_key_is_not_recovered_from_adaptive_shares() {
    let group = sharing();
    let adaptive = oracle::with_true_id(&with(&group.committee, "/scheme", "adaptive"));
    group.write_json("c.json", &adaptive);
    group
        .run("key recover whole --committee c.json --yes secrets")
        .fails(5, "unexportable_share");
}
