//! The `committee` document: who signs, with what weight, and the id that stands for all of it.

use std::collections::HashSet;
use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::choice::{KeyType, Profile, Scheme};
use super::document::Document;
use super::hex::{Digest, Hex};
use super::identity::Holder;
use super::json::Json;
use super::name::MemberName;
use super::number::{Integer, Weight};
use super::text;
use crate::error::{Code, Error, Result, abridged, some_of};
use crate::scheme::payload::Payload;
use crate::scheme::signers::Signers;
use crate::scheme::transcript::Transcript;

pub const MOST_MEMBERS: usize = 65_536;
/// Interpolation is quadratic in the members.
pub const MOST_THRESHOLD_MEMBERS: usize = 1024;
const MOST_LATTICE_MEMBERS: usize = 20;
/// Past this, a subset sum of randomized keys can be forged (Baldimtsi et al., section 5).
const MOST_UNPROVEN_SMSKR_MEMBERS: usize = 128;
const MOST_CONTEXT_BYTES: usize = 4096;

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
#[serde(transparent)]
pub struct Committee(Draft);

impl Document for Committee {
    const KIND: &'static str = Draft::KIND;
    const LIMIT: usize = Draft::LIMIT;
}

impl std::ops::Deref for Committee {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.0
    }
}

impl Committee {
    /// Puts the members in order and computes the id.
    pub fn new(mut draft: Draft) -> Result<Self> {
        draft.members.sort_by(|a, b| a.rank().cmp(&b.rank()));
        draft.id = draft.computed_id();
        draft.check_limits()?;
        draft.check_shape()?;
        Ok(Self(draft))
    }

    /// Each member has its index and its public share. Any `threshold` of them can sign.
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
        Ok(Self(draft))
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        Self::read(&Json::only(&text::decode(bytes)?)?)
    }

    pub fn into_draft(self) -> Draft {
        self.0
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
        // No part of the total can overflow.
        Weight(self.members_in(signers).map(|m| m.weight.0).sum())
    }
}

impl Member {
    fn rank(&self) -> (Option<Integer>, &Hex) {
        (self.index, &self.public_key)
    }
}

fn invalid(cause: impl Into<String>) -> Error {
    Code::INVALID_COMMITTEE.because(cause)
}

pub fn too_many_members(limit: usize) -> Error {
    Code::OVER_LIMIT.because(format!(
        "the committee is past the limit of {limit} members"
    ))
}

pub fn total_weight(members: &[Member]) -> Result<Weight> {
    let total = members
        .iter()
        .try_fold(0_u128, |sum, m| sum.checked_add(m.weight.0));
    let too_heavy = || Code::OVER_LIMIT.because("the total weight is past the limit of 2^128");
    total.map(Weight).ok_or_else(too_heavy)
}

impl Draft {
    /// An absent field is hashed as empty or zero, which no field that is present can be.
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

    pub fn check_limits(&self) -> Result<()> {
        let limit = match self.scheme {
            scheme if scheme.is_lattice() => MOST_LATTICE_MEMBERS,
            scheme if scheme.is_threshold() => MOST_THRESHOLD_MEMBERS,
            _ => MOST_MEMBERS,
        };
        if self.members.len() > limit {
            return Err(too_many_members(limit));
        }
        if self.context.len() > MOST_CONTEXT_BYTES {
            let cause = format!("the context is past the limit of {MOST_CONTEXT_BYTES} bytes");
            return Err(Code::OVER_LIMIT.because(cause));
        }
        total_weight(&self.members).map(drop)
    }

