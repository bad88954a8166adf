//! The documents that carry signatures. Their other fields only help to explain a failure: what
//! a signature is checked against always comes from the verifier.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::Document;
use super::choice::Suite;
use super::name::MemberName;
use super::outcome::Rejection;
use super::rules::Scheme;
use crate::codec::hex::{Digest, Hex};

#[derive(Deserialize, Serialize)]
pub struct SignatureDocument {
    pub suite: Suite,
    pub public_key: Hex,
    pub message_sha256: Digest,
    pub signature: Hex,
}

impl Document for SignatureDocument {
    const KIND: &'static str = "signature";
    /// The limit is large because a signature that a batch printed repeats its whole message.
    const LIMIT: usize = 2 * super::lines::MAX_LINE_BYTES;
}

/// What a signer that holds its key elsewhere must sign.
#[derive(Serialize)]
pub struct PayloadDocument {
    pub committee: Digest,
    pub suite: Option<Suite>,
    pub payload_hex: Hex,
}

impl Document for PayloadDocument {
    const KIND: &'static str = "payload";
}

#[derive(Deserialize, Serialize)]
pub struct Partial {
    pub committee: Digest,
    pub signer: MemberName,
    pub message_sha256: Digest,
    pub signature: Hex,
    /// The y coordinate of a BLS signature, which spares a combiner its square root.
    #[serde(
        default,
        deserialize_with = "hex_or_nothing",
        skip_serializing_if = "Option::is_none"
    )]
    pub signature_y: Option<Hex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Hex>,
}

/// Reads `signature_y`, and takes any value that is not hex as absent. The first release ignores
/// this field whatever it holds, so a garbled value must not make a partial malformed here.
fn hex_or_nothing<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Hex>, D::Error> {
    let value = Box::<RawValue>::deserialize(deserializer)?;
    Ok(serde_json::from_str(value.get()).ok())
}

impl Document for Partial {
    const KIND: &'static str = "partial";
    const LIMIT: usize = SignatureDocument::LIMIT;
}

/// What one key makes: a signature of its own, or its part of a committee's.
pub enum Signed {
    Plain(SignatureDocument),
    Partial(Partial),
}

impl Signed {
    pub fn message_sha256(&self) -> Digest {
        match self {
            Self::Plain(document) => document.message_sha256,
            Self::Partial(document) => document.message_sha256,
        }
    }

    pub fn signature(&self) -> &Hex {
        match self {
            Self::Plain(document) => &document.signature,
            Self::Partial(document) => &document.signature,
        }
    }
}

impl Serialize for Signed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Plain(document) => document.tagged().serialize(serializer),
            Self::Partial(document) => document.tagged().serialize(serializer),
        }
    }
}

#[derive(Deserialize, Serialize)]
pub struct Certificate {
    pub committee: Digest,
    pub scheme: Scheme,
    pub message_sha256: Digest,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bitmap: Option<Hex>,
    pub signature: Hex,
    /// The inputs that `combine` passed over. The signature does not cover this list, and sigfold
    /// never reads it back.
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    pub rejected: Option<Vec<Rejection>>,
}

impl Document for Certificate {
    const KIND: &'static str = "certificate";
    const LIMIT: usize = 128 << 20;
}

#[derive(Deserialize, Serialize)]
pub struct Aggregate {
    pub signature: Hex,
    pub bitmaps: Vec<Hex>,
}

impl Document for Aggregate {
    const KIND: &'static str = "aggregate";
    const LIMIT: usize = 128 << 20;
}

#[derive(Deserialize, Serialize)]
pub struct HalfAggregateDocument {
    pub count: usize,
    /// The length of the coefficients in Algorithm 7 of Chalkias et al. Exactly one of this and
    /// `repetitions` is present.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coefficient_bits: Option<u64>,
    /// The number of repetitions in Algorithm 8 of Chalkias et al., the form with a tight proof.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repetitions: Option<u64>,
    /// How many statements share one proof, in a tight aggregate that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<u64>,
    pub signature: Hex,
    /// The lines that `--skip-invalid` left out.
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    pub skipped: Option<Vec<usize>>,
}

impl Document for HalfAggregateDocument {
    const KIND: &'static str = "half-aggregate";
    const LIMIT: usize = 320 << 20;
}
