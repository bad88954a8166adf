//! The entries of a file of chain data, or of all the files in a directory, taken out of any
//! envelope that a node or a tool put around them.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::LIMIT;
use crate::chain::ethereum::MAX_VALIDATORS;
use crate::chain::ethereum::request::RequestDocument;
use crate::codec::json::Json;
use crate::codec::records::{Framing, Record, Records};
use crate::codec::reply::{self, Fields};
use crate::disk::Source;
use crate::document::Document;
use crate::error::{Code, Error, Locate, Result};
use crate::ops::{Env, input};

pub struct Contents {
    named: Source,
    /// Every file here has at least one record.
    files: Vec<(Source, Vec<Record>)>,
    /// Tells an entry from an envelope.
    is_entry: fn(&Fields<'_>) -> bool,
}

fn empty() -> Error {
    Code::EMPTY.because("it has no entries")
}

fn past(limit: String) -> Error {
    Code::OVER_LIMIT.because(format!("it is past the limit of {limit}"))
}

fn is_request(record: &Record) -> bool {
    let is_request = |json: Json<'_>| json.kind().is_ok_and(|it| it == RequestDocument::KIND);
    record.json().is_ok_and(is_request)
}

impl Contents {
    /// The limits are on all the files together.
    pub fn read(env: &Env<'_>, path: &Path, is_entry: fn(&Fields<'_>) -> bool) -> Result<Self> {
        let sources = input::sources(&[path.into()])?;
        let has_many = sources.len() > 1;
        let (mut files, mut bytes, mut entries) = (Vec::new(), 0, 0);
        for source in sources {
            let records = input::read_text(source.clone(), LIMIT, |text| {
                bytes += text.len();
                if bytes > LIMIT {
                    return Err(past(format!("{} MiB in all", LIMIT >> 20)));
                }
                let mut reader = Records::new(text.as_bytes(), Framing::Nested, LIMIT);
                let mut records = Vec::new();
                while let Some(record) = reader.read().map_err(|cause| source.unreadable(cause))? {
                    entries += 1;
                    if entries > MAX_VALIDATORS {
                        return Err(past(format!("{MAX_VALIDATORS} entries")));
                    }
                    records.push(record);
                }
                Ok(records)
            })?;
            match records.as_slice() {
                [] => return Err(empty().at(source)),
                // One --out-dir may have served both the request and the exits that answer it.
                [only] if has_many && is_request(only) => {
                    let warning = Code::IGNORED_INPUT.because("a request is not chain data");
                    env.ui.warn(&warning.at(source));
                }
                _ => files.push((source, records)),
            }
        }
        let named = Source::named(path);
        Ok(Self {
            named,
            files,
            is_entry,
        })
    }

    /// Each entry with its file, and its number in that file. A fault ends the work, so it stands
    /// in place of an entry.
    pub fn entries(&self) -> impl Iterator<Item = (&Source, usize, Result<Json<'_>>)> {
        self.files.iter().flat_map(move |(source, records)| {
            let opened = records.iter().flat_map(move |record| {
                match record
                    .json()
                    .and_then(|json| reply::entries(&json, &self.is_entry))
                {
                    Ok(entries) if entries.is_empty() => vec![Err(reply::nothing())],
                    Ok(entries) => entries.into_iter().map(Ok).collect(),
                    Err(fault) => vec![Err(fault)],
                }
            });
            (1..)
                .zip(opened)
                .map(move |(number, entry)| (source, number, entry))
        })
    }

    pub fn first<T>(&self, parse: impl FnOnce(&Json<'_>) -> Result<T>) -> Result<T> {
        let (source, _, entry) = self.entries().next().ok_or_else(empty).at(&self.named)?;
        entry.and_then(|json| parse(&json)).at(source)
    }

    pub fn only<T>(&self, parse: impl FnOnce(&Json<'_>) -> Result<T>) -> Result<T> {
        if self.entries().nth(1).is_some() {
            let error = Code::MALFORMED.because("something follows its first document");
            return Err(error.at(&self.named).with_hint("Check one at a time."));
        }
        self.first(parse)
    }

    pub fn all<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        let mut all = Vec::new();
        for (source, number, entry) in self.entries() {
            if all.len() == MAX_VALIDATORS {
                return Err(past(format!("{MAX_VALIDATORS} entries")).at(source));
            }
            let entry = entry.and_then(|json| json.object());
            all.push(entry.at(format_args!("{source}, entry {number}"))?);
        }
        Ok(all)
    }
}
