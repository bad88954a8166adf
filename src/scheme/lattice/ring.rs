//! The ring Z_q[x]/(x^n + 1) of one profile, with the polynomial a that all its keys share.
//!
//! The schemes take only two kinds of product: by a, through a transform, and by a challenge,
//! through rotations. Neither has a branch or an address that depends on the other factor.

use super::modulus::Modulus;
use super::polynomial::{Challenge, Element, Pair};
use super::transform::Transform;

pub struct Ring {
    degree: usize,
    q: Modulus,
    generator: Transform,
}

impl Ring {
    /// Builds the ring modulo `modulus`. `generator` is the paper's public polynomial a, and `root`
    /// must have order n modulo `modulus`.
    pub fn new(modulus: u64, root: u64, generator: &Element) -> Self {
        Self {
            degree: generator.0.len(),
            q: Modulus::new(modulus),
            generator: Transform::new(modulus, root, generator),
        }
    }

    pub fn degree(&self) -> usize {
        self.degree
    }

    /// Computes a·w + x for the pair (w, x). This is the one-way map behind keys, reveals and
    /// verification.
    pub fn image(&self, pair: &Pair) -> Element {
        let (q, [w, x]) = (self.q, pair.halves());
        let product = self.generator.times(w);
        let add = |(&aw, &x): (&i64, &i32)| q.reduce(aw.wrapping_add(x.into()));
        Element(product.iter().zip(x).map(add).collect())
    }

    pub fn times(&self, challenge: &Challenge, element: &Element) -> Element {
        let (q, mut product) = (self.q, Element::zero(self.degree));
        challenge.add_product(&mut product.0, &element.0);
        for value in &mut product.0 {
            *value = q.reduce(value.cast_signed());
        }
        product
    }

    pub fn add(&self, total: &mut Element, term: &Element) {
        let q = self.q;
        for (sum, &value) in total.0.iter_mut().zip(&term.0) {
            *sum = q.add(*sum, value);
        }
    }

    pub fn subtract(&self, total: &mut Element, term: &Element) {
        let q = self.q;
        for (difference, &value) in total.0.iter_mut().zip(&term.0) {
            *difference = q.subtract(*difference, value);
        }
    }

    pub fn sum<'a>(&self, terms: impl IntoIterator<Item = &'a Element>) -> Element {
        let mut terms = terms.into_iter();
        let first = terms.next().cloned();
        let mut total = first.unwrap_or_else(|| Element::zero(self.degree));
        terms.for_each(|term| self.add(&mut total, term));
        total
    }
}
