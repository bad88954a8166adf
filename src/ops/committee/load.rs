//! Reading a committee that may be relied on: its id, the pins, the cache and the full check.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder::Folders;
use crate::codec::hex::Digest;
use crate::disk::Source;
use crate::document::Document;
use crate::document::committee::{Committee, MAX_MEMBERS};
use crate::error::{Locate, Result};
use crate::ops::{Env, input};
use crate::signing::{Checked, KeyCheck, Keys};

impl Env<'_> {
    /// Reads the committee at `path`, and returns it once its keys may be relied on.
    pub fn committee(&self, path: &Path) -> Result<Checked> {
        let source = Source::named(path);
        self.trust(self.read_committee(source.clone())?).at(source)
    }

    /// Reads a committee and checks its limits, its id, the pins and its folder, but not its keys.
    pub fn read_committee(&self, source: Source) -> Result<Committee> {
        self.read_among(source, &mut Folders::default())
    }

    fn read_among(&self, source: Source, folders: &mut Folders) -> Result<Committee> {
        let committee = self.parse_committee(source.clone())?;
        self.check_folder(source, &committee, folders)?;
        Ok(committee)
    }

    /// Checks that a committee which lies in a ceremony's folder is that ceremony's result, since
    /// whoever carried the folder could have planted another. A pinned committee is exempt: the pin
    /// came by another channel, and so says more than the folder can.
    pub(in crate::ops) fn check_folder(
        &self,
        source: Source,
        committee: &Committee,
        folders: &mut Folders,
    ) -> Result<()> {
        if !self.pins.contains(&committee.id) {
            // A directory that holds one file stands for that file.
            for file in source.expand()? {
                folders.check(&file, committee, self.ui)?;
            }
        }
        Ok(())
    }

    pub(super) fn parse_committee(&self, source: Source) -> Result<Committee> {
        input::read_json(source, Committee::LIMIT, |json| {
            let committee = Committee::read(json)?;
            self.check_pin(&committee.id)?;
            self.check_profile(committee.profile)?;
            Ok(committee)
        })
    }

    /// Decodes a committee's keys. They are checked in full unless the cache shows that they have
    /// been, or the user has pinned the committee and passed `--assume-checked`.
    pub fn trust(&self, committee: Committee) -> Result<Checked> {
        let cached = self
            .cache
            .as_ref()
            .and_then(|cache| cache.get(&committee.id));
        match cached.and_then(|points| Keys::decode(&committee, KeyCheck::Cached(&points)).ok()) {
            Some(keys) => Ok(keys.of(committee)),
            None if self.assume_checked && self.pins.contains(&committee.id) => {
                Ok(Keys::decode(&committee, KeyCheck::Assumed)?.of(committee))
            }
            None => self.check_in_full(committee),
        }
    }

    /// Checks a committee in full, but for the keys and proofs that it shares with `earlier`. Under
    /// `--assume-checked` those may never have been checked, so none is skipped.
    pub fn check_after(&self, committee: Committee, earlier: Option<&Checked>) -> Result<Checked> {
        let Some(earlier) = earlier.filter(|_| !self.assume_checked) else {
            return self.check_in_full(committee);
        };
        let checked = Keys::decode_after(&committee, earlier, self.ui)?.of(committee);
        self.remember(&checked);
        Ok(checked)
    }

    pub fn check_in_full(&self, committee: Committee) -> Result<Checked> {
        let checked = Keys::decode(&committee, KeyCheck::Full(self.ui))?.of(committee);
        self.remember(&checked);
        Ok(checked)
    }

    /// Puts a committee in the cache. Later commands will skip its checks, so every key and proof
    /// must have passed.
    pub(in crate::ops) fn remember(&self, checked: &Checked) {
        if let Some(cache) = &self.cache {
            cache.put(&checked.id, checked.points());
        }
    }
}

/// The committees that a batch's lines name, each checked once.
pub struct Committees<'a> {
    env: &'a Env<'a>,
    by_path: HashMap<PathBuf, Result<Arc<Checked>>>,
    by_id: HashMap<Digest, Result<Arc<Checked>>>,
    folders: Folders,
    members_held: usize,
}

impl<'a> Committees<'a> {
    pub fn new(env: &'a Env<'a>) -> Self {
        Self {
            env,
            by_path: HashMap::new(),
            by_id: HashMap::new(),
            folders: Folders::default(),
            members_held: 0,
        }
    }

    /// Makes the next use of each path read its file again, since a script that keeps a batch
    /// open may replace a committee at the turn of an epoch.
    pub fn forget_paths(&mut self) {
        self.by_path.clear();
    }

    /// Gives the checked committee at `path`, loading it if need be. To bound memory in a long
    /// batch, the remembered committees are all dropped once they have more members than two
    /// committees of the largest size.
    pub fn get(&mut self, path: &Path) -> Result<Arc<Checked>> {
        if let Some(known) = self.by_path.get(path) {
            return known.clone();
        }
        if self.members_held > 2 * MAX_MEMBERS {
            *self = Self::new(self.env);
        }
        let source = Source::found(path);
        let outcome = self
            .env
            .read_among(source.clone(), &mut self.folders)
            .and_then(|committee| {
                let known = self.by_id.entry(committee.id).or_insert_with(|| {
                    self.members_held += committee.members.len();
                    self.env.trust(committee).map(Arc::new)
                });
                known.clone().at(source)
            });
        self.by_path.insert(path.into(), outcome.clone());
        outcome
    }
}
