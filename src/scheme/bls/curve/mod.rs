//! Safe types over blst's field, group and pairing functions. This is the only module with
//! `unsafe` code: blst's own Rust API has no arithmetic on bare points or scalars.

#![allow(unsafe_code)]

mod fixed_base;
mod groups;
mod pairing;
mod point;
mod scalar;

pub use fixed_base::FixedBase;
pub use groups::{G1, G2};
pub use pairing::{Gt, MillerProduct};
pub use point::{Point, PointSum};
pub use scalar::{Factors, Scalar, SecretScalar};
