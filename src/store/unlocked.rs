//! Opening the store's identity, or making one, and reading secrets with it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use zeroize::Zeroizing;

use super::credential::Credentials;
use super::journal;
use super::layout::RECOVERY;
use super::seal::Seal;
use super::{Entry, IDENTITY, JOURNAL, Store, entry, permissions};
use crate::codec::hex::Hex;
use crate::codec::sealed::{self, AnyRecipient};
use crate::disk::{self, Access, Batch};
use crate::document::Document;
use crate::document::name::KeyName;
use crate::document::secret::{Secret, ShareDocument};
use crate::error::{Class, Code, Result};
use crate::ui::Ui;

pub(super) const IDENTITY_LIMIT: usize = 1 << 20;

/// A store whose identity has been decrypted, so that its secrets can be read and added to.
pub struct Unlocked {
    pub store: Store,
    pub(super) identity: age::pq::Identity,
    pub(super) seal: Seal,
    /// The bytes of `identity.age` when it was opened.
    pub(super) locked_identity: Vec<u8>,
    /// Whether the credential proves that the user, and nobody else, chose the store's identity. A
    /// passphrase always does, and an age identity does through its MAC in `identity.age`.
    pub(super) is_authentic: bool,
}

impl Store {
    pub(super) fn locked_identity(&self) -> Result<Option<Vec<u8>>> {
        let _lock = self.reading()?;
        self.read(IDENTITY, IDENTITY_LIMIT)
    }

    pub fn unlock(&self, credentials: &Credentials, ui: &dyn Ui) -> Result<Unlocked> {
        let Some(file) = self.locked_identity()? else {
            self.check_was_never_made()?;
            let cause = format!("there is no store at {}", self.home.display());
            return Err(Code::NO_SUCH_KEY.because(cause));
        };
        let under_passphrase = sealed::is_under_passphrase(&file);
        let under_passphrase = under_passphrase.map_err(|fault| self.damaged(IDENTITY, &fault))?;
        credentials.try_on(under_passphrase, ui, |seal| {
            self.unlock_with(seal, file.clone())
        })
    }

    /// Opens the identity in `file`, or else its copy for the recovery recipients.
    pub(super) fn unlock_with(&self, seal: Seal, file: Vec<u8>) -> Result<Unlocked> {
        let (identity, is_authentic) = match seal.unlock_identity(&file) {
            Err(fault) if fault.class() == Class::Locked => {
                let copy = self.read(RECOVERY, IDENTITY_LIMIT).ok().flatten();
                copy.and_then(|copy| seal.unlock_identity(&copy).ok())
                    .ok_or(fault)?
            }
            outcome => outcome.map_err(|fault| self.damaged(IDENTITY, &fault))?,
        };
        Ok(Unlocked {
            store: self.clone(),
            identity,
            seal,
            locked_identity: file,
            is_authentic,
        })
    }

    /// Unlocks the store, or makes one under the given credential if there is none yet.
    pub fn unlock_or_create(&self, credentials: &Credentials, ui: &dyn Ui) -> Result<Unlocked> {
        if self.locked_identity()?.is_some() {
            return self.unlock(credentials, ui);
        }
        let seal = credentials.to_lock("--passphrase-file or --age-identity", ui)?;
        self.create(seal, ui)
    }

    pub(super) fn create(&self, seal: Seal, ui: &dyn Ui) -> Result<Unlocked> {
        let mut batch = self.begin_new(ui)?;
        if let Some(file) = self.read(IDENTITY, IDENTITY_LIMIT)? {
            // Another process has made the store since the caller looked.
            drop(batch);
            return self.unlock_with(seal, file);
        }
        self.check_is_vacant()?;
        let unlocked = self.fresh_identity(seal, &mut batch)?;
        journal::stage_empty(&mut batch)?;
        batch.commit()?;
        ui.note(&format!("Made a store at {}", self.home.display()));
        Ok(unlocked)
    }

    /// Begins the change that makes a store, in a directory that only its owner can enter.
    fn begin_new(&self, ui: &dyn Ui) -> Result<Batch> {
        const STICKY: u32 = 0o1000;
        disk::make_directory(&self.home, Access::Private)?;
        let metadata = fs::metadata(&self.home).map_err(disk::failed("read", &self.home))?;
        // A directory that has other uses keeps its mode.
        if disk::list(&self.home)?.is_empty() && metadata.permissions().mode() & STICKY == 0 {
            let outcome = fs::set_permissions(&self.home, Permissions::from_mode(0o700));
            outcome.map_err(disk::failed("protect", &self.home))?;
        }
        permissions::check(&self.home, ui)?;
        Batch::begin(&self.home)
    }

