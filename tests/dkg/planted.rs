//! Committees that are added to a finished ceremony's folder, or lost from it.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::cheat::Cheat;
use crate::group::Group;
use crate::support::oracle::Transcript;
use crate::support::{Run, bytes, hex, text, with};

const TERMS: &str =
    "--network hoodi --withdrawal-address 0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed";
const OPTIONS: &str = "--scheme threshold --threshold 2 --count 3";

/// Three keys of `a` and `b` in `d`. The committee in `theirs` names the same two holders, but a
/// stranger dealt it and knows its key.
fn finished() -> Group {
    let group = Group::started("a b", OPTIONS);
    group.finish("a b", "d");
    split_by_a_stranger(&group);
    group
}

fn split_by_a_stranger(group: &Group) {
    group.ok("--home stranger keygen key");
    group.ok("--home stranger key split key --scheme threshold --threshold 2 --out-dir theirs a.json b.json");
}

fn plant(group: &Group, path: &str) {
    group.write(path, group.read("theirs/committee.json"));
}

fn deposit(group: &Group, committees: &str) -> Run {
    group.run(&format!("chain deposit {TERMS} --committee {committees}"))
}

fn sign_request(group: &Group, name: &str, request: &Value, flags: &str) -> Run {
    group.write_json("request.json", request);
    let id = text(&request["id"]);
    group.run(&format!(
        "--home s/{name} sign --key {name} --request request.json --request-id {id} {flags}"
    ))
}

#[track_caller]
fn is_refused(run: Run) {
    assert_eq!(run.fails(1, "dkg_unsupported_result").stdout, "");
}

fn warnings(run: &Run, code: &str) -> Vec<Value> {
    run.log("warning")
        .into_iter()
        .filter(|it| it["code"] == code)
        .collect()
}

#[test]
fn a_strangers_committee_is_refused_however_its_path_is_written() {
    let group = finished();
    for whole in ["d", "d/committees", "theirs/../d/committees/."] {
        let run = deposit(&group, whole).succeeds();
        assert_eq!(
            (run.json()["items"].as_array().unwrap().len(), &*run.stderr),
            (3, "")
        );
    }
    plant(&group, "d/committees/0003.json");
    symlink(group.path("d/committees"), group.path("linked")).unwrap();
    symlink(
        group.path("d/committees/0003.json"),
        group.path("linked.json"),
    )
    .unwrap();
    for path in [
        "d",
        "d/committees",
        "d/committees/",
        "d/committees/0003.json",
        "d/committees/0000.json --committee d/committees/0003.json",
        "d/committees/../committees/0003.json",
        "linked",
        "linked.json",
    ] {
        is_refused(deposit(&group, path).mentions(".json"));
    }
    let mut inside = group.command(&format!("chain deposit {TERMS} --committee 0003.json"));
    is_refused(Run::of(inside.current_dir(group.path("d/committees"))));
    deposit(&group, "d/committees/0000.json").succeeds();

    group.remove("d/committees/0003.json");
    for place in ["d/committee.json", "d/other.json"] {
        plant(&group, place);
        is_refused(deposit(&group, place));
        group.remove(place);
    }
    symlink(
        group.path("theirs/committee.json"),
        group.path("d/committees/x"),
    )
    .unwrap();
    is_refused(deposit(&group, "d/committees"));
    group.remove("d/committees");
    symlink(group.path("theirs"), group.path("d/committees")).unwrap();
    is_refused(deposit(&group, "d/committees/committee.json"));
}

#[test]
fn every_command_refuses_a_committee_that_replaced_a_result() {
    let group = finished();
    let request = deposit(&group, "d").succeeds().json();
    let file = "d/committees/0001.json";
    plant(&group, file);
    group.write(
        "lines",
        format!("{}\n", json!({"message_hex": "00", "committee": file})),
    );
    group
        .run("--home s/a sign --key a --batch lines")
        .mentions("dkg_unsupported_result");
    is_refused(sign_request(
        &group,
        "a",
        &request,
        "--committee d/committees",
    ));
    for line in [
        "combine --committee d/committees --request request.json a.json".into(),
        "chain exit --committee d --network hoodi --epoch 1 --validator-index 1".into(),
        "--home s/a key export a --format eip2335 --committee d --out-dir out".into(),
        format!("--home s/a sign --key a --committee {file} --message hi"),
        format!("combine --committee {file} --message hi a.json"),
        format!("key recover whole --committee {file} a.json --yes"),
        "dkg init --dir e --scheme threshold --threshold 2 --reshare d/committees a.json b.json"
            .into(),
    ] {
        is_refused(group.run(&line));
    }
    group
        .run(&format!("committee verify {file}"))
        .invalid("dkg_unsupported_result");
    // The other keys go on signing, and a pin is the user's own word for the committee.
    group.combine("a b", "d/committees/0000.json").succeeds();
    let id = group.read_json(file)["id"].clone();
    group.ok(&format!("committee verify {file} --pin {}", text(&id)));
}

