//! Finds which stored keys a name stands for, and which key or share signs for a member, without
//! unlocking the store.

use std::collections::HashMap;

use crate::document::committee::Committee;
use crate::document::name::KeyName;
use crate::error::{Code, Error, Result, counted, some_of};
use crate::ops::Env;
use crate::runtime::parallel;
use crate::store::signer::StoredKey;
use crate::store::{Entry, Keyring};

fn outsider(name: &KeyName, committee: &Committee) -> Error {
    let id = committee.id;
    Code::NOT_A_MEMBER.because(match committee.scheme.is_threshold() {
        true => format!("key `{name}` holds no finished share in committee {id}"),
        false => format!("key `{name}` is not a member of committee {id}"),
    })
}

/// The stored keys that answer to one name.
#[derive(Clone, Default)]
pub struct NameMatches {
    /// The key that is called `NAME`.
    pub exact: Option<KeyName>,
    /// `NAME-0`, `NAME-1` and so on. Beside an exact key they may have nothing to do with it.
    pub numbered: Vec<KeyName>,
}

/// An index from each name to the stored keys that answer to it. A key `NAME-3` is listed under its
/// own name, and again under `NAME`.
struct NameIndex(HashMap<String, NameMatches>);

impl NameIndex {
    fn of(store: &dyn Keyring) -> Result<Self> {
        let mut index = HashMap::<String, NameMatches>::new();
        let keys = store
            .entries()?
            .into_iter()
            .filter(|it| it.share_in.is_none());
        for Entry { name, .. } in keys {
            if let (stem, Some(_)) = name.stem_and_number() {
                index
                    .entry(stem.into())
                    .or_default()
                    .numbered
                    .push(name.clone());
            }
            let own = index.entry(name.to_string()).or_default();
            own.exact = Some(name);
        }
        Ok(Self(index))
    }

    fn matches(&self, name: &KeyName) -> NameMatches {
        self.0.get(name.as_str()).cloned().unwrap_or_default()
    }
}

impl NameMatches {
    pub fn of(store: &dyn Keyring, name: &KeyName) -> Result<Self> {
        let keys = store
            .entries()?
            .into_iter()
            .filter(|it| it.share_in.is_none());
        let mut numbered = Vec::from_iter(keys.map(|it| it.name));
        let exact = numbered.contains(name).then(|| name.clone());
        numbered.retain(|it| it.is_numbered_from(name));
        Ok(Self { exact, numbered })
    }

    pub fn is_empty(&self) -> bool {
        self.exact.is_none() && self.numbered.is_empty()
    }

    /// Warns that a key called `NAME` hides the keys `NAME-0`, `NAME-1` and so on. Keys that are in
    /// `asked` are not mentioned, since the user has named them too.
    pub fn warn_of_hidden(&self, env: &Env<'_>, asked: &[KeyName]) {
        let Some(name) = &self.exact else {
            return;
        };
        let hidden = Vec::from_iter(self.numbered.iter().filter(|it| !asked.contains(it)));
        if !hidden.is_empty() {
            let (count, names) = (counted(hidden.len(), "key"), some_of(&hidden));
            let cause =
                format!("`{name}` is one key's own name, so it leaves out {count}: {names}");
            let warning = Code::IGNORED_INPUT.because(cause).blaming(hidden);
            env.ui
                .warn(&warning.with_hint("To use those, give each by its full name."));
        }
    }
}

/// The keys that each name stands for: the one that is so called, or else all that are numbered
/// from it.
pub fn keys_named(env: &Env<'_>, names: &[KeyName]) -> Result<Vec<KeyName>> {
    keys_named_in(env.store()?, env, names)
}

/// The keys that these names stand for in a keyring, which is listed once for all of them.
pub fn keys_named_in(
    store: &dyn Keyring,
    env: &Env<'_>,
    names: &[KeyName],
) -> Result<Vec<KeyName>> {
    let (index, mut keys) = (NameIndex::of(store)?, Vec::new());
    for name in names {
        let matches = index.matches(name);
        if matches.is_empty() {
            return Err(store.lacks(&Entry::key(name)));
        }
        matches.warn_of_hidden(env, names);
        keys.extend(matches.exact.map_or(matches.numbered, |it| vec![it]));
    }
    Ok(keys)
}

/// Warns if a key that has just been stored hides numbered keys, or is a numbered key that another
/// hides.
pub fn warn_of_new_name(env: &Env<'_>, name: &KeyName) -> Result<()> {
    let stem = name
        .stem_and_number()
        .0
        .parse()
        .ok()
        .filter(|it| it != name);
    for name in stem.iter().chain([name]) {
        NameMatches::of(env.store()?, name)?.warn_of_hidden(env, &[]);
    }
    Ok(())
}

fn among(store: &dyn Keyring, names: &[KeyName], committee: &Committee) -> Vec<Result<StoredKey>> {
    let found = parallel::map(names, 256, |name| {
        StoredKey::member_of(store, name, committee)
    });
    found.into_iter().filter_map(Result::transpose).collect()
}

/// Finds the key or share that has exactly this name, if it is a member of the committee.
pub fn of_exact(
    store: &dyn Keyring,
    name: &KeyName,
    committee: &Committee,
) -> Result<Option<StoredKey>> {
    match store.has(&Entry::key(name))? {
        true => StoredKey::member_of(store, name, committee),
        false => Ok(None),
    }
}

/// Finds the key or share with which `name` signs for a committee. Shares that were imported
/// together as `NAME-0`, `NAME-1` and so on answer to `NAME`, even beside a key of that name. An
/// identity `ada-2` never stands in for a key `ada`.
pub fn of_name(store: &dyn Keyring, name: &KeyName, committee: &Committee) -> Result<StoredKey> {
    if !committee.scheme.is_threshold() {
        return StoredKey::member_of(store, name, committee)?
            .ok_or_else(|| outsider(name, committee));
    }
    if let Some(stored) = of_exact(store, name, committee)? {
        return Ok(stored);
    }
    let matches = NameMatches::of(store, name)?;
    if matches.is_empty() {
        return Err(store.lacks(&Entry::key(name)));
    }
    let found: Result<Vec<StoredKey>> = among(store, &matches.numbered, committee)
        .into_iter()
        .collect();
    let mut found = found?.into_iter();
    let stored = found.find(|it| matches.exact.is_none() || it.entry.share_in.is_none());
    stored.ok_or_else(|| outsider(name, committee))
}

/// Finds every member of the committee that is in the store, in order of name. A key that is too
/// damaged to tell whether it is a member gives an error.
pub fn all(store: &dyn Keyring, committee: &Committee) -> Result<Vec<Result<StoredKey>>> {
    let keys = store
        .entries()?
        .into_iter()
        .filter(|entry| entry.share_in.is_none());
    let names: Vec<KeyName> = keys.map(|entry| entry.name).collect();
    let found = among(store, &names, committee);
    if found.is_empty() {
        let cause = format!(
            "no key in the store is a member of committee {}",
            committee.id
        );
        return Err(Code::NOT_A_MEMBER.because(cause));
    }
    Ok(found)
}
