//! Plain signatures in the five suites, checked alone or many at once with the same verdicts.

use crate::codec::hex::Hex;
use crate::document::choice::{KeyType, Suite, placed};
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result};
use crate::runtime::parallel;
use crate::runtime::progress::Silent;
use crate::runtime::random::os_rng;
use crate::scheme::bls::batch::{Encoded, judge_encoded};
use crate::scheme::bls::curve::Assurance;
use crate::scheme::bls::keys::{Hashed, PublicKey, Signature};
use crate::scheme::bls::summable::Summable;
use crate::scheme::bls::variant::{MinPk, MinSig, Variant};
use crate::scheme::ed25519::statement::Signed;
use crate::scheme::ed25519::{batch, keys as ed25519};
use crate::scheme::verdicts;

/// A public key of any suite.
#[derive(Clone, Copy)]
pub enum PlainKey {
    MinPk(PublicKey<MinPk>),
    MinSig(PublicKey<MinSig>),
    /// The key is still encoded, because single and batch checks each decode it in their own way.
    Ed25519([u8; 32]),
}

/// Converts between the BLS keys of one placement (keys in G1, or keys in G2) and that placement's
/// case of [`PlainKey`].
pub trait Placement: Variant {
    fn wrap(key: PublicKey<Self>) -> PlainKey;

    fn pick(key: &PlainKey) -> Option<&PublicKey<Self>>;
}

macro_rules! placement {
    ($variant:ident) => {
        impl Placement for $variant {
            fn wrap(key: PublicKey<Self>) -> PlainKey {
                PlainKey::$variant(key)
            }

            fn pick(key: &PlainKey) -> Option<&PublicKey<Self>> {
                match key {
                    PlainKey::$variant(key) => Some(key),
                    _ => None,
                }
            }
        }
    };
}
placement!(MinPk);
placement!(MinSig);

pub fn invalid_key() -> Error {
    Code::INVALID_KEY.because("the public key is not a valid one")
}

pub fn invalid_signature() -> Error {
    Code::INVALID_SIGNATURE.because("the signature is not valid")
}

pub fn keys_cancel() -> Error {
    let error = Code::INVALID_KEY.because("the signers' keys cancel each other");
    error.with_hint("Such members collude. Their signature shows nothing.")
}

impl PlainKey {
    pub fn decode(suite: Suite, bytes: &[u8]) -> Result<Self> {
        let key = match suite.key_type() {
            KeyType::Bls => PublicKey::decode(bytes).map(Self::MinPk),
            KeyType::BlsMinSig => PublicKey::decode(bytes).map(Self::MinSig),
            _ => bytes.try_into().ok().map(Self::Ed25519),
        };
        key.ok_or_else(invalid_key)
    }

    /// Gives each key the result that [`Self::decode`] would, with the BLS keys' subgroups checked
    /// together. An input of `None` gives `None`.
    pub fn decode_all(keys: &[Option<(Suite, &[u8])>]) -> Vec<Option<Self>> {
        fn of_type<V: Placement>(
            key_type: KeyType,
            keys: &[Option<(Suite, &[u8])>],
        ) -> impl Iterator<Item = Option<PlainKey>> {
            let matching = keys
                .iter()
                .flatten()
                .filter(|(suite, _)| suite.key_type() == key_type);
            let encoded = Vec::from_iter(matching.map(|&(_, key)| key));
            let decoded = PublicKey::decode_all(&encoded, Assurance::OneRun, &mut os_rng());
            decoded.into_iter().map(|key| key.map(V::wrap))
        }
        let mut in_g1 = of_type::<MinPk>(KeyType::Bls, keys);
        let mut in_g2 = of_type::<MinSig>(KeyType::BlsMinSig, keys);
        let mut next = |(suite, bytes): (Suite, &[u8])| match suite.key_type() {
            KeyType::Bls => in_g1.next()?,
            KeyType::BlsMinSig => in_g2.next()?,
            _ => Self::decode(suite, bytes).ok(),
        };
        keys.iter().map(|&key| next(key?)).collect()
    }

    /// Adds up BLS keys. Nothing here stops a rogue key, so the caller must know that each key has
    /// a valid proof of possession.
    pub fn sum(suite: Suite, keys: &[&Hex]) -> Result<Self> {
        fn sum_in<V: Placement>(keys: &[&Hex]) -> Result<PlainKey> {
            let keys = Vec::from_iter(keys.iter().map(|key| key.0.as_slice()));
            let decoded = PublicKey::<V>::decode_all(&keys, Assurance::OneRun, &mut os_rng());
            if let Some(at) = decoded.iter().position(Option::is_none) {
                return Err(invalid_key().at(format_args!("key {}", at + 1)));
            }
            let all = Summable::vouched_for(decoded.into_iter().flatten().collect(), None);
            PublicKey::from_point(*all.total())
                .map(V::wrap)
                .ok_or_else(keys_cancel)
        }
        placed!(suite.key_type(), V => sum_in::<V>(keys))
    }

