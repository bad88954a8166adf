//! Making keys, and storing them all or none.

use crate::document::choice::{KeyType, Profile};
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
        ),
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

/// Stores all of the keys or none, and gives their public documents. BLS keys are recorded as
/// whole, so no share may be stored in this way.
pub fn store_new(env: &Env<'_>, keys: &[(KeyName, Secret)]) -> Result<Vec<PublicKeyDocument>> {
    store_new_after(env, keys, || Ok(()))
}

/// Stores new keys, provided that `step` succeeds. It runs once the store is open, and before any
/// key is written.
pub fn store_new_after(
    env: &Env<'_>,
    keys: &[(KeyName, Secret)],
    step: impl FnOnce() -> Result<()>,
) -> Result<Vec<PublicKeyDocument>> {
    // A name that is taken is refused here only to spare the user a passphrase prompt. The check
    // that prevents a race is made later, under the store's lock.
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

/// Stores new keys in a store that is already unlocked.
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
