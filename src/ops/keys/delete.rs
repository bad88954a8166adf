//! Deleting keys or shares: one question for all of them, and then all or nothing.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::show::holdings;
use crate::codec::hex::Digest;
use crate::document::Document;
use crate::document::name::KeyName;
use crate::error::{Result, counted, some_of};
use crate::ops::Env;
use crate::store::Entry;

/// What was deleted under one name.
#[derive(Serialize)]
pub struct Deletion {
    name: String,
    key_deleted: bool,
    committees: Vec<Digest>,
}

impl Document for Deletion {
    const KIND: &'static str = "deletion";
}

/// Deletes each named key's shares in `committees`. If that list is empty, it deletes the keys
/// themselves with all their shares. A name here never stands for a numbered set, so that one short
/// word cannot delete a thousand keys.
pub fn delete(env: &Env<'_>, names: &[KeyName], committees: &[Digest]) -> Result<Vec<Deletion>> {
    let (store, key_deleted) = (env.store()?, committees.is_empty());
    let mut held: HashMap<_, _> = holdings(env)?.into_iter().collect();
    let (mut seen, mut doomed, mut deletions) = (HashSet::new(), Vec::new(), Vec::new());
    for name in names.iter().filter(|&name| seen.insert(name)) {
        doomed.extend(key_deleted.then(|| Entry::key(name)));
        doomed.extend(committees.iter().map(|&id| Entry::share(name, id)));
        deletions.push(Deletion {
            name: name.to_string(),
            key_deleted,
            committees: match key_deleted {
                true => held.remove(name).unwrap_or_default(),
                false => committees.into(),
            },
        });
    }
    for entry in &doomed {
        if !store.has(entry)? {
            return Err(store.lacks(entry));
        }
    }
    let what = in_words(&deletions, key_deleted);
    env.ui.confirm(&[], &format!("Delete {what} for good?"))?;
    store.delete(&doomed)?;
    env.ui
        .note(&format!("Deleted {what}. Backups are not touched."));
    Ok(deletions)
}

fn in_words(deletions: &[Deletion], key_deleted: bool) -> String {
    let names = some_of(&Vec::from_iter(
        deletions.iter().map(|it| format!("`{}`", it.name)),
    ));
    let count = deletions.iter().map(|it| it.committees.len()).sum();
    let shares = counted(count, "share");
    match (key_deleted, deletions.len(), count) {
        (false, ..) => format!("{shares} of {names}"),
        (true, 1, 0) => format!("key {names}"),
        (true, 1, _) => format!("key {names} and its {shares}"),
        (true, keys, 0) => format!("{keys} keys ({names})"),
        (true, keys, _) => format!("{keys} keys ({names}) and their {shares}"),
    }
}
