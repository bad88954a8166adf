//! What a member remembers between the steps of a ceremony.
//!
//! An age file does not show who wrote it, so each state file carries a MAC under the store's
//! identity. The MAC covers the file's path, so that one file cannot stand in for another.

use std::path::{Path, PathBuf};

use hmac::{Hmac, Mac};
use sha2::Sha256;
use zeroize::Zeroizing;

use super::layout::{CEREMONIES, NONCES, STATE_LOCKS};
use super::{Change, Entry, Unlocked, seal};
use crate::codec::hex::Digest;
use crate::disk::{self, Lock};
use crate::document::name::KeyName;
use crate::error::{Code, Result};
use crate::scheme::transcript::Transcript;

const LIMIT: usize = 256 << 20;

/// The two kinds of state, each in a directory of its own. A backup holds neither.
#[derive(Clone, Copy)]
pub enum StateKind {
    Ceremonies,
    Nonces,
}

impl StateKind {
    pub(super) const ALL: [Self; 2] = [Self::Ceremonies, Self::Nonces];

    pub(super) fn root(self) -> &'static Path {
        Path::new(match self {
            Self::Ceremonies => CEREMONIES,
            Self::Nonces => NONCES,
        })
    }

    pub(super) fn directory(self, owner: &KeyName) -> PathBuf {
        self.root().join(owner.as_str())
    }

    /// Lists every state file, relative to `home`.
    pub(super) fn files(self, home: &Path) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for directory in disk::list(&home.join(self.root()))? {
            files.extend(files_in(home, &directory)?);
        }
        Ok(files)
    }

    /// Lists one key's state files, relative to `home`.
    pub(super) fn files_of(self, home: &Path, owner: &KeyName) -> Result<Vec<PathBuf>> {
        files_in(home, &home.join(self.directory(owner)))
    }

    fn path(self, owner: &KeyName, id: &Digest) -> PathBuf {
        self.directory(owner).join(format!("{id}.age"))
    }
}

fn files_in(home: &Path, directory: &Path) -> Result<Vec<PathBuf>> {
    if !directory.is_dir() {
        return Ok(Vec::new());
    }
    let mut files = disk::list(directory)?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "age"));
    let relative = |file: &PathBuf| Some(file.strip_prefix(home).ok()?.into());
    Ok(files.iter().filter_map(relative).collect())
}

impl Unlocked {
    /// Locks one key's state of one kind, so that two steps of that key never run at once.
    pub fn claim(&self, kind: StateKind, owner: &KeyName) -> Result<Lock> {
        let (home, directory) = (&self.store.home, kind.directory(owner));
        disk::make_inside(home, &directory)?;
        disk::make_inside(home, Path::new(STATE_LOCKS))?;
        disk::settle(&home.join(kind.root()))?;
        disk::settle(home)?;
        let file = format!("{}-{owner}", kind.root().display());
        Lock::exclusive_with_file(&home.join(directory), &home.join(STATE_LOCKS).join(file))
    }

    /// The ids under which this key has state.
    pub fn states(&self, kind: StateKind, owner: &KeyName) -> Result<Vec<Digest>> {
        let _lock = self.store.reading()?;
        let files = disk::list(&self.store.home.join(kind.directory(owner)))?;
        let id = |file: &PathBuf| {
            file.file_name()?
                .to_str()?
                .strip_suffix(".age")?
                .parse()
                .ok()
        };
        Ok(files.iter().filter_map(id).collect())
    }

    pub fn state(
        &self,
        kind: StateKind,
        owner: &KeyName,
        id: &Digest,
    ) -> Result<Option<Zeroizing<Vec<u8>>>> {
        let _lock = self.store.reading()?;
        self.unseal_authentic(&kind.path(owner, id))
    }

    fn mac(&self, path: &Path, content: &[u8]) -> Result<Hmac<Sha256>> {
        let transcript = Transcript::sha256("sigfold/v1/store/state")
            .bytes(path.as_os_str().as_encoded_bytes())
            .bytes(content);
        seal::mac(&self.identity.to_string(), &transcript.finish())
    }

    /// Encrypts `content` with a MAC that binds it to `path`. The plaintext is the MAC in hex, a
    /// newline, and the content.
    pub(super) fn seal_authentic(&self, path: &Path, content: &[u8]) -> Result<Vec<u8>> {
        let tag = const_hex::encode(self.mac(path, content)?.finalize().into_bytes());
        self.seal(
            &Zeroizing::new([tag.as_bytes(), b"\n", content].concat()),
            &[],
        )
    }

    /// Decrypts a file that [`Self::seal_authentic`] made, if it is there. The MAC refuses a file
    /// that someone else has planted or moved. The caller holds the store's lock.
    pub(super) fn unseal_authentic(&self, path: &Path) -> Result<Option<Zeroizing<Vec<u8>>>> {
        let Some(plaintext) = self.unseal(path, LIMIT)? else {
            return Ok(None);
        };
        let (first_line, content) = plaintext.split_at_checked(65).unwrap_or_default();
        let tag = const_hex::decode(first_line.trim_ascii_end()).unwrap_or_default();
        if self.mac(path, content)?.verify_slice(&tag).is_err() {
            let path = self.store.home.join(path);
            let cause = format!("this store did not write {}", path.display());
            return Err(Code::UNSAFE_STORE
                .because(cause)
                .with_hint("Find out who changed it."));
        }
        Ok(Some(Zeroizing::new(content.to_vec())))
    }
}

impl Change<'_> {
    pub fn put_state(
        &mut self,
        kind: StateKind,
        owner: &KeyName,
        id: &Digest,
        content: &[u8],
    ) -> Result<()> {
        // The key may have been renamed or deleted while the ceremony's step ran. Its state must
        // not pass to a later key of that name.
        if !self.has(&Entry::key(owner))? {
            return Err(self.unlocked.store.lacks(&Entry::key(owner)));
        }
        let path = kind.path(owner, id);
        let sealed = self.unlocked.seal_authentic(&path, content)?;
        self.batch.put(path, &sealed)
    }

    pub fn remove_state(&mut self, kind: StateKind, owner: &KeyName, id: &Digest) {
        self.batch.remove(kind.path(owner, id));
    }
}
