//! Committees with a true id, and with fields that their scheme does not allow.

use serde_json::{Value, json};

use crate::fixture::{Group, secret};
use crate::support::{Run, Sandbox, hex, oracle, text, with};

/// Reads it on the user's word, which leaves no check but that of its shape.
fn assume(sandbox: &Sandbox, committee: &Value) -> Run {
    let committee = oracle::with_true_id(committee);
    sandbox.write_json("forged", &committee);
    sandbox.run(&format!(
        "sign --committee forged --message m --print-payload --assume-checked --pin {}",
        text(&committee["id"])
    ))
}

#[track_caller]
fn assert_none_fits(sandbox: &Sandbox, committee: &Value, fields: &[(&str, &str, Value)]) {
    assume(sandbox, committee).succeeds();
    for (object, field, value) in fields {
        let mut forged = committee.clone();
        forged.pointer_mut(object).unwrap()[field] = value.clone();
        assume(sandbox, &forged)
            .fails(1, "invalid_committee")
            .mentions("do not fit");
    }
}

#[test]
fn a_multi_signature_committee_has_no_field_of_another_scheme() {
    let group = Group::new("pop", "bls", 2);
    let identity = json!({"public_key": hex([1; 32]), "recipient_sha256": hex([2; 32])});
    let fields = [
        ("", "profile", json!("standard")),
        ("", "threshold", json!(2)),
        ("", "group_public_key", group.keys[0]["public_key"].clone()),
        ("/members/1", "index", json!(1)),
        ("/members/1", "identity", identity),
        ("/members/1", "proof_of_possession", json!("")),
    ];
    assert_none_fits(&group, &group.committee, &fields);
    assume(&group, &with(&group.committee, "/members/0/name", "")).fails(3, "malformed");
}

#[test]
fn a_threshold_committee_has_one_threshold_and_one_vote_at_each_index() {
    let sandbox = Sandbox::new();
    let (committee, _) = oracle::deal("bls", &[secret(0), secret(1)], &[1, 2, 3]);
    let fields = [
        ("", "threshold", json!(3)),
        ("", "group_public_key", Value::Null),
        ("/members/0", "index", json!(0)),
        ("/members/0", "weight", json!("2")),
        ("/members/0", "proof_of_possession", json!("00")),
    ];
    assert_none_fits(&sandbox, &committee, &fields);
    assume(&sandbox, &with(&committee, "/members/1/index", 1)).fails(3, "repeated_member");
}

#[test]
fn a_committee_that_is_read_is_held_to_the_limits_of_one_that_is_made() {
    let sandbox = Sandbox::new();
    let (committee, _) = oracle::deal("bls", &[secret(0), secret(1)], &[1, 2]);
    let in_context = |length| assume(&sandbox, &with(&committee, "/context", "c".repeat(length)));
    in_context(4096).succeeds();
    in_context(4097).fails(3, "over_limit");
    let members = vec![committee["members"][0].clone(); 1025];
    assume(&sandbox, &with(&committee, "/members", members)).fails(3, "over_limit");
}
