use serde_json::{Value, json};

use crate::fixtures::*;
use crate::lock_layouts::unhashed;
use crate::support::{Sandbox, text, vectors, with};

const ALLOW: &str = "--allow-unchecked-hash";

fn published() -> Vec<Value> {
    let Some(folder) = vectors("charon") else {
        return Vec::new();
    };
    let path = |it: std::path::PathBuf| {
        if it.is_dir() {
            it.join("cluster-lock.json")
        } else {
            it
        }
    };
    let locks: Vec<_> = files_in(&folder)
        .into_iter()
        .map(|it| read(&path(it)))
        .collect();
    assert_eq!(locks.len(), 5);
    let newest = vectors("validator/hoodi-v1.11.cluster-lock.json");
    locks
        .into_iter()
        .chain(newest.map(|it| read(&it)))
        .collect()
}

#[test]
fn published_locks_verify_and_no_signed_field_can_change() {
    let sandbox = Sandbox::new();
    for lock in published() {
        let address = text(&lock["cluster_definition"]["validators"][0]["withdrawal_address"]);
        let verdict = verify(&sandbox, &lock, &format!("--withdrawal-address {address}"));
        let verdict = verdict.succeeds().json();
        assert_eq!(
            verdict["not_checked"],
            json!(["network", "public_key", "operator_signatures"])
        );
        assert_eq!(verdict["lock_hash"], text(&lock["lock_hash"])[2..]);
        assert!(names(&verdict, "checked", "deposits"));
        assert!(names(&verdict, "checked", "builder_registrations"));
        assert!(
            names(&verdict, "checked", "enrs") && names(&verdict, "checked", "node_signatures")
        );
        let mut pointers = leaves(&lock);
        pointers.retain(|it| !it.ends_with("/version"));
        assert_all_signed(&sandbox, &lock, &pointers, "");
        let relabelled = |to| {
            verify(
                &sandbox,
                &with(&lock, "/cluster_definition/version", to),
                "",
            )
        };
        relabelled("v1.9.0").invalid("hash_mismatch");
        relabelled("v1.7.0").invalid("invalid_lock");
        let is_newest = lock["cluster_definition"]["version"] == "v1.11.0";
        relabelled(if is_newest { "v1.10.0" } else { "v1.11.0" }).invalid("hash_mismatch");
        relabelled("v2.0.0").fails(3, "unsupported_chain_data");
        verify(&sandbox, &lock, "--network sepolia").invalid("wrong_network");
        let other = format!("--withdrawal-address {ADDRESS}");
        verify(&sandbox, &lock, &other).invalid("wrong_withdrawal_address");
        let share = text(&lock["distributed_validators"][0]["public_shares"][0]);
        verify(&sandbox, &lock, &format!("--public-key {share}")).invalid("wrong_key");
    }
}

#[test]
fn a_lock_whose_hash_is_not_recomputed_says_so_and_meets_every_other_check() {
    let sandbox = Sandbox::new();
    let Some(lock) = published().get(4).map(unhashed) else {
        return;
    };
    verify(&sandbox, &lock, "")
        .fails(3, "unsupported_chain_data")
        .mentions(ALLOW);
    let import = "committee import checked.json --out-dir cluster";
    sandbox.run(import).fails(3, "unsupported_chain_data");
    assert!(!sandbox.path("cluster").exists());
    sandbox.ok(&format!("{import} {ALLOW}"));
    let verdict = verify(&sandbox, &lock, ALLOW)
        .succeeds()
        .mentions("cannot recompute")
        .json();
    assert!(names(&verdict, "not_checked", "lock_hash"));
    assert_eq!(verdict.get("lock_hash"), None);
    let mut pointers = leaves(&lock);
    pointers.retain(|it| {
        it.starts_with("/distributed_validators/0")
            || it.contains("/validators/0")
            || it == "/lock_hash"
    });
    assert_all_signed(&sandbox, &lock, &pointers, ALLOW);
    let mut swapped = lock.clone();
    swapped["distributed_validators"][0]["public_shares"]
        .as_array_mut()
        .unwrap()
        .swap(0, 1);
    verify(&sandbox, &swapped, ALLOW).invalid("invalid_committee");
    let bare = with(&lock, "/distributed_validators/0/deposit_data", Value::Null);
    verify(&sandbox, &bare, &format!("{ALLOW} --network mainnet"))
        .fails(3, "unsupported_chain_data")
        .mentions("its network");

    let bare = with(
        &bare,
        "/distributed_validators/0/builder_registration/signature",
        "",
    );
    verify(&sandbox, &bare, ALLOW)
        .invalid("invalid_lock")
        .mentions("no signed builder registration");
    let bare = with(&bare, "/cluster_definition/version", "v1.6.0");
    let verdict = verify(&sandbox, &bare, ALLOW).succeeds().json();
    for name in ["deposits", "builder_registrations"] {
        assert!(names(&verdict, "not_checked", name) && !names(&verdict, "checked", name));
    }
    let others = [
        "deposit_data/amount",
        "builder_registration/message/gas_limit",
    ];
    let others = others.map(|it| format!("/distributed_validators/1/{it}"));
    assert_all_signed(&sandbox, &bare, &others, ALLOW);
}

