//! The guard against signing two messages in one slot.

use std::fs;

use crate::fixture::{Group, secret};
use crate::support::oracle;
use crate::support::{Run, Sandbox};

fn sign(sandbox: &Sandbox, rest: &str) -> Run {
    sandbox.run(&format!("sign --key v-0 {rest}"))
}

#[test]
fn the_guard_holds_across_the_epochs_and_committees_of_a_context() {
    let group = Group::new("smskr", "bls", 2);
    for (name, flags) in [
        ("a1", "smskr --context a"),
        ("a2", "smskr --context a --epoch 2"),
        ("a3", "pop --context a"),
        ("b", "pop --context b"),
    ] {
        group.save(
            name,
            &format!("committee create keys.jsonl --scheme {flags}"),
        );
    }
    sign(&group, "--committee a1 --message x --slot 5").succeeds();
    for committee in ["a1", "a2", "a3"] {
        sign(
            &group,
            &format!("--committee {committee} --message x --slot 5"),
        )
        .succeeds();
        assert_eq!(
            sign(
                &group,
                &format!("--committee {committee} --message y --slot 5")
            )
            .fails(5, "double_sign")
            .stdout,
            ""
        );
        sign(&group, &format!("--committee {committee} --message y")).fails(5, "slot_required");
    }
    sign(&group, "--committee a2 --message y --slot 4").succeeds();
    sign(&group, "--committee b --message y").succeeds();
    sign(&group, "--committee b --message y --slot 5").succeeds();

    let all = group
        .run("sign --all --committee a2 --message y --slot 5")
        .fails(5, "double_sign");
    assert_eq!(all.json()["signer"], "v-1");
}

#[test]
fn the_record_follows_the_key_and_not_its_name() {
    let group = Group::new("pop", "bls", 2);
    sign(&group, "--message x --slot 18446744073709551615").succeeds();
    group.ok("key delete v-0 --yes");
    group.write("secret", oracle::secret_hex(secret(0)));
    group.ok("key import renamed secret --format hex");
    group
        .run("sign --key renamed --message y --slot 18446744073709551615")
        .fails(5, "double_sign");
}

#[test]
fn a_share_is_guarded_under_its_group_key() {
    let sandbox = Sandbox::new();
    for (name, blind) in [("first", 1), ("second", 2)] {
        let (committee, shares) = oracle::deal("bls", &[secret(0), secret(blind)], &[1, 2]);
        sandbox.write_json(name, &committee);
        sandbox.write("secret", oracle::secret_hex(shares[0]));
        sandbox.ok(&format!("key import {name} secret --format hex"));
    }
    sandbox.ok("sign --key first --committee first --message x --slot 1");
    sandbox
        .run("sign --key second --committee second --message y --slot 1")
        .fails(5, "double_sign");
}

#[test]
fn no_group_key_is_a_way_round_an_ordinary_keys_guard() {
    let group = Group::new("pop", "bls", 2);
    for (name, blind) in [("one", secret(7)), ("two", secret(8))] {
        let (committee, _) = oracle::deal("bls", &[secret(0) - blind, blind], &[1, 2]);
        group.write_json(name, &committee);
    }
    sign(&group, "--committee one --message x --slot 1").succeeds();
    sign(&group, "--committee two --message y --slot 1").fails(5, "double_sign");
    sign(&group, "--message y --slot 1").fails(5, "double_sign");
    sign(&group, "--message y").fails(5, "slot_required");
    // The refusal left no record under the second group key.
    sign(&group, "--committee two --message x --slot 1").succeeds();
}

#[test]
fn a_lost_or_damaged_journal_is_never_a_fresh_start() {
    let group = Group::new("pop", "bls", 2);
    sign(&group, "--message x --slot 5").succeeds();
    let sound = group.read("store/journal.db");
    for damaged in [
        &[][..],
        &sound[..sound.len() / 2],
        b"not a database, and long enough to have been one",
    ] {
        group.write("store/journal.db", damaged);
        sign(&group, "--message y --slot 6").fails(5, "journal_damaged");
    }
    // Bits all over the rows, which end the file, and their page's header.
    for at in (4096..4112)
        .chain(sound.len() - 340..sound.len())
        .step_by(3)
    {
        let mut damaged = sound.clone();
        damaged[at] ^= 1 << (at % 8);
        group.write("store/journal.db", damaged);
        assert_eq!(
            sign(&group, "--message y --slot 5").code,
            Some(5),
            "byte {at}"
        );
    }

    fs::remove_file(group.path("store/journal.db")).unwrap();
    for command in [
        "sign --key v-0 --message y --slot 5",
        "sign --key v-0 --message y",
        "store check",
        "key set-slot v-0 5",
    ] {
        group.run(command).fails(5, "journal_damaged");
    }
    group.ok("key set-slot v-0 5 --new-journal");
    sign(&group, "--message y --slot 5").fails(5, "slot_floor");
    sign(&group, "--message y --slot 6").succeeds();
    group
        .run("sign --key v-1 --message y")
        .fails(5, "slot_floor");
    group.ok("key set-slot v-0 5 --new-journal");
    sign(&group, "--message z --slot 6").fails(5, "double_sign");
}
