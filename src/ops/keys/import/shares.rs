//! Telling shares of threshold keys from whole keys, and recording which is which.
//!
//! A share is an ordinary BLS key, so only its file and its surroundings can tell. One that passed
//! for a validator's key could be given a deposit, and the stake would lie under one operator's file.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::found::Found;
use super::layout;
use crate::codec::hex::Hex;
use crate::disk::Source;
use crate::document::name::KeyName;
use crate::error::{Code, Result, codes, counted};
use crate::keyfile::eip2335::Described;
use crate::ops::{Env, input};
use crate::store::{KeyKind, Keyring};

codes! {
    THRESHOLD_SHARE = "threshold_share", Warning,
        "A share signs a validator's duties only behind middleware that combines partials. \
         Never make a deposit to a share's own public key.";
}

/// What a key's file and surroundings show it to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Nothing,
    Whole,
    /// The keystore is written as charon writes shares. That is no proof, since charon writes the
    /// whole keys that it has rebuilt in the same way.
    LaidOutAsShare,
    Share,
}

/// The fields of a charon lock that tell shares from their validators' keys. The lock is not
/// verified here, so it never gets a key recorded as whole.
#[derive(Default, Deserialize)]
struct Lock {
    distributed_validators: Vec<Validator>,
}

#[derive(Deserialize)]
struct Validator {
    distributed_public_key: Hex,
    public_shares: Vec<Hex>,
}

/// The public keys that a lock lists. A share maps to its validator's key, and a validator's own
/// key maps to `None`.
type Listed = HashMap<Hex, Option<Hex>>;

/// What the `cluster-lock.json` in each directory lists, read once.
#[derive(Default)]
pub struct Locks(HashMap<PathBuf, Listed>);

fn keys_of_lock(directory: &Path) -> Listed {
    let file = Source::found(&directory.join("cluster-lock.json"));
    let lock: Lock = input::read_json(file, 128 << 20, |json| json.object()).unwrap_or_default();
    let mut keys = HashMap::new();
    for validator in lock.distributed_validators {
        let (key, shares) = (validator.distributed_public_key, validator.public_shares);
        keys.extend(shares.into_iter().map(|it| (it, Some(key.clone()))));
        keys.entry(key).or_insert(None);
    }
    keys
}

impl Locks {
    fn lists(&mut self, file: &Path, key: &Hex) -> Option<Shown> {
        let file = file.canonicalize().ok()?;
        file.ancestors().skip(1).take(3).find_map(|directory| {
            let keys = self
                .0
                .entry(directory.into())
                .or_insert_with(|| keys_of_lock(directory));
            Some(match keys.get(key)? {
                Some(_) => Shown::Share,
                None => Shown::Nothing,
            })
        })
    }

    /// Records whose shares these keys are, as far as the locks beside them say. A share can then
    /// not be passed off as another validator's, in a request or in a reshare.
    pub fn link(&self, env: &Env<'_>, keys: &[(Hex, Shown)]) -> Result<()> {
        let pairs = keys.iter().flat_map(|(key, _)| {
            let locks = self.0.values();
            locks.filter_map(move |listed| Some((key, listed.get(key)?.as_ref()?)))
        });
        env.store()?.link_shares(&Vec::from_iter(pairs))
    }

    pub fn show(&mut self, found: &Found) -> Shown {
        let (file, keystore) = (found.source.path(), found.keystore());
        let key = found
            .public_key
            .as_ref()
            .filter(|_| found.key_type.is_bls());
        let listed = key.and_then(|key| self.lists(file, key));
        match (keystore.and_then(|it| it.described), listed) {
            _ if found.is_whole => Shown::Whole,
            (Some(Described::Share), _) | (_, Some(Shown::Share)) => Shown::Share,
            (Some(Described::Whole), _) => Shown::Whole,
            (None, None) if keystore.is_some_and(|it| layout::is_charons(file, it)) => {
                Shown::LaidOutAsShare
            }
            (Some(Described::Unmarked) | None, _) => Shown::Nothing,
        }
    }
}

