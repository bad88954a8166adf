//! Lattice committees, certificates and nonces that are offered where they do not belong.

use serde_json::{Value, json};

use crate::support::races::race_held;
use crate::support::{hex, oracle, with};
use crate::team::{Team, file};

#[test]
fn no_command_makes_or_takes_a_partial_of_a_lattice_committee() {
    let team = Team::pair();
    let partial = json!({
        "type": "sigfold/partial", "version": 1, "signer": "m-0", "signature": "00",
        "committee": team.read_json("committee.json")["id"],
        "message_sha256": hex(oracle::sha256("hello")),
    });
    team.write_json("partial", &partial);
    let request = json!({"message_hex": "00", "committee": "committee.json"});
    team.write_json("lines", &request);
    let terms = team.terms();
    for line in [
        format!("sign --key m-0 {terms}"),
        format!("sign --print-payload {terms}"),
        format!("combine {terms} partial"),
        format!("verify --partial {terms} partial"),
        "sign --key m-0 --batch lines".into(),
    ] {
        team.run(&line).fails(3, "unsupported_scheme");
    }
    let batch = team.run("sign --key m-0 --batch lines --committee committee.json");
    assert_eq!(batch.fails(3, "unsupported_scheme").stdout, "");
}

#[test]
fn a_committee_that_needs_less_than_everyone_or_is_not_pinned_is_refused() {
    let team = Team::pair();
    let lax = with(&team.read_json("committee.json"), "/quorum", "1");
    team.write_json("lax.json", &oracle::with_true_id(&lax));
    team.run("committee verify lax.json")
        .invalid("invalid_committee");
    team.run(&format!("lattice status --dir run --pin {}", hex([1; 32])))
        .fails(1, "pin_mismatch");
}

#[test]
fn an_aggregate_key_holds_a_certificate_to_its_labels() {
    let team = Team::pair();
    team.finish("run");
    let key = team.save("key.json", "committee aggregate-key committee.json");
    let certificate = team.read_json("run/certificate.json");
    let verify = |certificate: &Value| {
        team.write_json("labelled", certificate);
        team.run("verify --public-key key.json --message hello labelled")
    };
    for (field, value, reason) in [
        ("/committee", hex([1; 32]), "wrong_committee"),
        ("/scheme", "plms".into(), "wrong_committee"),
        ("/message_sha256", hex([1; 32]), "wrong_message"),
        ("/bitmap", "01".into(), "invalid_bitmap"),
    ] {
        verify(&with(&certificate, field, value)).invalid(reason);
    }
    team.write_json("key.json", &with(&key, "/profile", "paper-1"));
    verify(&certificate).fails(5, "insecure_profile");
}

#[test]
fn a_nonce_that_a_copy_of_the_store_made_is_refused() {
    let team = Team::pair();
    team.copy("store", "twin");
    team.copy("run", "fork");
    team.waits("run", 0);
    team.run(&(team.step_line("fork", 0) + " --home twin"))
        .fails(6, "awaiting_signers");
    let folder = team.nonce_folder(0);
    team.copy(&folder.replace("store", "twin"), &folder);
    team.waits("fork", 1);
    team.step("fork", 0).fails(5, "nonce_spent");
    assert!(team.nonces(0) == 0 && !team.has(&file("fork", 2, 0)));
}

#[test]
fn a_certificate_from_another_run_ends_the_life_of_a_nonce() {
    let team = Team::pair();
    team.waits("run", 0);
    team.init("other");
    team.finish("other");
    team.copy("other/certificate.json", "run/certificate.json");
    for member in [0, 0, 1] {
        team.step("run", member).succeeds();
        assert_eq!(team.nonces(member), 0);
    }
    std::fs::remove_dir_all(team.path("store/ceremonies")).unwrap();
    team.step("run", 0).succeeds();
}

#[test]
fn a_nonce_outlives_another_runs_ttl_and_another_keys_deletion() {
    let team = Team::pair();
    team.waits("run", 0);
    team.init("other");
    team.run(&(team.step_line("other", 0) + " --nonce-ttl 0"))
        .fails(6, "awaiting_signers");
    team.ok(&format!("key delete {} --yes", team.names[1]));
    team.waits("run", 0);
}

#[test]
fn only_two_versions_of_a_message_are_kept() {
    let team = Team::pair();
    team.waits("run", 1);
    for version in 1..=2 {
        let name = format!("run/version-{version}");
        team.copy(&file("run", 1, 1), &name);
        team.edit(&name, |content| content[0] ^= version);
    }
    let run = team.step("run", 0).fails(5, "round_files_conflict");
    run.mentions("yet another version");
}

#[test]
fn a_spent_nonce_that_comes_back_overdue_leaves_the_record_of_its_response() {
    let team = Team::pair();
    team.begin();
    let (folder, response) = (team.nonce_folder(0), file("run", 4, 0));
    team.copy(&folder, "committed");
    team.finish("run");
    team.remove(&response);
    team.copy("committed", &folder);
    team.run(&(team.step_line("run", 0) + " --nonce-ttl 0"))
        .succeeds();
    assert!(team.nonces(0) == 0 && team.has(&response));
}

#[test]
fn one_key_under_two_names_makes_one_nonce_for_a_run() {
    let team = Team::pair();
    let name = &team.names[0];
    for (folder, extension) in [("keys", "age"), ("public", "json")] {
        let [from, to] =
            [name, "twin"].map(|it| team.path(&format!("store/{folder}/{it}.{extension}")));
        std::fs::copy(from, to).unwrap();
    }
    let step = team.step_line("run", 0);
    let mut runs = race_held(&team, "store", &[step.replace(name, "twin"), step], || {});
    runs.sort_by_key(|run| run.code);
    runs.remove(0).fails(5, "nonce_lost");
    runs.remove(0).fails(6, "awaiting_signers");
}
