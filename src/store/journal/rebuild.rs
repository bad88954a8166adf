//! Replacing the journal: by its union with a backup's, or by a fresh one after a loss.

use rand_core::Rng;

use super::commitments::GENERATION;
use super::database::{Database, Pair, unless_damaged};
use super::limits::Hold;
use super::records::{Journal, Kind};
use super::shares::HeldShare;

use crate::codec::hex::{Digest, Hex};
use crate::disk::Batch;
use crate::error::Result;
use crate::runtime::random::os_rng;
use crate::store::{JOURNAL, MARKS, StateKind, Store};

/// Merges in the records whose keys begin with `prefix`, as far as they can be read.
fn copy(from: &Database, prefix: &[u8], to: &Journal) -> Result<()> {
    let mut merged = Ok(());
    let read = from.walk_from(prefix, |(record, value)| {
        if merged.is_ok() {
            merged = to.merge(&record, &value);
        }
    });
    merged.and(read)
}

impl Store {
    /// Stages a journal of the present records and those of a backup, with a hold on the `restored`
    /// keys. If the present journal is lost, so is what every key has signed, and all are held.
    pub(in crate::store) fn join_journal(
        &self,
        batch: &mut Batch,
        each_record: impl FnOnce(&mut dyn FnMut(Pair) -> Result<()>) -> Result<()>,
        (restored, hold): (&[Hex], Hold),
        restored_shares: &[HeldShare],
    ) -> Result<()> {
        let joined = Journal::new(Database::staged(batch, JOURNAL)?);
        let whole = self.in_journal(|present| copy(&present.db, &[], &joined));
        let is_lost = unless_damaged(whole)?.is_none();
        if is_lost {
            self.salvage_marks(&joined)?;
        }
        each_record(&mut |(record, value)| joined.merge(&record, &value))?;
        let entries = self.entries_under_lock()?;
        self.link_stored_shares(&joined, &entries)?;
        for held in restored_shares {
            joined.link_held(held)?;
        }
        for key in restored {
            joined.hold_with_group_keys(key, hold)?;
        }
        if is_lost {
            for entry in entries.iter().filter(|entry| entry.share_in.is_none()) {
                let key = self.public_key_under_lock(&entry.name)?.public_key;
                joined.hold_with_group_keys(&key, Hold::Everything)?;
            }
            joined.hold_every_key_with_slots()?;
            // The lost journal showed which nonces are spent, and reusing one would reveal its key.
            // So all nonces are removed, and a new generation refuses any that are put back.
            batch.remove(StateKind::Nonces.root().into());
            let mut generation = Digest::default();
            os_rng().fill_bytes(&mut generation.0);
            joined.tie(&GENERATION, &generation)?;
        }
        Database::holding(joined.marks()?)?.stage(batch, MARKS)?;
        joined.db.commit()
    }

    /// Adds to `joined` the marks in `marks.db`, and those that can still be read from the damaged
    /// journal. A store of the first release has only the journal.
    fn salvage_marks(&self, joined: &Journal) -> Result<()> {
        for file in [MARKS, JOURNAL] {
            let Some(db) = unless_damaged(Database::begin(&self.home.join(file)))? else {
                continue;
            };
            for kind in Kind::MARKS {
                unless_damaged(copy(&db, &kind.prefix(), joined))?;
            }
        }
        Ok(())
    }

    /// Replaces a damaged journal with a fresh one in which every key is on hold, and gives whether
    /// it did. A sound journal is left as it is.
    pub fn replace_damaged_journal(&self) -> Result<bool> {
        let mut batch = Batch::begin(&self.home)?;
        if unless_damaged(self.in_journal(|journal| journal.db.walk(drop)))?.is_some() {
            return Ok(false);
        }
        self.join_journal(&mut batch, |_| Ok(()), (&[], Hold::Everything), &[])?;
        batch.commit().map(|()| true)
    }
}

impl Journal {
    fn hold_with_group_keys(&self, key: &Hex, hold: Hold) -> Result<()> {
        let mut keys = self.with_group_keys(vec![key.clone()])?.into_iter();
        keys.try_for_each(|key| self.put_on_hold(&Digest::of(&key), hold))
    }

    /// Puts on hold every key that has a listed history, whether or not it is in the store. A key
    /// that was deleted before the journal was lost could otherwise be imported and sign a slot
    /// again.
    fn hold_every_key_with_slots(&self) -> Result<()> {
        let mut keys = Vec::new();
        self.db
            .walk_from(&Kind::HistoryOf.prefix(), |(record, _)| {
                keys.extend(record.get(1..).and_then(<[u8]>::first_chunk).copied());
            })?;
        keys.into_iter()
            .try_for_each(|key| self.put_on_hold(&Digest(key), Hold::Everything))
    }
}
