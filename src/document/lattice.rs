//! The documents of a lattice signing run.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Document;
use super::choice::numbered;
use super::committee::Draft;
use super::name::MemberName;
use super::outcome::Status;
use crate::codec::hex::{Digest, Hex};
use crate::scheme::transcript::Transcript;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Round {
    Commitment = 1,
    Reveal,
    Bitmap,
    Response,
}

numbered!(Round: Commitment, Reveal, Bitmap, Response; "expected a round from 1 to 4");

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Commitment => "commitment",
            Self::Reveal => "reveal",
            Self::Bitmap => "bitmap",
            Self::Response => "response",
        })
    }
}

/// The file that starts a run. It holds the whole committee, so that anyone can follow the run.
#[derive(Deserialize, Serialize)]
pub struct RunDocument {
    pub id: Digest,
    pub salt: Digest,
    pub message_sha256: Digest,
    /// The bitmap of the signers in a compact scheme. It is absent in the other schemes, where
    /// every member signs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bitmap: Option<Hex>,
    pub committee: Draft,
    /// In a handover, the committee that takes over. `message_sha256` is then its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<Draft>,
}

impl Document for RunDocument {
    const KIND: &'static str = "lattice-run";
    const LIMIT: usize = Draft::LIMIT;
}

impl RunDocument {
    /// Computes the run's id, which covers the signers and, through the committee's id, their keys.
    /// Nonces belong to one id, so an attacker who changes the signers after a reveal gets fresh
    /// nonces, and not the second response under one nonce that would leak a key.
    pub fn computed_id(&self) -> Digest {
        let transcript = match &self.bitmap {
            None => Transcript::sha256("sigfold/v1/lattice/run"),
            Some(bitmap) => Transcript::sha256("sigfold/v1/lattice/subset-run").bytes(bitmap),
        };
        let transcript = transcript
            .bytes(self.committee.computed_id())
            .bytes(self.message_sha256)
            .bytes(self.salt);
        let id = transcript.finish();
        let Some(next) = &self.next else {
            return Digest(id);
        };
        // A reader that passes over `next` gets another id, and so refuses the run.
        let transcript = Transcript::sha256("sigfold/v1/lattice/handover-run");
        Digest(transcript.bytes(id).bytes(next.computed_id()).finish())
    }
}

/// One member's message in one round. Nothing shows that `signer` wrote it.
#[derive(Deserialize, Serialize)]
pub struct RoundDocument {
    pub run: Digest,
    pub attempt: u8,
    pub round: Round,
    pub signer: MemberName,
    pub content: Hex,
}

impl Document for RoundDocument {
    const KIND: &'static str = "lattice-message";
}

/// A `status` that also says which run and attempt it is about, and who signs in it.
#[derive(Serialize)]
pub struct RunStatus {
    #[serde(flatten)]
    pub status: Status,
    pub attempt: u8,
    pub run: Digest,
    pub committee: Digest,
    pub message_sha256: Digest,
    pub signers: Vec<MemberName>,
}

impl Document for RunStatus {
    const KIND: &'static str = Status::KIND;
}
