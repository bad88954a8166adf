//! Multi-signatures under bare keys (Galindo and Liu, section 4.1). Each signer's term has a
//! coefficient that depends on the whole signer set, so no key can be chosen to cancel others.

use crate::scheme::bls::curve::{Factors, Point, PointSum};
use crate::scheme::bls::keys::{PublicKey, Signature};
use crate::scheme::bls::variant::Variant;
use crate::scheme::signers::Signers;
use crate::scheme::transcript::Transcript;

/// The paper's a_j = H(pk_j, J, PK) for each signer, in member order.
pub struct Coefficients(Vec<u128>);

impl Coefficients {
    /// Derives each signer's coefficient. The committee's id stands for the paper's list of all
    /// keys, PK, since the id is a hash that covers every key.
    pub fn new<V: Variant>(
        committee_id: &[u8; 32],
        keys: &[PublicKey<V>],
        signers: &Signers,
    ) -> Self {
        let set = Transcript::sha256("sigfold/v1/rsmsp/signers")
            .bytes(committee_id)
            .bytes(signers.bitmap());
        let prefix = Transcript::sha256("sigfold/v1/rsmsp/coefficient").bytes(set.finish());
        let coefficient = |key: &PublicKey<V>| {
            let hash = prefix.clone().bytes(key.encode()).finish();
            hash.first_chunk()
                .map_or(1, |half| u128::from_be_bytes(*half).max(1))
        };
        Self(signers.select(keys).map(coefficient).collect())
    }

    /// Computes the aggregate key Σ a_j·pk_j, as the paper's KeyAgg does, or `None` if it is the
    /// identity. `keys` are the signers' keys, in member order.
    pub fn aggregate_key<'a, V: Variant>(
        &self,
        keys: impl Iterator<Item = &'a PublicKey<V>>,
    ) -> Option<PublicKey<V>> {
        PublicKey::from_point(self.weigh(keys.map(PublicKey::point)))
    }

    /// Adds up the partials, each times its signer's coefficient, as the paper's Combine does.
    /// `partials` are the signers' valid partials, in member order.
    pub fn combine<'a, V: Variant>(
        &self,
        partials: impl Iterator<Item = &'a Signature<V>>,
    ) -> Signature<V> {
        Signature::from_point(self.weigh(partials.map(Signature::point)))
    }

    fn weigh<'a, P: Point>(&self, points: impl Iterator<Item = &'a P>) -> P {
        let terms: Vec<(&P, u128)> = points.zip(self.0.iter().copied()).collect();
        let factors = |piece: &[(&P, u128)]| Factors::of_128_bits(piece.iter().map(|t| t.1));
        P::vartime_parallel_product(&terms, |term| term.0, factors).to_point()
    }
}
