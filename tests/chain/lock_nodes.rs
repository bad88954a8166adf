//! What charon refuses in a lock whose validators have signed it: repeats, and nodes that have not.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::lock_layouts::{published, unhashed};
use crate::support::{Sandbox, bytes, hex, text, vectors, with};

const ALLOW: &str = "--allow-unchecked-hash";
const OPERATORS: &str = "/cluster_definition/operators";

fn at(lock: &Value, pointer: &str) -> Value {
    lock.pointer(pointer).unwrap().clone()
}

#[test]
fn every_node_must_have_signed_in_its_own_place() {
    let Some(lock) = published() else { return };
    let (sandbox, signatures) = (Sandbox::new(), list(&lock["node_signatures"]));
    let signed =
        |signatures: Value| verify(&sandbox, &with(&lock, "/node_signatures", signatures), "");
    let longer = [signatures, &signatures[..1]].concat();
    for wrong in [
        Value::Null,
        json!([]),
        json!(signatures[..3]),
        json!(longer),
    ] {
        signed(wrong)
            .invalid("invalid_lock")
            .mentions("node_signatures");
    }
    let swapped = signed(json!([0, 2, 1, 3].map(|node| &signatures[node])));
    let culprits = &swapped.invalid("invalid_signature").error()["culprits"];
    assert_eq!(*culprits, json!(["node1", "node2"]));
    sandbox
        .run("committee import checked.json --out-dir out")
        .fails(1, "invalid_signature");
    assert!(!sandbox.path("out").exists());
}

#[test]
fn a_node_signature_may_have_either_s_and_either_spelling_of_its_true_v() {
    const ORDER: &str = "fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141";
    let Some(lock) = published() else { return };
    let (sandbox, signature) = (Sandbox::new(), bytes(&lock["node_signatures"][0]));
    let (r, s, v) = (&signature[..32], &signature[32..64], signature[64]);
    let (mut minus_s, mut borrow) = (bytes(&json!(ORDER)), false);
    for (byte, other) in minus_s.iter_mut().zip(s).rev() {
        (*byte, borrow) = byte.borrowing_sub(*other, borrow);
    }
    let signed = |s: &[u8], v: &[u8]| {
        let signature = format!("0x{}", hex([r, s, v].concat()));
        verify(&sandbox, &with(&lock, "/node_signatures/0", signature), "")
    };
    signed(s, &[v + 27]).succeeds();
    signed(&minus_s, &[v ^ 1]).succeeds();
    for v in [&[v ^ 1][..], &[v + 2], &[(v ^ 1) + 27], &[], &[v, v]] {
        signed(s, v).invalid("invalid_signature");
    }
}

#[test]
fn a_record_must_be_signed_by_a_key_that_no_other_node_has() {
    let Some(lock) = published() else { return };
    let (sandbox, lock) = (Sandbox::new(), unhashed(&lock));
    let (pointer, first) = (
        format!("{OPERATORS}/1/enr"),
        at(&lock, &format!("{OPERATORS}/0/enr")),
    );
    let own = at(&lock, &pointer);
    let forged = format!("{}{}", &text(&first)[..40], &text(&own)[40..]);
    for record in [&forged, "enr:-", ""] {
        let run = verify(&sandbox, &with(&lock, &pointer, record), ALLOW);
        assert_eq!(
            run.invalid("invalid_lock").error()["culprits"],
            json!(["node1"])
        );
    }
    let twice = with(&lock, &pointer, first);
    let twice = with(
        &twice,
        "/node_signatures/1",
        at(&lock, "/node_signatures/0"),
    );
    verify(&sandbox, &twice, ALLOW)
        .invalid("invalid_lock")
        .mentions("repeats");
}

#[test]
fn only_a_lock_from_before_node_signatures_may_lack_them() {
    let Some(lock) = published() else { return };
    let (sandbox, lock) = (Sandbox::new(), unhashed(&lock));
    let older = with(&lock, "/cluster_definition/version", "v1.6.0");
    let unsigned = |lock| {
        verify(
            &sandbox,
            &with(lock, "/node_signatures", Value::Null),
            ALLOW,
        )
    };
    unsigned(&lock).invalid("invalid_lock");
    assert!(names(
        &unsigned(&older).succeeds().json(),
        "not_checked",
        "node_signatures"
    ));
    verify(&sandbox, &changed(&older, "/node_signatures/2"), ALLOW).invalid("invalid_signature");
}

