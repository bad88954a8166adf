//! Storing keys that other tools made.
//!
//! An import finds every key at a path, gives each a name, opens the keystores that the store lacks,
//! records which keys are shares, and only then stores them. It is safe to run again.

mod counts;
pub mod found;
pub mod gather;
mod inspect;
pub mod keystores;
mod layout;
mod names;
pub mod passwords;
pub mod search;
mod shares;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use self::counts::Counts;
use self::found::Found;
use self::gather::{Gatherer, Reading};
use self::keystores::Ready;
use self::names::Names;
use self::passwords::Passwords;
use self::search::Gathered;
pub use self::shares::check_is_whole;
use self::shares::{Locks, Shown};
use super::lookup;
use crate::codec::hex::Hex;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result, counted};
use crate::ops::{Env, keys};
use crate::runtime::parallel;

pub struct Request {
    pub name: KeyName,
    pub path: PathBuf,
    pub reading: Reading,
    pub password_file: Option<PathBuf>,
    /// The user's word on whether the keys are shares, which beats what the files suggest.
    pub are_shares: Option<bool>,
}

pub struct Imported {
    /// The public document of each key, new or already stored, and each failure, in the order of
    /// the files. A key that was found twice is listed once.
    pub outcomes: Vec<Result<PublicKeyDocument>>,
    pub is_numbered: bool,
    pub counts: Counts,
}

/// Stores every key at the path that can be read and is not under that name already.
pub fn import(env: &Env<'_>, request: Request) -> Result<Imported> {
    let is_counted = request.reading.derivation.count.is_some();
    let mut gatherer = Gatherer {
        ui: env.ui,
        reading: request.reading,
        passwords: Passwords::new(env.ui, request.password_file),
    };
    let Gathered {
        found,
        usual,
        left_out,
        passed_over,
    } = gatherer.gather(&request.path)?;
    left_out
        .iter()
        .for_each(|why| env.ui.warn(&left_out_because(why)));
    if found.is_empty() {
        let cause = format!("{} holds no keys that were taken", request.path.display());
        let hint = "A directory is searched for keystores, unless --format names another kind.";
        return Err(Code::EMPTY.because(cause).with_hint(hint));
    }
    let is_numbered = is_counted || found.len() > 1;
    let mut names = Names::read(env.store()?, &request.name, is_numbered)?;

    let claim = |found: &Result<Found>| found.as_ref().ok()?.public_key.clone();
    let mut public_keys: Vec<Option<Hex>> = found.iter().map(claim).collect();
    let only_usual = public_keys
        .first()
        .and_then(Option::as_ref)
        .filter(|_| usual == 1);
    let is_widened = only_usual.is_some_and(|key| names.admit_beside(key));
    if found.iter().flatten().all(|it| it.public_key.is_some()) {
        // Every public key is known already, so a clash of names is refused now, before any prompt
        // or KDF.
        names.assign(&public_keys)?;
    }
    let mut locks = Locks::default();
    let show = |it: &Result<Found>| it.as_ref().map_or(Shown::Nothing, |it| locks.show(it));
    let shown: Vec<Shown> = found.iter().map(show).collect();

    let ready = |(found, claim): (Result<Found>, &Option<Hex>)| {
        let is_missing = claim.as_ref().is_none_or(|key| names.stored(key).is_none());
        is_missing.then(|| Ready::new(found?, &mut gatherer.passwords))
    };
    let ready: Vec<_> = found.into_iter().zip(&public_keys).map(ready).collect();
    // With several keystores to decrypt, the store is unlocked first, so that minutes of KDFs do
    // not end in finding that it cannot be opened.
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
    let unlocked = match unlocked {
        None if !new.is_empty() => Some(env.unlock_or_create()?),
        unlocked => unlocked,
    };
    // Which keys are shares is recorded before the keys are stored, so that no crash leaves a share
    // that passes for a whole key.
    let known = public_keys
        .iter()
        .zip(shown)
        .filter_map(|(key, shown)| Some((key.clone()?, shown)));
    let known = Vec::from_iter(known);
    shares::record(env, &known, request.are_shares)?;
    locks.link(env, &known)?;
    let added = match unlocked {
        Some(unlocked) if !new.is_empty() => keys::store_in(env, &unlocked, &new)?,
        _ => Vec::new(),
    };
    let added: HashMap<_, _> = added
        .into_iter()
        .map(|it| (it.public_key.clone(), it))
        .collect();
    if (is_widened || !is_numbered) && !added.is_empty() {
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
    let stored = outcomes.iter().flatten().count();
    let counts = Counts {
        added: added.len(),
        known: stored - added.len(),
        failed: outcomes.len() - stored,
        left_out: left_out.len(),
        passed_over,
        is_of_directory: gather::is_directory(&request.path),
    };
    let repeats = public_keys.len() - outcomes.len();
    if repeats > 0 {
        let repeats = counted(repeats, "repeat");
        let error = Code::DUPLICATE.because(format!("passed over {repeats} of an earlier key"));
        env.ui.warn(&error.with_hint("Each key is stored once."));
    }
    Ok(Imported {
        outcomes,
        is_numbered,
        counts,
    })
}

/// The warning for a file that might hold a key, and was not taken.
pub fn left_out_because(why: &Error) -> Error {
    let warning = Code::IGNORED_INPUT.because(format!("left out {}", why.message()));
    warning.with_hint(why.hint())
}
