//! Reads the files that should hold partials, on all threads and within bounds.
//!
//! Parsing partials takes about as long as parsing their committee, so regular files can be read
//! ahead while the committee loads. A pipe may keep its reader waiting, and so it, and every input
//! named after it, is read only in its turn.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Deserialize;

use crate::codec::records::{Framing, Record, Records};
use crate::disk::Source;
use crate::document::Document;
use crate::document::name::MemberName;
use crate::document::signature::Partial;
use crate::error::{Code, Error, Result};
use crate::ops::Env;
use crate::runtime::parallel;
use crate::signing::Checked;

/// The most bytes that are read from one input. This limit and the two on records below put an end
/// to an endless stream, and no honest file comes near them.
const MAX_SOURCE_BYTES: usize = 256 << 20;
pub(super) const MAX_SPARE_RECORDS: usize = 65_536;
const OWN_SPARE_RECORDS: usize = 1024;
/// Records are parsed together once they have this many bytes.
const CHUNK_BYTES: usize = 1 << 20;
/// A record counts as at least this many bytes, so that a flood of tiny records cannot fill memory.
/// Every real partial is longer.
const MIN_RECORD_BYTES: usize = 256;
/// The most bytes that are read ahead. A partial from each member of the largest committee fits.
const MAX_BYTES_AHEAD: usize = 64 << 20;
/// A committee file shorter than this loads in less time than threads take to start.
const MIN_OVERLAPPED_BYTES: u64 = 64 << 10;

/// One record of an input, or the fault that ended the input early.
pub struct Offer {
    pub line: Option<usize>,
    pub partial: Result<Partial>,
    /// The `signer` that the record names, if the record did not parse as a partial.
    pub claimed_signer: Option<MemberName>,
}

impl Offer {
    fn parse(record: &Record) -> Self {
        #[derive(Deserialize)]
        struct Claimed {
            signer: MemberName,
        }
        let partial = record.json().and_then(|json| Partial::from_json(&json));
        let claimed = || Some(record.json().ok()?.object::<Claimed>().ok()?.signer);
        Self {
            line: Some(record.line),
            claimed_signer: partial.is_err().then(claimed).flatten(),
            partial,
        }
    }

    fn of_fault(fault: Error) -> Self {
        Self {
            line: None,
            partial: Err(fault),
            claimed_signer: None,
        }
    }
}

/// The inputs of one command, in the order in which they were named.
pub struct Inputs<'a> {
    /// The files of the leading inputs that cannot block, each with its records if it was read
    /// ahead.
    listed: Vec<(Source, Option<Vec<Offer>>)>,
    unlisted: &'a [PathBuf],
}

impl<'a> Inputs<'a> {
    /// Parses as many of the first inputs as cannot block and as fit in a bounded memory.
    pub fn read_ahead(paths: &'a [PathBuf]) -> Self {
        let (mut files, mut unlisted) = (Vec::new(), paths);
        while let Some((path, later)) = unlisted.split_first()
            && files.len() < MAX_BYTES_AHEAD / MIN_RECORD_BYTES
            && let Some(found) = files_at(path)
        {
            files.extend(found);
            unlisted = later;
        }
        let room = AtomicUsize::new(MAX_BYTES_AHEAD);
        let offers = parallel::map(&files, 16, |file| read_whole(file, &room));
        Self {
            listed: files.into_iter().zip(offers).collect(),
            unlisted,
        }
    }

    /// Loads the committee at `committee`, and reads ahead meanwhile.
    pub fn with_committee(
        env: &Env<'_>,
        committee: &Path,
        paths: &'a [PathBuf],
    ) -> Result<(Checked, Self)> {
        let (load, read) = (|| env.committee(committee), || Self::read_ahead(paths));
        if committee
            .metadata()
            .is_ok_and(|it| it.len() >= MIN_OVERLAPPED_BYTES)
        {
            parallel::join_pool();
            let (checked, inputs) = parallel::meanwhile(true, load, read);
            return Ok((checked?, inputs));
        }
        Ok((load()?, read()))
    }

