//! Private state: keys, shares, ceremony state and the slot journal, under one directory.
//!
//! A function here takes the store's lock for as long as it runs and no longer, so that a prompt
//! or a long batch never keeps other processes waiting. Locks do not nest: while a [`Change`] is
//! open, only its own methods may touch the store.

mod backup;
mod change;
mod credential;
mod entry;
mod journal;
mod recovery;
pub mod signer;
mod state;
mod unlocked;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub use change::Change;
pub use credential::Credentials;
pub use entry::Entry;
pub use journal::{Hold, KeyKind, NewFloor, Setting, Standing};
pub use state::StateKind;
pub use unlocked::Unlocked;

use crate::disk::{self, Batch, Lock};
use crate::document::Document;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::error::{Code, Error, Result};
use crate::ui::Ui;

const IDENTITY: &str = "identity.age";
const KEYS: &str = "keys";
const PUBLIC: &str = "public";
const JOURNAL: &str = "journal.db";
const MARKS: &str = "marks.db";

/// A store's directory, which need not exist yet.
#[derive(Clone)]
pub struct Store {
    home: PathBuf,
}

impl Store {
    pub fn open(home: PathBuf, ui: &dyn Ui) -> Result<Self> {
        let store = Self { home };
        if disk::exists(&store.home.join(IDENTITY))? {
            store.check_permissions(ui)?;
        }
        Ok(store)
    }

    /// What the store keeps at the top of its directory, which may hold other things too.
    fn parts() -> impl Iterator<Item = &'static Path> {
        let parts = [
            IDENTITY,
            KEYS,
            PUBLIC,
            JOURNAL,
            MARKS,
            recovery::RECIPIENTS,
            recovery::RECOVERY,
        ];
        let states = StateKind::ALL.map(StateKind::root);
        parts.map(Path::new).into_iter().chain(states)
    }

    /// Whether a canonical path is one of the files of the store at `home`.
    pub fn owns(home: &Path, path: &Path) -> bool {
        home.canonicalize()
            .is_ok_and(|home| Self::parts().any(|part| path.starts_with(home.join(part))))
    }

    /// The directory and its parts, and whatever others can reach inside those, with their modes.
    fn exposed(&self) -> Vec<(PathBuf, u32)> {
        const OTHERS_MAY_ENTER: u32 = 0o011;
        let with_mode = |path: PathBuf| {
            let mode = fs::metadata(&path).map_or(0, |it| it.permissions().mode());
            (path, mode)
        };
        let mut level: Vec<_> = Self::parts()
            .map(|part| with_mode(self.home.join(part)))
            .collect();
        let mut found = vec![with_mode(self.home.clone())];
        // The deepest files are in a shelf's directory for a key.
        for _ in 0..2 {
            let open = level
                .iter()
                .filter(|(_, mode)| mode & OTHERS_MAY_ENTER != 0);
            let inside = open.flat_map(|(path, _)| disk::list(path).unwrap_or_default());
            let inside = inside.map(with_mode).collect();
            found.extend(std::mem::replace(&mut level, inside));
        }
        found.extend(level);
        found
    }

    fn check_permissions(&self, ui: &dyn Ui) -> Result<()> {
        let exposed = self.exposed();
        let with_any_of = |bits: u32| {
            let found = exposed.iter().find(|(_, mode)| mode & bits != 0);
            found.map(|(path, _)| path)
        };
        if let Some(path) = with_any_of(0o022) {
            let cause = format!("other users can write to {}", path.display());
            return Err(Code::UNSAFE_STORE.because(cause));
        }
        if let Some(path) = with_any_of(0o044) {
            let cause = format!("other users can read {}", path.display());
            ui.warn(&Code::READABLE_STORE.because(cause));
        }
        Ok(())
    }

    /// Nothing if there is no directory to lock, and so nothing to read.
    fn reading(&self) -> Result<Option<Lock>> {
        let is_present = disk::exists(&self.home)?;
        is_present.then(|| Batch::settled(&self.home)).transpose()
    }

    fn read(&self, path: impl AsRef<Path>, limit: usize) -> Result<Option<Vec<u8>>> {
        disk::read_if_present(&self.home.join(path), limit)
    }

    /// Every key and share, in order of name.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let _lock = self.reading()?;
        self.entries_under_lock()
    }

    fn entries_under_lock(&self) -> Result<Vec<Entry>> {
        let files = disk::list(&self.home.join(KEYS))?;
        let mut entries: Vec<Entry> = files.iter().filter_map(|f| Entry::of_file(f)).collect();
        entries.sort_by(|a, b| a.rank().cmp(&b.rank()));
        Ok(entries)
    }

    pub fn has(&self, entry: &Entry) -> Result<bool> {
        let _lock = self.reading()?;
        disk::exists(&self.home.join(entry.secret_path()))
    }

    /// A key's `public-key` document, or the committee of a share, as the store keeps it.
    pub fn public_half(&self, entry: &Entry) -> Result<Vec<u8>> {
        let _lock = self.reading()?;
        self.public_half_under_lock(entry)
    }

    fn public_half_under_lock(&self, entry: &Entry) -> Result<Vec<u8>> {
        if !disk::exists(&self.home.join(entry.secret_path()))? {
            return Err(self.lacks(entry));
        }
        let missing = || Code::STORE_DAMAGED.because(format!("the public half of {entry} is gone"));
        self.read(entry.public_path(), entry::LIMIT)?
            .ok_or_else(missing)
    }

    pub fn public_key(&self, name: &KeyName) -> Result<PublicKeyDocument> {
        let _lock = self.reading()?;
        self.public_key_under_lock(name)
    }

    fn public_key_under_lock(&self, name: &KeyName) -> Result<PublicKeyDocument> {
        let entry = Entry::key(name);
        let document = PublicKeyDocument::parse(&self.public_half_under_lock(&entry)?);
        document.map_err(|fault| self.damaged(entry.public_path(), &fault))
    }

    /// Deletes shares, or whole keys with their shares and their ceremony state.
    pub fn delete(&self, doomed: &[Entry]) -> Result<()> {
        let mut batch = Batch::begin(&self.home)?;
        self.link_before(&mut batch, &[])?;
        for entry in self.entries_under_lock()? {
            let whole_key = Entry::key(&entry.name);
            if doomed.contains(&entry) || doomed.contains(&whole_key) {
                batch.remove(entry.secret_path());
                batch.remove(entry.public_path());
            }
            if entry == whole_key && doomed.contains(&entry) {
                StateKind::ALL
                    .iter()
                    .for_each(|kind| batch.remove(kind.directory(&entry.name)));
            }
        }
        batch.commit()
    }

    pub fn lacks(&self, entry: &Entry) -> Error {
        let cause = format!(
            "there is no {entry} in the store at {}",
            self.home.display()
        );
        let error = Code::NO_SUCH_KEY.because(cause);
        let first = entry
            .name
            .numbered(0)
            .ok()
            .filter(|_| entry.share_in.is_none());
        match first.filter(|first| self.home.join(Entry::key(first).secret_path()).exists()) {
            Some(first) => {
                error.with_hint(format!("Name one of the numbered keys, such as `{first}`."))
            }
            None => error,
        }
    }

    fn damaged(&self, path: impl AsRef<Path>, fault: &Error) -> Error {
        let damage = match fault.code() {
            Code::NEWER_VERSION | Code::OVER_LIMIT => fault.clone(),
            _ => Code::STORE_DAMAGED.because(fault.message()),
        };
        damage.at(self.home.join(path).display())
    }
}
