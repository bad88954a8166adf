//! The journal's check of each signature before it is given to the caller. Many signatures are
//! checked under one lock.

use std::collections::HashMap;

use super::database::unless_damaged;
use super::records::Journal;
use super::shares::KeyKind;
use super::slots::{About, Admission, SlotGuard, SlotUse};
use super::successors::Succession;
use crate::codec::hex::Hex;
use crate::disk;
use crate::error::{Code, Result};
use crate::store::{Entry, Store};

/// A request to release a signature that has been made.
pub struct Claim<'a> {
    pub entry: &'a Entry,
    /// The public key that was stored under the entry's name when its secret was opened.
    pub holder_key: &'a Hex,
    pub guard: Guard,
}

/// The check that a signature must pass, in addition to its key still being in the store.
pub enum Guard {
    Nothing,
    Slot(SlotUse),
    Successor(Succession),
    /// The key signs as a share of another key, and so must not be marked as a whole key. A
    /// stranger could build a committee around a whole key, and then use the partial signature as
    /// that key's own signature.
    NotWhole,
}

impl Guard {
    fn records(&self) -> bool {
        match self {
            Self::Slot(used) => used.slot.is_some(),
            Self::Successor(_) => true,
            Self::Nothing | Self::NotWhole => false,
        }
    }
}

fn refuse_if_whole(journal: &Journal, claim: &Claim<'_>) -> Result<Admission> {
    let what = "is a whole key, and the committee lists it as a share of another";
    Ok(match journal.kind_of(claim.holder_key)? {
        KeyKind::Whole => Err(About(claim.entry).says(Code::WHOLE_KEY_AS_SHARE, what)),
        KeyKind::Share | KeyKind::Unmarked => Ok(None),
    })
}

impl Store {
    /// Admits or refuses each claim in turn. The slots and successors of the admitted claims are
    /// durably recorded before this returns.
    pub fn admit(&self, claims: &[Claim<'_>]) -> Result<Vec<Admission>> {
        let admit_all = |journal: &Journal| {
            let (mut slots, mut admissions) = (SlotGuard::new(journal), Vec::new());
            for (claim, presence) in claims.iter().zip(self.presence_of(claims)) {
                admissions.push(match (&claim.guard, presence) {
                    (_, Err(gone)) => Err(gone),
                    (Guard::Nothing, admitted) => admitted,
                    (Guard::Slot(used), _) => slots.admit(claim.entry, claim.holder_key, used)?,
                    (Guard::Successor(it), _) => {
                        it.admit(journal, claim.entry, claim.holder_key)?
                    }
                    (Guard::NotWhole, _) => refuse_if_whole(journal, claim)?,
                });
            }
            slots.drop_surplus_rows().map(|()| admissions)
        };
        let mut guards = claims.iter().map(|claim| &claim.guard);
        if guards.clone().any(Guard::records) {
            self.write_journal(admit_all)
        } else if guards.any(|guard| matches!(guard, Guard::Slot(_))) {
            self.read_journal(admit_all)
        } else if let Some(admissions) = unless_damaged(self.read_marks(admit_all))? {
            Ok(admissions)
        } else {
            // None of these claims has a slot or a successor, and a validator must still be able to
            // sign its exit when both the journal and the copy of its marks are damaged.
            let _lock = self.reading()?;
            Ok(self.presence_of(claims))
        }
    }

    /// Refuses each claim whose key or share is no longer in the store. A secret stays decrypted
    /// while a batch or an agent runs, and must stop signing once its key is deleted, even if
    /// another key has taken the name. The caller holds the store's lock.
    fn presence_of(&self, claims: &[Claim<'_>]) -> Vec<Admission> {
        let check = |entry: &Entry, holder_key: &Hex| {
            let is_there = self.public_key_under_lock(&entry.name)?.public_key == *holder_key
                && (entry.share_in.is_none()
                    || disk::exists(&self.home.join(entry.secret_path()))?);
            is_there.then_some(None).ok_or_else(|| self.lacks(entry))
        };
        let mut known = HashMap::new();
        let presence = claims.iter().map(|claim| {
            let entry = known.entry((claim.entry, claim.holder_key));
            entry
                .or_insert_with(|| check(claim.entry, claim.holder_key))
                .clone()
        });
        presence.collect()
    }
}
