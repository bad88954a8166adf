//! The documents: each still verifies, or is what the same command still prints.

use std::fs;

use super::{Frozen, MESSAGE, assert_as_recorded, folder, recorded};
use crate::support::{text, with};

const POP: &str = "--committee schemes/pop/committee.json --message frozen";
const SPLIT: &str = "--committee schemes/threshold/committee.json";
const VOTES: &str = "--statements documents/votes.jsonl";

#[test]
fn every_scheme_verifies_and_its_partials_combine_as_they_did() {
    let frozen = Frozen::new();
    let schemes = fs::read_dir(folder().join("schemes")).unwrap();
    let schemes: Vec<_> = schemes.map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(schemes.len(), 11);
    for scheme in schemes {
        let file = |name| format!("schemes/{}/{name}", scheme.display());
        let (committee, certificate) = (file("committee.json"), file("certificate.json"));
        // Before any check can write the cache, so that the frozen entries are the ones read.
        frozen.ok(&format!(
            "verify --committee {committee} {MESSAGE} {certificate}"
        ));
        frozen.ok(&format!("committee verify {committee}"));
        let partials = file("partials.jsonl");
        if frozen.path(&partials).exists() {
            let combined = frozen.ok(&format!(
                "combine --committee {committee} {MESSAGE} {partials}"
            ));
            assert_as_recorded(vec![combined], &certificate);
        }
    }
}

/// Each file under `documents/` that a command checks, and the command, which ends with it.
fn checks() -> Vec<(String, String)> {
    let certificate = "schemes/elms/certificate.json";
    let exit = "documents/exit-partials.jsonl";
    let deposit = "documents/deposit-partials.jsonl";
    let checks = [
        (
            "aggregate.json",
            "verify --statements documents/statements.jsonl".into(),
        ),
        (
            "aggregate-key.json",
            format!("verify {MESSAGE} {certificate} --public-key"),
        ),
        ("half-aggregate.json", format!("verify {VOTES}")),
        ("half-aggregate-tight.json", format!("verify {VOTES}")),
        ("signatures.jsonl", "verify --batch".into()),
        ("signatures.jsonl", "half-aggregate".into()),
        (
            "compressed-commit.json",
            "chain verify --trust documents/validators.json".into(),
        ),
        (
            "exit-request.json",
            format!("combine {SPLIT} {exit} --request"),
        ),
        (
            "deposit-request.json",
            format!("combine {SPLIT} {deposit} --request"),
        ),
    ];
    let in_folder = |(name, command)| (format!("documents/{name}"), command);
    checks.map(in_folder).into()
}

#[test]
fn every_signed_document_verifies() {
    let frozen = Frozen::new();
    for (name, command) in checks() {
        frozen.run(&format!("{command} {name}")).succeeds();
    }
}

#[test]
fn the_same_commands_print_the_same_documents() {
    let frozen = Frozen::new();
    let other = POP.replace("frozen", "other");
    frozen.write("twice", r#"{"message_hex":"00","slot":7}"#);
    for (name, line) in [
        (
            "aggregate.json",
            "aggregate --statements documents/statements.jsonl".into(),
        ),
        (
            "aggregate-key.json",
            "committee aggregate-key schemes/elms/committee.json".into(),
        ),
        (
            "half-aggregate.json",
            "half-aggregate documents/votes.jsonl".into(),
        ),
        (
            "inspection.json",
            "inspect schemes/pop/committee.json".into(),
        ),
        ("payload.json", format!("sign {POP} --print-payload")),
        (
            "verdict.json",
            format!("verify {POP} schemes/pop/certificate.json"),
        ),
        (
            "status.json",
            format!("combine {other} schemes/pop/partials.jsonl"),
        ),
        (
            "exit-request.json",
            format!("chain exit {SPLIT} --network hoodi --epoch 194048 --validator-index 100"),
        ),
        (
            "signatures.jsonl",
            "sign --key classic.ed25519 --batch documents/sign-lines.jsonl".into(),
        ),
    ] {
        let printed = frozen.run_in("classic", &line).lines();
        assert_as_recorded(printed, &format!("documents/{name}"));
    }
    let floor = frozen.run_in("post-quantum", "key set-slot post-quantum.ed25519 3");
    assert_as_recorded(floor.lines(), "documents/slot-floor.json");
    frozen.ok("keygen doomed");
    let deletion = frozen.ok("key delete doomed --yes");
    assert_as_recorded(vec![deletion], "documents/deletion.json");

    // Only an error's code is promised, and not its words.
    let refused = frozen.run_in("classic", "sign --key classic.bls --batch twice");
    let (old, new) = (&recorded("documents/error-line.json")[0], refused.json());
    for pointer in ["/line", "/slot", "/message_hex", "/error/code"] {
        assert_eq!(new.pointer(pointer), old.pointer(pointer));
    }
    refused.fails(5, text(&recorded("documents/log-line.json")[0]["code"]));
}

#[test]
fn whatever_reads_a_document_says_when_its_version_is_newer() {
    let frozen = Frozen::new();
    let verify_plain = format!("verify {MESSAGE} --public-key");
    let key = "stores/classic/public/classic.bls.json";
    let signature = "recorded/classic.signatures.jsonl";
    let others = [
        (key, "committee create".into()),
        (signature, format!("{verify_plain} {key}")),
        ("schemes/pop/committee.json", "committee verify".into()),
        ("schemes/pop/certificate.json", format!("verify {POP}")),
        (
            "schemes/pop/partials.jsonl",
            format!("verify {POP} --partial"),
        ),
        ("documents/verdict.json", "inspect".into()),
    ];
    let others = others.map(|(name, command)| (name.to_owned(), command));
    for (name, command) in checks().into_iter().chain(others) {
        frozen.write_json("newer", &with(&recorded(&name)[0], "/version", 2));
        frozen
            .run(&format!("{command} newer"))
            .fails(3, "newer_version");
    }
    for (dir, name) in [
        ("dkg", "deal-1.json"),
        ("dkg", "ceremony.json"),
        ("lattice", "attempt1-round1-member00.json"),
        ("lattice", "run.json"),
    ] {
        let name = format!("ceremonies/{dir}/{name}");
        frozen.write_json(&name, &with(&recorded(&name)[0], "/version", 2));
        frozen
            .run(&format!("{dir} status --dir ceremonies/{dir}"))
            .mentions("newer_version");
    }
}
