//! Dealing from shares that `key import` stored, for an old holder who has no identity.

use std::collections::{HashMap, HashSet};

use super::state::OpenIdentity;
use crate::codec::hex::{Digest, Hex};
use crate::document::committee::Committee;
use crate::document::dkg::ceremony::Ceremony;
use crate::document::dkg::place::Place;
use crate::document::dkg::roster::Party;
use crate::document::name::KeyName;
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result, counted, some_of};
use crate::runtime::parallel;
use crate::scheme::bls::sharing::Share;
use crate::scheme::transcript::Transcript;
use crate::store::signer::StoredKey;
use crate::store::{KeyKind, Store};
use crate::ui::Ui;

/// One old holder's shares in the store, and its proof that an identity deals for it.
pub struct ImportedShares {
    /// The holder's share of each key, in the order of the ceremony's keys.
    keys: Vec<StoredKey>,
    pub proof: Hex,
    /// The warning for keys that only the ceremony says are shares of its group keys.
    pub doubt: Option<Error>,
}

/// Maps the public key of each of the store's ordinary keys to its name. A key whose public file is
/// damaged is skipped here, and `store check` reports it.
fn ordinary_keys(store: &Store) -> Result<HashMap<Hex, KeyName>> {
    let entries = store.entries()?.into_iter();
    let keys = entries.filter(|it| it.share_in.is_none());
    let keys = keys.filter_map(|it| Some((store.public_key(&it.name).ok()?.public_key, it.name)));
    Ok(keys.collect())
}

/// Refuses to deal a key that the journal knows to be whole, or to be a share of another group key
/// than the ceremony states. It gives a warning for keys whose group key the journal does not know.
///
/// Anyone can build a committee around someone else's public key, under any group key. So a
/// ceremony could show a test validator, and have a funded one's share or whole key dealt to its own
/// members. An operator who has pinned the committees has vouched for their group keys.
fn check_are_shares(
    store: &Store,
    keys: &[StoredKey],
    old: &[Committee],
    is_pinned: bool,
) -> Result<Option<Error>> {
    let mut unproven = Vec::new();
    for (StoredKey { entry, holder_key }, committee) in keys.iter().zip(old) {
        if store.kind_of(holder_key)? == KeyKind::Whole {
            let cause = format!("the {entry} is a whole key, and the ceremony lists it as a share");
            return Err(Code::WHOLE_KEY_AS_SHARE.because(cause));
        }
        if is_pinned {
            continue;
        }
        let known = store.group_keys_of(holder_key)?;
        let stated = committee.group_public_key.as_ref();
        if let Some(other) = known.iter().find(|&it| Some(it) != stated) {
            let cause = format!(
                "the {entry} is a share of {other}, and the ceremony lists it under another key"
            );
            let error = Code::SHARE_OF_ANOTHER_KEY.because(cause);
            return Err(error.blaming([&entry.name]));
        }
        unproven.extend(known.is_empty().then_some(&entry.name));
    }
    let (count, names) = (counted(unproven.len(), "key"), some_of(&unproven));
    let cause = format!(
        "this deals {count} ({names}) that nothing in the store ties to the group keys shown, and \
         the new members together learn each"
    );
    let hint = "Import the keys again with their cluster-lock.json beside them, or --pin the \
                committees that you imported from your own lock.";
    let doubt = Code::UNPROVEN_SHARE.because(cause).with_hint(hint);
    Ok((!unproven.is_empty()).then(|| doubt.blaming(&unproven)))
}

/// Names the store's imported shares whose group keys the ceremony does not reshare. An operator
/// who destroyed all the old shares after the reshare would lose these.
pub fn imported_shares_left_out(store: &Store, ceremony: &Ceremony) -> Result<Vec<KeyName>> {
    let old = ceremony.old_committees().collect::<Result<Vec<_>>>()?;
    let shares = old.iter().flat_map(|it| &it.members);
    let shares = HashSet::<_>::from_iter(shares.map(|it| &it.public_key));
    let is_reshared = |key: &Hex| {
        old.iter()
            .any(|it| it.group_public_key.as_ref() == Some(key))
    };
    let mut left_out = Vec::new();
    for (key, name) in ordinary_keys(store)? {
        if !shares.contains(&key)
            && store.kind_of(&key)? == KeyKind::Share
            && !store.group_keys_of(&key)?.iter().any(is_reshared)
        {
            left_out.push(name);
        }
    }
    left_out.sort();
    Ok(left_out)
}

