//! Algorithm 8: a half-aggregate with a tight security proof, by Fischlin's transformation.
//!
//! The S values are the coefficients of a polynomial z(e) = Σ Sᵢeⁱ. Each of r repetitions is solved
//! by a point (e, z) of it whose hash begins with ℓ zero bits. Whoever lacks an S can know at most
//! n - 1 points, and so solves one repetition with probability below n/2^ℓ, and all r with
//! probability below 2^-128.

mod differences;
mod puzzle;
mod search;
#[cfg(test)]
mod tests;

use std::ops::Range;

use curve25519_dalek::Scalar;

pub use self::differences::MAX_TIGHT_COUNT;
pub use self::puzzle::Repetitions;
use self::puzzle::{Puzzle, Solution};
use super::equation::{self, Weights};
use super::error::AggregateError;
use super::statement::{Signed, Statement};
use crate::runtime::progress::Progress;
use crate::scheme::transcript::Transcript;

/// The most that n·2^ℓ may be: minutes of one core. It also keeps ℓ at 26 or less, so that a
/// repetition has 64 solutions, on average, among the values of e that fit its four bytes.
const MAX_WORK: u64 = 1 << 36;

/// AggregateSig. The caller has checked that every S is below the group order.
pub(super) fn prove(
    repetitions: Repetitions,
    items: &[Signed],
    progress: &dyn Progress,
) -> Result<Vec<u8>, AggregateError> {
    let least = least_repetitions(items.len());
    if repetitions.get() < least {
        return Err(AggregateError::TooFewRepetitions { least });
    }
    let puzzle = Puzzle::new(repetitions, items.iter().map(|item| &item.statement));
    let polynomial: Vec<Scalar> = (items.iter())
        .map(|item| Scalar::from_bytes_mod_order(item.response))
        .collect();
    let lanes = search::lanes_for(&puzzle, polynomial.len());
    let solutions = search::solve(&puzzle, &polynomial, lanes, progress);
    let solutions = solutions.ok_or(AggregateError::NoProof)?;
    Ok(solutions.iter().flat_map(Solution::encode).collect())
}

fn least_repetitions(count: usize) -> u64 {
    let feasible = |r: &Repetitions| (count as u64) << r.zero_bits(count) <= MAX_WORK;
    let mut all = Repetitions::RANGE.filter_map(Repetitions::new);
    all.find(feasible).map_or(u64::MAX, Repetitions::get)
}

/// AggregateVerify. `proof` must have the length that `repetitions` calls for.
pub(super) fn verifies(
    repetitions: Repetitions,
    statements: &[Statement],
    proof: &[u8],
    progress: &dyn Progress,
) -> bool {
    let puzzle = Puzzle::new(repetitions, statements.iter());
    let accepted =
        |(index, bytes)| Solution::decode(bytes).filter(|solution| puzzle.accepts(index, solution));
    let solutions: Option<Vec<Solution>> = (0..).zip(proof.as_chunks().0).map(accepted).collect();
    let Some(solutions) = solutions else {
        return false;
    };
    // Repetition j claims zⱼB = Σᵢ eⱼⁱ(Rᵢ + kᵢAᵢ). Adding the claims with weights wⱼ leaves a single
    // equation, in which statement i has the weight Σⱼ wⱼeⱼⁱ.
    let weights = solution_weights(&puzzle, proof);
    let weighted: Vec<(Scalar, Solution)> = (0..)
        .map(|j| weights.of_128_bits(j))
        .zip(solutions)
        .collect();
    let response = weighted
        .iter()
        .map(|(weight, solution)| weight * solution.z)
        .sum();
    equation::holds(
        statements,
        |range| fold(&weighted, range),
        response,
        progress,
    )
}

/// Derives a weight for each solution from a hash of them all, so that no two wrong solutions can
/// be made to cancel.
fn solution_weights(puzzle: &Puzzle, proof: &[u8]) -> Weights {
    let transcript = Transcript::sha256("sigfold/v1/ed25519/fold").bytes(puzzle.digest);
    Weights::new(&transcript.bytes(proof).finish())
}

/// Σⱼ wⱼeⱼⁱ for each i in `range`.
fn fold(weighted: &[(Scalar, Solution)], range: Range<usize>) -> Vec<Scalar> {
    let mut sums = vec![Scalar::ZERO; range.len()];
    for (weight, solution) in weighted {
        let e = Scalar::from(solution.e);
        let mut term = weight * power(e, range.start);
        for sum in &mut sums {
            *sum += term;
            term *= e;
        }
    }
    sums
}

fn power(base: Scalar, exponent: usize) -> Scalar {
    let bits = (0..usize::BITS - exponent.leading_zeros()).rev();
    bits.fold(Scalar::ONE, |result, bit| match exponent >> bit & 1 {
        0 => result * result,
        _ => result * result * base,
    })
}
