//! Lagrange interpolation over public, distinct indices.

use std::iter::once;

use super::index::Index;
use crate::runtime::parallel;
use crate::scheme::bls::curve::{Factors, Point, PointSum, Scalar};

/// Returns the Lagrange coefficients L_i, with which f(0) is the sum of L_i f(i) for any polynomial
/// f of degree below the number of indices.
pub fn coefficients_at_zero(indices: &[Index]) -> Vec<Scalar> {
    // With zero as one more node, the values of such an f sum to zero under the barycentric
    // weights. Solving that equation for f(0) gives the coefficients.
    let weights = barycentric_weights(&nodes(indices));
    let scale = -product_of_differences(0, indices.iter().map(|index| index.get()));
    weights.iter().skip(1).map(|&w| w * scale).collect()
}

/// The value at zero of the polynomial that passes through `points` at `indices`.
pub fn interpolate<P: Point>(indices: &[Index], points: &[&P]) -> P {
    product(points.iter().copied(), coefficients_at_zero(indices))
}

/// The x coordinates of the group key and the shares: zero, and then the indices.
pub(super) fn nodes(indices: &[Index]) -> Vec<u64> {
    once(0).chain(indices.iter().map(|i| i.get())).collect()
}

/// Returns each node x's weight: the inverse of the product of x - y over the other nodes y. The
/// sum of a polynomial's values under these weights is its coefficient of degree `nodes.len() - 1`.
pub(super) fn barycentric_weights(nodes: &[u64]) -> Vec<Scalar> {
    invert_all(&parallel::map(nodes, 256, |&x| {
        product_of_differences(x, nodes.iter().copied().filter(|&y| y != x))
    }))
}

pub(super) fn product<'a, P: Point>(
    points: impl Iterator<Item = &'a P>,
    factors: impl IntoIterator<Item = Scalar>,
) -> P {
    let terms: Vec<(&P, Scalar)> = points.zip(factors).collect();
    let factors = |piece: &[(&P, Scalar)]| Factors::full(piece.iter().map(|term| term.1));
    P::vartime_parallel_product(&terms, |term| term.0, factors).to_point()
}

/// Multiplies x - y over all the `others` y. Differences of indices are short, so several share one
/// multiplication in the field.
fn product_of_differences(x: u64, others: impl Iterator<Item = u64>) -> Scalar {
    let (mut product, mut pending, mut negative) = (Scalar::from(1), 1_u64, false);
    for y in others {
        negative ^= y > x;
        pending = pending.checked_mul(x.abs_diff(y)).unwrap_or_else(|| {
            product = product * pending.into();
            x.abs_diff(y)
        });
    }
    product = product * pending.into();
    if negative { -product } else { product }
}

/// Inverts all the values with one field inversion, by Montgomery's trick. No value may be zero.
fn invert_all(values: &[Scalar]) -> Vec<Scalar> {
    let mut running = Scalar::from(1);
    let mut inverses = Vec::with_capacity(values.len());
    for &value in values {
        inverses.push(running);
        running = running * value;
    }
    running = running.inverse();
    for (inverse, &value) in inverses.iter_mut().zip(values).rev() {
        *inverse = *inverse * running;
        running = running * value;
    }
    inverses
}
