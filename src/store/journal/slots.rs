//! The double-sign guard: one message in each slot, and none at or below a key's floor.

use std::collections::{HashMap, hash_map};

use super::history::History;
use super::limits::{Hold, Limits};
use super::records::Journal;
use crate::codec::hex::{Digest, Hex};
use crate::error::{Code, Error, Result};
use crate::store::Entry;

/// A signed message and its slot, which the journal checks before the signature is released.
pub struct SlotUse {
    /// In a threshold committee, the key under which the combined signature will verify.
    pub group_key: Option<Hex>,
    pub context: String,
    pub slot: Option<u64>,
    pub message_sha256: Digest,
}

/// The journal's verdict on a signature. `Err` refuses it, and `Ok` releases it, perhaps with a
/// warning.
pub type Admission = Result<Option<Error>>;

/// The limits and histories that apply to one stored key in one context.
struct Scope {
    limits: Limits,
    /// The keys for which the stored key's signatures count, each with the history in which a new
    /// slot is recorded.
    own: Vec<(Hex, History)>,
    /// The histories in `own` and those of the same keys' shares, any of which may have used a
    /// slot.
    consulted: Vec<History>,
    highest_dropped: Option<u64>,
    has_recorded: bool,
}

impl Scope {
    fn of(journal: &Journal, entry: &Entry, holder_key: &Hex, used: &SlotUse) -> Result<Self> {
        // An ordinary key's signature counts for that key even in a threshold committee, or a
        // stranger could build a committee around the key to make it sign a slot twice. An
        // identity's own key signs no message, so only its group key counts.
        let ordinary = entry.share_in.is_none().then_some(holder_key);
        let keys = ordinary.into_iter().chain(&used.group_key).cloned();
        let keys = journal.with_group_keys(keys.collect())?;
        let history = |key: &Hex| History::of(key, &used.context);
        let consulted = Vec::from_iter(journal.with_shares(keys.clone())?.iter().map(history));
        let mut highest_dropped = None;
        for history in &consulted {
            highest_dropped = highest_dropped.max(history.highest_dropped(journal)?);
        }
        Ok(Self {
            limits: journal.limits(keys.iter().chain([holder_key]))?,
            own: keys.iter().map(|key| (key.clone(), history(key))).collect(),
            consulted,
            highest_dropped,
            has_recorded: false,
        })
    }

    fn admit_without_slot(&self, journal: &Journal, about: About<'_>) -> Result<Admission> {
        if self.limits.hold == Some(Hold::Everything) {
            return Ok(Err(about.on_hold()));
        }
        if self.limits.requires_slot {
            let refusal = about.says(Code::SLOT_REQUIRED, "is set to sign only with a slot");
            return Ok(Err(refusal));
        }
        for history in &self.consulted {
            if history.has_slots(journal)? {
                let what = "has signed with slots in this context";
                return Ok(Err(about.says(Code::SLOT_REQUIRED, what)));
            }
        }
        let what = match (self.limits.hold, self.limits.floor) {
            (Some(_), _) => "is on hold after a restore",
            (None, Some(_)) => "has a slot floor",
            (None, None) => return Ok(Ok(None)),
        };
        let what = format!("{what}, and signs without a slot, which nothing guards");
        Ok(Ok(Some(about.says(Code::UNGUARDED_SIGNATURE, &what))))
    }

    fn refusal_of_slot(&self, slot: u64, about: About<'_>) -> Option<Error> {
        if self.limits.hold.is_some() {
            return Some(about.on_hold());
        }
        let what = match (self.limits.floor, self.highest_dropped) {
            (Some(floor), _) if slot <= floor => {
                format!("is set to refuse every slot up to {floor}")
            }
            (_, Some(dropped)) if slot <= dropped => {
                format!("no longer remembers its slots up to {dropped} in this context")
            }
            _ => return None,
        };
        let refusal = about.says(Code::SLOT_FLOOR, &what);
        Some(refusal.with_hint("Wait for a later slot."))
    }

    /// Admits or refuses one message. An admitted slot is recorded in all of the key's own
    /// histories, and a refused one in none.
    fn admit(&mut self, journal: &Journal, used: &SlotUse, about: About<'_>) -> Result<Admission> {
        let Some(slot) = used.slot else {
            return self.admit_without_slot(journal, about);
        };
        if let Some(refusal) = self.refusal_of_slot(slot, about) {
            return Ok(Err(refusal));
        }
        let mut has_it = Vec::new();
        for history in &self.consulted {
            match history.message_in(journal, slot)? {
                Some(earlier) if *earlier != used.message_sha256.0 => {
                    let what = format!(
                        "has signed another message in slot {slot}, with SHA-256 {earlier}"
                    );
                    return Ok(Err(about.says(Code::DOUBLE_SIGN, &what)));
                }
                Some(_) => has_it.push(history),
                None => {}
            }
        }
        for (key, history) in &self.own {
            if !self.has_recorded {
                history.begin(journal, key)?;
            }
            if !has_it.contains(&history) {
                history.record(journal, slot, &used.message_sha256)?;
            }
        }
        self.has_recorded = true;
        Ok(Ok(None))
    }
}

/// Words a refusal or a warning about one stored key.
#[derive(Clone, Copy)]
pub(super) struct About<'a>(pub &'a Entry);

impl About<'_> {
    pub fn says(self, code: Code, what: &str) -> Error {
        let name = &self.0.name;
        code.because(format!("key `{name}` {what}")).blaming([name])
    }

    fn on_hold(self) -> Error {
        let what = "may have signed slots that this store never saw";
        self.says(Code::SLOT_FLOOR, what)
    }
}

/// The double-sign guard during one transaction, in which each key's scope is looked up once.
pub(super) struct SlotGuard<'a> {
    journal: &'a Journal,
    scopes: HashMap<(&'a Hex, Option<&'a Hex>, &'a str), Scope>,
}

impl<'a> SlotGuard<'a> {
    pub fn new(journal: &'a Journal) -> Self {
        Self {
            journal,
            scopes: HashMap::new(),
        }
    }

    pub fn admit(
        &mut self,
        entry: &Entry,
        holder_key: &'a Hex,
        used: &'a SlotUse,
    ) -> Result<Admission> {
        let (journal, group_key) = (self.journal, used.group_key.as_ref());
        let id = (holder_key, group_key, used.context.as_str());
        // An imported share shows its group key only when it signs for the committee. The link
        // may widen any scope, so all are looked up afresh.
        if let (None, Some(group_key), Some(_)) = (entry.share_in, group_key, used.slot)
            && !self.scopes.get(&id).is_some_and(|it| it.has_recorded)
            && journal.link_share(holder_key, group_key)?
        {
            self.drop_surplus_rows()?;
        }
        let scope = match self.scopes.entry(id) {
            hash_map::Entry::Occupied(known) => known.into_mut(),
            hash_map::Entry::Vacant(new) => {
                new.insert(Scope::of(journal, entry, holder_key, used)?)
            }
        };
        scope.admit(journal, used, About(entry))
    }

    /// Trims the histories that have grown, for keys that keep only so many rows. That changes
    /// what their scopes refuse, so the scopes are forgotten.
    pub fn drop_surplus_rows(&mut self) -> Result<()> {
        for (_, scope) in self.scopes.drain() {
            if let (true, Some(keep)) = (scope.has_recorded, scope.limits.keep) {
                let mut histories = scope.own.iter().map(|(_, history)| history);
                histories.try_for_each(|history| history.keep_highest(self.journal, keep.get()))?;
            }
        }
        Ok(())
    }
}
