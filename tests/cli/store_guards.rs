//! What the store refuses: forged backups, missing parts, and a lock that changes under a command.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::fixture::secret;
use crate::store_care::new_identity;
use crate::support::{Run, Sandbox, oracle, with};

fn with_key() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen k --type ed25519");
    sandbox
}

#[test]
fn a_backup_for_a_recipient_opens_for_nobody_else() {
    let sandbox = with_key();
    let heir = new_identity(&sandbox, "heir.key").to_public();
    let backup = format!("store backup -o backup.age --recipient {heir}");
    sandbox.run(&backup).succeeds();
    let restore = "--home new store restore backup.age";
    sandbox.run(restore).fails(4, "wrong_credential");
    sandbox.ok(&format!("{restore} --age-identity heir.key"));
}

#[test]
fn a_forged_backup_adds_nothing() {
    let sandbox = with_key();
    let lock = new_identity(&sandbox, "forger.key").to_public();
    let (committee, shares) = oracle::deal("bls", &[secret(0), secret(1)], &[1, 2]);
    let share = json!({
        "type": "sigfold/share", "version": 1, "committee": committee["id"], "index": 1,
        "secret": oracle::secret_hex(shares[0]),
    });
    let sound = json!({
        "type": "sigfold/backup", "version": 1, "journal": [],
        "entries": [{"name": "k", "secret": share, "committee": committee}],
    });
    let restore = |backup: &Value| {
        let file = age::encrypt(&lock, backup.to_string().as_bytes()).unwrap();
        sandbox.write("backup.age", file);
        sandbox.run("store restore backup.age --backup-age-identity forger.key")
    };
    let stored = || fs::read_dir(sandbox.path("store/keys")).unwrap().count();
    let other_share = json!(oracle::secret_hex(shares[1]));
    for (pointer, value, exit, code) in [
        ("/type", json!("sigfold/share"), 3, "malformed"),
        ("/entries/0/secret/secret", other_share, 3, "store_damaged"),
        // The journal's chain begins and ends with these two keys.
        ("/journal", json!([["", "00"]]), 5, "journal_damaged"),
        ("/journal", json!([["ff", "00"]]), 5, "journal_damaged"),
    ] {
        restore(&with(&sound, pointer, value)).fails(exit, code);
        assert_eq!(stored(), 1);
    }
    restore(&sound).succeeds();
    assert_eq!(stored(), 2);
}

#[test]
fn a_restore_keeps_the_higher_floor_and_holds_no_other_key() {
    let sandbox = with_key();
    for floor in [10, 50] {
        sandbox.ok(&format!("key set-slot k {floor}"));
        let backup = format!("store backup -o {floor}.age");
        sandbox.run(&backup).succeeds();
    }
    sandbox.ok("--home new keygen own --type ed25519");
    for (backup, floor) in [(10, 10), (50, 50), (10, 50)] {
        sandbox.ok(&format!("--home new store restore {backup}.age"));
        assert_eq!(sandbox.ok("--home new key set-slot k 1")["slot"], floor);
    }
    sandbox.ok("--home new sign --key own --message m --slot 1");
}

#[test]
fn a_backup_never_rewrites_what_the_store_signed_in_a_slot() {
    let sandbox = with_key();
    sandbox.run("store backup -o empty.age").succeeds();
    sandbox.ok("--home twin store restore empty.age");
    sandbox.ok("--home twin key set-slot k 0");
    for (home, message) in [("store", "store"), ("twin", "twin")] {
        let home = format!("--home {home}");
        sandbox.ok(&format!("{home} sign --key k --slot 1 --message {message}"));
        let backup = format!("{home} store backup -o {message}.age");
        sandbox.run(&backup).succeeds();
    }
    for (home, other) in [("store", "twin"), ("twin", "store")] {
        sandbox.ok(&format!("--home {home} store restore {other}.age"));
        sandbox.ok(&format!("--home {home} key set-slot k 0"));
        let sign = format!("--home {home} sign --key k --slot 1 --message {other}");
        sandbox.run(&sign).fails(5, "double_sign");
    }
}

#[test]
fn a_journal_with_a_lost_or_changed_row_shows_no_slot_as_free() {
    const LAST_BYTE_OF_ROW_COUNT: usize = 4096 + 4;
    let sandbox = with_key();
    sandbox.ok("sign --key k --slot 1 --message first");
    let sound = sandbox.read("store/journal.db");
    assert_eq!(sound[LAST_BYTE_OF_ROW_COUNT], 4);
    let [first, second] = ["first", "second"].map(oracle::sha256);
    let recorded = sound.windows(32).position(|it| it == first).unwrap();
    for (at, bytes, slot) in [
        (LAST_BYTE_OF_ROW_COUNT, vec![1], "--slot 1"),
        (LAST_BYTE_OF_ROW_COUNT, vec![2], ""),
        (recorded, second, "--slot 1"),
    ] {
        let mut damaged = sound.clone();
        damaged[at..][..bytes.len()].copy_from_slice(&bytes);
        sandbox.write("store/journal.db", damaged);
        let sign = format!("sign --key k --message second {slot}");
        sandbox.run(&sign).fails(5, "journal_damaged");
    }
}

