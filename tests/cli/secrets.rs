//! No secret leaves the process but through an export that asks for it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use age::secrecy::ExposeSecret;
use serde_json::json;

use crate::scene::Scene;
use crate::support::{BINARY, Run, Sandbox, has_program, text};
use crate::witness::Witness;

const MNEMONIC: &str =
    "legal winner thank year wave sausage worth useful legal winner thank yellow";
const PASSPHRASE: &str = "Quartz-lantern-58-over-the-mossy-weir";
const CLEAR_FORMATS: [&str; 6] = ["hex", "cometbft", "solana", "sui", "pem", "openssh"];

fn live_with_shares(w: &Witness) {
    w.finish(w.start_dkg());
    w.deposit();
    w.finish(w.start_lattice_run());
    let split = "key split v-0 --scheme threshold --threshold 2 --out-dir split identities";
    let committee = w.play(split).succeeds().json();
    for at in 0..2 {
        let import = format!("key import i-{at} split --pin {}", text(&committee["id"]));
        w.play(&import).succeeds();
        let export = format!("key export i-{at} --format eip2335 --committee split/committee.json");
        w.play(&format!("{export} --out-dir shares{at}")).succeeds();
    }
    let recover = "key recover whole --committee split/committee.json --yes shares0";
    w.play(recover).fails(6, "quorum_not_reached");
    w.play(&format!("{recover} shares1")).succeeds();
}

/// Gives each file of a secret to commands that expect something else, whole and damaged.
fn misuse(w: &Witness, files: &[String]) {
    let s = w.sandbox();
    for file in files {
        let whole = s.read(file);
        let mut mistyped = whole.clone();
        mistyped[whole.len() * 2 / 3] = b'!';
        s.write("mistyped", mistyped);
        s.write("cut", &whole[..whole.len() * 3 / 4]);
        for line in [
            "key import bad mistyped".into(),
            "key import bad cut".into(),
            format!("key import bad {file} --format mnemonic"),
            format!("committee create {file} keys.jsonl"),
            format!("verify --public-key {file} --message m {file}"),
            format!("verify --batch {file}"),
            format!("combine --committee c.json --message m {file}"),
            format!("inspect {file}"),
            format!("chain verify {file}"),
        ] {
            w.play(&line);
        }
    }
}

#[test]
fn no_secret_is_ever_written_in_any_form() {
    let Some(w) = Witness::new() else { return };
    let s = w.sandbox();
    w.sign_in_every_way();
    w.play("keygen short --type bls-min-sig").succeeds();
    w.play("sign --key short --message m --slot 1").succeeds();
    w.play("sign --key short --message n --slot 1")
        .fails(5, "double_sign");
    live_with_shares(&w);

    s.write("words", MNEMONIC);
    s.write("pass", PASSPHRASE);
    w.learn("mnemonic", MNEMONIC);
    w.learn("passphrase", PASSPHRASE);
    let import = "key import derived words --count 2 --mnemonic-passphrase-file pass";
    w.play(import).succeeds();
    let import = "key import bad shares0 --keystore-password-file pass";
    w.play(import).fails(4, "wrong_password");
    let export = "key export v-1 --format eip2335 --keystore-password-file pass -o keystore.json";
    w.play(export).succeeds();

    let mut files = Vec::from(["words", "pass", "lock.key"].map(String::from));
    for format in CLEAR_FORMATS {
        let file = format!("clear.{format}");
        let export = format!("key export e --format {format} --unencrypted");
        let clear = s.run(&export).succeeds().stdout;
        s.write(&file, clear);
        let import = format!("key import as-{format} {file} --type ed25519");
        w.play(&import).succeeds();
        files.push(file);
    }
    files.extend(w.leave_opened_files());
    misuse(&w, &files);

    let secret = String::from_utf8(s.read("clear.hex")).unwrap();
    let lock = String::from_utf8(s.read("lock.key")).unwrap();
    s.write(
        "shifted",
        format!("pubkey,weight\n{},{secret}", "ab".repeat(48)),
    );
    s.write("spilled", format!("pubkey\n{},{secret}", "ab".repeat(48)));
    for line in [
        "committee create shifted".into(),
        "committee create spilled".into(),
        format!("key import bad {secret}"),
        format!("keygen bad --age-identity {lock}"),
        format!("keygen bad --home other --passphrase-file {PASSPHRASE}"),
        format!("store recipient add {lock}"),
    ] {
        assert_eq!(w.play(&line).code, Some(3), "{line}");
    }

    w.play("store check").succeeds();
    w.play("store backup -o backup.age").succeeds();
    w.play("store restore backup.age --home restored")
        .succeeds();
    w.play("key delete short --yes").succeeds();
    let next = age::pq::Identity::generate().to_string();
    s.write("next.key", next.expose_secret());
    w.play("store passwd --new-age-identity next.key")
        .succeeds();
    s.write("lock.key", next.expose_secret());
    w.play("store passwd --new-passphrase-file pass").succeeds();

    let kinds = [
        "age identity",
        "dealt share",
        "dkg-state",
        "lattice-state",
        "mnemonic",
        "passphrase",
        "secret-key",
        "share",
    ];
    assert_eq!(w.kinds_learned(), kinds);
    assert_eq!(w.leaks(), [""; 0]);
}

