//! Secret keys and shares, and the JSON that holds each inside its age file.

use age::secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use zeroize::Zeroizing;

use super::Document;
use super::choice::{KeyType, Profile};
use super::committee::Committee;
use super::derivation::{BlsSecret, DerivationPath};
use super::identity::SecretIdentity;
use super::key::PublicKeyDocument;
use super::name::KeyName;
use crate::codec::hex::{Digest, Hex, SecretHex};
use crate::codec::number::Integer;
use crate::error::{Code, Result};
use crate::scheme::bls::keys as bls;
use crate::scheme::bls::variant::{MinPk, MinSig};
use crate::scheme::ed25519::keys as ed25519;
use crate::scheme::{lattice, secp256k1};

pub enum Secret {
    Bls(BlsSecret),
    BlsMinSig(BlsSecret),
    Ed25519(Box<ed25519::SecretKey>),
    Lattice(LatticeSecret),
    Identity(Box<SecretIdentity>),
    Node(Box<secp256k1::SecretKey>),
}

pub struct LatticeSecret {
    pub key: lattice::SecretKey,
    pub profile: Profile,
    public_key: Hex,
}

#[derive(Deserialize, Serialize)]
struct SecretKeyDocument {
    key_type: KeyType,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<Profile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<DerivationPath>,
    secret: SecretHex,
    #[serde(skip_serializing_if = "Option::is_none")]
    age_identity: Option<Zeroizing<String>>,
}

impl Document for SecretKeyDocument {
    const KIND: &'static str = "secret-key";
}

impl Secret {
    /// Reads the 32 bytes that [`Secret::bytes`] gives. They do not suffice for a lattice key,
    /// which also has a profile, or for an identity, which has a second key.
    pub fn decode(key_type: KeyType, bytes: &[u8]) -> Result<Self> {
        if bytes.len() != 32 {
            let cause = format!("it has {} bytes, and a secret key has 32", bytes.len());
            return Err(Code::MALFORMED.because(cause));
        }
        let secret = match key_type {
            KeyType::Bls => bls::SecretKey::decode(bytes).map(|key| Self::Bls(key.into())),
            KeyType::BlsMinSig => {
                bls::SecretKey::decode(bytes).map(|key| Self::BlsMinSig(key.into()))
            }
            KeyType::Ed25519 => {
                ed25519::SecretKey::decode(bytes).map(|key| Self::Ed25519(key.into()))
            }
            KeyType::Node => secp256k1::SecretKey::decode(bytes).map(|key| Self::Node(key.into())),
            KeyType::Lattice | KeyType::Identity => {
                let cause = format!("a key of type {key_type} cannot be made from bare bytes");
                return Err(Code::WRONG_KEY_TYPE.because(cause));
            }
        };
        secret.ok_or_else(|| {
            let error = Code::INVALID_KEY.because("it is zero, or not below the group order");
            error.with_hint("A BLS secret is 32 bytes, big-endian. Check the key's type.")
        })
    }

    pub fn lattice(key: lattice::SecretKey, profile: Profile) -> Self {
        let public_key = key.public_key();
        Self::Lattice(LatticeSecret {
            key,
            profile,
            public_key: public_key.encode().into(),
        })
    }

    /// Records where a BLS key lies in a mnemonic's tree.
    #[must_use]
    pub fn derived_at(mut self, path: Option<DerivationPath>) -> Self {
        if let Self::Bls(key) | Self::BlsMinSig(key) = &mut self {
            key.path = path;
        }
        self
    }

    pub fn path(&self) -> Option<&DerivationPath> {
        match self {
            Self::Bls(key) | Self::BlsMinSig(key) => key.path.as_ref(),
            Self::Ed25519(_) | Self::Lattice(_) | Self::Identity(_) | Self::Node(_) => None,
        }
    }

    pub fn profile(&self) -> Option<Profile> {
        match self {
            Self::Lattice(secret) => Some(secret.profile),
            _ => None,
        }
    }

