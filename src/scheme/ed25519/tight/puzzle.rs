//! The parameters of a tight proof, and the hash condition that each repetition's solution must
//! meet.

use std::ops::RangeInclusive;

use curve25519_dalek::Scalar;
use sha2::Sha256;

use crate::scheme::ed25519::keys;
use crate::scheme::transcript::Transcript;

const SECURITY_BITS: u32 = 128;

/// The paper's r: how many repetitions a proof has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repetitions(pub(super) u8);

impl Default for Repetitions {
    fn default() -> Self {
        Self(32)
    }
}

impl Repetitions {
    pub const RANGE: RangeInclusive<u64> = 8..=128;

    pub fn new(count: u64) -> Option<Self> {
        Self::RANGE.contains(&count).then_some(Self(count as u8))
    }

    pub fn get(self) -> u64 {
        self.0.into()
    }

    pub(in crate::scheme::ed25519) fn proof_size(self) -> usize {
        usize::from(self.0) * Solution::SIZE
    }

    /// Returns how many zero bits a solution's hash must begin with: ℓ = ⌈log₂ n + 128/r⌉, for a
    /// count n from 1 to `MAX_TIGHT_COUNT`. It is found as the least ℓ with 2^(ℓr) ≥ 2^128·n^r, in
    /// integers, so that no two machines can round it differently.
    pub(super) fn zero_bits(self, count: usize) -> u32 {
        let mut power: Vec<u32> = vec![1];
        for _ in 0..self.0 {
            let mut carry = 0;
            for digit in &mut power {
                let product = u64::from(*digit) * count as u64 + carry;
                (*digit, carry) = (product as u32, product >> 32);
            }
            power.extend((carry > 0).then_some(carry as u32));
        }
        let spare_bits = power.last().map_or(0, |digit| digit.leading_zeros());
        let length = 32 * power.len() as u32 - spare_bits;
        let log_rounded_up = length - u32::from(count.is_power_of_two());
        (log_rounded_up + SECURITY_BITS).div_ceil(self.0.into())
    }
}

/// A point (e, z) of the polynomial, offered for one repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Solution {
    pub e: u32,
    pub z: Scalar,
}

impl Solution {
    pub const SIZE: usize = 36;

    /// Reads the one encoding of a solution. A second encoding of a point would give a forger a
    /// second try at the hash with it.
    pub fn decode(bytes: &[u8; Self::SIZE]) -> Option<Self> {
        let e = u32::from_le_bytes(*bytes.first_chunk()?);
        let z = keys::decode_scalar(bytes.last_chunk()?)?;
        (e != 0).then_some(Self { e, z })
    }

    pub fn encode(&self) -> [u8; Self::SIZE] {
        let mut bytes = [0; Self::SIZE];
        bytes[..4].copy_from_slice(&self.e.to_le_bytes());
        bytes[4..].copy_from_slice(self.z.as_bytes());
        bytes
    }
}

/// A puzzle is the hash condition that the solutions of one proof must meet. It depends on every
/// statement that the proof covers.
pub(super) struct Puzzle {
    pub repetitions: Repetitions,
    pub zero_bits: u32,
    solution_prefix: Transcript<Sha256>,
}

impl Puzzle {
    /// Builds the puzzle for `digest`, the paper's h_a, which here must cover keys and messages
    /// too. The paper's h_a covers only the R values, so a forger could choose keys and messages
    /// after seeing which e each repetition accepts.
    pub fn new(repetitions: Repetitions, zero_bits: u32, digest: &[u8; 32]) -> Self {
        Self {
            repetitions,
            zero_bits,
            solution_prefix: Transcript::sha256("sigfold/v1/ed25519/slot").bytes(digest),
        }
    }

    /// Returns whether `solution` solves repetition `index`: their hash must begin with ℓ zero
    /// bits.
    pub fn accepts(&self, index: u8, solution: &Solution) -> bool {
        // As one field, the index and the solution cost one block of SHA-256 after the prefix.
        let mut field = [index; 1 + Solution::SIZE];
        field[1..].copy_from_slice(&solution.encode());
        let [a, b, c, d, ..] = self.solution_prefix.clone().bytes(field).finish();
        u32::from_be_bytes([a, b, c, d]).leading_zeros() >= self.zero_bits
    }
}
