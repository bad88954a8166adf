//! Decodes many points, and tests them all for the prime-order subgroup with a few dozen checks.
//!
//! A point outside the subgroup has a component whose order is at least q, the smallest prime in
//! the cofactor. Multiply each point by a secret digit with q consecutive values, and add them up.
//! Whatever the other points and their digits are, at most one value of the bad point's digit
//! cancels its component, so the sum lies in the subgroup with probability at most 1/q. Independent
//! sums multiply those chances: 18 sums in G2, or 41 in G1, bring them below 2^-64.
//!
//! One sum with 64-bit weights would not do. Only a weight's remainder modulo q matters, so that
//! sum too would miss a bad point once in q tries.

use rand_core::CryptoRng;

use super::digit_sums::{Term, digit_sums, horner};
use super::point::{OnCurve, Point};
use super::weights::{Assurance, Weights};
use crate::runtime::parallel;

/// The most points in one batch. A longer one is hardly cheaper for each point, and one bad point
/// sends its whole batch to single checks.
pub const MAX_BATCH: usize = 8192;
/// From this many points up, a short step is worth running beside a long one on another thread.
pub const MIN_OVERLAPPED: usize = 1024;

/// A compressed point from an untrusted sender, not yet decoded or checked.
#[derive(Clone, Copy)]
pub struct Compressed<'a> {
    pub bytes: &'a [u8],
    /// The sender may also state the point's y coordinate. A right one saves a square root, and a
    /// wrong one is ignored.
    pub y: Option<&'a [u8]>,
}

impl<'a> From<&'a [u8]> for Compressed<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self { bytes, y: None }
    }
}

impl Compressed<'_> {
    fn on_curve<P: Point>(&self) -> Option<OnCurve<P>> {
        let hinted = self.y.and_then(|y| P::decompress_with(self.bytes, y));
        hinted.or_else(|| P::decompress(self.bytes))
    }
}

/// Gives each point the result that [`Point::decode`] would. An input of `None` gives `None`.
pub fn decode_all<P: Point>(
    encoded: &[Option<Compressed<'_>>],
    assurance: Assurance,
    rng: &mut impl CryptoRng,
) -> Vec<Option<P>> {
    let mut points = Vec::with_capacity(encoded.len());
    for piece in encoded.chunks(MAX_BATCH) {
        points.extend(Batch::<P>::decode(piece, assurance, rng).points);
    }
    points
}

/// A batch holds decoded points, and the random weights of their subgroup test. No sender has seen
/// those weights, so a pairing check may use them again.
pub struct Batch<P> {
    pub points: Vec<Option<P>>,
    /// There is a weight for each entry of `points`, even one that is `None`.
    pub weights: Weights,
    /// The sum Σ digit × point for each digit position, or `None` if the points were checked
    /// singly.
    sums: Option<Vec<P>>,
}

impl<P: Point> Batch<P> {
    pub fn decode(
        encoded: &[Option<Compressed<'_>>],
        assurance: Assurance,
        rng: &mut impl CryptoRng,
    ) -> Self {
        // The encodings have already fixed the points, so the weights may be drawn during decoding.
        let (weights, points) = parallel::meanwhile(
            encoded.len() >= MIN_OVERLAPPED,
            || Weights::random::<P>(encoded.len(), assurance, rng),
            || parallel::map(encoded, 16, |point| point.as_ref()?.on_curve()),
        );
        // Each digit position costs one subgroup check, so a short batch is checked point by point.
        if points.iter().flatten().count() < 2 * weights.length {
            return Self::check_singly(&points, weights);
        }
        Self::check_together(points, weights)
    }

    pub(super) fn check_together(points: Vec<Option<OnCurve<P>>>, weights: Weights) -> Self {
        let terms = points.iter().zip(weights.each());
        let terms: Vec<Term<'_, P>> = terms
            .filter_map(|(point, weight)| Some((&point.as_ref()?.0, weight)))
            .collect();
        let sums = digit_sums(&terms);
        let verdicts = parallel::map_pieces(0..sums.len(), 4, sums.len(), |piece| {
            let piece = sums.get(piece);
            piece.is_some_and(|sums| sums.iter().all(|&sum| P::is_in_subgroup(&OnCurve(sum))))
        });
        if verdicts.contains(&false) {
            return Self::check_singly(&points, weights);
        }
        Self {
            points: points.into_iter().map(|point| Some(point?.0)).collect(),
            weights,
            sums: Some(sums),
        }
    }

    fn check_singly(points: &[Option<OnCurve<P>>], weights: Weights) -> Self {
        Self {
            points: parallel::map(points, 8, |point| point.as_ref()?.check()),
            weights,
            sums: None,
        }
    }

    /// Returns Σ weight × point over all the points, cheaply, from the sums of the subgroup test.
    /// It returns `None` if the points were checked singly.
    pub fn weighted_sum(&self) -> Option<P::Sum> {
        Some(horner(self.sums.as_ref()?, self.weights.base))
    }
}
