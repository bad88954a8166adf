//! A node's folder, and its key in the store.

use std::os::unix::fs::PermissionsExt;

use k256::ecdsa::SigningKey;
use serde_json::json;

use crate::checker::{items, record_key};
use crate::operators::*;
use crate::support::{files_under, hex, text};

#[test]
fn an_export_holds_the_lock_the_nodes_own_key_and_its_shares_for_the_owner_alone() {
    let operators = Operators::begun(2);
    operators
        .export("b", "c", "node")
        .fails(6, "cluster_waiting");
    let lock = operators.finish("a b c", "c");
    let line = Operators::export_line("b", "c", "node");
    operators
        .run(&line.replace("--unencrypted", ""))
        .fails(5, "unencrypted_export");
    assert!(!operators.path("node").exists());
    let run = operators.run(&line).succeeds();
    assert!(run.stderr.is_empty() && items(&run.json()["wrote"]).len() == 6);

    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
    let files = files_under(&operators.path("node"));
    assert!(files.len() == 6 && files.iter().all(|it| mode(it) == 0o600));
    assert_eq!(mode(&operators.path("node/validator_keys")), 0o700);
    assert_eq!(
        operators.read("node/cluster-lock.json"),
        operators.read("c/cluster-lock.json")
    );
    let digits = operators.read("node/charon-enr-private-key");
    assert_eq!(digits.len(), 64);
    let secret = const_hex::decode(&digits).unwrap();
    let key = *SigningKey::from_slice(&secret).unwrap().verifying_key();
    assert_eq!(
        record_key(&lock["cluster_definition"]["operators"][1]["enr"]),
        Some(key)
    );
    for file in ["c", "s", "cache"]
        .into_iter()
        .filter(|it| operators.path(it).exists())
        .flat_map(|it| files_under(&operators.path(it)))
    {
        let bytes = std::fs::read(file).unwrap();
        assert!(!hex(&bytes).contains(&hex(&secret)) && !bytes.windows(64).any(|it| it == digits));
    }

    assert!(
        !operators
            .read("node/validator_keys/keystore-1.txt")
            .ends_with(b"\n")
    );
    let imported = operators
        .run("key import mine node/validator_keys")
        .succeeds()
        .mentions("threshold_share")
        .lines();
    let shares = items(&lock["distributed_validators"])
        .iter()
        .map(|it| &text(&it["public_shares"][1])[2..]);
    assert!(shares.eq(imported.iter().map(|it| text(&it["public_key"]))));
    let deposit =
        format!("chain deposit --key mine --network hoodi --withdrawal-address {WITHDRAWALS}");
    operators.run(&deposit).fails(5, "not_a_validator_key");
}

#[test]
fn an_export_can_be_repeated_and_mixes_with_no_other() {
    let operators = Operators::begun(1);
    operators.finish("a b c", "c");
    let contents = || {
        Vec::from_iter(
            files_under(&operators.path("node"))
                .iter()
                .map(|it| std::fs::read(it).unwrap()),
        )
    };
    operators.export("a", "c", "node").succeeds();
    let first = contents();
    operators.remove("node/validator_keys/keystore-0.txt");
    operators.export("b", "c", "node").fails(3, "output_exists");
    operators.export("a", "c", "node").succeeds();
    assert_eq!(contents(), first);
    operators.write("node/validator_keys/keystore-1.json", "{}");
    operators
        .export("b", "c", "node --force")
        .fails(3, "output_exists")
        .mentions("keystore-1.json");
    operators.remove("node/validator_keys/keystore-1.json");
    operators.export("b", "c", "node --force").succeeds();
    assert_eq!(contents().iter().filter(|it| first.contains(it)).count(), 1);
}

#[test]
fn a_node_key_comes_back_from_a_backup_and_a_derived_one_from_an_earlier_backup_too() {
    let operators = Operators::begun(1);
    let (own, other) = ("1f".repeat(32), "2e".repeat(32));
    operators.write("own", format!("\u{feff}0x{}\r\n", own.to_uppercase()));
    let with_key = |file: &str| {
        operators.run(&format!(
            "{} --node-key {file}",
            operators.step_line("a", "c")
        ))
    };
    let back_up = |name: &str, to: &str| {
        operators
            .run(&format!("{} store backup -o {to}", home(name)))
            .succeeds()
    };
    let restore = |name: &str, from: &str| {
        operators.remove(&format!("s/{name}"));
        operators
            .run(&format!("{} store restore {from}", home(name)))
            .succeeds();
    };
    back_up("a", "a-before");
    back_up("b", "b-before");
    for (wrong, exit, code) in [
        ("00".repeat(32), 1, "invalid_key"),
        (own[2..].into(), 3, "malformed"),
    ] {
        operators.write("wrong", wrong);
        with_key("wrong").fails(exit, code);
    }
    with_key("own").fails(6, "cluster_waiting");
    operators.write("other", &other);
    with_key("other").fails(5, "wrong_node_key");
    operators.finish("a b c", "c");
    back_up("a", "a-after");
    let stored = operators.run("--home s/a key list").succeeds().lines();
    let name = format!("a.node.{:.16}", operators.id("c"));
    assert!(
        stored
            .iter()
            .any(|it| it["name"] == name && it["key_type"] == "node")
    );
    operators
        .run(&format!("--home s/a sign --key {name} --message hi"))
        .fails(3, "wrong_key_type");

    restore("a", "a-after");
    operators.ok("--home s/a store check");
    operators.export("a", "c", "first").succeeds();
    assert_eq!(
        operators.read("first/charon-enr-private-key"),
        own.as_bytes()
    );
    restore("a", "a-before");
    operators
        .export("a", "c", "first")
        .fails(5, "wrong_node_key");
    operators.step("a", "c").fails(5, "wrong_node_key");
    with_key("other").fails(5, "wrong_node_key");
    assert_eq!(with_key("own").succeeds().json()["wrote"], json!([]));

    operators.export("b", "c", "second").succeeds();
    restore("b", "b-before");
    operators.export("b", "c", "second").succeeds();
}
