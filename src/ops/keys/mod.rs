//! Making, listing, finding, importing, exporting, splitting, renaming and deleting keys.

pub mod delete;
pub mod export;
pub mod import;
pub mod inventory;
pub mod lookup;
mod manage;
pub mod mnemonic;
pub mod recover;
pub mod rename;
mod show;
pub mod split;

pub use self::manage::*;
pub use self::show::{committee_of_share, show, show_each};
