//! Member `x` cheats with files that it really signed. The others agree, or stop and say why.

use serde_json::{Value, json};

use crate::cheat::{Cheat, polynomial, seal, stored};
use crate::group::{Group, reasons, waits};
use crate::support::oracle::{Scalar, Transcript};
use crate::support::{bytes, hex, schemas, text, with};

const ALL: &str = "a b c x";

fn group() -> Group {
    Group::started(ALL, "--scheme adaptive --threshold 2")
}

/// Everyone ends with one key that works, and an auditor gives the same account of `x`.
#[track_caller]
fn ends(group: &Group, disqualified: &[&str]) -> Value {
    let status = group.finish(ALL, "d");
    assert_eq!(reasons(&status, "disqualified"), disqualified);
    assert!(disqualified.is_empty() || status["disqualified"][0]["dealer"] == "x");
    let audit = group.ok("dkg audit --dir d");
    assert_eq!(audit["disqualified"], status["disqualified"]);
    group.combine("a b", "d/committee.json").succeeds();
    status
}

fn wronging(victims: &[u64]) -> Group {
    let group = group();
    let x = Cheat::new(&group, "x");
    x.send("d", 1, x.dealing(&polynomial(2, 1), victims));
    group.pass("a b c a b x", "d");
    group
}

#[test]
fn a_wrong_share_is_mended_by_a_right_answer() {
    let group = wronging(&[2]);
    waits(group.step("b", "d"), 3, &["x"]);
    let x = Cheat::new(&group, "x");
    x.send("d", 3, x.answer(&polynomial(2, 1), 2));
    ends(&group, &[]);
}

#[test]
fn a_wrong_answer_disqualifies() {
    let group = wronging(&[2]);
    let x = Cheat::new(&group, "x");
    x.send("d", 3, x.answer(&polynomial(2, 2), 2));
    ends(&group, &["wrong_answer"]);
}

#[test]
fn no_answer_disqualifies_once_the_round_is_closed() {
    let group = wronging(&[2]);
    let x = Cheat::new(&group, "x");
    x.send("d", 3, x.answer(&polynomial(2, 1), 3));
    waits(group.step("a", "d"), 3, &["x"]);
    group.close("answer").succeeds();
    x.send("d", 3, x.answer(&polynomial(2, 1), 2));
    ends(&group, &["no_answer"]);
}

#[test]
fn parcels_that_do_not_open_draw_complaints_and_k_of_them_disqualify() {
    let group = group();
    let x = Cheat::new(&group, "x");
    let mut dealing = x.dealing(&polynomial(2, 1), &[]);
    let endless_header = format!("age-encryption.org/v1\n{}", "-> a\n\n".repeat(80_000));
    dealing["parcels"][0] = hex(endless_header).into();
    dealing["parcels"][1] = hex(seal(&group.read_json("b.json"), b"short")).into();
    x.send("d", 1, dealing);
    ends(&group, &["too_many_complaints"]);
}

#[test]
fn a_false_complaint_opens_the_complainers_share_and_no_other() {
    let group = group();
    group.pass("x a b c", "d");
    let x = Cheat::new(&group, "x");
    x.send("d", 2, x.report(&[1]));
    let status = ends(&group, &[]);
    assert!(schemas::check_files(&group.path("d")).contains(&"dkg-answer".into()));
    let files = group.contents("d").into_values().flatten().collect();
    let files = String::from_utf8(files).unwrap();
    for (at, name) in ALL.split(' ').enumerate() {
        for dealer in 1..=4 {
            let dealing = group.read_json(&format!("d/deal-{dealer}.json"));
            let parcel = Cheat::new(&group, name).open(&dealing["content"]["parcels"][at]);
            for scalar in parcel[48..].chunks(32) {
                assert_eq!(files.contains(&hex(scalar)), (dealer, name) == (1, "x"));
            }
        }
        let stem = format!("{name}={}", text(&status["committees"][0]));
        let share = bytes(&stored(&group, name, &stem)["secret"]);
        assert!(share.chunks(32).all(|part| !files.contains(&hex(part))));
    }
}

