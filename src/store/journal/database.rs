//! A durable map in SQLite that notices its own damage.
//!
//! SQLite has no checksums, so one flipped bit could hide a record and let a slot be signed twice.
//! Here each row names the key that follows it and carries a checksum, and a first row has the
//! empty key. A lookup then proves absence as well as presence: the row just before a missing key
//! must be intact and must point past it.
//!
//! An older version of a row has a true checksum too, and a damaged pointer could bring one back
//! from the unused part of a page. So SQLite is told to wipe what it frees, and a row counts only
//! if the one before it names it.

use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Row, params};

use crate::disk::{self, Batch};
use crate::error::{Code, Error, Result};
use crate::scheme::transcript::Transcript;

/// The values of SQLite's `user_version`. A journal has the first version until it drops a row. The
/// first release of sigfold would take the slot of a dropped row for a free one, so the second
/// version makes that release refuse the journal.
const FIRST_VERSION: i32 = 1;
const VERSION_WITH_DROPPED_ROWS: i32 = 2;
/// The key that the last row names as its `next`. It sorts after every key in use.
const END: &[u8] = &[0xff];

pub type Pair = (Vec<u8>, Vec<u8>);

pub struct Database(Connection);

struct ChainedRow {
    key: Vec<u8>,
    value: Vec<u8>,
    next: Vec<u8>,
}

impl ChainedRow {
    fn checksum(&self) -> [u8; 32] {
        let transcript = Transcript::sha256("sigfold/v1/journal/row");
        transcript
            .bytes(&self.key)
            .bytes(&self.value)
            .bytes(&self.next)
            .finish()
    }

    /// Reads one row, and gives `None` if its checksum is wrong.
    fn read(row: &Row<'_>) -> rusqlite::Result<Option<Self>> {
        let chained = Self {
            key: row.get(0)?,
            value: row.get(1)?,
            next: row.get(2)?,
        };
        Ok((row.get::<_, Vec<u8>>(3)? == chained.checksum()).then_some(chained))
    }
}

fn broken() -> Error {
    Code::JOURNAL_DAMAGED.because("it is damaged")
}

fn failed(fault: rusqlite::Error) -> Error {
    use ErrorCode::{
        CannotOpen, DatabaseBusy, DiskFull, PermissionDenied, ReadOnly, SystemIoFailure,
    };
    match fault.sqlite_error_code() {
        Some(
            CannotOpen | DatabaseBusy | DiskFull | PermissionDenied | ReadOnly | SystemIoFailure,
        ) => Code::IO.because(fault.to_string()),
        _ => broken(),
    }
}

/// Turns the journal's damage into `None`, for work that can go on without it.
pub fn unless_damaged<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(fault) if fault.code() == Code::JOURNAL_DAMAGED => Ok(None),
        outcome => outcome.map(Some),
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // The bundled SQLite takes a relative name that starts with `file:` for a URI.
    Connection::open_with_flags(Path::new(".").join(path), flags).map_err(failed)
}

/// Stages the removal of the rollback file of a database that is being replaced. SQLite would
/// otherwise play an unfinished transaction of the old database into the new one.
fn forget_rollback_file(batch: &mut Batch, file: &str) {
    batch.remove(format!("{file}-journal").into());
}

impl Database {
    pub fn in_memory() -> Result<Self> {
        Self::empty(Connection::open_in_memory().map_err(failed)?)
    }

    /// Makes an empty database that replaces `file` when the batch is committed, and begins a
    /// transaction. It lies on the disk, so it may be larger than the memory.
    pub fn staged(batch: &mut Batch, file: &str) -> Result<Self> {
        forget_rollback_file(batch, file);
        let connection = connect(&batch.put_empty(file.into())?)?;
        // The batch syncs the file, and discards it after any failure.
        let settings = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;";
        connection.execute_batch(settings).map_err(failed)?;
        Self::empty(connection)
    }

    fn empty(connection: Connection) -> Result<Self> {
        let db = Self(connection);
        let schema = format!(
            "PRAGMA user_version = {FIRST_VERSION};
             PRAGMA secure_delete = ON;
             CREATE TABLE records (key BLOB PRIMARY KEY, value BLOB, next BLOB, checksum BLOB)
             WITHOUT ROWID;"
        );
        db.0.execute_batch(&schema).map_err(failed)?;
        db.write(&ChainedRow {
            key: Vec::new(),
            value: Vec::new(),
            next: END.into(),
        })?;
        Ok(db)
    }

