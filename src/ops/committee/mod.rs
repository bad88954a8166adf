//! Making committees, and reading those that may be relied on.

pub mod create;
pub mod folder;
pub mod load;
pub mod next;
pub mod set;
