//! Making a charon cluster from threshold keys, and handing each node its files.

mod export;
mod init;
mod step;
mod words;

pub use self::export::{Exporting, export};
pub use self::init::{Proposal, init};
pub use self::step::{Stepping, status, step};
