use std::sync::atomic::{AtomicUsize, Ordering};

use super::puzzle::Puzzle;
use super::*;
use crate::runtime::progress::Silent;
use crate::scheme::ed25519::tests::{
    Line, add_group_order, grouped, lines, make, signed, tight, verifies,
};

/// An instance with the means to build proofs for it, honest or not.
struct Instance {
    lines: Vec<Line>,
    groups: Groups,
    puzzle: Puzzle,
    polynomial: Vec<Scalar>,
}

impl Instance {
    fn new(seed: u64, count: usize, repetitions: u64) -> Self {
        let lines = lines(seed, count, count);
        let items = signed(&lines);
        let repetitions = Repetitions::new(repetitions).unwrap();
        let response = |item: &Signed| Scalar::from_bytes_mod_order(item.response);
        let groups = Groups::new(repetitions, None, items.iter().map(|item| &item.statement));
        Self {
            lines,
            puzzle: groups.puzzle(0),
            groups,
            polynomial: items.iter().map(response).collect(),
        }
    }

    fn point(&self, e: u32) -> Solution {
        let horner = |z, s| z * Scalar::from(e) + s;
        let z = self.polynomial.iter().rfold(Scalar::ZERO, horner);
        Solution { e, z }
    }

    /// Algorithm 8's loop, as printed.
    fn printed_solutions(&self) -> Vec<Solution> {
        let solve = |j| {
            (1..)
                .map(|e| self.point(e))
                .find(|solution| self.puzzle.accepts(j, solution))
        };
        (0..self.puzzle.repetitions.0).filter_map(solve).collect()
    }

    fn encode(&self, solutions: &[Solution]) -> Vec<u8> {
        let nonces = self.lines.iter().flat_map(|line| &line.signature[..32]);
        nonces
            .copied()
            .chain(solutions.iter().flat_map(Solution::encode))
            .collect()
    }

    fn verifies(&self, solutions: &[Solution]) -> bool {
        verifies(
            tight(self.puzzle.repetitions.get()),
            &self.encode(solutions),
            &self.lines,
        )
    }
}

#[test]
fn the_fast_prover_gives_the_printed_provers_bytes_on_any_number_of_lanes() {
    for (count, repetitions) in [
        (1, 13),
        (1, 128),
        (2, 16),
        (2, 32),
        (3, 43),
        (5, 32),
        (23, 100),
    ] {
        let instance = Instance::new(1, count, repetitions);
        let printed = instance.printed_solutions();
        assert!(instance.verifies(&printed));
        let fast = make(tight(repetitions), &instance.lines);
        assert_eq!(fast, instance.encode(&printed));
        assert_eq!(fast.len(), 32 * count + 36 * repetitions as usize);
        for lanes in [1, 2, 7, differences::MAX_STRIDE] {
            let solutions = search::solve(&instance.puzzle, &instance.polynomial, lanes, &Silent);
            assert_eq!(solutions.unwrap(), printed);
        }
    }
}

#[test]
fn zero_bits_follow_the_papers_formula() {
    for count in (1..70).chain([1023, 1024, 1025, 11_585, 11_586, MAX_TIGHT_COUNT]) {
        for r in Repetitions::RANGE {
            let expected = ((count as f64).log2() + 128.0 / r as f64).ceil() as u32;
            assert_eq!(Repetitions::new(r).unwrap().zero_bits(count), expected);
        }
    }
}

#[test]
fn a_search_that_is_allowed_has_room_for_its_solutions() {
    for count in (0..14).flat_map(|bits| [1 << bits, (1 << bits) + 1, 2 << bits]) {
        let least = Repetitions::new(least_repetitions(count)).unwrap();
        assert!(least.get() <= 16 && least.zero_bits(count) <= 26);
    }
}

#[test]
fn progress_reaches_its_total() {
    struct Left(AtomicUsize);
    impl Progress for Left {
        fn start(&self, _: &'static str, total: usize) {
            self.0.store(total, Ordering::Relaxed);
        }

        fn advance(&self, steps: usize) {
            assert!(self.0.fetch_sub(steps, Ordering::Relaxed) >= steps);
        }
    }
    let left = Left(AtomicUsize::new(1));
    for size in [None, GroupSize::new(2)] {
        prove(
            Repetitions::default(),
            size,
            &signed(&lines(2, 3, 3)),
            &left,
        )
        .unwrap();
        assert_eq!(left.0.load(Ordering::Relaxed), 0);
    }
}

#[test]
fn a_removed_or_repeated_solution_or_a_changed_r_fails() {
    let instance = Instance::new(3, 3, 40);
    let solutions = instance.printed_solutions();
    // ℓ is the same for these, so only the digest tells the two values of r apart.
    assert_eq!(Repetitions(39).zero_bits(3), instance.puzzle.zero_bits);
    let shortened = instance.encode(&solutions[..39]);
    assert!(!verifies(tight(40), &shortened, &instance.lines));
    assert!(!verifies(tight(39), &shortened, &instance.lines));
    assert!(!verifies(
        tight(39),
        &instance.encode(&solutions),
        &instance.lines
    ));
    assert!(!instance.verifies(&[solutions[0]; 40]));
}

#[test]
fn each_solution_needs_both_its_hash_and_its_equation() {
    let instance = Instance::new(4, 3, 64);
    let honest = instance.printed_solutions();
    for j in [0, 31, 63] {
        let with = |solution: Option<Solution>| {
            let mut solutions = honest.clone();
            solutions[usize::from(j)] = solution.unwrap();
            instance.verifies(&solutions)
        };
        let accepted = |solution: &Solution| instance.puzzle.accepts(j, solution);
        let points = (1000..).map(|e| instance.point(e));
        assert!(with(points.clone().find(accepted)));
        assert!(!with(points.clone().find(|solution| !accepted(solution))));
        let off_the_polynomial = |solution| Solution {
            z: Scalar::ONE,
            ..solution
        };
        assert!(!with(points.map(off_the_polynomial).find(accepted)));
    }
}

