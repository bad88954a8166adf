//! Bounded reads, locks, and writes that are atomic and synced.

mod batch;
mod litter;
mod lock;
mod read;
mod write;

use std::io;
use std::path::Path;

pub use batch::Batch;
pub use lock::Lock;
pub use read::{Source, exists, list, read_if_present};
pub use write::{Access, Existing, Staged, make_directory, settle, sync, write_file, write_set};

use crate::error::{Code, Error};

/// Turns an I/O failure into an error that says what was being done to which path.
pub fn failed<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Error + 'a {
    move |cause| Code::IO.because(format!("cannot {verb} {}: {cause}", path.display()))
}
