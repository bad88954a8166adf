//! Restoring a backup, and the slot floors that let its keys sign again.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::codec::number::Integer;
use crate::disk::Source;
use crate::document::Document;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::error::{Code, Result, counted};
use crate::ops::Env;
use crate::ops::keys::{self, lookup};
use crate::store::Credentials;

pub fn restore(
    env: &Env<'_>,
    source: &Source,
    own: Option<&Credentials>,
) -> Result<Vec<PublicKeyDocument>> {
    let names = env
        .store()?
        .restore(source, &env.credentials, own, env.ui)?;
    let cause = format!(
        "restored {}, which may have signed slots since the backup; --slot is refused for now",
        counted(names.len(), "key")
    );
    env.ui.warn(&Code::SLOT_FLOOR.because(cause));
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
    let names = lookup::keys_named(env, std::slice::from_ref(name))?;
    let keys = names
        .iter()
        .map(|name| Ok(store.public_key(name)?.public_key));
    let keys = keys.collect::<Result<Vec<_>>>()?;
    if new_journal && store.replace_damaged_journal()? {
        let cause =
            "the journal starts afresh: every other key signs nothing until its slot is set";
        env.ui.warn(&Code::SLOT_FLOOR.because(cause));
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
