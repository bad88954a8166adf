//! The limits on a key's signing: its floor, which is the highest slot that it must refuse; its
//! hold, which stops it until a floor is set; and how many of its slots are remembered.

use std::collections::{BTreeSet, HashSet};
use std::num::NonZeroU64;

use super::history::History;
use super::records::{Journal, Kind};
use super::shares::KeyKind;
use crate::codec::hex::{Digest, Hex};
use crate::document::name::KeyName;
use crate::error::Result;
use crate::store::Store;

/// What a key refuses until its floor is set, because it may have signed what this journal never
/// saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    /// The key was restored from a backup, and signs only without a slot.
    Slots,
    /// The key's journal was lost, and the key signs no message and approves no new successor.
    Everything,
}

impl Hold {
    pub fn name(self) -> &'static str {
        match self {
            Self::Slots => "slots",
            Self::Everything => "everything",
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Limits {
    /// The key refuses every slot up to this one, in every context.
    pub floor: Option<u64>,
    pub hold: Option<Hold>,
    pub requires_slot: bool,
    /// How many of the highest slots each context remembers.
    pub keep: Option<NonZeroU64>,
}

/// What the journal knows of one stored key, together with the group keys for which it signs.
pub struct Standing {
    pub kind: KeyKind,
    /// The threshold keys of which this key is a share or, if it is an identity, has held a share.
    pub group_keys: Vec<Hex>,
    pub limits: Limits,
    /// The highest slot that has been signed in any context.
    pub last_slot: Option<u64>,
    /// How far the floor can be lowered.
    pub lowest_floor: Option<u64>,
    pub has_approved_successor: bool,
}

#[derive(Clone, Copy)]
pub enum NewFloor {
    /// The floor rises to this slot, unless it is higher already.
    Raised(u64),
    /// The floor in force is taken to be a mistake, and falls as near to this slot as is safe.
    Lowered(u64),
}

/// What `key set-slot` changes. Whatever is absent stays as it is.
pub struct Setting {
    pub floor: Option<NewFloor>,
    pub require_slot: bool,
    pub keep: Option<NonZeroU64>,
}

impl Journal {
    /// The strictest of the limits that these keys have.
    pub(super) fn limits<'a>(&self, keys: impl IntoIterator<Item = &'a Hex>) -> Result<Limits> {
        let mut limits = Limits::default();
        for key in keys {
            let keep = self.number(&Kind::Keep.of(key))?.and_then(NonZeroU64::new);
            limits = Limits {
                floor: limits.floor.max(self.floor(key)?),
                hold: limits.hold.max(self.hold(&Digest::of(key))?),
                requires_slot: limits.requires_slot || self.has(&Kind::RequiresSlot.of(key))?,
                keep: limits.keep.max(keep),
            };
        }
        Ok(limits)
    }

    fn floor(&self, key: &Hex) -> Result<Option<u64>> {
        self.number(&Kind::Floor.of(key))
    }

    /// Reads a key's hold. A hold that has been lifted leaves an empty record, which reads as none.
    fn hold(&self, key_hash: &Digest) -> Result<Option<Hold>> {
        let value = self.get(&Kind::Hold.at(key_hash))?.unwrap_or_default();
        let holds = [Hold::Slots, Hold::Everything];
        Ok(holds
            .into_iter()
            .find(|hold| hold.name().as_bytes() == value))
    }

    pub(super) fn put_on_hold(&self, key_hash: &Digest, hold: Hold) -> Result<()> {
        match self.hold(key_hash)? < Some(hold) {
            true => self.put(&Kind::Hold.at(key_hash), hold.name().as_bytes()),
            false => Ok(()),
        }
    }

    /// Makes a group key at least as limited as a holder that has just been linked to it.
    pub(super) fn pass_on_limits(&self, holder: &Hex, group_key: &Hex) -> Result<()> {
        for kind in [
            Kind::Floor,
            Kind::FloorBefore,
            Kind::RequiresSlot,
            Kind::Keep,
        ] {
            if let Some(value) = self.get(&kind.of(holder))? {
                self.merge(&kind.of(group_key), &value)?;
            }
        }
        if self.floor(group_key)?.is_some() {
            History::of(group_key, "").list(self, group_key)?;
        }
        match self.hold(&Digest::of(holder))? {
            Some(hold) => self.put_on_hold(&Digest::of(group_key), hold),
            None => Ok(()),
        }
    }

    /// The histories of a key and of its shares.
    fn histories(&self, key: &Hex) -> Result<Vec<History>> {
        let mut histories = Vec::new();
        for key in self.with_shares(vec![key.clone()])? {
            histories.extend(History::all_of(self, &key)?);
        }
        Ok(histories)
    }

    fn last_slot(&self, key: &Hex) -> Result<Option<u64>> {
        let mut histories = self.histories(key)?.into_iter();
        histories.try_fold(None, |last, history| Ok(last.max(history.highest(self)?)))
    }

    /// Where one key's own floor would stand if it were lowered as far as is safe.
    fn lowest_floor(&self, key: &Hex) -> Result<Option<u64>> {
        let before = self.number(&Kind::FloorBefore.of(key))?;
        Ok(self.floor(key)?.min(before.max(self.last_slot(key)?)))
    }

    /// Whether the key has a floor, a hold, a slot requirement or signed slots. If the key is a
    /// share, its group key must inherit these.
    pub(super) fn has_guards(&self, key: &Hex) -> Result<bool> {
        let limits = self.limits([key])?;
        let is_limited = limits.floor.is_some() || limits.hold.is_some() || limits.requires_slot;
        Ok(is_limited || History::of(key, "").has_slots(self)?)
    }

    fn standing(&self, key: &Hex) -> Result<Standing> {
        let keys = self.with_group_keys(vec![key.clone()])?;
        let limits = self.limits(&keys)?;
        let (mut last_slot, mut lowest_floor) = (None, None);
        let mut has_approved_successor = false;
        for key in &keys {
            has_approved_successor |= self.has_any(Kind::Successor, key)?;
            last_slot = last_slot.max(self.last_slot(key)?);
            lowest_floor = lowest_floor.max(match self.floor(key)? {
                floor if floor == limits.floor => self.lowest_floor(key)?,
                floor => floor,
            });
        }
        Ok(Standing {
            kind: self.kind_of(key)?,
            group_keys: keys.into_iter().skip(1).collect(),
            limits,
            last_slot,
            lowest_floor,
            has_approved_successor,
        })
    }

    /// Sets one key's floor, lifts its hold, and drops its rows up to the floor. The floor can fall
    /// only if `is_mistaken` says that the present floor is to be undone, and then no further than
    /// [`Self::lowest_floor`].
    fn set_floor(&self, key: &Hex, slot: u64, is_mistaken: bool) -> Result<()> {
        let present = self.floor(key)?;
        let bound = match is_mistaken {
            true => self.lowest_floor(key)?,
            false => present,
        };
        let floor = slot.max(bound.unwrap_or_default());
        if let Some(before) = present.filter(|&present| present < floor) {
            self.raise(&Kind::FloorBefore.of(key), before)?;
        }
        self.put(&Kind::Floor.of(key), &floor.to_be_bytes())?;
        self.put(&Kind::Hold.of(key), &[])?;
        History::of(key, "").list(self, key)?;
        let mut histories = self.histories(key)?.into_iter();
        histories.try_for_each(|history| history.drop_up_to(self, floor))
    }

    fn apply(&self, holder_keys: &[Hex], setting: &Setting) -> Result<()> {
        // The floors to be undone are all found first, since holders may have a group key in common.
        let (mut affected, mut mistaken) = (BTreeSet::new(), HashSet::new());
        for holder in holder_keys {
            let keys = self.with_group_keys(vec![holder.clone()])?;
            let in_force = self.limits(&keys)?.floor;
            for key in keys {
                if self.floor(&key)? == in_force {
                    mistaken.insert(key.clone());
                }
                affected.insert(key);
            }
        }

        for key in &affected {
            match setting.floor {
                Some(NewFloor::Raised(slot)) => self.set_floor(key, slot, false)?,
                Some(NewFloor::Lowered(slot)) => {
                    self.set_floor(key, slot, mistaken.contains(key))?
                }
                None => {}
            }
            if setting.require_slot {
                self.put(&Kind::RequiresSlot.of(key), &[])?;
            }
            if let Some(keep) = setting.keep {
                self.put(&Kind::Keep.of(key), &keep.get().to_be_bytes())?;
                let mut histories = self.histories(key)?.into_iter();
                histories.try_for_each(|history| history.keep_highest(self, keep.get()))?;
            }
        }
        Ok(())
    }
}

impl Store {
    /// The standing of each stored key, by its public key. It needs no credential.
    pub fn standings(&self, keys: &[Hex]) -> Result<Vec<Standing>> {
        self.read_journal(|journal| keys.iter().map(|key| journal.standing(key)).collect())
    }

    /// Whether the key is on hold, and so may have signed what this journal never saw.
    pub fn is_on_hold(&self, key: &Hex) -> Result<bool> {
        self.read_journal(|journal| Ok(journal.hold(&Digest::of(key))?.is_some()))
    }

    /// Applies a setting to these keys and to their group keys, and gives each key's new standing.
    /// A new floor lifts a hold, and drops the rows under it.
    pub fn set_limits(&self, names: &[KeyName], setting: &Setting) -> Result<Vec<Standing>> {
        let standings = self.write_journal(|journal| {
            let public_key = |name| Ok(self.public_key_under_lock(name)?.public_key);
            let keys = names.iter().map(public_key).collect::<Result<Vec<_>>>()?;
            // The first release of sigfold links no share to its group key, and may have added a
            // share since the store was migrated.
            let (named, mut entries) = (HashSet::<_>::from_iter(names), self.entries_under_lock()?);
            entries.retain(|entry| named.contains(&entry.name));
            self.link_stored_shares(journal, &entries)?;
            journal.apply(&keys, setting)?;
            keys.iter().map(|key| journal.standing(key)).collect()
        })?;
        self.compact_journal().map(|()| standings)
    }
}
