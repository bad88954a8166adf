//! Lattice committees and their signing rounds, through the binary.

#[path = "../support/mod.rs"]
mod support;

mod attempts;
mod compact;
mod directory;
mod kills;
mod misuse;
mod nonces;
mod signing;
mod team;
