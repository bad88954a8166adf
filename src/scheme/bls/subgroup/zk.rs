//! RSMSP-zk and RSMS-pop-zk (sections 4.2 and 4.4): a partial carries a proof that the secret which
//! made it also made a value that is already trusted, so the combiner needs no pairing.

use rand_core::CryptoRng;

use super::dleq::{Proof, Statement};
use crate::scheme::bls::curve::{Point, SecretScalar};
use crate::scheme::bls::keys::{Hashed, PublicKey, Signature};
use crate::scheme::bls::variant::Variant;

/// The claim that a partial's proof supports: one secret made both `signature` and a value that the
/// combiner already trusts.
pub struct PartialStatement<'a, V: Variant> {
    pub committee_id: &'a [u8; 32],
    pub key: &'a PublicKey<V>,
    /// In RSMS-pop-zk the trusted value is the proof of possession, which keeps the whole proof in
    /// the signature group. In RSMSP-zk this is `None`, and the trusted value is the key.
    pub possession: Option<Signature<V>>,
    pub message: &'a Hashed<V>,
    pub signature: &'a Signature<V>,
}

impl<V: Variant> PartialStatement<'_, V> {
    fn with_base<'s, A>(&'s self, g: &'s A, x: &'s A) -> Statement<'s, A, V::SignaturePoint> {
        Statement {
            committee_id: self.committee_id,
            g,
            h: self.message.point(),
            x,
            y: self.signature.point(),
        }
    }

    pub fn prove(&self, secret: &SecretScalar, rng: &mut impl CryptoRng) -> Proof {
        match &self.possession {
            Some(pop) => self
                .with_base(self.key.possession_message().point(), pop.point())
                .prove(secret, rng),
            None => self
                .with_base(&V::KeyPoint::generator(), self.key.point())
                .prove(secret, rng),
        }
    }

    pub fn is_proved_by(&self, proof: &Proof) -> bool {
        match &self.possession {
            Some(pop) => self
                .with_base(self.key.possession_message().point(), pop.point())
                .is_proved_by(proof),
            None => self
                .with_base(&V::KeyPoint::generator(), self.key.point())
                .is_proved_by(proof),
        }
    }
}
