//! Ed25519 half-aggregation, through the binary. The hard cases of its mathematics are tested
//! beside the code.

use std::fs;

use curve25519_dalek::Scalar;
use serde_json::{Value, json};

use crate::support::{Run, Sandbox, bytes, hex, json_lines, text, vectors, with};
use crate::vectors::ed25519_cases;

const FORMS: [&str; 3] = ["", "--coefficient-bits 256", "--tight"];

fn make(sandbox: &Sandbox, lines: &[Value], flags: &str) -> Run {
    sandbox.write_lines("lines", lines);
    sandbox.run(&format!("half-aggregate {flags} lines"))
}

fn verify(sandbox: &Sandbox, lines: &[Value], aggregate: &Value) -> Run {
    let bare: Vec<_> = lines
        .iter()
        .map(|l| json!({"public_key": l["public_key"], "message_hex": l["message_hex"]}))
        .collect();
    sandbox.write_lines("statements", &bare);
    sandbox.write_json("aggregate", aggregate);
    sandbox.run("verify --statements statements aggregate")
}

/// Signed by a second library, each line under its own key.
fn lines(count: u8) -> Vec<Value> {
    let line = |n: u8| {
        let key = ed25519_dalek::SigningKey::from_bytes(&[n; 32]);
        let signature = ed25519_dalek::Signer::sign(&key, &[n]).to_bytes();
        json!({"public_key": hex(key.verifying_key()), "message_hex": hex([n]), "signature": hex(signature)})
    };
    (0..count).map(line).collect()
}

#[test]
fn real_votes_and_the_rfc_vectors_aggregate() {
    let (Some(folder), Some(cases)) = (vectors("cometbft"), ed25519_cases()) else {
        return;
    };
    let line = |[_, key, message, signature]: &[String; 4]| json!({"public_key": key, "message_hex": message, "signature": signature});
    let mut sets: Vec<Vec<Value>> = cases
        .iter()
        .map(|cases| cases.iter().map(line).collect())
        .collect();
    for commit in fs::read_dir(folder)
        .unwrap()
        .flatten()
        .filter(|entry| entry.path().is_dir())
    {
        let votes = json_lines(&fs::read_to_string(commit.path().join("triples.jsonl")).unwrap());
        let line = |v: &Value| json!({"public_key": v["public_key"], "message_hex": v["sign_bytes"], "signature": v["signature"]});
        sets.push(votes.iter().map(line).collect());
    }
    assert!(sets.len() >= 10);
    let sandbox = Sandbox::new();
    for (number, set) in sets.iter().enumerate() {
        for count in [1, 2.min(set.len()), set.len()] {
            let form = FORMS[(number + count) % 3];
            let aggregate = make(&sandbox, &set[..count], form).succeeds().json();
            let proof = if form == "--tight" { 36 * 32 } else { 32 };
            assert_eq!(bytes(&aggregate["signature"]).len(), 32 * count + proof);
            assert_eq!(
                verify(&sandbox, &set[..count], &aggregate)
                    .succeeds()
                    .json()["count"],
                count
            );
        }
    }
}

#[test]
fn every_change_to_the_statements_or_the_aggregate_fails() {
    let (sandbox, all) = (Sandbox::new(), lines(4));
    let lines = &all[..3];
    for form in FORMS {
        let aggregate = make(&sandbox, lines, form).succeeds().json();
        let fails = |lines: &[Value], aggregate: &Value| {
            _ = verify(&sandbox, lines, aggregate).invalid("invalid_signature")
        };
        for field in ["public_key", "message_hex"] {
            let mut changed = lines.to_vec();
            changed[1][field] = all[3][field].clone();
            fails(&changed, &aggregate);
        }
        let signature = text(&aggregate["signature"]);
        let resigned = |signature: String| with(&aggregate, "/signature", signature);
        let swapped = [lines[1].clone(), lines[0].clone(), lines[2].clone()];
        fails(&swapped, &aggregate);
        fails(
            &swapped,
            &resigned([&signature[64..128], &signature[..64], &signature[128..]].concat()),
        );
        fails(
            &lines[1..],
            &with(&resigned(signature[64..].into()), "/count", 2),
        );
        fails(lines, &resigned(signature[..signature.len() - 72].into()));
        verify(&sandbox, &lines[..2], &aggregate)
            .fails(3, "count_mismatch")
            .mentions("2 lines");
        verify(&sandbox, &all, &aggregate).fails(3, "count_mismatch");
        verify(&sandbox, lines, &with(&aggregate, "/count", u64::MAX)).fails(3, "count_mismatch");

        let (field, other, unknown) = match form {
            "" => ("/coefficient_bits", 256, 64),
            "--tight" => ("/repetitions", 31, 1),
            _ => ("/coefficient_bits", 128, 0),
        };
        fails(lines, &with(&aggregate, field, other));
        verify(&sandbox, lines, &with(&aggregate, field, unknown)).fails(3, "malformed");
        if form == "--tight" {
            fails(
                lines,
                &with(
                    &resigned(signature[..signature.len() - 72].into()),
                    field,
                    31,
                ),
            );
        }
    }
}

