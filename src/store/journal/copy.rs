//! Reading the whole journal while others sign. It is read in small pieces, with the lock released
//! in between, so a signer waits for one piece at most.

use super::database::{Database, Pair, unless_damaged};
use super::records::Kind;
use crate::error::{Code, Error, Result};
use crate::store::Store;
use crate::store::layout::MARKS;

/// How many rows are read under one hold of the lock, which takes a few milliseconds.
const ROWS_AT_ONCE: usize = 512;

impl Store {
    /// Reads every record, to show that none is damaged.
    pub fn check_journal(&self) -> Result<()> {
        self.visit_rows(|_| Ok(()))
    }

    /// Visits every record for a backup. If the journal is damaged, this visits what can be read of
    /// it and the second copy of its marks, and gives the fault.
    pub(in crate::store) fn copy_journal(
        &self,
        mut visit: impl FnMut(Pair) -> Result<()>,
    ) -> Result<Option<Error>> {
        let damage = match self.visit_rows(&mut visit) {
            Err(fault) if fault.code() == Code::JOURNAL_DAMAGED => fault,
            outcome => return outcome.map(|()| None),
        };
        let (lock, mut marks) = (self.reading()?, Vec::new());
        let copy = Database::begin(&self.home.join(MARKS));
        unless_damaged(copy.and_then(|copy| copy.walk(|mark| marks.push(mark))))?;
        drop(lock);
        marks.into_iter().try_for_each(visit).map(|()| Some(damage))
    }

    /// Visits every row, a piece at a time. The pieces are not one snapshot, but together they
    /// refuse all that the journal refused when the reading began. The only rows that ever vanish
    /// are slots, and a record that refuses those slots is written in the same transaction. So the
    /// slots are read first, and those records after.
    fn visit_rows(&self, mut visit: impl FnMut(Pair) -> Result<()>) -> Result<()> {
        let slots = Kind::Slot.prefix();
        for (mut after, last) in [(slots.to_vec(), None), (Vec::new(), Some(&slots[..]))] {
            loop {
                self.let_writers_pass()?;
                let mut rows = self.read_journal(|it| it.db.rows_after(&after, ROWS_AT_ONCE))?;
                rows.retain(|(record, _)| last.is_none_or(|last| **record <= *last));
                let Some((record, _)) = rows.last() else {
                    break;
                };
                after.clone_from(record);
                rows.into_iter().try_for_each(&mut visit)?;
            }
        }
        Ok(())
    }
}
