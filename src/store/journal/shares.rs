//! Records which keys are whole, which are shares, and of which group keys.
//!
//! Double signing is judged by the key that the blockchain sees, which for a share is the group
//! key. A share's secret may sit under an identity, or be exported and come back as an ordinary
//! key, or be replaced by a reshare, and each of these makes the same group key's signatures. So
//! the journal links every holder (an identity or an imported share) to its group key, the link
//! outlives the share, and what limits a holder limits its group keys too.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::database::unless_damaged;
use super::records::{Journal, Kind};
use crate::codec::hex::{Digest, Hex};
use crate::document::committee::{Committee, Member};
use crate::document::name::KeyName;
use crate::error::{Code, Result};
use crate::store::{Entry, Store, entry};

/// What is known of an ordinary key. A record only ever moves a key down this list, since a share
/// that passed for a whole key could be given a deposit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum KeyKind {
    /// The key was imported from a file that does not say whether it is whole or a share.
    Unmarked,
    Whole,
    Share,
}

/// An identity's share of a threshold key.
pub(in crate::store) struct HeldShare {
    identity_key: Hex,
    public_share: Hex,
    group_key: Hex,
}

impl HeldShare {
    pub fn of(member: &Member, committee: &Committee) -> Option<Self> {
        Some(Self {
            identity_key: member.identity.as_ref()?.public_key.clone(),
            public_share: member.public_key.clone(),
            group_key: committee.group_public_key.clone()?,
        })
    }
}

impl Journal {
    pub(super) fn kind_of(&self, key: &Hex) -> Result<KeyKind> {
        Ok(if self.has(&Kind::IsShare.of(key))? {
            KeyKind::Share
        } else if self.has(&Kind::IsWhole.of(key))? {
            KeyKind::Whole
        } else {
            KeyKind::Unmarked
        })
    }

    /// `keys`, and then every group key of which one of them is or holds a share.
    pub(super) fn with_group_keys(&self, keys: Vec<Hex>) -> Result<Vec<Hex>> {
        self.follow(Kind::GroupOf, keys)
    }

    /// `keys`, and then every share of them that this store has held.
    pub(super) fn with_shares(&self, keys: Vec<Hex>) -> Result<Vec<Hex>> {
        self.follow(Kind::ShareOf, keys)
    }

    /// Gives `keys`, and then every key that links of this kind lead to. A share can itself be
    /// split, so links are followed as far as they go.
    fn follow(&self, link: Kind, mut keys: Vec<Hex>) -> Result<Vec<Hex>> {
        keys.dedup();
        let mut next = 0;
        while let Some(key) = keys.get(next) {
            for linked in self.values(&link.of(key))?.into_iter().map(Hex) {
                if !keys.contains(&linked) {
                    keys.push(linked);
                }
            }
            next += 1;
        }
        Ok(keys)
    }

    /// Links a holder to a group key, which inherits its limits, and gives whether the link is new.
    fn link_holder(&self, holder: &Hex, group_key: &Hex) -> Result<bool> {
        let link = Kind::GroupOf.of_pair(holder, &Digest::of(group_key));
        if holder == group_key || self.has(&link)? {
            return Ok(false);
        }
        self.put(&link, group_key)?;
        self.pass_on_limits(holder, group_key).map(|()| true)
    }

    /// Links a share that is stored as an ordinary key, and gives whether the link is new. Its
    /// earlier slots count for the group key from now on.
    ///
    /// Anyone can build a committee around someone else's key, so a whole key is never linked.
    pub(super) fn link_share(&self, share: &Hex, group_key: &Hex) -> Result<bool> {
        if share == group_key || self.kind_of(share)? == KeyKind::Whole {
            return Ok(false);
        }
        let back = Kind::ShareOf.of_pair(group_key, &Digest::of(share));
        if self.has(&back)? {
            return Ok(false);
        }
        self.put(&back, share)?;
        self.link_holder(share, group_key).map(|_| true)
    }

    fn is_linked(&self, held: &HeldShare) -> Result<bool> {
        let back = Kind::ShareOf.of_pair(&held.group_key, &Digest::of(&held.public_share));
        self.has(&back)
    }

    /// Links an identity to the group key of which it holds a share. The share's own public key is
    /// linked as well, so that the share is recognized if it is ever exported and imported as an
    /// ordinary key.
    pub(in crate::store) fn link_held(&self, held: &HeldShare) -> Result<()> {
        self.link_holder(&held.identity_key, &held.group_key)?;
        // With a threshold of one, each share is the whole key.
        if held.public_share != held.group_key {
            self.put(&Kind::IsShare.of(&held.public_share), &[])?;
            self.link_share(&held.public_share, &held.group_key)?;
        }
        Ok(())
    }
}