    /// A database in memory that holds these pairs.
    pub fn holding(pairs: impl IntoIterator<Item = Pair>) -> Result<Self> {
        let db = Self::in_memory()?;
        for (key, value) in pairs {
            db.put(&key, &value)?;
        }
        Ok(db)
    }

    /// The bytes of the database as a file.
    pub fn image(mut self) -> Result<Vec<u8>> {
        Ok(self.0.serialize("main").map_err(failed)?.to_vec())
    }

    /// Stages the database as the new contents of `file`.
    pub fn stage(self, batch: &mut Batch, file: &str) -> Result<()> {
        forget_rollback_file(batch, file);
        batch.put(file.into(), &self.image()?)
    }

    /// Opens an existing database, inside a transaction.
    pub fn begin(path: &Path) -> Result<Self> {
        if !disk::exists(path)? {
            return Err(Code::JOURNAL_DAMAGED.because("it is gone"));
        }
        // SQLite would wait for ever on a pipe in the place of its rollback file.
        let mut rollback = path.as_os_str().to_owned();
        rollback.push("-journal");
        if std::fs::metadata(rollback).is_ok_and(|it| !it.is_file()) {
            return Err(Code::IO.because("its rollback file is not a regular file"));
        }
        let connection = connect(path)?;
        let settings =
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; BEGIN;";
        connection.execute_batch(settings).map_err(failed)?;
        match connection.pragma_query_value(None, "user_version", |row| row.get(0)) {
            Ok(FIRST_VERSION | VERSION_WITH_DROPPED_ROWS) => Ok(Self(connection)),
            Ok(VERSION_WITH_DROPPED_ROWS..) => {
                Err(Code::NEWER_VERSION.because("a newer sigfold wrote it"))
            }
            Ok(_) => Err(broken()),
            Err(fault) => Err(failed(fault)),
        }
    }

    pub fn commit(self) -> Result<()> {
        self.0.execute_batch("COMMIT").map_err(failed)
    }

    pub fn note_dropped_rows(&self) -> Result<()> {
        let version = VERSION_WITH_DROPPED_ROWS;
        let outcome = self.0.pragma_update(None, "user_version", version);
        outcome.map_err(failed)
    }

    /// Ends the transaction, and rewrites the file if most of its pages are free. Gives whether it did.
    pub fn compact(self) -> Result<bool> {
        let pages = |pragma| {
            self.0
                .pragma_query_value(None, pragma, |row| row.get::<_, i64>(0))
        };
        let (free, all) = (pages("freelist_count"), pages("page_count"));
        if 2 * free.map_err(failed)? <= all.map_err(failed)? {
            return Ok(false);
        }
        let script = "COMMIT; PRAGMA temp_store = MEMORY; VACUUM;";
        self.0.execute_batch(script).map_err(failed).map(|()| true)
    }

    /// The row with this key, or the one that proves there is none.
    fn covering(&self, key: &[u8]) -> Result<ChainedRow> {
        let query = "SELECT key, value, next, checksum FROM records
                     WHERE key <= ?1 ORDER BY key DESC LIMIT 2";
        let mut statement = self.0.prepare_cached(query).map_err(failed)?;
        let mut rows = statement
            .query_map([key], ChainedRow::read)
            .map_err(failed)?;
        let mut next_row = || {
            rows.next()
                .ok_or_else(broken)?
                .map_err(failed)?
                .ok_or_else(broken)
        };
        let chained = next_row()?;
        let is_named = match chained.key.is_empty() {
            true => rows.next().is_none(),
            false => next_row()?.next == chained.key,
        };
        let covers = *chained.key <= *key && *key < *chained.next;
        (is_named && covers).then_some(chained).ok_or_else(broken)
    }

    fn write(&self, chained: &ChainedRow) -> Result<()> {
        let query = "INSERT OR REPLACE INTO records VALUES (?1, ?2, ?3, ?4)";
        let mut statement = self.0.prepare_cached(query).map_err(failed)?;
        let outcome = statement.execute(params![
            chained.key,
            chained.value,
            chained.next,
            chained.checksum()
        ]);
        outcome.map(drop).map_err(failed)
    }

    pub fn get(&self, key: &[u8]) -> Result<Option<Vec<u8>>> {
        let chained = self.covering(key)?;
        Ok((chained.key == key).then_some(chained.value))
    }

    /// Sets the value of `key`, and links its row into the chain. An error may leave the chain
    /// broken, so the transaction must then not be committed.
    pub fn put(&self, key: &[u8], value: &[u8]) -> Result<()> {
        if key.is_empty() || key >= END {
            return Err(broken());
        }
        let mut before = self.covering(key)?;
        self.write(&ChainedRow {
            key: key.into(),
            value: value.into(),
            next: std::mem::replace(&mut before.next, key.into()),
        })?;
        if before.key != key {
            self.write(&before)?;
        }
        Ok(())
    }

