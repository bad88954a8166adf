//! The documents that carry one public key.

use serde::de::{self, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};

use super::Document;
use super::choice::{KeyType, Profile};
use super::name::MemberName;
use super::rules::Scheme;
use crate::codec::hex::{Digest, Hex};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[allow(
    clippy::manual_non_exhaustive,
    reason = "the private field refuses a weight"
)]
pub struct PublicKeyDocument {
    pub name: Option<MemberName>,
    pub key_type: KeyType,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
    pub public_key: Hex,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof_of_possession: Option<Hex>,

    /// Only an identity has this field and the next two: its age recipient, the fingerprint of both
    /// its keys, and its signature on that fingerprint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipient: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<Digest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signature: Option<Hex>,
    /// The committees in which a stored identity holds shares. This is printed and never read.
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    pub committees: Option<Vec<Digest>>,

    /// A `weight` field is refused. Members write this file themselves, so one could otherwise
    /// choose its own weight in a committee.
    #[serde(default, skip_serializing, deserialize_with = "refuse_weight")]
    weight: (),
}

fn refuse_weight<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    IgnoredAny::deserialize(deserializer)?;
    let cause = "a member may not choose its own weight; give weights in a CSV or with --weights";
    Err(de::Error::custom(cause))
}

impl Document for PublicKeyDocument {
    const KIND: &'static str = "public-key";
}

impl PublicKeyDocument {
    pub fn bare(key_type: KeyType, public_key: Hex) -> Self {
        Self {
            name: None,
            key_type,
            profile: None,
            public_key,
            proof_of_possession: None,
            recipient: None,
            fingerprint: None,
            signature: None,
            committees: None,
            weight: (),
        }
    }

    pub fn member_name(&self) -> MemberName {
        let name = self.name.clone().filter(|name| !name.as_str().is_empty());
        name.unwrap_or_else(|| MemberName::of_key(&self.public_key))
    }
}

/// All that is needed to verify the certificates of an `elms` committee, or of one set of an
/// `elms-compact` committee's members.
#[derive(Deserialize, Serialize)]
pub struct AggregateKeyDocument {
    pub committee: Digest,
    /// The committee's scheme. A document that names none is for `elms`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scheme: Option<Scheme>,
    pub profile: Profile,
    /// How many members sign.
    pub count: usize,
    /// Which members sign, in `elms-compact`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bitmap: Option<Hex>,
    pub public_key: Hex,
}

impl Document for AggregateKeyDocument {
    const KIND: &'static str = "aggregate-key";
}
