//! The journal records what must never happen twice: a message in a slot, a signature from a nonce,
//! and the approval of a committee's successor.
//!
//! Records are keyed by public keys and never by names, so they hold when a key is renamed, deleted
//! or imported again. The records that say what a key is are called marks, and have a second copy
//! in `marks.db`. A store without that file was made by the first release, and is migrated when its
//! journal is next used.

mod admit;
mod commitments;
mod copy;
pub(super) mod database;
mod history;
mod limits;
mod rebuild;
mod records;
mod shares;
mod slots;
mod successors;

pub use self::admit::{Claim, Guard};
use self::database::{Database, Pair, unless_damaged};
pub use self::limits::{Hold, NewFloor, Setting, Standing};
use self::records::Journal;
pub(super) use self::shares::HeldShare;
pub use self::shares::KeyKind;
pub use self::slots::SlotUse;
pub use self::successors::Succession;
use super::{JOURNAL, MARKS, Store};
use crate::disk::{self, Batch};
use crate::error::{Code, Result, codes};

codes! {
    UNGUARDED_SIGNATURE = "unguarded_signature", Warning,
        "Give a slot. `sigfold key set-slot NAME --require-slot` makes the key refuse to sign \
         without one.";
    UNPROVEN_SHARE = "unproven_share", Warning,
        "Sign only with committees from your own ceremony or cluster lock. Importing a key again \
         with --shares or --whole-keys records which it is.";
    WHOLE_KEY_AS_SHARE = "whole_key_as_share", Refused,
        "Do not sign: the partial would be this key's own signature. Find out who made the \
         committee.";
}

/// Stages an empty journal and an empty copy of the marks for a new store. Every store has a
/// journal from the start, so a missing one always means a loss.
pub(super) fn stage_empty(batch: &mut Batch) -> Result<()> {
    let image = Database::in_memory()?.image()?;
    batch.put(JOURNAL.into(), &image)?;
    batch.put(MARKS.into(), &image)
}

impl Store {
    /// Runs `work` in one transaction of the journal. The caller holds the store's lock.
    pub(super) fn in_journal<T>(&self, work: impl FnOnce(&Journal) -> Result<T>) -> Result<T> {
        let path = self.home.join(JOURNAL);
        let attempt = || {
            let journal = Journal::new(Database::begin(&path)?);
            let value = work(&journal)?;
            journal.db.commit().map(|()| value)
        };
        attempt().map_err(|fault| fault.at(format_args!("the slot journal {}", path.display())))
    }

    fn is_migrated(&self) -> Result<bool> {
        disk::exists(&self.home.join(MARKS))
    }

    fn read_journal<T>(&self, work: impl FnOnce(&Journal) -> Result<T>) -> Result<T> {
        if !self.is_migrated()? && disk::exists(&self.home.join(JOURNAL))? {
            match self.write_journal(|_| Ok(())) {
                // A read-only store cannot be migrated, so its journal is read as it is.
                Err(fault) if fault.code() == Code::IO => {}
                outcome => outcome?,
            }
        }
        let _lock = self.reading()?;
        self.in_journal(work)
    }

    /// Runs `work`, which reads only marks, on the journal, or on the second copy of the marks if
    /// the journal is damaged.
    fn read_marks<T>(&self, work: impl Fn(&Journal) -> Result<T>) -> Result<T> {
        match self.read_journal(&work) {
            Err(fault) if fault.code() == Code::JOURNAL_DAMAGED => {
                let _lock = self.reading()?;
                let copy = Database::begin(&self.home.join(MARKS)).map(Journal::new);
                unless_damaged(copy.and_then(|copy| work(&copy)))?.ok_or(fault)
            }
            outcome => outcome,
        }
    }

    fn write_journal<T>(&self, work: impl FnOnce(&Journal) -> Result<T>) -> Result<T> {
        let mut batch = Batch::begin(&self.home)?;
        let value = self.amend_journal(&mut batch, work)?;
        batch.commit().map(|()| value)
    }

    /// Makes a durable change to the journal at once. The caller then commits `batch`, in which a
    /// new copy of the marks may have been staged.
    fn amend_journal<T>(
        &self,
        batch: &mut Batch,
        work: impl FnOnce(&Journal) -> Result<T>,
    ) -> Result<T> {
        let is_migrated = self.is_migrated()?;
        let value = self.in_journal(|journal| {
            if !is_migrated {
                self.link_stored_shares(journal, &self.entries_under_lock()?)?;
            }
            let value = work(journal)?;
            let new_marks = journal.take_new_marks();
            if !is_migrated || unless_damaged(self.copy_marks(&new_marks))?.is_none() {
                Database::holding(journal.marks()?)?.stage(batch, MARKS)?;
            }
            Ok(value)
        })?;
        // SQLite commits by removing its rollback file, so the directory must be synced. That is
        // done even when nothing was written, since `work` may have read a record whose writer was
        // killed just before this point.
        disk::sync(&self.home)?;
        Ok(value)
    }

    /// Adds new marks to `marks.db`. This is done before the journal commits, so that a crash never
    /// leaves the copy with fewer marks than the journal.
    fn copy_marks(&self, marks: &[Pair]) -> Result<()> {
        if marks.is_empty() {
            return Ok(());
        }
        let copy = Database::begin(&self.home.join(MARKS))?;
        for (record, value) in marks {
            copy.put(record, value)?;
        }
        copy.commit()?;
        disk::sync(&self.home)
    }

    /// Prepares for a change to the store's files: links the shares that it adds or deletes, and
    /// migrates the store. A damaged journal stops no such change, since whatever replaces that
    /// journal links the stored shares itself.
    pub(super) fn link_before(&self, batch: &mut Batch, shares: &[HeldShare]) -> Result<()> {
        if shares.is_empty() && self.is_migrated()? {
            return Ok(());
        }
        let link = |journal: &Journal| shares.iter().try_for_each(|held| journal.link_held(held));
        unless_damaged(self.amend_journal(batch, link)).map(drop)
    }

    /// Whether the second copy of the marks is there and sound.
    pub fn has_copy_of_marks(&self) -> Result<bool> {
        let _lock = self.reading()?;
        let read = Database::begin(&self.home.join(MARKS)).and_then(|copy| copy.walk(drop));
        Ok(unless_damaged(read)?.is_some())
    }

    /// Gives the space of dropped rows back to the file system, if they were most of the journal.
    fn compact_journal(&self) -> Result<()> {
        let _exclusive = Batch::begin(&self.home)?;
        let path = self.home.join(JOURNAL);
        if Database::begin(&path)?.compact()? {
            // SQLite shortens the file after its last sync.
            disk::sync(&path)?;
            disk::sync(&self.home)?;
        }
        Ok(())
    }
}
