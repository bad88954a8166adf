//! Starting deposits, exits and builder registrations. Whole keys sign them at once, and the
//! holders of shared keys get a request.

use std::collections::HashSet;
use std::path::PathBuf;

use super::origin;
use super::request::validator_key;
use crate::chain::bytes::Fixed;
use crate::chain::ethereum::ValidatorKey;
use crate::chain::ethereum::action::{Action, Operation};
use crate::chain::ethereum::deposit::Terms;
use crate::chain::ethereum::exit::ExitMessage;
use crate::chain::ethereum::network::Network;
use crate::chain::ethereum::registration::Preferences;
use crate::chain::ethereum::request::{Item, Request};
use crate::chain::ethereum::validators::Validators;
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::document::choice::KeyType;
use crate::document::name::KeyName;
use crate::error::{Code, Locate, Result, counted, some_of};
use crate::ops::keys::{import, lookup};
use crate::ops::{Env, dkg};
use crate::store::Keyring;
use crate::store::signer::{Content, Job, StoredKey, Subject};

/// What is to be signed, for validators that are not yet named.
pub enum Plan {
    Deposit {
        terms: Terms,
        allow_unexportable: bool,
    },
    Exit {
        epoch: Integer,
        index: Integer,
    },
    Exits {
        epoch: Integer,
        validators: Validators,
    },
    Registration(Preferences),
}

impl Plan {
    /// Pairs each signer with the action that it is to sign. If the plan has a list of validators,
    /// the signers that are not in the list are left out.
    fn assign<T>(
        &self,
        env: &Env<'_>,
        signers: Vec<(T, ValidatorKey)>,
    ) -> Result<Vec<(T, ValidatorKey, Action)>> {
        let mut keys = HashSet::new();
        if let Some((_, key)) = signers.iter().find(|(_, key)| !keys.insert(*key)) {
            let error = Code::REPEATED_MEMBER.because(format!("validator {key} is given twice"));
            return Err(error.with_hint("Give one key or one committee for each validator."));
        }
        let exit = |epoch, validator_index| {
            Action::Exit(ExitMessage {
                epoch,
                validator_index,
            })
        };
        let action_for = |key: &ValidatorKey| match self {
            Self::Deposit { terms, .. } => Some(Action::Deposit(*terms)),
            Self::Exit { epoch, index } => Some(exit(*epoch, *index)),
            Self::Exits { epoch, validators } => Some(exit(*epoch, *validators.index_of.get(key)?)),
            Self::Registration(preferences) => Some(Action::Registration(*preferences)),
        };
        match self {
            Self::Exit { .. } if signers.len() > 1 => {
                let cause = format!("one index cannot serve {} validators", signers.len());
                return Err(Code::USAGE.because(cause).with_hint("Pass --validators."));
            }
            Self::Exits { validators, .. } => compare(env, &keys, validators)?,
            _ => {}
        }
        let assigned = signers.into_iter();
        Ok(assigned
            .filter_map(|(signer, key)| Some((signer, key, action_for(&key)?)))
            .collect())
    }
}

/// Compares the signers' keys with the list of validators, and warns of each key that is in only
/// one of the two, since that validator will not exit. It fails if they have no key in common.
fn compare(env: &Env<'_>, keys: &HashSet<ValidatorKey>, validators: &Validators) -> Result<()> {
    let listed: HashSet<ValidatorKey> = validators.index_of.keys().copied().collect();
    if keys.is_disjoint(&listed) {
        let error = Code::NOT_A_MEMBER.because("none of the keys is in the list of validators");
        return Err(error.with_hint("List each validator under its own key, not a share's."));
    }
    let sides = [
        (keys, &listed, "not in the list"),
        (&listed, keys, "listed, but not given"),
    ];
    for (these, those, why) in sides {
        let mut left: Vec<_> = these.difference(those).collect();
        left.sort_unstable();
        if !left.is_empty() {
            let cause = format!(
                "no exit for {} {why}: {}",
                counted(left.len(), "key"),
                some_of(&left)
            );
            env.ui
                .warn(&Code::IGNORED_INPUT.because(cause).blaming(left));
        }
    }
    Ok(())
}

