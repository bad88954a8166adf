//! The directory that the members of a ceremony pass around. Whoever carries it may lose, repeat,
//! delay or alter files, so a file's name proves nothing and every read is bounded.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;

use crate::codec::json::Json;
use crate::codec::text;
use crate::disk::{self, Access, Existing, Source};
use crate::document::Document;
use crate::error::{Code, Locate, Result};

/// The most files in a directory, which is far more than the largest ceremony writes. The limit
/// keeps a carrier from stalling every step with planted files.
const MAX_FILES: usize = 16_384;

/// A ceremony's directory, which is known to exist.
pub struct SharedDir {
    directory: PathBuf,
}

impl SharedDir {
    pub fn open(directory: &Path) -> Result<Self> {
        std::fs::read_dir(directory).map_err(disk::failed("open", directory))?;
        disk::settle(directory)?;
        Ok(Self {
            directory: directory.into(),
        })
    }

    /// Starts a directory with the document that defines its ceremony. An earlier ceremony's
    /// document is never replaced, since its members may still need it.
    pub fn create(
        directory: &Path,
        name: &str,
        first: &(impl Document + Serialize),
    ) -> Result<Self> {
        disk::make_directory(directory, Access::Ordinary)?;
        let path = directory.join(name);
        let outcome = disk::write_file(&path, &first.to_bytes()?, Access::Ordinary, Existing::Keep);
        outcome.map_err(|fault| match fault.code() {
            Code::OUTPUT_EXISTS => fault.with_hint("Give each ceremony a directory of its own."),
            _ => fault,
        })?;
        Self::open(directory)
    }

    /// The path of a file in the directory. `name` must be the program's own choice: text from a
    /// file could lead out of the directory.
    pub fn path(&self, name: &str) -> PathBuf {
        self.directory.join(name)
    }

    /// The files at the top level, in name order and without dotfiles.
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        let mut files = Source::found(&self.directory).listing()?;
        if files.len() > MAX_FILES {
            let cause = format!("it is past the limit of {MAX_FILES} files");
            return Err(Code::OVER_LIMIT.because(cause).at(self.directory.display()));
        }
        files.retain(|path| !path.is_dir());
        Ok(files)
    }

    /// Parses one file. Anything but a regular file of at most `limit` bytes is an error at once, so
    /// a planted pipe or device cannot make a step hang.
    pub fn read<T>(
        path: &Path,
        limit: usize,
        parse: impl FnOnce(&Json<'_>) -> Result<T>,
    ) -> Result<T> {
        let bytes = Source::found(path).read(limit)?;
        let parsed = text::decode(&bytes).and_then(|text| parse(&Json::only(&text)?));
        parsed.at(path.display())
    }

    /// Makes sure that the file says what `bytes` say, and gives its path if it had to be written.
    ///
    /// A copy with other line endings or spacing is left alone, and one that is cut short is
    /// replaced. `if_different` decides about a whole file that says something else.
    pub fn publish(
        &self,
        name: &str,
        bytes: &[u8],
        if_different: Existing,
    ) -> Result<Option<PathBuf>> {
        let path = self.path(name);
        // UTF-16 and indentation may have made a faithful copy several times longer.
        let present = Source::found(&path).read(8 * bytes.len() + (1 << 20)).ok();
        if present.as_deref() == Some(bytes) {
            return Ok(None);
        }
        let existing = match present.as_deref().and_then(as_value) {
            Some(value) if Some(&value) == as_value(bytes).as_ref() => return Ok(None),
            Some(_) => if_different,
            None => Existing::Replace,
        };
        disk::make_directory(path.parent().unwrap_or(&self.directory), Access::Ordinary)?;
        disk::write_file(&path, bytes, Access::Ordinary, existing)?;
        Ok(Some(path))
    }
}

fn as_value(bytes: &[u8]) -> Option<Value> {
    Json::only(&text::decode(bytes).ok()?).ok()?.value().ok()
}

/// How long a step goes on looking for the other members' files.
#[derive(Clone, Copy)]
pub enum Wait {
    Once,
    For(Duration),
    Unending,
}

impl Wait {
    /// Repeats `step` while `is_waiting` holds of its result and time is left. A step must hold no
    /// lock when it returns, or other commands on the same store would wait as long as this one.
    pub fn repeat<T>(
        self,
        mut step: impl FnMut() -> Result<T>,
        is_waiting: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let began = Instant::now();
        loop {
            let step_began = Instant::now();
            let outcome = step()?;
            let left = match self {
                Self::Once => Duration::ZERO,
                Self::For(allowed) => allowed.saturating_sub(began.elapsed()),
                Self::Unending => Duration::MAX,
            };
            if left.is_zero() || !is_waiting(&outcome) {
                return Ok(outcome);
            }
            // The pause is twice as long as the step took, within bounds, so that waiting leaves
            // the processor mostly free.
            let rest = (2 * step_began.elapsed())
                .clamp(Duration::from_millis(200), Duration::from_secs(5));
            std::thread::sleep(rest.min(left));
        }
    }
}