#[test]
fn a_solution_has_one_encoding_and_a_nonzero_e() {
    let instance = Instance::new(5, 2, 128);
    let mut solutions = instance.printed_solutions();
    let mut bytes = instance.encode(&solutions);
    add_group_order(bytes.last_chunk_mut::<32>().unwrap());
    assert!(!verifies(tight(128), &bytes, &instance.lines));

    let at_zero = instance.point(0);
    let j = (0..128).find(|&j| instance.puzzle.accepts(j, &at_zero));
    solutions[usize::from(j.unwrap())] = at_zero;
    assert!(!instance.verifies(&solutions));
}

#[test]
fn two_wrong_solutions_cannot_cancel() {
    let instance = Instance::new(6, 2, 128);
    let honest = instance.printed_solutions();
    let weights = solution_weights(&instance.groups, &instance.encode(&honest)[64..]);
    let honest_weights = (weights.of_128_bits(0), weights.of_128_bits(1));
    for (first, second) in [(Scalar::ONE, Scalar::ONE), honest_weights] {
        let shifted = |shift: u32| {
            let mut solutions = honest.clone();
            solutions[0].z += second * Scalar::from(shift);
            solutions[1].z -= first * Scalar::from(shift);
            solutions
        };
        let hashes_pass = |solutions: &Vec<Solution>| {
            instance.puzzle.accepts(0, &solutions[0]) && instance.puzzle.accepts(1, &solutions[1])
        };
        assert!(!instance.verifies(&(1..).map(shifted).find(hashes_pass).unwrap()));
    }
}

#[test]
fn folding_in_pieces_gives_the_same_weights() {
    let weighted =
        [(3u8, 2), (5, u32::MAX)].map(|(w, e)| (Scalar::from(w), Solution { e, z: Scalar::ZERO }));
    let pieces = [0..1, 1..6, 6..37, 37..40].map(|range| fold(&weighted, range));
    assert_eq!(pieces.concat(), fold(&weighted, 0..40));
}

#[test]
fn groups_of_any_size_verify_across_the_verifiers_pieces() {
    let lines = lines(7, 300, 5);
    for size in [1, 7, 128, 299, 300, 301] {
        let form = grouped(128, size);
        let bytes = make(form, &lines);
        assert_eq!(
            bytes.len(),
            32 * 300 + 36 * 128 * 300_usize.div_ceil(size as usize)
        );
        assert!(verifies(form, &bytes, &lines), "groups of {size}");
    }
}

#[test]
fn a_groups_puzzle_depends_on_r_the_size_its_place_and_every_statement() {
    let items = signed(&lines(8, 7, 7));
    let accepted = |r, size, chosen: &[usize], group| {
        let statements = chosen.iter().map(|&at| &items[at].statement);
        let puzzle = Groups::new(Repetitions(r), GroupSize::new(size), statements).puzzle(group);
        assert_eq!(puzzle.zero_bits, 3);
        Vec::from_iter((1..200).filter(|&e| puzzle.accepts(0, &Solution { e, z: Scalar::ONE })))
    };
    let puzzles = [
        accepted(128, 3, &[0, 1, 2, 3, 4, 5], 0),
        accepted(128, 3, &[0, 1, 2, 3, 4, 5], 1),
        accepted(127, 3, &[0, 1, 2, 3, 4, 5], 0),
        accepted(128, 4, &[0, 1, 2, 3, 4, 5], 0),
        accepted(128, 3, &[0, 1, 2, 3, 4, 6], 0),
        accepted(128, 3, &[0, 1, 2], 0),
        accepted(128, 0, &[0, 1, 2], 0),
    ];
    let distinct: std::collections::HashSet<_> = puzzles.iter().collect();
    assert_eq!(distinct.len(), puzzles.len());
}

#[test]
fn every_group_needs_its_hashes_and_its_equations_and_no_two_can_cancel() {
    let (lines, form) = (lines(9, 5, 5), grouped(128, 2));
    let (honest, items) = (make(form, &lines), signed(&lines));
    let groups = Groups::new(
        Repetitions(128),
        GroupSize::new(2),
        items.iter().map(|it| &it.statement),
    );
    // Replaces the last solution of each listed group with a point that is `error` off its polynomial.
    let with = |changes: &[(usize, Scalar)], passes_hash: bool| {
        let mut bytes = honest.clone();
        for &(group, error) in changes {
            let responses = items[groups.members(group)]
                .iter()
                .map(|it| Scalar::from_bytes_mod_order(it.response));
            let point = |e: u32| Solution {
                e,
                z: responses
                    .clone()
                    .rfold(Scalar::ZERO, |z, s| z * Scalar::from(e) + s)
                    + error,
            };
            let found = (1000..)
                .map(point)
                .find(|it| groups.puzzle(group).accepts(127, it) == passes_hash);
            let end = 32 * 5 + 36 * 128 * (group + 1);
            bytes[end - 36..end].copy_from_slice(&found.unwrap().encode());
        }
        verifies(form, &bytes, &lines)
    };
    for group in 0..3 {
        assert!(with(&[(group, Scalar::ZERO)], true));
        assert!(!with(&[(group, Scalar::ZERO)], false));
        assert!(!with(&[(group, Scalar::ONE)], true));
    }
    assert!(!with(&[(0, Scalar::ONE), (1, -Scalar::ONE)], true));
}
