//! `chain verify` on several files of the kinds that are not light clients' data.

use serde_json::json;

use crate::fixtures::*;
use crate::support::{Sandbox, vectors};

#[test]
fn deposits_in_several_files_are_counted_together_and_another_kind_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run("keygen v --count 2").succeeds();
    let flags = format!("--network hoodi --withdrawal-address {ADDRESS}");
    sandbox.save("a", &format!("chain deposit --key v-0 {flags}"));
    let second = sandbox.save("b", &format!("chain deposit --key v-1 {flags}"));
    assert_eq!(sandbox.ok(&format!("chain verify a b {flags}"))["count"], 2);
    sandbox.write_json("b", &changed(&second, "/0/amount"));
    assert_eq!(
        sandbox.run(&format!("chain verify a b {flags}")).code,
        Some(1)
    );
    sandbox.save(
        "b",
        "chain exit --key v-0 --network hoodi --epoch 1 --validator-index 1",
    );
    sandbox
        .run(&format!("chain verify a b {flags}"))
        .fails(3, "malformed");
    sandbox
        .run("chain verify a --trusted-root 00")
        .fails(2, "usage");
}

#[test]
fn each_of_several_locks_is_checked_as_it_would_be_alone() {
    let Some(path) = vectors("charon/holesky-3of4/cluster-lock.json") else {
        return;
    };
    let (sandbox, lock) = (Sandbox::new(), read(&path));
    sandbox.write_json("a", &lock);
    sandbox.write_json("b", &lock);
    let (alone, both) = (sandbox.ok("chain verify a"), sandbox.ok("chain verify a b"));
    for field in ["checked", "not_checked"] {
        assert_eq!(both[field], alone[field]);
    }
    let second = &both["files"][1];
    assert_eq!(
        (&second["file"], &second["lock_hash"]),
        (&json!("b"), &alone["lock_hash"])
    );
    sandbox.write_json("b", &changed(&lock, "/lock_hash"));
    sandbox
        .run("chain verify a b")
        .invalid("hash_mismatch")
        .mentions("b: ");
    sandbox.write_lines("b", [&lock, &lock]);
    sandbox.run("chain verify a b").fails(3, "malformed");
}

#[test]
fn each_of_several_commits_is_checked_under_the_one_validator_set() {
    let Some(folder) = vectors("cometbft/celestia-10000") else {
        return;
    };
    let sandbox = Sandbox::new();
    sandbox.write_json("whole", &read(&folder.join("signed_header.json")));
    sandbox.write_json("set", &read(&folder.join("validators.json")));
    let small = sandbox.save("small", "chain compress whole --trust set");
    assert_eq!(
        sandbox.ok("chain verify whole small --trust set")["files"][1]["height"],
        10_000
    );
    sandbox.write_json("small", &changed(&small, "/header/app_hash"));
    sandbox
        .run("chain verify whole small --trust set")
        .invalid("hash_mismatch");
}
