//! Rounds over a directory that members copy about by any means.

pub mod cluster;
pub mod directory;
pub mod dkg;
mod halt;
pub mod lattice;
