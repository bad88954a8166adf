//! Algorithm 7: all the S values become one, Σ eᵢSᵢ, with coefficients eᵢ from a hash.

use std::ops::Range;

use curve25519_dalek::Scalar;

use super::equation::{self, Weights};
use super::keys;
use super::statement::{self, Signed, Statement};
use crate::runtime::parallel;
use crate::runtime::progress::Progress;
use crate::scheme::transcript::Transcript;

pub(super) const PROOF_SIZE: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CoefficientBits {
    #[default]
    Bits128 = 128,
    Bits256 = 256,
}

impl CoefficientBits {
    pub fn new(bits: u64) -> Option<Self> {
        [Self::Bits128, Self::Bits256]
            .into_iter()
            .find(|known| known.get() == bits)
    }

    pub fn get(self) -> u64 {
        self as u64
    }
}

/// Returns the function from a statement's position i to its coefficient eᵢ.
pub(super) fn coefficients<'a>(
    bits: CoefficientBits,
    statements: impl ExactSizeIterator<Item = &'a Statement>,
) -> impl Fn(usize) -> Scalar + Sync {
    let header = Transcript::sha256("sigfold/v1/ed25519/half-aggregate").number(bits.get());
    let weights = Weights::new(&statement::digest(header, statements));
    move |index| match bits {
        CoefficientBits::Bits128 => weights.of_128_bits(index),
        CoefficientBits::Bits256 => weights.of_256_bits(index),
    }
}

/// Computes Σ eᵢSᵢ, as the paper's AggregateSig does. The caller has checked that every S is below
/// the group order.
pub(super) fn prove(bits: CoefficientBits, items: &[Signed]) -> [u8; PROOF_SIZE] {
    let coefficient = coefficients(bits, items.iter().map(|item| &item.statement));
    let sums = parallel::map_pieces(0..items.len(), 4096, items.len(), |range| {
        let piece = items.get(range.clone()).unwrap_or_default();
        (range.zip(piece))
            .map(|(i, item)| coefficient(i) * Scalar::from_bytes_mod_order(item.response))
            .sum::<Scalar>()
    });
    sums.iter().sum::<Scalar>().to_bytes()
}

/// Returns whether `proof` is a scalar s with 8(Σ eᵢ(Rᵢ + kᵢAᵢ) - sB) equal to the identity. This
/// is the paper's AggregateVerify.
pub(super) fn verifies(
    bits: CoefficientBits,
    statements: &[Statement],
    proof: &[u8],
    progress: &dyn Progress,
) -> bool {
    let Some(response) = proof.try_into().ok().and_then(keys::decode_scalar) else {
        return false;
    };
    let coefficient = coefficients(bits, statements.iter());
    let weights = |range: Range<usize>| range.map(&coefficient).collect();
    equation::holds(statements, weights, response, progress)
}
