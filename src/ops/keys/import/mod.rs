//! Storing keys that other tools made.

pub mod gather;
pub mod keystores;
mod layout;
mod names;
pub mod passwords;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use self::gather::{Found, Gatherer, Reading};
use self::keystores::Ready;
use self::names::Names;
use self::passwords::Passwords;
use super::lookup;
use crate::codec::hex::Hex;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::document::secret::Secret;
use crate::error::{Code, Result, codes, counted};
use crate::ops::{Env, keys};
use crate::runtime::parallel;
use crate::store::{Store, Unlocked};

codes! {
    THRESHOLD_SHARE = "threshold_share", Warning,
        "A share signs a validator's duties only behind middleware that combines partials. \
         Never make a deposit to a share's own public key.";
}

pub struct Request {
    pub name: KeyName,
    pub path: PathBuf,
    pub reading: Reading,
    pub password_file: Option<PathBuf>,
    /// The user's word on whether the keys are shares, which beats what the files suggest.
    pub are_shares: Option<bool>,
}

pub struct Imported {
    /// In the order of the files: each key once, whether it is new or not, and each failure.
    pub outcomes: Vec<Result<PublicKeyDocument>>,
    pub is_numbered: bool,
}

/// A share that passed for a validator's key, by itself or dealt out again, could be given a
/// deposit. The whole stake would then lie under one operator's file.
pub fn check_is_whole(store: &Store, name: &KeyName, key: &Hex, vouched_whole: bool) -> Result<()> {
    if vouched_whole || !store.is_marked_as_share(key)? {
        return Ok(());
    }
    let cause = format!("`{name}` was imported as a share of a validator's key");
    let hint = "A share acts only through its committee, which `chain deposit` and `chain exit` \
                take as --committee. If the key is whole, pass --not-a-share.";
    Err(Code::NOT_A_VALIDATOR_KEY.because(cause).with_hint(hint))
}

/// Stores every key at the path that can be read and is not under that name already.
pub fn import(env: &Env<'_>, request: Request) -> Result<Imported> {
    let is_counted = request.reading.derivation.count.is_some();
    let mut gatherer = Gatherer {
        ui: env.ui,
        reading: request.reading,
        passwords: Passwords::new(env.ui, request.password_file),
    };
    let found = gatherer.gather(&request.path)?;
    let is_numbered = is_counted || found.len() > 1;
    let names = Names::read(env.store()?, &request.name, is_numbered)?;

    let claim = |found: &Result<Found>| found.as_ref().ok()?.public_key.clone();
    let mut public_keys: Vec<Option<Hex>> = found.iter().map(claim).collect();
    if found.iter().flatten().all(|it| it.public_key.is_some()) {
        // A clash of names is known now, before any prompt or KDF.
        names.assign(&public_keys)?;
    }
    let is_share = |it: &Found| {
        request
            .are_shares
            .unwrap_or(it.is_share && it.key_type.is_bls())
    };
    let are_shares: Vec<bool> = found
        .iter()
        .map(|it| it.as_ref().is_ok_and(is_share))
        .collect();

    let ready = |(found, claim): (Result<Found>, &Option<Hex>)| {
        let is_missing = claim.as_ref().is_none_or(|key| names.stored(key).is_none());
        is_missing.then(|| Ready::new(found?, &mut gatherer.passwords))
    };
    let ready: Vec<_> = found.into_iter().zip(&public_keys).map(ready).collect();
    // Minutes of KDFs must not end in finding the store locked.
    let is_long = ready
        .iter()
        .flatten()
        .flatten()
        .filter_map(Ready::locked)
        .count()
        > 1;
    let unlocked = is_long.then(|| env.unlock_or_create()).transpose()?;
    let secrets = keystores::open_all(ready, env.ui);

    let proven = parallel::map(&secrets, 64, |it| {
        it.as_ref()
            .map(|it| it.as_ref().ok().map(Secret::public_key))
    });
    for (key, proven) in public_keys.iter_mut().zip(proven) {
        *key = proven.unwrap_or(key.take());
    }
    let (mut new, mut faults) = (Vec::new(), Vec::new());
    for (secret, name) in secrets.into_iter().zip(names.assign(&public_keys)?) {
        let secret = secret.transpose();
        faults.push(secret.as_ref().err().cloned());
        new.extend(name.zip(secret.ok().flatten()));
    }
    let shares = public_keys
        .iter()
        .zip(are_shares)
        .filter(|(_, is_share)| *is_share);
    let shares: Vec<Hex> = shares.filter_map(|(key, _)| key.clone()).collect();
    let added = store(env, unlocked, &new, &shares)?;
    if !is_numbered && !added.is_empty() {
        lookup::warn_of_new_name(env, &request.name)?;
    }

    let mut seen = HashSet::new();
    let outcome = |(key, fault): (&Option<Hex>, Option<_>)| {
        fault.map(Err).or_else(|| {
            let key = key.as_ref().filter(|&key| seen.insert(key.clone()))?;
            added
                .get(key)
                .or_else(|| names.stored(key))
                .cloned()
                .map(Ok)
        })
    };
    let outcomes: Vec<_> = public_keys.iter().zip(faults).filter_map(outcome).collect();
    summarize(env, &outcomes, public_keys.len(), added.len());
    Ok(Imported {
        outcomes,
        is_numbered,
    })
}

fn store(
    env: &Env<'_>,
    unlocked: Option<Unlocked>,
    new: &[(KeyName, Secret)],
    shares: &[Hex],
) -> Result<HashMap<Hex, PublicKeyDocument>> {
    let unlocked = match unlocked {
        None if !new.is_empty() => Some(env.unlock_or_create()?),
        unlocked => unlocked,
    };
    if !shares.is_empty() {
        // First, so that no crash leaves a share that passes for a whole key.
        env.store()?.mark_as_shares(shares)?;
        let cause = format!(
            "{} recorded as shares of threshold keys",
            counted(shares.len(), "key")
        );
        env.ui.warn(&Code::THRESHOLD_SHARE.because(cause));
    }
    let added = match unlocked {
        Some(unlocked) if !new.is_empty() => keys::store_in(env, &unlocked, new)?,
        _ => Vec::new(),
    };
    Ok(added
        .into_iter()
        .map(|it| (it.public_key.clone(), it))
        .collect())
}

fn summarize(env: &Env<'_>, outcomes: &[Result<PublicKeyDocument>], found: usize, added: usize) {
    let known = outcomes.iter().flatten().count() - added;
    if known > 0 {
        env.ui
            .note(&format!("The store already had {}", counted(known, "key")));
    }
    if found > outcomes.len() {
        let repeats = counted(found - outcomes.len(), "repeat");
        let error = Code::DUPLICATE.because(format!("passed over {repeats} of an earlier key"));
        env.ui.warn(&error.with_hint("Each key is stored once."));
    }
}
