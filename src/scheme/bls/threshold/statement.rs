//! The statement that the proof in a threshold partial is about, and the message's hashes in it.

use crate::scheme::bls::curve::{Point, SecretScalar};
use crate::scheme::bls::keys::Hashed;
use crate::scheme::bls::sharing::Scheme;
use crate::scheme::bls::subgroup::dleq;
use crate::scheme::bls::variant::Variant;

const H1_TAG: &[u8] = b"sigfold/v1/adaptive/h1";

/// A message hashed to the signature group: the paper's H0(m), and for `adaptive` its H1(m).
pub(super) struct Hashes<V: Variant> {
    pub h0: Hashed<V>,
    h1: Option<Hashed<V>>,
}

impl<V: Variant> Hashes<V> {
    pub fn new(scheme: Scheme, message: &[u8]) -> Self {
        Self {
            h0: Hashed::new(message),
            h1: (scheme == Scheme::Adaptive).then(|| Hashed::with_tag(message, H1_TAG)),
        }
    }

    pub fn points(&self) -> impl Iterator<Item = &V::SignaturePoint> {
        std::iter::once(&self.h0).chain(&self.h1).map(Hashed::point)
    }

    /// Computes H0(m)^s, or H0(m)^s H1(m)^r, in constant time.
    pub fn raise(&self, exponents: &[SecretScalar]) -> <V::SignaturePoint as Point>::Sum {
        let terms = self.points().zip(exponents);
        terms
            .map(|(hash, exponent)| hash.times_secret(exponent))
            .sum()
    }
}

/// The claim that one share lies behind both a public share and a partial signature.
pub(super) struct Statement<'a, V: Variant> {
    pub hashes: &'a Hashes<V>,
    /// A hash of the committee's id and the signer's index, so that a proof cannot be replayed in
    /// another committee or for another signer.
    pub context: [u8; 32],
    pub generator: V::KeyPoint,
    pub public_share: &'a V::KeyPoint,
    pub signature: &'a V::SignaturePoint,
}

impl<V: Variant> Statement<'_, V> {
    pub fn as_dleq(&self) -> dleq::Statement<'_, V::KeyPoint, V::SignaturePoint> {
        dleq::Statement {
            committee_id: &self.context,
            g: &self.generator,
            h: self.hashes.h0.point(),
            x: self.public_share,
            y: self.signature,
        }
    }
}
