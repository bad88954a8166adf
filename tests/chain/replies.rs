//! Chain data as nodes and other tools really hand it over: in envelopes, in other spellings, or
//! with an error in its place.

use base64ct::{Base64, Encoding};
use serde_json::{Value, json};

use crate::fixtures::*;
use crate::made_commits::commit;
use crate::support::{Sandbox, bytes, text, vectors, with};

const VOTES: [(u8, u8); 3] = [(50, 2), (20, 2), (10, 1)];

fn rpc(result: &Value) -> Value {
    json!({"jsonrpc": "2.0", "id": -1, "result": result})
}

/// A sandbox with the key `v`, the key, and its exit as validator 42.
fn with_exit(network: &str) -> (Sandbox, Value, Value) {
    let sandbox = Sandbox::new();
    sandbox.write_json("net.json", &devnet());
    let key = sandbox.ok("keygen v")["public_key"].clone();
    let exit = sandbox.ok(&format!(
        "chain exit --key v --epoch 1 --validator-index 42 {network}"
    ));
    (sandbox, key, exit)
}

fn devnet() -> Value {
    json!({
        "genesis_fork_version": "0x10000038", "exit_fork_version": "0x40000038",
        "genesis_validators_root": "ab".repeat(32),
    })
}

#[test]
fn exits_and_their_validators_are_taken_out_of_every_envelope() {
    let (sandbox, key, exit) = with_exit("--network hoodi");
    let flags = "--network hoodi --trust list";
    let state = json!({"index": "42", "status": "active_ongoing", "validator": {"pubkey": key}});
    for list in [
        json!({"execution_optimistic": false, "data": [state]}).to_string(),
        format!("{}\n{}", json!({"data": []}), json!({"data": state})),
        json!([state]).to_string(),
        json!({"data": [{"validatorindex": 42, "publickey": key}]}).to_string(),
        json!({"data": [{"index": "42", "pubkey": key}]}).to_string(),
        json!({"status": "OK", "data": {"validatorindex": 42, "pubkey": key}}).to_string(),
    ] {
        sandbox.write("list", list.replace("42\"", "41\"").replace(":42", ":41"));
        verify(&sandbox, &exit, flags).invalid("wrong_key");
        sandbox.write("list", list);
        let verdict = verify(&sandbox, &exit, flags).succeeds().json();
        assert!(names(&verdict, "checked", "validator_index"));
    }
    sandbox.write_json("one", &json!({"data": state}));
    verify(&sandbox, &exit, "--network hoodi --public-key one").succeeds();
    let forged = changed(&exit, "/message/epoch");
    for (file, count) in [
        (json!({"data": exit}), 1),
        (json!({"data": [exit, exit]}), 2),
        (json!([rpc(&exit), rpc(&exit)]), 2),
        (json!({"exit": exit, "fork_version": "0x40000910"}), 1),
    ] {
        assert_eq!(
            verify(&sandbox, &file, flags).succeeds().json()["count"],
            count
        );
    }
    verify(&sandbox, &json!({"data": [exit, forged]}), flags).invalid("invalid_signature");
    verify(&sandbox, &json!({"data": []}), flags).fails(3, "empty");

    // A valid exit in a field named `data` must not vouch for the forged one around it.
    let mut wrapper = forged;
    wrapper["data"] = exit;
    verify(&sandbox, &wrapper, flags).invalid("invalid_signature");
}

#[test]
fn an_error_reply_is_quoted_as_text_wherever_it_is_given() {
    let (sandbox, key, exit) = with_exit("--network hoodi");
    let said = "pruned \u{1b}[2J away";
    sandbox.write_json("exit.json", &exit);
    sandbox.write_json("commit.json", &commit(&sandbox, &VOTES, None));
    sandbox.write_json("beacon.json", &json!({"round": 1, "signature": "00"}));
    let replies = [
        json!({"jsonrpc": "2.0", "error": {"code": -32603, "message": "Internal error", "data": said}}),
        json!({"code": 404, "message": said}),
        json!({"code": 3, "message": said, "details": []}),
        json!({"error": said}),
        json!({"data": null, "errors": [{"message": said}]}),
    ];
    let lines = [
        "chain verify bad".to_string(),
        "chain verify commit.json --trust bad".into(),
        "chain votes bad --trust set.json".into(),
        "chain verify beacon.json --trust bad".into(),
        "chain verify exit.json --network hoodi --trust bad".into(),
        format!(
            "chain verify exit.json --network-file bad --public-key {}",
            text(&key)
        ),
        "key import k bad".into(),
        "verify ./bad --public-key ./bad --message hi".into(),
    ];
    for (at, line) in lines.iter().enumerate() {
        for reply in &replies[..if at == 0 { 5 } else { 2 }] {
            sandbox.write_json("bad", reply);
            let run = sandbox.run(line).fails(3, "malformed").mentions("pruned");
            assert!(!run.stderr.contains('\u{1b}'));
        }
        sandbox.write("bad", "404 page not found\n");
        sandbox
            .run(line)
            .fails(3, "malformed")
            .mentions("404 page not found");
    }
}