#[test]
fn a_dealer_opens_nothing_to_k_complaints() {
    let group = group();
    group.pass("x c b a", "d");
    for name in ["c", "x"] {
        let cheat = Cheat::new(&group, name);
        cheat.send("d", 2, cheat.report(&[1]));
    }
    let status = group.finish(ALL, "d");
    assert_eq!(reasons(&status, "disqualified"), ["too_many_complaints"]);
    assert!(!group.path("d/answer-1.json").exists());
}

#[test]
fn a_complaint_opens_nothing_unless_it_is_signed_and_cites_a_signed_dealing() {
    let group = group();
    group.pass("x a b c a b", "d");
    let x = Cheat::new(&group, "x");
    x.send(
        "d",
        2,
        with(&x.report(&[1]), "/dealings/0/digest", hex([7; 32])),
    );
    waits(group.step("a", "d"), 2, &["x"]);
    x.send("d", 2, x.report(&[]));
    let edited = with(
        &group.read_json("d/report-4.json"),
        "/content/complaints",
        [1],
    );
    group.write_json("d/report-4.json", &edited);
    let status = waits(group.step("a", "d"), 2, &["x"]);
    assert_eq!(reasons(&status, "rejected"), ["invalid_signature"]);
    assert!(!group.path("d/answer-1.json").exists());
}

