//! What the import of a directory says that it did.

use serde_json::json;

use crate::fixtures::*;
use crate::support::{Run, Sandbox};

fn import(s: &Sandbox) -> Run {
    s.run("key import v d --keystore-password-file pw")
}

#[test]
fn the_import_of_a_directory_ends_with_counts_that_are_no_warning() {
    let s = sandbox();
    (1..=2).for_each(|n| s.write_json(&format!("d/{n}.json"), &keystore(n, "pass")));
    let counts = |run: &Run| run.log("info")[0]["counts"].clone();
    let run = import(&s).succeeds();
    assert_eq!(
        (counts(&run), run.stderr.lines().count()),
        (
            json!({"stored": 2, "already_stored": 0, "failed": 0, "left_out": 0, "passed_over": 0}),
            1
        )
    );
    s.write_json("d/3.json", &keystore(3, "other"));
    s.write("d/raw.hex", SEED);
    s.write("d/notes", "hi");
    assert_eq!(
        counts(&import(&s).fails(4, "wrong_password")),
        json!({"stored": 0, "already_stored": 2, "failed": 1, "left_out": 1, "passed_over": 1})
    );
    s.write_json("e/1.json", &keystore(1, "pass"));
    let plain = |flag| {
        let line = format!("$SIGFOLD key import w e --keystore-password-file pw {flag}");
        shell(&s, &line).succeeds().stderr
    };
    assert_eq!([plain(""), plain("--quiet")], ["1 key stored\n", ""]);
}

#[test]
fn a_secret_in_another_tools_settings_or_reply_is_named() {
    let s = sandbox();
    s.write_json("d/a.json", &keystore(1, "pass"));
    let files = [
        (
            "vault",
            json!({"data": {"data": {"value": SEED}}}).to_string(),
        ),
        (
            "aws",
            json!({"SecretString": keystore(2, "pass").to_string()}).to_string(),
        ),
        ("unpacked", format!("keypair: {SEED}\nflag: 0")),
        ("wallet", json!({"seed_phrase": "legal winner"}).to_string()),
        ("sops", "key: ENC[AES256_GCM,data:aa,type:str]".into()),
        ("gcp", "type: gcp-secret\ngcpProjectId: a".into()),
    ];
    for (name, text) in &files {
        s.write(&format!("d/{name}"), text);
    }
    let run = import(&s).succeeds();
    for (name, _) in files {
        assert!(
            run.stderr.contains(&format!("left out d/{name}")),
            "{run:#?}"
        );
    }
}
