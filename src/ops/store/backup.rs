//! Reporting a backup that lacks something.

use std::path::Path;

use crate::error::{Code, Error, counted, some_of};
use crate::ops::Env;
use crate::store::Omissions;

/// Warns of each thing that a backup lacks, and gives the error with which the command ends.
/// `file` is where the rest was saved, if not to a stream.
pub fn report(env: &Env<'_>, omissions: Omissions, file: Option<&Path>) -> Error {
    let Omissions { entries, journal } = omissions;
    let mut lacking = Vec::new();
    let mut names = Vec::from_iter(entries.iter().map(|(entry, _)| &entry.name));
    names.dedup();
    if !entries.is_empty() {
        lacking.push(format!(
            "{} ({})",
            counted(entries.len(), "damaged key"),
            some_of(&names)
        ));
    }
    for (entry, fault) in &entries {
        env.ui.warn(&fault.clone().at(entry).blaming([&entry.name]));
    }
    if let Some(fault) = &journal {
        lacking.push("part of the damaged journal".into());
        env.ui.warn(fault);
    }
    let code = match entries.is_empty() {
        true => Code::JOURNAL_DAMAGED,
        false => Code::STORE_DAMAGED,
    };
    let place = file.map(|file| format!(" in {}", file.display()));
    let (lacking, place) = (lacking.join(" and "), place.unwrap_or_default());
    let cause = format!("the backup lacks {lacking}; everything else is saved{place}");
    let hint = "Keep your earlier backups. `sigfold store restore` mends the store from one.";
    code.because(cause).with_hint(hint).blaming(names)
}