/// The holder's share of each key, or a warning if the store has some and not all of them.
fn held_for(
    holder: &Party,
    old: &[Committee],
    stored: &HashMap<Hex, KeyName>,
) -> std::result::Result<Vec<StoredKey>, Option<Error>> {
    let (mut keys, mut lacking) = (Vec::new(), Vec::new());
    for committee in old {
        let member = committee
            .members
            .iter()
            .find(|it| it.index == Some(holder.index));
        match member.and_then(|it| stored.get_key_value(&it.public_key)) {
            Some((key, name)) => keys.push(StoredKey::key(name, key.clone())),
            None => lacking.extend(&committee.group_public_key),
        }
    }
    if lacking.is_empty() {
        return Ok(keys);
    }
    Err((!keys.is_empty()).then(|| {
        let (count, name) = (counted(lacking.len(), "key"), &holder.name);
        let cause = format!(
            "the store cannot deal for {name}, since it lacks that holder's share of {count}: {}",
            some_of(&lacking)
        );
        let error = Code::NOT_A_MEMBER.because(cause).blaming(&lacking);
        error.with_hint("Import all of the node's validator_keys with `sigfold key import`.")
    }))
}

impl ImportedShares {
    /// Finds the old holder for whom the identity deals, if the store has all of one's shares.
    ///
    /// The journal ties each old holder to the first identity that deals for it, since a second
    /// dealing would disqualify the holder. If another identity of this store has taken a holder,
    /// the next holder whose shares are here is tried.
    pub fn find<'a>(
        author: &OpenIdentity<'_>,
        ceremony: &'a Ceremony,
        is_pinned: bool,
        ui: &dyn Ui,
    ) -> Result<Option<(&'a Party, Self)>> {
        let (store, identity) = (&author.unlocked.store, author.holder());
        let stored = ordinary_keys(store)?;
        let old = ceremony.old_committees().collect::<Result<Vec<_>>>()?;
        for holder in ceremony.dealers.iter().filter(|it| it.identity().is_none()) {
            let keys = match held_for(holder, &old, &stored) {
                Ok(keys) => keys,
                Err(warning) => {
                    warning.iter().for_each(|it| ui.warn(it));
                    continue;
                }
            };
            let doubt = check_are_shares(store, &keys, &old, is_pinned)?;
            let subject = Transcript::sha256("sigfold/v1/dkg/dealer")
                .bytes(ceremony.id)
                .number(holder.index.0);
            let chosen = store.commit_once(&Digest(subject.finish()), &identity.fingerprint())?;
            let Some(first) = keys.first().filter(|_| chosen == identity.fingerprint()) else {
                ui.note(&format!(
                    "Another identity of this store deals for {}",
                    holder.name
                ));
                continue;
            };
            let place = Place {
                ceremony: ceremony.id,
                index: holder.index,
                identity,
            };
            let proof = author.signer.prove_place(first, &place)?;
            return Ok(Some((holder, Self { keys, proof, doubt })));
        }
        Ok(None)
    }

    /// Describes for the operator which stored keys are about to be dealt. It uses the store's own
    /// names, since the ceremony's account of what is dealt may be false.
    pub fn describe(&self, holder: &Party) -> String {
        let names = Vec::from_iter(self.keys.iter().map(|key| &key.entry.name));
        format!(
            "This store deals for {}, from its keys {}",
            holder.name,
            some_of(&names)
        )
    }

    pub fn open(&self, author: &OpenIdentity<'_>) -> Result<Vec<Share>> {
        let unlocked = author.unlocked;
        let shares = parallel::map(&self.keys, 8, |key| {
            match unlocked.key(&key.entry.name, &key.holder_key)? {
                Secret::Bls(key) | Secret::BlsMinSig(key) => Ok(Share::from_key(&key)),
                _ => Err(Code::WRONG_KEY_TYPE.because(format!("the {} is no share", key.entry))),
            }
        });
        shares.into_iter().collect()
    }
}
