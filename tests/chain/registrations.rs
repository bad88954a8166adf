//! Builder registrations, from whole keys and from shares.

use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::requests::{cluster, sign, with_true_id};
use crate::support::{Sandbox, text, vectors, with};

fn register(signers: &str) -> String {
    format!("chain register {signers} --network hoodi --fee-recipient {ADDRESS}")
}

/// The registrations that charon signed for a lock, with their numbers quoted as a beacon node wants.
fn published() -> Option<Value> {
    let lock = read(&vectors("validator/hoodi-v1.11.cluster-lock.json")?);
    let entries = list(&lock["distributed_validators"])
        .iter()
        .map(|validator| {
            let mut entry = validator["builder_registration"].clone();
            for field in ["gas_limit", "timestamp"] {
                entry["message"][field] = entry["message"][field].to_string().into();
            }
            entry
        });
    Some(entries.collect())
}

#[test]
fn published_registrations_verify_and_no_signed_field_can_change() {
    let Some(file) = published() else {
        return;
    };
    let sandbox = Sandbox::new();
    let verdict = verify(&sandbox, &file, "--network hoodi").succeeds().json();
    assert_eq!(
        (&verdict["kind"], &verdict["count"]),
        (&json!("builder-registration"), &json!(2))
    );
    assert!(names(&verdict, "not_checked", "fee_recipient"));
    assert_all_signed(&sandbox, &file, &leaves(&file), "--network hoodi");
    verify(&sandbox, &file, "--network mainnet").invalid("invalid_signature");
    verify(&sandbox, &file, "").fails(2, "usage");
}

#[test]
fn whole_keys_sign_the_array_that_a_beacon_node_takes() {
    let sandbox = Sandbox::new();
    let key = sandbox.save("v.json", "keygen v")["public_key"].clone();
    let file = sandbox.ok(&(register("--key v") + " --gas-limit 36000000 --timestamp 1742213400"));
    let message = json!({
        "fee_recipient": ADDRESS.to_lowercase(), "gas_limit": "36000000",
        "timestamp": "1742213400", "pubkey": format!("0x{}", text(&key)),
    });
    assert_eq!(
        file,
        json!([{"message": message, "signature": file[0]["signature"]}])
    );
    assert!(text(&file[0]["signature"]).starts_with("0x"));

    let check = |flags: &str| verify(&sandbox, &file, &format!("--network hoodi {flags}"));
    let verdict = check(&format!(
        "--fee-recipient {ADDRESS} --gas-limit 36000000 --public-key v.json"
    ));
    let verdict = verdict.succeeds().json();
    assert_eq!(verdict["not_checked"], json!(["freshness"]));
    assert_eq!(verdict["fee_recipients"], json!([ADDRESS]));
    check(&format!("--fee-recipient {OTHER_ADDRESS}")).invalid("wrong_fee_recipient");
    check("--gas-limit 36000001").invalid("wrong_gas_limit");
    sandbox.save("other.json", "keygen other");
    check("--public-key other.json").invalid("wrong_key");
    check(&format!("--withdrawal-address {ADDRESS}")).fails(2, "usage");
}

#[test]
fn a_registration_is_for_the_present_unless_told_and_never_burns_fees() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen v");
    let now = || UNIX_EPOCH.elapsed().unwrap().as_secs();
    let (before, run) = (now(), sandbox.run(&register("--key v")).succeeds());
    let message = &run.json()[0]["message"];
    assert!((before..=now()).contains(&text(&message["timestamp"]).parse().unwrap()));
    assert_eq!(
        (text(&message["gas_limit"]), &*run.stderr),
        ("60000000", "")
    );

    let with_flags = |flags: &str| sandbox.run(&format!("{} {flags}", register("--key v")));
    with_flags(&format!("--timestamp {}000", now()))
        .succeeds()
        .mentions("milliseconds");
    with_flags("--gas-limit 0").fails(5, "unsafe_terms");
    let paying = |address: &str| sandbox.run(&register("--key v").replace(ADDRESS, address));
    paying(&"0".repeat(40)).fails(5, "unsafe_terms");
    paying(&ADDRESS.replace("aA", "Aa")).fails(5, "address_checksum");
}

#[test]
fn holders_make_the_registrations_that_the_whole_keys_would() {
    let sandbox = cluster();
    let line = |signers| register(signers) + " --timestamp 1742213400";
    let request = sandbox.save("request.json", &line("--committee cluster"));
    assert_eq!(with_true_id(&request), request);
    for holder in ["m1", "m5", "m9"] {
        sign(&sandbox, holder, "cluster", &request).succeeds();
    }
    let file = sandbox.ok("combine --committee cluster --request request.json parts");
    assert_eq!(file, sandbox.ok(&line("--key whole")));
    verify(&sandbox, &file, "--network hoodi --public-key cluster").succeeds();

    let thief = sandbox.ok(&line("--committee cluster").replace(ADDRESS, OTHER_ADDRESS));
    for field in ["", "/signing_root"] {
        let pointer = format!("/items/1{field}");
        let mixed = with(&request, &pointer, thief.pointer(&pointer).unwrap().clone());
        sign(&sandbox, "m1", "cluster", &with_true_id(&mixed)).fails(5, "request_mismatch");
    }
    let unasked = sandbox.run("sign --key m1 --committee cluster --request request.json");
    unasked
        .fails(2, "confirmation_needed")
        .mentions(&format!("Fee recipient: {ADDRESS}"));
}
