//! The store: making, listing, importing and deleting keys, and its locks.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use age::secrecy::ExposeSecret;
use serde_json::Value;

use crate::fixture::secret;
use crate::support::oracle::{self, BLS_TYPES};
use crate::support::{Run, Sandbox, has_program, text};

fn mode(sandbox: &Sandbox, name: &str) -> u32 {
    fs::metadata(sandbox.path(name))
        .unwrap()
        .permissions()
        .mode()
        & 0o777
}

#[test]
fn keys_are_listed_and_shown_without_a_credential() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("key list").succeeds().stdout, "");
    assert!(!sandbox.path("store").exists());
    let mut made = vec![sandbox.ok("keygen ada --type ed25519")];
    made.extend(sandbox.run("keygen v --count 11").succeeds().lines());
    fs::remove_file(sandbox.path("lock.key")).unwrap();
    assert_eq!(sandbox.run("key list").succeeds().public_halves(), made);
    assert_eq!(sandbox.ok("key show v-10"), made[11]);
    assert_eq!(mode(&sandbox, "store"), 0o700);
    for file in [
        "identity.age",
        "journal.db",
        "marks.db",
        "keys/ada.age",
        "public/ada.json",
    ] {
        assert_eq!(mode(&sandbox, &format!("store/{file}")), 0o600);
    }
}

#[test]
fn a_second_library_gives_the_same_key_and_proof() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "secret",
        format!("0x{}\r\n", oracle::secret_hex(secret(1)).to_uppercase()),
    );
    for key_type in BLS_TYPES {
        let imported = sandbox.ok(&format!(
            "key import {key_type} secret --format hex --type {key_type}"
        ));
        assert_eq!(imported, oracle::public_key(key_type, key_type, secret(1)));
    }
}

#[test]
fn a_taken_name_changes_nothing() {
    let sandbox = Sandbox::new();
    let first = sandbox.ok("keygen v-2");
    let file = sandbox.read("store/keys/v-2.age");
    sandbox.run("keygen v-2").fails(3, "name_taken");
    sandbox.run("keygen v --count 4").fails(3, "name_taken");
    sandbox.write("taken", "precious");
    sandbox.run("keygen w -o taken").fails(3, "output_exists");
    sandbox.run("keygen w -o no/such/folder").fails(3, "io");
    assert_eq!(sandbox.run("key list").public_halves(), [first]);
    assert_eq!(sandbox.read("store/keys/v-2.age"), file);
}

#[test]
fn of_many_processes_that_make_one_store_and_one_name_one_wins() {
    let sandbox = Sandbox::new();
    let spawn = |number| {
        sandbox
            .command(&format!("keygen k{}", number % 4))
            .spawn()
            .unwrap()
    };
    let children: Vec<_> = (0..12).map(spawn).collect();
    let runs = children
        .into_iter()
        .map(|child| Run::new("keygen".into(), child.wait_with_output().unwrap()));
    let (won, lost): (Vec<Run>, Vec<Run>) = runs.partition(|run| run.code == Some(0));
    lost.into_iter()
        .for_each(|run| _ = run.fails(3, "name_taken"));
    let listed = sandbox.run("key list").public_halves();
    assert!(won.len() == 4 && won.iter().all(|run| listed.contains(&run.json())));
    assert_eq!(sandbox.ok("store check")["count"], 4);
}

#[test]
fn names_that_could_be_paths_or_flags_are_refused() {
    let sandbox = Sandbox::new();
    for name in [
        "../up",
        "a/b",
        ".hidden",
        "-flag",
        "a\u{1b}[31m",
        "a=b",
        &"x".repeat(129),
    ] {
        sandbox.run(&format!("keygen -- {name}")).fails(2, "usage");
    }
    assert!(!sandbox.path("store").exists());
}

#[test]
fn bad_secrets_are_refused_without_being_repeated() {
    let sandbox = Sandbox::new();
    let short = &oracle::secret_hex(secret(1))[2..];
    for (content, exit, code) in [
        (short.as_bytes(), 3, "malformed"),
        (format!("{short}zz").as_bytes(), 3, "malformed"),
        (b"", 3, "empty"),
        (b"\xff\x00\x9c", 3, "malformed"),
        ("ff".repeat(32).as_bytes(), 1, "invalid_key"),
    ] {
        sandbox.write("secret", content);
        let run = sandbox
            .run("key import k secret --format hex")
            .fails(exit, code);
        assert!(!run.stderr.contains(short));
    }
    assert!(!sandbox.path("store").exists());
}

#[test]
fn a_passphrase_loses_only_its_line_ending() {
    let sandbox = Sandbox::new();
    sandbox.write("pass", " two words\r\n");
    sandbox.ok("--passphrase-file pass keygen ada");
    let sign = "sign --key ada --message m --passphrase-file -";
    sandbox.run_with_input(sign, b" two words").succeeds();
    sandbox
        .run_with_input(sign, b"two words\n")
        .fails(4, "wrong_credential");
    sandbox
        .run("sign --key ada --message m")
        .fails(4, "wrong_credential");
    let mut bare = sandbox.command("sign --key ada --message m");
    Run::of(bare.env_remove("SIGFOLD_AGE_IDENTITY"))
        .fails(4, "locked")
        .mentions("--passphrase-file");

    let costly = String::from_utf8_lossy(&sandbox.read("store/identity.age"))
        .find(" 18\n")
        .unwrap();
    let mut file = sandbox.read("store/identity.age");
    file[costly + 1] = b'2';
    sandbox.write("store/identity.age", file);
    sandbox
        .run("sign --key ada --message m --passphrase-file pass")
        .fails(3, "over_limit");
}

