//! Shamir sharing of a BLS key: who holds shares, the shares, and their public side.

mod error;
mod index;
mod key;
mod lagrange;
mod policy;
mod polynomial;
mod share;
#[cfg(test)]
pub(super) mod tests;

pub use error::SharingError;
pub use index::Index;
pub use key::{Holder, SharedKey};
pub use lagrange::{coefficients_at_zero, interpolate};
pub use policy::{Policy, Scheme};
pub(super) use polynomial::{Polynomial, evaluate_commitments};
pub use share::Share;
