//! The `path` of an exported keystore, and what an import makes of that keystore.

use serde_json::{Value, json};

use crate::support::oracle::{self, Scalar};
use crate::support::{Sandbox, text};

const FIRST: &str = "m/12381/3600/0/0/0";
const UNDERIVED: &str = "m/12381/0/0/0/0";

/// Exports from the store `home` into the directory `out`, and gives the first keystore.
fn export(sandbox: &Sandbox, home: &str, name: &str, out: &str) -> Value {
    sandbox.ok(&format!(
        "--home {home} key export {name} --format eip2335 --out-dir {out}"
    ));
    sandbox.read_json(&format!("{out}/keystore-0.json"))
}

/// What the store takes a key for, as its refusals show: a share makes no deposit, and a whole key
/// signs no request.
fn kind(sandbox: &Sandbox, home: &str, name: &str) -> &'static str {
    let run = |line: String| sandbox.run(&format!("--home {home} {line}"));
    let exit = "chain exit --network hoodi --epoch 1 --validator-index 1";
    if run(format!("{exit} --key {name}")).code == Some(5) {
        return "share";
    }
    let exported = run(format!("key export {name} --format hex --unencrypted")).succeeds();
    let mut secret: [u8; 32] = const_hex::decode_to_array(exported.stdout.trim()).unwrap();
    secret.reverse();
    let line = [
        Scalar::from_bytes(&secret).unwrap() - Scalar::one(),
        Scalar::one(),
    ];
    sandbox.write_json("around.json", &oracle::deal("bls", &line, &[1, 2]).0);
    let request = sandbox.save("request.json", &format!("{exit} --committee around.json"));
    let flags = format!(
        "--committee around.json --request request.json --request-id {}",
        text(&request["id"])
    );
    let signed = run(format!("sign --key {name} {flags}"));
    if signed.code == Some(5) {
        return "whole";
    }
    signed.succeeds().mentions("unproven_share");
    "unmarked"
}

#[test]
fn a_derived_key_keeps_its_path_through_a_backup_and_through_a_keystore() {
    let sandbox = Sandbox::new();
    sandbox.ok("--home a keygen first --mnemonic-out words.txt");
    sandbox.ok("--home a key import later words.txt --index 4294967295");
    sandbox
        .run("--home a store backup -o backup.age")
        .succeeds();
    sandbox.run("--home b store restore backup.age").succeeds();
    for (name, path) in [("first", FIRST), ("later", "m/12381/3600/4294967295/0/0")] {
        assert_eq!(export(&sandbox, "b", name, name)["path"], path);
        sandbox.ok(&format!("--home c key import {name} {name}"));
        assert_eq!(kind(&sandbox, "c", name), "whole");
        assert_eq!(
            export(&sandbox, "c", name, &format!("{name}-again"))["path"],
            path
        );
    }
}

#[test]
fn each_kind_of_key_comes_back_as_that_kind() {
    let sandbox = Sandbox::new();
    for (secret, (name, flag, path)) in (1..).zip([
        ("whole", "--whole-keys", UNDERIVED),
        ("share", "--shares", FIRST),
        ("unmarked", "", UNDERIVED),
    ]) {
        sandbox.write("secret.hex", oracle::secret_hex(Scalar::from(secret + 10)));
        sandbox.ok(&format!(
            "--home a key import {name} secret.hex --format hex {flag}"
        ));
        assert_eq!(export(&sandbox, "a", name, name)["path"], path);
        sandbox.ok(&format!("--home b key import {name} {name}"));
        assert_eq!(kind(&sandbox, "b", name), name);
    }
}

#[test]
fn another_tools_path_is_kept_only_if_every_tool_would_take_it() {
    let sandbox = Sandbox::new();
    sandbox.ok("--home a keygen key");
    let mut keystore = export(&sandbox, "a", "key", "out");
    sandbox.write("password.txt", sandbox.read("out/keystore-0.txt"));
    keystore["description"] = json!("");
    for (home, (path, kept)) in [
        (FIRST, FIRST),
        ("m/0", UNDERIVED),
        ("m/44'/0", UNDERIVED),
        ("", UNDERIVED),
    ]
    .into_iter()
    .enumerate()
    {
        keystore["path"] = json!(path);
        sandbox.write_json("keystore-m_1.json", &keystore);
        sandbox.ok(&format!("--home {home} key import key keystore-m_1.json"));
        assert_eq!(
            export(&sandbox, &home.to_string(), "key", &format!("out-{home}"))["path"],
            kept
        );
    }
    // Its name and path are now those of a charon share, which it is not.
    sandbox.ok("--home b key import key out-0");
    assert_eq!(kind(&sandbox, "b", "key"), "unmarked");
}
