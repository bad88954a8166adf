//! Why a plan is refused, or its dealings give no key.

use crate::scheme::bls::sharing::{Index, SharingError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DkgError {
    #[error("a ceremony needs at least one key")]
    NoKeys,
    #[error("{what} is {found}, and the limit is {limit}")]
    OverLimit {
        what: &'static str,
        found: usize,
        limit: usize,
    },
    #[error("the keys to reshare differ in scheme, threshold or share indices")]
    MixedKeys,
    #[error("a reshare cannot change between adaptive and plain shares")]
    SchemeChange,
    #[error("index {0} is not a dealer of this ceremony")]
    NotADealer(Index),
    #[error("the old shares are not those of dealer {0}, one for each key")]
    WrongOldShares(Index),
    #[error("what dealer {0} sent is for another ceremony or member")]
    Misdirected(Index),
    #[error("the final shares do not match their public shares")]
    WrongFinalShares,
    /// `key` counts from zero.
    #[error("key {key} is unusable: {cause}")]
    UnusableKey { key: usize, cause: SharingError },
    #[error("the dealers do not suffice: {0}")]
    Dealers(SharingError),
}
