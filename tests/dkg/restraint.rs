//! Messages that an honest member or coordinator must not send.

use serde_json::json;

use crate::cheat::{Cheat, polynomial};
use crate::group::{Group, waits};
use crate::support::{Run, with};

const OPTIONS: &str = "--scheme adaptive --threshold 2";

#[test]
fn a_member_stops_when_a_copy_of_its_store_has_dealt_too() {
    let group = Group::started("a b", OPTIONS);
    let copy = |from, to| Run::of(group.program("cp").args(["-Rp", from, to])).succeeds();
    copy("s/a", "twin");
    group.copy("d", "e");
    group.pass("a", "d");
    let twin = group.step_line("a", "e").replace("s/a", "twin");
    waits(group.run(&twin), 1, &["b"]);

    let rival = group.read("e/deal-1.json");
    group.write("d/deal-1.json", &rival);
    group.step("a", "d").fails(5, "dkg_signed_already");
    assert!(group.read("d/deal-1.json") == rival);

    group.remove("d/deal-1.json");
    copy("twin/ceremonies", "s/a");
    group.step("a", "d").fails(5, "dkg_signed_already");
    assert!(!group.path("d/deal-1.json").exists());
}

#[test]
fn no_share_is_opened_for_a_complaint_about_another_dealer_or_after_the_close() {
    let group = Group::started("a b c x", OPTIONS);
    group.pass("x a b c a b", "d");
    let x = Cheat::new(&group, "x");
    x.send("d", 2, x.report(&[2]));
    waits(group.step("a", "d"), 3, &["b"]);
    waits(group.close("confirm"), 3, &["b"]);
    group.close("answer").succeeds();
    group.pass("b", "d");
    let files = group.contents("d");
    assert!(!files.keys().any(|name| name.starts_with("answer")));
}

#[test]
fn each_dealer_answers_only_its_own_complainers() {
    let group = Group::started("a b x y", OPTIONS);
    let x = Cheat::new(&group, "x");
    x.send("d", 1, x.dealing(&polynomial(2, 1), &[2]));
    group.pass("y a b a x", "d");
    let y = Cheat::new(&group, "y");
    y.send("d", 2, y.report(&[1]));
    x.send("d", 3, x.answer(&polynomial(2, 1), 2));
    assert_eq!(group.finish("a b x y", "d")["disqualified"], json!([]));
}

#[test]
fn nobody_deals_after_the_close_and_the_absent_do_not_report() {
    let group = Group::started("a b c", OPTIONS);
    group.pass("a b", "d");
    group.close("deal").succeeds();
    let status = waits(group.step("c", "d"), 2, &["a", "b"]);
    assert_eq!(status["wrote"], json!([]));
}

#[test]
fn no_round_is_closed_over_a_file_that_has_changed() {
    let group = Group::started("a b", OPTIONS);
    group.pass("b a", "d");
    let edited = with(&group.read_json("d/deal-2.json"), "/content/proof", "00");
    group.write_json("d/deal-2.json", &edited);
    let run = group.close("report").fails(5, "dkg_changed");
    // Anyone could have made the edit, since `b` did not sign it.
    assert_eq!(run.error()["culprits"], json!([]));
    assert!(!group.path("d/close-report.json").exists());
}
