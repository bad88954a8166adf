//! The messages that a beacon node serves to light clients, and the checks on a single message.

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
    /// A message in the layout of a fork that sigfold cannot read. Its slot is kept so that the
    /// error can name the fork.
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
    /// The four bytes that name the update's network and fork. Only a node's SSZ reply with a list
    /// of updates has them.
    #[serde(skip)]
    pub fork_digest: Option<[u8; 4]>,
}

impl Bootstrap {
    /// Checks that the header is the trusted block's and proves the committee, as the
    /// specification's `initialize_light_client_store` does.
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

    /// The finalized header, or `None` if the update leaves it blank, as it does when nothing has
    /// been finalized since genesis.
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

    /// Gives the next committee and its period, if this update may introduce that committee. The
    /// update must finalize a block of the attested header's period, which makes the next committee
    /// final. It must also be signed in that period, or the next committee would vouch for itself.
    pub fn introduced_committee(&self) -> Option<(u64, &SyncCommittee)> {
        let is_final = !self.finality_branch.is_absent()
            && self.finalized_header.period() == self.attested_header.period();
        let is_signed_before = self.signature_period() == self.attested_header.period();
        self.next_committee()
            .filter(|_| is_final && is_signed_before)
    }

    /// Checks the update as the specification's `validate_light_client_update` does, and requires
    /// that two thirds of `committee` signed it.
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

    /// Checks that the update's fork digest, if it has one, is of this network. From Fulu on the
    /// digest also changes with the limit on blobs, which is raised between releases, so it is not
    /// checked. The signature still ties such an update to its network.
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
