//! Das and Ren, *Adaptively Secure BLS Threshold Signatures from DDH and co-CDH*,
//! <https://eprint.iacr.org/2023/1553>. Scheme `adaptive`, and the two forms of Boldyreva's scheme
//! that the paper compares it with, `threshold` and `threshold-zk`.
//!
//! Members sign the bare message with their shares, and any K partials interpolate to the group
//! key's ordinary signature. In `adaptive` each share is blinded by two more polynomials that
//! vanish at zero, which lets the proof of security cope with members who are corrupted at any
//! time.
//!
//! | The paper (section 5) | Here |
//! |---|---|
//! | DKG (5.1) | [`super::dkg`], or [`SharedKey::split`] for a key that exists already |
//! | H0, H1 | `statement::Hashes` |
//! | PSign | [`Holder::sign`] |
//! | The Σ-protocol of Figure 1 | `prove_adaptive` and `is_proved_by_adaptive`, in `adaptive` |
//! | PVer | [`Signing::judge`] |
//! | Comb | [`Signing::combine`] |
//! | Ver | [`PublicKey::verifies`], under the group key |
//!
//! `signing::threshold` calls these in order for a committee.

mod adaptive;
mod statement;
#[cfg(test)]
pub(super) mod tests;

use rand_core::CryptoRng;

use self::statement::{Hashes, Statement};
use super::batch::{self, Claim};
use super::curve::{Point, PointSum};
use super::keys::{PublicKey, Signature};
use super::sharing::{Holder, Index, Scheme, SharedKey, SharingError, interpolate};
use super::subgroup::dleq;
use super::variant::Variant;
use crate::runtime::parallel;
use crate::scheme::transcript::Transcript;
use crate::scheme::verdicts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Proof {
    Absent,
    ChaumPedersen(dleq::Proof),
    Adaptive(adaptive::Proof),
}

/// What one member claims to have signed. It is well formed, and not yet judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Partial<V: Variant> {
    signer: Index,
    signature: Signature<V>,
    proof: Proof,
}

impl<V: Variant> Partial<V> {
    /// Checks the subgroup, and that there is a proof exactly where the scheme has one.
    pub fn decode(
        scheme: Scheme,
        signer: Index,
        signature: &[u8],
        proof: Option<&[u8]>,
    ) -> Option<Self> {
        let proof = match (scheme, proof) {
            (Scheme::Threshold, None) => Proof::Absent,
            (Scheme::ThresholdZk, Some(bytes)) => Proof::ChaumPedersen(dleq::Proof::decode(bytes)?),
            (Scheme::Adaptive, Some(bytes)) => Proof::Adaptive(adaptive::Proof::decode(bytes)?),
            _ => return None,
        };
        Some(Self {
            signer,
            signature: Signature::decode(signature)?,
            proof,
        })
    }

    pub fn encode_signature(&self) -> Vec<u8> {
        self.signature.encode()
    }

    pub fn encode_proof(&self) -> Option<Vec<u8>> {
        match &self.proof {
            Proof::Absent => None,
            Proof::ChaumPedersen(proof) => Some(proof.encode()),
            Proof::Adaptive(proof) => Some(proof.encode()),
        }
    }
}

impl<V: Variant> Holder<'_, V> {
    /// The paper's PSign.
    pub fn sign(
        &self,
        committee_id: &[u8; 32],
        message: &[u8],
        rng: &mut impl CryptoRng,
    ) -> Partial<V> {
        let signing = Signing::new(self.key, committee_id, message);
        let signature = Signature::from_point(signing.hashes.raise(self.share.parts()).to_point());
        let statement = signing.statement(self.index, self.public_share, &signature);
        let proof = match (self.key.policy().scheme(), self.share.parts()) {
            (Scheme::Adaptive, _) => Proof::Adaptive(statement.prove_adaptive(self.share, rng)),
            (Scheme::ThresholdZk, [s]) => Proof::ChaumPedersen(statement.as_dleq().prove(s, rng)),
            _ => Proof::Absent,
        };
        Partial {
            signer: self.index,
            signature,
            proof,
        }
    }
}

/// One message before one committee, hashed once for all its partials.
pub struct Signing<'a, V: Variant> {
    key: &'a SharedKey<V>,
    committee_id: [u8; 32],
    hashes: Hashes<V>,
}

impl<'a, V: Variant> Signing<'a, V> {
    pub fn new(key: &'a SharedKey<V>, committee_id: &[u8; 32], message: &[u8]) -> Self {
        Self {
            key,
            committee_id: *committee_id,
            hashes: Hashes::new(key.policy().scheme(), message),
        }
    }

    /// The paper's PVer: whether each partial is valid, whatever the others are.
    pub fn judge(&self, partials: &[Partial<V>], rng: &mut impl CryptoRng) -> Vec<bool> {
        if self.key.policy().scheme() != Scheme::Threshold {
            return parallel::map(partials, 4, |partial| self.is_proved(partial));
        }
        let claims = partials.iter().map(|partial| self.claim(partial));
        verdicts::for_each(claims, |claims| batch::judge(claims, rng))
    }

    /// The paper's Comb, over partials that [`Self::judge`] passed. A repeated signer counts
    /// once. The result is checked under the group key, so it is never an invalid signature.
    pub fn combine<'p>(
        &self,
        valid: impl IntoIterator<Item = &'p Partial<V>>,
    ) -> Result<Signature<V>, SharingError> {
        let entries = valid.into_iter().map(|p| (p.signer, p.signature.point()));
        let (signers, points) = self.key.policy().quorum(entries)?;
        let signature = Signature::from_point(interpolate(&signers, &points));
        let is_valid = self.key.group_key().verifies(&self.hashes.h0, &signature);
        is_valid
            .then_some(signature)
            .ok_or(SharingError::WrongResult)
    }

    fn claim<'p>(&'p self, partial: &'p Partial<V>) -> Option<Claim<'p, V>> {
        let key = self.key.public_share(partial.signer)?;
        (partial.proof == Proof::Absent).then_some(Claim {
            key,
            message: &self.hashes.h0,
            signature: &partial.signature,
        })
    }

    fn is_proved(&self, partial: &Partial<V>) -> bool {
        let Some(public_share) = self.key.public_share(partial.signer) else {
            return false;
        };
        let statement = self.statement(partial.signer, public_share, &partial.signature);
        match (self.key.policy().scheme(), &partial.proof) {
            (Scheme::ThresholdZk, Proof::ChaumPedersen(proof)) => {
                statement.as_dleq().is_proved_by(proof)
            }
            (Scheme::Adaptive, Proof::Adaptive(proof)) => statement.is_proved_by_adaptive(proof),
            _ => false,
        }
    }

    fn statement<'s>(
        &'s self,
        signer: Index,
        public_share: &'s PublicKey<V>,
        signature: &'s Signature<V>,
    ) -> Statement<'s, V> {
        let context = Transcript::sha256("sigfold/v1/threshold/seat")
            .bytes(self.committee_id)
            .number(signer.get());
        Statement {
            hashes: &self.hashes,
            context: context.finish(),
            generator: V::KeyPoint::generator(),
            public_share: public_share.point(),
            signature: signature.point(),
        }
    }
}
