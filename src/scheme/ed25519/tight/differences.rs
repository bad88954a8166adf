//! A polynomial's values at evenly spaced points, by forward differences: n additions a value,
//! where Horner's rule takes n multiplications.
//!
//! Those additions are nearly all of the tight prover's work. They run on limbs with room to
//! spare, so that most need neither a carry nor a reduction. Every value here is public.

use curve25519_dalek::Scalar;

/// The most signatures in one tight proof. The prover's work grows with the square of their number,
/// and [`MAX_STRIDE`] rests on this bound.
pub const MAX_TIGHT_COUNT: usize = 16_384;

const LIMB_BITS: u32 = 42;
const LIMB_MASK: i64 = (1 << LIMB_BITS) - 1;
/// Three limbs hold this many bits, and six hold the 252 of the group order's leading term.
const HALF_BITS: u32 = 3 * LIMB_BITS;
const HALF_MASK: u128 = (1 << HALF_BITS) - 1;
/// The group order less 2^252.
const ORDER_TAIL: u128 = 0x14de_f9de_a2f7_9cd6_5812_631a_5cf5_d3ed;

/// A reduced limb is below 2^42 + 2^21 in magnitude, so an `i64` holds one that has grown by a
/// factor of 2^20 + 1.
const GROWTH_BITS: usize = 20;
/// How many values come between two reductions. Each step at most doubles a limb.
pub(super) const BURST: usize = GROWTH_BITS;
/// The stride between points is at most this. It keeps the first n points, which multiply limbs in
/// `Differences::new`, within 2^20.
pub(super) const MAX_STRIDE: u32 = ((1 << GROWTH_BITS) / MAX_TIGHT_COUNT) as u32;

/// An integer that stands for a scalar, as signed digits in base 2^42, least first.
#[derive(Clone, Copy, Default)]
struct Limbs([i64; 6]);

const fn split(half: u128) -> [i64; 3] {
    [
        half as i64 & LIMB_MASK,
        (half >> LIMB_BITS) as i64 & LIMB_MASK,
        (half >> (2 * LIMB_BITS)) as i64,
    ]
}

fn join(limbs: [i64; 3]) -> i128 {
    limbs
        .iter()
        .rfold(0, |sum, &limb| (sum << LIMB_BITS) + i128::from(limb))
}

/// Leaves each limb in 0..2^42, and returns what overflows the last.
#[inline(always)]
fn carry(limbs: &mut [i64]) -> i64 {
    limbs.iter_mut().fold(0, |carry, limb| {
        let sum = *limb + carry;
        *limb = sum & LIMB_MASK;
        sum >> LIMB_BITS
    })
}

impl Limbs {
    fn from_scalar(scalar: &Scalar) -> Self {
        let mut words = [[0; 16]; 2];
        words.as_flattened_mut().copy_from_slice(scalar.as_bytes());
        let [low, high] = words.map(u128::from_le_bytes);
        let [a, b, c] = split(low & HALF_MASK);
        let [d, e, f] = split(high << (128 - HALF_BITS) | low >> HALF_BITS);
        Self([a, b, c, d, e, f]).reduced()
    }

    fn to_scalar(self) -> Scalar {
        let [a, b, c, d, e, f] = self.reduced().0;
        // A reduced value may lie just below zero, so the group order is added to it.
        let low = join([a, b, c]).cast_unsigned() + ORDER_TAIL;
        let high = ((1 << HALF_BITS) + (low >> HALF_BITS)).wrapping_add_signed(join([d, e, f]));
        let words = [
            low & HALF_MASK | high << HALF_BITS,
            high >> (128 - HALF_BITS),
        ];
        let mut bytes = [0; 32];
        bytes.copy_from_slice(words.map(u128::to_le_bytes).as_flattened());
        Scalar::from_bytes_mod_order(bytes)
    }

    /// Reduces modulo the group order, so that every limb has 42 bits except for a small carry left
    /// in the fourth.
    #[inline(always)]
    fn reduced(self) -> Self {
        let mut limbs = self.0;
        let overflow = carry(&mut limbs);
        // Modulo the group order, 2^252 equals minus `ORDER_TAIL`.
        let [a, b, c, d, e, f] = limbs;
        let [x, y, z] = const { split(ORDER_TAIL) };
        let mut low = [a - overflow * x, b - overflow * y, c - overflow * z];
        let d = d + carry(&mut low);
        let [a, b, c] = low;
        Self([a, b, c, d, e, f])
    }

