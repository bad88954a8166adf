//! Bytes to checked types, and back. Nothing here touches a file, the clock or a terminal.

pub mod choice;
pub mod committee;
pub mod dkg;
pub mod document;
pub mod hex;
pub mod identity;
pub mod json;
pub mod key;
pub mod lattice;
pub mod lines;
pub mod name;

pub mod number;
pub mod outcome;
pub mod records;
pub mod roster;
pub mod schema;
pub mod sealed;
pub mod secret;
pub mod signature;
pub mod table;
pub mod text;
