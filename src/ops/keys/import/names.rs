//! Which name each imported key gets, such that running an import again moves none.
//!
//! A key that is already stored as `NAME` or `NAME-N` keeps that name. Any other is numbered by its
//! place among the keys at the path, unreadable ones included. If new files have pushed it to a
//! number that is in use, it takes the next number after them all.
//!
//! A key called `NAME` hides `NAME-0` and the rest, so neither kind is added beside the other.

use std::collections::{BTreeSet, HashMap};

use crate::codec::hex::Hex;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::error::{Code, Error, Result};
use crate::ops::keys::lookup::NameMatches;
use crate::runtime::parallel;
use crate::store::{Entry, Store};

pub struct Names<'a> {
    stem: &'a KeyName,
    is_numbered: bool,
    /// The stored key whose name forbids adding keys: `NAME` if numbered keys are to be added, or a
    /// numbered key if `NAME` is to be added.
    rival: Option<KeyName>,
    taken: BTreeSet<KeyName>,
    stored: HashMap<Hex, PublicKeyDocument>,
}

impl<'a> Names<'a> {
    pub fn read(store: &Store, stem: &'a KeyName, is_numbered: bool) -> Result<Self> {
        let NameMatches { exact, numbered } = NameMatches::of(store, stem)?;
        let rival = match is_numbered {
            true => exact.clone(),
            false => numbered.first().cloned(),
        };
        let names = Vec::from_iter(numbered.into_iter().chain(exact));
        let documents = parallel::map(&names, 256, |name| {
            let mut document = store.public_key(name)?;
            document.name = Some(name.into());
            Ok((document.public_key.clone(), document))
        });
        Ok(Self {
            stem,
            is_numbered,
            rival,
            stored: documents.into_iter().collect::<Result<_>>()?,
            taken: names.into_iter().collect(),
        })
    }

    /// Lets numbered keys be added beside the stored key `NAME` if its public key is `first`, and
    /// says whether it did. `first` is the only key in the directory's usual places. An earlier
    /// import may have stored it alone, and that must not keep out the keys found elsewhere.
    pub fn admit_beside(&mut self, first: &Hex) -> bool {
        let name = self
            .stored(first)
            .and_then(|document| document.name.clone());
        let is_first = name == Some(self.stem.into());
        is_first && self.is_numbered && self.rival.take().is_some()
    }

    pub fn stored(&self, public_key: &Hex) -> Option<&PublicKeyDocument> {
        self.stored.get(public_key)
    }

    fn clash(&self, rival: &KeyName) -> Error {
        let stem = self.stem;
        let cause = format!(
            "the store already has a key `{rival}`, and `{stem}` cannot stand both for one key and \
             for numbered ones"
        );
        Code::NAME_TAKEN
            .because(cause)
            .with_hint(match self.is_numbered {
                true => "Import them all under another name.".into(),
                false => {
                    format!("Choose another name, or `{stem}-N` with a free N to join those keys.")
                }
            })
    }

    /// Gives a name to each key that is readable, is not stored yet, and is not a second copy.
    pub fn assign(&self, keys: &[Option<Hex>]) -> Result<Vec<Option<KeyName>>> {
        // An import is a rerun if one of its keys is stored under the name already. With no key in
        // common, the name belongs to some other set of keys, and a clash is an error.
        let is_rerun = keys.iter().flatten().any(|key| self.stored(key).is_some());
        let highest = self
            .taken
            .iter()
            .filter_map(|name| name.stem_and_number().1)
            .max();
        let highest = usize::try_from(highest.unwrap_or(0)).unwrap_or(usize::MAX);
        let mut spare = keys.len().max(highest.saturating_add(1));
        let mut seen = BTreeSet::new();
        let name = |(place, key): (usize, &Option<Hex>)| {
            let is_new = |key: &Hex| self.stored(key).is_none() && seen.insert(key.clone());
            if !key.as_ref().is_some_and(is_new) {
                return Ok(None);
            }
            if let Some(rival) = &self.rival {
                return Err(self.clash(rival));
            }
            let name = match self.is_numbered {
                true => self.stem.numbered(place)?,
                false => self.stem.clone(),
            };
            if !self.taken.contains(&name) {
                return Ok(Some(name));
            }
            if !is_rerun {
                return Err(Entry::key(&name).taken());
            }
            let name = self.stem.numbered(spare);
            spare = spare.saturating_add(1);
            name.map(Some)
        };
        keys.iter().enumerate().map(name).collect()
    }
}