#[test]
fn confirmations_vouch_for_committees_only_if_a_threshold_of_members_signed_them() {
    let group = finished();
    plant(&group, "d/committees/0001.json");
    let mut keys =
        Transcript::new("sigfold/v1/dkg/keys").bytes(const_hex::decode(&group.id).unwrap());
    for number in 0..3 {
        let committee = group.read_json(&format!("d/committees/000{number}.json"));
        keys = keys.bytes(bytes(&committee["id"]));
    }
    let keys = hex(keys.sha256());
    let forged = [1, 2].map(|index| {
        let name = format!("d/confirm-{index}.json");
        let forged = with(&group.read_json(&name), "/content/keys", &*keys);
        group.write_json(&name, &forged);
        forged
    });
    is_refused(deposit(&group, "d"));
    let confirm = |name| Cheat::new(&group, name).send("d", 4, forged[0]["content"].clone());
    confirm("a");
    is_refused(deposit(&group, "d"));
    // Two cheats of a threshold of two own the ceremony, and only an audit of the dealings tells.
    confirm("b");
    deposit(&group, "d").succeeds();
    is_refused(deposit(&group, &format!("d --ceremony {}", group.id)));
}

#[test]
fn a_folder_without_its_result_vouches_for_no_stranger() {
    let group = Group::started("a b", OPTIONS);
    group.ok("--home stranger keygen key");
    group.enrol("x y");
    group.ok("--home stranger key split key --scheme threshold --threshold 2 --out-dir theirs x.json y.json");
    plant(&group, "d/committees/0000.json");
    is_refused(deposit(&group, "d"));
    group.remove("d/committees");
    group.pass("a", "d");
    plant(&group, "d/committees/0000.json");
    is_refused(deposit(&group, "d").mentions("no result"));

    group.remove("d/committees");
    group.finish("b a", "d");
    plant(&group, "d/committees/0003.json");
    group.write("d/ceremony.json", "{");
    is_refused(deposit(&group, "d/committees"));
    group.remove("d/ceremony.json");
    is_refused(deposit(&group, "d/committees"));
}

#[test]
fn committees_that_were_copied_out_serve_and_pass_for_no_audited_ceremony() {
    let mut group = finished();
    let id = group.id.clone();
    let strict = |group: &Group, path: &str| deposit(group, &format!("{path} --ceremony {id}"));
    strict(&group, "d/committees").succeeds();
    group.copy("d/committees", "committees");
    assert_eq!(deposit(&group, "committees").succeeds().stderr, "");
    // This is what `dkg init > ceremony.json` leaves in a working directory.
    group.write("ceremony.json", group.read("d/ceremony.json"));
    let run = deposit(&group, "committees").succeeds();
    assert_eq!(warnings(&run, "unconfirmed_committee").len(), 1);
    strict(&group, "committees").fails(5, "dkg_wrong_ceremony");
    strict(&group, "d --committee theirs").fails(5, "dkg_wrong_ceremony");

    for index in [1, 2] {
        group.remove(&format!("d/confirm-{index}.json"));
    }
    deposit(&group, "d")
        .succeeds()
        .mentions("unconfirmed_committee");
    strict(&group, "d").fails(1, "below_quorum");

    group.init("other", "a b", OPTIONS);
    group.finish("a b", "other");
    is_refused(strict(&group, "other").mentions(&id));
}

#[test]
fn a_holder_who_requires_every_item_signs_nothing_for_a_stranger() {
    let group = finished();
    group.copy("d/committees", "mixed");
    plant(&group, "mixed/0003.json");
    let request = deposit(&group, "mixed").succeeds().json();
    let theirs = &request["items"][3]["public_key"];
    for committees in ["d", "mixed"] {
        let flags = format!("--committee {committees} --all-items -o a.part");
        let run = sign_request(&group, "a", &request, &flags).fails(5, "items_not_held");
        assert_eq!(run.error()["culprits"], json!([theirs]));
        assert!(!group.path("a.part").exists());
    }
    let lenient = sign_request(&group, "a", &request, "--committee d").succeeds();
    assert_eq!(lenient.lines().len(), 3);
    // With no terminal, the error quotes all that the holder would have been shown.
    let unasked = group.run("--home s/a sign --key a --committee d --request request.json");
    unasked
        .fails(2, "confirmation_needed")
        .mentions("You hold no share of 1 of the 4 validators")
        .mentions("can take all");
}

