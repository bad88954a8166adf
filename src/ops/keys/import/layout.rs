//! Where validator clients keep keystores, and the passwords that go with them.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::codec::hex::Hex;
use crate::disk::{self, Source};
use crate::error::{Code, Error, Result};
use crate::keyfile::eip2335::Keystore;

/// Lighthouse and Nimbus give each key a directory, with a file of one of these names.
const NESTED: [&str; 2] = ["voting-keystore.json", "keystore.json"];
/// The subdirectories in which tools keep their keystores. The last is a Prysm wallet's, whose file
/// is refused with advice.
const KEY_DIRECTORIES: [&str; 5] = [
    "validator_keys",
    "validators",
    "keystores",
    "keys",
    "direct/accounts",
];
/// The beginnings of the names of other JSON files that lie among keystores. They are not taken for
/// keystores, and may be longer than any keystore.
const COMPANIONS: [&str; 4] = ["deposit_data", "deposit-data", "cluster-", "slashing"];

/// How many files and directories one search looks at.
const MAX_SEARCHED: usize = 1 << 18;
const FIRST_VALIDATOR: &str = "m/12381/3600/0/0/0";

fn name_of(path: &Path) -> &str {
    let name = path.file_name().and_then(|name| name.to_str());
    name.unwrap_or_default()
}

type Rank = Vec<(usize, Vec<u8>)>;

