//! Every hash that sigfold itself defines encodes its input as a transcript.
//!
//! A transcript is a domain tag followed by fields. A byte string, the tag included, is its
//! length and then its bytes; lengths and other integers are 8 bytes, big-endian. The tag fixes
//! the order and kinds of the fields, so two different inputs never encode alike.

use sha2::digest::{FixedOutput, Update};
use sha2::{Sha256, Sha512};

#[derive(Clone)]
pub struct Transcript<H>(H);

impl<H: Update> Transcript<H> {
    /// Begins a transcript in a hasher that has taken no input yet.
    pub fn with(hasher: H, tag: &str) -> Self {
        Self(hasher).bytes(tag)
    }

    pub fn into_hasher(self) -> H {
        self.0
    }

    #[must_use]
    pub fn bytes(mut self, field: impl AsRef<[u8]>) -> Self {
        self.push_bytes(field);
        self
    }

    #[must_use]
    pub fn number(mut self, field: u64) -> Self {
        self.push_number(field);
        self
    }

    pub fn push_bytes(&mut self, field: impl AsRef<[u8]>) {
        let field = field.as_ref();
        self.push_number(field.len() as u64);
        self.0.update(field);
    }

    pub fn push_number(&mut self, field: u64) {
        self.0.update(&field.to_be_bytes());
    }
}

impl Transcript<Sha256> {
    /// Starts a transcript that ends in an id or a digest.
    pub fn sha256(tag: &str) -> Self {
        Self::with(Sha256::default(), tag)
    }

    pub fn finish(self) -> [u8; 32] {
        self.0.finalize_fixed().into()
    }
}

impl Transcript<Sha512> {
    /// Starts a transcript that ends in a scalar: 64 bytes reduce modulo a group order without
    /// measurable bias.
    pub fn sha512(tag: &str) -> Self {
        Self::with(Sha512::default(), tag)
    }

    pub fn finish(self) -> [u8; 64] {
        self.0.finalize_fixed().into()
    }
}

#[cfg(test)]
mod tests {
    use sha2::Digest;

    use super::*;

    #[test]
    fn encodes_as_the_manual_says() {
        let encoded = b"\0\0\0\0\0\0\0\x01t\0\0\0\0\0\0\0\x02ab\0\0\0\0\0\0\x01\x00";
        let transcript = Transcript::sha256("t").bytes("ab").number(256);
        assert_eq!(transcript.finish()[..], Sha256::digest(encoded)[..]);
    }
}
