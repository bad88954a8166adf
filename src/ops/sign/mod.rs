//! Making signatures and partials.

pub mod batch;
pub mod remote;
mod single;

pub use self::single::*;
