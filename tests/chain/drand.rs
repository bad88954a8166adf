use std::fs;

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::{Sandbox, json_lines, vectors, with};

#[test]
fn published_rounds_verify_and_no_signed_field_can_change() {
    let Some(folder) = vectors("drand") else {
        return;
    };
    let (sandbox, flags, mut count) = (Sandbox::new(), "--trust info.json", 0);
    for chain in files_in(&folder) {
        let info = read(&chain.join("info.json"));
        sandbox.write_json("info.json", &info);
        let rounds = files_in(&chain)
            .into_iter()
            .filter(|it| name_of(it).starts_with("round-"));
        for beacon in rounds.map(|path| read(&path)) {
            let verdict = verify(&sandbox, &beacon, flags).succeeds().json();
            assert_eq!(verdict["chain_hash"], info["hash"]);
            let mut pointers = leaves(&beacon);
            pointers.retain(|it| !names(&verdict, "not_checked", &it[1..]));
            assert_all_signed(&sandbox, &beacon, &pointers, flags);
            count += 1;
        }
    }
    assert_eq!(count, 8);
}

#[test]
fn many_rounds_are_checked_at_once_and_the_bad_ones_named() {
    let Some(folder) = vectors("drand/fastnet") else {
        return;
    };
    let sandbox = Sandbox::new();
    sandbox.write_json("info.json", &read(&folder.join("info.json")));
    let mut rounds = json_lines(&fs::read_to_string(folder.join("rounds-800-900.jsonl")).unwrap());
    sandbox.write_lines("rounds", &rounds);
    assert_eq!(
        sandbox.ok("chain verify rounds --trust info.json")["count"],
        101
    );
    rounds[40]["signature"] = rounds[41]["signature"].clone();
    let run = verify(&sandbox, &json!(rounds), "--trust info.json").invalid("invalid_signature");
    assert_eq!(run.error()["culprits"], json!(["840"]));
}

#[test]
fn the_chain_info_is_checked_too() {
    let Some(folder) = vectors("drand/quicknet") else {
        return;
    };
    let sandbox = Sandbox::new();
    let [info, beacon] = ["info.json", "round-123.json"].map(|it| read(&folder.join(it)));
    let under = |info: &Value| {
        sandbox.write_json("info.json", info);
        verify(&sandbox, &beacon, "--trust info.json")
    };
    let second_version = json!({
        "public_key": info["public_key"], "period": 3, "genesis_time": 1_692_803_367,
        "chain_hash": info["hash"], "genesis_seed": info["groupHash"], "scheme": info["schemeID"],
        "beacon_id": "quicknet",
    });
    assert_eq!(
        under(&second_version).succeeds().json()["unix_time"],
        1_692_803_367 + 122 * 3
    );
    for pointer in leaves(&info).iter().filter(|it| *it != "/schemeID") {
        under(&changed(&info, pointer)).invalid("hash_mismatch");
    }
    under(&with(&info, "/schemeID", "bls-unchained-on-g1")).invalid("invalid_signature");
    under(&with(&info, "/schemeID", "bls-bn254-unchained-on-g1"))
        .fails(3, "unsupported_chain_data");
    verify(&sandbox, &beacon, "").fails(2, "usage");
    verify(&sandbox, &beacon, "--trust info.json --network mainnet").fails(2, "usage");
}

#[test]
fn a_previous_signature_is_listed_as_unchecked_only_where_the_scheme_ignores_it() {
    let Some(folder) = vectors("drand") else {
        return;
    };
    let sandbox = Sandbox::new();
    for chain in files_in(&folder) {
        let info = read(&chain.join("info.json"));
        sandbox.write_json("info.json", &info);
        let is_listed = |beacon: &Value| {
            let verdict = verify(&sandbox, beacon, "--trust info.json").succeeds();
            names(&verdict.json(), "not_checked", "previous_signature")
        };
        let mut files = files_in(&chain).into_iter();
        let Some(round) = files.find(|it| name_of(it).starts_with("round-")) else {
            continue;
        };
        let mut beacon = read(&round);
        if info["schemeID"]
            .as_str()
            .is_none_or(|it| it.ends_with("-chained"))
        {
            assert!(!is_listed(&beacon));
            continue;
        }
        beacon["previous_signature"] = Value::Null;
        assert!(!is_listed(&beacon));
        assert!(is_listed(&with(&beacon, "/previous_signature", "00")));
    }
}
