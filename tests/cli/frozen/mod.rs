//! What the first release wrote, which every later one must read. See `tests/fixtures/v1`.

mod ceremonies;
mod documents;
mod stores;

use std::collections::BTreeSet;
use std::fs::{self, Permissions};
use std::ops::Deref;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::oracle::sha256;
use crate::support::{Run, Sandbox, files_under, hex, json_lines, repository, schemas, sealed};

const MESSAGE: &str = "--message frozen";

fn folder() -> PathBuf {
    repository().join("tests/fixtures/v1")
}

fn names() -> Vec<String> {
    let relative = |path: &PathBuf| path.strip_prefix(folder()).unwrap().display().to_string();
    files_under(&folder()).iter().map(relative).collect()
}

pub fn recorded(name: &str) -> Vec<Value> {
    json_lines(&fs::read_to_string(folder().join(name)).unwrap())
}

/// Every document and line with its kind, those in one store's age files and its backup included.
pub fn everything() -> Vec<(String, Value)> {
    let lock = fs::read_to_string(folder().join("locks/post-quantum.key")).unwrap();
    let mut values = sealed::documents_in_store(&folder().join("stores/post-quantum"), &lock);
    let backup = folder().join("backups/post-quantum.age");
    values.extend(json_lines(&sealed::open_text(&lock, &backup)));
    let names = names().into_iter().filter(|name| name.contains(".json"));
    values.extend(names.flat_map(|name| recorded(&name)));
    for path in files_under(&repository().join("tests/fixtures/v2")) {
        if path.extension().is_some_and(|it| it == "json") {
            values.extend(json_lines(&fs::read_to_string(path).unwrap()));
        }
    }
    let marked = values.into_iter();
    let marked = marked.filter_map(|value| Some((schemas::kind_of(&value)?.to_owned(), value)));
    let inputs = [
        ("sign-line", "documents/sign-lines.jsonl"),
        ("statement-line", "documents/statements.jsonl"),
    ];
    let inputs = inputs.map(|(kind, name)| (kind.to_owned(), recorded(name).remove(0)));
    marked.chain(inputs).collect()
}

/// A later release may add fields, at any depth, and may change none.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old
            .iter()
            .all(|(name, old)| new.get(name).is_some_and(|new| keeps(new, old))),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[track_caller]
fn assert_as_recorded(printed: Vec<Value>, name: &str) {
    let (new, old) = (Value::from(printed), Value::from(recorded(name)));
    assert!(keeps(&new, &old), "{name} differs from {new}");
}

/// A sandbox with a copy of the fixtures.
struct Frozen(Sandbox);

impl Deref for Frozen {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.0
    }
}

impl Frozen {
    /// git keeps no modes, and sigfold trusts only a store and a cache that are private.
    fn new() -> Self {
        let sandbox = Sandbox::new();
        for name in names() {
            sandbox.write(&name, fs::read(folder().join(&name)).unwrap());
            let path = sandbox.path(&name);
            for (height, part) in path.ancestors().take(name.split('/').count()).enumerate() {
                let mode = if height == 0 { 0o600 } else { 0o700 };
                fs::set_permissions(part, Permissions::from_mode(mode)).unwrap();
            }
        }
        Self(sandbox)
    }

    /// Runs a command in the store that is named for its lock. A passphrase costs a scrypt run, so
    /// that store's recovery key stands in for it.
    fn run_in(&self, lock: &str, line: &str) -> Run {
        let key = lock.replace("passphrase", "recovery");
        self.run(&format!(
            "--home stores/{lock} --age-identity locks/{key}.key {line}"
        ))
    }
}

#[test]
fn no_fixture_has_changed() {
    let listed = fs::read_to_string(folder().join("SHA256SUMS")).unwrap();
    let listed: BTreeSet<String> = listed.lines().map(String::from).collect();
    let present: BTreeSet<String> = names()
        .into_iter()
        .filter(|name| name != "SHA256SUMS" && name != "README.md")
        .map(|name| {
            format!(
                "{}  {name}",
                hex(sha256(fs::read(folder().join(&name)).unwrap()))
            )
        })
        .collect();
    let changed: Vec<_> = listed.symmetric_difference(&present).collect();
    assert!(
        changed.is_empty(),
        "fixtures are never made again: {changed:#?}"
    );
}

#[test]
fn every_kind_has_a_fixture_that_fits_its_schema() {
    let mut kinds = BTreeSet::new();
    for (kind, value) in everything() {
        assert_eq!(schemas::strict(&kind).fault(&value), None, "{kind}");
        kinds.insert(kind);
    }
    assert_eq!(kinds, schemas::kinds());
}