    fn check_shape(&self) -> Result<()> {
        let (scheme, total) = (self.scheme, total_weight(&self.members)?);
        if !scheme.takes(self.key_type) {
            let cause = format!(
                "scheme {scheme} does not take keys of type {}",
                self.key_type
            );
            return Err(Code::WRONG_KEY_TYPE.because(cause));
        }
        self.check_members()?;
        let is_filled = |field: &Option<Hex>| field.as_ref().map(|bytes| !bytes.is_empty());
        let threshold = self.threshold.map(|k| Weight(k.0.into()));
        let fits = self.profile.is_some() == scheme.is_lattice()
            && threshold == scheme.is_threshold().then_some(self.quorum)
            && is_filled(&self.group_public_key) == scheme.is_threshold().then_some(true)
            && self.members.iter().all(|member| {
                let proof = is_filled(&member.proof_of_possession);
                let index = member.index.map(|index| index.0 != 0);
                (proof.is_none() || proof == scheme.is_bls_multisig().then_some(true))
                    && is_filled(&member.randomized_public_key)
                        == (scheme == Scheme::Smskr).then_some(true)
                    && index == scheme.is_threshold().then_some(true)
                    && (member.identity.is_none() || scheme.is_threshold())
                    && (member.weight == Weight(1) || !scheme.is_threshold())
            });
        if !fits {
            return Err(invalid(format!("its fields do not fit scheme {scheme}")));
        }
        if self.quorum == Weight(0) || self.quorum > total {
            return Err(invalid(format!("its quorum is not from 1 to {total}")));
        }
        if scheme.is_lattice() && self.quorum != total {
            return Err(invalid("a lattice committee's quorum must be all of it"));
        }
        self.check_proofs_are_present()
    }

    fn check_members(&self) -> Result<()> {
        let repeated = |what: &str, of: &[&Member]| {
            let names = of.iter().map(|member| &member.name);
            let shown: Vec<String> = names.clone().map(abridged).collect();
            let cause = format!("one {what} is given twice: {}", shown.join(" and "));
            Err(Code::REPEATED_MEMBER.because(cause).blaming(names))
        };
        for [first, second] in self.members.array_windows() {
            match (first.index, first.rank().cmp(&second.rank())) {
                (Some(_), _) if first.index == second.index => {
                    return repeated("index", &[first, second]);
                }
                (_, std::cmp::Ordering::Equal) => return repeated("key", &[first, second]),
                (_, std::cmp::Ordering::Greater) => return Err(invalid("it is out of order")),
                (_, std::cmp::Ordering::Less) => {}
            }
        }
        let mut names = HashSet::with_capacity(self.members.len());
        for member in &self.members {
            member.name.check(&member.public_key)?;
            if !names.insert(&member.name) {
                return repeated("name", &[member]);
            }
        }
        Ok(())
    }

    /// A plain sum of keys is safe only when each holder has shown that it knows its secret.
    pub fn check_proofs_are_present(&self) -> Result<()> {
        let rule = match self.scheme {
            Scheme::Pop | Scheme::PopZk => format!("scheme {}", self.scheme),
            Scheme::Smskr if self.members.len() > MOST_UNPROVEN_SMSKR_MEMBERS => {
                format!("past {MOST_UNPROVEN_SMSKR_MEMBERS} members, scheme smskr")
            }
            _ => return Ok(()),
        };
        let unproven = self
            .members
            .iter()
            .filter(|m| m.proof_of_possession.is_none());
        let names: Vec<&MemberName> = unproven.map(|member| &member.name).collect();
        if names.is_empty() {
            return Ok(());
        }
        let shown = some_of(&names);
        let cause = format!("{rule} needs a proof of possession from everyone; none from {shown}");
        Err(Code::PROOFS_REQUIRED.because(cause).blaming(names))
    }
}

/// Keeps one member past the limit, so that the limit is named before much memory is spent.
fn members_within_limit<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> std::result::Result<Vec<Member>, D::Error> {
    struct Members;

    impl<'de> Visitor<'de> for Members {
        type Value = Vec<Member>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of members")
        }

        fn visit_seq<A: SeqAccess<'de>>(
            self,
            mut items: A,
        ) -> std::result::Result<Vec<Member>, A::Error> {
            let mut members = Vec::new();
            while members.len() <= MOST_MEMBERS {
                match items.next_element()? {
                    Some(member) => members.push(member),
                    None => return Ok(members),
                }
            }
            while items.next_element::<de::IgnoredAny>()?.is_some() {}
            Ok(members)
        }
    }

    deserializer.deserialize_seq(Members)
}