#[test]
fn deposit_data_is_held_to_a_directory_of_committees() {
    let group = finished();
    let request = deposit(&group, "d").succeeds().json();
    for name in ["a", "b"] {
        let flags = format!("--committee d --all-items -o {name}.part");
        sign_request(&group, name, &request, &flags).succeeds();
    }
    let ours = group.save(
        "ours.json",
        "combine --committee d --request request.json a.part b.part",
    );
    let theirs = group.ok(&format!("--home stranger chain deposit --key key {TERMS}"));
    let verify = |deposits: Value, committees: &str| {
        group.write_json("deposits.json", &deposits);
        group.run(&format!(
            "chain verify deposits.json --public-key {committees}"
        ))
    };
    for committees in ["d", "d/committees"] {
        let run = verify(ours.clone(), committees).succeeds();
        assert!(
            run.stderr.is_empty()
                && run.json()["checked"]
                    .as_array()
                    .unwrap()
                    .contains(&json!("public_key"))
        );
        let run =
            verify(json!([ours[0], theirs[0], ours[1], ours[2]]), committees).invalid("wrong_key");
        assert_eq!(run.error()["culprits"], json!([theirs[0]["pubkey"]]));
    }
    verify(json!([ours[0], ours[2]]), "d")
        .succeeds()
        .mentions(text(&ours[1]["pubkey"]));
    plant(&group, "d/committees/0003.json");
    for committees in ["d/committees", "d/committees/0003.json"] {
        verify(theirs.clone(), committees).invalid("dkg_unsupported_result");
    }
}

#[test]
fn a_lost_committee_is_named_and_stops_a_reshare() {
    let group = finished();
    group.enrol("m n");
    group.remove("d/committees/0001.json");
    let reshare = |old: &str| {
        group.try_init(
            "e",
            "m n",
            &format!("--scheme threshold --threshold 2 --reshare {old}"),
        )
    };
    for old in ["d", "d/committees", "d/committees/0000.json"] {
        reshare(old)
            .fails(1, "dkg_incomplete_result")
            .mentions("0001.json");
    }
    assert!(!group.path("e").exists());
    group
        .run("dkg audit --dir d")
        .invalid("dkg_incomplete_result")
        .mentions("0001.json");
    for path in [
        "d/committees",
        "d/committees/0000.json --committee d/committees/0002.json",
    ] {
        let run = deposit(&group, path).succeeds().mentions("0001.json");
        assert_eq!(warnings(&run, "dkg_incomplete_result").len(), 1);
    }
    deposit(&group, &format!("d --ceremony {}", group.id)).fails(1, "dkg_incomplete_result");
    group.write(
        "d/committees/0001.json",
        group.read("d/committees/0000.json"),
    );
    reshare("d/committees").fails(1, "dkg_incomplete_result");

    group.remove("d/committees");
    group
        .run("dkg audit --dir d")
        .succeeds()
        .mentions("0002.json");
    group.finish("a", "d");
    reshare("d/committees/0000.json")
        .succeeds()
        .mentions("keys_not_reshared");
}

#[test]
fn a_dealer_is_not_told_to_delete_an_identity_that_holds_another_key() {
    let mut group = finished();
    group.enrol("m n");
    group.copy("d/committees", "copied");
    for (dir, left_out) in [("all", 0), ("some", 1)] {
        group.init(
            dir,
            "m n",
            "--scheme threshold --threshold 2 --reshare copied",
        );
        let confirmed = format!("{dir} --yes");
        group.finish("a b m n", &confirmed);
        let run = group.step("a", &confirmed).succeeds();
        assert_eq!(warnings(&run, "keys_not_reshared").len(), left_out);
        assert_eq!(
            run.stderr.contains("delete every old identity"),
            left_out == 0
        );
        group.remove(&format!("copied/000{left_out}.json"));
    }
}

#[test]
fn a_ceremony_may_run_among_committees_that_cannot_pass_for_its_results() {
    let mut group = Group::started("a b", "--scheme threshold --threshold 2");
    group.finish("a b", "d");
    group.enrol("m n");
    group.init("e", "m n", "--scheme threshold --threshold 2 --reshare d");
    group.pass("a", "e --yes");
    group.write("e/old.json", group.read("d/committee.json"));
    group.sign("a", "e/old.json").succeeds();
    group.save("key.json", "keygen key");
    group.save("e/ours.json", "committee create key.json");
    group.ok("committee verify e/ours.json");
    group.write("e/committee.json", group.read("e/ours.json"));
    group
        .run("committee verify e/committee.json")
        .invalid("dkg_unsupported_result");
}
