//! The names of a store's files.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::layout::{KEYS, PUBLIC};
use crate::codec::hex::Digest;
use crate::document::name::KeyName;
use crate::error::{Code, Error};

/// The most bytes in an entry's secret file or in its public file.
pub(super) const LIMIT: usize = 16 << 20;

/// A key, or one of an identity's shares. It exists exactly when its secret file does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Entry {
    pub name: KeyName,
    /// For a share, the committee's id.
    pub share_in: Option<Digest>,
}

impl Entry {
    pub fn key(name: &KeyName) -> Self {
        Self {
            name: name.clone(),
            share_in: None,
        }
    }

    pub fn share(identity: &KeyName, committee: Digest) -> Self {
        Self {
            name: identity.clone(),
            share_in: Some(committee),
        }
    }

    pub fn taken(&self) -> Error {
        Code::NAME_TAKEN.because(format!("the store already has a {self}"))
    }

    pub(super) fn of_file(path: &Path) -> Option<Self> {
        Self::of_stem(path.file_name()?.to_str()?.strip_suffix(".age")?)
    }

    /// The entries whose secrets are among these files, in the order of a listing.
    pub(super) fn all_among(files: &[PathBuf]) -> Vec<Self> {
        let mut entries = Vec::from_iter(files.iter().filter_map(|file| Self::of_file(file)));
        entries.sort_by(|a, b| a.rank().cmp(&b.rank()));
        entries
    }

    pub(super) fn of_public_file(path: &Path) -> Option<Self> {
        Self::of_stem(path.file_name()?.to_str()?.strip_suffix(".json")?)
    }

    pub(super) fn of_stem(stem: &str) -> Option<Self> {
        Some(match stem.split_once('=') {
            Some((name, id)) => Self::share(&name.parse().ok()?, id.parse().ok()?),
            None => Self::key(&stem.parse().ok()?),
        })
    }

    /// The name of the entry's files without their extension. No key's name has `=` in it, so a
    /// share's file never collides with a key's.
    pub(super) fn stem(&self) -> String {
        match self.share_in {
            Some(id) => format!("{}={id}", self.name),
            None => self.name.to_string(),
        }
    }

    pub(super) fn secret_path(&self) -> PathBuf {
        Path::new(KEYS).join(self.stem() + ".age")
    }

    pub(super) fn public_path(&self) -> PathBuf {
        Path::new(PUBLIC).join(self.stem() + ".json")
    }

    /// The order of a listing: `v-2` before `v-10`, and each key before its shares.
    pub(super) fn rank(&self) -> impl Ord {
        (self.name.stem_and_number(), &self.name, self.share_in)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.share_in {
            Some(id) => write!(f, "share of `{}` for committee {id}", self.name),
            None => write!(f, "key `{}`", self.name),
        }
    }
}
