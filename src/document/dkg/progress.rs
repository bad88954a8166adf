//! A ceremony's `status`, and an auditor's `verdict`.

use serde::{Deserialize, Serialize};

use crate::codec::hex::Digest;
use crate::document::Document;
use crate::document::name::MemberName;
use crate::document::outcome::{Status, Verdict};

/// Why a dealer has no part in the key.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Absent,
    DealtTwice,
    InvalidDealing,
    TooManyComplaints,
    NoAnswer,
    WrongAnswer,
    NotConfirmed,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Exclusion {
    pub dealer: MemberName,
    pub reason: Reason,
    pub message: String,
}

/// What is known once the first three rounds are over.
#[derive(Default, Serialize)]
pub struct Standing {
    /// The hash of the ceremony's result, which members confirm in round 4.
    pub result: Option<Digest>,
    /// The members who confirmed `result`. Nobody else is known to have a share.
    pub holders: Vec<MemberName>,
    /// The members who confirmed another result.
    pub dissenters: Vec<MemberName>,
    /// The parties who are proved to have signed two files for one round, at any stage.
    pub signed_twice: Vec<MemberName>,
    pub confirmations_needed: Option<usize>,
    pub quorum_met: bool,
    pub disqualified: Vec<Exclusion>,
    /// The id of each key's committee. The list is empty until the keys are ready.
    pub committees: Vec<Digest>,
}

#[derive(Serialize)]
pub struct Progress {
    pub ceremony: Digest,
    #[serde(flatten)]
    pub status: Status,
    #[serde(flatten)]
    pub standing: Standing,
}

impl Document for Progress {
    const KIND: &'static str = Status::KIND;
}

#[derive(Serialize)]
pub struct Audit {
    #[serde(flatten)]
    pub verdict: Verdict,
    #[serde(flatten)]
    pub progress: Option<Progress>,
}

impl Document for Audit {
    const KIND: &'static str = Verdict::KIND;
}
