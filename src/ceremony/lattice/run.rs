//! A run is one committee signing one message in one directory. Its file, `run.json`, fixes both.

use std::path::Path;

use rand_core::Rng;

use crate::ceremony::directory::SharedDir;
use crate::codec::hex::{Digest, Hex};
use crate::document::Document;
use crate::document::committee::Committee;
use crate::document::lattice::{RunDocument, RunStatus};
use crate::document::name::MemberName;
use crate::document::outcome::Status;
use crate::document::signature::Certificate;
use crate::error::{Code, Locate, Result};
use crate::runtime::random::os_rng;
use crate::scheme::lattice::{Attempt, Group};
use crate::scheme::signers::Signers;
use crate::signing::lattice;

/// The most attempts in a run. Forged bitmaps could otherwise restart it for ever.
pub const MAX_ATTEMPTS: u8 = 4;

pub struct Run {
    pub id: Digest,
    pub committee: Committee,
    pub message_sha256: Digest,
    pub(super) group: Group,
    pub(super) shared: SharedDir,
}

impl Run {
    pub const FILE: &str = "run.json";
    pub const CERTIFICATE: &str = "certificate.json";

    pub fn create(directory: &Path, committee: Committee, message_sha256: Digest) -> Result<Self> {
        let group = lattice::load(&committee)?;
        let mut document = RunDocument {
            id: Digest::default(),
            salt: Digest::default(),
            message_sha256,
            committee: committee.clone().into_draft(),
        };
        os_rng().fill_bytes(&mut document.salt.0);
        document.id = document.computed_id();
        Ok(Self {
            shared: SharedDir::create(directory, Self::FILE, &document)?,
            id: document.id,
            committee,
            message_sha256,
            group,
        })
    }

    /// Reads the committee and the message from the directory, which anyone may have written. A
    /// signer must compare them with what it means to sign.
    pub fn open(directory: &Path) -> Result<Self> {
        let shared = SharedDir::open(directory)?;
        let path = shared.path(Self::FILE);
        let document = SharedDir::read(&path, RunDocument::LIMIT, RunDocument::from_json)?;
        if document.computed_id() != document.id {
            let cause = "its contents do not give its id";
            return Err(Code::ROUND_FILE_CHANGED.because(cause).at(path.display()));
        }
        let committee = Committee::new(document.committee).at(path.display())?;
        Ok(Self {
            id: document.id,
            group: lattice::load(&committee).at(path.display())?,
            committee,
            message_sha256: document.message_sha256,
            shared,
        })
    }

    pub(super) fn attempt(&self, number: u8) -> Attempt<'_> {
        let payload = self.committee.payload(&self.message_sha256);
        Attempt::new(&self.group, payload.as_bytes(), &self.id.0, number.into())
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &MemberName> {
        self.committee.members.iter().map(|member| &member.name)
    }

    pub(super) fn certificate(&self, signature: Hex) -> Certificate {
        let members = self.committee.members.len();
        Certificate {
            committee: self.committee.id,
            scheme: self.committee.scheme,
            message_sha256: self.message_sha256,
            bitmap: Some(Signers::of(members, 0..members).bitmap().into()),
            signature,
            rejected: None,
        }
    }

    /// Accepts only a valid certificate whose other fields are the ones that this run would write.
    pub(super) fn check_certificate(&self, found: &Certificate) -> Result<()> {
        let payload = self.committee.payload(&self.message_sha256);
        let verdict = self.group.verify(payload.as_bytes(), &found.signature);
        verdict.map_err(|fault| Code::INVALID_SIGNATURE.because(fault.to_string()))?;
        if found.to_bytes()? != self.certificate(found.signature.clone()).to_bytes()? {
            return Err(Code::MALFORMED.because("its other fields do not fit its signature"));
        }
        Ok(())
    }

    pub(super) fn status(&self, attempt: u8, status: Status) -> RunStatus {
        RunStatus {
            status,
            attempt,
            run: self.id,
            committee: self.committee.id,
            message_sha256: self.message_sha256,
        }
    }
}
