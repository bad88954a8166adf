//! Locks that are changed so that every signature in them still holds.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::{Sandbox, text, vectors, with};

const ALLOW: &str = "--allow-unchecked-hash";
const FIRST: &str = "/distributed_validators/0";

pub fn published() -> Option<Value> {
    vectors("charon/holesky-3of4/cluster-lock.json").map(|path| read(&path))
}

fn in_version(lock: &Value, minor: u32) -> Value {
    with(lock, "/cluster_definition/version", format!("v1.{minor}.0"))
}

/// The lock with each validator's first deposit in the one field that v1.7 has for it.
fn with_single_deposits(lock: &Value) -> Value {
    let mut lock = lock.clone();
    for validator in lock["distributed_validators"].as_array_mut().unwrap() {
        validator["deposit_data"] = validator["partial_deposit_data"].take()[0].take();
    }
    lock
}

/// The lock as v1.7, whose hashes are not recomputed, so that a change meets the later checks.
pub fn unhashed(lock: &Value) -> Value {
    in_version(&with_single_deposits(lock), 7)
}

#[test]
fn each_of_the_hashes_is_compared() {
    let Some(lock) = published() else { return };
    let sandbox = Sandbox::new();
    let no_deposit = with(&lock, &format!("{FIRST}/partial_deposit_data"), json!([]));
    let renamed = changed(&lock, "/cluster_definition/name");
    for (lock, hash) in [(no_deposit, "lock_hash"), (renamed, "config_hash")] {
        let run = verify(&sandbox, &lock, "").invalid("hash_mismatch");
        run.mentions(hash);
    }
}

#[test]
fn validators_must_fit_the_definition_even_where_no_hash_is_recomputed() {
    let Some(lock) = published() else { return };
    let (sandbox, lock) = (Sandbox::new(), unhashed(&lock));
    verify(&sandbox, &lock, &format!("{ALLOW} --network holesky")).succeeds();
    let longer = |pointer: &str| {
        let entries = list(lock.pointer(pointer).unwrap());
        with(&lock, pointer, [entries, &entries[..1]].concat())
    };
    let from_second = |field: &str| {
        let theirs = lock.pointer(&format!("/distributed_validators/1/{field}"));
        with(&lock, &format!("{FIRST}/{field}"), theirs.unwrap().clone())
    };
    for lock in [
        longer("/cluster_definition/operators"),
        longer("/cluster_definition/validators"),
        changed(&lock, "/cluster_definition/num_validators"),
        from_second("deposit_data/pubkey"),
        from_second("builder_registration/message/pubkey"),
    ] {
        verify(&sandbox, &lock, ALLOW).invalid("invalid_lock");
    }
}

#[test]
fn a_deposit_counts_only_in_the_field_of_the_locks_version() {
    let Some(lock) = published() else { return };
    let (sandbox, lock) = (Sandbox::new(), with_single_deposits(&lock));
    for minor in [8, 11] {
        verify(&sandbox, &in_version(&lock, minor), ALLOW).invalid("invalid_lock");
    }
    let lock = in_version(&lock, 7);
    let verdict = verify(&sandbox, &lock, ALLOW).succeeds().json();
    assert!(names(&verdict, "checked", "deposits"));

    let unsigned = with(&lock, &format!("{FIRST}/deposit_data/signature"), "");
    let verdict = verify(&sandbox, &unsigned, ALLOW).succeeds().json();
    assert!(names(&verdict, "not_checked", "deposits"));
    let address = text(&lock["cluster_definition"]["validators"][0]["withdrawal_address"]);
    let asked = format!("{ALLOW} --withdrawal-address {address}");
    verify(&sandbox, &unsigned, &asked).fails(3, "unsupported_chain_data");
}

#[test]
fn a_second_lock_in_the_file_is_not_passed_over() {
    let Some(lock) = published() else { return };
    let sandbox = Sandbox::new();
    sandbox.write_lines("locks", [&lock, &changed(&lock, "/lock_hash")]);
    sandbox.run("chain verify locks").fails(3, "malformed");
}