#[test]
fn invalid_lines_are_named_skipped_or_left_to_the_verifier() {
    let (sandbox, mut lines) = (Sandbox::new(), lines(5));
    for (at, shift) in [(1, Scalar::ONE), (3, -Scalar::ONE)] {
        let signature = bytes(&lines[at]["signature"]);
        let response = Scalar::from_bytes_mod_order(*signature.last_chunk().unwrap()) + shift;
        lines[at]["signature"] = (hex(&signature[..32]) + &hex(response.as_bytes())).into();
    }
    let culprits = json!(["line 2", "line 4"]);
    assert_eq!(
        make(&sandbox, &lines, "")
            .fails(1, "invalid_signature")
            .error()["culprits"],
        culprits
    );
    assert_eq!(
        sandbox
            .run("verify --batch lines")
            .fails(1, "invalid_signature")
            .error()["culprits"],
        culprits
    );
    let unchecked = make(&sandbox, &lines, "--no-check").succeeds().json();
    verify(&sandbox, &lines, &unchecked).invalid("invalid_signature");
    let rest = make(&sandbox, &lines, "--skip-invalid").succeeds().json();
    assert_eq!(rest["skipped"], json!([2, 4]));
    verify(&sandbox, &[0, 2, 4].map(|at| lines[at].clone()), &rest).succeeds();
    make(&sandbox, &lines[1..2], "--skip-invalid").fails(1, "invalid_signature");

    lines[0]["signature"] =
        (text(&lines[0]["signature"])[..64].to_owned() + &"ff".repeat(32)).into();
    make(&sandbox, &lines, "--no-check")
        .fails(1, "invalid_signature")
        .mentions("line 1");
}

#[test]
fn bad_input_gets_a_clear_error() {
    let (sandbox, mut lines) = (Sandbox::new(), lines(3));
    let aggregate = make(&sandbox, &lines, "").succeeds().json();
    make(&sandbox, &[], "").fails(3, "empty");
    verify(&sandbox, &[], &aggregate).fails(3, "empty");
    make(&sandbox, &lines, "--tight --repetitions 7").fails(2, "usage");
    make(&sandbox, &vec![json!({}); 16_385], "--tight")
        .fails(3, "over_limit")
        .mentions("16384")
        .mentions("--group");
    for flags in ["--group 2", "--tight --group 0", "--tight --group 16385"] {
        make(&sandbox, &lines, flags).fails(2, "usage");
    }
    lines[1]["message_hex"] = "xyz".into();
    make(&sandbox, &lines, "--skip-invalid")
        .fails(3, "malformed")
        .mentions("line 2: field message_hex");
    verify(&sandbox, &lines, &aggregate)
        .fails(3, "malformed")
        .mentions("line 2");
}

#[test]
fn groups_cannot_be_dropped_swapped_or_mixed_between_documents() {
    let (sandbox, all) = (Sandbox::new(), lines(5));
    let grouped = |lines: &[Value]| make(&sandbox, lines, "--tight --group 2").succeeds().json();
    let (lines, aggregate) = (&all[..4], grouped(&all[..4]));
    assert!(aggregate["group"] == 2 && aggregate["repetitions"] == 32);
    verify(&sandbox, lines, &aggregate).succeeds();
    let fails = |lines: &[Value], parts: &[&str]| {
        let changed = with(
            &with(&aggregate, "/signature", parts.concat()),
            "/count",
            lines.len(),
        );
        verify(&sandbox, lines, &changed).invalid("invalid_signature");
    };
    let (nonces, proofs) = text(&aggregate["signature"]).split_at(256);
    let ((r1, r2), (p1, p2)) = (nonces.split_at(128), proofs.split_at(2 * 36 * 32));
    fails(&lines[..2], &[r1, p1]);
    fails(&lines[2..], &[r2, p2]);
    fails(&[&lines[2..], &lines[..2]].concat(), &[r2, r1, p2, p1]);
    // The other document's first group has the very same two statements.
    let other = grouped(&[&all[..3], &all[4..]].concat());
    fails(
        lines,
        &[r1, r2, &text(&other["signature"])[256..][..p1.len()], p2],
    );
    verify(&sandbox, lines, &with(&aggregate, "/group", 3)).invalid("invalid_signature");
    verify(&sandbox, lines, &with(&aggregate, "/group", 0)).fails(3, "malformed");
    let mut plain = make(&sandbox, lines, "").succeeds().json();
    plain["group"] = 2.into();
    verify(&sandbox, lines, &plain).fails(3, "malformed");
}

#[test]
fn groups_take_more_lines_than_one_proof_and_never_make_a_document_too_long_to_read() {
    let sandbox = Sandbox::new();
    let many = Vec::from_iter(lines(3).into_iter().cycle().take(16_385));
    let flags = "--tight --group 64 --repetitions 128";
    let aggregate = make(&sandbox, &many, flags).succeeds().json();
    assert_eq!(
        bytes(&aggregate["signature"]).len(),
        32 * 16_385 + 257 * 36 * 128
    );
    assert_eq!(
        verify(&sandbox, &many, &aggregate).succeeds().json()["count"],
        16_385
    );
    assert_eq!(
        sandbox.ok(&format!("--threads 1 half-aggregate {flags} lines")),
        aggregate
    );

    let more = [&many[..]; 3].concat();
    make(
        &sandbox,
        &more,
        "--no-check --tight --group 1 --repetitions 128",
    )
    .fails(3, "over_limit")
    .mentions("Raise --group");
}
