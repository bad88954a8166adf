//! Signatures and shorthands for the tests of batches and aggregates.

mod agreement;
mod forgeries;
mod vectors;

use curve25519_dalek::Scalar;
use rand_chacha::ChaCha8Rng;
use rand_core::SeedableRng;

use super::aggregate::{CoefficientBits, Form, GroupSize, HalfAggregate, Repetitions};
use super::batch;
use super::keys::{PublicKey, SecretKey};
use super::statement::{Signed, Statement};
use crate::runtime::progress::Silent;

#[derive(Clone, Debug)]
pub struct Line {
    pub key: [u8; 32],
    pub message: Vec<u8>,
    pub signature: [u8; 64],
}

impl Line {
    pub fn is_valid(&self) -> bool {
        PublicKey::decode(&self.key).is_some_and(|key| key.verifies(&self.message, &self.signature))
    }

    pub fn add_to_response(&mut self, change: Scalar) {
        let response = Scalar::from_bytes_mod_order(*self.signature.last_chunk().unwrap());
        self.signature[32..].copy_from_slice((response + change).as_bytes());
    }
}

/// Valid signatures on distinct messages, by `key_count` keys in turn.
pub fn lines(seed: u64, count: usize, key_count: usize) -> Vec<Line> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let keys: Vec<SecretKey> = (0..key_count)
        .map(|_| SecretKey::generate(&mut rng))
        .collect();
    let line = |(index, key): (usize, &SecretKey)| {
        let message = format!("message {index}").into_bytes();
        Line {
            key: key.public_key().encode(),
            signature: key.sign(&message),
            message,
        }
    };
    (0..count).zip(keys.iter().cycle()).map(line).collect()
}

pub fn signed(lines: &[Line]) -> Vec<Signed> {
    let signed = |line: &Line| Signed::new(&line.key, &line.message, &line.signature);
    lines.iter().map(signed).collect()
}

pub fn tight(repetitions: u64) -> Form {
    Form::Tight(Repetitions::new(repetitions).unwrap())
}

pub fn grouped(repetitions: u64, size: u64) -> Form {
    Form::Grouped(
        Repetitions::new(repetitions).unwrap(),
        GroupSize::new(size).unwrap(),
    )
}

fn forms() -> [Form; 4] {
    let plain = |bits| Form::Plain(CoefficientBits::new(bits).unwrap());
    [plain(128), plain(256), tight(64), grouped(64, 2)]
}

pub fn make(form: Form, lines: &[Line]) -> Vec<u8> {
    let aggregate = HalfAggregate::make(form, &signed(lines), &Silent).unwrap();
    aggregate.as_bytes().to_vec()
}

/// Verifies as a reader of files would, from keys and messages alone.
pub fn verifies(form: Form, bytes: &[u8], lines: &[Line]) -> bool {
    HalfAggregate::decode(form, lines.len(), bytes.to_vec()).is_ok_and(|aggregate| {
        let statement = |(i, line): (_, &Line)| aggregate.statement(i, &line.key, &line.message);
        let statements: Option<Vec<Statement>> = lines.iter().enumerate().map(statement).collect();
        aggregate.verifies(&statements.unwrap(), &Silent)
    })
}

fn judge(lines: &[Line]) -> Vec<bool> {
    batch::judge(&signed(lines), &Silent)
}

/// Gives a 32-byte scalar a second encoding.
pub fn add_group_order(scalar: &mut [u8]) {
    let mut carry = 1;
    for (byte, addend) in scalar.iter_mut().zip((-Scalar::ONE).to_bytes()) {
        let sum = u16::from(*byte) + u16::from(addend) + carry;
        (*byte, carry) = (sum as u8, sum >> 8);
    }
}
