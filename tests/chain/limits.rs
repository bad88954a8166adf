//! Chain data at each limit is read, and one more is refused.

use serde_json::{Value, json};

use crate::fixtures::{read, verify};
use crate::support::{Run, Sandbox, vectors, with};

const MAX: usize = 65_536;

/// Input of exactly the limit is filler, so it passes the limit and fails with another error.
#[track_caller]
fn assert_limit(most: usize, run: impl Fn(usize) -> Run) {
    assert_ne!(run(most).error()["code"], "over_limit");
    run(most + 1).fails(3, "over_limit");
}

#[test]
fn entries_and_bytes_are_counted_over_all_the_files() {
    let sandbox = Sandbox::new();
    sandbox.write("many/first", "{}");
    assert_limit(MAX, |count| {
        sandbox.write("many/rest", "{}\n".repeat(count - 1));
        sandbox.run("chain verify many")
    });
    sandbox.write(
        "long/a",
        format!(r#"{{"":"{}"}}"#, "x".repeat((64 << 20) - 7)),
    );
    std::fs::hard_link(sandbox.path("long/a"), sandbox.path("long/b")).unwrap();
    sandbox
        .run("chain verify long")
        .fails(3, "unsupported_chain_data");
    sandbox.write("long/c", "{}");
    sandbox.run("chain verify long").fails(3, "over_limit");
}

#[test]
fn a_lock_has_a_limit_on_operators_and_on_validators() {
    let Some(file) = vectors("charon/holesky-3of4/cluster-lock.json") else {
        return;
    };
    let (sandbox, lock) = (Sandbox::new(), read(&file));
    let bare = json!({"distributed_public_key": "00".repeat(48), "public_shares": []});
    for (list, item, most) in [
        ("/cluster_definition/operators", Value::Null, 256),
        ("/distributed_validators", bare, MAX),
    ] {
        assert_limit(most, |count| {
            verify(&sandbox, &with(&lock, list, vec![item.clone(); count]), "")
        });
    }
}

#[test]
fn a_validator_set_has_a_limit() {
    let Some(file) = vectors("cometbft/mocha-4-10500/commit.json") else {
        return;
    };
    let (sandbox, commit) = (Sandbox::new(), read(&file));
    let validator = json!({"pub_key": {"type": "", "value": 0}, "power": 1});
    assert_limit(MAX, |count| {
        sandbox.write_json("set", &json!({"validators": vec![&validator; count]}));
        verify(&sandbox, &commit, "--trust set")
    });
}

#[test]
fn a_request_has_a_limit_on_its_items() {
    let sandbox = Sandbox::new();
    let (committee, _) = crate::support::oracle::deal("bls", &[1.into(), 2.into()], &[1, 2]);
    sandbox.write_json("committee", &committee);
    let exit = "chain exit --committee committee --network hoodi --epoch 1 --validator-index 1";
    let request = sandbox.ok(exit);
    let items = vec![request["items"][0].to_string(); MAX + 1].join(",");
    let text = with(&request, "/items", "ITEMS").to_string();
    sandbox.write("request", text.replace(r#""ITEMS""#, &format!("[{items}]")));
    let combine = sandbox.run("combine --committee committee --request request");
    combine.fails(3, "over_limit").mentions("65536");
}
