//! `committee next` changes what it is told to, and guesses nothing.

use serde_json::Value;

use crate::fixture::{Group, all_kinds, secret};
use crate::support::{oracle, text};

fn weights(committee: &Value) -> Vec<(&str, &str)> {
    let members = committee["members"].as_array().unwrap().iter();
    let mut weights = Vec::from_iter(members.map(|it| (text(&it["name"]), text(&it["weight"]))));
    weights.sort_unstable();
    weights
}

#[test]
fn the_next_committee_is_the_one_that_create_makes_for_that_epoch() {
    for (scheme, key_type) in all_kinds().step_by(2) {
        let group = Group::new(scheme, key_type, 4);
        let create = format!("committee create --scheme {scheme} --context zoë");
        group.write_lines("before", &group.keys[..3]);
        group.write_lines("after", &group.keys[1..]);
        group.write_json("joiner", &group.keys[3]);
        group.save("old", &format!("{create} --epoch 6 before"));
        let next = group.ok("committee next old --add joiner --remove v-0");
        assert_eq!(next, group.ok(&format!("{create} --epoch 7 after")));
    }
}

#[test]
fn weights_stay_unless_a_table_moves_them_and_a_newcomer_needs_one() {
    let group = Group::new("pop", "bls", 3);
    group.write("weights", "name,weight\nv-0,5\nv-1,7\nv-2,9\n");
    group.save("old", "committee create --weights weights keys.jsonl");
    group.write_json("eve", &oracle::public_key("eve", "bls", secret(9)));
    let run = group.run("committee next old --add eve");
    assert_eq!(run.fails(3, "malformed").error()["culprits"][0], "eve");

    group.write("moves", "name,weight\nv-1,8\n");
    let line = "committee next old --add eve --weights moves";
    group.run(line).fails(3, "malformed").mentions("eve");
    group.write("moves", "name,weight\nv-1,8\neve,2\nevf,1\n");
    let run = group.run(line).succeeds().mentions("1 row for no member");
    let expected = [("eve", "2"), ("v-0", "5"), ("v-1", "8"), ("v-2", "9")];
    assert_eq!(weights(&run.json()), expected);
    assert_eq!(run.json()["quorum"], "17");
}

#[test]
fn a_quorum_that_was_chosen_must_be_chosen_again() {
    let group = Group::new("pop", "bls", 4);
    group.save("old", "committee create --quorum 2 keys.jsonl");
    let run = group.run("committee next old");
    run.fails(2, "usage").mentions("--quorum");
    assert_eq!(group.ok("committee next old --quorum all")["quorum"], "4");
    assert_eq!(
        group.ok("committee next old --quorum-above 1/2")["quorum"],
        "3"
    );
}

#[test]
fn changes_that_cannot_be_made_are_refused_by_name() {
    let group = Group::new("pop", "bls", 3);
    let next = |flags: &str| group.run(&format!("committee next c.json {flags}"));
    next("--remove v-7")
        .fails(7, "not_a_member")
        .mentions("v-7");
    next("--add keys.jsonl").fails(3, "repeated_member");
    next("--remove v-0 --remove v-1 --remove v-2").fails(3, "empty");
    next("--scheme ed25519").fails(3, "wrong_key_type");
    next("--scheme threshold")
        .fails(3, "unsupported_scheme")
        .mentions("--epoch 1");
    let by_key = next(&format!("--remove {}", text(&group.keys[0]["public_key"])));
    assert_eq!(
        weights(&by_key.succeeds().json()),
        [("v-1", "1"), ("v-2", "1")]
    );

    let mut rogue = oracle::public_key("eve", "bls", secret(9));
    rogue["proof_of_possession"] = group.keys[0]["proof_of_possession"].clone();
    group.write_json("rogue", &rogue);
    next("--add rogue").fails(1, "invalid_proof");

    let last = format!("committee create --epoch {} keys.jsonl", u64::MAX);
    group.save("last", &last);
    group.run("committee next last").fails(3, "over_limit");
}
