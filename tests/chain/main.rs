//! Deposits, exits, requests and the verification of chain data, through the binary.

#[path = "../support/mod.rs"]
mod support;

mod bls_changes;
mod charon;
mod cometbft;
mod deposits;
mod disguised_keys;
mod drand;
mod examples;
mod exits;
mod fixtures;
mod light_clients;
mod limits;
mod lock_layouts;
mod lock_nodes;
mod made_commits;
mod registrations;
mod replies;
mod requests;
mod several_files;
mod stakes;
