//! Looking after the store as a whole.

pub mod backup;
pub mod check;
pub mod departure;
pub mod recipients;
pub mod restore;
pub mod slots;
