//! Rebuilding a threshold key from exported shares. Each share is matched to its member by its public
//! key, a quorum of them is interpolated, and the result must give the committee's group key.

use std::path::{Path, PathBuf};

use super::import::found::Found;
use super::import::gather::{Gatherer, Reading};
use super::import::keystores::{self, Ready};
use super::import::left_out_because;
use super::import::passwords::Passwords;
use super::{export, lookup};
use crate::document::choice::KeyType;
use crate::document::committee::Committee;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::document::outcome::{Attempt, State, Status};
use crate::document::secret::Secret;
use crate::error::{Code, Error, Locate, Result};
use crate::keyfile::Format;
use crate::ops::{Env, keys};
use crate::scheme::bls::sharing::Share;
use crate::scheme::bls::variant::{MinPk, MinSig};
use crate::signing::{KeyCheck, threshold};
use crate::store::Entry;

pub struct Request {
    pub name: KeyName,
    pub committee: PathBuf,
    pub shares: Vec<PathBuf>,
    pub password_file: Option<PathBuf>,
}

fn foreign(place: &Path) -> Error {
    let error = Code::WRONG_COMMITTEE.because("it holds no share of this committee's key");
    error
        .at(place.display())
        .with_hint("Check the committee, and that the share is from its epoch.")
}

/// The keys at a path that may be this committee's shares. A holder's export may have shares of
/// a thousand other keys too, and those are never opened.
fn candidates(
    gatherer: &mut Gatherer<'_>,
    path: &Path,
    committee: &Committee,
) -> Result<Vec<Result<Found>>> {
    gatherer.reading.format = None;
    let mut gathered = gatherer.gather(path)?;
    if path.is_dir() && gathered.found.is_empty() {
        gatherer.reading.format = Some(Format::Hex);
        gathered = gatherer.gather(path)?;
    }
    for why in &gathered.left_out {
        gatherer.ui.warn(&left_out_because(why));
    }
    let mut found = gathered.found;
    if found.is_empty() {
        return Err(Code::EMPTY.because(format!("{} holds no keys", path.display())));
    }
    found.retain(|it| {
        let claim = it.as_ref().ok().and_then(|it| it.public_key.as_ref());
        claim.is_none_or(|key| committee.position_of_key(key).is_some())
    });
    if found.is_empty() {
        Err(foreign(path))
    } else {
        Ok(found)
    }
}

/// Reads the share files. It gives each member's share if that was among them, and the fault of
/// each file that gave none.
fn read_shares(
    env: &Env<'_>,
    request: &Request,
    committee: &Committee,
) -> (Vec<Option<Share>>, Vec<Error>) {
    let mut gatherer = Gatherer {
        ui: env.ui,
        reading: Reading {
            key_type: Some(committee.key_type),
            ..Reading::default()
        },
        passwords: Passwords::new(env.ui, request.password_file.clone()),
    };
    let (mut ready, mut places) = (Vec::new(), Vec::new());
    for path in &request.shares {
        let found = candidates(&mut gatherer, path, committee);
        for found in found.unwrap_or_else(|fault| vec![Err(fault)]) {
            ready.push(Some(
                found.and_then(|it| Ready::new(it, &mut gatherer.passwords)),
            ));
            places.push(path);
        }
    }
    let mut shares: Vec<Option<Share>> = committee.members.iter().map(|_| None).collect();
    let mut place = |(secret, path): (Result<Secret>, &PathBuf)| {
        let secret = secret?;
        let member = committee.position_of_key(&secret.public_key());
        let place = member.and_then(|member| shares.get_mut(member));
        *place.ok_or_else(|| foreign(path))? = Share::decode(&*secret.bytes());
        Ok(())
    };
    let secrets = keystores::open_all(ready, env.ui).into_iter().flatten();
    let faults = secrets
        .zip(places)
        .filter_map(|it| place(it).err())
        .collect();
    (shares, faults)
}

/// Interpolates the key. The committee's points need no checking first, because a forged committee
/// or share cannot give a secret that matches the group key.
fn rebuild(committee: &Committee, shares: &[Share]) -> Result<Secret> {
    let secret = match committee.key_type {
        KeyType::BlsMinSig => (threshold::load::<MinSig>(committee, KeyCheck::Assumed)?)
            .recover(shares)
            .map(|key| Secret::BlsMinSig(key.into())),
        _ => (threshold::load::<MinPk>(committee, KeyCheck::Assumed)?)
            .recover(shares)
            .map(|key| Secret::Bls(key.into())),
    };
    secret.map_err(|fault| Code::INVALID_COMMITTEE.because(fault.to_string()))
}

/// Rebuilds the key and stores it. A bad file is only a warning if enough good shares remain.
pub fn recover(env: &Env<'_>, request: Request) -> Result<Attempt<PublicKeyDocument>> {
    let committee = env.committee(&request.committee)?;
    export::check_shares_are_keys(&committee).at(request.committee.display())?;
    let entry = Entry::key(&request.name);
    if env.store()?.has(&entry)? {
        return Err(entry.taken());
    }
    let details = [
        format!("This rebuilds the whole key of committee {}.", committee.id),
        "Whoever can open this store will then sign alone, and the shares will still sign too."
            .into(),
        "This store knows only the slots that it signed. If others were signed, set a floor first."
            .into(),
    ];
    env.ui
        .confirm(&details, &format!("Store it as `{}`?", request.name))?;

    let (held, faults) = read_shares(env, &request, &committee);
    let absent = committee
        .members
        .iter()
        .zip(&held)
        .filter(|(_, share)| share.is_none());
    let missing: Vec<_> = absent.map(|(member, _)| member.name.clone()).collect();
    let shares: Vec<Share> = held.into_iter().flatten().collect();
    let is_enough = shares.len() as u128 >= committee.quorum.0;
    let mut faults = faults.into_iter();
    let fatal = if is_enough { None } else { faults.next() };
    faults.for_each(|fault| env.ui.warn(&fault));
    fatal.map_or(Ok(()), Err)?;
    if !is_enough {
        let (needed, found) = (committee.quorum.0, shares.len());
        let cause = format!("the shares of {needed} members are needed, and there are {found}");
        let error = Code::QUORUM_NOT_REACHED.because(cause).blaming(&missing);
        let error = error.with_hint("Run it again with more shares.");
        let status = Status {
            state: State::Waiting,
            missing,
            ..Status::done(Vec::new())
        };
        return Ok(Attempt::NotYet(status, error));
    }
    let key = [(request.name, rebuild(&committee, &shares)?)];
    // The imported shares are linked to the group key first, so that the whole key refuses the
    // slots that they have signed.
    keys::store_new_after(env, &key, || {
        env.store()?.link_imported_shares([&*committee])
    })?;
    let [(name, secret)] = key;
    lookup::warn_of_new_name(env, &name)?;
    Ok(Attempt::Done(secret.public(&name)))
}
