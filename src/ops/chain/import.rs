//! `committee import`: a charon cluster lock becomes one threshold committee for each validator.

use std::path::Path;

use super::LIMIT;
use crate::chain::charon::{self, Verified};
use crate::chain::ethereum::Expected;
use crate::chain::report::Report;
use crate::codec::json::Json;
use crate::codec::reply;
use crate::disk::{self, Access, Existing, Source};
use crate::document::Document;
use crate::document::committee::Committee;
use crate::document::outcome::Status;
use crate::error::{Result, counted};
use crate::ops::{Env, input};

/// Reads a lock, which may stand in a server's reply, and checks it as `chain verify` does.
pub fn read_lock(env: &Env<'_>, path: &Path, allow_unchecked_hash: bool) -> Result<Verified> {
    let mut report = Report::default();
    let verified = input::read_json(Source::named(path), LIMIT, |json: &Json<'_>| {
        let json = reply::only(json, &charon::recognizes)?;
        charon::verify(
            &json,
            &Expected::default(),
            allow_unchecked_hash,
            env.ui,
            &mut report,
        )
    })?;
    report.warnings.iter().for_each(|it| env.ui.warn(it));
    Ok(verified)
}

/// Whether the file holds this committee without the `cluster` field, as the first release imported
/// it. Such a file is replaced without `--force`.
fn lacks_only_its_origin(path: &Path, committee: &Committee) -> bool {
    let present = disk::read_if_present(path, LIMIT).ok().flatten();
    let present = present.and_then(|bytes| Committee::from_file(&bytes).ok());
    present.is_some_and(|it| it.id == committee.id && it.cluster.is_none())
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
    let committees = read_lock(env, lock, allow_unchecked_hash)?.committees;
    let (mut new, mut renewed, mut paths) = (Vec::new(), Vec::new(), Vec::new());
    for (number, committee) in committees.iter().enumerate() {
        let name = format!("{number:04}.json");
        let path = directory.join(&name);
        match lacks_only_its_origin(&path, committee) {
            true => renewed.push((name, committee.to_bytes()?)),
            false => new.push((name, committee.to_bytes()?)),
        }
        paths.push(path.display().to_string());
    }
    super::write_all(directory, &new, Access::Ordinary, existing)?;
    super::write_all(directory, &renewed, Access::Ordinary, Existing::Replace)?;
    env.ui
        .note(&format!("Wrote {}", counted(paths.len(), "committee")));
    Ok(Status::done(paths))
}