#[test]
fn the_search_finds_a_secret_in_every_clear_export() {
    let Some(w) = Witness::new() else { return };
    w.play("keygen e --type ed25519").succeeds();
    w.play("keygen b").succeeds();
    assert_eq!(w.leaks(), [""; 0]);
    let exports = CLEAR_FORMATS.map(|format| format!("e --format {format}"));
    // The last is written to a temporary file, which is gone when the command has failed.
    let others = ["b --format hex", "b --format hex -o lock.key"].map(String::from);
    for export in exports.iter().chain(&others) {
        let line = format!("key export {export} --unencrypted");
        w.play(&line);
        let is_found = w.leaks().iter().any(|leak| leak.ends_with(&line));
        assert!(is_found, "{line}");
    }
}

#[test]
fn a_secret_listed_as_a_public_key_is_not_repeated() {
    let s = Sandbox::new();
    // No point of the curve has this encoding.
    let secret = format!("02{}", "00".repeat(31));
    s.write("secret.hex", &secret);
    let run = s.run("committee create secret.hex").fails(1, "invalid_key");
    assert_eq!(run.error()["culprits"], json!(["02000000…"]));
    assert!(!run.stderr.contains(&secret));
}

#[test]
fn the_process_can_be_neither_dumped_nor_traced() {
    if !cfg!(target_os = "linux") || !has_program("strace") {
        return;
    }
    let s = Sandbox::new();
    let trace = "-qq -e trace=prctl,prlimit64,setrlimit,openat";
    let mut strace = s.program("strace");
    strace.args(trace.split(' ')).args([BINARY, "keygen", "k"]);
    let calls = Run::of(&mut strace).succeeds().stderr;
    let (before, after) = calls.split_once("PR_SET_DUMPABLE").unwrap();
    let (call, _) = after.split_once('\n').unwrap();
    assert!(call.contains("DISABLE") && call.ends_with("= 0"), "{calls}");
    assert!(!before.contains("lock.key"), "{calls}");
    let limit = before.lines().find(|call| call.contains("RLIMIT_CORE"));
    let is_off = |call: &str| call.contains("{rlim_cur=0, rlim_max=0}") && call.ends_with("= 0");
    assert!(limit.is_some_and(is_off), "{calls}");
}

#[test]
fn every_part_of_the_store_that_others_can_reach_counts() {
    let s = Sandbox::new();
    let steps = s.start_lattice_run();
    s.run(&steps[0]).fails(6, "awaiting_signers");
    let set = |name: &str, mode| {
        fs::set_permissions(s.path(name), Permissions::from_mode(mode)).unwrap();
    };
    for folder in ["store", "store/keys", "store/nonces"] {
        set(folder, 0o711);
    }
    assert_eq!(s.run("key list").succeeds().stderr, "");
    for (name, own) in [("store/keys/l-0.age", 0o600), ("store/nonces/l-0", 0o700)] {
        set(name, own | 0o004);
        let run = s.run("key list").succeeds().mentions(name);
        assert_eq!(run.log("warning")[0]["code"], "readable_store");
        set(name, own | 0o020);
        s.run(&steps[0]).fails(5, "unsafe_store").mentions(name);
        set(name, own);
    }
}