    /// The highest key up to `bound` that begins with `prefix`.
    pub fn last_up_to(&self, prefix: &[u8], bound: &[u8]) -> Result<Option<Vec<u8>>> {
        let last = self.covering(bound)?.key;
        Ok(last.starts_with(prefix).then_some(last))
    }

    /// Removes the rows up to `bound` whose keys begin with `prefix`, which is itself no key, and
    /// gives the highest of their keys. The chain vouches for that key, whatever lay below it.
    pub fn remove_up_to(&self, prefix: &[u8], bound: &[u8]) -> Result<Option<Vec<u8>>> {
        let (before, last) = (self.covering(prefix)?, self.covering(bound)?);
        if !last.key.starts_with(prefix) {
            return Ok(None);
        }
        let query = "DELETE FROM records WHERE key > ?1 AND key <= ?2";
        let mut statement = self.0.prepare_cached(query).map_err(failed)?;
        statement
            .execute([&before.key, &last.key])
            .map_err(failed)?;
        self.write(&ChainedRow {
            next: last.next,
            ..before
        })?;
        Ok(Some(last.key))
    }

    /// Finds the key from `low` to `high` that has exactly `above` higher keys in that range. The
    /// chain is not consulted, so nothing may rely on the answer for safety.
    pub fn nth_from_top(&self, low: &[u8], high: &[u8], above: u64) -> Result<Option<Vec<u8>>> {
        let query = "SELECT key FROM records WHERE key BETWEEN ?1 AND ?2
                     ORDER BY key DESC LIMIT 1 OFFSET ?3";
        let mut statement = self.0.prepare_cached(query).map_err(failed)?;
        let above = i64::try_from(above).unwrap_or(i64::MAX);
        let key = statement.query_row(params![low, high, above], |row| row.get(0));
        key.optional().map_err(failed)
    }

    /// The next pairs whose keys are above `bound`, in order and at most `count` of them.
    pub fn rows_after(&self, bound: &[u8], count: usize) -> Result<Vec<Pair>> {
        let (mut next, mut rows) = (self.covering(bound)?.next, Vec::new());
        while next != END && rows.len() < count {
            let chained = self.covering(&next)?;
            next = chained.next;
            rows.push((chained.key, chained.value));
        }
        Ok(rows)
    }

    /// Visits every pair in order, and so checks the whole chain.
    pub fn walk(&self, visit: impl FnMut(Pair)) -> Result<()> {
        self.walk_from(&[], visit)
    }

    /// Visits in order the pairs whose keys begin with `prefix`, which is itself no key.
    pub fn walk_from(&self, prefix: &[u8], mut visit: impl FnMut(Pair)) -> Result<()> {
        let mut next = self.covering(prefix)?.next;
        while next != END && next.starts_with(prefix) {
            let chained = self.covering(&next)?;
            next = chained.next;
            visit((chained.key, chained.value));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The size of an SQLite page. The second page holds the rows, and after its 8-byte header
    /// lists the offset of each row, in order of key.
    const PAGE: usize = 4096;
    const OFFSETS: usize = PAGE + 8;

    #[test]
    fn an_older_version_of_a_row_cannot_hide_a_record() {
        let image_of = |keys: &[u8]| {
            let db = Database::holding(keys.iter().map(|&key| (vec![key], vec![])));
            db.unwrap().image().unwrap()
        };
        let file = tempfile::NamedTempFile::new().unwrap();
        // The pointer to the last row is turned to an old version of the row before it, from when
        // that row was the last.
        for keys in [&b"a"[..], b"ab"] {
            let (last, earlier) = keys.split_last().unwrap();
            let (old, mut damaged) = (image_of(earlier), image_of(keys));
            let at = OFFSETS + 2 * earlier.len();
            let row = &old[PAGE + usize::from(u16::from_be_bytes([old[at], old[at + 1]]))..];
            damaged[PAGE + 1000..][..row.len()].copy_from_slice(row);
            damaged[at + 2..][..2].copy_from_slice(&1000_u16.to_be_bytes());
            std::fs::write(&file, damaged).unwrap();

            let db = Database::begin(file.path()).unwrap();
            for outcome in [db.get(&[*last]).map(drop), db.walk(drop)] {
                assert_eq!(outcome.unwrap_err().code(), Code::JOURNAL_DAMAGED);
            }
        }
    }
}
