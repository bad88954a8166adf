use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::{Sandbox, text, vectors, with};

fn published() -> Vec<Value> {
    let Some(folder) = vectors("deposits") else {
        return Vec::new();
    };
    let files = files_in(&folder)
        .into_iter()
        .filter(|it| name_of(it) != "mnemonics.json");
    let files: Vec<_> = files.map(|path| read(&path)).collect();
    assert_eq!(files.len(), 16);
    files
}

fn with_key() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.save("v.json", "keygen v");
    sandbox
}

#[test]
fn published_deposits_to_an_address_are_reproduced() {
    let mut files = published();
    files.retain(|file| text(&file[0]["withdrawal_credentials"]).starts_with("01"));
    let keys: Vec<_> = files
        .iter()
        .flat_map(list)
        .map(|it| text(&it["pubkey"]))
        .collect();
    if keys.is_empty() {
        return;
    }
    let sandbox = Sandbox::new();
    import_published_keys(&sandbox, &keys);
    assert_eq!(files.len(), 6);
    for file in &files {
        let keys = list(file)
            .iter()
            .map(|it| format!(" --key {}", text(&it["pubkey"])));
        let made = sandbox.ok(&format!(
            "chain deposit --network {} --withdrawal-address {}{}",
            text(&file[0]["network_name"]),
            &text(&file[0]["withdrawal_credentials"])[24..],
            keys.collect::<String>(),
        ));
        let expected = list(file)
            .iter()
            .map(|it| with(it, "/deposit_cli_version", "2.7.0"));
        assert_eq!(made, expected.collect::<Value>());
    }
}

#[test]
fn published_deposits_verify_and_no_signed_field_can_change() {
    let sandbox = Sandbox::new();
    for file in published() {
        let flags = format!("--network {}", text(&file[0]["network_name"]));
        let verdict = verify(&sandbox, &file, &flags).succeeds().json();
        assert_eq!(
            verdict["checked"],
            json!(["signatures", "roots", "network"])
        );
        assert!(names(&verdict, "not_checked", "withdrawal_address"));
        let signed = "pubkey withdrawal_credentials amount signature deposit_message_root \
                      deposit_data_root fork_version";
        let last = list(&file).len() - 1;
        let pointers: Vec<_> = signed
            .split(' ')
            .map(|it| format!("/{last}/{it}"))
            .collect();
        assert_all_signed(&sandbox, &file, &pointers, "");
    }
    assert!(!sandbox.path("store").exists());
}

#[test]
fn the_verifier_holds_deposits_to_what_it_expects() {
    let sandbox = with_key();
    sandbox.save("w.json", "keygen w");
    let terms = format!("--network hoodi --withdrawal-address {ADDRESS} --amount-gwei 64000000000");
    let file = sandbox.ok(&format!("chain deposit --key v --compounding {terms}"));
    let credentials = format!("02{}{}", "0".repeat(22), ADDRESS[2..].to_lowercase());
    assert_eq!(file[0]["withdrawal_credentials"], credentials);
    let run = |flags: &str| verify(&sandbox, &file, flags);
    let verdict = run(&format!("{terms} --public-key v.json"))
        .succeeds()
        .json();
    assert_eq!(verdict["not_checked"], json!(["earlier_deposits"]));
    run("--network mainnet").invalid("wrong_network");
    run("--amount-gwei 32000000000").invalid("wrong_amount");
    run("--public-key w.json").invalid("wrong_key");
    let verdict = run(&format!("--withdrawal-address {OTHER_ADDRESS}"));
    let verdict = verdict.invalid("wrong_withdrawal_address").json();
    assert!(!names(&verdict, "checked", "withdrawal_address"));
    for flag in ["--trust v.json", "--chain-id x"] {
        run(flag).fails(2, "usage").mentions("does not apply");
    }
    let twice = verify(&sandbox, &json!([file[0], file[0]]), "");
    twice.succeeds().mentions("more than one deposit");
    verify(&sandbox, &json!([]), "").fails(3, "empty");
    verify(&sandbox, &json!([file[0], {}]), "")
        .fails(3, "malformed")
        .mentions("entry 2");
    sandbox
        .run("chain verify v.json")
        .fails(3, "unsupported_chain_data");
}

#[test]
fn unsafe_terms_are_refused() {
    let sandbox = with_key();
    let deposit = |address: &str, flags: &str| {
        sandbox.run(&format!(
            "chain deposit --key v --network hoodi --withdrawal-address {address} {flags}"
        ))
    };
    let made = deposit(ADDRESS, "").succeeds().json();
    for plain in [ADDRESS.to_lowercase(), ADDRESS[2..].to_uppercase()] {
        assert_eq!(deposit(&plain, "").succeeds().json(), made);
    }
    deposit(&ADDRESS.replace("aAe", "aae"), "").fails(5, "address_checksum");
    deposit(&ADDRESS.replace("605", "606"), "").fails(5, "address_checksum");
    deposit(&ADDRESS[..40], "").fails(3, "malformed");
    deposit(&"0".repeat(40), "").fails(5, "unsafe_deposit");
    for amount in [
        "32",
        "999999999",
        "32000000001",
        "2048000000001 --compounding",
    ] {
        deposit(ADDRESS, &format!("--amount-gwei {amount}")).fails(5, "unsafe_deposit");
    }
    for amount in ["1000000000", "2048000000000 --compounding"] {
        deposit(ADDRESS, &format!("--amount-gwei {amount}")).succeeds();
    }
    deposit(ADDRESS, "--key v").fails(3, "repeated_member");
    sandbox
        .run(&format!(
            "chain deposit --key v --withdrawal-address {ADDRESS}"
        ))
        .fails(2, "usage");
}

