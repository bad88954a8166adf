//! Integers modulo q, with no branch, division or table lookup on a value that may be secret.
//!
//! Every q is below 2^42 and a word has 64 bits, so sums may run far past q before one
//! [`Modulus::reduce`] brings them back.

use std::hint::black_box;

#[derive(Clone, Copy)]
pub struct Modulus {
    q: i64,
    one: Factor,
    /// This shift is always 63, but is hidden from the compiler, which could otherwise turn a sign
    /// mask into a branch.
    sign_shift: u32,
}

/// A public multiplier, prepared for Shoup's method.
#[derive(Clone, Copy)]
pub struct Factor {
    /// The multiplier, between -q/2 and q/2.
    value: i64,
    /// The quotient value·2^64/q, rounded toward zero, which stands in for a division by q.
    ratio: i64,
}

impl Factor {
    fn new(value: i64, q: i64) -> Self {
        let ratio = ((i128::from(value) << 64) / i128::from(q)) as i64;
        Self { value, ratio }
    }
}

impl Modulus {
    pub fn new(q: u64) -> Self {
        let q = q.cast_signed();
        Self {
            q,
            one: Factor::new(1, q),
            sign_shift: black_box(63),
        }
    }

    /// Prepares a multiplier. This branches and divides, so `value` must be public.
    pub fn factor(self, value: i64) -> Factor {
        let value = self.reduce(value).cast_signed();
        let centered = if value > self.q / 2 {
            value - self.q
        } else {
            value
        };
        Factor::new(centered, self.q)
    }

    /// A number that is congruent to x·factor and lies between -q/2 and 3q/2, for any x.
    ///
    /// The high half of x·ratio is within 1/2 of x·value/q before it is rounded down. The
    /// remainder is therefore small, and the low halves of the two products are enough to find it.
    #[inline(always)]
    pub fn times(self, x: i64, factor: Factor) -> i64 {
        let quotient = (i128::from(x).wrapping_mul(factor.ratio.into()) >> 64) as i64;
        let product = x.wrapping_mul(factor.value);
        product.wrapping_sub(quotient.wrapping_mul(self.q))
    }

    /// The number in [0, q) that is congruent to x.
    #[inline(always)]
    pub fn reduce(self, x: i64) -> u64 {
        let positive = self.lift(self.times(x, self.one));
        self.lift(positive.wrapping_sub(self.q)).cast_unsigned()
    }

    /// The sum of two numbers in [0, q), reduced.
    #[inline(always)]
    pub fn add(self, x: u64, y: u64) -> u64 {
        let sum = x.wrapping_add(y).cast_signed();
        self.lift(sum.wrapping_sub(self.q)).cast_unsigned()
    }

    /// The difference of two numbers in [0, q), reduced.
    #[inline(always)]
    pub fn subtract(self, x: u64, y: u64) -> u64 {
        self.lift(x.wrapping_sub(y).cast_signed()).cast_unsigned()
    }

    /// Adds q to x if x is negative.
    #[inline(always)]
    fn lift(self, x: i64) -> i64 {
        let sign = x.cast_unsigned().wrapping_shr(self.sign_shift);
        x.wrapping_add(self.q & sign.cast_signed().wrapping_neg())
    }
}