    pub(super) fn fresh_identity(&self, seal: Seal, batch: &mut Batch) -> Result<Unlocked> {
        let identity = age::pq::Identity::generate();
        let locked_identity = seal.lock_identity(&identity)?;
        batch.put(IDENTITY.into(), &locked_identity)?;
        Ok(Unlocked {
            store: self.clone(),
            identity,
            seal,
            locked_identity,
            is_authentic: true,
        })
    }

    /// Tells a store that was never made from one that has lost `identity.age`, and fails for the
    /// latter. A store that another process has made since the caller looked passes.
    fn check_was_never_made(&self) -> Result<()> {
        match self.reading()? {
            Some(_lock) if !disk::exists(&self.home.join(IDENTITY))? => self.check_is_vacant(),
            _ => Ok(()),
        }
    }

    /// Refuses a directory that has keys or a journal, when `identity.age` is missing. A new
    /// identity beside the keys would hide that they can no longer be opened.
    fn check_is_vacant(&self) -> Result<()> {
        if self.entries_under_lock()?.is_empty() && !disk::exists(&self.home.join(JOURNAL))? {
            return Ok(());
        }
        let cause = format!("{} is gone", self.home.join(IDENTITY).display());
        let hint = "Put it back, or restore a backup to another --home.";
        Err(Code::STORE_DAMAGED.because(cause).with_hint(hint))
    }
}

impl Unlocked {
    pub(super) fn seal(&self, plaintext: &[u8], recovery: &[AnyRecipient]) -> Result<Vec<u8>> {
        let own = AnyRecipient::PostQuantum(self.identity.to_public().into());
        sealed::seal_to(plaintext, [&own].into_iter().chain(recovery))
    }

    /// Reads and decrypts a file, if it is there. The caller holds the store's lock.
    pub(super) fn unseal(&self, path: &Path, limit: usize) -> Result<Option<Zeroizing<Vec<u8>>>> {
        let file = self.store.read(path, limit)?;
        file.map(|file| self.decrypt(path, &file)).transpose()
    }

    /// Decrypts an entry's secret. The lock is held only while the file is read, so that threads
    /// which open key after key never keep a signer waiting.
    pub(super) fn plaintext(&self, entry: &Entry) -> Result<Zeroizing<Vec<u8>>> {
        let lock = self.store.reading()?;
        let file = self.store.read(entry.secret_path(), entry::LIMIT)?;
        drop(lock);
        self.decrypt(
            &entry.secret_path(),
            &file.ok_or_else(|| self.store.lacks(entry))?,
        )
    }

    fn decrypt(&self, path: &Path, file: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
        match sealed::open(file, [&self.identity as _]) {
            Ok(plaintext) => Ok(plaintext),
            Err(fault) => {
                self.check_is_current()?;
                Err(self.store.damaged(path, &fault))
            }
        }
    }

    fn check_is_current(&self) -> Result<()> {
        if self.store.read(IDENTITY, IDENTITY_LIMIT)?.as_ref() == Some(&self.locked_identity) {
            return Ok(());
        }
        let error = Code::LOCKED.because("the store's lock changed while this command ran");
        Err(error.with_hint("Run it again with the new credential."))
    }

    fn secret<T>(&self, entry: &Entry, parse: impl Fn(&[u8]) -> Result<T>) -> Result<T> {
        let secret = parse(&self.plaintext(entry)?);
        secret.map_err(|fault| self.store.damaged(entry.secret_path(), &fault))
    }

    /// Decrypts a key without comparing it with its stored public key.
    pub fn uncompared_key(&self, name: &KeyName) -> Result<Secret> {
        self.secret(&Entry::key(name), Secret::from_file)
    }

    /// Opens a key, and checks that it is the one that its public half showed. Files that were
    /// swapped would otherwise make another key sign.
    pub fn key(&self, name: &KeyName, public_key: &Hex) -> Result<Secret> {
        let secret = self.uncompared_key(name)?;
        if secret.public_key() != *public_key {
            let cause = format!("key `{name}` does not match its public half");
            return Err(Code::STORE_DAMAGED.because(cause));
        }
        Ok(secret)
    }

    pub fn share(&self, entry: &Entry) -> Result<ShareDocument> {
        self.secret(entry, ShareDocument::parse)
    }

    pub(super) fn check_is_authentic(&self) -> Result<()> {
        if !self.is_authentic {
            let cause = "sigfold did not lock this store with that age identity, so it cannot \
                         tell who else could read a new secret";
            let hint = "Make sure that the store is yours, then run `sigfold store passwd`.";
            return Err(Code::UNSAFE_STORE.because(cause).with_hint(hint));
        }
        Ok(())
    }

    pub(super) fn begin(&self) -> Result<Batch> {
        let batch = Batch::begin(&self.store.home)?;
        self.check_is_current()?;
        Ok(batch)
    }
}
