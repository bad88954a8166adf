//! The names at the top of a store's directory, which may hold other things too.

pub const IDENTITY: &str = "identity.age";
pub const KEYS: &str = "keys";
pub const PUBLIC: &str = "public";
pub const JOURNAL: &str = "journal.db";
pub const MARKS: &str = "marks.db";
pub const RECIPIENTS: &str = "recipients.age";
pub const RECOVERY: &str = "recovery.age";
pub const CEREMONIES: &str = "ceremonies";
pub const NONCES: &str = "nonces";
/// The directory of lock files, with one empty file for each directory of ceremony state or nonces
/// that has ever been locked.
pub const STATE_LOCKS: &str = ".locks";

pub const PARTS: [&str; 9] = [
    IDENTITY, KEYS, PUBLIC, JOURNAL, MARKS, RECIPIENTS, RECOVERY, CEREMONIES, NONCES,
];
