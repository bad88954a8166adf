//! The committees that the agent has checked for itself.
//!
//! The cache of checked committees on disk is not used, since a client could write an entry there
//! and so have the agent sign for a committee that was never checked.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::codec::hex::Digest;
use crate::document::committee::{Committee, MAX_MEMBERS};
use crate::error::{Code, Result};
use crate::runtime::parallel::locked;
use crate::runtime::progress::Silent;
use crate::signing::{Checked, KeyCheck, Keys};

#[derive(Default)]
pub struct Committees(Mutex<Known>);

#[derive(Default)]
struct Known {
    by_id: HashMap<Digest, Arc<Checked>>,
    file_bytes: usize,
}

/// All committees are forgotten once their files add up to this many bytes, which bounds the
/// agent's memory. The committees of one epoch rarely add up to so much.
const MAX_FILE_BYTES: usize = 256 * MAX_MEMBERS;

impl Committees {
    fn known(&self) -> MutexGuard<'_, Known> {
        locked(&self.0)
    }

    pub fn get(&self, id: &Digest) -> Option<Arc<Checked>> {
        self.known().by_id.get(id).cloned()
    }

    /// Checks every key and proof of the committee in `file`, which must have this id.
    pub fn check(&self, id: &Digest, file: &[u8]) -> Result<Arc<Checked>> {
        let committee = Committee::from_file(file)?;
        if committee.id != *id {
            return Err(Code::WRONG_COMMITTEE.because("the committee has another id"));
        }
        let checked = Arc::new(Keys::decode(&committee, KeyCheck::Full(&Silent))?.of(committee));
        let mut known = self.known();
        if known.file_bytes > MAX_FILE_BYTES {
            *known = Known::default();
        }
        known.file_bytes += file.len();
        known.by_id.insert(*id, Arc::clone(&checked));
        Ok(checked)
    }
}
