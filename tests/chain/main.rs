//! Deposits, exits, requests and the verification of chain data, through the binary.

#[path = "../support/mod.rs"]
mod support;

mod charon;
mod cometbft;
mod deposits;
mod drand;
mod examples;
mod exits;
mod fixtures;
mod limits;
mod lock_layouts;
mod lock_nodes;
mod made_commits;
mod requests;