    /// Adds limb by limb, with no carry. `GROWTH_BITS` rules out overflow, and a check for overflow
    /// would stop the additions from being vectorized.
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let ([a, b, c, d, e, f], [u, v, w, x, y, z]) = (self.0, other.0);
        Self([
            a.wrapping_add(u),
            b.wrapping_add(v),
            c.wrapping_add(w),
            d.wrapping_add(x),
            e.wrapping_add(y),
            f.wrapping_add(z),
        ])
    }

    #[inline(always)]
    fn times(self, factor: i64) -> Self {
        Self(self.0.map(|limb| limb * factor))
    }
}

/// A table of forward differences that steps through a polynomial's values. Row k is the k-th
/// difference at the next point, reduced.
#[derive(Clone)]
pub(super) struct Differences(Vec<Limbs>);

impl Differences {
    /// Builds the table for the points `start`, `start + stride` and so on, where
    /// `start ≤ stride ≤ MAX_STRIDE`. `polynomial` has at most `MAX_TIGHT_COUNT` coefficients, the
    /// constant first.
    pub fn new(polynomial: &[Scalar], start: u32, stride: u32) -> Self {
        // Horner's rule in Newton's basis Nₖ = (x - x₀)…(x - xₖ₋₁), where x·Nₖ = Nₖ₊₁ + xₖNₖ.
        let mut rows: Vec<Limbs> = Vec::with_capacity(polynomial.len());
        for coefficient in polynomial.iter().rev() {
            let mut below = Limbs::from_scalar(coefficient);
            let mut point = i64::from(start);
            for row in &mut rows {
                (*row, below) = (row.times(point).plus(below).reduced(), *row);
                point += i64::from(stride);
            }
            rows.push(below);
        }
        // At x₀ the k-th difference of Nₖ is k!·strideᵏ, and that of every other Nⱼ is zero.
        let mut scale = Scalar::ONE;
        for (k, row) in (1u64..).zip(&mut rows) {
            *row = Limbs::from_scalar(&(row.to_scalar() * scale));
            scale *= Scalar::from(k * u64::from(stride));
        }
        Self(rows)
    }

    /// Returns the polynomial's values at the next [`BURST`] points, and steps past them.
    pub fn next_burst(&mut self) -> [Scalar; BURST] {
        // A row needs only the one above it, so each takes all its steps while it is in
        // registers. `history` holds the row above as it was before each step.
        let mut history = [Limbs::default(); BURST];
        for row in self.0.iter_mut().rev() {
            let mut current = *row;
            for above in &mut history {
                (current, *above) = (current.plus(*above), current);
            }
            *row = current.reduced();
        }
        history.map(Limbs::to_scalar)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The scalar that limbs stand for, by the library's arithmetic.
    fn value(limbs: Limbs) -> Scalar {
        limbs.0.iter().rfold(Scalar::ZERO, |sum, limb| {
            let size = Scalar::from(limb.unsigned_abs());
            sum * Scalar::from(1u64 << LIMB_BITS) + if *limb < 0 { -size } else { size }
        })
    }

    #[test]
    fn reduction_is_exact_and_keeps_its_bound_at_the_extremes() {
        let bound = (1 << LIMB_BITS) + (1 << 21);
        let most = bound * ((1 << GROWTH_BITS) + 1);
        for pattern in 0..4usize.pow(6) {
            let limbs = Limbs(std::array::from_fn(|i| {
                [0, -1, most, -most][pattern >> (2 * i) & 3]
            }));
            assert!(limbs.reduced().0.iter().all(|limb| limb.abs() < bound));
            assert_eq!(limbs.to_scalar(), value(limbs));
        }
    }

    #[test]
    fn values_are_those_of_horners_rule() {
        let seventh = Scalar::from(7u8).invert();
        let mixed = std::iter::successors(Some(seventh), |x| Some(x * x + Scalar::ONE));
        let polynomials = [
            vec![Scalar::ZERO],
            vec![-Scalar::ONE; 2],
            vec![-Scalar::ONE; 45],
            mixed.take(70).collect(),
        ];
        for polynomial in polynomials {
            for (start, stride) in [(1, 1), (2, 3), (MAX_STRIDE, MAX_STRIDE)] {
                let mut differences = Differences::new(&polynomial, start, stride);
                for (step, z) in (0..).zip((0..5).flat_map(|_| differences.next_burst())) {
                    let e = Scalar::from(start + step * stride);
                    assert_eq!(z, polynomial.iter().rfold(Scalar::ZERO, |z, s| z * e + s));
                }
            }
        }
    }
}
