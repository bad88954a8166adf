//! A compact signature leaves out x, the second half of the response (w, x). Below, r is the sum of
//! the images of the signers' masks, which the challenge c depends on.
//!
//! From w alone a verifier computes a·w - Σ c·key, which is r - x, and it knows that every
//! coefficient of x is within the signature's bound b. So Z_q is cut into buckets that are at least
//! 2b + 1 wide, and the challenge hashes only the bucket of each coefficient of r. The values
//! within b of a coefficient of r - x meet at most two buckets. Those are neighbours, and one bit
//! tells them apart: the parity of the bucket's number, which the signature carries as a hint.
//!
//! ML-DSA has hints too, but its rounding needs a divisor of q - 1 near the bound. Here the bound
//! depends on the number of signers, so the buckets may differ in width by one.
//!
//! Everything here is public.

#[derive(Clone, Copy)]
pub struct Buckets {
    modulus: u64,
    bound: u64,
    /// The number of buckets, m. It is even, so that the last and the first differ in parity too.
    count: u64,
    /// The ratio m·2^64/q, rounded down, spares a division for each coefficient.
    ratio: u64,
}

impl Buckets {
    pub fn new(modulus: u64, bound: u32) -> Self {
        let bound = u64::from(bound);
        let count = modulus / (2 * bound + 1) / 2 * 2;
        Self {
            modulus,
            bound,
            count,
            ratio: ((u128::from(count) << 64) / u128::from(modulus)) as u64,
        }
    }

    /// The number of the last bucket.
    pub fn last(self) -> u64 {
        self.count - 1
    }

    /// Returns the number of the bucket that holds `value`, ⌊value·m/q⌋. A value from q to 2q comes
    /// round to the first buckets again.
    pub fn of(self, value: u64) -> u64 {
        // The estimate is right or one too small, and the remainder shows which.
        let estimate = ((u128::from(value) * u128::from(self.ratio)) >> 64) as u64;
        let scaled = value.wrapping_mul(self.count);
        let remainder = scaled.wrapping_sub(estimate.wrapping_mul(self.modulus));
        let bucket = estimate + u64::from(remainder >= self.modulus);
        bucket.checked_sub(self.count).unwrap_or(bucket)
    }

    /// The bit that a signature carries for a coefficient of r.
    pub fn hint(self, value: u64) -> u64 {
        self.of(value) % 2
    }

    /// Recovers the bucket of a coefficient of r from `near`, the same coefficient of r - x. It is
    /// the bucket that has the hint's parity and holds a value within the bound b of `near`.
    ///
    /// If every value within b of `near` lies in one bucket, a hint of the other parity gives
    /// `None`. If the hint were ignored there, anyone could flip it and have a second valid
    /// signature.
    pub fn recover(self, near: u64, hint: u64) -> Option<u64> {
        let below = self.of(near + self.modulus - self.bound);
        let above = self.of(near + self.bound);
        let bucket = if below % 2 == hint { below } else { above };
        (bucket % 2 == hint).then_some(bucket)
    }
}