pub fn check_is_whole(
    store: &dyn Keyring,
    name: &KeyName,
    key: &Hex,
    vouched_whole: bool,
) -> Result<()> {
    if vouched_whole || store.kind_of(key)? != KeyKind::Share {
        return Ok(());
    }
    let cause = format!("`{name}` was imported as a share of a validator's key");
    let hint = "A share acts only through its committee, which `chain deposit` and `chain exit` \
                take as --committee. If the key is whole, pass --not-a-share.";
    Err(Code::NOT_A_VALIDATOR_KEY.because(cause).with_hint(hint))
}

/// Records what is known of each key, and says what changed and what could not. `are_shares` is the
/// user's word, which beats what the files show and cannot undo the record of a share.
pub fn record(env: &Env<'_>, keys: &[(Hex, Shown)], are_shares: Option<bool>) -> Result<()> {
    let (store, mut seen) = (env.store()?, HashSet::new());
    let mut of_kind = |wanted: bool| -> Vec<Hex> {
        let is_share = |shown| match shown {
            Shown::Nothing => are_shares,
            shown => are_shares.or(Some(shown != Shown::Whole)),
        };
        let keys = keys
            .iter()
            .filter(|(key, shown)| is_share(*shown) == Some(wanted) && seen.insert(key));
        keys.map(|(key, _)| key.clone()).collect()
    };
    let (shares, whole) = (of_kind(true), of_kind(false));
    if !shares.is_empty() {
        report_shares(env, &store.record_kind(&shares, KeyKind::Share)?);
    }
    if are_shares.is_none() || whole.is_empty() {
        return store.mark_as_whole(&whole);
    }
    let before = store.record_kind(&whole, KeyKind::Whole)?;
    let overruled = keys
        .iter()
        .filter(|(_, shown)| *shown == Shown::Share)
        .count();
    report_whole(env, &before, overruled);
    Ok(())
}

/// Counts the keys that were of this kind, in words such as "2 keys", or gives `None` if none was.
fn those(before: &[KeyKind], kind: KeyKind) -> Option<String> {
    let count = before.iter().filter(|&&it| it == kind).count();
    (count > 0).then(|| counted(count, "key"))
}

fn report_shares(env: &Env<'_>, before: &[KeyKind]) {
    let changes = [
        (KeyKind::Unmarked, "recorded as shares of threshold keys"),
        (KeyKind::Whole, "recorded as shares, and no longer as whole"),
        (KeyKind::Share, "already recorded as shares, and unchanged"),
    ];
    let say = |(kind, change)| Some(format!("{} {change}", those(before, kind)?));
    let said: Vec<_> = changes.into_iter().filter_map(say).collect();
    env.ui.warn(&Code::THRESHOLD_SHARE.because(said.join("; ")));
}

fn report_whole(env: &Env<'_>, before: &[KeyKind], overruled: usize) {
    if let Some(keys) = those(before, KeyKind::Unmarked) {
        env.ui.note(&format!("Recorded {keys} as whole"));
    }
    if let Some(keys) = those(before, KeyKind::Whole) {
        env.ui
            .note(&format!("{keys} already recorded as whole, and unchanged"));
    }
    if let Some(keys) = those(before, KeyKind::Share) {
        let cause =
            format!("{keys} still recorded as shares: --whole-keys cannot change that record");
        let hint = "If they are whole, pass --not-a-share to each command that refuses them.";
        env.ui
            .warn(&Code::THRESHOLD_SHARE.because(cause).with_hint(hint));
    } else if overruled > 0 {
        let cause = format!(
            "--whole-keys was followed for {} whose files show shares",
            counted(overruled, "key")
        );
        env.ui.warn(&Code::THRESHOLD_SHARE.because(cause));
    }
}
