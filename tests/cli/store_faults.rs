//! A change to the store happens whole or not at all, whatever stops it, and what it announced
//! stays true.

use std::fs;

use serde_json::{Value, json};

use crate::fixture::{Group, secret};
use crate::store_care::new_identity;
use crate::support::faults::Faults;
use crate::support::{Run, Sandbox, oracle};

fn listed(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.run("key list").succeeds().public_halves()
}

#[track_caller]
fn assert_opens(sandbox: &Sandbox, keys: usize) {
    assert_eq!(sandbox.ok("store check")["count"], keys);
}

fn sign(sandbox: &Sandbox, slot: u64, message: &str) -> Run {
    sandbox.run(&format!("sign --key v-0 --slot {slot} --message {message}"))
}

fn pair() -> Group {
    Group::new("ed25519", "ed25519", 2)
}

#[test]
fn the_first_keygen_stores_all_of_the_keys_or_none() {
    let sandbox = Sandbox::new();
    let line = "keygen v --count 2 --type ed25519";
    Faults::of(&sandbox, line).with_real_kills().check(|run| {
        let keys = listed(&sandbox);
        assert!(run.stdout.is_empty() || run.lines() == keys);
        if keys.is_empty() {
            sandbox.run(line).succeeds();
        }
        assert_opens(&sandbox, 2);
    });
}

#[test]
fn a_derived_key_is_never_stored_before_its_words_are_safe() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen own --type ed25519");
    let line = "keygen v --mnemonic-out words.txt";
    Faults::of(&sandbox, line).power_cuts_only().check(|run| {
        let stored = sandbox.run("key show v");
        assert!(run.stdout.is_empty() || run.stdout == stored.stdout);
        if stored.code == Some(0) || sandbox.path("words.txt").exists() {
            let imported = sandbox.run("key import v words.txt").succeeds();
            assert!(stored.code == Some(7) || stored.stdout == imported.stdout);
        }
    });
}

#[test]
fn an_import_of_one_key_into_a_new_path_is_finished_by_a_rerun() {
    let sandbox = Sandbox::new();
    sandbox.write("secret", oracle::secret_hex(secret(0)));
    let line = "key import v secret --format hex --type ed25519 --home a/b";
    Faults::of(&sandbox, line).check(|run| {
        if !run.stdout.is_empty() {
            assert_eq!(sandbox.ok("key show v --home a/b"), run.json());
        }
        sandbox.ok(line);
        assert_eq!(sandbox.ok("store check --home a/b")["count"], 1);
    });
}

#[test]
fn imported_shares_never_pass_for_whole_keys() {
    let group = pair();
    let secrets = [7, 8].map(|number| oracle::secret_hex(secret(number)) + "\n");
    group.write("shares", secrets.concat());
    let line = "key import w shares --format hex --shares";
    Faults::of(&group, line).check(|run| {
        let keys = listed(&group);
        assert!(run.stdout.is_empty() || run.lines() == keys[2..]);
        if keys.len() == 2 {
            group.run(line).succeeds();
        }
        let export = group.run("key export w --format hex --unencrypted");
        let export = export.succeeds().mentions("2 threshold shares");
        assert_eq!(export.stdout, secrets.concat());
        assert_eq!(keys[..2], group.keys);
    });
}

#[test]
fn passwd_leaves_every_key_under_one_lock() {
    let group = pair();
    new_identity(&group, "next.key");
    let line = "store passwd --new-age-identity next.key";
    Faults::of(&group, line).with_real_kills().check(|run| {
        let old = group.run("store check");
        if old.code == Some(0) {
            assert_eq!((old.json()["count"].as_u64(), &*run.stdout), (Some(2), ""));
            group.ok(line);
        } else {
            old.fails(4, "wrong_credential");
        }
        assert_eq!(group.ok("store check --age-identity next.key")["count"], 2);
    });
}

