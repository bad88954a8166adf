//! A commitment ties a subject to one value for good, such as a signing nonce to the one message
//! for which it is used.

use super::records::{Journal, Kind};
use crate::codec::hex::Digest;
use crate::error::Result;
use crate::store::Store;

/// The subject under which [`Store::journal_generation`] is kept. Every other subject is a hash,
/// and so cannot collide with it.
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

    /// The journal's generation, which is zero at first and takes a random value whenever a lost
    /// journal is replaced. State that was saved under another generation can then be refused.
    pub fn journal_generation(&self) -> Result<Digest> {
        Ok(self.commitment(&GENERATION)?.unwrap_or_default())
    }
}
