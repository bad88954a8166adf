//! `committee import`: a charon cluster lock becomes one threshold committee for each validator.

use std::path::Path;

use super::LIMIT;
use crate::chain::charon;
use crate::chain::ethereum::Expected;
use crate::chain::report::Report;
use crate::codec::json::Json;
use crate::disk::{Access, Existing, Source};
use crate::document::Document;
use crate::document::committee::Committee;
use crate::document::outcome::Status;
use crate::error::{Result, counted};
use crate::ops::{Env, input};

/// Checks a lock, with each validator's public shares, and gives the validators' committees.
pub(super) fn check_lock(
    env: &Env<'_>,
    json: &Json<'_>,
    expected: &Expected,
    allow_unchecked_hash: bool,
    report: &mut Report,
) -> Result<Vec<Committee>> {
    charon::verify(
        json,
        expected,
        allow_unchecked_hash,
        |committee| env.check_in_full(committee).map(drop),
        report,
    )
}

/// Writes the committees of a lock to `directory`, or nothing unless the whole lock is valid.
pub fn import(
    env: &Env<'_>,
    lock: &Path,
    allow_unchecked_hash: bool,
    directory: &Path,
    existing: Existing,
) -> Result<Status> {
    env.refuse_pins("`committee import` reads a cluster lock, not a committee")?;
    let mut report = Report::default();
    let check = |json: &Json<'_>| {
        check_lock(
            env,
            json,
            &Expected::default(),
            allow_unchecked_hash,
            &mut report,
        )
    };
    let committees = input::read_json(Source::named(lock), LIMIT, check)?;
    report
        .warnings
        .iter()
        .for_each(|warning| env.ui.warn(warning));
    let file =
        |(number, it): (usize, &Committee)| Ok((format!("{number:04}.json"), it.to_bytes()?));
    let files = committees
        .iter()
        .enumerate()
        .map(file)
        .collect::<Result<Vec<_>>>()?;
    let wrote = super::write_all(directory, &files, Access::Ordinary, existing)?;
    env.ui
        .note(&format!("Wrote {}", counted(wrote.len(), "committee")));
    Ok(Status::done(wrote))
}
