//! The lock after a reshare.

use k256::ecdsa::SigningKey;
use serde_json::{Value, json};

use crate::checker::{items, with_true_hashes};
use crate::operators::*;
use crate::support::oracle::{Point, Transcript, fingerprint};
use crate::support::{bytes, hex, text, with};

/// The lock without all that a reshare may change.
pub fn lasting(lock: &Value) -> Value {
    let mut lock = lock.clone();
    for field in [
        "operators",
        "creator",
        "threshold",
        "config_hash",
        "definition_hash",
    ] {
        lock["cluster_definition"][field].take();
    }
    for validator in lock["distributed_validators"].as_array_mut().unwrap() {
        validator["public_shares"].take();
    }
    json!([lock["cluster_definition"], lock["distributed_validators"]])
}

/// The cluster `c` has finished, and in the reshare `e` the newcomer `x` has taken the place of `c`.
fn reshared() -> (Operators, Value) {
    let operators = Operators::begun(2);
    let lock = operators.finish("a b c", "c");
    operators.export("b", "c", "old").succeeds();
    let options = "--scheme threshold --threshold 2 --reshare d --dealer a --dealer b";
    operators.dkg("e", "x a2 b2", "a b", options);
    (operators, lock)
}

#[test]
fn only_the_shares_and_the_nodes_that_left_change() {
    let (operators, old) = reshared();
    let committees = "e/committees/0001.json e/committees/0000.json";
    operators.ok(&format!(
        "cluster init --dir next --previous c/cluster-lock.json {} --committee {committees}",
        terms()
    ));
    // The node key of `a` outlives its old identity, and `b` brings its own from its node's folder.
    operators.ok("--home s/a key delete a --yes");
    operators.ok(&format!(
        "--home s/b key delete b.node.{:.16} --yes",
        operators.id("c")
    ));
    let line = operators.step_line("b2", "next") + " --node-key old/charon-enr-private-key";
    assert_eq!(
        operators
            .run(&line)
            .fails(6, "cluster_waiting")
            .log("warning"),
        [] as [Value; 0]
    );
    let new = operators.finish("x a2 b2", "next");
    assert_eq!(lasting(&new), lasting(&old));
    assert!(enrs(&new)[1..] == enrs(&old)[..2] && !enrs(&old).contains(&enrs(&new)[0]));
    let share = &operators.read_json("e/committees/0000.json")["members"][0]["public_key"];
    assert_eq!(
        text(&new["distributed_validators"][0]["public_shares"][0])[2..],
        *text(share)
    );
    assert_eq!(
        operators.read("next/deposit-data.json"),
        operators.read("c/deposit-data.json")
    );

    operators
        .export("b2", "next", "old")
        .fails(3, "output_exists");
    let run = operators
        .export("b2", "next", "new")
        .succeeds()
        .mentions("two finalized epochs");
    assert_eq!(run.log("warning")[0]["code"], "slashing_history_lost");
    assert_eq!(
        operators.read("new/charon-enr-private-key"),
        operators.read("old/charon-enr-private-key")
    );
}

/// The terms with their id worked out again from the manual's encodings, as a forger would.
fn with_true_id(terms: &Value) -> Value {
    let (network, settings) = (&terms["network"], &terms["settings"]);
    let number = |value: &Value| value.as_u64().unwrap();
    let binary = |it: Transcript, of: &Value, fields: &str| {
        fields
            .split(' ')
            .fold(it, |it, field| it.bytes(bytes(&of[field])))
    };
    let it = Transcript::new("sigfold/v1/cluster/id").bytes(text(&network["name"]));
    let it = binary(
        it,
        network,
        "genesis_fork_version exit_fork_version genesis_validators_root",
    );
    let texts = [
        "name",
        "uuid",
        "timestamp",
        "dkg_algorithm",
        "consensus_protocol",
    ];
    let it = texts
        .into_iter()
        .fold(it, |it, field| it.bytes(text(&settings[field])));
    let it = it
        .number(number(&settings["gas_limit"]))
        .number((settings["compounding"] == true).into());
    let [amounts, members, validators] = [
        &settings["amounts_gwei"],
        &terms["members"],
        &terms["validators"],
    ]
    .map(items);
    let it = amounts
        .iter()
        .map(number)
        .fold(it.number(amounts.len() as u64), Transcript::number);
    let it = it
        .bytes(text(&terms["scheme"]))
        .number(number(&terms["epoch"]))
        .bytes(text(&terms["context"]));
    let it = members.iter().fold(
        it.number(number(&terms["threshold"]))
            .number(members.len() as u64),
        |it, member| {
            let it = it
                .bytes(text(&member["name"]))
                .number(number(&member["index"]));
            it.bytes(fingerprint(&member["identity"]))
        },
    );
    let it = validators
        .iter()
        .fold(it.number(validators.len() as u64), |it, validator| {
            binary(
                it,
                validator,
                "group_public_key public_shares withdrawal_address fee_recipient",
            )
        });
    with(
        terms,
        "/id",
        hex(it.bytes(bytes(&terms["previous"]["lock_hash"])).sha256()),
    )
}

