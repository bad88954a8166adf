//! Mistakes on the command line, and directories that lose, add and alter files.

use serde_json::{Value, json};

use crate::group::{Group, reasons, waits};
use crate::support::{Run, Sandbox, has_program, hex, text, with};

const OPTIONS: &str = "--scheme threshold --threshold 2";

#[test]
fn init_refuses_what_is_unsafe_or_past_a_limit() {
    let group = Group::new("a b c");
    group.save("k.json", "keygen k");
    for (names, options, exit, code) in [
        (
            "a b",
            "--scheme adaptive --threshold 1",
            5,
            "unsafe_threshold",
        ),
        ("a b", "--scheme adaptive --threshold 3", 2, "usage"),
        ("a b", "--scheme pop --threshold 2", 2, "usage"),
        ("a b", "--threshold 2", 2, "usage"),
        ("a b a", OPTIONS, 3, "repeated_member"),
        ("a k", OPTIONS, 3, "wrong_key_type"),
        (
            "a b",
            "--scheme adaptive --threshold 2 --count 1001",
            3,
            "over_limit",
        ),
        (&["a"; 257].join(" "), OPTIONS, 3, "over_limit"),
    ] {
        group.try_init("d", names, options).fails(exit, code);
        assert!(!group.path("d").exists());
    }
    let proved = group.try_init("d", "a b c", OPTIONS).succeeds();
    assert_eq!(proved.log("warning"), Vec::<Value>::new());
    group
        .try_init("d", "a b c", OPTIONS)
        .fails(3, "output_exists");
    let unproved = group.try_init("e", "a b", OPTIONS).succeeds();
    unproved.mentions("outside_proof");
}

#[test]
fn a_step_sends_nothing_until_its_ceremony_and_identity_are_checked() {
    let mut group = Group::started("a b", OPTIONS);
    group.enrol("z");
    group.step("z", "d").fails(7, "not_a_member");
    let unpinned = group.run("--home s/a dkg step --dir d --key a --yes");
    unpinned
        .fails(2, "confirmation_needed")
        .mentions("--ceremony");
    group.write("d/committee.json", "{}");
    group.step("a", "d").fails(3, "output_exists");
    group.remove("d/committee.json");
    group.id = hex([1; 32]);
    group.step("a", "d").fails(5, "dkg_wrong_ceremony");
    assert_eq!(group.contents("d").len(), 1);
}

#[test]
fn damaged_and_stray_files_are_passed_over_and_draw_no_complaint() {
    let group = Group::started("a b", OPTIONS);
    group.pass("b", "d");
    let whole = group.read("d/deal-2.json");
    let dealing = group.read_json("d/deal-2.json");
    let flood = with(&dealing, "/content/parcels", vec![""; 100_000]);
    for (bytes, reason) in [
        (whole[..whole.len() / 2].to_vec(), "malformed"),
        (Vec::new(), "empty"),
        (vec![b'['; 9999], "over_limit"),
        (vec![b' '; 3 << 20], "over_limit"),
        (flood.to_string().into(), "malformed"),
        (with(&dealing, "/sender", 0).to_string().into(), "malformed"),
        (
            with(&dealing, "/sender", 9).to_string().into(),
            "unknown_signer",
        ),
        (
            with(&dealing, "/content/parcels/0", "00")
                .to_string()
                .into(),
            "invalid_signature",
        ),
    ] {
        group.write("d/deal-2.json", bytes);
        let status = waits(group.step("a", "d"), 1, &["b"]);
        assert_eq!(reasons(&status, "rejected"), [reason]);
    }
    group.remove("d/deal-2.json");
    group.write("d/any name", &whole);
    group.write("d/deal-2 (conflicted copy).json", &whole);
    Run::of(group.program("mkfifo").arg("d/report-9.json")).succeeds();
    let status = waits(group.step("a", "d"), 2, &["b"]);
    assert_eq!(reasons(&status, "rejected"), ["io", "duplicate"]);
    group.finish("a b", "d");
    assert_eq!(
        group.read_json("d/report-1.json")["content"]["complaints"],
        json!([])
    );
}

#[test]
fn saving_a_file_again_changes_nothing_and_editing_it_stops_the_member() {
    let group = Group::started("a b c", OPTIONS);
    group.pass("a b c", "d");
    for (name, bytes) in group.contents("d") {
        let value: Value = serde_json::from_slice(&bytes).unwrap();
        let saved = format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
        group.write(&format!("d/{name}"), saved);
    }
    assert_eq!(
        waits(group.step("c", "d"), 2, &["a", "b"])["wrote"],
        json!([])
    );
    let kept = group.read("d/deal-1.json");
    let edited = with(
        &serde_json::from_slice(&kept[3..]).unwrap(),
        "/content/proof",
        "00",
    );
    group.write_json("d/deal-1.json", &edited);
    group
        .step("c", "d")
        .fails(5, "dkg_changed")
        .mentions("deal-1.json");
    group.finish("a b c", "d");
}