impl Store {
    /// The shares among `entries`. One whose public files are damaged cannot sign, and is left out
    /// until a backup mends it. The caller holds the store's lock.
    pub(in crate::store) fn held_shares(&self, entries: &[Entry]) -> Result<Vec<HeldShare>> {
        let held = |share: &Entry| -> Result<_> {
            let identity = self.public_key_under_lock(&share.name)?;
            let file = self.read(share.public_path(), entry::LIMIT)?;
            let committee = Committee::from_file(&file.unwrap_or_default())?;
            let all = committee.members.iter();
            let mut all = all.filter_map(|member| HeldShare::of(member, &committee));
            Ok(all.find(|held| held.identity_key == identity.public_key))
        };
        let mut shares = Vec::new();
        for share in entries.iter().filter(|entry| entry.share_in.is_some()) {
            match held(share) {
                Ok(held) => shares.extend(held),
                Err(fault) if fault.code() == Code::IO => return Err(fault),
                Err(_) => {}
            }
        }
        Ok(shares)
    }

    /// Links the shares among `entries`. The caller holds the store's lock.
    pub(super) fn link_stored_shares(&self, journal: &Journal, entries: &[Entry]) -> Result<()> {
        let shares = self.held_shares(entries)?;
        shares.iter().try_for_each(|held| journal.link_held(held))
    }

    /// Links an identity's shares to their group keys, before the shares are exported or otherwise
    /// take another form. The first release links nothing, and may have added them since the store
    /// was migrated.
    pub fn link_shares_of(&self, identity: &KeyName) -> Result<()> {
        let lock = self.reading()?;
        let mut entries = self.entries_under_lock()?;
        entries.retain(|entry| entry.name == *identity);
        let shares = self.held_shares(&entries)?;
        drop(lock);
        let are_linked = |journal: &Journal| {
            shares
                .iter()
                .try_fold(true, |all, held| Ok(all && journal.is_linked(held)?))
        };
        if unless_damaged(self.read_journal(are_linked))? != Some(false) {
            return Ok(());
        }
        match self.write_journal(|it| shares.iter().try_for_each(|held| it.link_held(held))) {
            // A read-only store needs no links, since the shares cannot be stored in it in another
            // form either.
            Err(fault) if fault.code() == Code::IO => Ok(()),
            outcome => outcome,
        }
    }

    /// Records what these keys are, and gives what each was known as before. A share stays a share.
    pub fn record_kind(&self, keys: &[Hex], kind: KeyKind) -> Result<Vec<KeyKind>> {
        let record = |journal: &Journal, key| {
            let before = journal.kind_of(key)?;
            match kind {
                KeyKind::Whole if before < kind => journal.put(&Kind::IsWhole.of(key), &[])?,
                KeyKind::Share => journal.put(&Kind::IsShare.of(key), &[])?,
                KeyKind::Whole | KeyKind::Unmarked => {}
            }
            Ok(before)
        };
        self.write_journal(|journal| keys.iter().map(|key| record(journal, key)).collect())
    }

    /// Marks these keys as whole. If the journal is damaged they stay unmarked, so that the damage
    /// does not stop a key from being stored.
    pub fn mark_as_whole(&self, keys: &[Hex]) -> Result<()> {
        if keys.is_empty() {
            return Ok(());
        }
        unless_damaged(self.record_kind(keys, KeyKind::Whole)).map(drop)
    }

    pub fn kind_of(&self, key: &Hex) -> Result<KeyKind> {
        self.read_marks(|journal| journal.kind_of(key))
    }

    /// The group keys of which an ordinary key has been seen to be a share.
    pub fn group_keys_of(&self, share: &Hex) -> Result<Vec<Hex>> {
        let keys = self.read_marks(|journal| journal.values(&Kind::GroupOf.of(share)))?;
        Ok(keys.into_iter().map(Hex).collect())
    }

    /// Links each ordinary key to the group key of which its cluster's lock makes it a share.
    pub fn link_shares(&self, pairs: &[(&Hex, &Hex)]) -> Result<()> {
        if pairs.is_empty() {
            return Ok(());
        }
        self.write_journal(|journal| {
            let link = |&(share, group_key)| journal.link_share(share, group_key).map(drop);
            pairs.iter().try_for_each(link)
        })
    }

    /// Links to its group key each share of these committees that is stored as an ordinary key, or
    /// that has limits or slots in the journal. It is called before a reshare or a recovery, so
    /// that the resulting key cannot sign again in a slot that one of these shares has used.
    pub fn link_imported_shares<'a>(
        &self,
        committees: impl IntoIterator<Item = &'a Committee>,
    ) -> Result<()> {
        self.write_journal(|journal| {
            let mut stored = HashSet::new();
            for entry in self.entries_under_lock()? {
                if entry.share_in.is_none() {
                    let public = self.public_key_under_lock(&entry.name);
                    stored.extend(public.map(|public| public.public_key));
                }
            }
            for committee in committees {
                for share in committee.members.iter().map(|member| &member.public_key) {
                    if let Some(group_key) = &committee.group_public_key
                        && (stored.contains(share) || journal.has_guards(share)?)
                    {
                        journal.link_share(share, group_key)?;
                    }
                }
            }
            Ok(())
        })
    }
}
