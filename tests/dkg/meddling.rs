//! Files that change while a command is at work.

use crate::group::{Group, files_of, waits};
use crate::support::races::race_held;
use crate::support::{text, with};

const OPTIONS: &str = "--scheme threshold --threshold 2";

/// Otherwise whoever carries the directory could make a member complain, and a dealer open a share.
#[test]
fn a_dealing_that_is_swapped_after_its_signature_was_checked_draws_no_complaint() {
    let group = Group::started("a b", OPTIONS);
    group.pass("b", "d");
    let spoilt = with(
        &group.read_json("d/deal-2.json"),
        "/content/parcels/0",
        "00",
    );
    let swap = || group.write_json("d/deal-2.json", &spoilt);
    let mut runs = race_held(&group, "s/a", &[group.step_line("a", "d")], swap);
    waits(runs.remove(0), 1, &["b"]);
    assert!(!group.path("d/report-1.json").exists());
}

#[test]
fn no_share_is_stored_for_an_identity_that_was_deleted_meanwhile() {
    let group = Group::new("a b");
    group.ok("keygen whole");
    let holders = files_of("a b");
    let committee = group.ok(&format!(
        "key split whole {OPTIONS} --out-dir split {holders}"
    ));
    let import = format!(
        "--home s/a key import a split --pin {}",
        text(&committee["id"])
    );
    let mut runs = race_held(&group, "s/a", &[import], || group.remove("s/a/keys/a.age"));
    runs.remove(0).fails(7, "no_such_key");
    assert!(group.contents("s/a/keys").is_empty());
}
