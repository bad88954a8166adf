//! BLS signatures on BLS12-381. The code is written once for both placements: keys in G1 with
//! signatures in G2, and the reverse.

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
