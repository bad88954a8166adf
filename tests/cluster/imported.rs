//! Resharing a cluster whose operators have only charon's files.

use bls12_381::G2Projective;
use bls12_381::hash_to_curve::{ExpandMsgXmd, HashToCurve};
use serde_json::{Value, json};

use crate::checker::items;
use crate::operators::*;
use crate::previous::lasting;
use crate::support::oracle::{self, Point, Scalar, Transcript};
use crate::support::{Run, bytes, hex, leaves, text, vectors, with};

const RESHARE: &str = "--scheme threshold --threshold 2 --reshare old";

/// The nodes of a finished cluster have their files, and the stores `p` and `q` import those of
/// node0 and node1. The stores that made the cluster take no further part.
fn imported(validators: usize) -> (Operators, Value) {
    let operators = Operators::begun(validators);
    let lock = operators.finish("a b c", "c");
    for (name, store) in [("a", "p"), ("b", "q")] {
        operators.export(name, "c", store).succeeds();
        operators
            .run(&format!(
                "--home s/{store} key import mine {store}/validator_keys"
            ))
            .succeeds();
    }
    operators.ok("committee import c/cluster-lock.json --out-dir old");
    (operators, lock)
}

#[test]
fn an_operator_is_replaced_and_a_dealer_need_not_stay() {
    let (operators, old) = imported(2);
    let sign = |key: &str, committee: &str, message: &str| {
        operators.run(&format!(
            "--home s/p sign --key {key} --committee {committee} --slot 5 --message {message}"
        ))
    };
    operators.ok("--home s/p sign --key mine-0 --slot 5 --message first");
    operators.dkg(
        "e",
        "p x y",
        "q",
        &format!("{RESHARE} --dealer node0 --dealer node1"),
    );
    operators.ok("dkg audit --dir e");
    operators
        .run(&operators.dkg_line("p", "e"))
        .succeeds()
        .mentions("destroy the old keystores");
    sign("p", "e/committees/0000.json", "second").fails(5, "double_sign");

    let inherited = |dir: &str| operators.read_json(&format!("{dir}/0001.json"))["cluster"].take();
    assert_eq!(inherited("old")["withdrawal_address"], WITHDRAWALS);
    assert_eq!(inherited("e/committees"), inherited("old"));
    let exit = "chain exit --committee e/committees/0001.json --epoch 256 --validator-index 7";
    operators.ok(&format!("{exit} --network hoodi"));
    operators
        .run(&format!("{exit} --network sepolia"))
        .fails(5, "request_mismatch");
    let afresh =
        |terms: String| operators.run(&format!("cluster init --dir new --committee e {terms}"));
    afresh(terms().replace("hoodi", "sepolia")).fails(5, "request_mismatch");
    afresh(terms().replace(WITHDRAWALS, FEES))
        .succeeds()
        .mentions("another withdrawal address");

    operators.ok("cluster init --dir next --committee e --previous p/cluster-lock.json");
    let line = operators.step_line("p", "next") + " --node-key p/charon-enr-private-key";
    operators.run(&line).fails(6, "cluster_waiting");
    let new = operators.finish("p x y", "next");
    assert_eq!(
        (lasting(&new), enrs(&new)[0]),
        (lasting(&old), enrs(&old)[0])
    );
    assert_eq!(
        warnings(&operators.step("x", "next").succeeds()),
        ["old_deposits"]
    );
    assert!(warnings(&operators.step("a", "c").succeeds()).is_empty());
}

fn warnings(run: &Run) -> Vec<String> {
    let logged = run.log("warning");
    logged.iter().map(|it| text(&it["code"]).into()).collect()
}

