//! Bulk arithmetic against single steps, and the batched subgroup test against planted points.

use std::convert::Infallible;
use std::ops::Add;

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng, TryCryptoRng, TryRng};

use super::digit_sums::digit_sums;
use super::point::OnCurve;
use super::weights::Weights;
use super::*;

const ASSURANCES: [Assurance; 2] = [Assurance::OneRun, Assurance::Cached];
const ORDER: &str = "73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001";
const G1_COFACTOR: &str = "396c8c005555e1568c00aaab0000aaab";
const G2_COFACTOR: &str = "05d543a95414e7f1091d50792876a202cd91de4547085abaa68a205b2e5a7ddf\
                           a628f1cb4d9e82ef21537e293a6691ae1616ec6e786f0c70cf1c38e31c7238e5";

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Multiplies by a big-endian integer with doublings and additions, which hold on the whole curve.
fn times<P: Point>(point: P::Sum, integer: &[u8]) -> P::Sum {
    integer.iter().fold(P::Sum::default(), |high, &byte| {
        high.vartime_times_small(256) + point.vartime_times_small(byte.into())
    })
}

fn exact_quotient(integer: &[u8], divisor: u32) -> Option<Vec<u8>> {
    let mut remainder = 0;
    let digit = |&byte: &u8| {
        let both = 256 * remainder + u32::from(byte);
        remainder = both % divisor;
        (both / divisor) as u8
    };
    let quotient = integer.iter().map(digit).collect();
    (remainder == 0).then_some(quotient)
}

/// A point of the curve whose order is `prime`, a factor of the cofactor.
pub fn of_small_order<P: Point>(prime: u8) -> P::Sum {
    let cofactor = if P::SIZE == 48 {
        G1_COFACTOR
    } else {
        G2_COFACTOR
    };
    let mut rest = const_hex::decode(cofactor).unwrap();
    while let Some(quotient) = exact_quotient(&rest, prime.into()) {
        rest = quotient;
    }
    let on_curve = (1..=u8::MAX).filter_map(|x| {
        let mut bytes = vec![0; P::SIZE];
        (bytes[0], bytes[P::SIZE - 1]) = (0x80, x);
        P::decompress(&bytes)
    });
    let order = const_hex::decode(ORDER).unwrap();
    let mut cleared = on_curve.map(|point| times::<P>(times::<P>(point.0.into(), &order), &rest));
    let point = cleared
        .find(|point| !point.to_point().is_identity())
        .unwrap();
    assert!(times::<P>(point, &[prime]).to_point().is_identity());
    point
}

fn multiple<P: Point>(log: i64) -> P {
    let point = P::generator()
        .times(Scalar::from(log.unsigned_abs()))
        .to_point();
    point.negated_if(log < 0)
}

fn is_kept<P: Point>(points: &[P], weights: Weights) -> Vec<bool> {
    let points = points.iter().map(|&point| Some(OnCurve(point))).collect();
    let batch = Batch::check_together(points, weights);
    batch.points.iter().map(Option::is_some).collect()
}

fn names_planted_points<P: Point>(prime: u8) {
    let torsion = of_small_order::<P>(prime);
    let [good, first, second] = [5, 6, 7].map(multiple::<P>);
    let [bad, opposite] =
        [torsion.plus_point(&first), (-torsion).plus_point(&second)].map(|it| it.to_point());
    let mut missed_by_one_sum = 0;
    for seed in 0..1000 {
        let weights = |count| Weights::random::<P>(count, Assurance::OneRun, &mut rng(seed));
        assert_eq!(is_kept(&[good, bad], weights(2)), [true, false]);
        assert_eq!(is_kept(&[bad, opposite], weights(2)), [false, false]);
        if seed < 100 {
            let sum = weighted_sum(&[(&bad, weights(1).each().next().unwrap())]);
            missed_by_one_sum += usize::from(OnCurve(sum.to_point()).check().is_some());
        }
    }
    assert!(
        missed_by_one_sum > 0,
        "these points would not fool even one weighted sum"
    );
}

#[test]
fn a_point_with_a_small_component_is_named_in_each_of_a_thousand_runs_in_g1() {
    names_planted_points::<G1>(3);
    names_planted_points::<G1>(11);
}

