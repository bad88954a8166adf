//! `key list`: each key's public half, and what the journal knows of it. Nothing is unlocked.

use serde::{Serialize, Serializer};

use super::show::{committee_of_share, describe, holdings};
use crate::codec::hex::Hex;
use crate::codec::number::Integer;
use crate::disk;
use crate::document::Document;
use crate::document::choice::KeyType;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::error::{Code, Result, codes};
use crate::ops::Env;
use crate::store::{Hold, KeyKind, Standing, is_about_lock};

codes! {
    NO_STORE = "no_store", Warning,
        "Check --home and SIGFOLD_HOME. The first command that stores a key makes the store.";
}

/// The journal is locked while this many keys are looked up, which keeps a signer's wait short.
const KEYS_AT_ONCE: usize = 64;

pub struct Filter {
    pub pattern: Option<glob::Pattern>,
    pub key_type: Option<KeyType>,
}

/// Whether a key signs by itself or is part of a threshold key.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Whole,
    Share,
    /// A BLS key from a file that does not say which it is, or stored by the first release.
    Unmarked,
    /// An identity, which may hold any number of shares.
    Identity,
}

/// A key's public document, and its standing. Whatever does not apply is left out.
#[derive(Serialize)]
pub struct Listed {
    #[serde(flatten)]
    pub public: PublicKeyDocument,
    /// Whether the key is whole, a share or an identity. This is absent if only the journal could
    /// say, and the journal cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// The group keys of which this key is a share, or in which this identity holds a share.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub share_of: Vec<Hex>,
    #[serde(flatten)]
    pub slots: Option<Slots>,
}

#[derive(Serialize)]
pub struct Slots {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_slot: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "by_name")]
    pub hold: Option<Hold>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub require_slot: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<Integer>,
}

fn by_name<S: Serializer>(
    hold: &Option<Hold>,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    hold.map(Hold::name).serialize(serializer)
}

impl Document for Listed {
    const KIND: &'static str = PublicKeyDocument::KIND;
}

impl Listed {
    /// Fills in what the key's own files say. A damaged copy of a committee is left to `store check`.
    fn new(env: &Env<'_>, name: &KeyName, public: PublicKeyDocument) -> Self {
        let ids = public.committees.iter().flatten();
        let committees = ids.filter_map(|&id| committee_of_share(env, name, id).ok());
        let mut share_of = Vec::from_iter(committees.filter_map(|it| it.group_public_key.clone()));
        share_of.sort_unstable();
        share_of.dedup();
        let kind = match public.key_type {
            KeyType::Identity => Some(Kind::Identity),
            key_type => (!key_type.is_bls()).then_some(Kind::Whole),
        };
        Self {
            public,
            kind,
            share_of,
            slots: None,
        }
    }

    fn add(&mut self, standing: Standing) {
        if self.kind.is_none() {
            self.kind = Some(match standing.kind {
                KeyKind::Whole => Kind::Whole,
                KeyKind::Unmarked if standing.group_keys.is_empty() => Kind::Unmarked,
                KeyKind::Unmarked | KeyKind::Share => Kind::Share,
            });
            self.share_of = standing.group_keys;
        }
        let limits = standing.limits;
        self.slots = Some(Slots {
            last_slot: standing.last_slot.map(Integer),
            floor: limits.floor.map(Integer),
            hold: limits.hold,
            require_slot: limits.requires_slot,
            keep: limits.keep.map(|keep| Integer(keep.get())),
        });
    }
}

/// Lists the keys that pass the filter. Neither a damaged key nor a damaged journal hides the others.
pub fn list(env: &Env<'_>, filter: &Filter) -> Result<Vec<Result<Listed>>> {
    let store = env.store()?;
    if !disk::exists(store.home())? {
        let cause = format!("there is no store at {}", store.home().display());
        env.ui.warn(&Code::NO_STORE.because(cause));
    }
    let mut held = holdings(env)?;
    held.retain(|(name, _)| filter.pattern.iter().all(|it| it.matches(name.as_str())));
    let mut listed = Vec::new();
    env.ui.start("Listing keys", held.len());
    for (name, committees) in held {
        match describe(env, &name, committees) {
            Ok(public)
                if filter
                    .key_type
                    .is_some_and(|wanted| wanted != public.key_type) => {}
            Ok(public) => listed.push(Ok(Listed::new(env, &name, public))),
            // Another process has deleted this key since the names were read.
            Err(fault) if fault.code() == Code::NO_SUCH_KEY => {}
            Err(fault) if is_about_lock(&fault) => return Err(fault),
            Err(fault) => listed.push(Err(fault)),
        }
        env.ui.advance(1);
    }
    match add_standings(env, listed.iter_mut().flatten().collect()) {
        Err(fault) if is_about_lock(&fault) => return Err(fault),
        Err(fault) => env.ui.warn(&fault.at("slots and holds are not shown")),
        Ok(()) => {}
    }
    Ok(listed)
}

fn add_standings(env: &Env<'_>, mut listed: Vec<&mut Listed>) -> Result<()> {
    let store = env.store()?;
    for piece in listed.chunks_mut(KEYS_AT_ONCE) {
        store.let_writers_pass()?;
        let keys = Vec::from_iter(piece.iter().map(|it| it.public.public_key.clone()));
        for (key, standing) in piece.iter_mut().zip(store.standings(&keys)?) {
            key.add(standing);
        }
    }
    Ok(())
}