#[test]
fn credentials_that_cannot_serve_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", "\n");
    sandbox
        .run("keygen ada --passphrase-file empty")
        .fails(3, "empty");
    sandbox
        .run("keygen ada --passphrase-file lock.key --age-identity lock.key")
        .fails(2, "usage");
    sandbox
        .run("sign --key ada --message m")
        .fails(7, "no_such_key");
    sandbox.ok("keygen ada");
    sandbox.write(
        "other",
        age::pq::Identity::generate().to_string().expose_secret(),
    );
    sandbox
        .run("keygen bo --age-identity other")
        .fails(4, "wrong_credential");
    sandbox
        .run("keygen bo --passphrase-file other")
        .fails(4, "locked")
        .mentions("--age-identity");
    sandbox.run("key show bo").fails(7, "no_such_key");
}

#[test]
fn a_swapped_identity_captures_nothing() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen ada");
    let user: age::pq::Identity = String::from_utf8(sandbox.read("lock.key"))
        .unwrap()
        .parse()
        .unwrap();
    let thief = age::pq::Identity::generate().to_string();
    sandbox.write(
        "store/identity.age",
        age::encrypt(&user.to_public(), thief.expose_secret().as_bytes()).unwrap(),
    );
    sandbox.run("keygen bo").fails(5, "unsafe_store");
    fs::remove_file(sandbox.path("store/identity.age")).unwrap();
    sandbox.run("keygen bo").fails(3, "store_damaged");
    assert!(!sandbox.path("store/keys/bo.age").exists());
}

#[test]
fn a_store_that_others_can_reach_is_noticed() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("store")).unwrap();
    sandbox.ok("keygen ada");
    assert_eq!(mode(&sandbox, "store"), 0o700);
    let set =
        |mode| fs::set_permissions(sandbox.path("store"), Permissions::from_mode(mode)).unwrap();
    set(0o755);
    assert_eq!(
        sandbox.run("key list").succeeds().log("warning")[0]["code"],
        "readable_store"
    );
    set(0o775);
    sandbox
        .run("sign --key ada --message m")
        .fails(5, "unsafe_store");
}

#[test]
fn deleting_needs_a_yes() {
    let sandbox = Sandbox::new();
    sandbox.run("keygen v --count 2").succeeds();
    sandbox
        .run("key delete v-0")
        .fails(2, "confirmation_needed")
        .mentions("--yes");
    sandbox
        .run("key delete v-0 --force")
        .fails(2, "confirmation_needed");
    sandbox.ok("key delete v-0 --yes");
    sandbox.run("key delete v-0 --yes").fails(7, "no_such_key");
    assert_eq!(sandbox.ok("key list")["name"], "v-1");
}

#[test]
fn damage_is_found_and_public_halves_are_repaired() {
    let sandbox = Sandbox::new();
    let keys = sandbox.run("keygen v --count 4").succeeds().lines();
    sandbox.write(
        "store/public/v-0.json",
        sandbox.read("store/public/v-1.json"),
    );
    fs::remove_file(sandbox.path("store/public/v-2.json")).unwrap();
    sandbox
        .run("sign --key v-0 --message m")
        .fails(3, "store_damaged");
    assert_eq!(
        sandbox
            .run("key list")
            .fails(3, "store_damaged")
            .lines()
            .len(),
        3
    );
    let run = sandbox.run("store check").invalid("store_check_failed");
    assert_eq!(run.error()["culprits"], serde_json::json!(["v-0", "v-2"]));
    sandbox.ok("store check --repair");
    assert_eq!(sandbox.run("key list").succeeds().public_halves(), keys);

    let file = sandbox.read("store/keys/v-3.age");
    sandbox.write("store/keys/v-3.age", &file[..file.len() - 1]);
    sandbox
        .run("store check --repair")
        .invalid("store_check_failed")
        .mentions("v-3");
}

#[test]
fn the_stock_age_program_opens_the_store() {
    if !has_program("age") || !has_program("age-keygen") {
        return;
    }
    for kind in [&["-pq"][..], &[]] {
        let sandbox = Sandbox::new();
        let age = |arguments: &[&str]| {
            Run::of(sandbox.program("age").arg("-d").args(arguments))
                .succeeds()
                .stdout
        };
        sandbox.write(
            "lock.key",
            Run::of(sandbox.program("age-keygen").args(kind))
                .succeeds()
                .stdout,
        );
        sandbox.write("secret", oracle::secret_hex(secret(1)));
        sandbox.ok("key import ada secret --format hex");
        sandbox.write("identity", age(&["-i", "lock.key", "store/identity.age"]));
        let key: Value =
            serde_json::from_str(&age(&["-i", "identity", "store/keys/ada.age"])).unwrap();
        assert_eq!(text(&key["secret"]), oracle::secret_hex(secret(1)));
    }
}
