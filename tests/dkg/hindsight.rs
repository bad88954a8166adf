//! Member `x` signs something more after others have confirmed.

use serde_json::{Value, json};

use crate::cheat::{Cheat, polynomial};
use crate::group::{Group, reasons, waits};
use crate::support::{hex, with};

/// A ceremony in which `b` confirmed after seeing a report from `x` with no complaint. That report
/// is kept in the file `clean`, and `x` has replaced it with one that accuses `b`.
fn accusing_late() -> Group {
    let group = Group::started("a b c x", "--scheme adaptive --threshold 2");
    group.pass("x a b c a x b", "d");
    group.remove("d/confirm-2.json");
    waits(group.step("b", "d"), 4, &["a", "c", "x"]);
    group.write("clean", group.read("d/report-4.json"));
    let x = Cheat::new(&group, "x");
    x.send("d", 2, x.report(&[2]));
    group
}

#[test]
fn a_member_with_two_reports_is_named_and_not_heard() {
    for is_closed in [false, true] {
        let group = accusing_late();
        waits(group.step("a", "d"), 3, &["b"]);
        group.write("d/report-4.first", group.read("clean"));
        if is_closed {
            group.close("report").succeeds();
            let close = group.read_json("d/close-report.json");
            assert_eq!(close["content"]["files"].as_array().unwrap().len(), 3);
            group.close("answer").succeeds();
        }
        let status = waits(group.step("c", "d"), 4, &["a", "x"]);
        assert_eq!(status["rejected"][0]["signer"], "x");
        group.pass("a", "d");
        let theirs = group.read_json("d/confirm-2.json")["content"].clone();
        Cheat::new(&group, "x").send("d", 4, theirs);
        assert_eq!(group.finish("a b c", "d")["disqualified"], json!([]));
        assert!(!group.path("d/answer-2.json").exists());
    }
}

#[test]
fn a_dealer_that_has_confirmed_still_answers_a_complaint_that_a_close_lists() {
    let group = accusing_late();
    group.close("report").succeeds();
    group.write("d/report-4.first", group.read("clean"));
    waits(group.step("a", "d"), 3, &["b"]);
    assert_eq!(group.finish("b a c", "d")["disqualified"], json!([]));
}

#[test]
fn nothing_signed_after_the_quorum_unsettles_an_audit_or_a_rebuild() {
    let group = Group::started("a b x", "--scheme adaptive --threshold 2");
    let x = Cheat::new(&group, "x");
    x.send("d", 1, x.dealing(&polynomial(2, 1), &[2]));
    group.pass("a b a x", "d");
    x.send("d", 3, x.answer(&polynomial(2, 1), 2));
    let result = group.finish("a b x", "d")["result"].clone();
    let (dealt, complaint) = (group.read("d/deal-3.json"), x.report(&[1]));
    x.send("d", 1, x.dealing(&polynomial(2, 2), &[]));
    let second_dealing = x.report(&[]);
    group.write("d/deal-3.json", dealt);
    for report in [complaint, second_dealing] {
        x.send("d", 2, report);
        let audit = group.ok("dkg audit --dir d");
        assert_eq!(
            (&audit["result"], &audit["disqualified"]),
            (&result, &json!([]))
        );
        group.ok("--home s/b key delete b --committee d/committee.json --yes");
        x.send("d", 3, x.answer(&polynomial(2, 2), 2));
        waits(group.step("b", "d"), 3, &["x"]);
        x.send("d", 3, x.answer(&polynomial(2, 1), 2));
        group.step("b", "d").succeeds();
        group.combine("a b", "d/committee.json").succeeds();
    }
}

#[test]
fn an_audit_checks_what_a_quorum_lists() {
    let group = Group::started("a b c", "--scheme adaptive --threshold 2");
    group.pass("a b c", "d");
    let c = Cheat::new(&group, "c");
    c.send("d", 2, c.report(&[]));
    group.pass("a b a", "d");
    let true_result = group.read_json("d/confirm-1.json")["content"].clone();
    let all_confirm = |content: &Value| {
        for name in ["a", "b", "c"] {
            Cheat::new(&group, name).send("d", 4, content.clone());
        }
    };
    let fewer = true_result["dealings"].as_array().unwrap()[1..].to_vec();
    for false_result in [
        with(&true_result, "/keys", hex([1; 32])),
        with(&true_result, "/dealings", fewer),
    ] {
        all_confirm(&false_result);
        let audit = group.run("dkg audit --dir d");
        audit.invalid("dkg_unsupported_result");
    }
    for index in 1..=3 {
        let file = format!("d/confirm-{index}.json");
        group.write(&format!("{file}.first"), group.read(&file));
    }
    all_confirm(&true_result);
    let audit = group.run("dkg audit --dir d").invalid("dkg_disputed");
    assert_eq!(reasons(&audit.json(), "rejected"), ["dkg_changed"; 3]);
}