    pub fn encode(&self) -> Hex {
        match self {
            Self::MinPk(key) => key.encode().into(),
            Self::MinSig(key) => key.encode().into(),
            Self::Ed25519(key) => (*key).into(),
        }
    }

    /// Returns the suite in which a certificate is verified under this key.
    pub fn default_suite(&self) -> Suite {
        match self {
            Self::MinPk(_) => Suite::BlsPop,
            Self::MinSig(_) => Suite::BlsMinSigPop,
            Self::Ed25519(_) => Suite::Ed25519,
        }
    }
}

/// Returns the suite in which a key of this type signs or is verified: `chosen` if it fits the
/// type, or the type's default if none is chosen.
pub fn suite_for(key_type: KeyType, chosen: Option<Suite>) -> Result<Suite> {
    match (key_type.default_suite(), chosen) {
        (None, _) => Err(Code::WRONG_KEY_TYPE
            .because(format!(
                "a key of type {key_type} makes no plain signatures"
            ))
            .with_hint("It signs only for a committee.")),
        (_, Some(suite)) if suite.key_type() != key_type => {
            Err(Code::USAGE.because(format!("suite {suite} is not for keys of type {key_type}")))
        }
        (Some(usual), chosen) => Ok(chosen.unwrap_or(usual)),
    }
}

fn domain_tag<V: Variant>(suite: Suite) -> &'static [u8] {
    match suite {
        Suite::BlsBasic | Suite::BlsMinSigBasic => V::BASIC_TAG,
        _ => V::POP_TAG,
    }
}

/// Signs `message`, or returns `None` if the key is not of the suite's type.
pub fn sign(secret: &Secret, suite: Suite, message: &[u8]) -> Option<Hex> {
    fn hashed<V: Variant>(suite: Suite, message: &[u8]) -> Hashed<V> {
        Hashed::with_tag(message, domain_tag::<V>(suite))
    }
    Some(match secret {
        _ if secret.key_type() != suite.key_type() => return None,
        Secret::Bls(key) => key.sign(&hashed::<MinPk>(suite, message)).encode().into(),
        Secret::BlsMinSig(key) => key.sign(&hashed::<MinSig>(suite, message)).encode().into(),
        Secret::Ed25519(key) => key.sign(message).into(),
        _ => return None,
    })
}

/// The claim that `signature` is `key`'s on `message`.
pub struct Claim<'a> {
    pub key: PlainKey,
    pub suite: Suite,
    pub message: std::borrow::Cow<'a, [u8]>,
    pub signature: Hex,
}

impl Claim<'_> {
    pub fn check(&self) -> Result<()> {
        let holds = match &self.key {
            PlainKey::MinPk(key) => self.holds_under(key),
            PlainKey::MinSig(key) => self.holds_under(key),
            PlainKey::Ed25519(key) => ed25519::PublicKey::decode(key)
                .is_some_and(|key| key.verifies(&self.message, &self.signature)),
        };
        self.outcome(holds)
    }

    fn holds_under<V: Variant>(&self, key: &PublicKey<V>) -> bool {
        Signature::decode(&self.signature).is_some_and(|signature| {
            let message = Hashed::with_tag(&self.message, domain_tag::<V>(self.suite));
            key.verifies(&message, &signature)
        })
    }

    fn outcome(&self, holds: bool) -> Result<()> {
        match &self.key {
            _ if holds => Ok(()),
            PlainKey::Ed25519(key) if ed25519::PublicKey::decode(key).is_none() => {
                Err(invalid_key())
            }
            _ => Err(invalid_signature()),
        }
    }

    fn as_bls<V: Placement>(&self) -> Option<Encoded<'_, V>> {
        Some(Encoded {
            key: V::pick(&self.key)?,
            domain_tag: domain_tag::<V>(self.suite),
            message: &self.message,
            signature: &self.signature,
        })
    }

    fn as_ed25519(&self) -> Option<Signed> {
        let PlainKey::Ed25519(key) = &self.key else {
            return None;
        };
        Some(Signed::new(key, &self.message, self.signature.as_array()?))
    }
}

/// Checks many claims together, and gives each the outcome that [`Claim::check`] would.
pub fn check_all(claims: &[&Claim<'_>]) -> Vec<Result<()>> {
    fn bls<V: Placement>(claims: &[&Claim<'_>]) -> Vec<bool> {
        let encoded = claims.iter().map(|claim| claim.as_bls::<V>());
        verdicts::for_each(encoded, |encoded| judge_encoded(encoded, &mut os_rng()))
    }
    let signed = parallel::map(claims, 256, |claim| claim.as_ed25519());
    let ed25519 = verdicts::for_each(signed, |signed| batch::judge(signed, &Silent));
    let by_kind = [bls::<MinPk>(claims), bls::<MinSig>(claims), ed25519];
    let holds = |at: usize| {
        by_kind
            .iter()
            .any(|verdicts| verdicts.get(at) == Some(&true))
    };
    claims
        .iter()
        .enumerate()
        .map(|(at, claim)| claim.outcome(holds(at)))
        .collect()
}
