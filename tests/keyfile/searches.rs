//! Keystores outside the usual places, and files that are left out.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::{Run, Sandbox, with};

fn import(s: &Sandbox) -> Run {
    s.run("key import v d --keystore-password-file pw")
}

fn derived(key: u64, index: u64) -> Value {
    with(
        &keystore(key, "pass"),
        "/path",
        format!("m/12381/3600/{index}/0/0"),
    )
}

#[test]
fn keystores_are_found_by_their_contents_and_numbered_after_the_usual_ones() {
    let s = sandbox();
    s.write_json("d/validators/0xff/voting-keystore.json", &derived(1, 30));
    s.write_json("d/validators/0xfe/voting-keystore.json", &derived(2, 20));
    s.write_json(
        "d/validators/0xaa/keystore-m_12381_3600_10_0_0-1.json",
        &derived(4, 10),
    );
    s.write_json("d/validators/0xbb/no-extension", &derived(3, 9));
    s.write_json("d/a/b/c/cluster-3.JSON", &derived(5, 11));
    s.write_json(
        "d/validators/0xff/voting-keystore.json.bak",
        &derived(1, 30),
    );
    s.write_json(
        "d/validators/validator_key_cache.json",
        &json!({"crypto": {}, "uuids": []}),
    );
    s.write("d/validators/0xff/voting-keystore.json.lock", "");
    s.write(
        "d/validators/slashing_protection.sqlite",
        "SQLite format 3\0",
    );
    s.write("d/validators/0xff/eth1-deposit-gwei.txt", "32000000000");
    s.write(
        "d/validators/0xff/eth1-deposit-data.rlp",
        format!("0x{}", SEED.repeat(9)),
    );
    s.write_json("d/reply.json", &json!({"message": "hi"}));
    s.write_json(
        "d/settings.json",
        &json!({"keystores": ["a"], "browser": {"crypto": false}}),
    );
    s.write("d/secrets/0xff", SEED);
    s.write("d/Thumbs.db", [0xff; 32]);
    std::os::unix::fs::symlink(s.path("d"), s.path("d/a/loop")).unwrap();
    let run = import(&s).succeeds();
    assert_eq!(
        named(&run),
        expected([(0, 2), (1, 1), (2, 3), (3, 4), (4, 5)])
    );
    assert!(warnings(&run).is_empty(), "{run:#?}");
}

#[test]
fn a_wider_search_moves_no_name_that_an_earlier_import_gave() {
    for (usual, first) in [(1, "v"), (2, "v-0")] {
        let s = sandbox();
        (1..=usual).for_each(|n| s.write_json(&format!("d/{n}.json"), &keystore(n, "pass")));
        import(&s).succeeds();
        s.write_json("d/0", &keystore(9, "pass"));
        let keys = named(&import(&s).succeeds());
        assert_eq!(keys[0], (first.into(), public(1)));
        assert_eq!(keys[usual as usize..], expected([(usual, 9)]));
    }
}

#[test]
fn the_accounts_of_a_wallet_go_in_the_order_of_their_names() {
    let s = sandbox();
    for (file, name, key) in [("0a", "10", 2), ("9b", "9", 1)] {
        let mut account = keystore(key, "pass");
        account["name"] = name.into();
        s.write_json(&format!("d/w/{file}"), &account);
    }
    s.write_json("d/w/index", &json!([{"uuid": "0a", "name": "10"}]));
    s.write_json(
        "d/w/w",
        &json!({"crypto": {}, "nextaccount": 2, "version": 1}),
    );
    let mut node_wallet = keystore_of(&[1; 64], "", "pass");
    node_wallet["next_account"] = 2.into();
    s.write_json("d/wallet", &node_wallet);
    let run = import(&s)
        .succeeds()
        .mentions("w/w: it is the encrypted seed")
        .mentions("wallet: it is the encrypted seed");
    assert_eq!(named(&run), expected([(0, 1), (1, 2)]));
}

