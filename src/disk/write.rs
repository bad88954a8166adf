//! Writing one file so that a crash leaves it whole or leaves it as it was.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, BufRead, BufReader, ErrorKind, Seek, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Source, exists, failed};
use crate::error::{Code, Result};

#[derive(Clone, Copy)]
pub enum Access {
    /// The owner alone.
    Private,
    /// Whoever the umask allows.
    Ordinary,
}

/// What to do about a file that already holds other bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// A file being written under a hidden name, and removed if it is dropped unfinished.
pub struct Staged {
    file: NamedTempFile,
    target: PathBuf,
}

impl Staged {
    pub fn new(target: &Path, access: Access) -> Result<Self> {
        let mode = match access {
            Access::Private => 0o600,
            Access::Ordinary => 0o666,
        };
        let file = tempfile::Builder::new()
            .prefix(".sigfold-")
            .permissions(Permissions::from_mode(mode))
            .tempfile_in(parent(target))
            .map_err(|cause| failed("write", target)(cause.kind().into()))?;
        Ok(Self {
            file,
            target: target.into(),
        })
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        let outcome = self.file.as_file_mut().write_all(bytes);
        outcome.map_err(failed("write", &self.target))
    }

    /// Gives the file its name. Finding the same bytes already there is success.
    pub fn finish(self, existing: Existing) -> Result<()> {
        let Self { file, target } = self;
        let unwritable = failed("write", &target);
        file.as_file().sync_all().map_err(&unwritable)?;
        let outcome = match existing {
            Existing::Replace => file.persist(&target),
            Existing::Keep => file.persist_noclobber(&target),
        };
        match outcome {
            Ok(_) => {}
            Err(clash) if clash.error.kind() == ErrorKind::AlreadyExists => {
                let present = Source::found(&target).open()?;
                if same_bytes(clash.file.as_file(), &present).map_err(&unwritable)? {
                    present.sync_all().map_err(&unwritable)?;
                } else if present.metadata().map_err(&unwritable)?.len() == 0 {
                    // An empty file, as `mktemp` leaves, has nothing to lose.
                    clash
                        .file
                        .persist(&target)
                        .map_err(|e| unwritable(e.error))?;
                } else {
                    let cause = format!("{} exists and holds something else", target.display());
                    return Err(Code::OUTPUT_EXISTS.because(cause));
                }
            }
            Err(other) => return Err(unwritable(other.error)),
        }
        sync(parent(&target))
    }
}

pub fn write_file(target: &Path, bytes: &[u8], access: Access, existing: Existing) -> Result<()> {
    let mut staged = Staged::new(target, access)?;
    staged.append(bytes)?;
    staged.finish(existing)
}

/// Writes files that are of use only together, so that the last never stands beside others than
/// its own.
pub fn write_set(
    paths: &[PathBuf],
    contents: &[impl AsRef<[u8]>],
    access: Access,
    existing: Existing,
) -> Result<()> {
    if let ([_, .., last], Existing::Replace) = (paths, existing)
        && exists(last)?
    {
        fs::remove_file(last).map_err(failed("replace", last))?;
        sync(parent(last))?;
    }
    let mut files = paths.iter().zip(contents);
    files.try_for_each(|(path, bytes)| write_file(path, bytes.as_ref(), access, existing))
}

fn same_bytes(mut ours: &File, theirs: &File) -> io::Result<bool> {
    ours.rewind()?;
    let (mut ours, mut theirs) = (BufReader::new(ours), BufReader::new(theirs));
    loop {
        let (left, right) = (ours.fill_buf()?, theirs.fill_buf()?);
        let common = left.len().min(right.len());
        if common == 0 || left.get(..common) != right.get(..common) {
            return Ok(left.is_empty() && right.is_empty());
        }
        ours.consume(common);
        theirs.consume(common);
    }
}

/// Makes a directory and any missing parents, each durably.
pub fn make_directory(path: &Path, access: Access) -> Result<()> {
    if path.is_dir() {
        return settle(parent(path));
    }
    if parent(path) != path {
        make_directory(parent(path), access)?;
    }
    let mode = match access {
        Access::Private => 0o700,
        Access::Ordinary => 0o777,
    };
    match DirBuilder::new().mode(mode).create(path) {
        Err(cause) if !path.is_dir() => Err(failed("create", path)(cause)),
        _ => sync(parent(path)),
    }
}

/// A rename or a new name survives a power cut only once its directory is synced too.
pub fn sync(path: &Path) -> Result<()> {
    let outcome = File::open(path).and_then(|file| file.sync_all());
    outcome.map_err(failed("sync", path))
}

/// Syncs a directory whose names are about to be relied on, since whoever made them may have been
/// killed before syncing. One that this user cannot sync is left as it is.
pub fn settle(directory: &Path) -> Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, ReadOnlyFilesystem, Unsupported};
    let unable = [
        InvalidInput,
        PermissionDenied,
        ReadOnlyFilesystem,
        Unsupported,
    ];
    match File::open(directory).and_then(|file| file.sync_all()) {
        Err(cause) if unable.contains(&cause.kind()) => Ok(()),
        outcome => outcome.map_err(failed("sync", directory)),
    }
}

pub(super) fn parent(path: &Path) -> &Path {
    let parent = path.parent().filter(|p| !p.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}
