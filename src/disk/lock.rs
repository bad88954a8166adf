//! Advisory locks on a directory, between processes. The system drops a lock when its process dies,
//! so none is ever left stale.
//!
//! Each is two `flock`s. The one on the directory excludes the first release, which takes no other.
//! The one on a regular file excludes other NFS clients, to whom a directory's lock is unseen.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::sync::Arc;

use super::owner::Owner;
use super::wait::wait_for;
use super::{failed, parent};
use crate::error::Result;

const LOCK_FILE: &str = ".lock";
/// `flock` lets readers that overlap keep a writer waiting for ever. So a writer holds a shared lock
/// on this file while it waits, and a long reader lets it go first.
const QUEUE_FILE: &str = ".lock-queue";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Shared,
    Exclusive,
}

/// A lock that is held until it is dropped.
#[must_use]
pub struct Lock {
    _file: Option<Arc<File>>,
    _directory: Arc<File>,
}

impl Lock {
    /// Taking it writes nothing, so it works on a read-only directory.
    pub fn shared(directory: &Path) -> Result<Self> {
        Self::both(directory, &directory.join(LOCK_FILE), Mode::Shared, || {
            Ok(())
        })
    }

    pub fn exclusive(directory: &Path) -> Result<Self> {
        let mut place_in_queue = None;
        Self::both(
            directory,
            &directory.join(LOCK_FILE),
            Mode::Exclusive,
            || {
                if place_in_queue.is_none() {
                    let queue = open_or_create(&directory.join(QUEUE_FILE)).ok().flatten();
                    let join = |file| take(file, Mode::Shared, directory, || Ok(()));
                    place_in_queue = queue.map(join).transpose()?;
                }
                Ok(())
            },
        )
    }

    /// An exclusive lock whose regular file lies outside the directory.
    pub fn exclusive_with_file(directory: &Path, file: &Path) -> Result<Self> {
        Self::both(directory, file, Mode::Exclusive, || Ok(()))
    }

    /// Locks the directory alone, for one that is the user's, where no lock file may be left.
    pub(super) fn exclusive_without_file(directory: &Path) -> Result<Self> {
        let opened = File::open(directory).map_err(failed("open", directory))?;
        Ok(Self {
            _directory: take(opened, Mode::Exclusive, directory, || Ok(()))?,
            _file: None,
        })
    }

    /// Returns once no writer is waiting. A job that takes the shared lock again and again calls
    /// this in between, while it holds none.
    pub fn let_writers_pass(directory: &Path) -> Result<()> {
        match open(&directory.join(QUEUE_FILE), Mode::Exclusive) {
            Ok(queue) => take(queue, Mode::Exclusive, directory, || Ok(())).map(drop),
            // No writer has ever waited, or none can write.
            Err(_) => Ok(()),
        }
    }

    fn both(
        directory: &Path,
        path: &Path,
        mode: Mode,
        mut before_waiting: impl FnMut() -> Result<()>,
    ) -> Result<Self> {
        let opened = File::open(directory).map_err(failed("open", directory))?;
        let locked_directory = take(opened, mode, directory, &mut before_waiting)?;
        let file = match mode {
            Mode::Shared => open_to_read(path),
            Mode::Exclusive => open_or_create(path),
        };
        let file = file.map_err(failed("open", path))?;
        let lock = |file| take(file, mode, directory, &mut before_waiting);
        Ok(Self {
            _file: file.map(lock).transpose()?,
            _directory: locked_directory,
        })
    }
}

fn take(
    file: File,
    mode: Mode,
    directory: &Path,
    before_waiting: impl FnOnce() -> Result<()>,
) -> Result<Arc<File>> {
    let (attempt, lock): (_, fn(&File) -> io::Result<()>) = match mode {
        Mode::Shared => (file.try_lock_shared(), File::lock_shared),
        Mode::Exclusive => (file.try_lock(), File::lock),
    };
    let file = Arc::new(file);
    match attempt {
        Ok(()) => {}
        Err(TryLockError::Error(cause)) => return Err(failed("lock", directory)(cause)),
        Err(TryLockError::WouldBlock) => {
            before_waiting()?;
            wait_for(&file, lock, directory)?;
        }
    }
    Ok(file)
}

/// NFS grants an exclusive lock only on a file that is open for writing. The flag keeps a pipe in
/// the file's place from blocking the call.
fn open(path: &Path, mode: Mode) -> io::Result<File> {
    let mut options = OpenOptions::new();
    options.read(true).write(mode == Mode::Exclusive);
    options.custom_flags(libc::O_NONBLOCK).open(path)
}

/// Gives `None` for a directory that no writer has locked yet, or whose files are another user's.
fn open_to_read(path: &Path) -> io::Result<Option<File>> {
    match open(path, Mode::Shared) {
        Err(cause)
            if [ErrorKind::NotFound, ErrorKind::PermissionDenied].contains(&cause.kind()) =>
        {
            Ok(None)
        }
        outcome => outcome.map(Some),
    }
}

/// A read-only directory is still locked as far as it can be, so that the caller gets to say
/// whether it would have had anything to write.
fn open_or_create(path: &Path) -> io::Result<Option<File>> {
    let directory = parent(path);
    let create = || {
        let mut options = OpenOptions::new();
        options.read(true).write(true).create_new(true).mode(0o600);
        let file = options.open(path)?;
        Owner::of(directory)?.give_file(&file)?;
        File::open(directory)?.sync_all().map(|()| file)
    };
    let outcome = match open(path, Mode::Exclusive) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => create(),
        outcome => outcome,
    };
    match outcome.as_ref().map_err(io::Error::kind) {
        Err(ErrorKind::AlreadyExists) => open(path, Mode::Exclusive).map(Some),
        Err(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) => open_to_read(path),
        _ => outcome.map(Some),
    }
}
