//! Choices that are made once and for all, such as the message that a nonce answers.

use super::records::{Journal, Kind};
use crate::codec::hex::Digest;
use crate::error::Result;
use crate::store::Store;

/// The subject of [`Store::journal_generation`]. Every other is a hash.
pub(super) const GENERATION: Digest = Digest([0; 32]);

impl Journal {
    pub(super) fn commitment(&self, subject: &Digest) -> Result<Option<Digest>> {
        let value = self.get(&Kind::Commitment.at(subject))?;
        Ok(value.map(|bytes| Digest(bytes.try_into().unwrap_or_default())))
    }

    pub(super) fn tie(&self, subject: &Digest, value: &Digest) -> Result<()> {
        self.put(&Kind::Commitment.at(subject), &value.0)
    }
}

impl Store {
    /// Durably ties `subject` to `value` unless it is tied already, and gives the value that
    /// holds. The record outlives the deletion of keys and state, and backups carry it.
    pub fn commit_once(&self, subject: &Digest, value: &Digest) -> Result<Digest> {
        self.write_journal(|journal| match journal.commitment(subject)? {
            Some(earlier) => Ok(earlier),
            None => journal.tie(subject, value).map(|()| *value),
        })
    }

    /// The value to which `subject` is tied, if any.
    pub fn commitment(&self, subject: &Digest) -> Result<Option<Digest>> {
        self.read_journal(|journal| journal.commitment(subject))
    }

    /// Changes whenever records may have been lost, so that state from before can be refused.
    pub fn journal_generation(&self) -> Result<Digest> {
        Ok(self.commitment(&GENERATION)?.unwrap_or_default())
    }
}