#[test]
fn a_journal_that_is_newer_or_does_not_open_is_not_taken_for_a_lost_one() {
    const LAST_BYTE_OF_USER_VERSION: usize = 63;
    let sandbox = with_key();
    sandbox.run("store backup -o backup.age").succeeds();
    let mut journal = sandbox.read("store/journal.db");
    journal[LAST_BYTE_OF_USER_VERSION] = 3;
    sandbox.write("store/journal.db", &journal);
    for line in ["store restore backup.age", "key set-slot k 1 --new-journal"] {
        sandbox.run(line).fails(3, "newer_version");
        assert!(sandbox.read("store/journal.db") == journal);
    }
    fs::remove_file(sandbox.path("store/journal.db")).unwrap();
    fs::rename(
        sandbox.path("store/public"),
        sandbox.path("store/journal.db"),
    )
    .unwrap();
    sandbox.run("store backup -o again.age").fails(3, "io");
}

#[test]
fn no_new_store_is_made_over_the_keys_or_the_journal_of_one_that_lost_its_identity() {
    for other_loss in ["store/journal.db", "store/keys/k.age"] {
        let sandbox = with_key();
        for lost in ["store/identity.age", other_loss] {
            fs::remove_file(sandbox.path(lost)).unwrap();
        }
        for line in ["keygen other", "store backup -o backup.age"] {
            let run = sandbox.run(line);
            run.fails(3, "store_damaged").mentions("identity.age");
        }
    }
}

#[test]
fn a_damaged_identity_is_not_blamed_on_the_credential() {
    let sandbox = with_key();
    let identity = sandbox.read("store/identity.age");
    sandbox.write("store/identity.age", &identity[..identity.len() - 1]);
    sandbox
        .run("sign --key k --message m")
        .fails(3, "store_damaged");
}

#[test]
fn no_store_is_made_in_a_directory_that_is_shared_or_in_use() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("shared")).unwrap();
    sandbox.write("used/notes", "");
    for (home, mode) in [("shared", 0o1777), ("used", 0o777)] {
        fs::set_permissions(sandbox.path(home), Permissions::from_mode(mode)).unwrap();
        let keygen = format!("--home {home} keygen k");
        sandbox.run(&keygen).fails(5, "unsafe_store");
        let kept = sandbox.path(home).metadata().unwrap().permissions();
        assert_eq!(kept.mode() & 0o7777, mode);
    }
    sandbox.write("lock.key", "# Only a comment.\n");
    let run = sandbox.run("keygen k").fails(3, "malformed");
    run.mentions("age identities");
}

#[test]
fn only_the_owner_changes_the_recovery_recipients_and_their_loss_is_noticed() {
    let sandbox = with_key();
    let [recovery, thief] = ["recovery.key", "thief.key"].map(|it| new_identity(&sandbox, it));
    let add = |who: &age::pq::Identity| format!("store recipient add {}", who.to_public());
    sandbox.ok(&add(&recovery));
    sandbox
        .run(&(add(&thief) + " --age-identity recovery.key"))
        .fails(5, "unsafe_store");
    // Whoever takes over a store is told who else can open it.
    for (lock, warnings) in [("lock.key", 0), ("recovery.key", 1)] {
        let relock = format!("store passwd --age-identity {lock} --new-age-identity lock.key");
        let run = sandbox.run(&relock).succeeds();
        assert_eq!(run.log("warning").len(), warnings);
    }
    fs::remove_file(sandbox.path("store/recipients.age")).unwrap();
    let run = sandbox.run("keygen other").fails(3, "store_damaged");
    run.mentions("recipients.age");
}

/// Runs `meanwhile` once the command has come to read the identity in `pipe`.
fn interrupted(sandbox: &Sandbox, line: &str, meanwhile: &str) -> Run {
    Run::of(sandbox.program("mkfifo").arg("pipe")).succeeds();
    let child = sandbox.command(line).spawn().unwrap();
    let mut pipe = File::create(sandbox.path("pipe")).unwrap();
    sandbox.ok(meanwhile);
    pipe.write_all(&sandbox.read("lock.key")).unwrap();
    drop(pipe);
    Run::new(line.into(), child.wait_with_output().unwrap())
}

#[test]
fn a_name_that_is_taken_while_the_store_is_being_unlocked_keeps_its_key() {
    let sandbox = with_key();
    let late = "keygen new --type ed25519 --age-identity pipe";
    interrupted(&sandbox, late, "keygen new").fails(3, "name_taken");
    assert_eq!(sandbox.ok("key show new")["key_type"], "bls");
}

#[test]
fn a_command_writes_nothing_under_a_lock_that_has_been_replaced() {
    let sandbox = with_key();
    sandbox.ok("key delete k --yes");
    new_identity(&sandbox, "next.key");
    let [late, first] =
        ["pipe", "next.key"].map(|it| format!("store passwd --new-age-identity {it}"));
    interrupted(&sandbox, &late, &first).fails(4, "locked");
    sandbox.ok("keygen k --age-identity next.key");
}

#[test]
fn a_batch_that_outlives_its_lock_does_not_call_the_store_damaged() {
    let sandbox = with_key();
    let mut batch = sandbox.command("sign --key k --batch -");
    let mut child = batch.stdin(Stdio::piped()).spawn().unwrap();
    let mut requests = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut error_for = |request: Value| {
        writeln!(requests, "{request}").unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        answer["error"]["code"].clone()
    };
    assert_eq!(error_for(json!({})), "malformed");
    sandbox.ok("store passwd --new-age-identity lock.key");
    assert_eq!(error_for(json!({"message_hex": "00"})), "locked");
    drop(requests);
    child.wait().unwrap();
}