#[test]
fn nothing_that_the_hashes_would_miss_can_be_added() {
    let sandbox = Sandbox::new();
    for lock in published() {
        for field in [
            "creator/address",
            "creator/config_signature",
            "operators/0/config_signature",
            "operators/0/enr_signature",
        ] {
            let pointer = format!("/cluster_definition/{field}");
            let longer = format!("{}00", text(lock.pointer(&pointer).unwrap()));
            verify(&sandbox, &with(&lock, &pointer, longer), "").invalid("invalid_lock");
        }
        let added = json!({
            "compounding": true, "consensus_protocol": "qbft", "target_gas_limit": 1,
            "withdrawal_address": ADDRESS,
        });
        for (field, value) in added.as_object().unwrap() {
            let mut lock = lock.clone();
            if lock["cluster_definition"].get(field).is_none() {
                lock["cluster_definition"][field] = value.clone();
                verify(&sandbox, &lock, "")
                    .invalid("invalid_lock")
                    .mentions(field);
            }
        }
    }
}

#[test]
fn a_lock_imports_as_committees() {
    let Some(folder) = vectors("charon/holesky-3of4") else {
        return;
    };
    let (sandbox, lock) = (Sandbox::new(), read(&folder.join("cluster-lock.json")));
    let import = |lock: &Value| {
        sandbox.write_json("lock.json", lock);
        sandbox.run("committee import lock.json --out-dir cluster")
    };
    import(&changed(&lock, "/cluster_definition/threshold")).fails(1, "hash_mismatch");
    assert!(!sandbox.path("cluster").exists());
    sandbox.write("cluster/0003.json", "mine");
    import(&lock).fails(3, "output_exists");
    assert!(!sandbox.path("cluster/0000.json").exists());
    sandbox.write("cluster/0003.json", "");
    let status = import(&lock).succeeds().json();
    assert_eq!(import(&lock).succeeds().json(), status);
    assert_eq!(list(&status["wrote"]).len(), 5);
    for (path, validator) in list(&status["wrote"])
        .iter()
        .zip(list(&lock["distributed_validators"]))
    {
        let committee = sandbox.read_json(text(path));
        assert_eq!(committee["threshold"], 3);
        assert_eq!(
            committee["group_public_key"],
            text(&validator["distributed_public_key"])[2..]
        );
        let share = &text(&validator["public_shares"][3])[2..];
        let last = json!({"name": "node3", "index": 4, "weight": "1", "public_key": share});
        assert_eq!(committee["members"][3], last);
        sandbox.ok(&format!("committee verify {}", text(path)));
    }
    // This file names one network and is signed for another.
    let deposits = read(&folder.join("deposit-data.json"));
    verify(&sandbox, &deposits, "--network holesky")
        .succeeds()
        .mentions("signed for holesky");
    verify(&sandbox, &deposits, "--network hoodi").invalid("wrong_network");
}

#[test]
fn an_operators_keystores_sign_requests_and_make_no_deposit_of_their_own() {
    let Some(folder) = vectors("charon/holesky-3of4") else {
        return;
    };
    let sandbox = Sandbox::new();
    for name in ["keystore-0.json", "keystore-0.txt"] {
        let bytes = std::fs::read(folder.join("validator_keys").join(name)).unwrap();
        sandbox.write(&format!("validator_keys/{name}"), bytes);
    }
    sandbox.write_json("lock.json", &read(&folder.join("cluster-lock.json")));
    sandbox.ok("committee import lock.json --out-dir cluster");
    sandbox.ok("key import mine validator_keys");
    let deposit = format!("chain deposit --network holesky --withdrawal-address {ADDRESS}");
    sandbox
        .run(&format!("{deposit} --key mine"))
        .fails(5, "not_a_validator_key");
    sandbox.ok(&format!("{deposit} --key mine --not-a-share"));
    sandbox.save_lines("holders", "keygen h --type identity --count 3");
    let split = "key split mine --scheme threshold --threshold 2 --out-dir dealt holders";
    sandbox.run(split).fails(5, "not_a_validator_key");
    assert!(!sandbox.path("dealt").exists());
    sandbox.ok(&format!("{split} --not-a-share"));

    let request = sandbox.save("request.json", &format!("{deposit} --committee cluster"));
    let sign = "sign --key mine --committee cluster --request request.json --request-id";
    let run = sandbox.run(&format!("{sign} {}", text(&request["id"])));
    // The shares of the other four validators are absent, and that does not stop the first.
    sandbox.write("mine.part", run.fails(7, "not_a_member").stdout);
    let combine = sandbox.run("combine --committee cluster --request request.json mine.part");
    let status = combine.fails(6, "quorum_not_reached").json();
    assert_eq!(status["items"][0]["signers"], json!(["node0"]));
}