fn whole_key(store: &dyn Keyring, name: &KeyName, vouched_whole: bool) -> Result<ValidatorKey> {
    let public = store.public_key(name)?;
    match public.key_type {
        KeyType::Identity => Err(Code::NOT_A_VALIDATOR_KEY
            .because(format!("`{name}` is an identity, which holds only shares"))),
        KeyType::Bls => {
            import::check_is_whole(store, name, &public.public_key, vouched_whole)?;
            Fixed::of(&public.public_key)
        }
        other => Err(Code::WRONG_KEY_TYPE.because(format!(
            "`{name}` has type {other}, and a validator's key has type bls"
        ))),
    }
}

/// Signs with whole keys from the store. One key that cannot be opened does not stop the rest.
pub fn with_keys(
    env: &Env<'_>,
    names: &[KeyName],
    vouched_whole: bool,
    network: &Network,
    plan: &Plan,
) -> Result<Vec<Result<Operation>>> {
    env.refuse_pins("no --committee is given")?;
    let (store, mut signers) = (env.keyring()?, Vec::new());
    for name in lookup::keys_named_in(store, env, names)? {
        let key = whole_key(store, &name, vouched_whole)?;
        signers.push((name, key));
    }
    let assigned = plan.assign(env, signers)?;
    let (signer, ui) = (env.signer()?, env.ui);
    ui.start("Signing", assigned.len());
    let jobs = assigned.iter().map(|&(ref name, key, action)| {
        Ok(Job {
            keys: vec![StoredKey::key(name, key.0.into())],
            subject: Subject {
                committee: None,
                content: Content::Operation { network, action },
            },
        })
    });
    let signed = assigned.iter().zip(signer.sign(&Vec::from_iter(jobs), ui)?);
    let operations = Vec::from_iter(signed.map(|((_, key, action), signed)| {
        Ok(action.signed(*key, network, Fixed::of(signed?.signature())?))
    }));
    if let Some((.., action)) = assigned.first() {
        let summary = action.summary(operations.iter().flatten().count(), network);
        summary.iter().for_each(|line| ui.note(line));
    }
    Ok(operations)
}

/// Makes the request that asks each committee's holders to sign. With `ceremony`, the committees
/// must be that ceremony's, and its folder is audited first.
pub fn request(
    env: &Env<'_>,
    paths: &[PathBuf],
    ceremony: Option<Digest>,
    network: Network,
    plan: &Plan,
) -> Result<Request> {
    let mut signers = Vec::new();
    let set = env.committee_set(paths)?;
    match ceremony {
        Some(id) => dkg::audit_set(env, &set, id)?,
        None => set.warn_of_missing(env),
    }
    for (source, committee) in set.committees {
        let key = validator_key(&committee).at(&source)?;
        let must_export = matches!(
            plan,
            Plan::Deposit {
                allow_unexportable: false,
                ..
            }
        );
        if must_export && !committee.scheme.has_exportable_shares() {
            let cause = "no validator client can use adaptive shares, so the validator would miss its duties";
            return Err(Code::UNEXPORTABLE_VALIDATOR.because(cause).at(source));
        }
        signers.push((env.trust(committee).at(source)?, key));
    }
    let assigned = plan.assign(env, signers)?;
    let items = assigned
        .iter()
        .map(|(it, key, action)| (it.cluster.as_ref(), *key, *action));
    origin::check(env, &network, items)?;
    let items = assigned
        .into_iter()
        .map(|(committee, public_key, action)| Item {
            committee: committee.id,
            public_key,
            action,
        });
    let request = Request::new(network, items.collect())?;
    request.in_words().iter().for_each(|line| env.ui.note(line));
    Ok(request)
}
