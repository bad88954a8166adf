//! The lock and the deposit data that a finished ceremony leaves in its directory.

use std::path::Path;

use serde_json::Value;

use super::files::Files;
use crate::chain::charon::cluster::FULL_STAKE_GWEI;
use crate::chain::charon::lock::Lock;
use crate::codec::json::Json;
use crate::codec::text;
use crate::disk::{Existing, Source};
use crate::document::{Layout, render};
use crate::error::{Code, Error, Result};

pub const LOCK_FILE: &str = "cluster-lock.json";

/// Gives the name and text of each result file. The lock comes first, so that no deposit data is on
/// disk before it.
///
/// Deposits of several amounts, which only a previous lock can bring, get a file for each amount.
/// The full stake, or else the largest amount, takes the name `deposit-data.json`.
fn results(files: &Files<'_>, lock: &Lock) -> Result<Vec<(String, String)>> {
    let deposits = files.cluster.deposits(lock)?;
    let usual = deposits
        .get_key_value(&FULL_STAKE_GWEI)
        .or(deposits.last_key_value());
    let mut results = vec![(LOCK_FILE.into(), render(lock, Layout::Indented)?)];
    for (amount, entries) in &deposits {
        let name = match usual.is_some_and(|(usual, _)| usual == amount) {
            true => "deposit-data.json".into(),
            false => format!("deposit-data-{amount}-gwei.json"),
        };
        results.push((name, render(entries, Layout::Line)?));
    }
    Ok(results)
}

fn foreign(path: &Path) -> Error {
    let hint = "Do not use it. Unless it was cut short in copying, find out who wrote it. Then move it away.";
    let error = Code::CLUSTER_CHANGED.because("it is not what the signed files give");
    error.at(path.display()).with_hint(hint)
}

/// Whether the file says the same as one of the results, however it is named or spaced.
fn is_among(path: &Path, results: &[(String, String)]) -> bool {
    // UTF-16 and indentation may have made a faithful copy several times longer.
    let limit = 8 * results.iter().map(|(_, text)| text.len()).sum::<usize>();
    let value = |text: &str| Json::new(text).and_then(|json| json.value::<Value>()).ok();
    let Ok(bytes) = Source::found(path).read(limit) else {
        return false;
    };
    if results.iter().any(|(_, text)| text.as_bytes() == bytes) {
        return true;
    }
    let found = text::decode(&bytes).ok().and_then(|text| value(&text));
    found.is_some() && results.iter().any(|(_, text)| value(text) == found)
}

/// Refuses any file that is named like a result and matches none of them. Deposit data planted by
/// whoever carries the directory would look just like the cluster's own, and pay the stake to them.
pub fn compare(files: &Files<'_>, lock: &Lock) -> Result<()> {
    let results = results(files, lock)?;
    let planted = files.results.iter().find(|path| !is_among(path, &results));
    planted.map_or(Ok(()), |path| Err(foreign(path)))
}

pub fn publish(files: &mut Files<'_>, lock: &Lock, existing: Existing) -> Result<()> {
    for (name, text) in results(files, lock)? {
        let written = files.shared.publish(&name, text.as_bytes(), existing);
        let written = written.map_err(|fault| match fault.code() {
            Code::OUTPUT_EXISTS => foreign(&files.shared.path(&name))
                .with_hint("Do not use it. Find out who wrote it; --force replaces it."),
            _ => fault,
        })?;
        files
            .wrote
            .extend(written.map(|path| path.display().to_string()));
    }
    compare(files, lock)
}

/// Rejects every result file in a directory whose rounds are not over. Nothing vouches for such a
/// file yet, so nobody should fund a validator from it.
pub fn reject_early(files: &mut Files<'_>) {
    for path in std::mem::take(&mut files.results) {
        let cause = "the signed files here do not give it yet";
        let hint = "Do not use it, and fund nothing, until `sigfold cluster step` exits 0.";
        let fault = Code::CLUSTER_CHANGED.because(cause).at(path.display());
        files.reject(&path, None, fault.with_hint(hint));
    }
}