#[test]
fn a_share_is_not_dealt_under_another_validators_key_and_those_left_out_are_named() {
    let (operators, _) = imported(2);
    // The committee shows the second validator, on a line through node0's share of the first.
    let [first, second] = [0, 1].map(|it| operators.read_json(&format!("old/000{it}.json")));
    let key = Point::of(&second["group_public_key"]);
    let slope = Point::of(&first["members"][0]["public_key"]) - key;
    let forged = (0..3).fold(second, |forged, node| {
        let share = key + slope * Scalar::from(node + 1);
        with(&forged, &format!("/members/{node}/public_key"), share.hex())
    });
    let forged = oracle::with_true_id(&forged);
    operators.write_json("old/forged", &forged);
    let members = operators.enrol("p q");
    operators.ok(&format!("dkg init --dir f {RESHARE}/forged {members}"));
    let line = operators.dkg_line("p", "f");
    let refusal = operators
        .run(&line)
        .fails(5, "share_of_another_key")
        .error();
    assert_eq!(refusal["culprits"], json!(["mine-0"]));
    assert!(!operators.path("f/deal-1.json").exists());
    let pinned = format!("{line} --pin {}", text(&forged["id"]));
    operators.run(&pinned).fails(6, "dkg_waiting");

    operators.ok(&format!(
        "dkg init --dir e {RESHARE}/0001.json --dealer node0 --dealer node1 {members}"
    ));
    let line = |name: &str| operators.dkg_line(name, "e");
    assert!(warnings(&operators.run(&line("p")).fails(6, "dkg_waiting")).is_empty());
    operators.until_done("p q", line);
    let run = operators.run(&line("q")).succeeds();
    assert_eq!(warnings(&run), ["old_shares_remain", "keys_not_reshared"]);
    assert_eq!(run.log("warning")[1]["culprits"], json!(["mine-0"]));

    let ceremony = operators.read_json("e/ceremony.json");
    let clusters = leaves(&ceremony)
        .into_iter()
        .filter(|it| it.contains("/clusters/"));
    let clusters = Vec::from_iter(clusters);
    assert_eq!(clusters.len(), 4);
    for pointer in clusters {
        operators.write_json("e/ceremony.json", &with(&ceremony, &pointer, "00000000"));
        operators.run("dkg status --dir e").fails(5, "dkg_changed");
    }
    for (field, value) in [
        ("network", "x".repeat(65)),
        ("genesis_fork_version", "00".into()),
    ] {
        operators.write_json(
            "old/odd",
            &with(&first, &format!("/cluster/{field}"), value),
        );
        operators
            .run(&format!("dkg init --dir g {RESHARE}/odd {members}"))
            .fails(3, "malformed");
    }
}

#[test]
fn a_key_that_came_without_its_lock_is_dealt_with_a_warning_unless_its_committee_is_pinned() {
    let (operators, _) = dealt("bls", "");
    let unasked = operators.dkg_line("p", "e").replace("--yes", "");
    let run = operators.run(&unasked).fails(2, "confirmation_needed");
    assert_eq!(warnings(&run), ["unproven_share"]);
    let pin = format!("--pin {}", text(&operators.read_json("old")["id"]));
    let run = operators.run(&format!("{} {pin}", operators.dkg_line("p", "e")));
    assert!(warnings(&run.fails(6, "dkg_waiting")).is_empty());
}

#[test]
fn a_store_deals_once_for_each_holder_whose_shares_it_has_in_full() {
    let (operators, _) = imported(2);
    let members = operators.enrol("p1 p2 p3");
    operators.ok(&format!(
        "dkg init --dir e {RESHARE} --dealer node0 --dealer node1 {members}"
    ));
    let step = |name| operators.run(&operators.dkg_line(name, "e"));
    let unasked = operators.dkg_line("p1", "e").replace("--yes", "");
    operators.run(&unasked).fails(2, "confirmation_needed");
    assert!(!operators.path("e/deal-1.json").exists());
    for name in ["p1", "p2"] {
        assert_eq!(
            step(name).fails(6, "dkg_waiting").json()["missing"],
            json!(["node1"])
        );
    }
    operators.enrol("z");
    step("z").fails(7, "not_a_member").mentions("key import");
    operators
        .run("--home s/p key import half q/validator_keys/keystore-0.json")
        .succeeds();
    step("p2")
        .fails(6, "dkg_waiting")
        .mentions("cannot deal for node1");
    operators
        .run("--home s/p key import rest q/validator_keys/keystore-1.json")
        .succeeds();
    operators.until_done("p1 p2 p3", |name| operators.dkg_line(name, "e"));
    assert_eq!(operators.ok("dkg audit --dir e")["disqualified"], json!([]));
}

/// A 2-of-3 key with no identities, whose first share `p` has imported, and the reshare `e` of it.
fn dealt(key_type: &str, import: &str) -> (Operators, Vec<Scalar>) {
    let operators = Operators::new();
    let (committee, shares) = oracle::deal(key_type, &[5, 7].map(Scalar::from), &[1, 2, 3]);
    operators.write_json("old", &committee);
    for (store, share) in ["p", "q"].iter().zip(&shares) {
        operators.write("share", oracle::secret_hex(*share));
        operators.ok(&format!(
            "--home s/{store} key import mine share --format hex --type {key_type} {import}"
        ));
    }
    operators.ok(&format!(
        "dkg init --dir e {RESHARE} --dealer m1 --dealer m2 {}",
        operators.enrol("p q")
    ));
    (operators, shares)
}