#[test]
fn a_point_with_a_small_component_is_named_in_each_of_a_thousand_runs_in_g2() {
    names_planted_points::<G2>(13);
    names_planted_points::<G2>(23);
}

fn every_sum_is_checked<P: Point>(expected_sums: [usize; 2]) {
    let bad = of_small_order::<P>(P::LEAST_COFACTOR_PRIME).plus_point(&P::generator());
    let points = [bad.to_point(), multiple(2), multiple(3)];
    for (assurance, sums) in ASSURANCES.into_iter().zip(expected_sums) {
        let seen_only_by = |sum: Option<usize>| {
            let mut weights = Weights::random::<P>(3, assurance, &mut rng(1));
            assert_eq!(weights.length, sums);
            for (position, digit) in weights.digits[..sums].iter_mut().enumerate() {
                *digit = i8::from(Some(position) == sum);
            }
            is_kept(&points, weights)
        };
        assert_eq!(seen_only_by(None), [true; 3]);
        for sum in 0..sums {
            assert_eq!(seen_only_by(Some(sum)), [false, true, true], "sum {sum}");
        }
    }
}

#[test]
fn each_sum_in_turn_is_the_only_one_that_catches_a_planted_point() {
    every_sum_is_checked::<G1>([41, 81]);
    every_sum_is_checked::<G2>([18, 35]);
}

/// Gives every byte value in turn, from the highest, which are those that must be refused.
struct EveryByte(u8);

impl TryRng for EveryByte {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        rand_core::utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        rand_core::utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for byte in bytes {
            self.0 = self.0.wrapping_sub(1);
            *byte = self.0;
        }
        Ok(())
    }
}

impl TryCryptoRng for EveryByte {}

#[test]
fn uniform_bytes_give_exactly_uniform_digits() {
    fn check<P: Point>(usable_bytes: usize, values: std::ops::RangeInclusive<i8>) {
        let digits =
            Weights::random::<P>(usable_bytes, Assurance::OneRun, &mut EveryByte(0)).digits;
        for value in values.clone() {
            let count = digits.iter().filter(|&&digit| digit == value).count();
            assert_eq!(count * values.len(), digits.len());
        }
    }
    check::<G1>(255, -1..=1);
    check::<G2>(247, -6..=6);
}

/// The points are few multiples of the generator, so that equal points, opposite points and the
/// identity meet in the buckets all the time. The counts call for every width of window in use.
fn sums_match_their_logarithms<Digits: Point, P: Point>() {
    let multiples = Vec::from_iter((-3..=3).map(multiple::<P>));
    for (count, assurance) in [0, 1, 2, 15, 16, 60, 130, 600, 2500, 8192]
        .into_iter()
        .zip(ASSURANCES.into_iter().cycle())
    {
        let rng = &mut rng(count as u64);
        let logs = Vec::from_iter((0..count).map(|_| i64::from(rng.next_u32() % 7) - 3));
        let weights = Weights::random::<Digits>(count, assurance, rng);
        let points = logs.iter().map(|log| &multiples[(log + 3) as usize]);
        let terms = Vec::from_iter(points.zip(weights.each()));
        let log_at = |position: usize| -> i64 {
            let digits = weights
                .each()
                .map(|weight| i64::from(weight.digits[position]));
            digits.zip(&logs).map(|(digit, log)| digit * log).sum()
        };
        let expected = Vec::from_iter((0..weights.length).map(|at| multiple::<P>(log_at(at))));
        if count > 0 {
            assert_eq!(digit_sums(&terms), expected, "{count} points");
        }
        let base = Scalar::from(u64::from(weights.base));
        let total = expected.iter().rfold(P::Sum::default(), |high, low| {
            high.times(base).plus_point(low)
        });
        assert_eq!(
            weighted_sum(&terms).to_point(),
            total.to_point(),
            "{count} points"
        );
    }
}

#[test]
fn digit_sums_are_exact_among_equal_and_opposite_points_and_the_identity() {
    sums_match_their_logarithms::<G1, G1>();
    sums_match_their_logarithms::<G1, G2>();
    sums_match_their_logarithms::<G2, G1>();
    sums_match_their_logarithms::<G2, G2>();
}

