//! Recovery recipients, and giving the store a new identity.
//!
//! Every key and share is encrypted to each recovery recipient as well as to the store, and so is
//! a copy of the store's identity. A recovery key alone therefore opens any one file, or the
//! whole store.

use std::path::Path;

use age::secrecy::ExposeSecret;

use super::credential::Credentials;
use super::layout::{RECIPIENTS, RECOVERY};
use super::seal::{Seal, warn_if_mixed};
use super::{StateKind, Unlocked, entry};
use crate::codec::sealed::{self, AnyRecipient};
use crate::disk;
use crate::error::{Code, Result, abridged};
use crate::runtime::parallel;
use crate::ui::Ui;

/// Warns if the lock and the recovery recipients, each of which opens every key, are not all
/// post-quantum or all classic.
fn warn_if_recovery_is_mixed(lock: &Seal, recovery: &[AnyRecipient], ui: &dyn Ui) {
    if !recovery.is_empty() {
        let what = "the lock, with the store's recovery keys,";
        warn_if_mixed(lock.recipients().chain(recovery), what, ui);
    }
}

impl Unlocked {
    pub fn recovery_recipients(&self) -> Result<Vec<AnyRecipient>> {
        let _lock = self.store.reading()?;
        self.recipients_under_lock()
    }

    pub(super) fn recipients_under_lock(&self) -> Result<Vec<AnyRecipient>> {
        let list = self.unseal_authentic(Path::new(RECIPIENTS))?;
        if list.is_none() && disk::exists(&self.store.home.join(RECOVERY))? {
            let hint = format!("Put it back; or delete {RECOVERY}, and add the recipients again.");
            let error = Code::STORE_DAMAGED.because(format!("{RECIPIENTS} is gone"));
            return Err(error.with_hint(hint));
        }
        let text = list.as_ref().and_then(|list| str::from_utf8(list).ok());
        text.unwrap_or_default().lines().map(str::parse).collect()
    }

    /// Locks the store with a new credential, and encrypts everything again under a new identity.
    pub fn relock(&self, new: &Credentials, ui: &dyn Ui) -> Result<()> {
        let seal = new.to_lock("--new-passphrase-file or --new-age-identity", ui)?;
        self.rekey(&seal, ui, |recipients| {
            // If no MAC vouches for the store's identity, an attacker may have planted it, and
            // could have planted a recovery recipient as well.
            for recipient in recipients.iter().filter(|_| !self.is_authentic) {
                let cause = format!(
                    "every key stays open to recovery recipient {}",
                    abridged(recipient)
                );
                let hint = "If it is not yours, remove it, and treat the keys as known to others.";
                ui.warn(&Code::RECOVERY_RECIPIENT.because(cause).with_hint(hint));
            }
            warn_if_recovery_is_mixed(&seal, recipients, ui);
            Ok(())
        })
    }

    /// Edits the list of recovery recipients. The store's identity is replaced, since a recipient
    /// who leaves could keep a copy of it.
    pub fn edit_recipients(
        &self,
        ui: &dyn Ui,
        edit: impl FnOnce(&mut Vec<AnyRecipient>) -> Result<()>,
    ) -> Result<()> {
        self.check_is_authentic()?;
        self.rekey(&self.seal, ui, |recipients| {
            let count = recipients.len();
            edit(recipients)?;
            // Adding a classic recipient draws a warning of its own, whatever the lock is.
            if let Some(AnyRecipient::PostQuantum(_)) = recipients.get(count) {
                warn_if_recovery_is_mixed(&self.seal, recipients, ui);
            }
            Ok(())
        })
    }

    /// Encrypts everything again under a new identity, all or nothing.
    fn rekey(
        &self,
        seal: &Seal,
        ui: &dyn Ui,
        edit: impl FnOnce(&mut Vec<AnyRecipient>) -> Result<()>,
    ) -> Result<()> {
        let mut batch = self.begin()?;
        let mut recipients = self.recipients_under_lock()?;
        edit(&mut recipients)?;
        let next = self.store.fresh_identity(seal.clone(), &mut batch)?;

        let entries = self.store.entries_under_lock()?;
        ui.start("Encrypting keys again", entries.len());
        for piece in entries.chunks(256) {
            let files = parallel::map(piece, 8, |entry| {
                let plaintext = self.unseal(&entry.secret_path(), entry::LIMIT)?;
                next.seal(
                    &plaintext.ok_or_else(|| self.store.lacks(entry))?,
                    &recipients,
                )
            });
            for (entry, file) in piece.iter().zip(files) {
                batch.put(entry.secret_path(), &file?)?;
            }
            ui.advance(piece.len());
        }
        for kind in StateKind::ALL {
            for path in kind.files(&self.store.home)? {
                if let Some(content) = self.unseal_authentic(&path)? {
                    batch.put(path.clone(), &next.seal_authentic(&path, &content)?)?;
                }
            }
        }

        if recipients.is_empty() {
            batch.remove(RECIPIENTS.into());
            batch.remove(RECOVERY.into());
        } else {
            let list: String = recipients.iter().map(|it| format!("{it}\n")).collect();
            batch.put(
                RECIPIENTS.into(),
                &next.seal_authentic(Path::new(RECIPIENTS), list.as_bytes())?,
            )?;
            let identity = next.identity.to_string();
            batch.put(
                RECOVERY.into(),
                &sealed::seal_to(identity.expose_secret().as_bytes(), &recipients)?,
            )?;
        }
        batch.commit()
    }
}
