//! The fork guard: a key approves one successor for each committee. If a quorum approved two, the
//! chain would have two futures, and a light client could be shown either.

use super::limits::Hold;
use super::records::{Journal, Kind};
use super::slots::{About, Admission};
use crate::codec::hex::{Digest, Hex};
use crate::document::committee::Committee;
use crate::error::{Code, Result};
use crate::store::{Entry, Store};

/// A signed handover from one committee to the next, which the journal checks before the signature
/// is released.
pub struct Succession {
    old: Digest,
    next: Digest,
    /// The outgoing committee's group key, which all of its shares sign for.
    group_key: Option<Hex>,
    /// The user has chosen to take back an earlier approval.
    replaces: bool,
}

impl Succession {
    pub fn new(old: &Committee, next: &Committee, replaces: bool) -> Self {
        Self {
            old: old.id,
            next: next.id,
            group_key: old.group_public_key.clone(),
            replaces,
        }
    }

    /// The key of the approval's record. It is made from the group key if there is one, so that a
    /// share cannot approve a second successor by being stored in another form.
    fn record(&self, holder_key: &Hex) -> Vec<u8> {
        Kind::Successor.of_pair(self.group_key.as_ref().unwrap_or(holder_key), &self.old)
    }

    /// The successor that the key has already approved for this committee.
    fn earlier(&self, journal: &Journal, holder_key: &Hex) -> Result<Option<Digest>> {
        let value = journal.get(&self.record(holder_key))?;
        Ok(value.map(|bytes| Digest(bytes.try_into().unwrap_or_default())))
    }

    pub(super) fn admit(
        &self,
        journal: &Journal,
        entry: &Entry,
        holder_key: &Hex,
    ) -> Result<Admission> {
        let (about, earlier) = (About(entry), self.earlier(journal, holder_key)?);
        if earlier == Some(self.next) {
            return Ok(Ok(None));
        }
        let hold = journal
            .limits(self.group_key.iter().chain([holder_key]))?
            .hold;
        let unseen = "may have approved a successor that this store never saw";
        let warning = match (hold, earlier) {
            (Some(Hold::Everything), _) => return Ok(Err(about.says(Code::SLOT_FLOOR, unseen))),
            (_, Some(earlier)) => {
                let what = format!("has approved {earlier} as the successor of {}", self.old);
                let fault = about.says(Code::SECOND_SUCCESSOR, &what);
                if !self.replaces {
                    return Ok(Err(fault));
                }
                Some(fault.with_hint("Destroy every partial for that one, and any handover to it."))
            }
            (Some(Hold::Slots), None) => {
                let what = format!("was restored from a backup, and {unseen}");
                let warning = about.says(Code::UNGUARDED_SIGNATURE, &what);
                Some(warning.with_hint("Ask the other members before you pass this one on."))
            }
            (None, None) => None,
        };
        journal.put(&self.record(holder_key), &self.next.0)?;
        Ok(Ok(warning))
    }
}

impl Store {
    /// Records a key's approval of a handover, or refuses a second successor. This is for a key
    /// that signs in rounds, and so not through the `Signer`. It is called before the key's first
    /// message is published, and may give a warning.
    pub fn approve_handover(
        &self,
        (entry, holder_key): (&Entry, &Hex),
        old: &Committee,
        next: &Committee,
        replaces: bool,
    ) -> Admission {
        let succession = Succession::new(old, next, replaces);
        self.write_journal(|journal| succession.admit(journal, entry, holder_key))?
    }

    /// Whether this key's approval of the handover is already recorded.
    pub fn has_approved(&self, key: &Hex, old: &Committee, next: &Committee) -> Result<bool> {
        let succession = Succession::new(old, next, false);
        self.read_journal(|journal| Ok(succession.earlier(journal, key)? == Some(next.id)))
    }
}
