//! A half-aggregate: every signature's R, then a short proof that its maker knew every S.

pub use super::error::AggregateError;
pub use super::plain::CoefficientBits;
use super::statement::{Signed, Statement};
pub use super::tight::{GroupSize, MAX_TIGHT_COUNT, Repetitions};
use super::{plain, tight};
use crate::runtime::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Algorithm 7, in which one scalar stands for every S.
    Plain(CoefficientBits),
    /// Algorithm 8, which is longer and slower to make, and has a tight proof of security.
    Tight(Repetitions),
    /// Algorithm 8 is run on each group of statements apart, so that the prover's time grows in
    /// proportion to the number of statements and not with its square.
    Grouped(Repetitions, GroupSize),
}

impl Form {
    /// The length of the signature for `count` statements, if this form allows that many.
    pub fn size(self, count: usize) -> Result<u128, AggregateError> {
        let proof_size = match self {
            _ if count == 0 => return Err(AggregateError::Empty),
            Self::Tight(_) if count > MAX_TIGHT_COUNT => {
                return Err(AggregateError::TooManyForTight {
                    count,
                    most: MAX_TIGHT_COUNT,
                });
            }
            Self::Tight(repetitions) => repetitions.proof_size() as u128,
            Self::Grouped(r, size) => r.proof_size() as u128 * size.groups_in(count) as u128,
            Self::Plain(_) => plain::PROOF_SIZE as u128,
        };
        Ok(32 * count as u128 + proof_size)
    }
}

/// An encoded half-aggregate whose length fits its form and its number of signatures. Nothing else
/// about it is checked until [`Self::verifies`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HalfAggregate {
    form: Form,
    count: usize,
    bytes: Vec<u8>,
}

impl HalfAggregate {
    /// Aggregates `items` without checking them: a signature that `batch::judge` refuses gives an
    /// aggregate that does not verify. The bytes depend on nothing but `form` and `items`.
    pub fn make(
        form: Form,
        items: &[Signed],
        progress: &dyn Progress,
    ) -> Result<Self, AggregateError> {
        let count = items.len();
        form.size(count)?;
        let oversized = |item: &Signed| !item.has_canonical_response();
        if let Some(index) = items.iter().position(oversized) {
            return Err(AggregateError::OversizedResponse { index });
        }
        let proof = match form {
            Form::Plain(bits) => plain::prove(bits, items).to_vec(),
            Form::Tight(r) => tight::prove(r, None, items, progress)?,
            Form::Grouped(r, size) => tight::prove(r, Some(size), items, progress)?,
        };
        let mut bytes = Vec::with_capacity(32 * count + proof.len());
        items
            .iter()
            .for_each(|item| bytes.extend(item.statement.nonce));
        bytes.extend(proof);
        Ok(Self { form, count, bytes })
    }

    pub fn decode(form: Form, count: usize, bytes: Vec<u8>) -> Result<Self, AggregateError> {
        let (expected, found) = (form.size(count)?, bytes.len());
        if expected != found as u128 {
            return Err(AggregateError::WrongLength { expected, found });
        }
        Ok(Self { form, count, bytes })
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Joins a key and a message with the R at `index`, or gives `None` past the last one.
    pub fn statement(&self, index: usize, key: &[u8; 32], message: &[u8]) -> Option<Statement> {
        let (nonces, _) = self.parts();
        Some(Statement::new(key, message, nonces.get(index)?))
    }

    /// Returns whether this aggregate proves a valid signature for each statement. `statements`
    /// must hold what [`Self::statement`] gives for every index, in order.
    pub fn verifies(&self, statements: &[Statement], progress: &dyn Progress) -> bool {
        let (nonces, proof) = self.parts();
        statements
            .iter()
            .map(|statement| &statement.nonce)
            .eq(nonces)
            && match self.form {
                Form::Plain(bits) => plain::verifies(bits, statements, proof, progress),
                Form::Tight(r) => tight::verifies(r, None, statements, proof, progress),
                Form::Grouped(r, size) => {
                    tight::verifies(r, Some(size), statements, proof, progress)
                }
            }
    }

    fn parts(&self) -> (&[[u8; 32]], &[u8]) {
        let (nonces, proof) = self
            .bytes
            .split_at_checked(32 * self.count)
            .unwrap_or_default();
        (nonces.as_chunks().0, proof)
    }
}
