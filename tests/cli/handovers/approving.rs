//! A key approves one successor, knowingly, and no message stands in for that approval.

use super::{hand_over, payload, signed_by};
use crate::fixture::{Group, secret};
use crate::support::faults::Faults;
use crate::support::oracle::{self, with_true_id};
use crate::support::{Run, hex, text, with};

/// Four members, with the two possible successors `a` and `b`.
fn at_a_crossroads(scheme: &str, key_type: &str) -> Group {
    let group = Group::new(scheme, key_type, 4);
    group.save("a", "committee next c.json --remove v-3");
    group.save("b", "committee next c.json --remove v-2");
    group
}

fn approve(group: &Group, next: &str) -> Run {
    group.run(&format!(
        "sign --key v-0 --committee c.json --yes --handover {next}"
    ))
}

#[test]
fn a_handover_is_what_a_second_library_makes_from_the_manual() {
    let group = at_a_crossroads("pop", "bls");
    let mut made = hand_over(&group, "c.json", "a");
    let inspection = group.ok("inspect h/to-a");
    assert_eq!(inspection["committee"], group.committee["id"]);
    assert_eq!(inspection["next"], made["next"]["id"]);
    made.as_object_mut().unwrap().remove("rejected").unwrap();
    assert_eq!(
        made,
        signed_by(&group.committee, &group.read_json("a"), &[0, 1, 2, 3])
    );
}

#[test]
fn the_changes_are_shown_and_nothing_is_signed_without_a_yes() {
    let group = Group::new("pop", "bls", 4);
    group.write_json("eve", &oracle::public_key("eve", "bls", secret(9)));
    group.write("weights", "name,weight\neve,6\nv-1,2\n");
    let changes = "--add eve --remove v-3 --weights weights --scheme smskr";
    group.save("a", &format!("committee next c.json {changes}"));
    let mut run = group.run("sign --key v-0 --committee c.json --handover a");
    for shown in [
        "Joining: 1 member with weight 6;   `eve`",
        "Leaving: 1 member with weight 1;   `v-3`",
        "weight 1 -> 2",
        "Scheme: pop with bls keys -> smskr with bls keys",
        "Quorum: 3 of 4 -> 7 of 10",
    ] {
        run = run.mentions(shown);
    }
    assert_eq!(run.fails(2, "confirmation_needed").stdout, "");
    // The refusal recorded nothing.
    group.save("b", "committee next c.json");
    approve(&group, "b").succeeds();
}

#[test]
fn the_next_committee_is_checked_in_full_with_its_context_epoch_and_pin() {
    let group = at_a_crossroads("pop", "bls");
    let next = group.read_json("a");
    let stolen = next["members"][1]["proof_of_possession"].clone();
    for (pointer, value, code) in [
        ("/context", "other".into(), "invalid_successor"),
        ("/epoch", 0.into(), "invalid_successor"),
        ("/members/0/proof_of_possession", stolen, "invalid_proof"),
    ] {
        group.write_json("bad", &with_true_id(&with(&next, pointer, value)));
        approve(&group, "bad").fails(1, code);
        let combine = "combine --committee c.json --handover bad";
        group.run(combine).fails(1, code);
    }
    let (old_id, next_id) = (text(&group.committee["id"]), text(&next["id"]));
    approve(&group, &format!("a --pin {next_id}")).fails(1, "pin_mismatch");
    approve(&group, &format!("b --pin {old_id} --pin {next_id}")).fails(1, "pin_mismatch");
    approve(&group, &format!("a --pin {old_id} --pin {next_id}")).succeeds();
    approve(&group, &format!("a --pin {old_id}")).succeeds();
}

#[test]
fn a_key_approves_one_successor_whatever_becomes_of_its_name_or_its_store() {
    let group = at_a_crossroads("ed25519", "ed25519");
    // A key that must give a slot for every message needs none here.
    group.ok("sign --key v-0 --committee c.json --message m --slot 3");
    let first = approve(&group, "a").succeeds();
    assert_eq!(approve(&group, "a").succeeds().stdout, first.stdout);
    assert_eq!(
        approve(&group, "b --force")
            .fails(5, "second_successor")
            .stdout,
        ""
    );
    let all = group.run("sign --all --committee c.json --handover b --yes");
    assert_eq!(all.fails(5, "second_successor").lines().len(), 3);

    group.run("store backup -o backup").succeeds();
    group.run("--home restored store restore backup").succeeds();
    approve(&group, "b --home restored").fails(5, "second_successor");
    approve(&group, "a --home restored").succeeds();

    group.ok("key delete v-0 --yes");
    group.write("secret", oracle::secret_hex(secret(0)));
    group.ok("key import again secret --format hex --type ed25519");
    let again = "sign --key again --committee c.json --yes --handover";
    group
        .run(&format!("{again} b"))
        .fails(5, "second_successor");

    let replaced = group.run(&format!("{again} b --replace-successor"));
    replaced.succeeds().mentions("second_successor");
    group
        .run(&format!("{again} a"))
        .fails(5, "second_successor");
    // The record is for one outgoing committee, so the key goes on to approve the next epoch.
    group.save("c", "committee next b");
    group.ok("sign --key again --committee b --yes --handover c");
}

