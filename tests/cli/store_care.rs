//! Changing the lock, backups and recovery recipients.

use age::secrecy::ExposeSecret;
use serde_json::json;

use crate::fixture::Group;
use crate::support::Sandbox;

pub fn new_identity(sandbox: &Sandbox, name: &str) -> age::pq::Identity {
    let identity = age::pq::Identity::generate();
    sandbox.write(name, identity.to_string().expose_secret());
    identity
}

fn store_identity(sandbox: &Sandbox, lock: &str) -> age::pq::Identity {
    let lock: age::pq::Identity = String::from_utf8(sandbox.read(lock))
        .unwrap()
        .parse()
        .unwrap();
    let file = String::from_utf8(age::decrypt(&lock, &sandbox.read("store/identity.age")).unwrap())
        .unwrap();
    file.lines().last().unwrap().parse().unwrap()
}

#[test]
fn a_new_lock_shuts_out_the_old_lock_and_the_old_identity() {
    let group = Group::new("pop", "bls", 2);
    group.ok("sign --key v-0 --message x --slot 1");
    let old = store_identity(&group, "lock.key");
    group.write("pass", "new passphrase\n");
    group
        .run("store passwd")
        .fails(4, "locked")
        .mentions("--new-passphrase-file");
    group.ok("store passwd --new-passphrase-file pass");
    group.run("store check").fails(4, "wrong_credential");
    assert!(age::decrypt(&old, &group.read("store/keys/v-0.age")).is_err());
    group.ok("store passwd --passphrase-file pass --new-age-identity lock.key");
    assert_eq!(group.ok("store check")["count"], 2);
    group
        .run("sign --key v-0 --message y --slot 1")
        .fails(5, "double_sign");

    new_identity(&group, "next.key");
    group.write("store/keys/v-1.age", "damaged");
    group
        .run("store passwd --new-age-identity next.key")
        .fails(3, "store_damaged")
        .mentions("v-1");
    group.ok("sign --key v-0 --message x --slot 1");
}

#[test]
fn a_restored_key_waits_for_its_slot() {
    let group = Group::new("pop", "bls", 2);
    group.ok("sign --key v-0 --message x --slot 50");
    group.run("store backup -o backup.age").succeeds();
    assert_eq!(
        group
            .run("store restore backup.age --home new")
            .succeeds()
            .lines(),
        group.keys
    );
    let sign = |rest: &str| group.run(&format!("--home new sign --key v-0 --message y {rest}"));
    sign("--slot 99").fails(5, "slot_floor");
    sign("").fails(5, "slot_required");
    group.ok("--home new sign --key v-1 --message y");
    assert_eq!(
        group
            .run("--home new key set-slot v 20")
            .succeeds()
            .lines()
            .len(),
        2
    );
    assert_eq!(group.ok("--home new key set-slot v-0 3")["slot"], 20);
    sign("--slot 20").fails(5, "slot_floor");
    sign("--slot 50").fails(5, "double_sign");
    sign("--slot 21").succeeds();
}

#[test]
fn restoring_into_a_store_mends_it_and_loses_nothing() {
    let group = Group::new("pop", "bls", 2);
    group.run("store backup -o backup.age").succeeds();
    group.ok("sign --key v-0 --message x --slot 7");
    group.ok("keygen newer");
    group.write("store/keys/v-1.age", "damaged");
    group.run("store restore backup.age").succeeds();
    assert_eq!(group.ok("store check")["count"], 3);
    group.ok("key set-slot v-0 1");
    group
        .run("sign --key v-0 --message y --slot 7")
        .fails(5, "double_sign");

    new_identity(&group, "other.key");
    let other = "--home other --age-identity other.key";
    let theirs = group.ok(&format!("{other} keygen v-1"));
    group
        .run(&format!("{other} store restore backup.age"))
        .fails(4, "wrong_credential");
    group
        .run(&format!(
            "{other} store restore backup.age --backup-age-identity lock.key"
        ))
        .fails(3, "name_taken");
    assert_eq!(
        group.run(&format!("{other} key list")).public_halves(),
        [theirs]
    );

    let backup = group.read("backup.age");
    group.write("cut.age", &backup[..backup.len() - 1]);
    group
        .run("store restore cut.age --home third")
        .fails(3, "malformed");
    assert!(!group.path("third").exists());
}

#[test]
fn a_backup_under_a_passphrase_restores_with_it() {
    let sandbox = Sandbox::new();
    sandbox.write("pass", "a passphrase");
    let key = sandbox.ok("keygen ada --type identity --passphrase-file pass");
    sandbox
        .run("store backup -o backup.age --passphrase-file pass")
        .succeeds();
    let restored = sandbox.run_with_input(
        "store restore backup.age --home new --passphrase-file -",
        b"a passphrase",
    );
    assert_eq!(
        restored.succeeds().json()["fingerprint"],
        key["fingerprint"]
    );
}

#[test]
fn a_backup_takes_no_more_recipients_than_will_restore() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen ada");
    let flag = format!(
        " --recipient {}",
        new_identity(&sandbox, "other.key").to_public()
    );
    let backup = |count| sandbox.run(&format!("store backup -o backup.age{}", flag.repeat(count)));
    backup(33).fails(3, "over_limit");
    backup(32).succeeds();
    sandbox.ok("store restore backup.age --home new --backup-age-identity other.key");
}

#[test]
fn a_recovery_key_opens_everything_until_it_is_removed() {
    let sandbox = Sandbox::new();
    let recovery = new_identity(&sandbox, "recovery.key");
    let opens = |file: &str| age::decrypt(&recovery, &sandbox.read(file)).is_ok();
    let recipient = recovery.to_public().to_string();
    sandbox.ok("keygen before");
    sandbox.ok(&format!("store recipient add {recipient}"));
    sandbox.ok("keygen after");
    assert_eq!(
        sandbox.ok("store recipient list")["recipients"],
        json!([recipient])
    );
    sandbox.run("store backup -o backup.age").succeeds();
    assert!(opens("store/keys/before.age") && opens("store/keys/after.age") && opens("backup.age"));

    new_identity(&sandbox, "lock.key");
    sandbox.run("store check").fails(4, "wrong_credential");
    sandbox
        .run("keygen k --age-identity recovery.key")
        .fails(5, "unsafe_store");
    sandbox.ok("store passwd --age-identity recovery.key --new-age-identity lock.key");

    let known = store_identity(&sandbox, "lock.key");
    assert_eq!(
        sandbox.ok(&format!("store recipient remove {recipient}"))["recipients"],
        json!([])
    );
    assert!(
        !opens("store/keys/before.age")
            && age::decrypt(&known, &sandbox.read("store/keys/before.age")).is_err()
    );
    sandbox
        .run("store check --age-identity recovery.key")
        .fails(4, "wrong_credential");
    sandbox
        .run(&format!("store recipient remove {recipient}"))
        .fails(7, "no_such_key");
    assert_eq!(sandbox.ok("store check")["count"], 2);
}

#[test]
fn a_planted_list_of_recipients_captures_nothing() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen ada");
    let thief = age::pq::Identity::generate().to_public();
    let list = format!("{}\n{thief}\n", "00".repeat(32));
    let to_store = store_identity(&sandbox, "lock.key").to_public();
    sandbox.write(
        "store/recipients.age",
        age::encrypt(&to_store, list.as_bytes()).unwrap(),
    );
    sandbox.run("keygen bo").fails(5, "unsafe_store");
    assert!(!sandbox.path("store/keys/bo.age").exists());
}
