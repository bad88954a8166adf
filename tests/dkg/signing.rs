//! What the keys of a ceremony sign, judged by a second library.

use serde_json::json;

use crate::group::{Group, reasons, waits};
use crate::support::oracle::{self, Point, Scalar};
use crate::support::{Sandbox, hex, text, with};

fn every_pair_gives_the_group_keys_signature(scheme: &str) {
    for key_type in oracle::BLS_TYPES {
        let options = format!("--scheme {scheme} --threshold 2 --type {key_type}");
        let group = Group::started("a b c", &options);
        group.finish("a b c", "d");
        let key = Point::of(&group.read_json("d/committee.json")["group_public_key"]);
        let signatures = ["a b", "a c", "b c"].map(|names| {
            let run = group.combine(names, "d/committee.json");
            run.succeeds().json()["signature"].clone()
        });
        assert!(signatures.iter().all(|it| *it == signatures[0]));
        assert!(oracle::verifies(key, b"hi", Point::of(&signatures[0])));

        let combine = "combine --committee d/committee.json --message hi a.part";
        group.run(combine).fails(6, "quorum_not_reached");
        let stolen = group.read_json("b.part")["signature"].clone();
        group.write_json(
            "a.part",
            &with(&group.read_json("a.part"), "/signature", stolen),
        );
        let certificate = group.ok(&format!("{combine} b.part c.part"));
        assert_eq!(certificate["signature"], signatures[0]);
        assert_eq!(certificate["rejected"][0]["signer"], "a");
        assert_eq!(reasons(&certificate, "rejected"), ["invalid_signature"]);
    }
}

#[test]
fn every_pair_of_adaptive_shares_gives_the_group_keys_signature() {
    every_pair_gives_the_group_keys_signature("adaptive");
}

#[test]
fn every_pair_of_threshold_shares_gives_the_group_keys_signature() {
    every_pair_gives_the_group_keys_signature("threshold");
}

#[test]
fn every_pair_of_threshold_zk_shares_gives_the_group_keys_signature() {
    every_pair_gives_the_group_keys_signature("threshold-zk");
}

#[test]
fn a_share_signs_only_when_all_have_confirmed_and_then_once_a_slot() {
    let group = Group::started("a b c", "--scheme threshold --threshold 2");
    group.pass("a b c a b a", "d");
    group.copy("d", "e");
    group.step("c", "e").succeeds();
    waits(group.step("a", "d"), 4, &["c"]);
    group.sign("a", "e/committee.json").fails(7, "not_a_member");
    group.step("a", "e").succeeds();
    group.sign("a", "e/committee.json --slot 4").succeeds();
    let other = "--home s/a sign --key a --committee e/committee.json --slot 4 --message ho";
    group.run(other).fails(5, "double_sign");
}

#[test]
fn a_threshold_committee_cannot_forge_an_aggregate_statement() {
    let s = Sandbox::new();
    let honest = oracle::public_key("honest", "bls", Scalar::from(5));
    s.write_json("honest.json", &honest);
    let victim = s.save("victim.json", "committee create honest.json");
    let payload = oracle::payload(&victim, b"pay");

    // Every point is shifted by the victim's key, so they still lie on one polynomial.
    let (secret, victim_key) = (Scalar::from(11), Point::of(&honest["public_key"]));
    let (mut rogue, _) = oracle::deal("bls", &[secret, Scalar::from(3)], &[1, 2]);
    for pointer in [
        "/group_public_key",
        "/members/0/public_key",
        "/members/1/public_key",
    ] {
        let shifted = Point::of(rogue.pointer(pointer).unwrap()) - victim_key;
        rogue = with(&rogue, pointer, shifted.hex());
    }
    let rogue = oracle::with_true_id(&rogue);
    s.write_json("rogue.json", &rogue);
    s.ok("committee verify rogue.json");
    let forgery = oracle::sign("bls", secret, &payload);
    let keys = victim_key + Point::of(&rogue["group_public_key"]);
    assert!(oracle::verifies(keys, &payload, forgery));

    let statements = [
        json!({"committee": "victim.json", "message_hex": hex("pay")}),
        json!({"committee": "rogue.json", "message_hex": hex(&payload)}),
    ];
    s.write_lines("statements", &statements);
    let aggregate = json!({
        "type": "sigfold/aggregate", "version": 1, "signature": forgery.hex(),
        "bitmaps": ["01", "03"],
    });
    s.write_json("aggregate", &aggregate);
    s.run("verify --statements statements aggregate")
        .fails(3, "unsupported_scheme");

    let certificate = json!({
        "type": "sigfold/certificate", "version": 1, "committee": text(&rogue["id"]),
        "scheme": "threshold", "message_sha256": hex(oracle::sha256(&payload)),
        "signature": forgery.hex(),
    });
    s.write_json("certificate", &certificate);
    let mut line = statements[1].clone();
    line["certificate"] = "certificate".into();
    s.write_json("statements", &line);
    s.run("aggregate --statements statements")
        .fails(3, "unsupported_scheme");
}
