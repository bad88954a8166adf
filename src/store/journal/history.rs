//! A history is the list of slots that one key has signed in one context.
//!
//! The rows of the lowest slots may be dropped at any time. The history then refuses every slot up
//! to the highest row dropped, so it forgets which message a slot had, and never that it had one.

use super::records::{Journal, Kind};
use crate::codec::hex::{Digest, Hex};
use crate::error::Result;
use crate::scheme::transcript::Transcript;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct History(Digest);

impl History {
    pub fn of(key: &Hex, context: &str) -> Self {
        let transcript = Transcript::sha256("sigfold/v1/journal/signer");
        Self(Digest(transcript.bytes(key).bytes(context).finish()))
    }

    /// Every history of the key that the journal can name. The first release did not list a key's
    /// contexts, so one that it used is found only after the key has signed there again.
    pub fn all_of(journal: &Journal, key: &Hex) -> Result<Vec<Self>> {
        let listed = journal.values(&Kind::HistoryOf.of(key))?.into_iter();
        let mut all =
            Vec::from_iter(listed.filter_map(|id| Some(Self(Digest(id.try_into().ok()?)))));
        all.push(Self::of(key, ""));
        all.sort_unstable();
        all.dedup();
        Ok(all)
    }

    fn row(self, slot: u64) -> Vec<u8> {
        [&Kind::Slot.at(&self.0)[..], &slot.to_be_bytes()].concat()
    }

    fn slot_of(row: &[u8]) -> Option<u64> {
        row.last_chunk().copied().map(u64::from_be_bytes)
    }

    pub fn has_slots(self, journal: &Journal) -> Result<bool> {
        journal.has(&Kind::UsesSlots.at(&self.0))
    }

    /// Records that `key` signs with slots in this history's context.
    pub fn begin(self, journal: &Journal, key: &Hex) -> Result<()> {
        journal.put(&Kind::UsesSlots.at(&self.0), &[])?;
        self.list(journal, key)
    }

    /// Lists this history as one of `key`'s. A key with a listed history is put on hold when the
    /// journal is lost, even if the key is not in the store at the time.
    pub fn list(self, journal: &Journal, key: &Hex) -> Result<()> {
        journal.put(&Kind::HistoryOf.of_pair(key, &self.0), &self.0.0)
    }

    /// The hash of the message that was signed in `slot`.
    pub fn message_in(self, journal: &Journal, slot: u64) -> Result<Option<Hex>> {
        Ok(journal.get(&self.row(slot))?.map(Hex))
    }

    pub fn record(self, journal: &Journal, slot: u64, message_sha256: &Digest) -> Result<()> {
        journal.put(&self.row(slot), &message_sha256.0)
    }

    pub fn highest_dropped(self, journal: &Journal) -> Result<Option<u64>> {
        journal.number(&Kind::Dropped.at(&self.0))
    }

    /// The highest slot that has been signed, whether or not its row is kept.
    pub fn highest(self, journal: &Journal) -> Result<Option<u64>> {
        let rows = Kind::Slot.at(&self.0);
        let last = journal.db.last_up_to(&rows, &self.row(u64::MAX))?;
        let kept = last.and_then(|row| Self::slot_of(&row));
        Ok(kept.max(self.highest_dropped(journal)?))
    }

    pub fn drop_up_to(self, journal: &Journal, slot: u64) -> Result<()> {
        let rows = Kind::Slot.at(&self.0);
        let last = journal.db.remove_up_to(&rows, &self.row(slot))?;
        match last.and_then(|row| Self::slot_of(&row)) {
            Some(highest) => journal.raise(&Kind::Dropped.at(&self.0), highest),
            None => Ok(()),
        }
    }

    pub fn keep_highest(self, journal: &Journal, count: u64) -> Result<()> {
        let (lowest, highest) = (self.row(0), self.row(u64::MAX));
        let first_too_many = journal.db.nth_from_top(&lowest, &highest, count)?;
        match first_too_many.and_then(|row| Self::slot_of(&row)) {
            Some(slot) => self.drop_up_to(journal, slot),
            None => Ok(()),
        }
    }
}