#[test]
fn a_recovery_key_opens_all_of_the_store_or_none() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen v --type ed25519");
    let recovery = new_identity(&sandbox, "recovery.key");
    for (verb, is_added) in [("add", true), ("remove", false)] {
        let line = format!("store recipient {verb} {}", recovery.to_public());
        Faults::of(&sandbox, &line).check(|run| {
            let is_listed = sandbox.ok("store recipient list")["recipients"] != json!([]);
            assert!(run.stdout.is_empty() || is_listed == is_added);
            for file in ["store/keys/v.age", "store/recovery.age"] {
                let bytes = fs::read(sandbox.path(file)).unwrap_or_default();
                assert_eq!(age::decrypt(&recovery, &bytes).is_ok(), is_listed);
            }
            if is_listed != is_added {
                sandbox.ok(&line);
            }
            assert_opens(&sandbox, 1);
        });
    }
}

#[test]
fn a_restored_key_is_never_without_its_hold_and_no_slot_is_forgotten() {
    let group = pair();
    group.run("store backup -o backup.age").succeeds();
    fs::remove_dir_all(group.path("store")).unwrap();
    group.ok("keygen own --type ed25519");
    group.ok("sign --key own --slot 1 --message first");
    let line = "store restore backup.age";
    Faults::of(&group, line).check(|run| {
        let count = group.ok("store check")["count"].clone();
        if count != 3 {
            assert!(count == 1 && run.stdout.is_empty());
            assert_eq!(group.run(line).succeeds().lines(), group.keys);
        }
        sign(&group, 1, "m").fails(5, "slot_floor");
        let second = group.run("sign --key own --slot 1 --message second");
        second.fails(5, "double_sign");
    });
}

#[test]
fn a_deleted_key_goes_whole_and_alone() {
    let group = pair();
    let line = "key delete v-1 --yes";
    Faults::of(&group, line).check(|run| {
        if listed(&group) == group.keys {
            assert_eq!(run.stdout, "");
            assert_opens(&group, 2);
            group.ok(line);
        }
        assert_opens(&group, 1);
        assert!(!group.path("store/public/v-1.json").exists());
    });
}

#[test]
fn no_slot_answers_twice() {
    let group = pair();
    sign(&group, 1, "earlier").succeeds();
    let line = "sign --key v-0 --slot 2 --message first";
    Faults::of(&group, line).with_real_kills().check(|first| {
        let second = sign(&group, 2, "second");
        if second.code == Some(0) {
            assert_eq!(first.stdout, "");
            group.run(line).fails(5, "double_sign");
        } else {
            second.fails(5, "double_sign");
            group.ok(line);
        }
        sign(&group, 1, "later").fails(5, "double_sign");
    });
}

/// With enough slots to split the journal's page, so that a commit changes several.
#[test]
fn every_answer_of_a_batch_is_recorded() {
    let group = pair();
    for (file, message) in [("first", "01"), ("second", "02")] {
        let lines = (0..40).map(|slot| json!({"message_hex": message, "slot": slot}));
        group.write_lines(file, &lines.collect::<Vec<_>>());
    }
    Faults::of(&group, "sign --key v-0 --batch first").check(|first| {
        let second = group.run("sign --key v-0 --batch second").lines();
        assert_eq!(second.len(), 40);
        for answers in first.lines().iter().zip(&second) {
            let is_signed = |answer: &Value| answer["signature"].is_string();
            assert!(!is_signed(answers.0) || !is_signed(answers.1));
        }
        assert_opens(&group, 2);
    });
}

#[test]
fn a_new_journal_never_frees_a_key_early() {
    let group = pair();
    group.write("store/journal.db", "damaged");
    let line = "key set-slot v-0 5 --new-journal";
    Faults::of(&group, line).check(|run| {
        assert_eq!(sign(&group, 5, "m").code, Some(5));
        if run.stdout.is_empty() {
            group.ok(line);
        }
        sign(&group, 6, "m").succeeds();
        let other = group.run("sign --key v-1 --message m");
        other.fails(5, "slot_floor");
    });
}
