//! Searching a directory for keystores, so that every file that might hold a key is taken or named.
//!
//! The keystores in the usual places come first, in the order of their names. Scripts rely on the
//! numbers that this gives them, so a keystore that lies anywhere else is numbered after them all.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::found::Found;
use super::inspect::{Holds, inspect};
use super::layout;
use crate::codec::hex::Hex;
use crate::disk::Source;
use crate::document::choice::KeyType;
use crate::error::{Code, Error, Locate, Result};
use crate::runtime::parallel;
use crate::runtime::progress::Progress;

/// The keys that were found at a path, and an account of the files that gave none.
#[derive(Default)]
pub struct Gathered {
    /// The keys, in the order in which they are numbered. One that cannot be read keeps its place
    /// as an error, so that mending its file renumbers no other.
    pub found: Vec<Result<Found>>,
    /// How many of the first entries of `found` lay where clients usually put keystores.
    pub usual: usize,
    /// Why each file that might hold a key was not taken.
    pub left_out: Vec<Error>,
    /// How many files hold no key, or a second copy of one.
    pub passed_over: usize,
}

/// What identifies a keystore, so that two copies of it count as one: its public key, or its file's
/// real path if it states no key.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Key(Hex),
    File(PathBuf),
}

fn identity_of(found: &Found) -> Identity {
    let path = found.source.path();
    let by_file = || Identity::File(path.canonicalize().unwrap_or_else(|_| path.into()));
    found.public_key.clone().map_or_else(by_file, Identity::Key)
}

/// The keystores in the first usual place that has any, and the files that they came from. A file
/// there that is damaged, or is named as a keystore and is none, counts as a failure.
fn in_usual_places(
    directory: &Path,
    key_type: Option<KeyType>,
) -> Result<(Vec<Result<Found>>, HashSet<PathBuf>)> {
    for place in layout::places(directory) {
        let (mut found, mut taken) = (Vec::new(), HashSet::new());
        let files = layout::candidates(&place)?;
        for (holds, file) in parallel::map(&files, 16, |file| inspect(file, key_type))
            .into_iter()
            .zip(files)
        {
            let is_named = layout::is_named_as_keystore(&file);
            found.extend(match holds {
                Holds::Keystores(keystores) if is_named || keystores.len() == 1 => keystores,
                Holds::Damage { fault, .. } => vec![Err(fault)],
                _ if !is_named => continue,
                Holds::OtherKey(fault) if fault.code() != Code::IGNORED_INPUT => vec![Err(fault)],
                _ => vec![Err(Code::MALFORMED
                    .because("it is named as a keystore, and is none")
                    .at(file.display()))],
            });
            taken.insert(file);
        }
        if !found.is_empty() {
            return Ok((found, taken));
        }
    }
    Ok(Default::default())
}

/// The files outside the usual places, sorted by what is to become of them.
#[derive(Default)]
struct Elsewhere {
    keys: Vec<Found>,
    failures: Vec<Error>,
    /// Why each file was not taken, with the public key that it is about if that is known. The
    /// warning is dropped if that key is found in another file.
    left_out: Vec<(Option<Hex>, Error)>,
    passed_over: usize,
}

impl Elsewhere {
    fn add_keystore(&mut self, found: Result<Found>, is_hidden: bool) {
        let found = match found {
            Ok(found) => found,
            Err(fault) if is_hidden || fault.code() == Code::UNSUPPORTED_KEY => {
                return self.left_out.push((None, fault));
            }
            Err(fault) => return self.failures.push(fault),
        };
        let is_for_withdrawals = found
            .keystore()
            .is_some_and(|it| layout::is_withdrawal_key(found.source.path(), it));
        let cause = match (is_hidden, is_for_withdrawals) {
            (true, _) => "it is a hidden keystore",
            (_, true) => "it is a withdrawal key, which no validator signs with",
            _ => return self.keys.push(found),
        };
        let warning = Code::IGNORED_INPUT.because(cause).at(&found.source);
        let hint = "To store it, name that file or its own directory.";
        self.left_out
            .push((found.public_key, warning.with_hint(hint)));
    }

    fn add(&mut self, file: &Path, is_hidden: bool, holds: Holds) {
        match holds {
            Holds::Keystores(all) => all
                .into_iter()
                .for_each(|it| self.add_keystore(it, is_hidden)),
            Holds::Definitions(all) => {
                let source = Source::found(file);
                for definition in all {
                    let key = definition
                        .as_ref()
                        .ok()
                        .and_then(|it| it.stated_key().cloned());
                    match definition
                        .and_then(|it| Found::defined(&source, it))
                        .at(&source)
                    {
                        Ok(found) => self.add_keystore(Ok(found), is_hidden),
                        Err(fault) => self.left_out.push((key, fault)),
                    }
                }
            }
            Holds::Damage { fault, is_keystore }
                if is_keystore || layout::is_named_as_json_keystore(file) =>
            {
                self.add_keystore(Err(fault), is_hidden);
            }
            Holds::Damage { fault, .. }
                if fault.code() == Code::IO && !layout::is_named_as_password(file) =>
            {
                self.left_out.push((None, fault));
            }
            Holds::OtherKey(fault) => self.left_out.push((None, fault)),
            Holds::Damage { .. } | Holds::Nothing => self.passed_over += 1,
        }
    }
}

pub fn search(
    directory: &Path,
    key_type: Option<KeyType>,
    progress: &dyn Progress,
) -> Result<Gathered> {
    let (mut found, taken) = in_usual_places(directory, key_type)?;
    let usual = found.len();
    let (mut files, mut left_out) = layout::walk(directory);
    files.retain(|(file, _)| !taken.contains(file));
    let mut rest = Elsewhere::default();
    progress.start("Searching files", files.len());
    let inspected = parallel::map(&files, 16, |(file, _)| {
        progress.advance(1);
        match layout::is_cache(file) {
            true => Holds::Nothing,
            false => inspect(file, key_type),
        }
    });
    for ((file, is_hidden), holds) in files.iter().zip(inspected) {
        rest.add(file, *is_hidden, holds);
    }

    // Files that are named by UUID or public key have no meaningful order, so these keystores are
    // sorted by derivation path and account name.
    rest.keys
        .sort_by_cached_key(|it| it.keystore().map(layout::rank_of_keystore));
    let readable = found
        .iter()
        .enumerate()
        .filter_map(|(at, it)| Some((identity_of(it.as_ref().ok()?), at)));
    let mut places: HashMap<Identity, usize> = readable.collect();
    for key in rest.keys {
        let at = *places.entry(identity_of(&key)).or_insert(found.len());
        if let Some(Ok(first)) = found.get_mut(at) {
            first.listed_password = first.listed_password.take().or(key.listed_password);
            rest.passed_over += usize::from(first.source.path() != key.source.path());
        } else {
            found.push(Ok(key));
        }
    }
    found.extend(rest.failures.into_iter().map(Err));
    let is_missing =
        |key: Option<Hex>| key.is_none_or(|key| !places.contains_key(&Identity::Key(key)));
    left_out.extend(
        rest.left_out
            .into_iter()
            .filter_map(|(key, why)| is_missing(key).then_some(why)),
    );
    Ok(Gathered {
        found,
        usual,
        left_out,
        passed_over: rest.passed_over,
    })
}
