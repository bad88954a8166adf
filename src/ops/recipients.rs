//! Recovery recipients, restoring, and slot floors.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Env, keys, seat};
use crate::disk::Source;
use crate::error::{Code, Result, counted};
use crate::format::document::Document;
use crate::format::key::PublicKeyDocument;
use crate::format::name::KeyName;
use crate::format::number::Integer;
use crate::format::sealed::AnyRecipient;
use crate::store::Credentials;

const MOST_RECIPIENTS: usize = 16;

#[derive(Serialize)]
pub struct Recipients {
    recipients: Vec<String>,
}

impl Document for Recipients {
    const KIND: &'static str = "recipients";
}

impl Recipients {
    fn of(list: &[AnyRecipient]) -> Self {
        Self {
            recipients: list.iter().map(ToString::to_string).collect(),
        }
    }
}

pub fn list_recipients(env: &Env<'_>) -> Result<Recipients> {
    Ok(Recipients::of(&env.unlock()?.recovery_recipients()?))
}

pub fn add_recipient(env: &Env<'_>, recipient: AnyRecipient) -> Result<Recipients> {
    if matches!(recipient, AnyRecipient::Classic(_)) {
        let cause = "this recipient is not post-quantum, so neither is the store from now on";
        let hint = "Make a recovery key with `age-keygen -pq`.";
        env.operator
            .warn(&Code::RECOVERY_RECIPIENT.because(cause).with_hint(hint));
    }
    edit_recipients(env, |list| {
        if !list.contains(&recipient) {
            list.push(recipient);
        }
        let cause = format!("it is past the limit of {MOST_RECIPIENTS} recovery recipients");
        (list.len() <= MOST_RECIPIENTS)
            .then_some(())
            .ok_or_else(|| Code::OVER_LIMIT.because(cause))
    })
}

pub fn remove_recipient(env: &Env<'_>, recipient: &AnyRecipient) -> Result<Recipients> {
    let remaining = edit_recipients(env, |list| {
        let absent = || {
            let error = Code::NO_SUCH_KEY.because("that is not one of the recovery recipients");
            error.with_hint("`sigfold store recipient list` shows them.")
        };
        list.remove(
            list.iter()
                .position(|known| known == recipient)
                .ok_or_else(absent)?,
        );
        Ok(())
    })?;
    env.operator
        .note("Copies and backups that were made earlier still open with that key.");
    Ok(remaining)
}

fn edit_recipients(
    env: &Env<'_>,
    edit: impl FnOnce(&mut Vec<AnyRecipient>) -> Result<()>,
) -> Result<Recipients> {
    let mut edited = Recipients::of(&[]);
    env.unlock()?.edit_recipients(env.operator, |list| {
        edit(list).map(|()| edited = Recipients::of(list))
    })?;
    Ok(edited)
}

pub fn restore(
    env: &Env<'_>,
    source: &Source,
    own: Option<&Credentials>,
) -> Result<Vec<PublicKeyDocument>> {
    let names = env
        .store()?
        .restore(source, &env.credentials, own, env.operator)?;
    let cause = format!(
        "restored {}, which may have signed slots since the backup; --slot is refused for now",
        counted(names.len(), "key")
    );
    env.operator.warn(&Code::SLOT_FLOOR.because(cause));
    let names: BTreeSet<String> = names.iter().map(ToString::to_string).collect();
    let listed = keys::list(env)?.into_iter().flatten();
    Ok(listed
        .filter(|key| names.contains(key.member_name().as_str()))
        .collect())
}

/// The last slot that a key now refuses.
#[derive(Serialize)]
pub struct SlotFloor {
    name: String,
    slot: Integer,
}

impl Document for SlotFloor {
    const KIND: &'static str = "slot-floor";
}

/// `name` is one key, or the stem of keys that were stored together.
pub fn set_slot(
    env: &Env<'_>,
    name: &KeyName,
    slot: Integer,
    new_journal: bool,
) -> Result<Vec<SlotFloor>> {
    let store = env.store()?;
    let names = seat::keys_named(env, std::slice::from_ref(name))?;
    let keys = names
        .iter()
        .map(|name| Ok(store.public_key(name)?.public_key));
    let keys = keys.collect::<Result<Vec<_>>>()?;
    if new_journal && store.replace_damaged_journal()? {
        let cause =
            "the journal starts afresh: every other key signs nothing until its slot is set";
        env.operator.warn(&Code::SLOT_FLOOR.because(cause));
    }
    let floors = names
        .iter()
        .zip(store.raise_floors(&keys, slot.0)?)
        .map(|(name, floor)| SlotFloor {
            name: name.to_string(),
            slot: Integer(floor),
        });
    Ok(floors.collect())
}
