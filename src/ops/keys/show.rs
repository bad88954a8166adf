//! The public halves of stored keys and shares, which need no credential.

use std::collections::{BTreeMap, BTreeSet};

use crate::codec::hex::Digest;
use crate::document::choice::KeyType;
use crate::document::committee::Committee;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::error::{Code, Result};
use crate::ops::Env;
use crate::store::Entry;

/// Lists each stored key's name, with the committees in which it holds shares.
pub(super) fn holdings(env: &Env<'_>) -> Result<Vec<(KeyName, Vec<Digest>)>> {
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

pub(super) fn describe(
    env: &Env<'_>,
    name: &KeyName,
    committees: Vec<Digest>,
) -> Result<PublicKeyDocument> {
    let mut document = env.store()?.public_key(name)?;
    document.name = Some(name.into());
    document.committees = (document.key_type == KeyType::Identity).then_some(committees);
    Ok(document)
}

pub fn show(env: &Env<'_>, name: &KeyName) -> Result<PublicKeyDocument> {
    let held = holdings(env)?
        .into_iter()
        .find(|(stored, _)| stored == name);
    describe(env, name, held.map(|(_, ids)| ids).unwrap_or_default())
}

/// Describes those of these keys that are in the store, in the order of a listing.
pub fn show_each(env: &Env<'_>, names: &[KeyName]) -> Result<Vec<PublicKeyDocument>> {
    let (names, held) = (BTreeSet::from_iter(names), holdings(env)?.into_iter());
    let held = held.filter(|(name, _)| names.contains(name));
    held.map(|(name, ids)| describe(env, &name, ids)).collect()
}

/// Reads the store's copy of a committee in which an identity holds a share.
pub fn committee_of_share(env: &Env<'_>, name: &KeyName, id: Digest) -> Result<Committee> {
    let committee = Committee::from_file(&env.store()?.public_half(&Entry::share(name, id))?);
    let damaged = || Code::STORE_DAMAGED.because(format!("its copy of committee {id} is damaged"));
    committee
        .ok()
        .filter(|committee| committee.id == id)
        .ok_or_else(damaged)
}