#[test]
fn a_place_is_proved_by_its_own_share_for_one_ceremony_and_identity_under_sigfolds_own_tag() {
    let (operators, shares) = dealt("bls", "");
    operators
        .run(&operators.dkg_line("p", "e"))
        .fails(6, "dkg_waiting");
    let dealing = operators.read_json("e/deal-1.json");
    let (id, signature) = (bytes(&dealing["ceremony"]), bytes(&dealing["signature"]));
    let [own, other] =
        ["p", "q"].map(|it| bytes(&operators.read_json(&format!("{it}.json"))["fingerprint"]));
    let claim = |id: &[u8], index, fingerprint: &[u8]| {
        Transcript::new("sigfold/v1/dkg/place")
            .bytes(id)
            .number(index)
            .bytes(fingerprint)
            .sha256()
    };
    let hashed = |claim: Vec<u8>| {
        let tag = b"SIGFOLD-V01-RESHARE-PLACE_XMD:SHA-256_SSWU_RO_";
        Point::G2(<G2Projective as HashToCurve<
            ExpandMsgXmd<sha2_for_bls12_381::Sha256>,
        >>::hash_to_curve([claim], tag))
    };
    assert_eq!(
        signature[128..],
        (hashed(claim(&id, 1, &own)) * shares[0]).bytes()
    );

    let proofs = [
        hashed(claim(&id, 1, &own)) * shares[1],
        hashed(claim(&id, 2, &own)) * shares[0],
        hashed(claim(&id, 1, &other)) * shares[0],
        hashed(claim(&[0; 32], 1, &own)) * shares[0],
        oracle::sign("bls", shares[0], &claim(&id, 1, &own)),
    ];
    let forged = proofs.map(|proof| [&signature[..128], &proof.bytes()].concat());
    let unsigned = [
        [&[0; 64], &signature[64..]].concat(),
        signature[..64].into(),
    ];
    for forged in forged.into_iter().chain(unsigned) {
        operators.write_json("e/deal-1.json", &with(&dealing, "/signature", hex(forged)));
        let status = operators.ok("dkg status --dir e");
        assert_eq!(
            (reasons(&status), &status["missing"]),
            (vec!["invalid_signature"], &json!(["m1", "m2"]))
        );
    }
}

#[test]
fn a_ceremony_may_know_a_holder_by_no_other_key_than_its_share() {
    let (operators, _) = dealt("bls", "");
    let ceremony = operators.read_json("e/ceremony.json");
    let stranger = (Point::key_generator("bls") * Scalar::from(99)).hex();
    let changed = with(&ceremony, "/reshare/holders/0/public_share", stranger);
    operators.write_json("e/ceremony.json", &changed);
    operators.run("dkg status --dir e").fails(5, "dkg_changed");

    let old = &changed["reshare"];
    let start = Transcript::new("sigfold/v1/dkg/ceremony")
        .bytes("threshold")
        .bytes("bls")
        .number(2)
        .number(0);
    let party = |it: Transcript, of: &Value| {
        it.bytes(text(&of["name"]))
            .number(of["index"].as_u64().unwrap())
    };
    let it = start.bytes(bytes(&changed["salt"])).number(2);
    let it = items(&changed["members"])
        .iter()
        .fold(it, |it, of| party(it, of).bytes(bytes(&of["fingerprint"])));
    let it = it
        .number(0)
        .bytes("threshold")
        .number(2)
        .number(0)
        .number(3);
    let it = items(&old["holders"]).iter().fold(it, |it, of| {
        let fingerprint =
            Transcript::new("sigfold/v1/dkg/imported").bytes(bytes(&of["public_share"]));
        party(it, of)
            .bytes(fingerprint.sha256())
            .number((of["index"] != 3).into())
    });
    let id = it
        .bytes(bytes(&old["keys"][0]["group_public_key"]))
        .bytes(bytes(&old["keys"][0]["public_shares"]));
    operators.write_json("e/ceremony.json", &with(&changed, "/id", hex(id.sha256())));
    operators
        .run("dkg status --dir e")
        .fails(3, "malformed")
        .mentions("do not fit");
}

#[test]
fn a_whole_key_is_never_dealt_as_a_share() {
    let (operators, _) = dealt("bls", "--whole-keys");
    operators
        .run(&operators.dkg_line("p", "e"))
        .fails(5, "whole_key_as_share");
    assert!(!operators.path("e/deal-1.json").exists());
}

#[test]
fn shares_with_short_signatures_are_reshared_too() {
    let (operators, _) = dealt("bls-min-sig", "");
    operators.until_done("p q", |name| operators.dkg_line(name, "e"));
    let [old, new] =
        ["old", "e/committee.json"].map(|it| operators.read_json(it)["group_public_key"].take());
    assert_eq!(old, new);
}

#[test]
fn a_published_node_deals_the_shares_that_charon_gave_it() {
    let Some(node) = vectors("charon/holesky-3of4") else {
        return;
    };
    let operators = Operators::new();
    std::os::unix::fs::symlink(node, operators.path("node")).unwrap();
    operators.ok("committee import node/cluster-lock.json --out-dir old");
    operators.ok("--home s/p key import mine node/validator_keys/keystore-0.json");
    operators.ok(&format!(
        "dkg init --dir e {RESHARE}/0000.json {}",
        operators.enrol("p x")
    ));
    let status = operators
        .run(&operators.dkg_line("p", "e"))
        .fails(6, "dkg_waiting")
        .json();
    assert_eq!(status["missing"], json!(["node1", "node2", "node3"]));
}
