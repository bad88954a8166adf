//! Changes of withdrawal credentials from a BLS key to an address.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::fixtures::*;
use crate::support::{Run, Sandbox, hex, text, vectors};

/// The mnemonic, address and old credentials of eth-staking-smith's published change.
const WORDS: &str =
    "ski interest capable knee usual ugly duty exercise tattoo subway delay upper bid forget say";
const TARGET: &str = "0x71C7656EC7ab88b098defB751B7401B5f6d8976F";
const OLD: &str = "0045b91b2f60b88e7392d49ae1364b55e713d06f30e563f9f99e10994b26221d";

fn with_words() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", WORDS);
    sandbox
}

fn change(sandbox: &Sandbox, flags: &str) -> Run {
    sandbox.run(&format!("chain bls-change --mnemonic words.txt --network holesky --withdrawal-address {TARGET} {flags}"))
}

/// The signing key and the old credentials at an index, derived here by blst.
fn validator(index: u32) -> (String, String) {
    let key = |path: &str| {
        derive(WORDS, &format!("m/12381/3600/{index}/{path}"))
            .sk_to_pk()
            .compress()
    };
    let hash = Sha256::digest(key("0"));
    (hex(key("0/0")), format!("00{}", hex(&hash[1..])))
}

fn indices(changes: &Value) -> Vec<&str> {
    list(changes)
        .iter()
        .map(|it| text(&it["message"]["validator_index"]))
        .collect()
}

#[test]
fn the_published_change_is_reproduced_and_no_signed_field_can_change() {
    let Some(path) = vectors("validator/holesky-bls-change.json") else {
        return;
    };
    let (sandbox, published) = (with_words(), read(&path));
    let flags = format!("--index 0 --validator-index 100 --withdrawal-credentials 0x{OLD} --yes");
    assert_eq!(change(&sandbox, &flags).succeeds().json(), published);
    assert!(!sandbox.path("store").exists());

    let verdict = verify(&sandbox, &published, "--network holesky")
        .succeeds()
        .json();
    assert_eq!(
        verdict["changes"],
        json!([{"validator_index": 100, "withdrawal_address": TARGET}])
    );
    assert!(names(&verdict, "not_checked", "withdrawal_credentials"));
    assert_all_signed(
        &sandbox,
        &published,
        &leaves(&published),
        "--network holesky",
    );
    verify(&sandbox, &published, "--network hoodi").invalid("invalid_signature");
    verify(&sandbox, &published, "").fails(2, "usage");
}

#[test]
fn the_verifier_holds_a_change_to_an_address_and_to_the_old_credentials() {
    let sandbox = with_words();
    let file = change(&sandbox, "--index 0 --validator-index 100 --yes")
        .succeeds()
        .json();
    let check = |flags: &str| verify(&sandbox, &file, &format!("--network holesky {flags}"));
    check(&format!("--withdrawal-address {TARGET}")).succeeds();
    check(&format!("--withdrawal-address {ADDRESS}")).invalid("wrong_withdrawal_address");
    for (index, credentials, code) in [
        (100, OLD, 0),
        (100, &validator(1).1, 1),
        (100, "", 1),
        (101, OLD, 1),
    ] {
        let key = validator(0).0;
        sandbox.write(
            "list.csv",
            format!("pubkey,index,withdrawal_credentials\n{key},{index},{credentials}\n"),
        );
        assert_eq!(
            check("--trust list.csv").code,
            Some(code),
            "{index} {credentials}"
        );
    }
    verify(&sandbox, &json!([file[0], file[0]]), "--network holesky")
        .succeeds()
        .mentions("more than one");
}

