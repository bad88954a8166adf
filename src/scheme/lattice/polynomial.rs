//! The three kinds of polynomial in the schemes. All are taken modulo x^n + 1.
//!
//! Arithmetic on a secret always uses the wrapping operations. Nothing here comes near wrapping,
//! but the overflow check of an ordinary `+` would be a branch on the secret.

use std::num::Wrapping;
use std::ops::{Add, Sub};

use zeroize::Zeroizing;

/// A public polynomial with n coefficients in [0, q): a key, or the image of a mask.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element(pub Vec<u64>);

impl Element {
    pub fn zero(degree: usize) -> Self {
        Self(vec![0; degree])
    }

    pub fn is_zero(&self) -> bool {
        self.0.iter().all(|&coefficient| coefficient == 0)
    }
}

/// Two short polynomials over the integers, end to end: a secret key, a mask or a response.
pub struct Pair(pub Zeroizing<Box<[i32]>>);

impl Pair {
    pub fn zero(degree: usize) -> Self {
        Self(Zeroizing::new(vec![0; 2 * degree].into()))
    }

    pub fn halves(&self) -> [&[i32]; 2] {
        self.0.split_at(self.0.len() / 2).into()
    }

    /// Adds `other`, coefficient by coefficient. No sum in the protocol is larger than a
    /// signature's bound, so none wraps.
    pub fn add(&mut self, other: &Self) {
        add_each(&mut self.0, &other.0);
    }

    /// Multiplies both polynomials by a challenge, over the integers.
    pub fn times(&self, challenge: &Challenge) -> Self {
        let degree = self.0.len() / 2;
        let mut product = Self::zero(degree);
        for (sum, half) in product.0.chunks_mut(degree).zip(self.halves()) {
            challenge.add_product(sum, half);
        }
        product
    }

    /// Whether every coefficient is in [-bound, bound]. It reads them all, because which one is
    /// out, and on which side, would leak something of the key.
    pub fn is_within(&self, bound: u32) -> bool {
        let bound = i64::from(bound);
        let mut signs = 0;
        for &value in self.0.iter() {
            signs |= bound.wrapping_sub(value.into()) | bound.wrapping_add(value.into());
        }
        signs >= 0
    }
}

/// A public polynomial with a few coefficients of ±1 and the rest zero: the paper's challenge c,
/// or a key's weight u in ELMS.
pub struct Challenge(pub Vec<Term>);

/// Plus or minus x^power.
#[derive(Clone, Copy)]
pub struct Term {
    pub power: usize,
    pub is_negative: bool,
}

impl Challenge {
    /// Adds the product of this and `factor` to `sum`. With so few terms, adding a rotated copy
    /// for each is faster than a transform. Branches and addresses depend on the challenge alone,
    /// so `factor` may be secret.
    pub fn add_product<T: Copy>(&self, sum: &mut [T], factor: &[T])
    where
        Wrapping<T>: Add<Output = Wrapping<T>> + Sub<Output = Wrapping<T>>,
    {
        for &Term { power, is_negative } in &self.0 {
            // The coefficients that pass x^n come round to the bottom with their sign changed.
            let (raised, wrapped) = factor.split_at(factor.len() - power);
            let (bottom, top) = sum.split_at_mut(power);
            if is_negative {
                subtract_each(top, raised);
                add_each(bottom, wrapped);
            } else {
                add_each(top, raised);
                subtract_each(bottom, wrapped);
            }
        }
    }
}

fn add_each<T: Copy>(sums: &mut [T], terms: &[T])
where
    Wrapping<T>: Add<Output = Wrapping<T>>,
{
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = (Wrapping(*sum) + Wrapping(term)).0;
    }
}

fn subtract_each<T: Copy>(sums: &mut [T], terms: &[T])
where
    Wrapping<T>: Sub<Output = Wrapping<T>>,
{
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = (Wrapping(*sum) - Wrapping(term)).0;
    }
}
