//! Secret random weights, drawn digit by digit so that one set serves two checks.
//!
//! Each digit is uniform over as many consecutive integers around zero as the smallest prime in a
//! group's cofactor: -1 to 1 for G1, and -6 to 6 for G2. Taken one position at a time, the digits
//! make the sums that test a batch of points for the subgroup. Read together as a number in that
//! base, a point's digits are its weight in the batch's pairing check.

use rand_core::CryptoRng;

use super::point::Point;
use super::scalar::Scalar;

/// How unlikely it must be that a batch with a bad item in it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assurance {
    /// The chance is below 2^-64, which suits a verdict that is used once. A forger gets one try
    /// for each run of the program.
    OneRun = 64,
    /// The chance is below 2^-128, which suits a verdict that is cached and that every later
    /// command relies on.
    Cached = 128,
}

impl Assurance {
    /// Returns how many digits a weight needs in order to have more than 2^64 or 2^128 values.
    pub(super) fn digits<P: Point>(self) -> usize {
        (f64::from(self as u8) / f64::from(P::LEAST_COFACTOR_PRIME).log2()).ceil() as usize
    }
}

/// A weight for each item of a batch.
pub struct Weights {
    pub(super) base: u8,
    /// How many digits one weight has.
    pub(super) length: usize,
    pub(super) digits: Vec<i8>,
}

impl Weights {
    /// Draws `count` weights that suit points of the group `P`. The points must be fixed already:
    /// whoever knew the digits could choose two bad points that cancel.
    pub(super) fn random<P: Point>(
        count: usize,
        assurance: Assurance,
        rng: &mut impl CryptoRng,
    ) -> Self {
        let (base, length) = (P::LEAST_COFACTOR_PRIME, assurance.digits::<P>());
        // Random bytes at or above the last multiple of the base are discarded, since they would
        // make the low digits likelier.
        let unbiased = u8::MAX - u8::MAX % base;
        let digit = |byte: u8| (byte % base).cast_signed() - (base / 2).cast_signed();
        let mut digits = Vec::with_capacity(count * length);
        let mut bytes = Vec::new();
        while digits.len() < count * length {
            bytes.resize(count * length - digits.len(), 0);
            rng.fill_bytes(&mut bytes);
            let usable = bytes.iter().copied().filter(|&byte| byte < unbiased);
            digits.extend(usable.map(digit));
        }
        Self {
            base,
            length,
            digits,
        }
    }

    pub fn each(&self) -> impl Iterator<Item = Weight<'_>> {
        let base = self.base;
        let rows = self.digits.chunks_exact(self.length);
        rows.map(move |digits| Weight { base, digits })
    }
}

/// A signed integer, as its digits with the least significant first.
#[derive(Clone, Copy)]
pub struct Weight<'a> {
    pub(super) base: u8,
    pub(super) digits: &'a [i8],
}

impl Weight<'_> {
    /// Returns the integer that up to `width` of the weight's digits make, from position `start`.
    #[inline]
    pub(super) fn window(&self, start: usize, width: usize) -> i64 {
        let digits = self.digits.get(start..self.digits.len().min(start + width));
        (digits.unwrap_or_default().iter())
            .rfold(0, |high, &low| high * i64::from(self.base) + i64::from(low))
    }

    /// Returns whether the weight is negative. Its highest nonzero digit decides, since that digit
    /// outweighs all those below it.
    pub(super) fn is_negative(&self) -> bool {
        let highest = self.digits.iter().rfind(|&&digit| digit != 0);
        highest.is_some_and(|&digit| digit < 0)
    }

    /// The absolute value, which has at most [`Self::bits`] bits.
    pub(super) fn magnitude(&self) -> Scalar {
        // Sixteen digits fit an `i64`, in base 3 or in base 13.
        const WIDTH: usize = 16;
        let unit = Scalar::from(u64::from(self.base).pow(WIDTH as u32));
        let starts = (0..self.digits.len()).step_by(WIDTH);
        let value = starts.rfold(Scalar::ZERO, |high, start| {
            let low = self.window(start, WIDTH);
            let size = Scalar::from(low.unsigned_abs());
            high * unit + if low < 0 { -size } else { size }
        });
        if self.is_negative() { -value } else { value }
    }

    pub(super) fn bits(&self) -> usize {
        (self.digits.len() as f64 * f64::from(self.base).log2()).ceil() as usize - 1
    }
}
