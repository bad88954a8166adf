//! A store that the agent keeps unlocked for hours, by holding only the store's age identity.
//!
//! The user's credential is wiped at once. Keys are opened for each request and wiped after it, so
//! memory does not grow with their number, and none outlives its deletion.

use std::sync::Arc;

use age::secrecy::{ExposeSecret, SecretString};

use super::seal::Seal;
use super::signer::Signer;
use super::unlocked::IDENTITY_LIMIT;
use super::{IDENTITY, Store, Unlocked};
use crate::error::{Code, Result};

pub struct Resident {
    store: Store,
    /// The store's identity as text. It is declared before `page`, so that it is dropped and wiped
    /// while its memory is still locked out of swap.
    identity: SecretString,
    page: Option<region::LockGuard>,
    locked_identity: Vec<u8>,
}

impl Resident {
    pub fn new(unlocked: Unlocked) -> Self {
        let identity = unlocked.identity.to_string();
        let text = identity.expose_secret();
        Self {
            page: region::lock(text.as_ptr(), text.len()).ok(),
            identity,
            store: unlocked.store,
            locked_identity: unlocked.locked_identity,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Whether the system has agreed to keep the identity out of swap.
    pub fn is_locked_in_memory(&self) -> bool {
        self.page.is_some()
    }

    /// Fails if `identity.age` has changed since the store was unlocked, because whoever changes
    /// the credential means the old one to stop working. No file lock is taken, since the file is
    /// replaced whole and this check must never wait.
    pub fn check_lock(&self) -> Result<()> {
        let present = match self.store.read(IDENTITY, IDENTITY_LIMIT) {
            // An I/O error does not show that the credential changed. The usual one is running out
            // of file descriptors, and then no key can be opened either.
            Err(fault) if fault.code() == Code::IO => return Ok(()),
            outcome => outcome?,
        };
        if present.as_ref() == Some(&self.locked_identity) {
            return Ok(());
        }
        let error = Code::LOCKED.because("the store's lock has changed since the agent started");
        Err(error.with_hint("Start the agent again with the new credential."))
    }

    pub fn signer(&self) -> Result<Signer> {
        let identity = self.identity.expose_secret().parse();
        Ok(Signer::new(Unlocked {
            store: self.store.clone(),
            identity: identity.map_err(|cause: &str| Code::STORE_DAMAGED.because(cause))?,
            seal: Seal::Identities(Arc::new([])),
            locked_identity: self.locked_identity.clone(),
            is_authentic: false,
        }))
    }
}
