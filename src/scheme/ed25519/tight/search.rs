//! Finds the least e that each repetition accepts, as the paper's prover does, but on all threads.
//!
//! z(e) is the same in every repetition, so it is computed once and tried in all that are still
//! unsolved. Each of t lanes takes every t-th value of e. They advance together in rounds, and a
//! round covers an unbroken run of e, so the result does not depend on t.

use curve25519_dalek::Scalar;

use super::differences::{BURST, Differences, MAX_STRIDE};
use super::puzzle::{Puzzle, Solution};
use crate::runtime::parallel;
use crate::runtime::progress::Progress;

/// A search with less work than this, in units of one addition, does not repay a thread pool.
const MIN_SHARED_WORK: u64 = 1 << 20;
/// About how many additions cost as much as one hash.
const HASH_WORK: u64 = 32;
/// A repetition's expected 2^ℓ tries are spread over about this many rounds of the search, so that
/// little work is done past a solution.
const ROUNDS_PER_SOLUTION: u32 = 16;
const MAX_BURSTS_PER_ROUND: u32 = 256;

pub(super) fn lanes_for(puzzle: &Puzzle, coefficients: usize) -> u32 {
    let work = (coefficients as u64 + HASH_WORK * puzzle.repetitions.get()) << puzzle.zero_bits;
    if work < MIN_SHARED_WORK {
        return 1;
    }
    parallel::threads().min(MAX_STRIDE as usize) as u32
}

/// Returns each repetition's solution in order, or `None` if one has no solution among the e that
/// can be encoded.
pub(super) fn solve(
    puzzle: &Puzzle,
    polynomial: &[Scalar],
    lane_count: u32,
    progress: &dyn Progress,
) -> Option<Vec<Solution>> {
    let mut open: Vec<u8> = (0..puzzle.repetitions.0).collect();
    let starts: Vec<u32> = (1..=lane_count).collect();
    let mut lanes = parallel::map(&starts, 1, |&start| Lane {
        values: Differences::new(polynomial, start, lane_count),
        next_e: start,
        stride: lane_count,
    });
    let burst_of_all = lane_count * BURST as u32;
    let bursts = ((1 << puzzle.zero_bits) / ROUNDS_PER_SOLUTION / burst_of_all)
        .clamp(1, MAX_BURSTS_PER_ROUND);
    // The search stops one round before the largest `u32`, so that stepping e cannot overflow.
    let rounds = u32::MAX / (bursts * burst_of_all) - 1;

    let mut solved: Vec<(u8, Solution)> = Vec::new();
    for _ in 0..rounds {
        let outcomes = parallel::map(&lanes, 1, |lane| lane.clone().run(puzzle, &open, bursts));
        let (advanced, found): (Vec<Lane>, Vec<Vec<(u8, Solution)>>) = outcomes.into_iter().unzip();
        lanes = advanced;

        let solved_before = solved.len();
        solved.extend(found.into_iter().flatten());
        solved.sort_by_key(|(index, solution)| (*index, solution.e));
        solved.dedup_by_key(|(index, _)| *index);
        open.retain(|index| solved.binary_search_by_key(index, |(i, _)| *i).is_err());
        progress.advance(solved.len() - solved_before);
        if open.is_empty() {
            return Some(solved.into_iter().map(|(_, solution)| solution).collect());
        }
    }
    None
}

#[derive(Clone)]
struct Lane {
    values: Differences,
    next_e: u32,
    stride: u32,
}

impl Lane {
    /// Moves on by one round, and gives every solution on the way with its repetition's index.
    fn run(mut self, puzzle: &Puzzle, open: &[u8], bursts: u32) -> (Self, Vec<(u8, Solution)>) {
        let mut found = Vec::new();
        for _ in 0..bursts {
            for z in self.values.next_burst() {
                let solution = Solution { e: self.next_e, z };
                let accepting = open
                    .iter()
                    .filter(|&&index| puzzle.accepts(index, &solution));
                found.extend(accepting.map(|&index| (index, solution)));
                self.next_e += self.stride;
            }
        }
        (self, found)
    }
}
