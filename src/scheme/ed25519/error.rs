//! The reasons why a half-aggregate cannot be made or read.

use thiserror::Error;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum AggregateError {
    #[error("a half-aggregate needs at least one signature")]
    Empty,
    #[error("a tight half-aggregate holds at most {most} signatures, not {count}")]
    TooManyForTight { count: usize, most: usize },
    #[error("the signature has {found} bytes, but its count and form call for {expected}")]
    WrongLength { expected: u128, found: usize },
    /// The S of the signature at `index` is not below the group order. Reducing it would turn an
    /// invalid signature into a valid aggregate.
    #[error("a signature's S is not below the group order")]
    OversizedResponse { index: usize },
    #[error("so few repetitions would take too long for this many signatures; use {least} or more")]
    TooFewRepetitions { least: u64 },
    /// The tight prover tried every value of e, and left a repetition unsolved. This happens by
    /// chance less than once in 2^85 searches.
    #[error("no tight proof exists for these signatures with this number of repetitions")]
    NoProof,
}