fn honest_points_pass_together<P: Point>() {
    let points = Vec::from_iter((0..200).map(|i| multiple::<P>(i % 9 - 4)));
    let bytes = Vec::from_iter(points.iter().map(P::encode));
    let encoded = Vec::from_iter(bytes.iter().map(|it| Some(it.as_slice().into())));
    for assurance in ASSURANCES {
        let batch = Batch::<P>::decode(&encoded, assurance, &mut rng(2));
        assert!(batch.points.iter().flatten().eq(&points));
        let terms = Vec::from_iter(points.iter().zip(batch.weights.each()));
        let shared = batch.weighted_sum().expect("no single checks");
        assert_eq!(shared.to_point(), weighted_sum(&terms).to_point());
    }
}

#[test]
fn a_batch_of_honest_points_needs_no_single_check_and_leaves_its_weighted_sum() {
    honest_points_pass_together::<G1>();
    honest_points_pass_together::<G2>();
}

fn only_the_right_y_is_taken<P: Point>() {
    let y_of = |point: &P| point.encode_uncompressed().split_off(P::SIZE);
    let taken = |bytes: &[u8], y: &[u8]| P::decompress_with(bytes, y).map(|point| point.0);
    // Adding p to a coordinate gives the same element of the field other bytes.
    let plus_p = |bytes: &[u8]| {
        let p = const_hex::decode(
            "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf\
                                   6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
        )
        .unwrap();
        let (mut sum, mut carry) = (bytes.to_vec(), 0);
        for (byte, addend) in sum.iter_mut().rev().zip(p.into_iter().rev()) {
            let both = u16::from(*byte) + u16::from(addend) + carry;
            (*byte, carry) = (both as u8, both >> 8);
        }
        sum
    };
    for point in (1..20).map(multiple::<P>) {
        let (bytes, y) = (point.encode(), y_of(&point));
        assert_eq!(taken(&bytes, &y), Some(point));
        let mut off_curve = y.clone();
        off_curve[P::SIZE - 1] ^= 1;
        for wrong in [
            y_of(&point.negated_if(true)),
            off_curve,
            plus_p(&y),
            y[1..].to_vec(),
            vec![0; P::SIZE],
        ] {
            assert_eq!(taken(&bytes, &wrong), None);
        }
        for flags in 1..8 {
            let mut changed = bytes.clone();
            changed[0] ^= flags << 5;
            assert_eq!(taken(&changed, &y), None);
        }
        assert_eq!(taken(&plus_p(&bytes), &y), None);
        assert_eq!(
            P::restore(&point.encode_uncompressed(), &bytes),
            Some(point)
        );
    }
}

#[test]
fn a_stated_y_is_taken_only_for_the_point_that_the_compressed_bytes_name() {
    only_the_right_y_is_taken::<G1>();
    only_the_right_y_is_taken::<G2>();
}

/// Repeated, opposite and identity points are where bulk addition formulas go wrong.
fn bulk_arithmetic_matches_single_steps<P: Point>() {
    for count in [0, 1, 2, 5, 31, 32, 70, 300] {
        let logs: Vec<Scalar> = (0..count)
            .map(|i| Scalar::from(i * i % 7) - Scalar::from(2))
            .collect();
        let in_group = |log: Scalar| P::generator().times(log).to_point();
        let points: Vec<P> = logs.iter().copied().map(in_group).collect();
        let sums: Vec<P::Sum> = logs.iter().map(|&log| P::generator().times(log)).collect();
        assert_eq!(P::from_sums(&sums), points);
        let total = logs.iter().fold(Scalar::ZERO, |sum, &log| sum + log);
        assert_eq!(P::sum(&points).to_point(), in_group(total));

        let weight = |i: u64| u64::MAX - i % 3;
        let weighted = (0..count)
            .zip(&logs)
            .map(|(i, &log)| log * weight(i).into());
        let expected = in_group(weighted.fold(Scalar::ZERO, Add::add));
        for factors in [
            Factors::of_64_bits((0..count).map(weight)),
            Factors::of_128_bits((0..count).map(|i| weight(i).into())),
            Factors::full((0..count).map(|i| weight(i).into())),
        ] {
            assert_eq!(P::vartime_product(&points, &factors).to_point(), expected);
        }
    }
}

#[test]
fn bulk_arithmetic_gives_what_single_steps_give() {
    bulk_arithmetic_matches_single_steps::<G1>();
    bulk_arithmetic_matches_single_steps::<G2>();
}
