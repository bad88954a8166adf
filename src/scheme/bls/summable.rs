//! Keys whose plain sum is a safe aggregate key, because each has a proof of possession
//! ([`super::subgroup::pop`]) or has been randomized ([`super::smskr`]).

use super::curve::{Point, PointSum};
use super::keys::PublicKey;
use super::variant::Variant;
use crate::scheme::signers::Signers;

/// Keys of which any subset may be added up with no fear of a rogue key.
pub struct Summable<V: Variant> {
    keys: Vec<PublicKey<V>>,
    total: V::KeyPoint,
}

impl<V: Variant> Summable<V> {
    /// Takes keys without checking them: they had their possession proven or were randomized
    /// before, or the user vouches for them. `total` is their sum, if the caller has it already.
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

    /// Returns the sum of the signers' keys, or `None` if they cancel. When most members sign, it
    /// is cheaper to subtract the absent members' keys from the total.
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
