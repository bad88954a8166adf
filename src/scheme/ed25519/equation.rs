//! The weighted sum of signature equations that batches and both kinds of aggregate check:
//! 8(Σ wᵢ(Rᵢ + kᵢAᵢ) - sB) is the identity. They differ only in where w and s come from.

use std::collections::HashMap;
use std::ops::Range;

use curve25519_dalek::constants::ED25519_BASEPOINT_POINT;
use curve25519_dalek::traits::VartimeMultiscalarMul;
use curve25519_dalek::{EdwardsPoint, Scalar};
use sha2::Sha256;

use super::keys;
use super::statement::Statement;
use crate::runtime::parallel;
use crate::runtime::progress::Progress;
use crate::scheme::transcript::Transcript;

/// Fewer statements than this do not repay another thread.
const SHORTEST_PIECE: usize = 64;
/// A decompressed statement takes about a kilobyte, and longer products are hardly cheaper.
const LONGEST_PIECE: usize = 2048;

/// Scalars that nobody can know before all that went into a digest is fixed.
pub(super) struct Weights(Transcript<Sha256>);

impl Weights {
    pub fn new(digest: &[u8; 32]) -> Self {
        Self(Transcript::sha256("sigfold/v1/ed25519/weight").bytes(digest))
    }

    pub fn of_128_bits(&self, index: usize) -> Scalar {
        let mut bytes = [0; 16];
        bytes.copy_from_slice(&self.hash(index)[..16]);
        Scalar::from(u128::from_le_bytes(bytes))
    }

    pub fn of_256_bits(&self, index: usize) -> Scalar {
        Scalar::from_bytes_mod_order(self.hash(index))
    }

    fn hash(&self, index: usize) -> [u8; 32] {
        self.0.clone().number(index as u64).finish()
    }
}

/// A statement whose points obey the validity rule, with its weight.
pub(super) struct Term {
    /// A position in the `Keys` that made this term.
    key: usize,
    nonce: EdwardsPoint,
    challenge: Scalar,
    pub weight: Scalar,
}

/// The distinct keys of some terms. A repeated key is decompressed once and multiplied once.
pub(super) struct Keys<'a> {
    positions: HashMap<&'a [u8; 32], Option<usize>>,
    points: Vec<EdwardsPoint>,
}

impl<'a> Keys<'a> {
    pub fn with_capacity(count: usize) -> Self {
        Self {
            positions: HashMap::with_capacity(count),
            points: Vec::with_capacity(count),
        }
    }

    pub fn decode_term(&mut self, statement: &'a Statement, weight: Scalar) -> Option<Term> {
        let key = self.positions.entry(&statement.key).or_insert_with(|| {
            self.points.push(keys::decode_key(&statement.key)?);
            Some(self.points.len() - 1)
        });
        Some(Term {
            key: (*key)?,
            nonce: keys::decode_point(&statement.nonce)?,
            challenge: statement.challenge,
            weight,
        })
    }

    /// Σ w(R + kA) - sB, for s = `response`.
    pub fn residue(&self, terms: &[Term], response: Scalar) -> EdwardsPoint {
        let mut key_factors = vec![None; self.points.len()];
        for term in terms {
            if let Some(factor) = key_factors.get_mut(term.key) {
                let share = term.weight * term.challenge;
                *factor = Some(factor.map_or(share, |sum| sum + share));
            }
        }
        let keys = key_factors.iter().zip(&self.points);
        let base_factor = -response;
        let (factors, points): (Vec<&Scalar>, Vec<&EdwardsPoint>) = keys
            .filter_map(|(factor, key)| Some((factor.as_ref()?, key)))
            .chain(terms.iter().map(|term| (&term.weight, &term.nonce)))
            .chain([(&base_factor, &ED25519_BASEPOINT_POINT)])
            .unzip();
        EdwardsPoint::vartime_multiscalar_mul(factors, points)
    }

    /// One term's own equation, without its weight.
    pub fn holds_alone(&self, term: &Term, response: &Scalar) -> bool {
        let key = self.points.get(term.key);
        key.is_some_and(|key| keys::holds(key, &term.nonce, &term.challenge, response))
    }
}

/// Maps pieces of `items` on all threads, each short enough to be decompressed at once.
pub(super) fn map_pieces<T: Sync, U: Send>(
    items: &[T],
    progress: &dyn Progress,
    work: impl Fn(Range<usize>, &[T]) -> U + Sync,
) -> Vec<U> {
    progress.start("checking signatures", items.len());
    parallel::map_pieces(0..items.len(), SHORTEST_PIECE, LONGEST_PIECE, |range| {
        let piece = items.get(range.clone()).unwrap_or_default();
        let result = work(range, piece);
        progress.advance(piece.len());
        result
    })
}

/// Whether every point is valid and the sum holds. `weights` gives one for each index of a range.
pub(super) fn holds(
    statements: &[Statement],
    weights: impl Fn(Range<usize>) -> Vec<Scalar> + Sync,
    response: Scalar,
    progress: &dyn Progress,
) -> bool {
    let residues = map_pieces(statements, progress, |range, piece| {
        // Any one piece may carry sB; a product has room for it at almost no cost.
        let response = if range.start == 0 {
            response
        } else {
            Scalar::ZERO
        };
        let mut keys = Keys::with_capacity(piece.len());
        let mut terms = Vec::with_capacity(piece.len());
        for (statement, weight) in piece.iter().zip(weights(range)) {
            terms.push(keys.decode_term(statement, weight)?);
        }
        Some(keys.residue(&terms, response))
    });
    let total: Option<EdwardsPoint> = residues.into_iter().sum();
    total.is_some_and(|total| total.is_small_order())
}
