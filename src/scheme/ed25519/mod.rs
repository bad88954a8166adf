//! Chalkias, Garillot, Kondi and Nikolaenko, *Non-interactive half-aggregation of EdDSA and
//! variants of Schnorr signatures*, <https://eprint.iacr.org/2021/350>.
//!
//! A signature is a point R and a scalar S. Anyone can replace the S of many signatures with one
//! short proof of having known them all, which halves their size and needs no key.
//!
//! | The paper | Here |
//! |---|---|
//! | KeyGen, Sign, Verify (Algorithm 2) | [`keys::SecretKey`], [`keys::PublicKey::verifies`] |
//! | H0(R, A, m) | `keys::challenge`, which a [`statement::Statement`] keeps |
//! | AggregateSig, AggregateVerify (Algorithm 7) | `plain::prove`, `plain::verifies` |
//! | AggregateSig, AggregateVerify (Algorithm 8) | `tight::prove`, `tight::verifies` |
//! | Algorithm 8 in fixed batches (after Table 2) | `tight::groups` |
//! | Deterministic batch verification (section 5) | [`batch::judge`] |
//!
//! [`aggregate::HalfAggregate`] is the way in to both algorithms. Of the Schnorr signatures that
//! the paper covers (Algorithm 1), only Ed25519 is here.

pub mod aggregate;
pub mod batch;
mod equation;
mod error;
pub mod keys;
mod plain;
pub mod statement;
#[cfg(test)]
mod tests;
mod tight;
pub mod zip215;
