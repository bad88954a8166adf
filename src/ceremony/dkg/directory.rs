//! The directory of one ceremony, opened by its `ceremony.json`.

use std::path::Path;

use crate::ceremony::directory::SharedDir;
use crate::document::Document;
use crate::document::dkg::ceremony::{Ceremony, Parameters};
use crate::error::Result;

/// A directory, and the ceremony that it claims to hold. Whoever carries the directory can replace
/// both, so a member compares the ceremony's id with one that came by another channel.
pub struct CeremonyDir {
    pub(super) shared: SharedDir,
    pub ceremony: Ceremony,
}

impl CeremonyDir {
    pub fn open(directory: &Path) -> Result<Self> {
        let shared = SharedDir::open(directory)?;
        let path = shared.path(Ceremony::FILE);
        let ceremony = SharedDir::read(&path, Parameters::LIMIT, Ceremony::read)?;
        Ok(Self { shared, ceremony })
    }
}