#[test]
fn no_validator_or_share_may_repeat() {
    let Some(lock) = published() else { return };
    let (sandbox, lock) = (Sandbox::new(), unhashed(&lock));
    for (from, to, words) in [
        ("0", "1", "repeats a validator"),
        (
            "0/public_shares/2",
            "3/public_shares/0",
            "as a public share",
        ),
        (
            "1/distributed_public_key",
            "0/public_shares/0",
            "as a public share",
        ),
    ] {
        let [from, to] = [from, to].map(|it| format!("/distributed_validators/{it}"));
        let repeated = with(&lock, &to, at(&lock, &from));
        verify(&sandbox, &repeated, ALLOW)
            .invalid("invalid_lock")
            .mentions(words);
    }
}

#[test]
fn either_every_operator_and_the_creator_signed_with_an_account_or_no_operator_did() {
    let Some(path) = vectors("charon/hoodi-group-v1.10.cluster-lock.json") else {
        return;
    };
    let (sandbox, lock) = (Sandbox::new(), unhashed(&read(&path)));
    verify(&sandbox, &lock, ALLOW).succeeds();
    let blank = |owner: &str, fields: &str| {
        let pointers = fields
            .split(' ')
            .map(|it| format!("/cluster_definition/{owner}/{it}"));
        pointers.fold(lock.clone(), |lock, pointer| with(&lock, &pointer, ""))
    };
    for lock in [
        blank("operators/2", "address config_signature enr_signature"),
        blank("operators/0", "enr_signature"),
        blank("creator", "address config_signature"),
        blank("creator", "config_signature"),
    ] {
        verify(&sandbox, &lock, ALLOW).invalid("invalid_lock");
    }
}

#[test]
fn a_field_past_its_limit_has_no_hash() {
    let Some(lock) = published() else { return };
    let sandbox = Sandbox::new();
    let deposit = at(&lock, "/distributed_validators/0/partial_deposit_data/0");
    for (pointer, value) in [
        ("/cluster_definition/name", json!("n".repeat(257))),
        (
            "/cluster_definition/deposit_amounts",
            json!(vec!["1000000000"; 257]),
        ),
        (
            "/distributed_validators/0/partial_deposit_data",
            json!(vec![deposit; 257]),
        ),
    ] {
        verify(&sandbox, &with(&lock, pointer, value), "")
            .invalid("invalid_lock")
            .mentions("longer than");
    }
}
#[test]
fn an_imported_cluster_remembers_its_network_and_addresses_outside_its_ids() {
    let Some(lock) = published() else { return };
    let sandbox = Sandbox::new();
    sandbox.write_json("reply.json", &json!({"data": lock}));
    let import = "committee import reply.json --out-dir cluster";
    sandbox.ok(import);
    let imported = sandbox.read_json("cluster/0000.json");
    let own = text(&lock["cluster_definition"]["validators"][0]["withdrawal_address"]);
    let remembered = json!({
        "network": "holesky", "genesis_fork_version": "01017000",
        "withdrawal_address": own, "fee_recipient": own,
    });
    assert_eq!(imported["cluster"], remembered);

    let exit = "chain exit --committee cluster/0000.json --epoch 1 --validator-index 7 --network";
    sandbox.ok(&format!("{exit} holesky"));
    sandbox
        .run(&format!("{exit} mainnet"))
        .fails(5, "request_mismatch")
        .mentions("on holesky");
    let deposit = "chain deposit --committee cluster --network holesky --withdrawal-address";
    assert_eq!(
        sandbox.run(&format!("{deposit} {own}")).succeeds().stderr,
        ""
    );
    sandbox
        .run(&format!("{deposit} {ADDRESS}"))
        .succeeds()
        .mentions("another withdrawal address");

    // The first release wrote no such field. Its file has the same id, and is imported over.
    let mut bare = imported.clone();
    bare.as_object_mut().unwrap().remove("cluster");
    sandbox.write_json("cluster/0000.json", &bare);
    let request = sandbox.save("request.json", &format!("{exit} mainnet"));
    sandbox.ok(import);
    assert_eq!(sandbox.read_json("cluster/0000.json"), imported);
    sandbox.ok("keygen mine");
    let held = "--committee cluster --request request.json";
    let sign = format!(
        "sign --key mine {held} --request-id {}",
        text(&request["id"])
    );
    for line in [sign, format!("combine {held} request.json")] {
        sandbox.run(&line).fails(5, "request_mismatch");
    }
}