/// Gives a sort key that compares runs of digits as numbers, so that `keystore-10` follows
/// `keystore-9`. A name that is a public key in hex keeps its plain order.
fn natural_rank(name: &[u8]) -> Rank {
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

fn sort_by_name(paths: &mut [PathBuf]) {
    paths.sort_by_cached_key(|path| {
        natural_rank(path.file_name().unwrap_or_default().as_encoded_bytes())
    });
}

/// Gives a sort key that orders keystores by derivation path, and then by account name.
pub fn rank_of_keystore(keystore: &Keystore) -> [Rank; 2] {
    [&keystore.path, &keystore.name].map(|it| natural_rank(it.as_bytes()))
}

/// The entries of a directory by name, with numbers compared as numbers: `key-9` before `key-10`.
pub fn listing(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Source::found(directory).listing()?;
    sort_by_name(&mut paths);
    Ok(paths)
}

/// The files that are where clients put keystores, and named as they name them, in natural order.
pub fn candidates(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in listing(directory)? {
        let name = name_of(&path).to_ascii_lowercase();
        if path.is_dir() {
            let nested = NESTED.map(|file| path.join(file)).into_iter();
            // In a directory that is named for a key, a file that cannot be examined is kept, so
            // that its fault is reported.
            let may_exist = |file: &PathBuf| disk::exists(file).unwrap_or(name.starts_with("0x"));
            files.extend(nested.filter(may_exist));
        } else if name.ends_with(".json")
            && !COMPANIONS.iter().any(|it| name.starts_with(it))
            && !is_cache(&path)
        {
            files.push(path);
        }
    }
    Ok(files)
}

/// Lists the usual places for keystores: the directory itself, and then those of its subdirectories
/// that tools use.
pub fn places(directory: &Path) -> impl Iterator<Item = PathBuf> {
    let inner = KEY_DIRECTORIES.map(|name| directory.join(name));
    let all = [directory.to_path_buf()].into_iter().chain(inner);
    all.filter(|path| path.is_dir())
}

/// Every file at any depth, with whether it or a directory above it is hidden, and a warning for
/// each part that could not be searched. A directory that links lead to twice is entered once.
pub fn walk(top: &Path) -> (Vec<(PathBuf, bool)>, Vec<Error>) {
    let (mut files, mut faults, mut entered) = (Vec::new(), Vec::new(), HashSet::new());
    let mut waiting = VecDeque::from([(top.to_path_buf(), false)]);
    while let Some((directory, is_within_hidden)) = waiting.pop_front() {
        if files.len() + entered.len() + waiting.len() > MAX_SEARCHED {
            let cause = format!("the search stopped here, at the limit of {MAX_SEARCHED} files");
            faults.push(Code::OVER_LIMIT.because(cause).at(directory.display()));
            break;
        }
        if !entered.insert(
            directory
                .canonicalize()
                .unwrap_or_else(|_| directory.clone()),
        ) {
            continue;
        }
        let mut paths = Source::found(&directory)
            .listing_with_dotfiles()
            .unwrap_or_else(|fault| {
                faults.push(fault);
                Vec::new()
            });
        sort_by_name(&mut paths);
        for path in paths {
            let is_hidden = is_within_hidden || name_of(&path).starts_with('.');
            match fs::metadata(&path) {
                Ok(it) if it.is_dir() && name_of(&path) != ".git" => {
                    waiting.push_back((path, is_hidden))
                }
                // Sockets and pipes hold nothing. A broken link is kept, so that it is reported.
                Ok(it) if !it.is_file() => {}
                _ => files.push((path, is_hidden)),
            }
        }
    }
    (files, faults)
}

/// Whether the file is a keystore by its name, whatever has become of its contents.
pub fn is_named_as_keystore(file: &Path) -> bool {
    name_of(file).contains("keystore") || name_of(file).starts_with("0x")
}

/// Whether the file has a keystore's name and ends in `.json`. A search among files of every kind
/// needs the ending, since password files and lock files are named after their keystores.
pub fn is_named_as_json_keystore(file: &Path) -> bool {
    is_named_as_keystore(file) && name_of(file).ends_with(".json")
}

/// Whether the file is a cache in which Lighthouse or ethdo keeps a second, combined copy of the
/// keys whose keystores lie beside it.
pub fn is_cache(file: &Path) -> bool {
    match name_of(file) {
        "batch" => file.with_file_name("index").exists(),
        name => name == "validator_key_cache.json",
    }
}

pub fn is_named_as_password(file: &Path) -> bool {
    let name = name_of(file).to_ascii_lowercase();
    let holds_passwords = |it: &Path| {
        ["secrets", "passwords"]
            .iter()
            .any(|end| name_of(it).ends_with(end))
    };
    let is_twin = name.ends_with(".txt") && file.with_extension("json").exists();
    let is_text = !name.ends_with(".json") && !name.ends_with(".yaml") && !name.ends_with(".yml");
    let is_by_key = name.starts_with("0x") || name.ends_with(".txt");
    is_twin
        || (is_text && name.contains("pass"))
        || (is_text && is_by_key && file.ancestors().skip(1).take(3).any(holds_passwords))
}

/// Whether a keystore holds a withdrawal key, by its file's name or by its derivation path.
/// EIP-2334 puts a validator's withdrawal key one level above its signing key.
pub fn is_withdrawal_key(file: &Path, keystore: &Keystore) -> bool {
    let index = keystore
        .path
        .strip_prefix("m/12381/3600/")
        .and_then(|rest| rest.strip_suffix("/0"));
    name_of(file) == "withdrawal-keystore.json" || index.is_some_and(|it| it.parse::<u32>().is_ok())
}

/// Whether a keystore looks as if charon wrote it. charon gives every keystore the derivation path
/// of a first validator. It also numbers its files, and writes their UUIDs in capitals, which still
/// shows once a client has renamed the files.
pub fn is_charons(file: &Path, keystore: &Keystore) -> bool {
    let number = name_of(file).strip_prefix("keystore-");
    let number = number.and_then(|rest| rest.trim_start_matches("insecure-").strip_suffix(".json"));
    let has_capitals =
        keystore.uuid.contains(char::is_uppercase) && !keystore.uuid.contains(char::is_lowercase);
    keystore.path == FIRST_VALIDATOR
        && (has_capitals || number.is_some_and(|number| number.parse::<u32>().is_ok()))
}

/// The ends of a path, longest first: `a/b/c`, `b/c` and `c`.
fn tails(path: &Path) -> impl Iterator<Item = PathBuf> {
    let names: Vec<_> = path
        .components()
        .filter(|it| matches!(it, Component::Normal(_)))
        .collect();
    (0..names.len()).map(move |start| names.iter().skip(start).collect())
}

/// The file that a configuration names. The signer may have seen it under a container's mount, or
/// on another machine, so the end of its path is also looked for near the configuration.
pub fn locate(configuration: &Path, stated: &str) -> Option<PathBuf> {
    let own = configuration.parent()?;
    let moved =
        tails(Path::new(stated)).flat_map(|tail| [own.join(&tail), own.join("..").join(tail)]);
    [own.join(stated)]
        .into_iter()
        .chain(moved)
        .find(|path| path.is_file())
}

/// Finds a keystore's password file in a directory of password files. Teku's directory of passwords
/// may have the same subdirectories as its directory of keys.
pub fn password_in(directory: &Path, file: &Path, public_key: Option<&Hex>) -> Option<PathBuf> {
    let by_file = ["txt", "password"].map(|end| file.with_extension(end));
    let by_file = by_file.iter().flat_map(|path| tails(path));
    let by_key = public_key.map(|key| [format!("0x{key}"), format!("0x{key}.txt")]);
    let by_key = by_key.into_iter().flatten().map(PathBuf::from);
    let mut paths = by_file.chain(by_key).map(|name| directory.join(name));
    // The keystore may itself be called `0xKEY`, and must not be taken for its own password.
    paths.find(|path| path.is_file() && path.canonicalize().ok() != file.canonicalize().ok())
}

/// The password file that lies beside a keystore, or in a directory of secrets next to its own.
pub fn password_near(file: &Path, public_key: Option<&Hex>) -> Option<PathBuf> {
    let own = fs::canonicalize(Path::new(".").join(file).parent()?).ok()?;
    let file = own.join(file.file_name()?);
    let keys = match name_of(&own).starts_with("0x") {
        true => own.parent()?,
        false => &own,
    };
    let mut directories = vec![own.clone(), keys.join("secrets")];
    let above = keys
        .ancestors()
        .skip(1)
        .take(2)
        .filter(|it| name_of(it).ends_with("keys"));
    for keys in [keys].into_iter().chain(above) {
        for word in ["secrets", "passwords"] {
            let twin = name_of(keys)
                .strip_suffix("keys")
                .map(|stem| format!("{stem}{word}"));
            directories.extend(twin.map(|twin| keys.with_file_name(twin)));
            directories.push(keys.with_file_name(word));
        }
    }
    let mut found = directories
        .iter()
        .filter_map(|it| password_in(it, &file, public_key));
    found
        .next()
        .or_else(|| Some(own.join("password.txt")).filter(|path| path.is_file()))
}
