//! Keys, files and changes to files that several topics use.

use std::fs;
use std::path::{Path, PathBuf};

use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::Sha512;

pub use crate::support::leaves;
use crate::support::{Run, Sandbox, hex, text, vectors, with};

/// Both addresses are among the examples in EIP-55.
pub const ADDRESS: &str = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed";
pub const OTHER_ADDRESS: &str = "0xfB6916095ca1df60bB79Ce92cE3Ea74c37c5d359";

pub fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path())
        .collect();
    paths.sort();
    paths
}

pub fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// BIP-39's seed for an ASCII mnemonic: one block of PBKDF2.
fn seed(mnemonic: &str) -> [u8; 64] {
    let keyed = Hmac::<Sha512>::new_from_slice(mnemonic.as_bytes()).unwrap();
    let (mut link, mut seed) = (b"mnemonic\0\0\0\x01".to_vec(), [0; 64]);
    for _ in 0..2048 {
        link = keyed
            .clone()
            .chain_update(link)
            .finalize()
            .into_bytes()
            .to_vec();
        seed.iter_mut()
            .zip(&link)
            .for_each(|(sum, byte)| *sum ^= byte);
    }
    seed
}

/// The key at an EIP-2334 path, as blst derives it.
pub fn derive(mnemonic: &str, path: &str) -> blst::min_pk::SecretKey {
    let master = blst::min_pk::SecretKey::derive_master_eip2333(&seed(mnemonic));
    let steps = path.split('/').skip(1);
    steps.fold(master.unwrap(), |key, step| {
        key.derive_child_eip2333(step.parse().unwrap())
    })
}

/// Stores the key of each published mnemonic row, under the name of its public key.
pub fn import_published_keys(sandbox: &Sandbox, wanted: &[&str]) {
    let rows = read(&vectors("deposits/mnemonics.json").unwrap());
    for row in list(&rows)
        .iter()
        .filter(|row| wanted.contains(&text(&row["pubkey"])))
    {
        let key = derive(text(&row["mnemonic"]), text(&row["path"]));
        sandbox.write("secret.hex", hex(key.to_bytes()));
        sandbox.ok(&format!(
            "key import {} secret.hex --format hex",
            text(&row["pubkey"])
        ));
    }
}

/// A copy with one value changed, and still in the same notation.
pub fn changed(document: &Value, pointer: &str) -> Value {
    let value = match document.pointer(pointer).unwrap() {
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => json!(number.as_u64().unwrap() + 1),
        Value::String(old) if old.is_empty() => json!("01"),
        Value::String(old) => {
            let at = if old.ends_with('=') {
                0
            } else {
                old.trim_end_matches('Z').len() - 1
            };
            let mut new = old.clone();
            new.replace_range(at..=at, if &old[at..=at] == "1" { "2" } else { "1" });
            json!(new)
        }
        other => panic!("not a leaf: {other}"),
    };
    with(document, pointer, value)
}

pub fn verify(sandbox: &Sandbox, document: &Value, flags: &str) -> Run {
    sandbox.write_json("checked.json", document);
    sandbox.run(&format!("chain verify checked.json {flags}"))
}

/// Asserts that changing any one of these fields makes the document invalid.
#[track_caller]
pub fn assert_all_signed(sandbox: &Sandbox, document: &Value, pointers: &[String], flags: &str) {
    assert!(!pointers.is_empty());
    for pointer in pointers {
        let run = verify(sandbox, &changed(document, pointer), flags);
        assert!(
            run.code == Some(1) && run.json()["valid"] == false,
            "{pointer}: {run:#?}"
        );
    }
}

pub fn names(verdict: &Value, field: &str, name: &str) -> bool {
    list(&verdict[field]).contains(&json!(name))
}
