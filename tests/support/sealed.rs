//! Opens age files under post-quantum identities, without the binary.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::{files_under, json_lines};

/// The identity is the last line of its text, after any comments.
pub fn open(identity: &str, file: &[u8]) -> Vec<u8> {
    let identity: age::pq::Identity = identity.lines().last().unwrap().parse().unwrap();
    age::decrypt(&identity, file).unwrap()
}

pub fn open_text(identity: &str, path: &Path) -> String {
    String::from_utf8(open(identity, &fs::read(path).unwrap())).unwrap()
}

/// Every key, share and ceremony state in a store.
pub fn documents_in_store(home: &Path, lock: &str) -> Vec<Value> {
    let identity = open_text(lock, &home.join("identity.age"));
    let mut files = files_under(home);
    files.retain(|it| it.parent() != Some(home) && it.extension().is_some_and(|it| it == "age"));
    let documents = files.iter().flat_map(|path| {
        // A state's first line is its MAC.
        json_lines(open_text(&identity, path).lines().last().unwrap())
    });
    documents.collect()
}
