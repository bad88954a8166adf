//! Who signs: the signers' keys, and for ELMS the one key that stands for them.

use super::error::{InvalidSignature, SetupError};
use super::keys::PublicKey;
use super::params::Params;
use super::polynomial::{Challenge, Element};
use super::profile::Profile;
use super::scheme::{Hasher, Scheme};
use super::verifier::{ChallengeSeed, Payload, Verifier};
use crate::scheme::signers::Signers;
use crate::scheme::transcript::Transcript;

/// What a signature is bound to, apart from the keys and the payload. Every challenge hashes all
/// of it, so a signature cannot be moved to another scheme, committee or set of signers.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub profile: Profile,
    pub scheme: Scheme,
    pub committee_id: &'a [u8; 32],
    pub signers: &'a Signers,
}

impl Context<'_> {
    fn params(&self) -> Result<Params, SetupError> {
        Params::new(self.profile, self.scheme, self.signers.count())
    }

    /// Adds the committee's id and its signers to a hash. A compact scheme hashes the signers'
    /// bitmap. In the other schemes every member signs, so their number is enough.
    fn name_signers(&self, hash: Transcript<Hasher>) -> Transcript<Hasher> {
        let hash = hash.bytes(self.committee_id);
        match self.scheme.is_compact() {
            true => hash.bytes(self.signers.bitmap()),
            false => hash.number(self.signers.count() as u64),
        }
    }
}

/// The members who make one signature together. All of them must take part in every round.
pub struct Group {
    pub(super) members: Vec<Member>,
    pub(super) digest: [u8; 32],
    keys: Keys,
}

pub(super) struct Member {
    pub key: PublicKey,
    /// The u of ELMS, which multiplies the member's secret and public keys.
    pub weight: Option<Challenge>,
}

enum Keys {
    Separate(Verifier),
    Aggregate(AggregateKey),
}

impl Group {
    /// Picks the signers from the keys of a whole committee, which are in strictly ascending order
    /// of their encodings.
    pub fn new(context: Context<'_>, committee: &[PublicKey]) -> Result<Self, SetupError> {
        let (profile, scheme, params) = (context.profile, context.scheme, context.params()?);
        let keys: Vec<&PublicKey> = context.signers.select(committee).collect();
        // `plms` and `elms` do not hash the signers' bitmap, so a false bitmap would go unnoticed
        // unless every member had to sign.
        if !scheme.is_compact() && keys.len() != committee.len() {
            return Err(SetupError::NotEveryone);
        }
        check_keys(profile, &keys)?;
        let hash = scheme.hash("group").bytes(profile.name());
        let mut hash = context.name_signers(hash.bytes(scheme.name()));
        keys.iter().for_each(|key| hash.push_bytes(key.encode()));
        let digest = hash.finish();

        // A key's weight in ELMS is the paper's H0. Each weight depends on every key, so no key can
        // be chosen to cancel another.
        let weight = |position| {
            let seed = scheme.hash("key-weight").bytes(digest).number(position);
            params.challenge(seed.finish())
        };
        let member = |(key, position): (&PublicKey, u64)| Member {
            key: key.clone(),
            weight: scheme.aggregates_keys().then(|| weight(position)),
        };
        let members: Vec<Member> = keys.into_iter().zip(0..).map(member).collect();
        let keys: Vec<Element> = members.iter().map(|m| m.signing_key(&params)).collect();
        let keys = if scheme.aggregates_keys() {
            let sum = PublicKey::from_element(profile, params.ring.sum(&keys));
            Keys::Aggregate(AggregateKey::decode(context, sum.encode())?)
        } else {
            Keys::Separate(Verifier {
                params,
                digest,
                keys,
            })
        };
        Ok(Self {
            members,
            digest,
            keys,
        })
    }

    /// Returns the aggregate key, the paper's apk. Only ELMS has one.
    pub fn aggregate_key(&self) -> Option<&AggregateKey> {
        match &self.keys {
            Keys::Separate(_) => None,
            Keys::Aggregate(key) => Some(key),
        }
    }

    pub fn verify(&self, payload: &Payload, signature: &[u8]) -> Result<(), InvalidSignature> {
        self.verifier().verify(payload, signature)
    }

    pub(super) fn verifier(&self) -> &Verifier {
        match &self.keys {
            Keys::Separate(verifier) | Keys::Aggregate(AggregateKey { verifier, .. }) => verifier,
        }
    }

    pub(super) fn params(&self) -> &Params {
        &self.verifier().params
    }

    /// The challenge that each member answers. In ELMS they all answer the same one.
    pub(super) fn member_challenges(&self, challenges: &[ChallengeSeed]) -> Vec<ChallengeSeed> {
        let repeated = challenges.iter().copied().cycle();
        repeated.take(self.members.len()).collect()
    }
}

impl Member {
    /// The public key that this member's challenge multiplies: t in PLMS, and u·t in ELMS.
    pub fn signing_key(&self, params: &Params) -> Element {
        match &self.weight {
            Some(weight) => params.ring.times(weight, self.key.element()),
            None => self.key.element().clone(),
        }
    }
}

/// Checks that every key has the `expected` profile, and that their encodings strictly ascend. A
/// set of keys then has only one order, and no key repeats.
fn check_keys(expected: Profile, keys: &[&PublicKey]) -> Result<(), SetupError> {
    let mut previous: &[u8] = &[];
    for (member, key) in keys.iter().enumerate() {
        let found = key.profile();
        if found != expected {
            return Err(SetupError::OtherProfile {
                member,
                expected,
                found,
            });
        }
        if key.encode() <= previous {
            return Err(SetupError::KeyOrder { member });
        }
        previous = key.encode();
    }
    Ok(())
}

/// An aggregate key, with its context, is all that is needed to verify an ELMS signature.
///
/// The challenge hashes the key with its whole [`Context`], so a signature fails if any of that is
/// edited. But without the members' keys, nothing shows that this key belongs to that committee or
/// to a quorum of it. It must come from a source that the verifier trusts.
#[derive(Clone)]
pub struct AggregateKey {
    verifier: Verifier,
    key: PublicKey,
}

impl AggregateKey {
    pub fn decode(context: Context<'_>, bytes: &[u8]) -> Result<Self, SetupError> {
        let (profile, scheme, params) = (context.profile, context.scheme, context.params()?);
        if !scheme.aggregates_keys() {
            return Err(SetupError::NoAggregateKey);
        }
        let key = PublicKey::decode(profile, bytes).ok_or(SetupError::InvalidAggregateKey)?;
        let mut hash = scheme.hash("aggregate-key").bytes(profile.name());
        // The fields of `elms` are fixed by its released signatures, and omit the scheme's name.
        if scheme.is_compact() {
            hash.push_bytes(scheme.name());
        }
        let verifier = Verifier {
            params,
            digest: context.name_signers(hash).bytes(bytes).finish(),
            keys: vec![key.element().clone()],
        };
        Ok(Self { verifier, key })
    }

    /// Returns the key's packed ring element. The [`Context`] is not included, so the caller must
    /// store it beside the key.
    pub fn encode(&self) -> &[u8] {
        self.key.encode()
    }

    pub fn verify(&self, payload: &Payload, signature: &[u8]) -> Result<(), InvalidSignature> {
        self.verifier.verify(payload, signature)
    }
}
