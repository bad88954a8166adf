//! Making, listing and deleting stored keys.

use std::collections::BTreeMap;

use crate::codec::hex::Digest;
use crate::document::Document;
use crate::document::choice::{KeyType, Profile};
use crate::document::committee::Committee;
use crate::document::identity::SecretIdentity;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::document::secret::Secret;
use crate::error::{Code, Result, counted};
use crate::ops::Env;
use crate::runtime::parallel;
use crate::runtime::random::os_rng;
use crate::scheme::bls::keys as bls;
use crate::scheme::ed25519::keys as ed25519;
use crate::scheme::{lattice, secp256k1};
use crate::store::{Entry, Unlocked};

fn generate_one(key_type: KeyType, profile: Profile) -> Result<Secret> {
    let rng = &mut os_rng();
    Ok(match key_type {
        KeyType::Bls => Secret::Bls(bls::SecretKey::generate(rng).into()),
        KeyType::BlsMinSig => Secret::BlsMinSig(bls::SecretKey::generate(rng).into()),
        KeyType::Ed25519 => Secret::Ed25519(ed25519::SecretKey::generate(rng).into()),
        KeyType::Lattice => Secret::lattice(
            lattice::SecretKey::generate(profile.parameters(), rng),
            profile,
        )?,
        KeyType::Node => Secret::Node(secp256k1::SecretKey::generate(rng).into()),
        KeyType::Identity => Secret::Identity(Box::new(SecretIdentity {
            signing: ed25519::SecretKey::generate(rng),
            receiving: age::pq::Identity::generate(),
        })),
    })
}

pub fn generate(
    env: &Env<'_>,
    names: Vec<KeyName>,
    key_type: KeyType,
    profile: Profile,
) -> Result<Vec<PublicKeyDocument>> {
    if key_type == KeyType::Lattice {
        env.check_profile(Some(profile))?;
        let cause = "the parameters of lattice keys have had no outside review";
        env.ui.warn(&Code::UNREVIEWED_PROFILE.because(cause));
    }
    let secrets = parallel::map(&names, 64, |_| generate_one(key_type, profile));
    let named = names
        .into_iter()
        .zip(secrets)
        .map(|(name, secret)| Ok((name, secret?)));
    let mut documents = store_new(env, &named.collect::<Result<Vec<_>>>()?)?;
    for document in &mut documents {
        document.committees = (key_type == KeyType::Identity).then(Vec::new);
    }
    Ok(documents)
}

/// Stores all of the keys or none, and gives their public documents. They are known to be whole.
pub fn store_new(env: &Env<'_>, keys: &[(KeyName, Secret)]) -> Result<Vec<PublicKeyDocument>> {
    store_new_after(env, keys, || Ok(()))
}

/// The same, with a step that runs once the store is open and must succeed before a key is stored.
pub fn store_new_after(
    env: &Env<'_>,
    keys: &[(KeyName, Secret)],
    step: impl FnOnce() -> Result<()>,
) -> Result<Vec<PublicKeyDocument>> {
    // The check that counts is made under the lock; this one only spares a prompt.
    for entry in keys.iter().map(|(name, _)| Entry::key(name)) {
        if env.store()?.has(&entry)? {
            return Err(entry.taken());
        }
    }
    let unlocked = env.unlock_or_create()?;
    step()?;
    let bls_keys = Vec::from_iter(keys.iter().filter(|(_, key)| key.key_type().is_bls()));
    let public_keys = parallel::map(&bls_keys, 64, |(_, key)| key.public_key());
    unlocked.store.mark_as_whole(&public_keys)?;
    store_in(env, &unlocked, keys)
}

/// The same in a store that is already open.
pub fn store_in(
    env: &Env<'_>,
    unlocked: &Unlocked,
    keys: &[(KeyName, Secret)],
) -> Result<Vec<PublicKeyDocument>> {
    let mut change = unlocked.change()?;
    let mut documents = Vec::new();
    env.ui.start("Storing keys", keys.len());
    for piece in keys.chunks(256) {
        documents.extend(change.add_keys(piece)?);
        env.ui.advance(piece.len());
    }
    change.commit()?;
    env.ui
        .note(&format!("Stored {}", counted(keys.len(), "key")));
    Ok(documents)
}

