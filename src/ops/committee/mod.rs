//! Making committees, and reading those that may be relied on.

pub mod create;
pub mod load;
