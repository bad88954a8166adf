//! What `init` refuses, and what a member must have agreed to before it signs.

use serde_json::{Value, json};

use crate::operators::*;
use crate::support::oracle::with_true_id;
use crate::support::{leaves, text, with};

#[test]
fn init_refuses_what_charon_could_not_run() {
    let operators = Operators::new();
    let split = |dir: &str, key_type: &str, options: &str, names: &str| {
        operators.ok(&format!("keygen {dir} --type {key_type}"));
        operators.ok(&format!(
            "key split {dir} --out-dir {dir} --scheme {options} {}",
            operators.enrol(names)
        ));
    };
    split("good", "bls", "threshold --threshold 2", "a b c");
    split("adaptive", "bls", "adaptive --threshold 2", "a b c");
    split("short", "bls-min-sig", "threshold --threshold 2", "a b c");
    split("others", "bls", "threshold --threshold 2", "a c b");
    split("stricter", "bls", "threshold --threshold 3", "a b c");
    let good = operators.read_json("good/committee.json");
    let gapped = with(
        &good,
        "/members",
        json!([good["members"][0], good["members"][2]]),
    );
    operators.write_json("gapped.json", &with_true_id(&gapped));
    let mut unheld = good.clone();
    for member in unheld["members"].as_array_mut().unwrap() {
        member.as_object_mut().unwrap().remove("identity");
    }
    operators.write_json("unheld.json", &with_true_id(&unheld));
    let other_key = operators.read_json("others/committee.json")["group_public_key"].clone();
    operators.write_json(
        "false.json",
        &with_true_id(&with(&good, "/group_public_key", other_key)),
    );

    let init = |rest: &str| {
        operators.run(&format!(
            "cluster init --dir c {} --committee {rest}",
            terms()
        ))
    };
    for (rest, exit, code) in [
        ("adaptive", 5, "unexportable_validator"),
        ("short", 5, "unrunnable_cluster"),
        ("gapped.json", 5, "unrunnable_cluster"),
        ("unheld.json", 5, "unrunnable_cluster"),
        ("good others", 5, "unrunnable_cluster"),
        ("good --committee stricter", 5, "unrunnable_cluster"),
        ("false.json", 1, "invalid_committee"),
        ("good good", 3, "repeated_member"),
        ("good --amount-gwei 31000000000", 5, "unsafe_deposit"),
        ("good --amount-gwei 33000000000", 5, "unsafe_deposit"),
        ("good --gas-limit 0", 5, "unsafe_terms"),
        ("good --gas-limit 9223372036854775808", 3, "over_limit"),
        (&format!("good --name {}", "é".repeat(129)), 3, "over_limit"),
    ] {
        init(rest).fails(exit, code);
    }
    let with_terms =
        |terms: String| operators.run(&format!("cluster init --dir c --committee good {terms}"));
    let zero = format!("0x{}", "0".repeat(40));
    with_terms(terms().replace(WITHDRAWALS, &zero)).fails(5, "unsafe_deposit");
    let burnt = terms().replace(WITHDRAWALS, &format!("0x{:0>40}", "dead"));
    with_terms(burnt.replace("hoodi", "mainnet")).fails(5, "unsafe_deposit");
    with_terms(terms().replace(FEES, &zero)).fails(5, "unsafe_terms");
    with_terms(terms().replace("0xfB", "0xFB")).fails(5, "address_checksum");
    with_terms(terms().replace("--network hoodi", "")).fails(2, "usage");
    assert!(!operators.path("c").exists());

    let run = init("stricter").succeeds().mentions("charon's own is 2");
    assert_eq!(run.log("warning")[0]["code"], "unusual_cluster");
    init("good").fails(3, "output_exists");
    operators.remove("c");
    assert_eq!(init("good").succeeds().stderr, "");
}

fn changed(value: &Value) -> Value {
    match value {
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => json!(number.as_u64().unwrap() + 1),
        _ if value == "threshold" => json!("threshold-zk"),
        _ => {
            let mut changed = text(value).to_owned();
            let last = changed.pop();
            json!(changed + if last == Some('1') { "2" } else { "1" })
        }
    }
}

#[test]
fn the_id_covers_every_term() {
    let operators = Operators::begun(2);
    let (terms, line) = (
        operators.read_json("c/cluster.json"),
        operators.step_line("a", "c"),
    );
    let mut pointers = leaves(&terms);
    pointers.retain(|it| it != "/type" && it != "/version");
    assert!(pointers.len() > 30);
    for pointer in pointers {
        let value = changed(terms.pointer(&pointer).unwrap());
        operators.write_json("c/cluster.json", &with(&terms, &pointer, value));
        operators.run(&line).fails(5, "cluster_changed");
    }
    assert!(!operators.path("c/partials-1.json").exists());
}

#[test]
fn a_member_signs_only_under_the_id_it_was_given_and_with_every_share() {
    let operators = Operators::begun(2);
    operators.ok(&format!(
        "cluster init --dir other --committee d {}",
        terms()
    ));
    let line = operators.step_line("a", "c");
    operators
        .run(&line.replace("--dir c", "--dir other"))
        .fails(5, "wrong_cluster");
    operators
        .run("--home s/a cluster step --dir c --key a --yes")
        .fails(2, "confirmation_needed")
        .mentions("--cluster");
    operators
        .run(&format!("{line} --pin {}", "0".repeat(64)))
        .fails(1, "pin_mismatch");
    operators.enrol("x");
    operators.step("x", "c").fails(7, "not_a_member");
    operators.ok("--home s/a keygen a-plain");
    operators.step("a-plain", "c").fails(3, "wrong_key_type");

    let second = operators.read_json("d/committees/0001.json");
    operators.remove(&format!("s/a/keys/a={}.age", text(&second["id"])));
    let error = operators.run(&line).fails(7, "not_a_member").error();
    assert_eq!(error["culprits"], json!([second["group_public_key"]]));
    for dir in ["c", "other"] {
        assert!(!operators.path(&format!("{dir}/partials-1.json")).exists());
    }
}

#[test]
fn a_burn_address_is_refused_on_mainnet_and_reported_in_a_test_networks_lock() {
    let operators = Operators::new();
    operators.dkg("d", "a b c", "", "--scheme threshold --threshold 2");
    let burning = terms().replace(WITHDRAWALS, &format!("0x{:0>40}", "dead"));
    let init = |terms: &str| operators.run(&format!("cluster init --dir c --committee d {terms}"));
    init(&burning.replace("hoodi", "mainnet")).fails(5, "unsafe_deposit");
    init(&burning).succeeds();
    operators.finish("a b c", "c");
    let run = operators.run("chain verify c/cluster-lock.json");
    run.succeeds().mentions("burn address");
}
