//! "Practical Lattice-Based Multisignature Schemes for Blockchains", by Changshe Ma and Mei Jiang.
//! IEEE Access, 2019: <https://doi.org/10.1109/ACCESS.2019.2958816>.
//!
//! Each signer hides its key behind a random mask, and may open only a response that is small
//! enough to show nothing of the key. All must pass that test at once, so the signers try several
//! masks side by side, and open the first that suits everyone. PLMS (section IV-A) gives each
//! signer a challenge of its own. ELMS (section IV-B) has one challenge under one aggregate key.
//!
//! | In the paper | Here |
//! |---|---|
//! | MKeyGen | [`SecretKey::generate`], [`SecretKey::public_key`]; a is `sample::generator` |
//! | H0, and ELMS's apk | [`Group::new`], [`AggregateKey`] |
//! | MSign, round 1, and H1 | [`Signer::commit`], `Attempt::commitment` |
//! | MSign, round 2 | [`Signer::reveal`] |
//! | MSign, round 3, and H2 | [`Attempt::open`], [`Signer::rate`], `Verifier::challenges` |
//! | MSign, round 4 | [`Opening::choose`], [`Signer::respond`] |
//! | The combiner | [`Choice::combine`] |
//! | MVerify | [`Group::verify`], [`AggregateKey::verify`], both through `Verifier::verify` |
//! | Table 2 | [`Profile::PAPER_1`] to [`Profile::PAPER_4`] |
//!
//! The compact schemes are not in the paper: `scheme` lists the rules in which they differ. Every
//! list of messages is in the order of the signers' keys. `docs/lattice.md` gives the encodings,
//! and each departure from the paper.

mod attempt;
mod buckets;
mod error;
mod group;
mod keys;
mod message;
mod modulus;
pub mod nonce;
pub mod pack;
mod params;
mod polynomial;
mod profile;
mod ring;
mod sample;
mod scheme;
mod signer;
#[cfg(test)]
mod tests;
mod transform;
mod verifier;

pub use attempt::{Attempt, Choice, Opening, Outcome};
pub use error::{RoundError, SetupError};
pub use group::{AggregateKey, Context, Group};
pub use keys::{PublicKey, SecretKey};
pub use message::{Bitmap, Commitment, Response, Reveal};
pub use nonce::{Nonce, Stage};
pub use params::Params;
pub use profile::Profile;
pub use scheme::Scheme;
pub use signer::Signer;
