//! Protocols in which several members take part by adding files, round by round, to a directory
//! that they copy to one another by any means.

pub mod cluster;
pub mod directory;
pub mod dkg;
mod halt;
pub mod lattice;