#[test]
fn every_other_file_that_might_hold_a_key_is_named_and_counted() {
    let s = sandbox();
    s.write_json("d/a.json", &keystore(1, "pass"));
    let files = [
        ("raw.hex", SEED.into()),
        (
            "node_key.json",
            json!({"priv_key": {}}).to_string().into_bytes(),
        ),
        ("backup.zip", b"PK\x03\x04\xff".into()),
        (
            "large.tgz",
            [&[0x1f, 0x8b][..], &vec![0xff; 2 << 20]].concat(),
        ),
        (".old/b.json", keystore(2, "pass").to_string().into()),
        (
            "0xaa/withdrawal-keystore.json",
            keystore(3, "pass").to_string().into(),
        ),
        (
            "0xbb/remote_keystore.json",
            json!({"pubkey": "", "remotes": []}).to_string().into(),
        ),
        (
            "geth/UTC--1",
            json!({"crypto": {}, "version": 3}).to_string().into(),
        ),
    ];
    files
        .iter()
        .for_each(|(name, bytes): &(_, Vec<u8>)| s.write(&format!("d/{name}"), bytes));
    s.write_json("d/.old/a.json", &keystore(1, "pass"));
    let run = import(&s)
        .succeeds()
        .mentions("1 key stored, 8 files left out");
    assert_eq!(run.json()["name"], "v");
    assert!(
        files.iter().all(|(name, _)| run.stderr.contains(name)),
        "{run:#?}"
    );
    assert!(!run.stderr.contains(SEED));
}

#[test]
fn a_damaged_keystore_fails_the_import_wherever_it_lies() {
    for (name, text) in [
        ("d/x/y", "{\"crypto\": {\"kdf"),
        ("d/x/keystore-1.json", ""),
    ] {
        let s = sandbox();
        s.write_json("d/a.json", &keystore(1, "pass"));
        s.write(name, text);
        let run = import(&s).mentions(name);
        assert_eq!((run.code, named(&run)), (Some(3), expected([(0, 1)])));
    }
}

#[test]
fn a_signers_own_list_leads_to_its_keystores_and_their_passwords() {
    let s = sandbox();
    s.write_json("elsewhere/one", &keystore(1, "it's #1"));
    s.write_json("d/0xaa/voting-keystore.json", &keystore(2, "pass"));
    let entry = |key, file: &str, password: &str| {
        format!(
            "- enabled: true\n  voting_public_key: \"0x{}\"\n  type: local_keystore\n  \
             voting_keystore_path: {file}\n  voting_keystore_password{password}\n",
            public(key)
        )
    };
    let list = [
        entry(1, s.path("elsewhere/one").to_str().unwrap(), ": 'it''s #1'"),
        entry(
            2,
            "/mounted/d/0xaa/voting-keystore.json",
            "_path: /mounted/pw",
        ),
        entry(3, "/gone/three.json", ": x"),
    ];
    s.write(
        "d/validator_definitions.yml",
        format!("---\n{}", list.concat()),
    );
    let run = s
        .run("key import v d")
        .succeeds()
        .mentions("/gone/three.json");
    assert_eq!(named(&run), expected([(0, 2), (1, 1)]));

    s.write(
        "w/raw.yaml",
        format!(
            "type: \"file-raw\"\r\nprivateKey: \"0x{}\" # test\r\n",
            secret(4)
        ),
    );
    s.write("w/two.yaml", "type: file-keystore\nkeystoreFile: ../d/0xaa/voting-keystore.json\nkeystorePasswordFile: ../pw\n");
    assert_eq!(s.ok("key import raw w/raw.yaml")["public_key"], public(4));
    assert_eq!(s.run("key import w w").succeeds().lines().len(), 2);
    let raw = format!("type: file-raw\nprivateKey: {}\n", secret(4));
    for (file, code, cause) in [
        (
            format!("{raw}keyType: SECP256K1"),
            "unsupported_key",
            "SECP256K1",
        ),
        (
            "type: hashicorp\ntoken: hunter2".into(),
            "unsupported_key",
            "hashicorp",
        ),
        (raw.repeat(2), "malformed", "repeated"),
        (
            entry(5, "elsewhere/one", ": x"),
            "halves_disagree",
            "not the keystore of",
        ),
    ] {
        s.write("k.yaml", file);
        s.run("key import k k.yaml").fails(3, code).mentions(cause);
    }
}

