//! Where a result may be written, when it stands, and what becomes of its shares.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::cheat::{Cheat, polynomial};
use crate::group::{Group, reasons, waits};
use crate::support::oracle::Scalar;
use crate::support::{hex, text, with};

const OPTIONS: &str = "--scheme threshold --threshold 2";
const ADAPTIVE: &str = "--scheme adaptive --threshold 2";

#[test]
fn no_result_is_written_through_a_link() {
    let group = Group::started("a b", &format!("{OPTIONS} --count 1"));
    std::fs::create_dir(group.path("elsewhere")).unwrap();
    let link = || symlink(group.path("elsewhere"), group.path("d/committees")).unwrap();
    let is_refused = || {
        group.step("a", "d").fails(3, "output_exists");
        std::fs::remove_file(group.path("d/committees")).unwrap();
    };
    group.write("d/committees", "a file");
    is_refused();
    link();
    is_refused();
    assert_eq!(group.contents("d").len(), 1);

    group.finish("a b", "d");
    group.remove("d/committees");
    link();
    is_refused();
    assert!(group.contents("elsewhere").is_empty());
    group.ok("dkg audit --dir d");
}

#[test]
fn force_makes_room_over_a_file_and_never_over_a_directory() {
    let group = Group::started("a b", OPTIONS);
    group.write("d/committee.json/notes", "");
    group.step("a", "d --force").fails(3, "output_exists");
    group.remove("d/committee.json");
    group.write("d/committee.json", "{}");
    waits(group.step("a", "d --force"), 1, &["b"]);
}

#[test]
fn the_last_dealer_cannot_lower_the_threshold_by_cancelling_the_slope() {
    let group = Group::started("a x", ADAPTIVE);
    group.pass("a", "d");
    let parcels = &group.read_json("d/deal-1.json")["content"]["parcels"];
    let [a, x] = ["a", "x"].map(|name| Cheat::new(&group, name));
    let shares = [a.open(&parcels[0]), x.open(&parcels[1])];
    let scalar = |parcel: &[u8], part: usize| {
        let last = 48 + 32 * part + 31;
        Scalar::from_bytes(&std::array::from_fn(|at| parcel[last - at])).unwrap()
    };
    let mut cancelling = polynomial(2, 1);
    cancelling[1] = [0, 1, 2].map(|part| scalar(&shares[0], part) - scalar(&shares[1], part));
    x.send("d", 1, x.dealing(&cancelling, &[]));
    x.send("d", 2, x.report(&[]));
    let run = group.step("a", "d").fails(1, "dkg_unusable_key");
    assert_eq!(run.json()["state"], "failed");
    assert!(!group.path("d/confirm-1.json").exists());
    group.write("d/committee.json", "{}");
    group.run("dkg audit --dir d").invalid("dkg_unusable_key");
}

#[test]
fn of_two_quorums_only_those_who_are_in_both_are_blamed() {
    let group = Group::started("a b c e", OPTIONS);
    for (keys, names) in [(1, ["a", "b", "c"]), (2, ["b", "c", "e"])] {
        let result = json!({"dealings": [], "keys": hex([keys; 32])});
        for name in names {
            Cheat::new(&group, name).send("next", 4, result.clone());
        }
        for (file, bytes) in group.contents("next") {
            group.write(&format!("d/{keys}-{file}"), bytes);
        }
        group.remove("next");
    }
    let audit = group.run("dkg audit --dir d").invalid("dkg_disputed");
    assert_eq!(audit.error()["culprits"], json!(["b", "c"]));
}

#[test]
fn a_holder_who_also_confirms_another_result_cannot_end_or_unsettle_the_ceremony() {
    let group = Group::started("a b x", "--scheme adaptive --threshold 3");
    group.pass("a b x a b x", "d");
    group.remove("d/confirm-2.json");
    let true_result = group.read_json("d/confirm-3.json")["content"].clone();
    Cheat::new(&group, "x").send("e", 4, with(&true_result, "/keys", hex([1; 32])));
    group.write("d/second", group.read("e/confirm-3.json"));
    waits(group.step("a", "d"), 4, &["b"]);

    let result = group.finish("b a", "d")["result"].clone();
    let accept = |hash: &str| group.step("a", &format!("d --accept-result {hash}"));
    accept(text(&result)).succeeds();
    accept(&hex([1; 32])).fails(5, "dkg_not_accepted");
}

#[test]
fn a_share_signs_once_is_checked_in_a_backup_and_goes_with_its_identity() {
    let mut group = Group::started("a b", &format!("{OPTIONS} --count 2"));
    let committees = group.finish("a b", "d")["committees"].clone();
    let sign = "--home s/a sign --all --committee d/committees/0000.json --message hi";
    assert_eq!(group.run(sign).succeeds().lines().len(), 1);

    let public = |key: usize| format!("s/a/public/a={}.json", text(&committees[key]));
    group.write(&public(0), group.read(&public(1)));
    let backup = group.run("--home s/a store backup -o a.age");
    backup.fails(3, "store_damaged");

    group.init("e", "a b", OPTIONS);
    group.pass("b", "e");
    group.ok("--home s/b key delete b --committee d/committees/0000.json --yes");
    group.remove("e/deal-2.json");
    waits(group.step("b", "e"), 1, &["a"]);
    group.ok("--home s/b key delete b --yes");
    assert!(group.contents("s/b/keys").is_empty());
}

#[test]
fn a_report_cannot_bring_back_a_dealer_whom_the_close_left_out() {
    let group = Group::started("a b x e", ADAPTIVE);
    group.copy("d", "late");
    group.pass("a b x", "d");
    group.close("deal").succeeds();
    group.pass("e", "late");
    group.copy("late", "d");
    let x = Cheat::new(&group, "x");
    x.send("d", 2, x.report(&[]));
    let status = group.finish("a b x", "d");
    assert_eq!(reasons(&status, "disqualified"), ["absent"]);
}

#[test]
fn bytes_that_name_no_point_are_not_read_as_the_identity() {
    let group = Group::started("a b x", ADAPTIVE);
    let x = Cheat::new(&group, "x");
    let dealing = x.dealing(&polynomial(2, 1), &[]);
    x.send("d", 1, with(&dealing, "/commitments", hex([0xff; 96])));
    let status = group.finish("a b x", "d");
    assert!(text(&status["disqualified"][0]["message"]).contains("not a point"));
}
