//! Telling the user what stays behind when a key leaves the store.
//!
//! No key file, share or dealing has a place for slots, floors or approvals. Whatever signs with the
//! key next begins with none, and would sign a used slot again.

use crate::codec::hex::Hex;
use crate::error::{Code, Result, codes};
use crate::ops::Env;
use crate::store::Standing;

codes! {
    GUARD_STAYS_BEHIND = "guard_stays_behind", Warning,
        "Stop signing here, and give the other signer the same limits before it starts. In another \
         store that is `sigfold key set-slot`.";
}

/// Describes the limits that the journal puts on these keys, taken together, as a phrase for each
/// kind of limit.
fn guards_in_words(standings: &[Standing]) -> Vec<String> {
    let used = standings.iter().map(|it| it.last_slot.max(it.limits.floor));
    let any = |has: fn(&Standing) -> bool, words: &str| {
        standings.iter().any(has).then(|| words.to_owned())
    };
    let guards = [
        (used.max().flatten()).map(|slot| format!("the record of slots up to {slot}")),
        any(
            |it| it.limits.hold.is_some(),
            "a hold for slots that this store never saw",
        ),
        any(|it| it.limits.requires_slot, "--require-slot"),
        any(
            |it| it.has_approved_successor,
            "the record of approved successors",
        ),
    ];
    guards.into_iter().flatten().collect()
}

/// Warns that the journal's limits on these public keys, if it has any, stay behind when the
/// secrets or shares of them leave the store.
pub fn warn_of_guards(env: &Env<'_>, keys: &[Hex]) -> Result<()> {
    let guards = match env.store()?.standings(keys) {
        Ok(standings) => guards_in_words(&standings),
        // A damaged journal gives only a warning, since it must not stop a key from being taken
        // out.
        Err(fault) if fault.code() == Code::JOURNAL_DAMAGED => {
            vec!["whatever its damaged journal held".into()]
        }
        Err(fault) => return Err(fault),
    };
    if !guards.is_empty() {
        let cause = format!(
            "this store's guards do not go with a key, so any other signer lacks {}",
            guards.join(", and ")
        );
        env.ui.warn(&Code::GUARD_STAYS_BEHIND.because(cause));
    }
    Ok(())
}