#[test]
fn only_whole_bls_keys_deposit_and_they_need_no_slot() {
    let sandbox = with_key();
    let deposit = |name: &str| {
        sandbox.run(&format!(
            "chain deposit --key {name} --network hoodi --withdrawal-address {ADDRESS}"
        ))
    };
    sandbox.ok("keygen op --type identity");
    deposit("op").fails(5, "not_a_validator_key");
    deposit("op --not-a-share").fails(5, "not_a_validator_key");
    sandbox.ok("keygen short --type bls-min-sig");
    deposit("short").fails(3, "wrong_key_type");
    deposit("nobody").fails(7, "no_such_key");
    sandbox.ok("sign --key v --message block --slot 4");
    deposit("v").succeeds();
    sandbox.run("keygen many --count 3").succeeds();
    assert_eq!(list(&deposit("many").succeeds().json()).len(), 3);
}

#[test]
fn a_network_file_cannot_disguise_a_built_in_network() {
    let sandbox = with_key();
    let network = json!({
        "name": "devnet", "genesis_fork_version": "0x10000038", "exit_fork_version": "0x40000038",
        "genesis_validators_root": "11".repeat(32),
    });
    let deposit = |network: &Value| {
        sandbox.write_json("net.json", network);
        sandbox.run(&format!(
            "chain deposit --key v --network-file net.json --withdrawal-address {ADDRESS}"
        ))
    };
    let file = deposit(&network).succeeds().json();
    assert_eq!(
        (
            text(&file[0]["fork_version"]),
            text(&file[0]["network_name"])
        ),
        ("10000038", "devnet")
    );
    verify(&sandbox, &file, "--network-file net.json").succeeds();
    let mainnet = "4b363db94e286120d76eb905340fdd4e54bfe9f06bf33ff6cf5ad27f511bfe95";
    deposit(&with(&network, "/genesis_validators_root", mainnet)).fails(5, "network_conflict");
    deposit(&with(&network, "/name", "dev-net_1.0")).succeeds();
    deposit(&with(&network, "/name", "n".repeat(65))).fails(3, "malformed");
    deposit(&with(&network, "/name", "Hoodi")).fails(5, "network_conflict");
    deposit(&with(&network, "/genesis_fork_version", "00000000")).fails(5, "network_conflict");
    deposit(&with(&network, "/name", "h\u{43e}odi")).fails(3, "malformed");
}

#[test]
fn a_deposit_under_no_key_takes_no_verdict_from_the_next() {
    let sandbox = with_key();
    let deposit = format!("chain deposit --key v --network hoodi --withdrawal-address {ADDRESS}");
    let (sound, no_key) = (&sandbox.ok(&deposit)[0], "00".repeat(48));
    let file = json!([with(sound, "/pubkey", &*no_key), sound]);
    let run = verify(&sandbox, &file, "").invalid("invalid_signature");
    assert_eq!(run.error()["culprits"], json!([no_key]));
}

#[test]
fn a_directory_of_committees_holds_every_validator_of_a_lock_and_serves_no_exit() {
    let Some(lock) = vectors("charon/holesky-3of4/cluster-lock.json") else {
        return;
    };
    let (sandbox, lock) = (with_key(), read(&lock));
    sandbox.write_json("lock.json", &lock);
    sandbox
        .run("committee import lock.json --out-dir cluster")
        .succeeds();
    let verdict = verify(&sandbox, &lock, "--public-key cluster")
        .succeeds()
        .json();
    assert!(
        names(&verdict, "checked", "public_key") && !names(&verdict, "not_checked", "public_key")
    );
    std::fs::remove_file(sandbox.path("cluster/0001.json")).unwrap();
    verify(&sandbox, &lock, "--public-key cluster").invalid("wrong_key");

    let exit = sandbox.ok("chain exit --key v --network hoodi --epoch 1 --validator-index 1");
    let key = sandbox.read_json("v.json")["public_key"].clone();
    sandbox.write(
        "list.csv",
        format!("public_key,validator_index\n{},1\n", text(&key)),
    );
    verify(&sandbox, &exit, "--network hoodi --trust list.csv").succeeds();
    verify(
        &sandbox,
        &exit,
        "--network hoodi --trust list.csv --public-key cluster",
    )
    .fails(2, "usage");
}
