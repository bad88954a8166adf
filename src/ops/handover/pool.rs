//! Handovers that were given in any order, found by the committee that they come from.
//!
//! An input may be a pipe, which can be read only once, and a long chain of large committees does
//! not fit in memory. So the handovers wait in an unnamed temporary file, and memory holds only a
//! short entry for each.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde::Deserialize;
use tempfile::SpooledTempFile;

use crate::codec::hex::Digest;
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::disk::Source;
use crate::document::Document;
use crate::document::handover::Handover;
use crate::error::{Code, Error, Result, some_of};
use crate::ops::input;
use crate::ui::Ui;

/// The most handovers in a pool. This limit and `MAX_BYTES` end an endless stream before it fills
/// the disk.
const MAX_HANDOVERS: usize = 1 << 18;
const MAX_BYTES: u64 = 16 << 30;
/// A chain of up to this many bytes needs no temporary file.
const BYTES_IN_MEMORY: usize = 1 << 20;

/// One handover in the pool. Nothing in it has been checked.
pub struct Entry {
    /// Where the handover was read: its file, and its line if that is not the first.
    pub place: String,
    /// The epoch that the handover says it leads to.
    pub epoch: Integer,
    offset: u64,
    length: usize,
}

pub struct Pool {
    texts: SpooledTempFile,
    bytes: u64,
    count: usize,
    by_origin: BTreeMap<Digest, Vec<Entry>>,
}

/// The two fields that place a handover in the chain.
#[derive(Deserialize)]
struct Labels {
    next: NextLabel,
    certificate: CertificateLabel,
}

#[derive(Deserialize)]
struct NextLabel {
    epoch: Integer,
}

#[derive(Deserialize)]
struct CertificateLabel {
    committee: Digest,
}

fn no_room(cause: io::Error) -> Error {
    let error = Code::IO.because(format!(
        "cannot keep handovers in a temporary file: {cause}"
    ));
    error.with_hint("Set TMPDIR to a directory with room for a copy of them.")
}

/// Warns that a directory's subdirectories are not read. The latest handover may lie in one, as a
/// lattice run's does, and missing it would leave a superseded committee in charge.
fn warn_of_subdirectories(source: &Source, ui: &dyn Ui) -> Result<()> {
    if !source.path().is_dir() {
        return Ok(());
    }
    let listed = source.listing()?;
    let unread = listed.iter().filter(|path| path.is_dir());
    let unread = Vec::from_iter(unread.map(|path| path.display().to_string()));
    if !unread.is_empty() {
        let cause = format!("subdirectories are not read: {}", some_of(&unread));
        let hint = "If one of them holds a handover, name that file too.";
        ui.warn(&Code::IGNORED_INPUT.because(cause).with_hint(hint));
    }
    Ok(())
}

impl Pool {
    /// Reads the handovers at these paths. A directory may be empty, as it is in a chain's first
    /// epoch. A file that is no handover is an error: it may be the latest one, cut short, and
    /// passing over it would leave a superseded committee in charge.
    pub fn read(paths: &[PathBuf], ui: &dyn Ui) -> Result<Self> {
        let mut pool = Self {
            texts: SpooledTempFile::new(BYTES_IN_MEMORY),
            bytes: 0,
            count: 0,
            by_origin: BTreeMap::new(),
        };
        for path in paths {
            let named = Source::named(path);
            warn_of_subdirectories(&named, ui)?;
            for source in named.expand()? {
                input::each_in(&source, Handover::LIMIT, |json, place| {
                    pool.add(json, place)
                })?;
            }
        }
        Ok(pool)
    }

    fn add(&mut self, json: &Json<'_>, place: &str) -> Result<()> {
        json.check_kind(Handover::KIND)?;
        let Labels { next, certificate } = json.object()?;
        let (offset, length) = (self.bytes, json.text().len());
        (self.bytes, self.count) = (offset + length as u64, self.count + 1);
        if self.count > MAX_HANDOVERS || self.bytes > MAX_BYTES {
            return Err(Code::OVER_LIMIT.because(format!(
                "the chain is past the limit of {MAX_HANDOVERS} handovers or {} GiB",
                MAX_BYTES >> 30
            )));
        }
        let text = json.text().as_bytes();
        self.texts.write_all(text).map_err(no_room)?;
        let entries = self.by_origin.entry(certificate.committee).or_default();
        entries.push(Entry {
            place: place.into(),
            epoch: next.epoch,
            offset,
            length,
        });
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Takes out the handovers that claim to come from this committee.
    pub fn take_from(&mut self, committee: &Digest) -> Vec<Entry> {
        self.by_origin.remove(committee).unwrap_or_default()
    }

    /// The handovers that were never taken, in order of epoch.
    pub fn into_rest(self) -> Vec<Entry> {
        let mut rest = Vec::from_iter(self.by_origin.into_values().flatten());
        rest.sort_by_key(|entry| (entry.epoch, entry.offset));
        rest
    }

    pub fn text_of(&mut self, entry: &Entry) -> Result<String> {
        let mut text = String::with_capacity(entry.length);
        let texts = &mut self.texts;
        texts
            .seek(SeekFrom::Start(entry.offset))
            .and_then(|_| texts.take(entry.length as u64).read_to_string(&mut text))
            .map_err(no_room)?;
        Ok(text)
    }
}