    /// Visits every record of inputs that should hold partials from at most `members` members.
    pub fn each(self, members: usize, mut visit: impl FnMut(&Source, Offer)) {
        let mut allowance = Allowance {
            each_file: 2 * members + OWN_SPARE_RECORDS,
            spare: MAX_SPARE_RECORDS,
        };
        let mut visit_file = |file: &Source, ahead: Result<Option<Vec<Offer>>>| {
            let outcome = ahead.and_then(|ahead| match ahead {
                Some(offers) => (1..).zip(offers).try_for_each(|(count, offer)| {
                    allowance.admit(count, offer.line.unwrap_or_default())?;
                    visit(file, offer);
                    Ok(())
                }),
                None => read_file(file, &mut allowance, |offer| visit(file, offer)),
            });
            outcome.unwrap_or_else(|fault| visit(file, Offer::of_fault(fault)));
        };
        for (file, ahead) in self.listed {
            visit_file(&file, Ok(ahead));
        }
        for source in self
            .unlisted
            .iter()
            .map(|path| Source::named(path).impatient())
        {
            match source.clone().expand() {
                Ok(files) => files.iter().for_each(|file| visit_file(file, Ok(None))),
                Err(fault) => visit_file(&source, Err(fault)),
            }
        }
    }
}

/// The number of records that may still be read. Each file may have `each_file` records, and any
/// more draw on a `spare` that all the files have in common, so that many links to one long file
/// cost little more than the file itself.
struct Allowance {
    each_file: usize,
    spare: usize,
}

impl Allowance {
    /// Accounts for a file's `count`-th record, which is on `line`.
    fn admit(&mut self, count: usize, line: usize) -> Result<()> {
        let spare = self.spare.checked_sub(usize::from(count > self.each_file));
        self.spare = spare.ok_or_else(|| too_long(line))?;
        Ok(())
    }
}

fn too_long(line: usize) -> Error {
    Code::OVER_LIMIT.because(format!("it is too long, and is not read past line {line}"))
}

/// Returns the files that a path names, unless it is neither a regular file nor a directory.
fn files_at(path: &Path) -> Option<Vec<Source>> {
    let kind = path.metadata().ok().filter(|_| path != "-")?;
    let source = Source::named(path).impatient();
    match kind.is_dir() {
        true => source.expand().ok(),
        false => kind.is_file().then(|| vec![source]),
    }
}

/// Reads a regular file if there is `room` for it. A file with any fault gives `None` too, and is
/// read again in its turn, where the fault is reported.
fn read_whole(file: &Source, room: &AtomicUsize) -> Option<Vec<Offer>> {
    let metadata = file.path().metadata().ok().filter(|it| it.is_file())?;
    let records = usize::try_from(metadata.len())
        .ok()?
        .div_ceil(MIN_RECORD_BYTES);
    let take = |left: usize| left.checked_sub(records.checked_mul(MIN_RECORD_BYTES)?);
    room.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take)
        .ok()?;
    let mut allowance = Allowance {
        each_file: records,
        spare: 0,
    };
    // Most files hold one partial, and a list that grows from nothing makes room for four.
    let mut offers = Vec::with_capacity(1);
    read_file(file, &mut allowance, |offer| offers.push(offer)).ok()?;
    Some(offers)
}

/// Visits the records of one file. If the file has a fault, the records before it are still
/// visited.
fn read_file(file: &Source, allowance: &mut Allowance, mut visit: impl FnMut(Offer)) -> Result<()> {
    let mut records = Records::new(file.stream()?, Framing::Free, Partial::LIMIT);
    let (mut count, mut bytes) = (0, 0);
    let mut next = || {
        let Some(record) = records.read().map_err(|cause| file.unreadable(cause))? else {
            return match count {
                0 => Err(Code::EMPTY.because("it is empty")),
                _ => Ok(None),
            };
        };
        (count, bytes) = (count + 1, bytes + record.size());
        if bytes > MAX_SOURCE_BYTES {
            return Err(too_long(record.line));
        }
        allowance.admit(count, record.line).map(|()| Some(record))
    };
    let (mut chunk, mut chunk_bytes) = (Vec::new(), 0);
    let mut parse = |chunk: &[Record]| {
        parallel::map(chunk, 64, Offer::parse)
            .into_iter()
            .for_each(&mut visit)
    };
    let outcome = loop {
        let record = match next() {
            Ok(Some(record)) => record,
            end => break end.map(drop),
        };
        chunk_bytes += record.size().max(MIN_RECORD_BYTES);
        chunk.push(record);
        if chunk_bytes >= CHUNK_BYTES {
            parse(&chunk);
            chunk.clear();
            chunk_bytes = 0;
        }
    };
    parse(&chunk);
    outcome
}