    pub fn bytes(&self) -> Zeroizing<[u8; 32]> {
        match self {
            Self::Bls(key) | Self::BlsMinSig(key) => key.encode(),
            Self::Ed25519(key) => key.encode(),
            Self::Lattice(secret) => Zeroizing::new(*secret.key.seed()),
            Self::Identity(identity) => identity.signing.encode(),
            Self::Node(key) => key.encode(),
        }
    }

    pub fn key_type(&self) -> KeyType {
        match self {
            Self::Bls(_) => KeyType::Bls,
            Self::BlsMinSig(_) => KeyType::BlsMinSig,
            Self::Ed25519(_) => KeyType::Ed25519,
            Self::Lattice(_) => KeyType::Lattice,
            Self::Identity(_) => KeyType::Identity,
            Self::Node(_) => KeyType::Node,
        }
    }

    pub fn public_key(&self) -> Hex {
        match self {
            Self::Bls(key) => key.public_key::<MinPk>().encode().into(),
            Self::BlsMinSig(key) => key.public_key::<MinSig>().encode().into(),
            Self::Ed25519(key) => key.public_key().encode().into(),
            Self::Lattice(secret) => secret.public_key.clone(),
            Self::Identity(identity) => identity.signing.public_key().encode().into(),
            Self::Node(key) => key.public_key().encode().into(),
        }
    }

    /// The public document of this key. Its proof or signature is deterministic, so a lost copy can
    /// be rebuilt byte for byte.
    pub fn public(&self, name: &KeyName) -> PublicKeyDocument {
        let mut document = match self {
            Self::Identity(identity) => identity.public(),
            _ => PublicKeyDocument::bare(self.key_type(), self.public_key()),
        };
        document.name = Some(name.into());
        document.profile = self.profile();
        document.proof_of_possession = match self {
            Self::Bls(key) => Some(key.prove_possession::<MinPk>().encode().into()),
            Self::BlsMinSig(key) => Some(key.prove_possession::<MinSig>().encode().into()),
            _ => None,
        };
        document
    }

    pub fn to_file(&self) -> Result<Zeroizing<Vec<u8>>> {
        let document = SecretKeyDocument {
            key_type: self.key_type(),
            profile: self.profile(),
            path: self.path().cloned(),
            secret: SecretHex::new(&*self.bytes()),
            age_identity: match self {
                Self::Identity(identity) => {
                    let text = identity.receiving.to_string();
                    Some(Zeroizing::new(text.expose_secret().into()))
                }
                _ => None,
            },
        };
        document.to_secret_bytes()
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        let document = SecretKeyDocument::parse(bytes)?;
        let secret = &document.secret.0;
        match (document.key_type, document.profile.zip(secret.as_array())) {
            (KeyType::Identity, _) => {}
            (KeyType::Lattice, Some((profile, seed))) => {
                let key = lattice::SecretKey::from_seed(profile.parameters(), seed);
                return Ok(Self::lattice(key, profile));
            }
            (key_type, _) => return Ok(Self::decode(key_type, secret)?.derived_at(document.path)),
        }
        let receiving = document.age_identity.and_then(|text| text.parse().ok());
        let halves = ed25519::SecretKey::decode(secret).zip(receiving);
        let (signing, receiving) =
            halves.ok_or_else(|| Code::MALFORMED.because("it is not an identity"))?;
        Ok(Self::Identity(SecretIdentity { signing, receiving }.into()))
    }
}

/// One holder's share of a threshold key.
#[derive(Deserialize, Serialize)]
pub struct ShareDocument {
    pub committee: Digest,
    pub index: Integer,
    pub secret: SecretHex,
}

impl ShareDocument {
    /// The position of the share's holder, if the share is for this committee.
    pub fn member_in(&self, committee: &Committee) -> Option<usize> {
        let mut members = committee.members.iter();
        members
            .position(|member| member.index == Some(self.index))
            .filter(|_| self.committee == committee.id)
    }
}

impl Document for ShareDocument {
    const KIND: &'static str = "share";
}
