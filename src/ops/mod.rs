//! A folder for each job: typed values in, typed values out. Nothing here prints.

pub mod agent;
pub mod chain;
pub mod cluster;
pub mod combine;
pub mod committee;
pub mod dkg;
mod env;
pub mod handover;
pub mod input;
pub mod keys;
pub mod lattice;
pub mod sign;
mod signer;
pub mod store;
pub mod verify;

pub use self::env::Env;
