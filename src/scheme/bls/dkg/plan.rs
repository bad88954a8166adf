//! The parameters that every member of a ceremony shares.

use sha2::Sha512;

use super::DkgError;
use crate::scheme::bls::curve::Point;
use crate::scheme::bls::sharing::{Index, Policy, SharedKey, SharingError};
use crate::scheme::bls::variant::Variant;
use crate::scheme::transcript::Transcript;

const MAX_MEMBERS: usize = 256;
const MAX_KEYS: usize = 1_000;
const MAX_COMMITMENTS: usize = 1_000_000;

/// A plan holds the parameters of a ceremony, checked against the size limits. The caller must
/// derive `id` from every other field and a fresh random value, so that no message can be replayed
/// in another ceremony.
pub struct Plan<V: Variant> {
    pub(super) id: [u8; 32],
    pub(super) policy: Policy,
    pub(super) keys: usize,
    /// The dealers' indices, in ascending order. In a reshare they are indices of the old keys.
    pub(super) dealers: Vec<Index>,
    /// The keys being reshared, under one policy; empty when the keys are new.
    pub(super) old_keys: Vec<SharedKey<V>>,
}

impl<V: Variant> Plan<V> {
    /// Plans a ceremony that makes `keys` new keys, with every member as a dealer.
    pub fn generate(id: [u8; 32], policy: Policy, keys: usize) -> Result<Self, DkgError> {
        let dealers = policy.indices().to_vec();
        Self {
            id,
            policy,
            keys,
            dealers,
            old_keys: Vec::new(),
        }
        .within_limits()
    }

    /// Plans a ceremony that shares existing group keys again under a new policy. `dealers` are the
    /// indices of the old shareholders who deal.
    pub fn reshare(
        id: [u8; 32],
        policy: Policy,
        old_keys: Vec<SharedKey<V>>,
        dealers: &[Index],
    ) -> Result<Self, DkgError> {
        let old = old_keys.first().ok_or(DkgError::NoKeys)?.policy();
        if old_keys.iter().any(|key| key.policy() != old) {
            return Err(DkgError::MixedKeys);
        }
        if old.scheme().share_width() != policy.scheme().share_width() {
            return Err(DkgError::SchemeChange);
        }
        if let Some(&stranger) = dealers.iter().find(|&&d| old.position(d).is_none()) {
            return Err(DkgError::NotADealer(stranger));
        }
        let (keys, dealers) = (
            old_keys.len(),
            enough(dealers.iter().copied(), old.threshold())?,
        );
        Self {
            id,
            policy,
            keys,
            dealers,
            old_keys,
        }
        .within_limits()
    }

    fn within_limits(self) -> Result<Self, DkgError> {
        let members = self.policy.indices().len().max(self.dealers.len());
        check_limits(members, self.policy.threshold(), self.keys).map(|()| self)
    }

    /// Returns how many dealers must stay qualified: the threshold, or in a reshare the old keys'
    /// threshold.
    pub(super) fn dealers_needed(&self) -> usize {
        let policy = self
            .old_keys
            .first()
            .map_or(&self.policy, SharedKey::policy);
        policy.threshold()
    }

    pub(super) fn is_reshare(&self) -> bool {
        !self.old_keys.is_empty()
    }

    pub(super) fn has_dealer(&self, index: Index) -> bool {
        self.dealers.binary_search(&index).is_ok()
    }

    pub(super) fn share_width(&self) -> usize {
        self.policy.scheme().share_width()
    }

    /// Begins a hash that binds the ceremony, the dealer and the shape of the sharing.
    pub(super) fn transcript(&self, tag: &str, dealer: Index) -> Transcript<Sha512> {
        Transcript::sha512(tag)
            .bytes(self.id)
            .number(dealer.get())
            .bytes(V::KeyPoint::generator().encode())
            .number(self.share_width() as u64)
            .number(self.policy.threshold() as u64)
            .number(self.keys as u64)
    }
}

pub fn check_limits(members: usize, threshold: usize, keys: usize) -> Result<(), DkgError> {
    let commitments = members.saturating_mul(threshold).saturating_mul(keys);
    for (what, found, limit) in [
        ("the number of members", members, MAX_MEMBERS),
        ("the number of keys", keys, MAX_KEYS),
        ("members x threshold x keys", commitments, MAX_COMMITMENTS),
    ] {
        if found > limit {
            return Err(DkgError::OverLimit { what, found, limit });
        }
    }
    (keys > 0).then_some(()).ok_or(DkgError::NoKeys)
}

/// Sorts dealers, and refuses a repeat or fewer than `needed`.
pub(super) fn enough(
    dealers: impl Iterator<Item = Index>,
    needed: usize,
) -> Result<Vec<Index>, DkgError> {
    let dealers = Policy::distinct(dealers).map_err(DkgError::Dealers)?;
    let found = dealers.len();
    if found < needed {
        return Err(DkgError::Dealers(SharingError::TooFew { needed, found }));
    }
    Ok(dealers)
}
