//! Files that root makes in another user's store belong to that user. Otherwise one command under
//! `sudo` would leave private files that the store's owner cannot read.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{MetadataExt, fchown, lchown};
use std::path::Path;

/// The user and group to whom new files must be given. It is empty unless this process is root's
/// and the directory is not.
#[derive(Clone, Copy)]
pub(super) struct Owner(Option<(u32, u32)>);

impl Owner {
    pub fn of(directory: &Path) -> io::Result<Self> {
        if !rustix::process::geteuid().is_root() {
            return Ok(Self(None));
        }
        let metadata = fs::metadata(directory)?;
        Ok(Self(
            (metadata.uid() != 0).then(|| (metadata.uid(), metadata.gid())),
        ))
    }

    pub fn give_file(self, file: &File) -> io::Result<()> {
        let give = |(user, group)| fchown(file, Some(user), Some(group));
        self.0.map_or(Ok(()), give)
    }

    /// Gives a directory to the store's owner. A symbolic link is not followed, so that user cannot
    /// plant one to make root hand over some other file.
    pub fn give_directory(self, path: &Path) -> io::Result<()> {
        let give = |(user, group)| lchown(path, Some(user), Some(group));
        self.0.map_or(Ok(()), give)
    }
}
