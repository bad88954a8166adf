//! How the holder of an imported share deals in a reshare, though the old committee gives it no
//! identity: the share vouches for a new identity, and that identity signs the holder's files.
//!
//! The proof travels inside each of those signatures. A citation therefore stays evidence by
//! itself, and a holder who vouches for two identities has simply signed twice.

use crate::codec::hex::{Digest, Hex};
use crate::codec::number::Integer;
use crate::document::choice::{KeyType, placed};
use crate::document::identity::Holder;
use crate::scheme::bls::keys::{Hashed, PublicKey, SecretKey, Signature};
use crate::scheme::bls::variant::Variant;
use crate::scheme::transcript::Transcript;

/// The tag with which a claim is hashed to the curve. No chain uses it, so a share's proof can
/// never pass for a signature on a chain.
const DOMAIN_TAG: &[u8] = b"SIGFOLD-V01-RESHARE-PLACE_XMD:SHA-256_SSWU_RO_";

/// The claim that an identity deals for the old holder at an index, in one ceremony.
pub struct Place {
    pub ceremony: Digest,
    pub index: Integer,
    pub identity: Holder,
}

impl Place {
    fn hashed<V: Variant>(&self) -> Hashed<V> {
        let transcript = Transcript::sha256("sigfold/v1/dkg/place")
            .bytes(self.ceremony)
            .number(self.index.0)
            .bytes(self.identity.fingerprint());
        Hashed::with_tag(&transcript.finish(), DOMAIN_TAG)
    }

    /// Encodes the proof of this claim: the identity's signing key, the hash of its recipient, and
    /// the share's signature on the claim.
    pub fn proof<V: Variant>(&self, share: &SecretKey) -> Hex {
        let (identity, signature) = (&self.identity, share.sign(&self.hashed::<V>()).encode());
        Hex([
            &*identity.public_key,
            &identity.recipient_sha256.0,
            &signature,
        ]
        .concat())
    }

    /// The place that a proof claims, if the secret behind `public_share` made it.
    pub fn proved_by(
        proof: &[u8],
        ceremony: Digest,
        index: Integer,
        public_share: &[u8],
    ) -> Option<Self> {
        let (public_key, rest) = proof.split_at_checked(32)?;
        let (recipient_sha256, signature) = rest.split_first_chunk()?;
        let identity = Holder {
            public_key: public_key.into(),
            recipient_sha256: Digest(*recipient_sha256),
        };
        let place = Self {
            ceremony,
            index,
            identity,
        };
        let is_proved = placed!(KeyType::of_length(public_share.len())?, V => {
            PublicKey::<V>::decode(public_share)?.verifies(&place.hashed(), &Signature::decode(signature)?)
        });
        is_proved.then_some(place)
    }
}
