use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::runtime::progress::Silent;
use crate::scheme::ed25519::tests::{Line, add_group_order, lines, make, signed, tight, verifies};

/// An instance with the means to build proofs for it, honest or not.
struct Instance {
    lines: Vec<Line>,
    puzzle: Puzzle,
    polynomial: Vec<Scalar>,
}

impl Instance {
    fn new(seed: u64, count: usize, repetitions: u64) -> Self {
        let lines = lines(seed, count, count);
        let items = signed(&lines);
        let repetitions = Repetitions::new(repetitions).unwrap();
        let response = |item: &Signed| Scalar::from_bytes_mod_order(item.response);
        Self {
            lines,
            puzzle: Puzzle::new(repetitions, items.iter().map(|item| &item.statement)),
            polynomial: items.iter().map(response).collect(),
        }
    }

    fn point(&self, e: u32) -> Slot {
        let horner = |z, s| z * Scalar::from(e) + s;
        let z = self.polynomial.iter().rfold(Scalar::ZERO, horner);
        Slot { e, z }
    }

    /// Algorithm 8's loop, as printed.
    fn printed_slots(&self) -> Vec<Slot> {
        let solve = |j| {
            (1..)
                .map(|e| self.point(e))
                .find(|slot| self.puzzle.accepts(j, slot))
        };
        (0..self.puzzle.repetitions.0).filter_map(solve).collect()
    }

    fn encode(&self, slots: &[Slot]) -> Vec<u8> {
        let nonces = self.lines.iter().flat_map(|line| &line.signature[..32]);
        nonces
            .copied()
            .chain(slots.iter().flat_map(Slot::encode))
            .collect()
    }

    fn verifies(&self, slots: &[Slot]) -> bool {
        verifies(
            tight(self.puzzle.repetitions.get()),
            &self.encode(slots),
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
        let printed = instance.printed_slots();
        assert!(instance.verifies(&printed));
        let fast = make(tight(repetitions), &instance.lines);
        assert_eq!(fast, instance.encode(&printed));
        assert_eq!(fast.len(), 32 * count + 36 * repetitions as usize);
        for lanes in [1, 2, 7, differences::MAX_STRIDE] {
            let slots = search::solve(&instance.puzzle, &instance.polynomial, lanes, &Silent);
            assert_eq!(slots.unwrap(), printed);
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
    prove(Repetitions::default(), &signed(&lines(2, 3, 3)), &left).unwrap();
    assert_eq!(left.0.into_inner(), 0);
}

#[test]
fn a_removed_or_repeated_slot_or_a_changed_r_fails() {
    let instance = Instance::new(3, 3, 40);
    let slots = instance.printed_slots();
    // ℓ is the same for these, so only the digest tells the two values of r apart.
    assert_eq!(Repetitions(39).zero_bits(3), instance.puzzle.zero_bits);
    let shortened = instance.encode(&slots[..39]);
    assert!(!verifies(tight(40), &shortened, &instance.lines));
    assert!(!verifies(tight(39), &shortened, &instance.lines));
    assert!(!verifies(
        tight(39),
        &instance.encode(&slots),
        &instance.lines
    ));
    assert!(!instance.verifies(&[slots[0]; 40]));
}

#[test]
fn each_slot_needs_both_its_hash_and_its_equation() {
    let instance = Instance::new(4, 3, 64);
    let honest = instance.printed_slots();
    for j in [0, 31, 63] {
        let with = |slot: Option<Slot>| {
            let mut slots = honest.clone();
            slots[usize::from(j)] = slot.unwrap();
            instance.verifies(&slots)
        };
        let accepted = |slot: &Slot| instance.puzzle.accepts(j, slot);
        let points = (1000..).map(|e| instance.point(e));
        assert!(with(points.clone().find(accepted)));
        assert!(!with(points.clone().find(|slot| !accepted(slot))));
        let off_the_polynomial = |slot| Slot {
            z: Scalar::ONE,
            ..slot
        };
        assert!(!with(points.map(off_the_polynomial).find(accepted)));
    }
}

#[test]
fn a_slot_has_one_encoding_and_a_nonzero_e() {
    let instance = Instance::new(5, 2, 128);
    let mut slots = instance.printed_slots();
    let mut bytes = instance.encode(&slots);
    add_group_order(bytes.last_chunk_mut::<32>().unwrap());
    assert!(!verifies(tight(128), &bytes, &instance.lines));

    let at_zero = instance.point(0);
    let j = (0..128).find(|&j| instance.puzzle.accepts(j, &at_zero));
    slots[usize::from(j.unwrap())] = at_zero;
    assert!(!instance.verifies(&slots));
}

#[test]
fn two_wrong_slots_cannot_cancel() {
    let instance = Instance::new(6, 2, 128);
    let honest = instance.printed_slots();
    let weights = slot_weights(&instance.puzzle, &instance.encode(&honest)[64..]);
    let honest_weights = (weights.of_128_bits(0), weights.of_128_bits(1));
    for (first, second) in [(Scalar::ONE, Scalar::ONE), honest_weights] {
        let shifted = |shift: u32| {
            let mut slots = honest.clone();
            slots[0].z += second * Scalar::from(shift);
            slots[1].z -= first * Scalar::from(shift);
            slots
        };
        let hashes_pass = |slots: &Vec<Slot>| {
            instance.puzzle.accepts(0, &slots[0]) && instance.puzzle.accepts(1, &slots[1])
        };
        assert!(!instance.verifies(&(1..).map(shifted).find(hashes_pass).unwrap()));
    }
}

#[test]
fn folding_in_pieces_gives_the_same_weights() {
    let weighted =
        [(3u8, 2), (5, u32::MAX)].map(|(w, e)| (Scalar::from(w), Slot { e, z: Scalar::ZERO }));
    let pieces = [0..1, 1..6, 6..37, 37..40].map(|range| fold(&weighted, range));
    assert_eq!(pieces.concat(), fold(&weighted, 0..40));
}
