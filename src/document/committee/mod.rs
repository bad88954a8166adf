//! The `committee` document: who signs, with what weight, and the id that stands for all of it.

pub mod changes;
mod origin;
mod shape;

use serde::{Deserialize, Deserializer, Serialize};

pub use self::origin::Origin;
use self::shape::invalid;
pub use self::shape::{too_many_members, total_weight};
use super::Document;
use super::choice::{KeyType, Profile};
use super::identity::Holder;
use super::name::MemberName;
pub use super::rules::MAX_MEMBERS;
use super::rules::Scheme;
use crate::codec::hex::{Digest, Hex};
use crate::codec::json::{self, Json};
use crate::codec::number::{Integer, Weight};
use crate::codec::text;
use crate::error::Result;
use crate::scheme::payload::Payload;
use crate::scheme::signers::Signers;
use crate::scheme::transcript::Transcript;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Member {
    pub name: MemberName,
    /// In a threshold committee, the public share.
    pub public_key: Hex,
    pub weight: Weight,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof_of_possession: Option<Hex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub randomized_public_key: Option<Hex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub identity: Option<Holder>,
}

impl Member {
    pub fn new(name: MemberName, public_key: Hex) -> Self {
        Self {
            name,
            public_key,
            weight: Weight(1),
            proof_of_possession: None,
            randomized_public_key: None,
            index: None,
            identity: None,
        }
    }
}

/// A committee's fields, before any check.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Draft {
    /// What a file says its id is. [`Committee::new`] fills it in.
    pub id: Digest,
    pub scheme: Scheme,
    pub key_type: KeyType,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
    pub epoch: Integer,
    pub context: String,
    /// The least weight that suffices.
    pub quorum: Weight,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threshold: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group_public_key: Option<Hex>,
    #[serde(deserialize_with = "members_within_limit")]
    pub members: Vec<Member>,
}

impl Document for Draft {
    const KIND: &'static str = "committee";
    const LIMIT: usize = 128 << 20;
}

/// A committee whose shape, limits and id are right. Its points and proofs are not yet checked.
#[derive(Clone, Debug, Serialize)]
pub struct Committee {
    #[serde(flatten)]
    draft: Draft,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cluster: Option<Origin>,
}

impl Document for Committee {
    const KIND: &'static str = Draft::KIND;
    const LIMIT: usize = Draft::LIMIT;
}

impl std::ops::Deref for Committee {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.draft
    }
}

impl Committee {
    /// Puts the members in order and computes the id.
    pub fn new(mut draft: Draft) -> Result<Self> {
        draft.members.sort_by(|a, b| a.rank().cmp(&b.rank()));
        draft.id = draft.computed_id();
        draft.check_limits()?;
        draft.check_shape()?;
        Ok(Self {
            draft,
            cluster: None,
        })
    }

    /// Makes a threshold committee, from members that each have an index and a public share.
    pub fn of_shares(
        scheme: Scheme,
        key_type: KeyType,
        threshold: u64,
        group_public_key: Hex,
        members: Vec<Member>,
    ) -> Result<Self> {
        Self::new(Draft {
            id: Digest::default(),
            scheme,
            key_type,
            profile: None,
            epoch: Integer(0),
            context: String::new(),
            quorum: Weight(threshold.into()),
            threshold: Some(Integer(threshold)),
            group_public_key: Some(group_public_key),
            members,
        })
    }

    pub fn read(json: &Json<'_>) -> Result<Self> {
        let draft = Draft::from_json(json)?;
        draft.check_limits()?;
        if draft.computed_id() != draft.id {
            return Err(invalid("it was changed: its contents do not give its id"));
        }
        draft.check_shape()?;
        let cluster = match draft.scheme.is_threshold() {
            true => Origin::in_committee(json)?,
            false => None,
        };
        Ok(Self { draft, cluster })
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        Self::read(&Json::only(&text::decode(bytes)?)?)
    }

    pub fn into_draft(self) -> Draft {
        self.draft
    }

    #[must_use]
    pub fn with_origin(mut self, origin: Origin) -> Self {
        self.cluster = Some(origin);
        self
    }

    pub fn payload(&self, message_sha256: &Digest) -> Payload {
        Payload::new(&self.id.0, &message_sha256.0)
    }

    pub fn position_of_key(&self, key: &Hex) -> Option<usize> {
        if self.scheme.is_threshold() {
            return self.members.iter().position(|m| m.public_key == *key);
        }
        self.members
            .binary_search_by(|m| m.public_key.cmp(key))
            .ok()
    }

    pub fn members_in<'a>(&'a self, signers: &'a Signers) -> impl Iterator<Item = &'a Member> {
        signers.select(&self.members)
    }

    pub fn weight_of(&self, signers: &Signers) -> Weight {
        // The total weight was checked to fit, so the weight of a subset does too.
        Weight(self.members_in(signers).map(|m| m.weight.0).sum())
    }
}

impl Member {
    fn rank(&self) -> (Option<Integer>, &Hex) {
        (self.index, &self.public_key)
    }
}

impl Draft {
    /// Hashes every field. An absent field is hashed as empty or zero, and the check of the shape
    /// refuses such a value in a field that is present, so no two committees share an id.
    pub fn computed_id(&self) -> Digest {
        let mut transcript = Transcript::sha256("sigfold/v1/committee/id")
            .bytes(self.scheme.name())
            .bytes(self.key_type.name())
            .bytes(self.profile.map_or("", Profile::name))
            .number(self.epoch.0)
            .bytes(&self.context)
            .bytes(self.quorum.0.to_be_bytes())
            .number(self.threshold.unwrap_or_default().0)
            .bytes(self.group_public_key.as_deref().unwrap_or_default())
            .number(self.members.len() as u64);
        for member in &self.members {
            transcript.push_bytes(member.name.as_str());
            transcript.push_bytes(&member.public_key);
            transcript.push_bytes(member.weight.0.to_be_bytes());
            transcript.push_bytes(member.proof_of_possession.as_deref().unwrap_or_default());
            transcript.push_bytes(member.randomized_public_key.as_deref().unwrap_or_default());
            transcript.push_number(member.index.unwrap_or_default().0);
            match &member.identity {
                Some(holder) => transcript.push_bytes(holder.fingerprint()),
                None => transcript.push_bytes([]),
            }
        }
        Digest(transcript.finish())
    }
}

/// Keeps one member past the limit, so that the limit is named before much memory is spent.
fn members_within_limit<'de, D: Deserializer<'de>>(
    d: D,
) -> std::result::Result<Vec<Member>, D::Error> {
    json::list_up_to(d, MAX_MEMBERS + 1)
}
