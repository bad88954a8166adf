//! Multiplication by one fixed polynomial modulo x^n + 1, with a number-theoretic transform.
//!
//! A residue modulo x^2k - z² is determined by its residues modulo x^k - z and x^k + z. Each layer
//! of the transform makes that split, from x^n + 1 down to n/2 factors of the form x² - γ, where a
//! product takes four multiplications. Stopping at degree two, as ML-KEM does, costs nothing and
//! needs only a root of unity of order n. The paper's third modulus has none of order 2n.
//!
//! The polynomial that multiplies the fixed one is secret: a key or a mask. The loops depend on n
//! alone, and their bodies only add, subtract and multiply. They need no comparison, because values
//! are left unreduced: they stay below 16q in the forward transform and 3q·n/2 in the inverse,
//! which is less than 2^54.

use std::iter::successors;

use zeroize::Zeroizing;

use super::modulus::{Factor, Modulus};
use super::polynomial::Element;

pub struct Transform {
    q: Modulus,
    /// Each layer, from the top, lists the z of its splits of x^2k - z² into x^k - z and x^k + z.
    layers: Vec<Vec<Factor>>,
    /// The fixed polynomial's residue f + g·x modulo each factor x² - γ is kept as f, g and g·γ.
    /// All are divided by n/2, since each layer of the inverse transform doubles its result.
    residues: Vec<[Factor; 3]>,
}

impl Transform {
    /// Prepares to multiply by the polynomial `fixed`. `root` must have order n modulo `modulus`,
    /// where n is the length of `fixed`.
    pub fn new(modulus: u64, root: u64, fixed: &Element) -> Self {
        let (q, half) = (Modulus::new(modulus), fixed.0.len() / 2);
        let root = q.factor(root.cast_signed());
        let powers = successors(Some(1), |&power| Some(q.times(power, root)));
        let powers: Vec<i64> = powers.take(2 * half).collect();

        // Each factor is x^k - root^e, and is listed by its e. The first is x^n + 1, because
        // root^(n/2) is -1.
        let (mut exponents, mut layers) = (vec![half], Vec::new());
        while exponents.len() < half {
            let square_roots = exponents.iter().filter_map(|e| powers.get(e / 2));
            layers.push(square_roots.map(|&z| q.factor(z)).collect());
            let split = |e: &usize| [e / 2, e / 2 + half];
            exponents = exponents.iter().flat_map(split).collect();
        }
        let mut transform = Self {
            q,
            layers,
            residues: Vec::new(),
        };

        let one_over_half = q.factor(-((modulus - 1) / half as u64).cast_signed());
        let divided = |value: &u64| q.times(value.cast_signed(), one_over_half);
        let mut values: Vec<i64> = fixed.0.iter().map(divided).collect();
        transform.forward(&mut values);
        let gammas = exponents.iter().filter_map(|&e| powers.get(e));
        let prepare = |(&[f, g], &gamma): (&[i64; 2], &i64)| {
            let g = q.factor(g);
            [q.factor(f), g, q.factor(q.times(gamma, g))]
        };
        transform.residues = values
            .as_chunks()
            .0
            .iter()
            .zip(gammas)
            .map(prepare)
            .collect();
        transform
    }

    /// The product of `short` and the fixed polynomial. Its coefficients are not reduced.
    pub fn times(&self, short: &[i32]) -> Zeroizing<Box<[i64]>> {
        let q = self.q;
        let mut values = Zeroizing::new(short.iter().map(|&it| it.into()).collect::<Box<_>>());
        self.forward(&mut values);
        for ([u, v], &[f, g, g_gamma]) in values.as_chunks_mut().0.iter_mut().zip(&self.residues) {
            // (u + v·x)(f + g·x), where x² is γ.
            (*u, *v) = (
                q.times(*u, f).wrapping_add(q.times(*v, g_gamma)),
                q.times(*u, g).wrapping_add(q.times(*v, f)),
            );
        }
        self.inverse(&mut values);
        values
    }

    /// Cooley and Tukey's butterflies: low + high·x^k becomes low + z·high and low - z·high.
    fn forward(&self, values: &mut [i64]) {
        let q = self.q;
        for roots in &self.layers {
            butterflies(values, roots.iter(), |low, high, z| {
                let term = q.times(high, z);
                (low.wrapping_add(term), low.wrapping_sub(term))
            });
        }
    }

    /// Undoes [`Self::forward`] with Gentleman and Sande's butterflies, except for a factor of two
    /// in each layer. Read backwards, a layer's list of z is its list of -1/z.
    fn inverse(&self, values: &mut [i64]) {
        let q = self.q;
        for roots in self.layers.iter().rev() {
            butterflies(values, roots.iter().rev(), |low, high, z| {
                (low.wrapping_add(high), q.times(high.wrapping_sub(low), z))
            });
        }
    }
}

/// Cuts `values` into one block for each root, and pairs each block's low half with its high half.
#[inline(always)]
fn butterflies<'a>(
    values: &mut [i64],
    roots: impl ExactSizeIterator<Item = &'a Factor>,
    butterfly: impl Fn(i64, i64, Factor) -> (i64, i64),
) {
    let block_len = values.len() / roots.len();
    for (block, &root) in values.chunks_exact_mut(block_len).zip(roots) {
        let (lows, highs) = block.split_at_mut(block_len / 2);
        for (low, high) in lows.iter_mut().zip(highs) {
            (*low, *high) = butterfly(*low, *high, root);
        }
    }
}