/// Each stored key's name, with the committees in which it holds shares.
fn holdings(env: &Env<'_>) -> Result<Vec<(KeyName, Vec<Digest>)>> {
    let (mut names, mut shares) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for entry in env.store()?.entries()? {
        match entry.share_in {
            Some(committee) => shares.entry(entry.name).or_default().push(committee),
            None => names.push(entry.name),
        }
    }
    let with_shares = |name| {
        let committees = shares.remove(&name).unwrap_or_default();
        (name, committees)
    };
    Ok(names.into_iter().map(with_shares).collect())
}

fn describe(env: &Env<'_>, name: &KeyName, committees: Vec<Digest>) -> Result<PublicKeyDocument> {
    let mut document = env.store()?.public_key(name)?;
    document.name = Some(name.into());
    document.committees = (document.key_type == KeyType::Identity).then_some(committees);
    Ok(document)
}

/// One damaged entry does not hide the others.
pub fn list(env: &Env<'_>) -> Result<Vec<Result<PublicKeyDocument>>> {
    let described = holdings(env)?
        .into_iter()
        .map(|(name, held)| describe(env, &name, held));
    let was_deleted_meanwhile = |outcome: &Result<_>| {
        outcome
            .as_ref()
            .is_err_and(|fault| fault.code() == Code::NO_SUCH_KEY)
    };
    Ok(described
        .filter(|outcome| !was_deleted_meanwhile(outcome))
        .collect())
}

fn committees_of(env: &Env<'_>, name: &KeyName) -> Result<Vec<Digest>> {
    let entries = env
        .store()?
        .entries()?
        .into_iter()
        .filter(|entry| entry.name == *name);
    Ok(entries.filter_map(|entry| entry.share_in).collect())
}

pub fn show(env: &Env<'_>, name: &KeyName) -> Result<PublicKeyDocument> {
    describe(env, name, committees_of(env, name)?)
}

/// The store's copy of a committee in which an identity holds a share.
pub fn committee_of_share(env: &Env<'_>, name: &KeyName, id: Digest) -> Result<Committee> {
    let committee = Committee::from_file(&env.store()?.public_half(&Entry::share(name, id))?);
    let damaged = || Code::STORE_DAMAGED.because(format!("its copy of committee {id} is damaged"));
    committee
        .ok()
        .filter(|committee| committee.id == id)
        .ok_or_else(damaged)
}

/// What was deleted.
#[derive(serde::Serialize)]
pub struct Deletion {
    name: String,
    key_deleted: bool,
    committees: Vec<Digest>,
}

impl Document for Deletion {
    const KIND: &'static str = "deletion";
}

/// Deletes the key's shares in those committees, or with none named the key and all it holds.
pub fn delete(env: &Env<'_>, name: &KeyName, committees: Vec<Digest>) -> Result<Deletion> {
    let (store, key_deleted) = (env.store()?, committees.is_empty());
    let doomed: Vec<Entry> = match key_deleted {
        true => vec![Entry::key(name)],
        false => committees
            .iter()
            .map(|&id| Entry::share(name, id))
            .collect(),
    };
    for entry in &doomed {
        if !store.has(entry)? {
            return Err(store.lacks(entry));
        }
    }
    let committees = if key_deleted {
        committees_of(env, name)?
    } else {
        committees
    };
    let shares = counted(committees.len(), "share");
    let what = match (key_deleted, committees.is_empty()) {
        (true, true) => format!("key `{name}`"),
        (true, false) => format!("key `{name}` and its {shares}"),
        (false, _) => format!("{shares} of `{name}`"),
    };
    env.ui.confirm(&[], &format!("Delete {what} for good?"))?;
    store.delete(&doomed)?;
    env.ui
        .note(&format!("Deleted {what}. Backups are not touched."));
    Ok(Deletion {
        name: name.to_string(),
        key_deleted,
        committees,
    })
}
