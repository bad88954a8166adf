//! Deterministic batch verification (section 5), with a verdict for each signature.

use std::ops::Range;

use curve25519_dalek::{EdwardsPoint, Scalar};

use super::equation::{self, Keys, Term, Weights};
use super::keys;
use super::statement::Signed;
use crate::runtime::progress::Progress;
use crate::scheme::bisect::{self, WeightedEquations};
use crate::scheme::transcript::Transcript;

/// Whether each signature is valid, exactly as `PublicKey::verifies` would say.
pub fn judge(items: &[Signed], progress: &dyn Progress) -> Vec<bool> {
    let weights = weights(items);
    equation::map_pieces(items, progress, |range, piece| {
        let mut equations = Equations {
            keys: Keys::with_capacity(piece.len()),
            terms: Vec::with_capacity(piece.len()),
            responses: Vec::with_capacity(piece.len()),
        };
        let mut verdicts: Vec<bool> = (range.zip(piece))
            .map(|(index, item)| equations.push(item, weights.of_128_bits(index)).is_some())
            .collect();
        let false_equations = bisect::find_false(&equations);
        let decoded = verdicts.iter_mut().filter(|decoded| **decoded);
        for (equation, verdict) in decoded.enumerate() {
            *verdict = false_equations.binary_search(&equation).is_err();
        }
        verdicts
    })
    .concat()
}

/// Derives the weights from a hash of every statement and every S. Weights known before the S
/// values would let anyone add w₂ to S₁ and take w₁ from S₂, and pass two invalid signatures.
pub(super) fn weights(items: &[Signed]) -> Weights {
    let mut transcript = Transcript::sha256("sigfold/v1/ed25519/batch").number(items.len() as u64);
    for item in items {
        item.statement.push_to(&mut transcript);
        transcript.push_bytes(item.response);
    }
    Weights::new(&transcript.finish())
}

/// The verification equations of one piece of a batch, for those signatures whose encodings are
/// valid.
struct Equations<'a> {
    keys: Keys<'a>,
    terms: Vec<Term>,
    responses: Vec<Scalar>,
}

impl<'a> Equations<'a> {
    fn push(&mut self, item: &'a Signed, weight: Scalar) -> Option<()> {
        let response = keys::decode_scalar(&item.response)?;
        let term = self.keys.decode_term(&item.statement, weight)?;
        self.terms.push(term);
        self.responses.push(response);
        Some(())
    }
}

impl WeightedEquations for Equations<'_> {
    type Residue = EdwardsPoint;

    fn count(&self) -> usize {
        self.terms.len()
    }

    fn residue(&self, range: Range<usize>) -> EdwardsPoint {
        let terms = self.terms.get(range.clone()).unwrap_or_default();
        let responses = self.responses.get(range).unwrap_or_default();
        let weighted = terms.iter().zip(responses).map(|(term, s)| term.weight * s);
        self.keys.residue(terms, weighted.sum())
    }

    fn remainder(whole: &EdwardsPoint, part: &EdwardsPoint) -> EdwardsPoint {
        whole - part
    }

    fn vanishes(residue: &EdwardsPoint) -> bool {
        residue.is_small_order()
    }

    fn holds_alone(&self, index: usize) -> bool {
        let equation = self.terms.get(index).zip(self.responses.get(index));
        equation.is_some_and(|(term, response)| self.keys.holds_alone(term, response))
    }
}
