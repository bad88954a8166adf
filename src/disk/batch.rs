//! Changes to many files under one directory, all or nothing.
//!
//! The new files and a plan are written to a staging directory and synced. Renaming that
//! directory commits the change. Whoever next holds the lock discards a change that it finds
//! staged, and finishes one that it finds committed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, DirBuilder, OpenOptions};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::write::{parent, sync};
use super::{Lock, exists, failed, read_if_present};
use crate::error::{Code, Result};

const STAGING: &str = ".sigfold-staging";
const COMMITTED: &str = ".sigfold-committed";
const PLAN: &str = "plan.json";
const SPARE: &str = "spare";

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    /// Put the staged file with this number in place.
    Put(usize),
    Remove,
}

/// A change in the making. It holds the directory's exclusive lock.
pub struct Batch {
    root: PathBuf,
    plan: BTreeMap<PathBuf, Step>,
    staged: usize,
    _lock: Lock,
}

impl Batch {
    pub fn begin(root: &Path) -> Result<Self> {
        let lock = Lock::exclusive(root)?;
        finish_committed(root)?;
        remove(&root.join(STAGING))?;
        Ok(Self {
            root: root.into(),
            plan: BTreeMap::new(),
            staged: 0,
            _lock: lock,
        })
    }

    /// A shared lock on a directory in which no change is half done.
    pub fn settled(root: &Path) -> Result<Lock> {
        loop {
            let lock = Lock::shared(root)?;
            if !exists(&root.join(COMMITTED))? {
                return Ok(lock);
            }
            drop(lock);
            Self::begin(root)?;
        }
    }

    /// Writes or replaces the private file at `path`, which is relative to the directory.
    pub fn put(&mut self, path: PathBuf, bytes: &[u8]) -> Result<()> {
        self.stage(&self.staged.to_string(), bytes)?;
        self.plan.insert(path, Step::Put(self.staged));
        self.staged += 1;
        Ok(())
    }

    /// Removes a file, or a directory with all that it holds, if it is there. Nothing may be put
    /// under that directory in the same batch.
    pub fn remove(&mut self, path: PathBuf) {
        self.plan.insert(path, Step::Remove);
    }

    pub fn commit(self) -> Result<()> {
        if self.plan.is_empty() {
            return Ok(());
        }
        let staging = self.root.join(STAGING);
        let plan = serde_json::to_vec(&self.plan).map_err(|e| failed("write", &staging)(e.into()));
        self.stage(PLAN, &plan?)?;
        // Syncing after all the writes lets the file system flush them together.
        for number in 0..self.staged {
            sync(&staging.join(number.to_string()))?;
        }
        sync(&staging.join(PLAN))?;
        sync(&staging)?;
        fs::rename(&staging, self.root.join(COMMITTED)).map_err(failed("commit", &staging))?;
        finish_committed(&self.root).map_err(|error| {
            error
                .with_hint("The change is saved. Mend the fault, and the next command finishes it.")
        })
    }

    fn stage(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let staging = self.root.join(STAGING);
        make_unsynced_directory(&staging)?;
        let mut options = OpenOptions::new();
        let file = options.write(true).create_new(true).mode(0o600);
        let outcome = file
            .open(staging.join(name))
            .and_then(|mut f| f.write_all(bytes));
        outcome.map_err(failed("write to", &self.root))
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        // Only tidiness: the next batch removes what this leaves.
        let _ = remove(&self.root.join(STAGING));
    }
}

/// Every step may be repeated, so this may itself be interrupted at any point.
fn finish_committed(root: &Path) -> Result<()> {
    let committed = root.join(COMMITTED);
    if !exists(&committed)? {
        return Ok(());
    }
    sync(root)?;
    let mut touched = BTreeSet::new();
    for (path, step) in read_plan(&committed.join(PLAN))? {
        let target = root.join(path);
        match step {
            Step::Remove => remove(&target)?,
            Step::Put(number) => {
                let staged = committed.join(number.to_string());
                if exists(&staged)? {
                    make_unsynced_directory(parent(&target))?;
                    place(&staged, &target)?;
                }
            }
        }
        // The whole chain, since any directory in it may be new.
        let above = target
            .ancestors()
            .skip(1)
            .take_while(|p| p.starts_with(root));
        touched.extend(above.map(Path::to_path_buf));
    }
    for directory in touched.iter().filter(|directory| directory.is_dir()) {
        sync(directory)?;
    }
    remove(&committed)?;
    sync(root)
}

fn make_unsynced_directory(path: &Path) -> Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    let outcome = DirBuilder::new().recursive(true).mode(0o700).create(path);
    outcome.map_err(failed("create", path))
}

/// The file keeps its staged name until the new one is synced. If it were moved, a power cut could
/// keep the change to one directory and not to the other, and leave it with no name at all.
fn place(staged: &Path, target: &Path) -> Result<()> {
    // A link replaces nothing, so a file that is there gives way to a spare link's rename.
    let spare = exists(target)?.then(|| staged.with_file_name(SPARE));
    spare.as_deref().map(remove).transpose()?;
    let outcome = match fs::hard_link(staged, spare.as_deref().unwrap_or(target)) {
        Ok(()) => spare.map_or(Ok(()), |spare| fs::rename(spare, target)),
        // Some file systems have no hard links, and they refuse one in many ways.
        Err(_) => fs::rename(staged, target),
    };
    outcome.map_err(failed("write", target))
}

/// The plan is gone only when every step of it is done.
fn read_plan(path: &Path) -> Result<BTreeMap<PathBuf, Step>> {
    let Some(bytes) = read_if_present(path, 256 << 20)? else {
        return Ok(BTreeMap::new());
    };
    let stays_inside = |path: &PathBuf| {
        path.file_name().is_some() && path.components().all(|c| matches!(c, Component::Normal(_)))
    };
    let plan: Option<BTreeMap<PathBuf, Step>> = serde_json::from_slice(&bytes).ok();
    plan.filter(|plan| plan.keys().all(stays_inside))
        .ok_or_else(|| Code::STORE_DAMAGED.because(format!("{} is damaged", path.display())))
}

fn remove(path: &Path) -> Result<()> {
    let outcome = match fs::symlink_metadata(path) {
        Ok(metadata) if metadata.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        Err(cause) => Err(cause),
    };
    outcome.map_err(failed("remove", path))
}
