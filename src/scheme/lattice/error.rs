//! The reasons why keys do not form a group, a round cannot go on, or a signature is invalid.

use thiserror::Error;

use super::profile::Profile;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum SetupError {
    #[error(
        "{profile} cannot carry elms: the paper gives it no parameters, and by the paper's own \
         condition masks this narrow need {needed} basis elements a signer, with {available} in all"
    )]
    MasksTooNarrow {
        profile: Profile,
        needed: usize,
        available: usize,
    },
    #[error("the compact schemes take keys of the standard profile, and not of {profile}")]
    NoCompactForm { profile: Profile },
    #[error("a signature of this scheme and profile takes 1 to {max} signers, not {signers}")]
    SignerCount { signers: usize, max: usize },
    #[error("every member of a plms or elms committee must sign")]
    NotEveryone,
    #[error("the key of member {member} belongs to {found}, not to {expected}")]
    OtherProfile {
        member: usize,
        expected: Profile,
        found: Profile,
    },
    #[error("the key of member {member} is repeated or out of order")]
    KeyOrder { member: usize },
    #[error("the aggregate key is zero, or is not a packed ring element of its profile")]
    InvalidAggregateKey,
    #[error("only elms and elms-compact have aggregate keys")]
    NoAggregateKey,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RoundError {
    #[error("the round needs one message from each of {expected} members, and has {found}")]
    MessageCount { expected: usize, found: usize },
    /// Every message of the round that failed, in the members' order.
    #[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("; "))]
    Faults(Vec<Fault>),
    #[error("the nonce was made for another key, message, run or attempt")]
    ForeignNonce,
    #[error("a commitment or this signer's own bitmap is not what the signer sent or acted on")]
    TranscriptChanged,
    #[error("this signer rejected the chosen candidate, and opening it would leak the key")]
    RejectedCandidate,
}

/// A bad message. Messages are not signed, so `member` says only in whose place it came, and is no
/// proof of who wrote it.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("member {member}: {kind}")]
pub struct Fault {
    pub member: usize,
    pub kind: FaultKind,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum FaultKind {
    #[error("the message does not have this committee's form")]
    Malformed,
    #[error("the reveal does not match the commitment")]
    RevealMismatch,
    #[error("the response has a coefficient past the bound")]
    ResponseOutOfBound,
    #[error("the response does not match the member's key and reveal")]
    ResponseMismatch,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum InvalidSignature {
    #[error("the signature has {found} bytes where {expected} are expected")]
    Length { expected: usize, found: usize },
    #[error("the signature has a coefficient past the bound")]
    OutOfBound,
    #[error("the signature has a hint that does not fit its response")]
    Hint,
    #[error("the signature does not match the keys and the message")]
    Mismatch,
}
