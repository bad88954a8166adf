//! Handing over from one committee to the next, and following the chain that this makes, so that a
//! verifier needs only the first committee's id.

mod approve;
mod follow;
mod pool;

pub use self::approve::{combine, confirm, read_next, sign};
pub use self::follow::follow;
