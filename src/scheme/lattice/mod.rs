//! PLMS and ELMS, from Ma and Jiang, "Practical Lattice-Based Multisignature Schemes for
//! Blockchains". `docs/lattice.md` gives the encodings, and each departure from the paper.
//!
//! One [`Attempt`] of a [`Group`] to sign goes:
//!
//! 1. [`Signer::commit`].
//! 2. [`Signer::reveal`], on every commitment.
//! 3. [`Signer::rate`], on what [`Attempt::open`] makes of every reveal.
//! 4. [`Signer::respond`], on what [`Opening::choose`] makes of every bitmap.
//!
//! Anyone can then [`Choice::combine`] the responses. Lists of messages are in the members' order.

mod attempt;
mod error;
mod group;
mod keys;
mod message;
pub mod nonce;
pub mod pack;
mod params;
mod profile;
mod ring;
mod sample;
mod signer;
#[cfg(test)]
mod tests;
mod verifier;

pub use attempt::{Attempt, Choice, Opening, Outcome};
pub use error::{RoundError, SetupError};
pub use group::{AggregateKey, Group};
pub use keys::{PublicKey, SecretKey};
pub use message::{Bitmap, Commitment, Response, Reveal};
pub use nonce::{Nonce, Stage};
pub use profile::{Profile, Scheme};
pub use signer::Signer;

/// What the members of a committee sign in place of the message.
type Payload = [u8; 80];
