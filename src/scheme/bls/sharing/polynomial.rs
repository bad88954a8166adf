//! Secret polynomials, and their values seen through commitments.

use std::iter::{once, successors};

use super::index::Index;
use super::policy::Policy;
use super::share::Share;
use crate::scheme::bls::curve::{Point, PointSum, Scalar, SecretScalar};

/// A dealer's secret polynomial s, with the blinding polynomials r and u beside it in `adaptive`.
/// The coefficients run from the constant term up.
pub struct Polynomial {
    width: usize,
    coefficients: Vec<Share>,
}

impl Polynomial {
    /// Makes a polynomial of the policy's degree. `draw(degree, part)` gives each coefficient above
    /// the constant. A plain `constant` under an adaptive policy gives r(0) = u(0) = 0, as the
    /// paper requires.
    pub fn new(
        policy: &Policy,
        constant: Share,
        mut draw: impl FnMut(usize, usize) -> SecretScalar,
    ) -> Self {
        let width = policy.scheme().share_width();
        let higher = (1..policy.threshold()).map(|k| Share::from_fn(width, |part| draw(k, part)));
        Self {
            width,
            coefficients: once(constant).chain(higher).collect(),
        }
    }

    pub fn coefficients(&self) -> &[Share] {
        &self.coefficients
    }

    pub fn at(&self, index: Index) -> Share {
        let x = Scalar::from(index.get());
        let powers = successors(Some(Scalar::from(1)), |&power| Some(power * x));
        Share::weighted_sum(self.width, powers.zip(&self.coefficients))
    }
}

/// Computes the commitment to a polynomial's value at an index from the commitments to its
/// coefficients. Horner's rule multiplies only by the index, which is short.
pub fn evaluate_commitments<P: Point>(commitments: &[P], at: Index) -> P::Sum {
    let Some((&top, lower)) = commitments.split_last() else {
        return P::Sum::default();
    };
    lower.iter().rev().fold(top.into(), |sum: P::Sum, next| {
        sum.vartime_times_small(at.get()).plus_point(next)
    })
}
