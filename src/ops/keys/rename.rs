//! `key rename`: works out which keys move, and to which names.

use std::collections::BTreeMap;

use super::lookup::{self, NameMatches};
use super::show::show_each;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::error::{Result, counted};
use crate::ops::Env;
use crate::store::Entry;

/// Renames the key `old`, or else every key that is numbered from it, and gives their documents.
pub fn rename(env: &Env<'_>, old: &KeyName, new: &KeyName) -> Result<Vec<PublicKeyDocument>> {
    let store = env.store()?;
    let keys = lookup::keys_named(env, std::slice::from_ref(old))?;
    let taken = NameMatches::of(store, new)?;
    // The new name must be free. A numbered set also needs every `NEW-N` to be free, since it could
    // no longer be told from the keys that it joined.
    let is_set = !keys.contains(old);
    if let Some(rival) = taken
        .exact
        .iter()
        .chain(taken.numbered.iter().filter(|_| is_set))
        .next()
    {
        return Err(Entry::key(rival).taken());
    }
    let mut names = BTreeMap::new();
    for key in keys {
        let number = key.as_str().strip_prefix(old.as_str()).unwrap_or_default();
        let renamed = format!("{new}{number}").parse()?;
        names.insert(key, renamed);
    }
    for Entry { name: key, .. } in store.entries()? {
        let owner = key.node_owner();
        if let Some((owner, rest)) = owner.and_then(|(it, rest)| Some((names.get(&it)?, rest))) {
            let renamed = format!("{owner}{rest}").parse()?;
            names.insert(key.clone(), renamed);
        }
    }
    let unlocked = store
        .has_state(names.keys())?
        .then(|| env.unlock())
        .transpose()?;
    store.rename(&names, unlocked.as_ref())?;
    lookup::warn_of_new_name(env, new)?;
    let count = counted(names.len(), "key");
    env.ui.note(&format!(
        "Renamed {count}. Backups and committees keep the old name."
    ));
    show_each(env, &Vec::from_iter(names.into_values()))
}
