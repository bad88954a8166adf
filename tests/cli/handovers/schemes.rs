//! Every kind of committee hands over, and can take over.

use std::fs;

use serde_json::{Value, json};

use super::{hand_over, payload};
use crate::fixture::Group;
use crate::support::oracle::{self, Point};
use crate::support::{hex, schemas, text, with};

const IN_EPOCH: &str = "--context zoë --epoch";

/// Splits a key 2 of 2 among identities in the store, for the committee in the file `name`.
fn split(group: &Group, name: &str, scheme: &str, epoch: u64) -> Value {
    let holders = format!("{name}-holder");
    group.save_lines(
        "ids",
        &format!("keygen {holders} --type identity --count 2"),
    );
    group.ok(&format!("--home dealer keygen {name}"));
    let terms =
        format!("--scheme {scheme} --threshold 2 {IN_EPOCH} {epoch} --out-dir {name}.d ids");
    let committee = group.save(name, &format!("--home dealer key split {name} {terms}"));
    for holder in 0..2 {
        let pin = text(&committee["id"]);
        group.ok(&format!(
            "key import {holders}-{holder} {name}.d --pin {pin}"
        ));
    }
    committee
}

/// Steps each key in turn until all are done.
fn finish(group: &Group, step: &str, keys: [&str; 2]) {
    let is_done = |key| {
        let run = group.run(&format!("{step} --key {key}"));
        assert!(matches!(run.code, Some(0 | 6)), "{run:#?}");
        run.code == Some(0)
    };
    assert!((0..12).any(|_| keys.map(is_done) == [true; 2]));
}

#[test]
fn one_chain_passes_through_every_scheme_that_has_partials() {
    let group = Group::new("pop", "bls", 2);
    group.save_lines("small", "keygen small --type bls-min-sig --count 2");
    group.save_lines("edwards", "keygen edwards --type ed25519 --count 2");
    group.save("e0", &format!("committee create {IN_EPOCH} 0 keys.jsonl"));
    let steps = [
        ("pop-zk", "keys.jsonl"),
        ("smskr", "keys.jsonl"),
        ("rsmsp", "keys.jsonl"),
        ("pop", "small"),
        ("rsmsp-zk", "small"),
        ("ed25519", "edwards"),
        ("adaptive", ""),
        ("threshold", ""),
        ("threshold-zk", ""),
        ("pop", "keys.jsonl"),
    ];
    for (epoch, (scheme, keys)) in (1..).zip(steps) {
        let (name, create) = (
            format!("e{epoch}"),
            format!("committee create --scheme {scheme}"),
        );
        match keys {
            "" => split(&group, &name, scheme, epoch),
            _ => group.save(&name, &format!("{create} {IN_EPOCH} {epoch} {keys}")),
        };
        hand_over(&group, &format!("e{}", epoch - 1), &name);
    }
    assert_eq!(
        group.ok("committee follow e0 h --no-cache"),
        group.read_json("e10")
    );
}

#[test]
fn a_threshold_handover_is_no_certificate_on_its_payload_and_its_fork_blames_nobody() {
    let group = Group::new("pop", "bls", 2);
    let old = split(&group, "old", "threshold", 0);
    let next = group.save("a", &format!("committee create {IN_EPOCH} 1 keys.jsonl"));
    let handover = hand_over(&group, "old", "a");
    let (bare, signature) = (payload(&old, &next), &handover["certificate"]["signature"]);
    assert!(oracle::verifies(
        Point::of(&old["group_public_key"]),
        &bare,
        Point::of(signature)
    ));

    let terms = format!("--committee old --message-hex {}", hex(&bare));
    let run = group.run(&format!("sign --all {terms}"));
    run.fails(5, "payload_as_message");
    let relabel = |it| with(it, "/message_sha256", hex(oracle::sha256(&bare)));
    group.write_json("lifted", &relabel(&handover["certificate"]));
    let parts = crate::support::json_lines(&fs::read_to_string(group.path("parts")).unwrap());
    group.write_json("part", &relabel(&parts[0]));
    for presented in ["lifted", "--partial part", text(signature)] {
        let run = group.run(&format!("verify {terms} {presented}"));
        run.invalid("wrong_message");
    }
    let key = text(&old["group_public_key"]);
    let by_key = format!("verify --public-key {key} --message-hex {}", hex(&bare));
    group
        .run(&format!("{by_key} lifted"))
        .invalid("wrong_message");
    group.write_lines("relabelled", &Vec::from_iter(parts.iter().map(relabel)));
    let run = group.run(&format!("combine {terms} relabelled"));
    run.fails(1, "wrong_message");

    group.save("b", &format!("committee create {IN_EPOCH} 2 keys.jsonl"));
    let sign = "sign --key old-holder-1 --committee old --handover b --yes";
    group.run(sign).fails(5, "second_successor");
    group.ok(&format!("{sign} --replace-successor"));
    hand_over(&group, "old", "b");
    let run = group.run("committee follow old h");
    assert_eq!(
        run.fails(1, "conflicting_handovers").error()["culprits"],
        json!([])
    );
    group
        .run("committee next old")
        .fails(3, "unsupported_scheme");
}

#[test]
fn a_chain_yields_no_field_that_its_quorum_did_not_sign() {
    let group = Group::new("pop", "bls", 2);
    group.save("e0", &format!("committee create {IN_EPOCH} 0 keys.jsonl"));
    let next = split(&group, "e1", "threshold", 1);
    let mut handover = hand_over(&group, "e0", "e1");
    handover["next"]["cluster"] = json!({
        "genesis_fork_version": "00000000", "withdrawal_address": format!("0x{}", hex([7; 20])),
    });
    group.write_json("edited", &handover);
    assert_eq!(group.ok("committee follow e0 edited"), next);
}

