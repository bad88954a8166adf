//! The ways in which a policy, a shared key or a set of shares can be unusable.

use super::index::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SharingError {
    #[error("a threshold of {threshold} is not between 2 and the {members} members")]
    Threshold { threshold: usize, members: usize },
    #[error("share index {0} appears twice")]
    RepeatedIndex(Index),
    #[error("the group key is the identity")]
    IdentityGroupKey,
    #[error("the public share at index {0} is the identity")]
    IdentityShare(Index),
    #[error("the public shares do not lie on one polynomial through the group key")]
    Inconsistent,
    #[error("fewer members than the stated threshold could sign")]
    ThresholdOverstated,
    /// A share matches no member's public share. The number is its position among the shares given,
    /// from zero.
    #[error("share {} of those given belongs to no member", .0 + 1)]
    ForeignShare(usize),
    #[error("{needed} different members are needed, and there are {found}")]
    TooFew { needed: usize, found: usize },
    #[error("the shares do not combine to the group key")]
    WrongResult,
}
