//! Who signs: the members' keys, and for ELMS the one key that stands for them.

use super::error::{InvalidSignature, SetupError};
use super::keys::PublicKey;
use super::params::Params;
use super::polynomial::{Challenge, Element};
use super::profile::{Profile, Scheme};
use super::verifier::{ChallengeSeed, Payload, Verifier};
use crate::scheme::transcript::Transcript;

/// A committee's keys, all of which must sign.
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
    /// `keys` are in strictly ascending order of their encodings.
    pub fn new(
        profile: Profile,
        scheme: Scheme,
        keys: Vec<PublicKey>,
        committee_id: &[u8; 32],
    ) -> Result<Self, SetupError> {
        let params = Params::new(profile, scheme, keys.len())?;
        check_keys(profile, &keys)?;
        let mut roster = Transcript::sha256("sigfold/v1/lattice/group")
            .bytes(profile.name())
            .bytes(scheme.name())
            .bytes(committee_id)
            .number(keys.len() as u64);
        keys.iter().for_each(|key| roster.push_bytes(key.encode()));
        let digest = roster.finish();

        // The paper's H0. Each weight depends on every key, so no key can be chosen to cancel one.
        let weight = |position| {
            let seed = Transcript::sha256("sigfold/v1/lattice/key-weight").bytes(digest);
            params.challenge(seed.number(position).finish())
        };
        let member = |(key, position)| Member {
            key,
            weight: (scheme == Scheme::Elms).then(|| weight(position)),
        };
        let members: Vec<Member> = keys.into_iter().zip(0..).map(member).collect();
        let keys: Vec<Element> = members.iter().map(|m| m.signing_key(&params)).collect();
        let keys = match scheme {
            Scheme::Plms => Keys::Separate(Verifier {
                params,
                digest,
                keys,
            }),
            Scheme::Elms => {
                let sum = PublicKey::from_element(profile, params.ring.sum(&keys));
                let key = AggregateKey::decode(profile, keys.len(), committee_id, sum.encode())?;
                Keys::Aggregate(key)
            }
        };
        Ok(Self {
            members,
            digest,
            keys,
        })
    }

    /// `None` for PLMS.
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

    /// The challenge that each member answers, in the members' order.
    pub(super) fn member_challenges(&self, challenges: &[ChallengeSeed]) -> Vec<ChallengeSeed> {
        // ELMS has one challenge, which repeats.
        let repeated = challenges.iter().copied().cycle();
        repeated.take(self.members.len()).collect()
    }
}

impl Member {
    /// What this member's challenge multiplies.
    pub fn signing_key(&self, params: &Params) -> Element {
        match &self.weight {
            Some(weight) => params.ring.times(weight, self.key.element()),
            None => self.key.element().clone(),
        }
    }
}

fn check_keys(expected: Profile, keys: &[PublicKey]) -> Result<(), SetupError> {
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

/// All that is needed to verify an ELMS signature.
///
/// The challenge hashes every field, so a signature fails if any is edited. The fields do not
/// vouch for each other, though: without the members' keys, nothing shows that this key is that
/// committee's. It must come from a source that the verifier trusts.
#[derive(Clone)]
pub struct AggregateKey {
    verifier: Verifier,
    key: PublicKey,
}

impl AggregateKey {
    pub fn decode(
        profile: Profile,
        count: usize,
        committee_id: &[u8; 32],
        bytes: &[u8],
    ) -> Result<Self, SetupError> {
        let params = Params::new(profile, Scheme::Elms, count)?;
        let key = PublicKey::decode(profile, bytes).ok_or(SetupError::InvalidAggregateKey)?;
        let digest = Transcript::sha256("sigfold/v1/lattice/aggregate-key")
            .bytes(profile.name())
            .bytes(committee_id)
            .number(count as u64)
            .bytes(bytes)
            .finish();
        let verifier = Verifier {
            params,
            digest,
            keys: vec![key.element().clone()],
        };
        Ok(Self { verifier, key })
    }

    /// The ring element alone. The other three fields travel beside it.
    pub fn encode(&self) -> &[u8] {
        self.key.encode()
    }

    pub fn count(&self) -> usize {
        self.verifier.params.signers
    }

    pub fn verify(&self, payload: &Payload, signature: &[u8]) -> Result<(), InvalidSignature> {
        self.verifier.verify(payload, signature)
    }
}
