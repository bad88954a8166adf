//! Multi-signatures that are plain sums: under proven keys (Galindo and Liu, section 4.4), or
//! under keys randomized once for a whole epoch (Baldimtsi et al., section 3).

use rand_core::CryptoRng;
use sha2::Sha512;

use super::curve::{Point, PointSum, Scalar};
use super::keys::{PublicKey, Signature};
use super::screen::{self, Claim};
use super::variant::Variant;
use crate::scheme::signers::Signers;
use crate::scheme::transcript::Transcript;
use crate::scheme::{parallel, sieve};

/// A key whose holder has shown that it knows the secret, so that it cannot be a rogue key made
/// from other members' keys.
#[derive(Clone, Copy)]
pub struct ProvenKey<V: Variant>(PublicKey<V>);

impl<V: Variant> ProvenKey<V> {
    /// Checks each key's encoded proof of possession, as it would be checked alone.
    pub fn check_all(
        claims: &[(&PublicKey<V>, &[u8])],
        rng: &mut impl CryptoRng,
    ) -> Vec<Option<Self>> {
        let decoded = parallel::map(claims, 4, |(key, proof)| {
            Signature::decode(proof).map(|proof| (key.possession_message(), proof))
        });
        let to_judge = claims.iter().zip(&decoded).map(|((key, _), decoded)| {
            decoded.as_ref().map(|(message, signature)| Claim {
                key,
                message,
                signature,
            })
        });
        let verdicts = sieve::verdicts(to_judge, |claims| screen::judge(claims, rng));
        let proven = |((key, _), holds): (&(&PublicKey<V>, _), bool)| holds.then_some(Self(**key));
        claims.iter().zip(verdicts).map(proven).collect()
    }
}

/// The coefficients of one roster, context and epoch.
pub struct Randomizer(Transcript<Sha512>);

impl Randomizer {
    /// The roster is hashed once here, and not again for each member.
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

    /// Full width: the limit of 128 unproven members rests on all 255 bits.
    pub fn coefficient(&self, key: &[u8]) -> Scalar {
        match Scalar::reduce(&self.0.clone().bytes(key).finish()) {
            Scalar::ZERO => Scalar::from(1),
            nonzero => nonzero,
        }
    }
}

/// Keys of which any subset may be added up with no fear of a rogue key.
pub struct Summable<V: Variant> {
    keys: Vec<PublicKey<V>>,
    total: V::KeyPoint,
}

impl<V: Variant> Summable<V> {
    pub fn proven(keys: impl IntoIterator<Item = ProvenKey<V>>) -> Self {
        Self::vouched_for(keys.into_iter().map(|key| key.0).collect(), None)
    }

    /// The paper's RandomizePK, for every member.
    pub fn randomized(keys: &[PublicKey<V>], randomizer: &Randomizer) -> Self {
        let randomize =
            |key: &PublicKey<V>| key.point().times(randomizer.coefficient(&key.encode()));
        let points = V::KeyPoint::from_sums(&parallel::map(keys, 8, randomize));
        // A nonzero multiple of a key is never the identity, so none is dropped.
        let keys = points.into_iter().filter_map(PublicKey::from_point);
        Self::vouched_for(keys.collect(), None)
    }

    /// For keys that were proven or randomized before, or that the user answers for.
    pub fn vouched_for(keys: Vec<PublicKey<V>>, total: Option<V::KeyPoint>) -> Self {
        let sum = || V::KeyPoint::sum(keys.iter().map(PublicKey::point)).to_point();
        Self {
            total: total.unwrap_or_else(sum),
            keys,
        }
    }

    pub fn keys(&self) -> &[PublicKey<V>] {
        &self.keys
    }

    pub fn total(&self) -> &V::KeyPoint {
        &self.total
    }

    /// Nothing if the signers' keys cancel.
    pub fn aggregate_key(&self, signers: &Signers) -> Option<PublicKey<V>> {
        let sum = |set: &Signers| V::KeyPoint::sum(set.select(&self.keys).map(PublicKey::point));
        let point = if 2 * signers.count() > self.keys.len() {
            <V::KeyPoint as Point>::Sum::from(self.total) - sum(&signers.absent())
        } else {
            sum(signers)
        };
        PublicKey::from_point(point.to_point())
    }
}
