//! Baldimtsi et al., *Subset-optimized BLS Multi-signature with Key Aggregation*,
//! <https://eprint.iacr.org/2023/498>. Scheme `smskr`.
//!
//! Each key is multiplied by a hash of itself and of the whole roster, once for an epoch. Nobody
//! can then choose a key that cancels the others, and any subset signs with a plain sum.
//!
//! | The paper (section 4) | Here |
//! |---|---|
//! | Setup, KeyGen | [`SecretKey::generate`], [`SecretKey::public_key`] |
//! | H1(pk ‖ PK) | [`Randomizer::coefficient`] |
//! | KeyRand | [`Randomizer::public_keys`], [`Randomizer::secret_key`] |
//! | Sign | [`SecretKey::sign`], with the randomized key |
//! | Remark 1 | [`Randomizer::signature`] |
//! | SigAggr | [`Signature::sum`] |
//! | SubsetKeyAggr | [`Summable::aggregate_key`] |
//! | Verify | [`PublicKey::verifies`] |

use sha2::Sha512;

use super::curve::{Point, Scalar};
use super::keys::{PublicKey, SecretKey, Signature};
use super::summable::Summable;
use super::variant::Variant;
use crate::runtime::parallel;
use crate::scheme::transcript::Transcript;

/// Derives the coefficient by which each key is multiplied, for one roster of keys, one context and
/// one epoch.
pub struct Randomizer(Transcript<Sha512>);

impl Randomizer {
    /// Hashes the roster of keys with the context and the epoch. This is done once, so that each
    /// member's coefficient costs only a short hash.
    pub fn new<'a>(
        keys: impl ExactSizeIterator<Item = &'a [u8]>,
        context: &str,
        epoch: u64,
    ) -> Self {
        let mut roster = Transcript::sha256("sigfold/v1/smskr/roster")
            .bytes(context)
            .number(epoch)
            .number(keys.len() as u64);
        keys.for_each(|key| roster.push_bytes(key));
        Self(Transcript::sha512("sigfold/v1/smskr/coefficient").bytes(roster.finish()))
    }

    /// Returns the coefficient of one encoded key. It has all 255 bits, because the paper's bound
    /// on subset-sum attacks (section 5), which allows 128 members without proofs of possession,
    /// rests on that width.
    pub fn coefficient(&self, key: &[u8]) -> Scalar {
        match Scalar::reduce(&self.0.clone().bytes(key).finish()) {
            Scalar::ZERO => Scalar::from(1),
            nonzero => nonzero,
        }
    }

    /// Multiplies every member's public key by its coefficient. This is the public half of the
    /// paper's KeyRand, and needs no secret.
    pub fn public_keys<V: Variant>(&self, keys: &[PublicKey<V>]) -> Summable<V> {
        let randomize = |key: &PublicKey<V>| key.point().times(self.coefficient(&key.encode()));
        let points = V::KeyPoint::from_sums(&parallel::map(keys, 8, randomize));
        // A nonzero multiple of a key is never the identity, so none is dropped.
        let keys = points.into_iter().filter_map(PublicKey::from_point);
        Summable::vouched_for(keys.collect(), None)
    }

    /// Multiplies `secret` by the coefficient of its encoded `public_key`. This is the secret half
    /// of the paper's KeyRand.
    pub fn secret_key(&self, secret: &SecretKey, public_key: &[u8]) -> Option<SecretKey> {
        SecretKey::from_scalar(secret.scalar().times(self.coefficient(public_key)))
    }

    /// Turns a signature under `public_key` into one under its randomized key (Remark 1).
    pub fn signature<V: Variant>(&self, plain: &Signature<V>, public_key: &[u8]) -> Signature<V> {
        plain.times(self.coefficient(public_key))
    }
}
