//! Telling a share from another validator's key that a committee passes off as one.
//!
//! Anyone can build a committee in which someone else's public key is a share. That key's partial is
//! its ordinary signature on the root, and an exit's root names an index and no key. So a holder who
//! approves the exit of a stranger's validator may be signing the exit of their own.

use super::request::Task;
use crate::codec::hex::Hex;
use crate::document::name::KeyName;
use crate::error::{Code, Error, Result, counted, some_of};
use crate::store::signer::StoredKey;
use crate::store::{KeyKind, Keyring};

enum Standing {
    Share,
    Whole,
    Unmarked,
    /// The key has served as a share of a different validator than the one in the request.
    OthersShare,
}

fn standing(store: &dyn Keyring, key: &Hex, validator: &[u8]) -> Result<Standing> {
    let is_others = |groups: Vec<Hex>| groups.iter().any(|group| **group != *validator);
    match store.kind_of(key) {
        Ok(KeyKind::Whole) => Ok(Standing::Whole),
        Ok(_) if is_others(store.group_keys_of(key)?) => Ok(Standing::OthersShare),
        Ok(KeyKind::Share) => Ok(Standing::Share),
        Ok(KeyKind::Unmarked) => Ok(Standing::Unmarked),
        // A lost journal must not keep a validator from exiting.
        Err(fault) if fault.code() == Code::JOURNAL_DAMAGED => Ok(Standing::Unmarked),
        Err(fault) => Err(fault),
    }
}

/// Refuses the whole request if it would be signed by a key that is known to be whole, and gives a
/// warning for the keys that may be. An identity's shares are bound to their committees, so only
/// ordinary keys are in doubt.
pub fn doubts(
    store: &dyn Keyring,
    tasks: &[Task],
    keys: &[Result<StoredKey>],
) -> Result<Vec<Error>> {
    let (mut unmarked, mut others) = (Vec::new(), Vec::new());
    for (task, key) in tasks.iter().zip(keys) {
        let shown = task.item.public_key;
        let is_in_doubt =
            |it: &&StoredKey| it.entry.share_in.is_none() && *it.holder_key != shown.0;
        let Some(StoredKey { entry, holder_key }) = key.as_ref().ok().filter(is_in_doubt) else {
            continue;
        };
        match standing(store, holder_key, &shown.0)? {
            Standing::Share => {}
            Standing::Unmarked => unmarked.push((&entry.name, holder_key)),
            Standing::OthersShare => others.push((&entry.name, holder_key)),
            Standing::Whole => {
                let cause = format!(
                    "the {entry} is a whole key, and the committee of validator {shown} lists it as a share"
                );
                return Err(Code::WHOLE_KEY_AS_SHARE
                    .because(cause)
                    .blaming([&entry.name]));
            }
        }
    }
    let doubt = |keys: Vec<(&KeyName, &Hex)>, what: &str| {
        let names = Vec::from_iter(keys.iter().map(|(name, _)| name));
        let public = Vec::from_iter(keys.iter().map(|(_, key)| format!("0x{key}")));
        let (count, names_shown) = (counted(keys.len(), "key"), some_of(&names));
        let cause = format!(
            "this uses {count} ({names_shown}) {what}: {}",
            some_of(&public)
        );
        (!keys.is_empty()).then(|| Code::UNPROVEN_SHARE.because(cause).blaming(names))
    };
    let doubts = [
        doubt(
            unmarked,
            "not recorded as a share. If one of these is a validator's whole key, it signs for that validator and not for the one shown",
        ),
        doubt(
            others,
            "known as a share of another validator than the one shown. Each of these signs for that other validator too",
        ),
    ];
    Ok(doubts.into_iter().flatten().collect())
}
