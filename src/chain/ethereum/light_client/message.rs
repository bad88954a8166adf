//! The messages that a beacon node serves to light clients, and the checks that each takes alone.

use serde::Deserialize;

use super::branch::{Branch, Leaf};
use super::committee::{SyncAggregate, SyncCommittee};
use super::fork::{Fork, Schedule, period_of};
use super::header::Header;
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::error::{Code, Locate, Result};

pub enum Message {
    Bootstrap(Box<Bootstrap>),
    Update(Box<Update>),
    /// A message whose layout is of no fork that can be read. Its slot serves to name its fork.
    Unreadable {
        slot: u64,
    },
}

/// The block that the verifier trusts, and the committee of its period.
#[derive(Deserialize)]
pub struct Bootstrap {
    pub header: Header,
    pub current_sync_committee: SyncCommittee,
    pub current_sync_committee_branch: Branch,
}

/// A header that a committee signed, and what that block's state says. A finality update is one
/// with no next committee, and an optimistic update has no finalized header either.
#[derive(Deserialize)]
pub struct Update {
    pub attested_header: Header,
    pub next_sync_committee: Option<SyncCommittee>,
    #[serde(default)]
    pub next_sync_committee_branch: Branch,
    #[serde(default)]
    pub finalized_header: Header,
    #[serde(default)]
    pub finality_branch: Branch,
    pub sync_aggregate: SyncAggregate,
    pub signature_slot: Integer,
    /// A reply of several updates in SSZ puts these bytes before each, to name its network and fork.
    #[serde(skip)]
    pub fork_digest: Option<[u8; 4]>,
}

impl Bootstrap {
    /// The checks of the specification's `initialize_light_client_store`.
    pub fn check(&self, schedule: &Schedule, trusted_root: Digest) -> Result<()> {
        let (slot, root) = (self.header.slot(), self.header.block_root());
        if root != trusted_root {
            let cause = format!("it is for block {root} in slot {slot}, and not --trusted-root");
            let hint = "Ask the node for the bootstrap of the root that you trust.";
            return Err(Code::PIN_MISMATCH.because(cause).with_hint(hint));
        }
        self.header.check(schedule)?;
        let (committee, branch) = (
            &self.current_sync_committee,
            &self.current_sync_committee_branch,
        );
        self.header
            .check_state(schedule, Leaf::CurrentCommittee, committee.root(), branch)
    }
}

impl Update {
    /// The period whose committee must have signed.
    pub fn signature_period(&self) -> u64 {
        period_of(self.signature_slot.0)
    }

    /// A state that has finalized nothing since genesis names no header.
    pub fn finalized(&self) -> Option<&Header> {
        Some(&self.finalized_header).filter(|header| !header.is_blank())
    }

    /// The committee of the period after the attested header's, with that period.
    pub fn next_committee(&self) -> Option<(u64, &SyncCommittee)> {
        let committee = self
            .next_sync_committee
            .as_ref()
            .filter(|it| !it.is_blank())?;
        Some((self.attested_header.period() + 1, committee))
    }

    /// The next committee, if this update may introduce it. It must be final, which it is once a
    /// block of the period before is. And it must be signed in that period too, or the committee
    /// would vouch for itself.
    pub fn introduced_committee(&self) -> Option<(u64, &SyncCommittee)> {
        let is_final = !self.finality_branch.is_absent()
            && self.finalized_header.period() == self.attested_header.period();
        let is_signed_before = self.signature_period() == self.attested_header.period();
        self.next_committee()
            .filter(|_| is_final && is_signed_before)
    }

    /// The specification's `validate_light_client_update`, with two thirds of `committee` required.
    pub fn check(&self, schedule: &Schedule, committee: &SyncCommittee) -> Result<()> {
        self.check_slots()?;
        self.check_fork_digest(schedule)?;
        let attested = &self.attested_header;
        attested.check(schedule).at("the attested header")?;
        self.check_finality(schedule)?;
        self.check_next_committee(schedule)?;
        let domain = schedule.domain(self.signature_slot.0)?;
        committee.check_signed(
            domain.signing_root(attested.block_root()),
            &self.sync_aggregate,
        )
    }

    fn check_slots(&self) -> Result<()> {
        let (finalized, attested) = (self.finalized_header.slot(), self.attested_header.slot());
        let signed = self.signature_slot.0;
        if finalized <= attested && attested < signed {
            return Ok(());
        }
        Err(Code::INVALID_UPDATE.because(format!(
            "its slots are out of order: finalized {finalized}, attested {attested}, signed {signed}"
        )))
    }

    /// From Fulu on, the digest also changes with the limit on blobs, which is raised between
    /// releases. Such a digest is passed over; the signature ties the update to its network.
    fn check_fork_digest(&self, schedule: &Schedule) -> Result<()> {
        let fork = schedule.fork_at(self.attested_header.slot())?;
        let signed_in = schedule.fork_at(self.signature_slot.0);
        let is_fixed = signed_in.is_ok_and(|fork| fork < Fork::Fulu);
        match self.fork_digest {
            Some(digest) if is_fixed && !schedule.has_fork_digest(digest, fork) => {
                let (digest, network) = (const_hex::encode(digest), schedule.network);
                let cause = format!("its fork digest {digest} is not that of {fork} on {network}");
                Err(Code::WRONG_NETWORK
                    .because(cause)
                    .with_hint("Check --network."))
            }
            _ => Ok(()),
        }
    }

    fn check_finality(&self, schedule: &Schedule) -> Result<()> {
        let (leaf, finalized) = (Leaf::FinalizedHeader, &self.finalized_header);
        if self.finality_branch.is_absent() {
            return Branch::check_blank(leaf, finalized.is_blank());
        }
        // The state records the genesis block as a root of zeros, which proves no header.
        let root = if finalized.slot() == 0 {
            Branch::check_blank(leaf, finalized.is_blank())?;
            Digest::default()
        } else {
            finalized.check(schedule).at("the finalized header")?;
            finalized.block_root()
        };
        self.attested_header
            .check_state(schedule, leaf, root, &self.finality_branch)
    }

    fn check_next_committee(&self, schedule: &Schedule) -> Result<()> {
        let (leaf, branch) = (Leaf::NextCommittee, &self.next_sync_committee_branch);
        if branch.is_absent() {
            return Branch::check_blank(leaf, self.next_committee().is_none());
        }
        let root = self.next_sync_committee.as_ref().map(SyncCommittee::root);
        self.attested_header
            .check_state(schedule, leaf, root.unwrap_or_default(), branch)
    }
}
