//! Sourav Das and Ling Ren, *Adaptively Secure BLS Threshold Signatures from DDH and co-CDH*,
//! <https://eprint.iacr.org/2023/1553>: the distributed key generation of section 5.1.
//!
//! It is Pedersen's DKG. Every member shares a random secret among all, and the key is the sum of
//! the secrets that were dealt correctly. Scheme `adaptive` shares three polynomials s, r and u,
//! with r(0) = u(0) = 0; the other threshold schemes share s alone. The paper's t is K − 1.
//!
//! | The paper (section 5.1) | Here |
//! |---|---|
//! | Sharing phase: sample sᵢ, rᵢ, uᵢ | [`Dealer::new`] |
//! | The commitment cmᵢ, equation (1), and the proof πᵢ | [`Dealer::dealing`], `knowledge` |
//! | Send (sᵢ(j), rᵢ(j), uᵢ(j)) to party j | [`Dealer::parcel_for`] |
//! | Check πᵢ | [`Dealing::decode`] |
//! | Check a share, equation (2) | [`Dealing::accepts`]; for all dealers at once, [`wrong_dealers`] |
//! | Agreement phase: choose the qualified set Q | The caller, `ceremony::dkg` |
//! | Key derivation phase: pk and each pkᵢ | [`Plan::shared_keys`] |
//! | Key derivation phase: skᵢ | [`Plan::final_shares`] |
//!
//! Two things go beyond the paper. One ceremony makes many keys. And [`Plan::reshare`] deals the
//! shares of existing keys in place of random secrets, and interpolates where the paper sums.

mod batch;
mod dealer;
mod dealing;
mod error;
mod knowledge;
mod outcome;
mod parcel;
mod plan;
mod seed;
#[cfg(test)]
mod tests;

pub use batch::wrong_dealers;
pub use dealer::Dealer;
pub use dealing::{Dealing, EncodedDealing};
pub use error::DkgError;
pub use parcel::Parcel;
pub use plan::{Plan, check_limits};
pub use seed::Seed;
