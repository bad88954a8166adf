//! Exports: that they import again, that other programs read them, and who else can.

use base64ct::{Base64, Encoding};

use crate::fixtures::*;
use crate::support::{Sandbox, has_program, hex, text};

fn with_seed() -> Sandbox {
    let s = sandbox();
    s.write("seed", SEED);
    s.ok("key import k seed --type ed25519");
    s
}

#[test]
fn every_clear_export_is_private_and_imports_to_the_same_key() {
    let s = sandbox();
    for (key_type, formats) in [
        ("ed25519", "cometbft solana sui pem openssh hex"),
        ("bls-min-sig", "sui hex"),
        ("bls", "hex"),
    ] {
        let key = s.ok(&format!("keygen {key_type} --type {key_type}"));
        for format in formats.split(' ') {
            let (file, line) = (
                format!("{key_type}.{format}"),
                format!("key export {key_type} --format {format}"),
            );
            s.run(&format!("{line} -o {file}"))
                .fails(5, "unencrypted_export");
            assert!(!s.path(&file).exists());
            s.run(&format!("{line} -o {file} --unencrypted")).succeeds();
            assert_eq!(mode(&s, &file), 0o600);
            let again = s.ok(&format!("key import {file} {file} --type {key_type}"));
            assert_eq!(again["public_key"], key["public_key"], "{file}");

            s.ok(&format!("{line} --out-dir {file}.d --unencrypted"));
            assert_eq!(
                s.ok(&format!(
                    "key import {file} {file}.d --type {key_type} --format {format}"
                )),
                again
            );
        }
    }
}

#[test]
fn openssl_and_ssh_keygen_read_the_exports() {
    let s = with_seed();
    if has_program("openssl") {
        s.run("key export k --format pem --unencrypted -o k.pem")
            .succeeds();
        shell(&s, "openssl pkey -in k.pem -pubout -outform DER -out k.der").succeeds();
        assert_eq!(hex(&s.read("k.der")[12..]), SEED_KEY);
    }
    if has_program("ssh-keygen") {
        s.run("key export k --format openssh --unencrypted -o id")
            .succeeds();
        let line = shell(&s, "ssh-keygen -y -f id").succeeds().stdout;
        let blob = Base64::decode_vec(line.split(' ').nth(1).unwrap()).unwrap();
        assert_eq!(hex(&blob[19..]), SEED_KEY);
    }
}

#[test]
fn a_clear_secret_reaches_no_terminal_and_no_readable_file() {
    let (s, line) = (with_seed(), "key export k --format hex --unencrypted");
    shell(&s, &format!("umask 022; $SIGFOLD {line} > out")).succeeds();
    assert_eq!(
        (mode(&s, "out"), s.read("out")),
        (0o600, format!("{SEED}\n").into())
    );
    let Some(run) = on_terminal(&s, line, "") else {
        return;
    };
    assert!(run.code == Some(5) && !run.stdout.contains(SEED), "{run:?}");
}

#[test]
fn a_keystore_has_exactly_the_standard_fields_and_opens_with_the_same_password_file() {
    let s = sandbox();
    let key = s.ok("keygen k --type bls-min-sig");
    s.write("pw", "gr\u{fc}n \r\n");
    let file = s.save(
        "k.json",
        "key export k --format eip2335 --keystore-password-file pw",
    );
    let fields: Vec<_> = file.as_object().unwrap().keys().collect();
    assert_eq!(
        fields,
        ["crypto", "description", "path", "pubkey", "uuid", "version"]
    );
    assert_eq!(file["crypto"]["kdf"]["params"]["n"], 262_144);
    assert_eq!(
        uuid::Uuid::parse_str(text(&file["uuid"]))
            .unwrap()
            .get_version_num(),
        4
    );
    let run = s
        .run("key import again k.json --keystore-password-file pw")
        .succeeds();
    assert_eq!(
        (&run.json()["public_key"], run.stderr.as_str()),
        (&key["public_key"], "")
    );
}

#[test]
fn a_directory_of_keystores_imports_again_as_the_same_whole_keys() {
    let s = sandbox();
    let keys = s.run("keygen v --count 3").succeeds().stdout;
    for (directory, flag, is_one_salt) in
        [("a", "", false), ("b", "--keystore-password-file pw", true)]
    {
        let status = s.ok(&format!(
            "key export v --format eip2335 --out-dir {directory} {flag}"
        ));
        assert_eq!(status["wrote"].as_array().unwrap().len(), 6);
        let modes = ["", "keystore-2.json", "keystore-2.txt"]
            .map(|file| mode(&s, &format!("{directory}/{file}")));
        assert_eq!(modes, [0o700, 0o600, 0o600]);
        let [first, second] =
            [0, 1].map(|n| s.read_json(&format!("{directory}/keystore-{n}.json"))["crypto"].take());
        assert_eq!(first["kdf"] == second["kdf"], is_one_salt);
        assert_ne!(first["cipher"]["params"], second["cipher"]["params"]);
        let run = s
            .run(&format!(
                "key import v {directory} --home {directory}.store"
            ))
            .succeeds();
        assert_eq!((&run.stdout, warnings(&run)), (&keys, vec![]));
    }
    assert_ne!(s.read("a/keystore-0.txt"), s.read("a/keystore-1.txt"));
}

#[test]
fn nothing_is_written_to_a_directory_where_any_file_is_in_the_way() {
    let s = sandbox();
    s.run("keygen v --count 2").succeeds();
    s.write("d/keystore-1.json", "old");
    s.run("key export v --format eip2335 --out-dir d")
        .fails(3, "output_exists");
    assert_eq!(s.path("d").read_dir().unwrap().count(), 1);
    s.ok("key export v --format eip2335 --out-dir d --force");
    assert_eq!(s.read_json("d/keystore-1.json")["version"], 4);
}

#[test]
fn what_cannot_be_exported_is_refused_before_the_store_is_unlocked() {
    let s = with_seed();
    s.run("keygen v --count 2").succeeds();
    s.ok("keygen id --type identity");
    s.write("empty", "\n");
    s.write("two", "a\nb\n");
    for (line, exit, code) in [
        ("k --format eip2335", 3, "wrong_key_type"),
        ("v-0 --format solana --unencrypted", 3, "wrong_key_type"),
        ("v-0 --format sui --unencrypted", 3, "wrong_key_type"),
        ("id --format hex --unencrypted", 3, "wrong_key_type"),
        ("v-0 --format mnemonic", 2, "usage"),
        ("v --format eip2335", 2, "usage"),
        (
            "k --format pem --unencrypted --keystore-password-file pw",
            2,
            "usage",
        ),
        ("v-0 --format eip2335", 4, "locked"),
        (
            "v-0 --format eip2335 --keystore-password-file empty",
            3,
            "empty",
        ),
        (
            "v-0 --format eip2335 --keystore-password-file two",
            3,
            "malformed",
        ),
        ("nobody --format hex --unencrypted", 7, "no_such_key"),
    ] {
        s.run(&format!("key export {line} --age-identity missing"))
            .fails(exit, code);
    }
}

#[test]
fn a_typed_password_must_be_typed_the_same_twice() {
    let s = sandbox();
    s.ok("keygen k");
    let line = "key export k --format eip2335 -o k.json";
    let Some(run) = on_terminal(&s, line, "one\ntwo\n") else {
        return;
    };
    assert!(run.code == Some(4) && !s.path("k.json").exists(), "{run:?}");
}
