//! Safe types over blst's field, group and pairing functions. This is the only module with
//! `unsafe` code: blst's own Rust API has no arithmetic on bare points or scalars.

#![allow(unsafe_code)]

mod buckets;
mod digit_sums;
mod field;
mod fixed_base;
mod groups;
mod membership;
mod pairing;
mod point;
mod scalar;
#[cfg(test)]
pub(super) mod tests;
mod weights;

pub use digit_sums::weighted_sum;
pub use fixed_base::{FixedBase, Generators};
pub use groups::{G1, G2};
pub use membership::{Batch, Compressed, MAX_BATCH, MIN_OVERLAPPED, decode_all};
pub use pairing::{Gt, MillerProduct};
pub use point::{Point, PointSum};
pub use scalar::{Factors, Scalar, SecretScalar};
pub use weights::{Assurance, Weight};
