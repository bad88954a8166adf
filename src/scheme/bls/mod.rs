//! BLS signatures on BLS12-381, written once for both placements of keys and signatures.

pub mod batch;
pub mod curve;
pub mod dkg;
pub mod keys;
pub mod sharing;
pub mod smskr;
pub mod subgroup;
pub mod summable;
#[cfg(test)]
mod tests;
pub mod threshold;
pub mod variant;
