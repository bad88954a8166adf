//! Making a charon cluster from threshold keys, in two rounds over a directory.
//!
//! The result is the cluster's lock, charon's `cluster-lock.json`. Its hash covers the nodes'
//! records (ENRs) and the validators' signatures, so round 1 gathers those and round 2 signs the
//! hash. Every member is needed in both. All that a member signs follows from its keys and the
//! files, with no randomness, so it keeps no state but its node key and the journal's record of
//! what it sent.

mod files;
mod member;
pub mod node_key;
mod result;
mod rounds;
mod stop;

pub use self::files::ClusterDir;
pub use self::member::{Member, Membership};
pub use self::result::LOCK_FILE;
pub use self::stop::{Stop, observe};