#[test]
fn passwords_are_found_for_keystores_at_any_depth_and_of_any_name() {
    for (file, password) in [
        ("d/keys/a/b.json", "d/passwords/a/b.txt"),
        ("d/validators/0xKEY/x.json", "d/secrets/0xKEY"),
        ("d/keys/0xKEY", "d/secrets/0xKEY"),
    ] {
        let s = sandbox();
        s.write_json(&file.replace("KEY", &public(5)), &keystore(5, "own"));
        s.write(&password.replace("KEY", &public(5)), "own");
        assert_eq!(s.ok("key import k d")["public_key"], public(5));
    }
}

#[test]
fn keystores_come_several_to_a_file_with_or_without_their_passwords() {
    let [a, b] = [1, 2].map(|key| keystore(key, "pass"));
    let managed = [&a, &b]
        .map(|it| json!({"voting_keystore": it.to_string(), "voting_keystore_password": "pass"}));
    for (file, flag) in [
        (json!([a, b]).to_string(), "--keystore-password-file pw"),
        (format!("{a}\n{b}\n"), "--keystore-password-file pw"),
        (
            json!({"data": [a, b]}).to_string(),
            "--keystore-password-file pw",
        ),
        (
            json!({"keystores": [a.to_string(), b.to_string()], "passwords": ["pass", "pass"]})
                .to_string(),
            "",
        ),
        (json!(managed).to_string(), ""),
    ] {
        let run = sandbox().run_with_input(&format!("key import v - {flag}"), file.as_bytes());
        assert_eq!(named(&run.succeeds()), expected([(0, 1), (1, 2)]));
    }
}

#[test]
fn a_share_is_recorded_wherever_its_file_or_its_lock_shows_it() {
    let mut dirks = keystore(1, "pass");
    dirks["verificationvector"] = json!([public(8), public(9)]);
    let renamed = with(
        &derived(1, 0),
        "/uuid",
        "3412F0C5-2435-E01A-C116-ED771D463367",
    );
    let lock = |key, share| json!({"distributed_validators": [{"distributed_public_key": public(key), "public_shares": [public(share)]}]});
    for (name, file, lock, is_share) in [
        ("account", dirks, json!({}), true),
        ("voting-keystore.json", renamed, json!({}), true),
        ("a.json", keystore(1, "pass"), lock(8, 1), true),
        ("keystore-0.json", derived(1, 0), lock(1, 8), false),
    ] {
        let s = sandbox();
        s.write_json(&format!("d/keys/{name}"), &file);
        s.write_json("d/cluster-lock.json", &lock);
        assert_eq!(
            warnings(&import(&s).succeeds()) == ["threshold_share"],
            is_share,
            "{name}"
        );
        let deposit = s.run(&format!(
            "chain deposit --key v --network hoodi --withdrawal-address 0x{}",
            "11".repeat(20)
        ));
        assert_eq!(deposit.code, Some(if is_share { 5 } else { 0 }));
    }
}

#[test]
fn importing_again_says_what_became_of_the_record() {
    let s = sandbox();
    s.write("k", secret(1));
    let again = |flag| s.run(&format!("key import v k {flag}")).succeeds();
    again("");
    if let Some(run) = on_terminal(&s, "key import v k --whole-keys", "") {
        assert!(run.stdout.contains("Recorded 1 key as whole"), "{run:#?}");
    }
    again("--whole-keys");
    again("--shares").mentions("no longer as whole");
    again("--shares").mentions("unchanged");
    again("--whole-keys")
        .mentions("still recorded as shares")
        .mentions("--not-a-share");
}

#[test]
fn a_listed_password_beats_a_listed_file_as_in_lighthouse() {
    let s = sandbox();
    s.write_json("d/k.json", &keystore(1, "own"));
    s.write("d/stale", "other");
    let entry = format!(
        "- voting_public_key: 0x{}\n  type: local_keystore\n  voting_keystore_path: k.json\n  \
         voting_keystore_password_path: stale\n  voting_keystore_password: own\n",
        public(1)
    );
    s.write("d/validator_definitions.yml", entry);
    assert_eq!(s.ok("key import v d")["public_key"], public(1));
}
