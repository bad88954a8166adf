//! Algorithm 8: a half-aggregate with a tight security proof, by Fischlin's transformation.
//!
//! The S values are the coefficients of a polynomial z(e) = Σ Sᵢeⁱ. Each of r repetitions is solved
//! by a point (e, z) of it whose hash begins with ℓ zero bits. Whoever lacks an S can know at most
//! n - 1 points, and so solves one repetition with probability below n/2^ℓ, and all r with
//! probability below 2^-128.

mod differences;
mod groups;
mod puzzle;
mod search;
#[cfg(test)]
mod tests;

use std::ops::Range;

use curve25519_dalek::Scalar;

pub use self::differences::MAX_TIGHT_COUNT;
pub use self::groups::GroupSize;
use self::groups::Groups;
pub use self::puzzle::Repetitions;
use self::puzzle::Solution;
use super::equation::{self, Weights};
use super::error::AggregateError;
use super::statement::{Signed, Statement};
use crate::runtime::parallel;
use crate::runtime::progress::Progress;
use crate::scheme::transcript::Transcript;

/// The prover's work on one group, n·2^ℓ, may be at most this, which takes minutes on one core. The
/// limit also keeps ℓ at 26 or less, so that a repetition has 64 solutions or more, on average,
/// among the values of e that fit four bytes.
const MAX_WORK: u64 = 1 << 36;

/// Finds and encodes a solution for every repetition of every group, as the paper's AggregateSig
/// does. The caller has checked that every S is below the group order.
pub(super) fn prove(
    repetitions: Repetitions,
    size: Option<GroupSize>,
    items: &[Signed],
    progress: &dyn Progress,
) -> Result<Vec<u8>, AggregateError> {
    let groups = Groups::new(repetitions, size, items.iter().map(|item| &item.statement));
    let least = least_repetitions(groups.members(0).len());
    if repetitions.get() < least {
        return Err(AggregateError::TooFewRepetitions { least });
    }
    let numbers = Vec::from_iter(groups.all());
    progress.start(
        "Searching for the proof",
        numbers.len() * usize::from(repetitions.0),
    );
    // Giving each thread whole groups is cheapest, once there are enough groups to even out the
    // random lengths of their searches.
    let is_one_to_a_thread = numbers.len() > 1 && numbers.len() >= 4 * parallel::threads();
    let proofs = parallel::map(&numbers, 1, |&group| {
        let puzzle = groups.puzzle(group);
        let polynomial: Vec<Scalar> = (items.get(groups.members(group))?.iter())
            .map(|item| Scalar::from_bytes_mod_order(item.response))
            .collect();
        let lanes = match is_one_to_a_thread {
            true => 1,
            false => search::lanes_for(&puzzle, polynomial.len()),
        };
        search::solve(&puzzle, &polynomial, lanes, progress)
    });
    let proofs: Option<Vec<_>> = proofs.into_iter().collect();
    let solutions = proofs.ok_or(AggregateError::NoProof)?.into_iter().flatten();
    Ok(solutions.flat_map(|solution| solution.encode()).collect())
}

fn least_repetitions(count: usize) -> u64 {
    let feasible = |r: &Repetitions| (count as u64) << r.zero_bits(count) <= MAX_WORK;
    let mut all = Repetitions::RANGE.filter_map(Repetitions::new);
    all.find(feasible).map_or(u64::MAX, Repetitions::get)
}

/// Checks a tight proof, as the paper's AggregateVerify does. `proof` must have the length that
/// `repetitions` and `size` call for.
///
/// Repetition j of a group claims zⱼB = Σᵢ eⱼⁱ(Rᵢ + kᵢAᵢ). Adding the claims of every group with
/// weights wⱼ leaves a single equation, in which a group's statement i has the weight Σⱼ wⱼeⱼⁱ.
pub(super) fn verifies(
    repetitions: Repetitions,
    size: Option<GroupSize>,
    statements: &[Statement],
    proof: &[u8],
    progress: &dyn Progress,
) -> bool {
    let groups = Groups::new(repetitions, size, statements.iter());
    let weights = solution_weights(&groups, proof);
    let (encoded, _) = proof.as_chunks();
    let solutions_of = |group: usize| -> Option<Vec<(Scalar, Solution)>> {
        let r = usize::from(repetitions.0);
        let weighted = |at| Some((weights.of_128_bits(at), Solution::decode(encoded.get(at)?)?));
        (group * r..(group + 1) * r).map(weighted).collect()
    };
    let responses = parallel::map(&Vec::from_iter(groups.all()), 64, |&group| {
        let (puzzle, solutions) = (groups.puzzle(group), solutions_of(group)?);
        let accepted = |(j, (weight, solution)): (u8, (Scalar, Solution))| {
            puzzle.accepts(j, &solution).then(|| weight * solution.z)
        };
        (0..).zip(solutions).map(accepted).sum::<Option<Scalar>>()
    });
    let Some(response) = responses.into_iter().sum() else {
        return false;
    };
    let statement_weights = |piece: Range<usize>| {
        let of_group = |group| {
            let Range { start, end } = groups.members(group);
            let exponents = piece.start.max(start) - start..piece.end.min(end) - start;
            fold(&solutions_of(group).unwrap_or_default(), exponents)
        };
        groups.holding(piece.clone()).flat_map(of_group).collect()
    };
    equation::holds(statements, statement_weights, response, progress)
}

/// Derives a weight for each solution from a hash of them all, so that no two wrong solutions can
/// be made to cancel, within a group or between groups.
fn solution_weights(groups: &Groups, proof: &[u8]) -> Weights {
    let transcript = Transcript::sha256("sigfold/v1/ed25519/fold").bytes(groups.digest);
    Weights::new(&transcript.bytes(proof).finish())
}

/// Returns the weight Σⱼ wⱼeⱼⁱ of each statement i in `range`, from the solutions' weights wⱼ and
/// points eⱼ.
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
