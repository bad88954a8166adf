//! Pins, and the cache of checked committees.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};

use serde_json::Value;

use crate::fixture::{Group, all_kinds};
use crate::support::oracle::{self, Transcript};
use crate::support::{bytes, text, with};

const USE: &str = "sign --committee forged --message m --print-payload";

/// Saves as `forged` a committee whose one fault is a swapped proof of possession.
fn forge(group: &Group) -> Value {
    let proof = group.committee["members"][1]["proof_of_possession"].clone();
    let forged = oracle::with_true_id(&with(
        &group.committee,
        "/members/0/proof_of_possession",
        proof,
    ));
    group.write_json("forged", &forged);
    forged
}

fn entry(committee: &Value) -> String {
    format!("cache/{}.checked", text(&committee["id"]))
}

#[test]
fn only_the_users_own_cache_vouches_for_a_committee() {
    let group = Group::new("pop", "bls", 3);
    let forged = forge(&group);
    group.run(USE).fails(1, "invalid_proof");
    assert!(!group.path(&entry(&forged)).exists());

    let mut planted = group.read(&entry(&group.committee));
    group.write(&entry(&forged), &planted);
    group.run(USE).fails(1, "invalid_proof");

    // The user can make an entry that is believed, which shows that the refusals below are real.
    planted.truncate(planted.len() - 32);
    planted.extend(
        Transcript::new("sigfold/v1/cache/committee")
            .bytes(bytes(&forged["id"]))
            .bytes(&planted)
            .sha256(),
    );
    group.write(&entry(&forged), &planted);
    let set = |name: &str, mode| {
        fs::set_permissions(group.path(name), Permissions::from_mode(mode)).unwrap()
    };
    set(&entry(&forged), 0o600);
    group.ok(USE);
    group
        .run(&format!("{USE} --no-cache"))
        .fails(1, "invalid_proof");
    group
        .run("committee verify forged")
        .invalid("invalid_proof");
    set(&entry(&forged), 0o622);
    group.run(USE).fails(1, "invalid_proof");
    set(&entry(&forged), 0o600);
    set("cache", 0o777);
    group.run(USE).fails(1, "invalid_proof");
}

#[test]
fn a_damaged_cache_changes_no_verdict() {
    for (scheme, key_type) in all_kinds().step_by(2) {
        let group = Group::new(scheme, key_type, 4);
        let certificate = group.certificate("m", 3);
        let expected = group
            .verify("m", &certificate, "--no-cache")
            .succeeds()
            .json();
        let (name, sound) = (
            entry(&group.committee),
            group.read(&entry(&group.committee)),
        );
        for at in [0, sound.len().saturating_sub(40), sound.len() - 1] {
            let mut damaged = sound.clone();
            damaged[at] ^= 1;
            group.write(&name, damaged);
            assert_eq!(group.verify("m", &certificate, "").json(), expected);
            assert_eq!(group.read(&name), sound);
        }
        fs::remove_dir_all(group.path("cache")).unwrap();
        group.write("cache", "not a directory");
        assert_eq!(group.verify("m", &certificate, "").json(), expected);
    }
}

#[test]
fn assuming_needs_a_pin_and_leaves_no_trace() {
    let group = Group::new("smskr", "bls", 3);
    let forged = forge(&group);
    let assumed = format!("--pin {} --assume-checked", text(&forged["id"]));
    group
        .run(&format!("{USE} --assume-checked"))
        .fails(2, "usage");
    group.ok(&format!("{USE} {assumed}"));
    group.run(USE).fails(1, "invalid_proof");
    group
        .run(&format!("committee verify forged {assumed}"))
        .invalid("invalid_proof");
    group.save(
        "forged",
        &format!("randomize --committee forged --epoch 1 {assumed}"),
    );
    group.run(USE).fails(1, "invalid_proof");
}

#[test]
fn a_pin_admits_only_its_committee() {
    let group = Group::new("pop", "bls", 2);
    let (certificate, id, other) = (
        group.certificate("m", 2),
        text(&group.committee["id"]),
        "ab".repeat(32),
    );
    group
        .verify(
            "m",
            &certificate,
            &format!("--pin {other} --pin 0x{}", id.to_uppercase()),
        )
        .succeeds();
    group
        .verify("m", &certificate, &format!("--pin {other}"))
        .invalid("pin_mismatch");
    group
        .run(&format!(
            "sign --all --committee c.json --message m --pin {other}"
        ))
        .fails(1, "pin_mismatch");
    group
        .run(&format!("verify --key v-0 --message m 00 --pin {id}"))
        .fails(2, "usage");
}

#[test]
fn a_cache_that_others_can_write_is_left_alone() {
    let group = Group::new("pop", "bls", 2);
    let path = group.path(&entry(&group.committee));
    let is_written = || {
        let _ = fs::remove_file(&path);
        group.ok("committee verify c.json");
        path.exists()
    };
    assert!(is_written());
    // Only the superuser can give a directory away.
    if chown(group.path("cache"), Some(u32::from(u16::MAX)), None).is_ok() {
        assert!(!is_written());
        chown(group.path("cache"), Some(0), None).unwrap();
    }
    fs::set_permissions(group.path("cache"), Permissions::from_mode(0o777)).unwrap();
    assert!(!is_written());
}

#[test]
fn a_sweep_removes_old_entries_and_nothing_else() {
    let group = Group::new("pop", "bls", 2);
    let in_epoch = |epoch| oracle::with_true_id(&with(&group.committee, "/epoch", epoch));
    let mut later = (1..).map(in_epoch);
    let sweeping = later.find(|it| text(&it["id"]).starts_with('0')).unwrap();
    let old = ["checked", "notes"].map(|it| format!("cache/{}.{it}", "ab".repeat(32)));
    for name in &old {
        let file = fs::File::create(group.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    group.write_json("later.json", &sweeping);
    group.ok("committee verify later.json");
    assert_eq!(old.map(|name| group.path(&name).exists()), [false, true]);
    assert!(group.path(&entry(&group.committee)).exists());
}

#[test]
fn a_pin_alone_skips_no_check() {
    let group = Group::new("pop", "bls", 2);
    let pinned = format!("{USE} --pin {}", text(&forge(&group)["id"]));
    group.run(&pinned).fails(1, "invalid_proof");
}