#[test]
fn nothing_is_signed_without_a_yes_or_against_other_credentials() {
    let sandbox = with_words();
    let one = |flags: &str| {
        change(
            &sandbox,
            &format!("--validator-index 100 -o change.json {flags}"),
        )
    };
    one("--index 0")
        .fails(2, "confirmation_needed")
        .mentions(TARGET);
    one("--yes").fails(2, "usage");
    one(&format!("--index 1 --withdrawal-credentials {OLD} --yes"))
        .fails(5, "credentials_mismatch")
        .mentions(&validator(1).1);
    one(&format!(
        "--index 0 --withdrawal-credentials 01{} --yes",
        &OLD[2..]
    ))
    .fails(5, "credentials_mismatch");
    sandbox.write("passphrase.txt", "another\n");
    let flags = format!(
        "--index 0 --withdrawal-credentials {OLD} --mnemonic-passphrase-file passphrase.txt --yes"
    );
    one(&flags).fails(5, "credentials_mismatch");
    let to = |address: &str| {
        sandbox.run(&format!("chain bls-change --mnemonic words.txt --network holesky --index 0 --validator-index 1 --yes --withdrawal-address {address}"))
    };
    to(&"0".repeat(40)).fails(5, "unsafe_terms");
    to(&TARGET.replace("EC", "ec")).fails(5, "address_checksum");
    assert!(!sandbox.path("change.json").exists());

    change(
        &sandbox,
        "--index 0 --validator-index 1 --yes --force -o ./words.txt",
    )
    .fails(3, "output_exists");
    assert_eq!(sandbox.read("words.txt"), WORDS.as_bytes());
    sandbox.write("words.txt", WORDS.replace("ugly", "uglier"));
    assert!(
        !one("--index 0 --yes")
            .fails(3, "invalid_mnemonic")
            .stderr
            .contains("uglier")
    );
}

#[test]
fn a_list_is_searched_for_the_mnemonics_validators() {
    let sandbox = with_words();
    let [first, near, far] = [0, 3, 40].map(validator);
    let stranger = sandbox.ok("keygen stranger")["public_key"].clone();
    let stranger = text(&stranger);
    let rows = format!("{},9\n{},8\n{},7\n{stranger},6\n", first.0, near.0, far.0);
    sandbox.write("list.csv", format!("public_key,validator_index\n{rows}"));
    let many = |flags: &str| change(&sandbox, &format!("--validators list.csv --yes {flags}"));
    let run = many("--gap 37").succeeds();
    assert_eq!(indices(&run.json()), ["7", "8", "9"]);
    assert_eq!(run.log("warning")[0]["culprits"], json!(["6"]));
    let alone = change(&sandbox, "--index 40 --validator-index 7 --yes")
        .succeeds()
        .json();
    assert_eq!(run.json()[0], alone[0]);
    assert_eq!(indices(&many("--gap 36").succeeds().json()), ["8", "9"]);
    assert_eq!(
        indices(&many("--index 4 --gap 37").succeeds().json()),
        ["7"]
    );
    many("--index 41 --gap 5").fails(7, "not_a_member");

    // In a beacon node's reply, validator 6 has its own signing key and this mnemonic's withdrawal key.
    let reply = |of_near: &str, of_first: &str| {
        let records = [
            (6, stranger, &*first.1),
            (8, &near.0, of_near),
            (9, &first.0, of_first),
        ];
        let data = records.map(|(index, key, credentials)| {
            json!({"index": index.to_string(), "validator": {"pubkey": key, "withdrawal_credentials": credentials}})
        });
        sandbox.write_json("list.csv", &json!({"data": data}));
        many("--gap 5")
    };
    let changed = format!("01{}{}", "00".repeat(11), &TARGET[2..]);
    let run = reply(&near.1, &changed)
        .succeeds()
        .mentions("address already");
    assert_eq!(indices(&run.json()), ["6", "8"]);
    verify(&sandbox, &run.json(), "--network holesky --trust list.csv").succeeds();
    assert_eq!(
        reply(&far.1, &first.1)
            .fails(5, "credentials_mismatch")
            .stdout,
        ""
    );
    reply("00ab", &first.1)
        .fails(3, "malformed")
        .mentions("validator 8");
}
