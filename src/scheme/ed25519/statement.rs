//! What is kept of each signature while many are handled together: a fixed number of bytes,
//! however long the message. Points stay compressed, and are judged by the check that uses them.

use curve25519_dalek::Scalar;
use sha2::Sha256;

use super::keys;
use crate::scheme::transcript::Transcript;

/// The claim that a key signed a message with a certain nonce R. It takes 96 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub(super) nonce: [u8; 32],
    pub(super) key: [u8; 32],
    pub(super) challenge: Scalar,
}

impl Statement {
    pub(super) fn new(key: &[u8; 32], message: &[u8], nonce: &[u8; 32]) -> Self {
        Self {
            nonce: *nonce,
            key: *key,
            challenge: keys::challenge(nonce, key, message),
        }
    }

    /// Hashes the statement. Its challenge stands in for the message, as in the paper's footnote 3.
    pub(super) fn push_to(&self, transcript: &mut Transcript<Sha256>) {
        transcript.push_bytes([self.nonce, self.key, self.challenge.to_bytes()].as_flattened());
    }
}

/// A statement with its signature's S, none of it checked yet. It takes 128 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signed {
    pub(super) statement: Statement,
    pub(super) response: [u8; 32],
}

impl Signed {
    pub fn new(key: &[u8; 32], message: &[u8], signature: &[u8; 64]) -> Self {
        let mut halves = [[0; 32]; 2];
        halves.as_flattened_mut().copy_from_slice(signature);
        let [nonce, response] = halves;
        Self {
            statement: Statement::new(key, message, &nonce),
            response,
        }
    }

    /// Returns whether S is below the group order. A signature with a larger S cannot be
    /// aggregated.
    pub fn has_canonical_response(&self) -> bool {
        keys::decode_scalar(&self.response).is_some()
    }
}

/// Appends the number of statements and then each statement to `header`, and returns the hash.
pub(super) fn digest<'a>(
    header: Transcript<Sha256>,
    statements: impl ExactSizeIterator<Item = &'a Statement>,
) -> [u8; 32] {
    let mut transcript = header.number(statements.len() as u64);
    statements.for_each(|statement| statement.push_to(&mut transcript));
    transcript.finish()
}