#[test]
fn a_store_that_may_have_forgotten_an_approval_says_so() {
    let group = at_a_crossroads("ed25519", "ed25519");
    group.run("store backup -o backup").succeeds();
    group.run("--home restored store restore backup").succeeds();
    let restored = approve(&group, "a --home restored");
    restored.succeeds().mentions("unguarded_signature");

    group.write("store/journal.db", "damaged");
    approve(&group, "a").fails(5, "journal_damaged");
    group.ok("key set-slot v-1 0 --new-journal");
    approve(&group, "a").fails(5, "slot_floor");
}

#[test]
fn an_approval_outlives_the_journal_and_is_named_when_the_key_leaves() {
    let group = at_a_crossroads("ed25519", "ed25519");
    approve(&group, "a").succeeds();
    let export = group.run("key export v-0 --format hex --unencrypted -o left.hex");
    export.succeeds().mentions("approved successors");
    group.write("store/journal.db", "damaged");
    group.ok("key set-slot v-0 0 --new-journal");
    approve(&group, "b").fails(5, "second_successor");
    approve(&group, "a").succeeds();
}

#[test]
fn no_fault_lets_two_approvals_out() {
    let group = at_a_crossroads("ed25519", "ed25519");
    let line = "sign --key v-0 --committee c.json --yes --handover a";
    Faults::of(&group, line).check(|first| {
        let second = approve(&group, "b");
        if second.code == Some(0) {
            assert_eq!(first.stdout, "");
            approve(&group, "a").fails(5, "second_successor");
        } else {
            second.fails(5, "second_successor");
        }
    });
}

/// A committee's id is the SHA-256 of known bytes, so a message can have the very hash that a
/// handover puts in its payload.
fn preimage_of_id(committee: &serde_json::Value) -> Vec<u8> {
    let number = |n: u64| n.to_be_bytes().to_vec();
    let field = |bytes: &[u8]| [&number(bytes.len() as u64), bytes].concat();
    let weight = |it| field(&text(it).parse::<u128>().unwrap().to_be_bytes());
    let members = committee["members"].as_array().unwrap();
    let mut parts = ["sigfold/v1/committee/id", "pop", "bls", ""]
        .map(|it| field(it.as_bytes()))
        .to_vec();
    parts.extend([number(1), field(b""), weight(&committee["quorum"])]);
    parts.extend([number(0), field(b""), number(members.len() as u64)]);
    for member in members {
        let hex = |name| field(&crate::support::bytes(&member[name]));
        parts.extend([field(text(&member["name"]).as_bytes()), hex("public_key")]);
        parts.extend([weight(&member["weight"]), hex("proof_of_possession")]);
        parts.extend([field(b""), number(0), field(b"")]);
    }
    parts.concat()
}

#[test]
fn no_message_passes_for_a_handover_and_no_handover_for_a_message() {
    let group = at_a_crossroads("pop", "bls");
    let handover = hand_over(&group, "c.json", "a");
    let message = format!("--message-hex {}", hex(preimage_of_id(&handover["next"])));
    let terms = format!("--committee c.json {message}");
    group.save_lines("votes", &format!("sign --all {terms}"));
    let certificate = group.ok(&format!("combine {terms} votes"));
    assert_eq!(certificate["message_sha256"], handover["next"]["id"]);

    let run = group.run("combine --committee c.json --handover a votes");
    run.fails(6, "quorum_not_reached")
        .mentions("invalid_signature");
    group.write_json("forged", &with(&handover, "/certificate", certificate));
    let run = group.run("committee follow c.json forged");
    run.fails(1, "invalid_signature");
    group.write_json("lifted", &handover["certificate"]);
    let run = group.run(&format!("verify {terms} lifted"));
    run.invalid("invalid_signature");

    let bare = hex(payload(&group.committee, &handover["next"]));
    let run = group.run(&format!("sign --key v-0 --message-hex {bare}"));
    run.fails(5, "payload_as_message");
}

#[test]
fn a_key_in_another_signer_approves_through_the_payload() {
    let group = at_a_crossroads("smskr", "bls");
    let sign = "sign --committee c.json --handover a";
    let print = format!("{sign} --print-payload");
    group.run(&print).fails(2, "confirmation_needed");
    let expected = payload(&group.committee, &group.read_json("a"));
    assert_eq!(
        group.ok(&format!("{print} --yes"))["payload_hex"],
        hex(&expected)
    );
    let signature = oracle::sign("bls", secret(0), &expected).hex();
    let adopted = group.ok(&format!("{sign} --adopt {signature} --signer v-0"));
    assert_eq!(adopted, approve(&group, "a").succeeds().json());
}
