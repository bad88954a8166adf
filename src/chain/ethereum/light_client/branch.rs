//! Merkle branches, which prove that a leaf lies at a given place under a root.

use serde::Deserialize;

use super::fork::Fork;
use crate::chain::ethereum::ssz;
use crate::codec::hex::Digest;
use crate::error::{Code, Result};

/// The values that a branch can prove. The execution header lies under a block's body root, and the
/// others under its state root.
#[derive(Clone, Copy)]
pub enum Leaf {
    ExecutionHeader,
    CurrentCommittee,
    NextCommittee,
    FinalizedHeader,
}

impl Leaf {
    /// The leaf's generalized index, whose bits below the top one spell its path from the root. The
    /// beacon state outgrew 32 fields in Electra, which put all of them one level deeper.
    fn index(self, fork: Fork) -> u32 {
        match (self, fork >= Fork::Electra) {
            (Self::ExecutionHeader, _) => 25,
            (Self::CurrentCommittee, false) => 54,
            (Self::CurrentCommittee, true) => 86,
            (Self::NextCommittee, false) => 55,
            (Self::NextCommittee, true) => 87,
            (Self::FinalizedHeader, false) => 105,
            (Self::FinalizedHeader, true) => 169,
        }
    }

    pub fn depth(self, fork: Fork) -> usize {
        self.index(fork).ilog2() as usize
    }

    fn name(self) -> &'static str {
        match self {
            Self::ExecutionHeader => "execution header",
            Self::CurrentCommittee => "sync committee",
            Self::NextCommittee => "next sync committee",
            Self::FinalizedHeader => "finalized header",
        }
    }
}

/// The siblings on the way from a leaf up to the root.
#[derive(Default, Deserialize)]
pub struct Branch(pub Vec<Digest>);

fn are_zero(nodes: &[Digest]) -> bool {
    nodes.iter().all(|node| *node == Digest::default())
}

impl Branch {
    /// Whether the branch is all zeros. SSZ has no optional fields, so such a branch stands for a
    /// part that the message leaves out.
    pub fn is_absent(&self) -> bool {
        are_zero(&self.0)
    }

    /// Checks that `value` lies at `leaf` under `root`, as the specification's
    /// `is_valid_normalized_merkle_branch` does. `fork` is the fork of the block that holds `root`.
    /// An old branch in a newer message layout has zeros in front.
    pub fn check(&self, leaf: Leaf, fork: Fork, value: Digest, root: Digest) -> Result<()> {
        let (padding, siblings) = self
            .0
            .split_at(self.0.len().saturating_sub(leaf.depth(fork)));
        let (mut node, mut index) = (value, leaf.index(fork));
        for &sibling in siblings {
            node = match index % 2 {
                0 => ssz::container([node, sibling]),
                _ => ssz::container([sibling, node]),
            };
            index /= 2;
        }
        // A short branch stops below index 1, and would prove a leaf at some other place.
        if index == 1 && node == root && are_zero(padding) {
            return Ok(());
        }
        let cause = format!("its {} is not proven by the branch beside it", leaf.name());
        Err(Code::HASH_MISMATCH.because(cause))
    }

    /// Refuses a part of a message that no branch proves, unless the part is blank. Otherwise a
    /// forger could put any value there for a later reader to rely on.
    pub fn check_blank(leaf: Leaf, is_blank: bool) -> Result<()> {
        if is_blank {
            return Ok(());
        }
        let cause = format!("nothing proves its {}, which is not blank", leaf.name());
        Err(Code::INVALID_UPDATE.because(cause))
    }
}
