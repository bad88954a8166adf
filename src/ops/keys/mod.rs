//! Making, finding, importing, exporting, splitting and deleting keys.

pub mod export;
pub mod import;
pub mod lookup;
mod manage;
pub mod mnemonic;
pub mod recover;
pub mod split;

pub use self::manage::*;
