//! The key derivation phase: the keys and shares that the qualified dealers' messages add up to.

use super::plan::enough;
use super::{Dealing, DkgError, Parcel, Plan};
use crate::runtime::parallel;
use crate::scheme::bls::curve::{Factors, Point, Scalar};
use crate::scheme::bls::sharing::{
    Index, Share, SharedKey, SharingError, coefficients_at_zero, evaluate_commitments,
};
use crate::scheme::bls::variant::Variant;

impl<V: Variant> Plan<V> {
    /// Derives each key's group key and public shares. The order of the dealings does not matter.
    pub fn shared_keys(&self, qualified: &[&Dealing<V>]) -> Result<Vec<SharedKey<V>>, DkgError> {
        if let Some(stray) = qualified.iter().find(|d| d.ceremony != self.id) {
            return Err(DkgError::Misdirected(stray.dealer()));
        }
        let dealers: Vec<Index> = qualified.iter().map(|d| d.dealer()).collect();
        let factors = Factors::full(self.weights(&dealers)?);
        let places: Vec<usize> = (0..self.keys * self.policy.threshold()).collect();
        let sums = parallel::map(&places, 16, |&place| {
            let terms = qualified.iter().filter_map(|d| d.commitments.get(place));
            if self.is_reshare() {
                V::KeyPoint::vartime_product(terms, &factors)
            } else {
                V::KeyPoint::sum(terms)
            }
        });
        let commitments = V::KeyPoint::from_sums(&sums);
        let keys: Vec<_> = commitments
            .chunks(self.policy.threshold())
            .enumerate()
            .collect();
        let keys = parallel::map(&keys, 4, |&(key, commitments)| {
            self.shared_key(key, commitments)
                .map_err(|cause| DkgError::UnusableKey { key, cause })
        });
        keys.into_iter().collect()
    }

    fn shared_key(
        &self,
        key: usize,
        commitments: &[V::KeyPoint],
    ) -> Result<SharedKey<V>, SharingError> {
        let constant = commitments.first().copied().unwrap_or_default();
        if self
            .old_keys
            .get(key)
            .is_some_and(|old| *old.group_key().point() != constant)
        {
            return Err(SharingError::WrongResult);
        }
        // A zero leading coefficient is refused. The last dealer could cancel the others' leading
        // terms, and then one share fewer than the threshold would sign.
        if commitments.last().is_none_or(Point::is_identity) {
            return Err(SharingError::ThresholdOverstated);
        }
        let value_at = |&index: &Index| evaluate_commitments(commitments, index);
        let values = parallel::map(self.policy.indices(), 16, value_at);
        SharedKey::from_values(&self.policy, constant, &values)
    }

    /// Computes a member's share of each of `keys` from the parcels that the qualified dealers sent
    /// it. Each share is checked against its public share.
    pub fn final_shares(
        &self,
        member: Index,
        parcels: &[&Parcel],
        keys: &[SharedKey<V>],
    ) -> Result<Vec<Share>, DkgError> {
        if let Some(stray) = parcels
            .iter()
            .find(|p| (p.ceremony, p.recipient) != (self.id, member))
        {
            return Err(DkgError::Misdirected(stray.dealer));
        }
        let dealers: Vec<Index> = parcels.iter().map(|parcel| parcel.dealer).collect();
        let weights = self.weights(&dealers)?;
        let share_of = |key: usize| {
            let dealt = parcels.iter().filter_map(|parcel| parcel.shares.get(key));
            Share::weighted_sum(self.share_width(), weights.iter().copied().zip(dealt))
        };
        let shares: Vec<Share> = (0..self.keys).map(share_of).collect();
        holds_all(keys, member, &shares)
            .then_some(shares)
            .ok_or(DkgError::WrongFinalShares)
    }

    /// Returns the factor by which each dealer's polynomials enter the final ones: 1 for new keys,
    /// and in a reshare the Lagrange coefficient of the dealer's old index.
    fn weights(&self, dealers: &[Index]) -> Result<Vec<Scalar>, DkgError> {
        enough(dealers.iter().copied(), self.dealers_needed())?;
        Ok(if self.is_reshare() {
            coefficients_at_zero(dealers)
        } else {
            vec![Scalar::from(1); dealers.len()]
        })
    }
}

/// Returns whether `shares` has one share for each of `keys`, and each matches the public share of
/// `member`.
pub(super) fn holds_all<V: Variant>(
    keys: &[SharedKey<V>],
    member: Index,
    shares: &[Share],
) -> bool {
    let pairs: Vec<_> = keys.iter().zip(shares).collect();
    let held = parallel::map(&pairs, 32, |(key, share)| {
        key.holder(member, share).is_some()
    });
    keys.len() == shares.len() && !held.contains(&false)
}
