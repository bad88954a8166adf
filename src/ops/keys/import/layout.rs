//! Where validator clients keep keystores, and the passwords that go with them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::codec::hex::Hex;
use crate::disk::{self, Source};
use crate::error::Result;
use crate::keyfile::eip2335::Keystore;

/// Lighthouse and Nimbus give each key a directory, with a file of one of these names.
const NESTED: [&str; 2] = ["voting-keystore.json", "keystore.json"];
/// Where a tool's data directory has its keystores. The last is a Prysm wallet's, whose file is
/// refused with advice.
const KEY_DIRECTORIES: [&str; 5] = [
    "validator_keys",
    "validators",
    "keystores",
    "keys",
    "direct/accounts",
];
/// JSON files that lie among keystores, and may be longer than any.
const COMPANIONS: [&str; 4] = ["deposit_data", "deposit-data", "cluster-", "slashing"];

fn name_of(path: &Path) -> &str {
    let name = path.file_name().and_then(|name| name.to_str());
    name.unwrap_or_default()
}

/// Compares runs of digits as numbers, so that `keystore-10` follows `keystore-9`. A name that
/// is a key in hex keeps its plain order.
fn natural_rank(path: &Path) -> Vec<(usize, Vec<u8>)> {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let is_key = name.starts_with(b"0x");
    let is_digit = |byte: &u8| byte.is_ascii_digit() && !is_key;
    let rank = |run: &[u8]| {
        let zeros = run
            .iter()
            .take_while(|&byte| is_digit(byte) && *byte == b'0');
        let run = run.split_at(zeros.count()).1;
        let length = if run.iter().all(is_digit) {
            run.len()
        } else {
            usize::MAX
        };
        (length, run.to_vec())
    };
    name.chunk_by(|a, b| is_digit(a) == is_digit(b))
        .map(rank)
        .collect()
}

/// What a directory holds, in natural order.
pub fn listing(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Source::found(directory).listing()?;
    paths.sort_by_cached_key(|path| natural_rank(path));
    Ok(paths)
}

/// The files that may be keystores, in natural order.
pub fn candidates(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in listing(directory)? {
        let name = name_of(&path).to_ascii_lowercase();
        if path.is_dir() {
            let nested = NESTED.map(|file| path.join(file)).into_iter();
            // One that cannot be looked at is kept, so that its fault is reported.
            let may_exist = |file: &PathBuf| disk::exists(file).unwrap_or(name.starts_with("0x"));
            files.extend(nested.filter(may_exist));
        } else if name.ends_with(".json") && !COMPANIONS.iter().any(|it| name.starts_with(it)) {
            files.push(path);
        }
    }
    Ok(files)
}

/// The directory itself, and then those in it where tools put their keystores.
pub fn places(directory: &Path) -> impl Iterator<Item = PathBuf> {
    let inner = KEY_DIRECTORIES.map(|name| directory.join(name));
    let all = [directory.to_path_buf()].into_iter().chain(inner);
    all.filter(|path| path.is_dir())
}

/// Whether the file is a keystore by its name, whatever has become of its contents.
pub fn is_named_as_keystore(file: &Path) -> bool {
    name_of(file).contains("keystore") || name_of(file).starts_with("0x")
}

/// charon numbers its files, and gives every share the path of a first validator.
pub fn is_charon_share(file: &Path, keystore: &Keystore) -> bool {
    let number = name_of(file).strip_prefix("keystore-");
    let number = number.and_then(|rest| rest.trim_start_matches("insecure-").strip_suffix(".json"));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
        && keystore.path == "m/12381/3600/0/0/0"
}

/// The password file for a keystore, in a directory of them.
pub fn password_in(directory: &Path, file: &Path, public_key: Option<&Hex>) -> Option<PathBuf> {
    let by_file = Path::new(file.file_name()?).with_extension("txt");
    let by_key = public_key.map(|key| [format!("0x{key}"), format!("0x{key}.txt")]);
    let by_key = by_key.into_iter().flatten().map(PathBuf::from);
    let mut paths = [by_file]
        .into_iter()
        .chain(by_key)
        .map(|name| directory.join(name));
    paths.find(|path| path.is_file())
}

/// The password file that lies beside a keystore, or in a directory of secrets next to its own.
pub fn password_near(file: &Path, public_key: Option<&Hex>) -> Option<PathBuf> {
    let own = fs::canonicalize(Path::new(".").join(file).parent()?).ok()?;
    let is_nested = NESTED.contains(&name_of(file)) && name_of(&own).starts_with("0x");
    let keys = if is_nested { own.parent()? } else { &own };
    let mut directories = vec![own.clone(), keys.join("secrets")];
    for word in ["secrets", "passwords"] {
        let twin = name_of(keys)
            .strip_suffix("keys")
            .map(|stem| format!("{stem}{word}"));
        directories.extend(twin.map(|twin| keys.with_file_name(twin)));
        directories.push(keys.with_file_name(word));
    }
    let mut found = directories
        .iter()
        .filter_map(|it| password_in(it, file, public_key));
    found
        .next()
        .or_else(|| Some(own.join("password.txt")).filter(|path| path.is_file()))
}
