//! A backup is a whole store in one age file: keys, shares and the journal, as one JSON document. A
//! journal can outgrow the memory, so the document is written and read as a stream.
//!
//! A backup holds no signing nonce, since a restored nonce could be used twice and so reveal its
//! key. It holds no recovery recipients either: anyone can encrypt a file to a user's recipient,
//! and a forged backup must not be able to name who else gets the keys.

mod outline;
mod read;
mod restore;
mod saved;
mod write;

pub use write::Omissions;
