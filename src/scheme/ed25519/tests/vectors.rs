//! Signatures that others made, and aggregates that must never change.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;
use sha2::{Digest, Sha256};

use super::*;

fn folder(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared/vectors")
        .join(name);
    if !path.is_dir() {
        // The test harness would swallow what `eprintln!` writes.
        writeln!(io::stderr(), "SKIPPED: the {name} vectors are absent").unwrap();
        return None;
    }
    Some(path)
}

fn line(key: &str, message: &str, signature: &str) -> Line {
    Line {
        key: const_hex::decode_to_array(key).unwrap(),
        message: const_hex::decode(message).unwrap(),
        signature: const_hex::decode_to_array(signature).unwrap(),
    }
}

fn json_line(entry: &Value, message_field: &str) -> Line {
    let field = |name| entry[name].as_str().unwrap();
    line(
        field("public_key"),
        field(message_field),
        field("signature"),
    )
}

fn assert_all_checks_pass(all: &[Line]) {
    assert!(all.iter().all(Line::is_valid));
    for lines in [1, 2, all.len()].into_iter().filter_map(|n| all.get(..n)) {
        assert_eq!(judge(lines), vec![true; lines.len()]);
        for form in forms() {
            assert!(verifies(form, &make(form, lines), lines));
        }
    }
}

#[test]
fn cometbft_votes_aggregate() {
    let Some(folder) = folder("cometbft") else {
        return;
    };
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let commits: Vec<PathBuf> = paths.filter(|path| path.is_dir()).collect();
    assert!(!commits.is_empty());
    for commit in commits {
        let text = fs::read_to_string(commit.join("triples.jsonl")).unwrap();
        let vote = |text| json_line(&serde_json::from_str(text).unwrap(), "sign_bytes");
        assert_all_checks_pass(&text.lines().map(vote).collect::<Vec<_>>());
    }
}

#[test]
fn reference_signatures_are_reproduced_and_aggregate() {
    let Some(folder) = folder("ed25519") else {
        return;
    };
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let entries: Vec<Value> = serde_json::from_str(&read("rfc8032.json")).unwrap();
    let rfc: Vec<Line> = entries
        .iter()
        .map(|entry| json_line(entry, "message"))
        .collect();
    assert_all_checks_pass(&rfc);

    let reproduce = |text: &str| {
        let fields: Vec<&str> = text.split(':').collect();
        let line = line(fields[1], fields[2], &fields[3][..128]);
        let key = SecretKey::decode(&const_hex::decode(&fields[0][..64]).unwrap()).unwrap();
        assert_eq!(key.public_key().encode(), line.key);
        assert_eq!(key.sign(&line.message), line.signature);
        line
    };
    let reference: Vec<Line> = read("sign.input.first256.txt")
        .lines()
        .map(reproduce)
        .collect();
    assert_all_checks_pass(&reference);
}

/// The digests are the manual's, and come from a separate program that follows its encodings.
#[test]
fn aggregates_are_encoded_as_the_manual_says() {
    let line = |i: u8| {
        let key = SecretKey::decode(&[i; 32]).unwrap();
        let message = vec![i; i.into()];
        Line {
            key: key.public_key().encode(),
            signature: key.sign(&message),
            message,
        }
    };
    let lines = [0, 1, 2].map(line);
    let [short, long, ..] = forms();
    for (form, digest) in [
        (
            short,
            "697a8a8e2df0c9d9e2fbe1157f5b68498a5760e55cb14f28efdc8a189f1c9309",
        ),
        (
            long,
            "6e6be6a667d6fd8809db85069d2092c879a224d97290911fcc44845f2ff34547",
        ),
        (
            tight(32),
            "dfa075a26a045b83146910b3aa120c9fd3e28ef8464789d25820d59e5c7c82cf",
        ),
        (
            super::grouped(32, 2),
            "de57990684fd005a13f97e05d84d29e1aa6dd2acf3d14d021534c1775b3c7b48",
        ),
    ] {
        assert_eq!(
            const_hex::encode(Sha256::digest(make(form, &lines))),
            digest
        );
    }
}