#[test]
fn a_successor_in_a_ceremonys_folder_must_be_its_result_unless_pinned() {
    let group = Group::new("pop", "bls", 2);
    let old = group.save("e0", &format!("committee create {IN_EPOCH} 0 keys.jsonl"));
    // The planted committee has the ceremony's own holders, and a key that its dealer knows.
    let planted = split(&group, "planted", "threshold", 1);
    let init = format!("dkg init --dir d --scheme threshold --threshold 2 {IN_EPOCH} 1 ids");
    let step = format!(
        "dkg step --dir d --ceremony {}",
        text(&group.ok(&init)["id"])
    );
    finish(&group, &step, ["planted-holder-0", "planted-holder-1"]);
    let terms = "--committee e0 --handover d/committee.json";
    group.ok(&format!("sign --key v-0 {terms} --yes"));

    group.write_json("d/committee.json", &planted);
    let sign = format!("sign --key v-1 {terms} --yes");
    let old_pinned = format!("{sign} --pin {}", text(&old["id"]));
    for line in [&sign, &old_pinned, &format!("combine {terms} parts")] {
        group.run(line).fails(1, "dkg_unsupported_result");
    }
    group.ok(&format!("{old_pinned} --pin {}", text(&planted["id"])));
}

#[test]
fn a_dkg_and_its_reshare_make_committees_that_can_take_over() {
    let group = Group::new("pop", "bls", 2);
    group.save("e0", &format!("committee create {IN_EPOCH} 0 keys.jsonl"));
    for (epoch, flags) in [(1, "--context zoë"), (2, "--reshare e1")] {
        group.save_lines(
            "ids",
            &format!("keygen id{epoch} --type identity --count 2"),
        );
        let init = format!("dkg init --dir d{epoch} --scheme threshold --threshold 2 {flags} ids");
        let ceremony = group.ok(&format!("{init} --epoch {epoch}"));
        let step = format!(
            "dkg step --dir d{epoch} --ceremony {}",
            text(&ceremony["id"])
        );
        if epoch == 2 {
            for dealer in ["id1-0", "id1-1"] {
                group
                    .run(&format!("{step} --key {dealer} --yes"))
                    .fails(6, "dkg_waiting");
            }
        }
        finish(
            &group,
            &step,
            [&format!("id{epoch}-0"), &format!("id{epoch}-1")],
        );
        group.write(
            &format!("e{epoch}"),
            group.read(&format!("d{epoch}/committee.json")),
        );
        hand_over(&group, &format!("e{}", epoch - 1), &format!("e{epoch}"));

        // The id covers both fields, so whoever carries the directory cannot change them.
        for (pointer, value) in [("/epoch", json!(9)), ("/context", json!("other"))] {
            group.write_json("edited/ceremony.json", &with(&ceremony, pointer, value));
            group.run("dkg status --dir edited").fails(5, "dkg_changed");
        }
    }
    let latest = group.ok("committee follow e0 h");
    assert_eq!(
        (&latest["epoch"], &latest["context"]),
        (&json!(2), &json!("zoë"))
    );
    let run = group.run("sign --key id1-0 --committee e1 --handover e2");
    run.mentions("The group key stays");

    let init = "dkg init --dir long --scheme threshold --threshold 2 ids --context";
    group
        .run(&format!("{init} {}", "x".repeat(4097)))
        .fails(3, "over_limit");
}

#[test]
fn a_lattice_committee_takes_over_and_hands_over_once() {
    let group = Group::new("pop", "bls", 2);
    group.save_lines("lattice", "keygen l --type lattice --count 2");
    let replace = "--remove v-0 --remove v-1 --add lattice --scheme elms";
    group.save("e1", &format!("committee next c.json {replace}"));
    hand_over(&group, "c.json", "e1");
    let next = group.save("e2", "committee next e1 --scheme plms-compact");
    group.save("rival", "committee next e1");

    let terms = "--dir run --committee e1 --handover e2";
    group.ok(&format!("lattice init {terms}"));
    let step = format!("lattice step {terms}");
    group
        .run(&format!("{step} --key l-0"))
        .fails(2, "confirmation_needed");
    for other in ["--message m", "--handover rival"] {
        let line = format!("lattice step --dir run --committee e1 --key l-0 --yes {other}");
        group.run(&line).fails(1, "wrong_message");
    }
    for key in ["l-0", "l-1"] {
        group
            .run(&format!("{step} --key {key} --yes"))
            .fails(6, "awaiting_signers");
    }
    // Only the first step asks.
    finish(&group, &step, ["l-0", "l-1"]);
    fs::remove_file(group.path("run/handover.json")).unwrap();
    assert_eq!(
        group.ok(&format!("{step} --key l-0"))["rejected"],
        json!([])
    );
    assert!(schemas::check_files(&group.path("run")).contains(&"handover".into()));
    assert_eq!(
        group.ok("committee follow c.json h run/handover.json"),
        next
    );

    let terms = "--dir second --committee e1 --handover rival";
    group.ok(&format!("lattice init {terms}"));
    let step = format!("lattice step {terms} --key l-0 --yes");
    group.run(&step).fails(5, "second_successor");
    assert_eq!(fs::read_dir(group.path("second")).unwrap().count(), 1);
    group
        .run(&format!("{step} --replace-successor"))
        .fails(6, "awaiting_signers");

    // Without its `next`, the run would be one on a message with that id for its hash.
    let mut run = group.read_json("run/run.json");
    run.as_object_mut().unwrap().remove("next");
    group.write_json("stripped/run.json", &run);
    group
        .run("lattice status --dir stripped")
        .fails(5, "round_file_changed");
}