#[test]
fn a_member_that_lost_its_state_never_deals_twice_and_rebuilds_its_share() {
    let group = Group::started("a b", OPTIONS);
    group.pass("a", "d");
    let dealt = group.read("d/deal-1.json");
    group.remove("d/deal-1.json");
    group.remove("s/a/ceremonies");
    group.step("a", "d").fails(5, "dkg_signed_already");
    group.write("d/deal-1.json", &dealt);
    group.finish("a b", "d");
    let committee = group.read("d/committee.json");
    group.ok("--home s/a key delete a --committee d/committee.json --yes");
    group.sign("a", "d/committee.json").fails(7, "not_a_member");
    group.remove("d/committee.json");
    group.step("a", "d").succeeds();
    assert_eq!(group.read("d/committee.json"), committee);
    group.combine("a b", "d/committee.json").succeeds();
}

#[test]
fn an_audit_fails_if_a_dealing_or_confirmation_is_lost_or_the_result_is_another() {
    let mut group = Group::started("a b", OPTIONS);
    waits(group.run("dkg audit --dir d"), 1, &["a", "b"]);
    group.finish("a b", "d");
    let audit = format!("--home none dkg audit --dir d --ceremony {}", group.id);
    assert_eq!(group.ok(&audit)["valid"], true);
    assert!(!group.path("none").exists());
    for (file, reason) in [
        ("d/deal-1.json", "dkg_unsupported_result"),
        ("d/confirm-1.json", "below_quorum"),
        ("d/committee.json", "dkg_unsupported_result"),
    ] {
        let kept = group.read(file);
        group.write(file, &kept[..40]);
        group.run(&audit).invalid(reason);
        group.write(file, kept);
    }
    let pinned = format!("{audit} --pin {}", hex([1; 32]));
    group.run(&pinned).invalid("pin_mismatch");
    let first = group.id.clone();
    group.init("e", "a b", OPTIONS);
    group.finish("a b", "e");
    group
        .run(&audit.replace("dir d", "dir e"))
        .invalid("dkg_unsupported_result");
    group.write("d/committee.json", group.read("e/committee.json"));
    group.run(&audit).invalid("dkg_unsupported_result");
    group.id = first;
    group.step("a", "d").fails(5, "dkg_changed");
    group.step("a", "d --force").succeeds();
    group.ok(&audit);
}

#[test]
fn committees_planted_beside_the_result_are_reported_and_fail_an_audit() {
    let mut group = Group::new("a b m n");
    group.init("one", "a b", OPTIONS);
    group.finish("a b", "one");
    let planted = group.read("one/committee.json");
    let is_caught = |group: &Group, dir: &str, name: &str| {
        let (file, audit) = (format!("{dir}/{name}"), format!("dkg audit --dir {dir}"));
        group.write(&file, &planted);
        let verdict = group.run(&audit).invalid("dkg_unsupported_result");
        verdict.mentions(&file);
        let status = group.step("a", dir).succeeds().mentions(&file).json();
        assert_eq!(reasons(&status, "rejected"), ["dkg_unsupported_result"]);
        let reshare = group.try_init("e", "m n", &format!("{OPTIONS} --reshare {dir}"));
        reshare.fails(1, "dkg_unsupported_result");
        group.remove(&file);
        group.ok(&audit);
    };
    is_caught(&group, "one", "committees");
    is_caught(&group, "one", "committees/0000.json");
    group.init("two", "a b", &format!("{OPTIONS} --count 2"));
    group.finish("a b", "two");
    is_caught(&group, "two", "committee.json");
    is_caught(&group, "two", "committees/0002.json");
}

#[test]
fn waiting_members_finish_together_and_two_steps_of_one_identity_exclude_each_other() {
    let group = Group::started("a b", OPTIONS);
    waits(group.step("a", "d --wait --timeout 0"), 1, &["b"]);
    let children = ["a", "b", "b", "b"].map(|name| {
        let line = group.step_line(name, "d --wait --timeout 120");
        group.command(&line).spawn().unwrap()
    });
    let results = children.map(|child| {
        let run = Run::new("step".into(), child.wait_with_output().unwrap());
        text(&run.succeeds().json()["result"]).to_string()
    });
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn status_on_a_terminal_says_whom_to_chase() {
    if !cfg!(target_os = "linux") || !has_program("script") {
        return;
    }
    let group = Group::started("a b", OPTIONS);
    group.pass("a", "d");
    let line = format!("'{}' dkg status --dir d", crate::support::BINARY);
    let run = Run::of(group.program("script").args(["-qec", &line, "/dev/null"])).succeeds();
    let words = run.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    let table = "member deal report answer confirm a done - - - b AWAITED - - -";
    assert!(words.contains(table), "{words}");
}

#[test]
fn the_example_runs() {
    Sandbox::new().example("dkg.sh").succeeds();
}
