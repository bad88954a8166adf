//! The kinds of record in the journal, and how two values of one record are merged.

use std::cell::RefCell;

use super::database::{Database, Pair};
use crate::codec::hex::{Digest, Hex};
use crate::error::Result;

/// The first byte of a record's key. The rest is the hash of a public key, unless a kind says
/// otherwise. A history is the hash of a public key and a context.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Kind {
    /// The floor that a key had before its present one.
    FloorBefore = b'b',
    /// Keyed by a subject, which is tied to the value for good.
    Commitment = b'c',
    /// Keyed by a history: the highest slot whose row has been dropped.
    Dropped = b'd',
    Floor = b'f',
    /// Keyed by a share or an identity and then by a group key, which is also the value.
    GroupOf = b'g',
    Hold = b'h',
    /// How many rows each history of the key keeps.
    Keep = b'k',
    /// Keyed by a group key and then by one of its shares, which is also the value.
    ShareOf = b'm',
    /// Keyed by a key and then by a committee's id: the id of the successor that the key approved.
    Successor = b'n',
    IsShare = b'p',
    RequiresSlot = b'r',
    /// Keyed by a history and a slot: the hash of the message that was signed there.
    Slot = b's',
    /// Keyed by a history in which some slot has been signed.
    UsesSlots = b'u',
    IsWhole = b'w',
    /// Keyed by a key and then by one of its histories, which is also the value.
    HistoryOf = b'x',
}

impl Kind {
    /// The kinds of record that are marks. A mark says what a key is, how it must sign or whom it
    /// has approved. The operator can be asked for a floor again but not for these, so they have a
    /// second copy that outlives the journal.
    pub const MARKS: [Self; 9] = [
        Self::GroupOf,
        Self::Keep,
        Self::ShareOf,
        Self::Successor,
        Self::IsShare,
        Self::RequiresSlot,
        Self::UsesSlots,
        Self::IsWhole,
        Self::HistoryOf,
    ];

    pub fn prefix(self) -> [u8; 1] {
        [self as u8]
    }

    pub fn at(self, id: &Digest) -> Vec<u8> {
        [&self.prefix()[..], &id.0].concat()
    }

    pub fn of(self, key: &Hex) -> Vec<u8> {
        self.at(&Digest::of(key))
    }

    pub fn of_pair(self, key: &Hex, other: &Digest) -> Vec<u8> {
        [&self.of(key)[..], &other.0].concat()
    }

    fn is_kind_of(self, record: &[u8]) -> bool {
        record.starts_with(&self.prefix())
    }
}

/// A journal inside a transaction.
pub struct Journal {
    pub(in crate::store) db: Database,
    /// The marks that this transaction has written, and their second copy still lacks.
    new_marks: RefCell<Vec<Pair>>,
}

impl Journal {
    pub(super) fn new(db: Database) -> Self {
        Self {
            db,
            new_marks: RefCell::default(),
        }
    }

    pub(super) fn get(&self, record: &[u8]) -> Result<Option<Vec<u8>>> {
        self.db.get(record)
    }

    pub(super) fn has(&self, record: &[u8]) -> Result<bool> {
        Ok(self.get(record)?.is_some())
    }

    /// Whether there is a record of this kind that is keyed by `key` and then by a hash.
    pub(super) fn has_any(&self, kind: Kind, key: &Hex) -> Result<bool> {
        let highest = kind.of_pair(key, &Digest([u8::MAX; 32]));
        Ok(self.db.last_up_to(&kind.of(key), &highest)?.is_some())
    }

    /// Reads a record whose value is a number. A value of the wrong length reads as `u64::MAX`,
    /// which as a floor refuses every slot.
    pub(super) fn number(&self, record: &[u8]) -> Result<Option<u64>> {
        let value = self.get(record)?;
        Ok(value.map(|bytes| bytes.try_into().map_or(u64::MAX, u64::from_be_bytes)))
    }

    /// The values of the records whose keys begin with `prefix`.
    pub(super) fn values(&self, prefix: &[u8]) -> Result<Vec<Vec<u8>>> {
        let mut values = Vec::new();
        self.db.walk_from(prefix, |(_, value)| values.push(value))?;
        Ok(values)
    }

    pub(super) fn put(&self, record: &[u8], value: &[u8]) -> Result<()> {
        if Kind::MARKS.iter().any(|kind| kind.is_kind_of(record)) {
            if self.get(record)?.is_some_and(|present| present == value) {
                return Ok(());
            }
            let mark = (record.into(), value.into());
            self.new_marks.borrow_mut().push(mark);
        }
        if Kind::Dropped.is_kind_of(record) {
            self.db.note_dropped_rows()?;
        }
        self.db.put(record, value)
    }

    /// Sets a number unless it is higher already.
    pub(super) fn raise(&self, record: &[u8], number: u64) -> Result<()> {
        match self.number(record)? < Some(number) {
            true => self.put(record, &number.to_be_bytes()),
            false => Ok(()),
        }
    }

    /// Adds a record from another journal. Of two numbers that refuse slots the higher stands, and
    /// of any other two values the present one.
    pub(in crate::store) fn merge(&self, record: &[u8], value: &[u8]) -> Result<()> {
        let Some(present) = self.get(record)?.filter(|_| !record.is_empty()) else {
            return self.put(record, value);
        };
        let rising = [Kind::Floor, Kind::FloorBefore, Kind::Dropped];
        if present == value || !rising.iter().any(|kind| kind.is_kind_of(record)) {
            return Ok(());
        }
        if let Some(key) = record.strip_prefix(&Kind::Floor.prefix()) {
            // The lower floor is kept as the floor before, so that undoing the higher floor as a
            // mistake does not undo the lower one too.
            let before = [&Kind::FloorBefore.prefix(), key].concat();
            self.merge(&before, value.min(&present))?;
        }
        self.put(record, value.max(&present))
    }

    pub(super) fn marks(&self) -> Result<Vec<Pair>> {
        let mut marks = Vec::new();
        for kind in Kind::MARKS {
            self.db.walk_from(&kind.prefix(), |mark| marks.push(mark))?;
        }
        Ok(marks)
    }

    pub(super) fn take_new_marks(&self) -> Vec<Pair> {
        self.new_marks.take()
    }
}
