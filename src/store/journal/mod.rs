//! What must never happen twice: a second message in a slot, or a second answer from a nonce.

pub(super) mod database;
mod slots;

use std::collections::BTreeMap;

use rand_core::Rng;

use self::database::{Database, Pair};
pub use self::slots::SlotUse;
use super::{JOURNAL, StateKind, Store};
use crate::codec::hex::{Digest, Hex};
use crate::disk::{self, Batch};
use crate::error::{Code, Result};
use crate::runtime::random::os_rng;

/// The first byte of a record's key.
const SLOT: u8 = b's';
const USES_SLOTS: u8 = b'u';
const FLOOR: u8 = b'f';
const HOLD: u8 = b'h';
const COMMITMENT: u8 = b'c';
const IS_SHARE: u8 = b'p';

/// The values of a hold, which lasts until the key's floor is set.
const HOLD_SLOTS: &[u8] = b"slots";
const HOLD_EVERYTHING: &[u8] = b"everything";

/// The subject of [`Store::journal_generation`]. Every other is a hash.
const GENERATION: Digest = Digest([0; 32]);

fn record_of(kind: u8, key: &Hex) -> Vec<u8> {
    [&[kind], &Digest::of(key).0[..]].concat()
}

impl Store {
    /// The caller holds the store's lock.
    pub(super) fn in_journal<T>(&self, work: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        let path = self.home.join(JOURNAL);
        let attempt = || {
            if !disk::exists(&path)? {
                return Err(Code::JOURNAL_DAMAGED.because("it is gone"));
            }
            let db = Database::begin(&path)?;
            let value = work(&db)?;
            db.commit().map(|()| value)
        };
        attempt().map_err(|fault| fault.at(format_args!("the slot journal {}", path.display())))
    }

    fn write_journal<T>(&self, work: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        let _exclusive = Batch::begin(&self.home)?;
        let value = self.in_journal(work)?;
        // SQLite commits by removing a file. This runs even when nothing was written, since the
        // record may be one whose writer was killed just before this point.
        disk::sync(&self.home)?;
        Ok(value)
    }

    /// Stages a journal of the present records and these, with a hold on the `restored` keys. If
    /// the present journal is lost, so is what every stored key has signed, and all are held.
    pub(super) fn join_journal(
        &self,
        batch: &mut Batch,
        records: impl IntoIterator<Item = Pair>,
        restored: &[Hex],
    ) -> Result<()> {
        let mut joined = BTreeMap::new();
        let mut join = |(key, value): Pair| {
            let is_floor = key.first() == Some(&FLOOR);
            let kept = joined.entry(key).or_insert_with(|| value.clone());
            if is_floor && value > *kept {
                *kept = value;
            }
        };
        let is_lost = match self.in_journal(|db| db.walk(&mut join)) {
            Err(fault) if fault.code() == Code::JOURNAL_DAMAGED => true,
            outcome => outcome.map(|()| false)?,
        };
        records.into_iter().for_each(join);
        for entry in self
            .entries_under_lock()?
            .iter()
            .filter(|e| is_lost && e.share_in.is_none())
        {
            let key = self.public_key_under_lock(&entry.name)?.public_key;
            joined.insert(record_of(HOLD, &key), HOLD_EVERYTHING.into());
        }
        for key in restored {
            let hold = joined.entry(record_of(HOLD, key)).or_default();
            if hold != HOLD_EVERYTHING {
                *hold = HOLD_SLOTS.into();
            }
        }
        if is_lost {
            // Nothing now shows which nonces are spent.
            batch.remove(StateKind::Nonces.root().into());
            let mut generation = vec![0; 32];
            os_rng().fill_bytes(&mut generation);
            joined.insert(commitment_key(&GENERATION), generation);
        }
        // SQLite would play an unfinished transaction of the old file into the new one.
        batch.remove(format!("{JOURNAL}-journal").into());
        batch.put(JOURNAL.into(), &database::image(joined)?)
    }

    /// Whether it had to be replaced. A sound journal is left as it is.
    pub fn replace_damaged_journal(&self) -> Result<bool> {
        let mut batch = Batch::begin(&self.home)?;
        match self.in_journal(|db| db.walk(drop)) {
            Err(fault) if fault.code() == Code::JOURNAL_DAMAGED => {}
            outcome => return outcome.map(|()| false),
        }
        self.join_journal(&mut batch, [], &[])?;
        batch.commit().map(|()| true)
    }

    /// Durably ties `subject` to `value` unless it is tied already, and gives the value that
    /// holds. The record outlives the deletion of keys and state, and backups carry it.
    pub fn commit_once(&self, subject: &Digest, value: &Digest) -> Result<Digest> {
        self.write_journal(|db| match committed(db, subject)? {
            Some(earlier) => Ok(earlier),
            None => db.put(&commitment_key(subject), &value.0).map(|()| *value),
        })
    }

    /// The value to which `subject` is tied, if any.
    pub fn commitment(&self, subject: &Digest) -> Result<Option<Digest>> {
        let _lock = self.reading()?;
        self.in_journal(|db| committed(db, subject))
    }

    /// Changes whenever records may have been lost, so that state from before can be refused.
    pub fn journal_generation(&self) -> Result<Digest> {
        Ok(self.commitment(&GENERATION)?.unwrap_or_default())
    }

    /// Notes that these ordinary keys came as shares of a threshold key, and so are no validator's.
    pub fn mark_as_shares(&self, keys: &[Hex]) -> Result<()> {
        let mark = |db: &Database, key| db.put(&record_of(IS_SHARE, key), &[]);
        self.write_journal(|db| keys.iter().try_for_each(|key| mark(db, key)))
    }

    pub fn is_marked_as_share(&self, key: &Hex) -> Result<bool> {
        let _lock = self.reading()?;
        self.in_journal(|db| Ok(db.get(&record_of(IS_SHARE, key))?.is_some()))
    }

    /// Whether the key is on hold, and so may have signed what this journal never saw.
    pub fn is_on_hold(&self, key: &Hex) -> Result<bool> {
        let _lock = self.reading()?;
        let hold = self.in_journal(|db| db.get(&record_of(HOLD, key)))?;
        Ok(hold.is_some_and(|hold| !hold.is_empty()))
    }

    /// Reads every record, to show that none is damaged.
    pub fn check_journal(&self) -> Result<()> {
        let _lock = self.reading()?;
        self.in_journal(|db| db.walk(drop))
    }
}

fn commitment_key(subject: &Digest) -> Vec<u8> {
    [&[COMMITMENT], &subject.0[..]].concat()
}

fn committed(db: &Database, subject: &Digest) -> Result<Option<Digest>> {
    let value = db.get(&commitment_key(subject))?;
    Ok(value.map(|bytes| Digest(bytes.try_into().unwrap_or_default())))
}
