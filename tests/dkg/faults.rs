//! Whatever stops a step, no share is lost, no member says two things, and a rerun finishes.

use serde_json::Value;

use crate::cheat::Cheat;
use crate::group::{Group, files_of};
use crate::support::faults::Faults;
use crate::support::races::race;
use crate::support::{Run, text};

const OPTIONS: &str = "--scheme threshold --threshold 2";

/// After each fault in a step of `a`, the steps in `rest` must end the ceremony and give it a share.
fn fault_step(group: &Group, rest: &str) {
    let line = group.step_line("a", "d");
    Faults::of(group, &line).in_ceremony("d", "s/a").check(|_| {
        group.pass(rest, "d");
        group.sign("a", "d/committee.json").succeeds();
    });
}

#[test]
fn a_dealing_is_made_once() {
    fault_step(&Group::started("a b", OPTIONS), "a b a b a");
}

#[test]
fn a_report_and_a_confirmation_are_made_once() {
    let group = Group::started("a b", OPTIONS);
    group.pass("a b", "d");
    fault_step(&group, "a b a");
}

#[test]
fn the_last_step_stores_every_share() {
    let group = Group::started("a b", &format!("{OPTIONS} --count 2"));
    group.pass("a b a b", "d");
    group.remove("d/committees");
    let line = group.step_line("a", "d");
    Faults::of(&group, &line)
        .in_ceremony("d", "s/a")
        .check(|run| {
            if run.stdout.is_empty() {
                group.ok(&line);
            }
            assert_eq!(group.ok("--home s/a store check")["count"], 3);
            group.sign("a", "d/committees/0001.json").succeeds();
        });
}

#[test]
fn an_answer_is_made_once() {
    let group = Group::started("a x", OPTIONS);
    group.pass("x a", "d");
    let x = Cheat::new(&group, "x");
    x.send("d", 2, x.report(&[1]));
    let line = group.step_line("a", "d");
    Faults::of(&group, &line)
        .in_ceremony("d", "s/a")
        .power_cuts_only()
        .check(|_| {
            let status = group.run(&line).fails(6, "dkg_waiting").json();
            assert!(status["round"] == 4 && status["disqualified"] == Value::Array(Vec::new()));
            assert!(group.path("d/answer-1.json").exists());
        });
}

#[test]
fn a_round_is_closed_once() {
    let group = Group::started("a b c", OPTIONS);
    group.pass("a b", "d");
    let id = &group.id;
    let line = format!("--home s/a dkg close --dir d --key a --ceremony {id} --round deal");
    Faults::of(&group, &line)
        .in_ceremony("d", "s/a")
        .check(|_| {
            group.ok(&line);
            assert_eq!(
                group.step("a", "d").fails(6, "dkg_waiting").json()["round"],
                2
            );
        });
    group.finish("a b c", "d");
}

#[test]
fn resharing_costs_no_old_share() {
    let mut group = Group::started("a b", OPTIONS);
    group.finish("a b", "d");
    let options = format!("{OPTIONS} --reshare d/committee.json --keep-identities");
    group.init("e", "a b", &options);
    let line = group.step_line("a", "e --yes");
    // The first step and the last. The one between is the same as in any ceremony.
    for shares in [1, 2] {
        Faults::of(&group, &line)
            .in_ceremony("e", "s/a")
            .check(|_| {
                group.pass("a", "e --yes");
                assert_eq!(group.ok("--home s/a store check")["count"], 1 + shares);
            });
        group.pass("b a b", "e --yes");
    }
    let [old, new] = ["d", "e"].map(|dir| group.combine("a b", &format!("{dir}/committee.json")));
    assert_eq!(old.json()["signature"], new.succeeds().json()["signature"]);
}

#[test]
fn a_ceremony_is_begun_whole_or_not_at_all() {
    let group = Group::new("a b");
    let line = format!("dkg init --dir new/d {OPTIONS} a.json b.json");
    Faults::of(&group, &line).check(|run| {
        if !run.stdout.is_empty() {
            assert_eq!(group.read_json("new/d/ceremony.json"), run.json());
        } else if !group.path("new/d/ceremony.json").exists() {
            group.ok(&line);
        }
        assert_eq!(group.ok("dkg status --dir new/d")["state"], "waiting");
    });
}

fn import_line(group: &Group, name: &str) -> String {
    let id = group.read_json("d/committee.json")["id"].clone();
    format!("--home s/{name} key import {name} d --pin {}", text(&id))
}

#[test]
fn a_split_that_has_its_committee_has_every_share_and_each_is_imported_whole() {
    let group = Group::new("a b");
    group.ok("keygen whole");
    let split = format!("key split whole {OPTIONS} --out-dir d a.json b.json");
    let forced = format!("{split} --force");
    for line in [&split, &forced] {
        Faults::of(&group, line).check(|run| {
            if !run.stdout.is_empty() {
                assert_eq!(group.read_json("d/committee.json"), run.json());
            } else if !group.path("d/committee.json").exists() {
                group.ok(&forced);
            }
            for name in ["a", "b"] {
                group.ok(&import_line(&group, name));
            }
        });
    }
    let line = import_line(&group, "a");
    Faults::of(&group, &line).check(|run| {
        if run.stdout.is_empty() {
            group.ok("--home s/a store check");
            group.ok(&line);
        }
        group.sign("a", "d/committee.json").succeeds();
    });
}

#[test]
fn racing_steps_and_audits_make_one_key() {
    let names = "a b c";
    let mut group = Group::new(names);
    let init = format!("dkg init --dir d {OPTIONS} {}", files_of(names));
    let (begun, refused): (Vec<Run>, Vec<Run>) =
        (race(&group, [&init; 6]).into_iter()).partition(|run| run.code == Some(0));
    assert_eq!(begun.len(), 1);
    for run in refused {
        run.fails(3, "output_exists");
    }
    group.id = text(&begun[0].json()["id"]).into();
    let mut lines = Vec::from_iter(names.split(' ').map(|name| group.step_line(name, "d")));
    lines.push("dkg status --dir d".into());
    for pass in 1..=4 {
        for run in race(&group, lines.iter().cycle().take(12)) {
            assert!(
                run.code == Some(0) || (run.code == Some(6) && pass < 4),
                "{run:#?}"
            );
            assert_eq!(run.json()["rejected"], Value::Array(Vec::new()));
        }
    }
    group.ok("dkg audit --dir d");
    group.combine(names, "d/committee.json").succeeds();
}
