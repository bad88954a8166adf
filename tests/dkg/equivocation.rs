//! Member `x` signs two files for one round, and shows each part of the group another.

use serde_json::json;

use crate::cheat::{Cheat, polynomial};
use crate::group::{Group, reasons, waits};
use crate::support::Run;

/// Copies into `to` what it lacks. A file that differs arrives under another name, as with a sync
/// tool.
fn gather(group: &Group, from: &str, to: &str) {
    let present = group.contents(to);
    for (name, bytes) in group.contents(from) {
        match present.get(&name) {
            None => group.write(&format!("{to}/{name}"), bytes),
            Some(other) if *other != bytes => group.write(&format!("{to}/{name}.{from}"), bytes),
            Some(_) => {}
        }
    }
}

#[track_caller]
fn blames_only_x(run: &Run) {
    for entry in run.log("warning").into_iter().chain(run.log("error")) {
        let culprits = entry["culprits"].as_array().unwrap();
        assert!(culprits.iter().all(|name| name == "x"), "{run:#?}");
    }
}

#[test]
fn a_member_who_deals_and_reports_from_two_stores_cannot_divide_the_others() {
    let names = "a b c e f g x";
    let mut group = Group::new(names);
    group.init("d", names, "--scheme threshold --threshold 3");
    Run::of(group.program("cp").args(["-Rp", "s/x", "twin"])).succeeds();
    group.pass("a b c e f g", "d");
    group.copy("d", "second");
    group.pass("x", "d");
    let twin = group.step_line("x", "second").replace("s/x", "twin");
    waits(group.run(&twin), 2, &["a", "b", "c", "e", "f", "g"]);
    group.pass("a b c e f g", "d");
    group.copy("d", "half");
    group.remove("half/confirm-6.json");
    group.write("half/report-7.json", group.read("second/report-7.json"));
    group.pass("a b c", "d");
    group.pass("e f", "half");

    // With no coordinator, and no confirmation from `x`, the proof against it lets them finish.
    gather(&group, "half", "d");
    let status = group.finish("a b c e f g", "d");
    assert_eq!(status["dissenters"], json!([]));
    assert_eq!(status["signed_twice"], json!(["x"]));
    let audit = group.run("dkg audit --dir d").succeeds();
    blames_only_x(&audit.mentions("dkg_signed_twice"));
    group.combine("a e g", "d/committee.json").succeeds();

    group.remove("d/report-7.json.half");
    group.run("dkg audit --dir d").invalid("below_quorum");
}

/// `x` has wronged `a`, and shown `first` a right answer in `d` and `second` a wrong one in `half`.
/// Each has confirmed what it saw.
fn divided(first: &str, second: &str) -> Group {
    let (honest, names) = (format!("{first} {second}"), format!("{first} {second} x"));
    let mut group = Group::new(&names);
    group.init("d", &names, "--scheme adaptive --threshold 2");
    let x = Cheat::new(&group, "x");
    x.send("d", 1, x.dealing(&polynomial(2, 1), &[1]));
    group.pass(&format!("{honest} {honest}"), "d");
    x.send("d", 2, x.report(&[]));
    group.copy("d", "half");
    for (dir, seed, members) in [("d", 1, first), ("half", 2, second)] {
        x.send(dir, 3, x.answer(&polynomial(2, seed), 1));
        group.pass(members, dir);
    }
    group
}

#[test]
fn an_even_split_blames_only_the_one_who_signed_twice_and_says_to_leave_it_out() {
    let group = divided("a b", "c e");
    for file in ["confirm-3.json", "confirm-4.json"] {
        group.write(&format!("d/{file}"), group.read(&format!("half/{file}")));
    }
    let unproved = group.step("a", "d").fails(1, "dkg_disputed");
    assert_eq!(unproved.error()["culprits"], json!([]));

    gather(&group, "half", "d");
    let steps = ["a", "c"].map(|name| group.step(name, "d"));
    for run in steps.into_iter().chain([group.run("dkg audit --dir d")]) {
        let run = run.fails(1, "dkg_disputed");
        assert_eq!(run.error()["culprits"], json!(["x"]));
        blames_only_x(&run.mentions("new ceremony without x"));
    }
    assert!(!group.path("d/committee.json").exists());
}

#[test]
fn the_larger_part_finishes_without_the_cheat_and_the_misled_get_their_shares() {
    let group = divided("a b c", "e");
    gather(&group, "half", "d");
    let misled = group.step("e", "d").succeeds();
    blames_only_x(&misled);
    assert_eq!(misled.json()["dissenters"], json!(["e"]));
    group.finish("a b c", "d");
    assert_eq!(group.ok("dkg audit --dir d")["confirmations_needed"], 3);
    group.combine("a e", "d/committee.json").succeeds();
}

#[test]
fn nobody_is_excused_once_as_many_as_the_threshold_have_signed_twice() {
    let group = Group::started("a b x y", "--scheme adaptive --threshold 2");
    group.pass("x y a b a", "d");
    for name in ["x", "y"] {
        let cheat = Cheat::new(&group, name);
        cheat.send("d", 2, cheat.report(&[]));
        cheat.send("second", 2, cheat.report(&[1]));
    }
    gather(&group, "second", "d");
    group.pass("a b", "d");
    waits(group.step("a", "d"), 4, &["x", "y"]);
}

#[test]
fn a_dealing_that_is_invalid_or_one_of_two_does_not_let_the_first_round_close() {
    for reason in ["invalid_dealing", "dealt_twice"] {
        let group = Group::started("a b x", "--scheme adaptive --threshold 2");
        let x = Cheat::new(&group, "x");
        x.send("d", 1, x.dealing(&polynomial(3, 1), &[]));
        if reason == "dealt_twice" {
            x.send("d", 1, x.dealing(&polynomial(2, 1), &[]));
            x.send("second", 1, x.dealing(&polynomial(2, 2), &[]));
            gather(&group, "second", "d");
        }
        group.pass("a", "d");
        let status = waits(group.close("deal --yes"), 1, &["b"]);
        assert_eq!(reasons(&status, "disqualified"), [reason]);
        assert!(!group.path("d/close-deal.json").exists());
        group.pass("b", "d");
        group.close("deal").succeeds();
        group.finish("a b x", "d");
    }
}

#[test]
fn a_close_says_so_when_no_late_dealing_can_save_the_ceremony() {
    let group = Group::started("a b x", "--scheme adaptive --threshold 3");
    let x = Cheat::new(&group, "x");
    x.send("d", 1, x.dealing(&polynomial(2, 1), &[]));
    group.pass("a", "d");
    let run = group.close("deal").fails(1, "dkg_too_few_dealers");
    assert_eq!(run.error()["culprits"], json!(["x"]));
    assert!(!group.path("d/close-deal.json").exists());
}
