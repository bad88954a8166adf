//! A run is one set of a committee's members signing one message in one directory. Its file,
//! `run.json`, fixes the committee, the signers and the message before the first round.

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
use crate::error::{Code, Error, Locate, Result};
use crate::runtime::random::os_rng;
use crate::scheme::lattice::{Attempt, Group};
use crate::scheme::payload::Payload;
use crate::scheme::signers::Signers;
use crate::signing::lattice;

/// The most attempts in a run. Forged bitmaps could otherwise restart it for ever.
pub const MAX_ATTEMPTS: u8 = 4;

pub struct Run {
    pub id: Digest,
    pub committee: Committee,
    pub signers: Signers,
    pub message_sha256: Digest,
    /// In a handover, the committee that takes over, whose id is `message_sha256`.
    pub next: Option<Committee>,
    pub(super) group: Group,
    pub(super) shared: SharedDir,
}

impl Run {
    pub const FILE: &str = "run.json";
    pub const CERTIFICATE: &str = "certificate.json";
    pub const HANDOVER: &str = "handover.json";

    pub fn create(
        directory: &Path,
        committee: Committee,
        signers: Signers,
        message_sha256: Digest,
        next: Option<Committee>,
    ) -> Result<Self> {
        let group = lattice::load(&committee)?.quorum_group(&committee, &signers)?;
        let mut document = RunDocument {
            id: Digest::default(),
            salt: Digest::default(),
            message_sha256,
            bitmap: (!committee.scheme.needs_everyone()).then(|| signers.bitmap().into()),
            committee: committee.clone().into_draft(),
            next: next.clone().map(Committee::into_draft),
        };
        os_rng().fill_bytes(&mut document.salt.0);
        document.id = document.computed_id();
        Ok(Self {
            shared: SharedDir::create(directory, Self::FILE, &document)?,
            id: document.id,
            committee,
            signers,
            message_sha256,
            next,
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
        let next = document
            .next
            .map(Committee::new)
            .transpose()
            .at(path.display())?;
        let keys = lattice::load(&committee).at(path.display())?;
        let signers = signers_of(&committee, document.bitmap.as_ref()).at(path.display())?;
        // A set of signers that cannot sign is reported as tampering. `init` never writes such a
        // set, and waiting would not mend it.
        let group = keys.quorum_group(&committee, &signers);
        let group = group.map_err(|fault| false_signers(fault.message()).at(path.display()))?;
        Ok(Self {
            id: document.id,
            group,
            committee,
            signers,
            message_sha256: next.as_ref().map_or(document.message_sha256, |it| it.id),
            next,
            shared,
        })
    }

    fn payload(&self) -> Payload {
        match &self.next {
            Some(next) => Payload::of_handover(&self.committee.id.0, &next.id.0),
            None => self.committee.payload(&self.message_sha256),
        }
    }

    pub(super) fn attempt(&self, number: u8) -> Attempt<'_> {
        let payload = self.payload();
        Attempt::new(&self.group, payload.as_bytes(), &self.id.0, number.into())
    }

    /// The signers' names, in the committee's order.
    pub fn names(&self) -> impl Iterator<Item = &MemberName> {
        let signers = self.committee.members_in(&self.signers);
        signers.map(|member| &member.name)
    }

    pub(super) fn certificate(&self, signature: Hex) -> Certificate {
        Certificate {
            committee: self.committee.id,
            scheme: self.committee.scheme,
            message_sha256: self.message_sha256,
            bitmap: Some(self.signers.bitmap().into()),
            signature,
            rejected: None,
        }
    }

    /// Accepts only a valid certificate whose other fields are the ones that this run would write.
    pub(super) fn check_certificate(&self, found: &Certificate) -> Result<()> {
        let payload = self.payload();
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
            signers: self.names().cloned().collect(),
        }
    }
}

fn signers_of(committee: &Committee, bitmap: Option<&Hex>) -> Result<Signers> {
    let members = committee.members.len();
    let signers = match (committee.scheme.needs_everyone(), bitmap) {
        (true, None) => Some(Signers::of(members, 0..members)),
        (false, Some(bitmap)) => Signers::decode(bitmap, members),
        (true, Some(_)) | (false, None) => None,
    };
    signers.ok_or_else(|| false_signers("its bitmap does not fit its committee"))
}

fn false_signers(cause: &str) -> Error {
    let error = Code::INVALID_BITMAP.because(cause);
    error.with_hint("Find out who changed the file, and start a new run.")
}