#[test]
fn a_file_that_is_not_text_is_called_what_it_is() {
    let sandbox = Sandbox::new();
    let tar = [&b"deposit.json"[..], &[0; 245], b"ustar\0", &[0; 249]].concat();
    for (file, what) in [
        (&b"\x1f\x8b\x08\0\xff\xfa"[..], "gzip"),
        (b"\x1f\x8b\x08 begins as a summary:  \xff", "gzip"),
        (b"PK\x03\x04\x14\0\xff", "zip"),
        (
            b"age-encryption.org/v1\n-> scrypt\n\xff",
            "encrypted with age",
        ),
        (b"<html><title>502 Bad Gateway</title>", "web page"),
        (b"HTTP/1.1 200 OK\r\n\r\n{}", "headers"),
        (b"\x64\0\0\0\xff\x01", "binary"),
        (&tar, "tar"),
        (br#"{"data": "ENC[AES256_GCM,data:aa,type:str]"}"#, "SOPS"),
    ] {
        sandbox.write("file", file);
        for line in [
            "chain verify file",
            "key import k file",
            "committee create file",
        ] {
            let run = sandbox.run(line).fails(3, "malformed").mentions(what);
            assert!(!run.stderr.contains("UTF-8"), "{run:#?}");
        }
    }
}

#[test]
fn a_network_is_read_as_deposit_cli_and_a_beacon_node_describe_it() {
    let (sandbox, key, exit) = with_exit("--network-file net.json");
    let run = |description: String| {
        sandbox.write("net.json", description);
        verify(
            &sandbox,
            &exit,
            &format!("--network-file net.json --public-key {}", text(&key)),
        )
    };
    let spec = json!({"data": {"CONFIG_NAME": "dev", "GENESIS_FORK_VERSION": "0x10000038", "CAPELLA_FORK_VERSION": "0x40000038"}});
    let genesis = json!({"data": {"genesis_validators_root": "ab".repeat(32), "genesis_fork_version": "0x10000038"}});
    run(devnet()
        .to_string()
        .replace("validators_root", "validator_root"))
    .succeeds();
    run(format!("{spec}\n{genesis}")).succeeds();
    run(genesis.to_string())
        .fails(3, "malformed")
        .mentions("/config/spec");
    let other = changed(&genesis, "/data/genesis_fork_version");
    run(format!("{spec}{other}"))
        .fails(3, "malformed")
        .mentions("contradicts");
}

#[test]
fn a_validator_set_is_read_in_every_spelling_of_its_keys() {
    let sandbox = Sandbox::new();
    let signed = commit(&sandbox, &VOTES, None);
    let set = sandbox.read_json("set.json");
    let spelt = |entry: &dyn Fn(&Value, &Value) -> Value| -> Vec<Value> {
        let each = list(&set["validators"]).iter();
        each.map(|it| entry(&it["pub_key"]["value"], &it["voting_power"]))
            .collect()
    };
    let any = |key: &Value| json!({"@type": "/cosmos.crypto.ed25519.PubKey", "key": key});
    let amino = |key: &Value| {
        let bytes = [
            vec![0x16, 0x24, 0xde, 0x64, 32],
            Base64::decode_vec(text(key)).unwrap(),
        ]
        .concat();
        bech32::encode::<bech32::Bech32>(bech32::Hrp::parse("cosmosvalconspub").unwrap(), &bytes)
            .unwrap()
    };
    let rest = spelt(&|key, power| json!({"pub_key": any(key), "voting_power": power}));
    let run = |page: Value| {
        sandbox.write_json("page.json", &page);
        verify(&sandbox, &signed, "--trust page.json")
    };
    for page in [
        json!({"validators": rest, "pagination": {"next_key": null, "total": "3"}}),
        json!({"validators": spelt(&|key, power| json!({"pubKey": any(key), "votingPower": power}))}),
        json!({"validator_set": {"validators": spelt(&|key, power| json!({"pub_key": {"ed25519": key}, "voting_power": power}))}}),
        json!({"height": "1", "result": {"validators": spelt(&|key, power| json!({"pub_key": amino(key), "voting_power": power}))}}),
        rpc(&json!({"genesis": set})),
        json!({"genesis_time": "", "consensus": set}),
        json!(rest),
    ] {
        run(page).succeeds();
    }
    let part = json!({"validators": rest[..2], "pagination": {"total": "3"}});
    run(part).invalid("wrong_validators").mentions("2 of 3");
    let later = json!({"validators": rest[..2], "block_height": "9"});
    run(later)
        .invalid("wrong_validators")
        .mentions("of height 9");
    for (page, cause) in [
        (rpc(&json!({"genesis": {"validators": []}})), "genesis"),
        (
            json!({"validators": [{"consensus_pubkey": {}, "tokens": "1"}]}),
            "staking",
        ),
        (rpc(&json!({"signed_header": signed})), "is a commit"),
    ] {
        run(page).fails(3, "malformed").mentions(cause);
    }
}

#[test]
fn a_commit_is_read_in_protobufs_json_and_a_block_is_told_from_one() {
    let sandbox = Sandbox::new();
    let signed = commit(&sandbox, &VOTES, None);
    let mut proto = signed.clone();
    for pointer in leaves(&signed) {
        let value = proto.pointer_mut(&pointer).unwrap();
        if pointer.ends_with("hash") || pointer.ends_with("address") {
            *value = json!((*value != "").then(|| Base64::encode_string(&bytes(value))));
        } else if pointer.ends_with("flag") {
            *value = json!(format!(
                "BLOCK_ID_FLAG_{}",
                if *value == 2 { "COMMIT" } else { "ABSENT" }
            ));
        }
    }
    let run = |file: &Value| verify(&sandbox, file, "--trust set.json");
    assert_eq!(
        run(&json!({"signed_header": proto})).succeeds().json(),
        run(&signed).json()
    );

    let block = json!({"block_id": {}, "block": {"header": signed["header"], "last_commit": signed["commit"]}});
    run(&rpc(&block))
        .fails(3, "malformed")
        .mentions("/block")
        .mentions("/commit");
    run(&rpc(&json!({"header": signed["header"]})))
        .fails(3, "malformed")
        .mentions("/commit");
    run(&sandbox.read_json("set.json"))
        .fails(3, "unsupported_chain_data")
        .mentions("--trust");
}

#[test]
fn a_drand_chain_with_an_empty_id_is_the_default_one() {
    let Some(folder) = vectors("drand/mainnet-chained") else {
        return;
    };
    let (sandbox, beacon) = (Sandbox::new(), read(&folder.join("round-1.json")));
    let mut info = read(&folder.join("info.json"));
    for metadata in [
        json!({}),
        json!(null),
        json!({"beaconID": ""}),
        json!({"beacon_id": "default"}),
    ] {
        info["metadata"] = metadata;
        sandbox.write_json("info.json", &info);
        verify(&sandbox, &beacon, "--trust info.json").succeeds();
    }
    sandbox.write_json("info.json", &with(&info, "/metadata/beacon_id", "quicknet"));
    verify(&sandbox, &beacon, "--trust info.json").invalid("hash_mismatch");
}

#[test]
fn desktop_litter_is_passed_over_and_lines_may_end_in_a_carriage_return() {
    let (sandbox, key, exit) = with_exit("--network hoodi");
    sandbox.write("d/exits", format!("{exit}\r{exit}\r"));
    for name in [
        "Thumbs.db",
        "Desktop.ini",
        "Icon\r",
        "Temporary Items",
        "exits:Zone.Identifier",
        "~$notes.docx",
    ] {
        sandbox.write(&format!("d/{name}"), b"\xd0\xcf\x11\xe0");
    }
    let run = sandbox.run(&format!(
        "chain verify d --network hoodi --public-key {}",
        text(&key)
    ));
    assert_eq!(
        (run.json()["count"].clone(), run.stderr),
        (json!(2), String::new())
    );

    let mut line = sandbox.ok("sign --key v --message hi");
    line["message_hex"] = "6869".into();
    sandbox.write("lines", format!("{line}\r\r{line}\r\n{line}\r"));
    let verdicts = sandbox.run("verify --batch lines").succeeds().lines();
    assert!(
        verdicts
            .iter()
            .map(|it| &it["line"])
            .eq(&[json!(1), json!(3), json!(4)])
    );
}

#[test]
fn a_file_that_is_mistaken_for_chain_data_is_named() {
    let sandbox = Sandbox::new();
    for (file, what) in [
        (
            json!({"crypto": {}, "pubkey": "", "version": 4}),
            "encrypted",
        ),
        (
            json!({"operators": [], "validators": [], "config_hash": ""}),
            "definition",
        ),
    ] {
        verify(&sandbox, &file, "")
            .fails(3, "unsupported_chain_data")
            .mentions(what);
    }
    let signed = commit(&sandbox, &VOTES, None);
    sandbox.write(
        "set.yaml",
        "block_height: \"1\"\nvalidators:\n- address: a\n",
    );
    verify(&sandbox, &signed, "--trust set.yaml")
        .fails(3, "malformed")
        .mentions("--output json");
}
