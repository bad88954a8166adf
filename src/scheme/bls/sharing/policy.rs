//! Who holds shares of a key, and how many of them must sign.

use super::error::SharingError;
use super::index::Index;

/// The schemes of Das and Ren, "Adaptively Secure BLS Threshold Signatures from DDH and co-CDH".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// The paper's own scheme (section 5), whose shares have three scalars.
    Adaptive,
    /// Boldyreva-I: a partial is judged by a pairing.
    Threshold,
    /// Boldyreva-II: a partial is judged by its Chaum-Pedersen proof.
    ThresholdZk,
}

impl Scheme {
    /// Returns how many scalars a share has: the key's share s, and in `adaptive` also the blinding
    /// values r and u.
    pub(in crate::scheme::bls) fn share_width(self) -> usize {
        match self {
            Self::Adaptive => 3,
            Self::Threshold | Self::ThresholdZk => 1,
        }
    }
}

/// A policy says who holds shares and how many must sign. Its indices are distinct and ascending,
/// and its threshold lies between 2 and their number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Policy {
    scheme: Scheme,
    threshold: usize,
    indices: Vec<Index>,
}

impl Policy {
    /// Builds a policy, and refuses a repeated index or a threshold out of range. `threshold` is
    /// the number of signers needed, which is t + 1 in Das and Ren's paper.
    pub fn new(
        scheme: Scheme,
        threshold: usize,
        indices: impl IntoIterator<Item = Index>,
    ) -> Result<Self, SharingError> {
        let indices = Self::distinct(indices)?;
        let members = indices.len();
        if !(2..=members).contains(&threshold) {
            return Err(SharingError::Threshold { threshold, members });
        }
        Ok(Self {
            scheme,
            threshold,
            indices,
        })
    }

    /// Sorts indices, and refuses one that repeats.
    pub(in crate::scheme::bls) fn distinct(
        indices: impl IntoIterator<Item = Index>,
    ) -> Result<Vec<Index>, SharingError> {
        let mut indices: Vec<Index> = indices.into_iter().collect();
        indices.sort_unstable();
        match indices.array_windows().find(|[a, b]| a == b) {
            Some(&[repeated, _]) => Err(SharingError::RepeatedIndex(repeated)),
            None => Ok(indices),
        }
    }

    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    pub fn threshold(&self) -> usize {
        self.threshold
    }

    pub fn indices(&self) -> &[Index] {
        &self.indices
    }

    pub fn position(&self, index: Index) -> Option<usize> {
        self.indices.binary_search(&index).ok()
    }

    /// Picks one entry for each of the `threshold` lowest member indices among `entries`, and fails
    /// if there are too few. Repeats and entries of non-members are ignored.
    pub(in crate::scheme::bls) fn quorum<T>(
        &self,
        entries: impl IntoIterator<Item = (Index, T)>,
    ) -> Result<(Vec<Index>, Vec<T>), SharingError> {
        let mut entries: Vec<(Index, T)> = entries.into_iter().collect();
        entries.retain(|(index, _)| self.position(*index).is_some());
        entries.sort_by_key(|(index, _)| *index);
        entries.dedup_by_key(|(index, _)| *index);
        let (needed, found) = (self.threshold, entries.len());
        if found < needed {
            return Err(SharingError::TooFew { needed, found });
        }
        Ok(entries.into_iter().take(needed).unzip())
    }
}
