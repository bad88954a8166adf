//! Dealing from shares that `key import` stored, for an old holder who has no identity.

use std::collections::HashMap;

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
use crate::store::KeyKind;
use crate::store::signer::StoredKey;
use crate::ui::Ui;

/// One old holder's shares in the store, and its proof that an identity deals for it.
pub struct ImportedShares {
    /// In the order of the ceremony's keys.
    keys: Vec<StoredKey>,
    pub proof: Hex,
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
    /// The journal ties each holder to the first identity that comes, since a second dealing would
    /// disqualify it. So a store with several holders' shares deals for each under another identity.
    pub fn find<'a>(
        author: &OpenIdentity<'_>,
        ceremony: &'a Ceremony,
        ui: &dyn Ui,
    ) -> Result<Option<(&'a Party, Self)>> {
        let (store, identity) = (&author.unlocked.store, author.holder());
        let names = store
            .entries()?
            .into_iter()
            .filter(|it| it.share_in.is_none());
        let stored =
            names.filter_map(|it| Some((store.public_key(&it.name).ok()?.public_key, it.name)));
        let stored = HashMap::from_iter(stored);
        let old = ceremony.old_committees().collect::<Result<Vec<_>>>()?;
        for holder in ceremony.dealers.iter().filter(|it| it.identity().is_none()) {
            let keys = match held_for(holder, &old, &stored) {
                Ok(keys) => keys,
                Err(warning) => {
                    warning.iter().for_each(|it| ui.warn(it));
                    continue;
                }
            };
            // Anyone can build a committee around someone else's key, and dealing would give it away.
            for key in &keys {
                if store.kind_of(&key.holder_key)? == KeyKind::Whole {
                    let cause = format!(
                        "the {} is a whole key, and the ceremony lists it as a share",
                        key.entry
                    );
                    return Err(Code::WHOLE_KEY_AS_SHARE.because(cause));
                }
            }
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
            return Ok(Some((holder, Self { keys, proof })));
        }
        Ok(None)
    }

    /// Names the stored keys. Nothing in the store ties an imported share to its group key, so the
    /// ceremony's own account of what is dealt may be false.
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
