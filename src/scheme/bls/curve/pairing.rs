//! The pairing, split so that many Miller loops share one final exponentiation.

use std::iter::Product;

use blst::{blst_fp12, blst_p1_affine, blst_p2_affine};

use super::groups::{G1, G2};
use super::point::Point;

/// A product of pairings before the final exponentiation.
#[derive(Clone, Copy, Default)]
pub struct MillerProduct(blst_fp12);

impl MillerProduct {
    pub fn of<'a>(pairs: impl IntoIterator<Item = (&'a G1, &'a G2)>) -> Self {
        // A pairing with the identity is one, and blst's shared loop does not handle that case.
        let (firsts, seconds): (Vec<*const blst_p1_affine>, Vec<*const blst_p2_affine>) = pairs
            .into_iter()
            .filter(|(p, q)| !p.is_identity() && !q.is_identity())
            .map(|(p, q)| (&raw const p.0, &raw const q.0))
            .unzip();
        let mut out = Self::default();
        if !firsts.is_empty() {
            // SAFETY: both lists hold that many pointers, to points that outlive the call.
            unsafe {
                blst::blst_miller_loop_n(
                    &mut out.0,
                    seconds.as_ptr(),
                    firsts.as_ptr(),
                    firsts.len(),
                );
            }
        }
        out
    }

    pub fn finish(&self) -> Gt {
        Gt(self.0.final_exp())
    }
}

impl Product for MillerProduct {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self::default(), |all, factor| Self(all.0 * factor.0))
    }
}

/// An element of the pairing's target group.
#[derive(Clone, Copy)]
pub struct Gt(blst_fp12);

impl Gt {
    pub fn is_one(&self) -> bool {
        // SAFETY: the pointer comes from a reference.
        unsafe { blst::blst_fp12_is_one(&self.0) }
    }

    pub fn divided_by(&self, divisor: &Self) -> Self {
        // In this group the conjugate is the inverse.
        let mut inverse = divisor.0;
        // SAFETY: the pointer comes from a reference.
        unsafe { blst::blst_fp12_conjugate(&mut inverse) };
        Self(self.0 * inverse)
    }
}
