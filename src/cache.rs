//! Remembers which committees have passed a full check, and keeps their keys uncompressed, so that
//! a later command skips the proofs of possession and the square roots. Nothing here is secret. A
//! missing or damaged entry only costs time, so no function here returns an error.

use std::fs::{self, Metadata};
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::Duration;

use crate::codec::hex::Digest;
use crate::disk::{self, Access, Existing, Source};
use crate::scheme::transcript::Transcript;

const LIMIT: u64 = 64 << 20;
const EXTENSION: &str = "checked";
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

pub struct Cache(pub PathBuf);

/// Whether only this user can write the file or directory. Anyone else who could write an entry
/// could have a committee with a rogue key accepted unchecked.
fn is_ours_alone(metadata: &Metadata) -> bool {
    metadata.uid() == rustix::process::geteuid().as_raw() && metadata.mode() & 0o022 == 0
}

/// The checksum at the end of a cache entry. It covers the committee's id, so an entry that is
/// renamed vouches for no other committee.
fn checksum(id: &Digest, points: &[u8]) -> [u8; 32] {
    let transcript = Transcript::sha256("sigfold/v1/cache/committee");
    transcript.bytes(id).bytes(points).finish()
}

impl Cache {
    fn is_trusted(&self) -> bool {
        fs::metadata(&self.0).is_ok_and(|metadata| is_ours_alone(&metadata))
    }

    fn path(&self, id: &Digest) -> PathBuf {
        self.0.join(format!("{id}.{EXTENSION}"))
    }

    pub fn get(&self, id: &Digest) -> Option<Vec<u8>> {
        let file = Source::found(&self.path(id)).open().ok()?;
        let metadata = file.metadata().ok()?;
        if !self.is_trusted() || !is_ours_alone(&metadata) || metadata.len() > LIMIT {
            return None;
        }
        let mut points = Vec::with_capacity(metadata.len() as usize + 1);
        file.take(LIMIT).read_to_end(&mut points).ok()?;
        let stated = points.split_off(points.len().checked_sub(32)?);
        (stated == checksum(id, &points)).then_some(points)
    }

    pub fn put(&self, id: &Digest, mut points: Vec<u8>) {
        if disk::make_directory(&self.0, Access::Private).is_err() || !self.is_trusted() {
            return;
        }
        points.extend(checksum(id, &points));
        let _ = disk::write_file(&self.path(id), &points, Access::Private, Existing::Replace);
        // Committee ids are as good as random, so old entries are removed after one write in
        // sixteen.
        if let [0..16, ..] = id.0 {
            self.remove_old_entries();
        }
    }

    fn remove_old_entries(&self) {
        for path in disk::list(&self.0).unwrap_or_default() {
            let name = path
                .file_name()
                .and_then(|name| name.to_str())
                .unwrap_or_default();
            let id = name.split('.').next().and_then(|stem| stem.parse().ok());
            let age = || fs::metadata(&path).ok()?.modified().ok()?.elapsed().ok();
            if id.is_some_and(|id| self.path(&id) == path) && age() > Some(KEPT_FOR) {
                let _ = fs::remove_file(&path);
            }
        }
    }
}