#[test]
fn a_new_cluster_has_only_the_default_of_a_setting_that_members_are_not_shown() {
    let operators = Operators::begun(1);
    let mut terms = operators.read_json("c/cluster.json");
    terms["previous"] = json!({"lock_hash": ""});
    for field in ["dkg_algorithm", "consensus_protocol"] {
        let mut odd = with_true_id(&with(&terms, &format!("/settings/{field}"), "other"));
        odd["previous"].take();
        operators.write_json("c/cluster.json", &odd);
        operators.step("a", "c").fails(5, "unrunnable_cluster");
    }
}

#[test]
fn nothing_may_contradict_the_previous_lock() {
    let (operators, old) = reshared();
    let init = |rest: &str| {
        operators.run(&format!(
            "cluster init --dir next --previous c/cluster-lock.json --committee {rest}"
        ))
    };
    operators.dkg("f", "x a2 b2", "", "--scheme threshold --threshold 2");
    for rest in [
        "e/committees/0000.json",
        "e f",
        "e --network sepolia",
        &format!("e --withdrawal-address {FEES}"),
        &format!("e --fee-recipient {WITHDRAWALS}"),
        "e --name other",
        "e --gas-limit 1",
        "e --compounding",
        "e --amount-gwei 1000000000",
    ] {
        init(rest).fails(5, "previous_lock_mismatch");
    }
    let afresh = format!("cluster init --dir afresh --committee e {}", terms());
    operators.run(&afresh).succeeds().mentions("--previous");
    init("e e").fails(3, "repeated_member");
    operators.write_json("unsigned.json", &with(&old, "/node_signatures", json!([])));
    operators
        .run("cluster init --dir next --previous unsigned.json --committee e")
        .fails(1, "invalid_lock");

    // Whoever starts the directory could show one thing and carry over another.
    let terms = init("e").succeeds().json();
    assert_eq!(with_true_id(&terms), terms);
    let mut network = terms["network"].clone();
    (network["name"], network["genesis_fork_version"]) = (json!("other"), json!("11111111"));
    network["genesis_validators_root"] = json!("11".repeat(32));
    for (pointer, value) in [
        ("/validators/0/withdrawal_address", json!(FEES)),
        ("/validators/1/fee_recipient", json!(WITHDRAWALS)),
        ("/settings/compounding", json!(true)),
        ("/network", network),
        (
            "/previous/distributed_validators/0/partial_deposit_data",
            json!([]),
        ),
    ] {
        operators.write_json(
            "next/cluster.json",
            &with_true_id(&with(&terms, pointer, value)),
        );
        operators
            .step("x", "next")
            .fails(5, "cluster_changed")
            .mentions("previous lock");
    }
}

#[test]
fn a_store_with_the_keys_of_several_old_nodes_picks_none_of_them_by_chance() {
    let operators = Operators::new();
    operators.dkg("d", "a1 a2", "", "--scheme threshold --threshold 2");
    operators.ok(&format!("cluster init --dir c --committee d {}", terms()));
    let old = operators.finish("a1 a2", "c");
    let next = |dir: &str, members: &str, dealers: &str| {
        operators.dkg(
            dir,
            members,
            dealers,
            "--scheme threshold --threshold 2 --reshare d --keep-identities",
        );
        operators.ok(&format!(
            "cluster init --dir {dir}-c --committee {dir} --previous c/cluster-lock.json"
        ));
        format!("{dir}-c")
    };
    let kept = operators.finish("a3 a2 a1", &next("kept", "a3 a2 a1", ""));
    assert_eq!(enrs(&kept)[1..], [enrs(&old)[1], enrs(&old)[0]]);
    let dir = next("fresh", "a4 a5", "a1 a2");
    operators
        .step("a4", &dir)
        .fails(6, "cluster_waiting")
        .mentions("--node-key");
    assert!(
        enrs(&operators.finish("a4 a5", &dir))
            .iter()
            .all(|it| !enrs(&old).contains(it))
    );
}

