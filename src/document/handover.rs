//! The `handover` document: a committee's successor, with the certificate by which the committee
//! approved it.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::Document;
use super::committee::Committee;
use super::outcome::Rejection;
use super::signature::Certificate;
use crate::codec::json::Json;
use crate::error::{Locate, Result};

/// A handover whose parts are well formed. Its certificate and its keys are not yet checked.
#[derive(Serialize)]
pub struct Handover {
    #[serde(serialize_with = "whole")]
    pub next: Committee,
    /// The outgoing committee's approval. Its `committee` is the outgoing committee's id, and its
    /// `message_sha256` is the id of `next`.
    #[serde(serialize_with = "whole")]
    pub certificate: Certificate,
    /// The inputs that `combine` passed over. The signature does not cover this list, and sigfold
    /// never reads it back.
    #[serde(skip_serializing_if = "Option::is_none")]
    rejected: Option<Vec<Rejection>>,
}

impl Document for Handover {
    const KIND: &'static str = "handover";
    const LIMIT: usize = Committee::LIMIT;
}

/// Writes a part of a handover with its own `type` and `version`, so that `jq .next` gives a
/// committee's file.
fn whole<S: Serializer>(
    part: &(impl Document + Serialize),
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    part.tagged().serialize(serializer)
}

impl Handover {
    /// Makes a handover, dropping from `next` the cluster's details, which its id does not cover.
    /// Anyone could add those, a withdrawal address for one, and they would come out of a chain of
    /// handovers as if a quorum had approved them.
    pub fn new(mut next: Committee, mut certificate: Certificate) -> Self {
        next.cluster = None;
        Self {
            rejected: certificate.rejected.take(),
            next,
            certificate,
        }
    }

    pub fn read(json: &Json<'_>) -> Result<Self> {
        #[derive(Deserialize)]
        struct Parts<'a> {
            #[serde(borrow)]
            next: &'a RawValue,
            #[serde(borrow)]
            certificate: &'a RawValue,
        }
        json.check_kind(Self::KIND)?;
        let Parts { next, certificate } = json.object()?;
        let next = Json::new(next.get()).and_then(|it| Committee::read(&it));
        let certificate = Json::new(certificate.get()).and_then(|it| Certificate::from_json(&it));
        Ok(Self::new(
            next.at("field next")?,
            certificate.at("field certificate")?,
        ))
    }
}