#[track_caller]
fn is_invalid(dealing: impl Fn(&Cheat<'_>) -> Value, why: &str) {
    let group = group();
    let x = Cheat::new(&group, "x");
    x.send("d", 1, dealing(&x));
    let status = ends(&group, &["invalid_dealing"]);
    assert!(text(&status["disqualified"][0]["message"]).contains(why));
}

#[test]
fn too_many_commitments_disqualify() {
    is_invalid(|x| x.dealing(&polynomial(3, 1), &[]), "as many commitments");
}

#[test]
fn a_nonzero_r_at_zero_disqualifies() {
    let mut coefficients = polynomial(2, 1);
    coefficients[0][1] = Scalar::one();
    is_invalid(|x| x.dealing(&coefficients, &[]), "proof of knowledge");
}

#[test]
fn a_dealing_without_parcels_disqualifies() {
    let dealing = |x: &Cheat<'_>| with(&x.dealing(&polynomial(2, 1), &[]), "/parcels", json!([]));
    is_invalid(dealing, "one parcel for each");
}

#[test]
fn two_dealings_shown_to_different_members_disqualify() {
    let group = group();
    group.pass("a b c", "d");
    group.copy("d", "e");
    let x = Cheat::new(&group, "x");
    x.send("d", 1, x.dealing(&polynomial(2, 1), &[]));
    x.send("e", 1, x.dealing(&polynomial(2, 2), &[]));
    group.pass("a b", "d");
    group.write("d/deal-4.json", group.read("e/deal-4.json"));
    let stopped = group.step("a", "d").fails(5, "dkg_changed");
    assert_eq!(stopped.mentions("deal-4.json").error()["culprits"][0], "x");
    group.pass("c", "e");
    group.copy("e", "d");
    ends(&group, &["dealt_twice"]);
}

#[test]
fn a_replayed_dealing_is_passed_over_and_a_resigned_one_disqualifies() {
    let mut group = Group::new(ALL);
    group.init("old", ALL, "--scheme adaptive --threshold 2");
    group.pass("x", "old");
    let replayed = group.read_json("old/deal-4.json");
    group.init("d", ALL, "--scheme adaptive --threshold 2");
    group.pass("b c", "d");
    for (file, reason) in [
        (replayed.clone(), "dkg_wrong_ceremony"),
        (
            with(&replayed, "/ceremony", &*group.id),
            "invalid_signature",
        ),
    ] {
        group.write_json("d/deal-4.json", &file);
        let status = waits(group.step("a", "d"), 1, &["x"]);
        assert_eq!(reasons(&status, "rejected"), [reason]);
    }
    Cheat::new(&group, "x").send("d", 1, replayed["content"].clone());
    ends(&group, &["invalid_dealing"]);
}

#[test]
fn a_swapped_recipient_stops_the_ceremony_before_anything_is_sent() {
    let mut group = group();
    let (ceremony, thief) = (
        group.read_json("d/ceremony.json"),
        group.read_json("x.json"),
    );
    let swapped = with(
        &ceremony,
        "/members/1/recipient",
        thief["recipient"].clone(),
    );
    group.write_json("d/ceremony.json", &swapped);
    for name in ["a", "b"] {
        group.step(name, "d").fails(5, "dkg_roster_mismatch");
    }
    group.write_json("d/ceremony.json", &with(&ceremony, "/threshold", 3));
    group.step("a", "d").fails(5, "dkg_changed");

    // Even a roster whose every signature holds must list both of the member's own keys.
    group.enrol("y");
    let mut entry = with(
        &group.read_json("y.json"),
        "/recipient",
        group.read_json("b.json")["recipient"].clone(),
    );
    let fingerprint = Transcript::new("sigfold/v1/identity/fingerprint")
        .bytes(bytes(&entry["public_key"]))
        .bytes(crate::support::oracle::sha256(text(&entry["recipient"])))
        .sha256();
    group.write_json("y.json", &entry);
    let options = "--scheme threshold --threshold 2";
    group.try_init("e", "a y", options).fails(1, "invalid_key");
    let seed = bytes(&stored(&group, "y", "y")["secret"])
        .try_into()
        .unwrap();
    let key = ed25519_dalek::SigningKey::from_bytes(&seed);
    entry["signature"] = hex(ed25519_dalek::Signer::sign(&key, &fingerprint).to_bytes()).into();
    entry["fingerprint"] = hex(fingerprint).into();
    group.write_json("y.json", &entry);
    group
        .try_init("e", "b y", options)
        .fails(3, "repeated_member");
    group.init("e", "a y", options);
    for name in ["b", "y"] {
        group.step(name, "e").fails(5, "dkg_roster_mismatch");
    }
    assert_eq!(group.contents("d").len() + group.contents("e").len(), 2);
}

#[test]
fn members_shown_different_answers_never_finish_with_different_keys() {
    let group = wronging(&[2]);
    group.copy("d", "e");
    let x = Cheat::new(&group, "x");
    for (dir, seed, names, first) in [("d", 1, "a b", 1), ("e", 2, "c", 3)] {
        x.send(dir, 3, x.answer(&polynomial(2, seed), 2));
        group.pass(names, dir);
        let theirs = group.read_json(&format!("{dir}/confirm-{first}.json"));
        x.send(dir, 4, theirs["content"].clone());
    }
    group.close("4").succeeds();
    group.write("e/close-confirm.json", group.read("d/close-confirm.json"));
    group.finish("a b", "d");
    group.copy("d", "f");
    group.write("f/confirm-3.json", group.read("e/confirm-3.json"));
    let audit = group.run("dkg audit --dir f").succeeds();
    assert_eq!(
        audit.mentions("dkg_disputed").json()["dissenters"],
        json!(["c"])
    );
    let result = waits(group.step("c", "e"), 4, &["a", "b"])["result"].clone();
    for file in ["confirm-1.json", "confirm-2.json"] {
        group.write(&format!("e/{file}"), group.read(&format!("d/{file}")));
    }
    group.step("c", "e").fails(1, "dkg_disputed");
    let accepting = format!("e --accept-result {}", text(&result));
    group.step("c", &accepting).fails(5, "dkg_not_accepted");

    // With its state gone and the winners' files in hand, it still confirms no second hash.
    group.remove("s/c/ceremonies");
    group.copy("d", "short");
    group.remove("short/confirm-1.json");
    group.step("c", "short").fails(5, "dkg_signed_already");
    group.finish("a c", "d");
    assert!(!group.path("d/confirm-3.json").exists());
}

#[test]
fn too_few_dealers_end_the_ceremony() {
    let group = Group::started("a x", "--scheme adaptive --threshold 2");
    let x = Cheat::new(&group, "x");
    x.send("d", 1, x.dealing(&polynomial(3, 1), &[]));
    group.pass("a", "d");
    x.send("d", 2, x.report(&[]));
    let run = group.step("a", "d").fails(1, "dkg_too_few_dealers");
    assert_eq!(run.json()["state"], "failed");
    assert_eq!(run.error()["culprits"], json!(["x"]));
}
