//! Folding many signatures into one.

pub mod aggregate;
pub mod certify;
pub mod half_aggregate;
pub mod inputs;
pub mod merge;
mod partials;

pub use self::partials::*;
