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

/// A thread gets at least this many statements, since fewer do not repay its cost.
const SHORTEST_PIECE: usize = 64;
/// A piece has at most this many statements. Each takes about a kilobyte once decompressed, and a
/// longer multi-scalar product is hardly cheaper for each point.
const LONGEST_PIECE: usize = 2048;

/// Derives the weights wᵢ from a digest, so that nobody can know them before all of the digest's
/// input is fixed.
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

/// A term is a statement with its weight, after its key A and nonce R have been decoded and found
/// valid.
pub(super) struct Term {
    /// The position of this term's key in the `Keys` that made the term.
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

    /// Computes Σ w(R + kA) - sB over `terms`, where s is `response`.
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

    /// Returns whether one term's signature equation holds for this S, with no weight.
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
    progress.start("Checking signatures", items.len());
    parallel::map_pieces(0..items.len(), SHORTEST_PIECE, LONGEST_PIECE, |range| {
        let piece = items.get(range.clone()).unwrap_or_default();
        let result = work(range, piece);
        progress.advance(piece.len());
        result
    })
}

/// Returns whether every key and nonce is valid and the weighted sum of the statements' equations
/// holds, with `response` as s. `weights` gives the weights of the statements in a range.
pub(super) fn holds(
    statements: &[Statement],
    weights: impl Fn(Range<usize>) -> Vec<Scalar> + Sync,
    response: Scalar,
    progress: &dyn Progress,
) -> bool {
    let residues = map_pieces(statements, progress, |range, piece| {
        // The term sB must be counted once, so only the first piece has it. One more point in that
        // piece's product costs almost nothing.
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
