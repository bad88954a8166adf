//! sigfold's own JSON documents, as checked types. Nothing here touches a file, the clock or a
//! terminal.

pub mod agent;
pub mod choice;
pub mod cluster;
pub mod committee;
pub mod derivation;
pub mod dkg;
mod envelope;
pub mod handover;
pub mod identity;
pub mod key;
pub mod lattice;
pub mod lines;
pub mod name;
pub mod outcome;
pub mod roster;
pub mod rules;
pub mod schema;
pub mod secret;
pub mod signature;

pub use self::envelope::{Document, Layout, render};