/// The lock of `c` as charon's older releases write one: of v1.8, with its amounts left to charon,
/// and so with a deposit of 1 ETH before that of 32. The key `whole` was split for `a` and `b`.
fn in_the_style_of_charon(operators: &Operators) -> Value {
    let mut lock = operators.finish("a b", "c");
    let definition = lock["cluster_definition"].as_object_mut().unwrap();
    definition.retain(|field, _| {
        !["consensus_protocol", "target_gas_limit", "compounding"].contains(&field.as_str())
    });
    (definition["version"], definition["deposit_amounts"]) = (json!("v1.8.0"), Value::Null);
    let small = operators.ok(&format!(
        "chain deposit --key whole --network hoodi --withdrawal-address {WITHDRAWALS} --amount-gwei 1000000000"
    ));
    let deposits = lock["distributed_validators"][0]["partial_deposit_data"]
        .as_array_mut()
        .unwrap();
    let signature = format!("0x{}", text(&small[0]["signature"]));
    deposits.insert(
        0,
        with(
            &with(&deposits[0], "/amount", "1000000000"),
            "/signature",
            signature,
        ),
    );

    let mut lock = with_true_hashes(&lock);
    let hash = bytes(&lock["lock_hash"]);
    let by_shares = [("a", 0), ("b", 1)].map(|(name, node)| {
        operators.export(name, "c", name).succeeds();
        let secret =
            const_hex::decode(operators.read(&format!("{name}/charon-enr-private-key"))).unwrap();
        let (rs, v) = SigningKey::from_slice(&secret)
            .unwrap()
            .sign_prehash_recoverable(&hash);
        lock["node_signatures"][node] =
            json!(format!("0x{}{:02x}", hex(rs.to_bytes()), v.to_byte()));
        let sign = format!(
            "sign --key {name} --committee d/committee.json --message-hex {}",
            hex(&hash)
        );
        Point::of(&operators.ok(&format!("{} {sign}", home(name)))["signature"])
    });
    with(
        &lock,
        "/signature_aggregate",
        format!("0x{}", (by_shares[0] + by_shares[1]).hex()),
    )
}

#[test]
fn an_older_lock_with_two_deposits_for_a_validator_is_carried_over_whole() {
    let operators = Operators::new();
    operators.ok("keygen whole");
    let split = format!(
        "key split whole --scheme threshold --threshold 2 --out-dir d {}",
        operators.enrol("a b")
    );
    let id = operators.ok(&split)["id"].take();
    for name in ["a", "b"] {
        operators.ok(&format!(
            "{} key import {name} d --pin {}",
            home(name),
            text(&id)
        ));
    }
    operators.ok(&format!(
        "cluster init --dir c --committee d --gas-limit 30000000 {}",
        terms()
    ));
    let old = in_the_style_of_charon(&operators);
    operators.write_json("old.json", &old);
    operators.ok("cluster init --dir next --committee d --previous old.json");
    let new = operators.finish("a b", "next");
    assert_eq!(new["distributed_validators"], old["distributed_validators"]);
    let definition = &new["cluster_definition"];
    assert!(definition["version"] == "v1.10.0" && definition["deposit_amounts"].is_null());
    assert!(definition["target_gas_limit"] == 30_000_000 && enrs(&new) == enrs(&old));
    for (file, gwei) in [
        ("deposit-data", 32_000_000_000_u64),
        ("deposit-data-1000000000-gwei", 1_000_000_000),
    ] {
        assert_eq!(
            operators.ok(&format!(
                "chain verify next/{file}.json --amount-gwei {gwei}"
            ))["count"],
            1
        );
    }
}
