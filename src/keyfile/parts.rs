//! The encodings and errors that several formats share.

use base64ct::{Base64, Encoding};
use zeroize::Zeroizing;

use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result, abridged};

pub fn unsupported(algorithm: impl std::fmt::Display) -> Error {
    Code::UNSUPPORTED_KEY.because(format!("its key is of type {}", abridged(algorithm)))
}

pub fn unwritable(fault: impl std::fmt::Display) -> Error {
    Code::IO.because(format!("cannot encode the key: {fault}"))
}

pub fn halves_disagree() -> Error {
    Code::HALVES_DISAGREE.because("its public key is not the one that its secret gives")
}

pub fn ed25519_matching(seed: &[u8], public_key: &[u8]) -> Result<Secret> {
    let secret = Secret::decode(KeyType::Ed25519, seed)?;
    let agree = *secret.public_key() == *public_key;
    agree.then_some(secret).ok_or_else(halves_disagree)
}

/// Reads a seed followed by its public key.
pub fn from_keypair(bytes: &[u8]) -> Result<Secret> {
    if bytes.len() != 64 {
        let cause = format!("it has {} bytes, and a keypair has 64", bytes.len());
        return Err(Code::MALFORMED.because(cause));
    }
    let (seed, public_key) = bytes.split_at(32);
    ed25519_matching(seed, public_key)
}

pub fn to_keypair(secret: &Secret) -> Zeroizing<Vec<u8>> {
    Zeroizing::new([secret.bytes().as_slice(), &secret.public_key()].concat())
}

pub fn from_base64(text: &str) -> Result<Zeroizing<Vec<u8>>> {
    let mut bytes = Zeroizing::new(vec![0; text.len()]);
    let decoded = Base64::decode(text.trim(), &mut bytes).map(<[u8]>::len);
    bytes.truncate(decoded.map_err(|_| Code::MALFORMED.because("it is not base64"))?);
    Ok(bytes)
}

/// Decodes base58 of up to 64 bytes, which is the size of a keypair.
pub fn from_base58(text: &str) -> Result<Zeroizing<Vec<u8>>> {
    let mut bytes = Zeroizing::new(vec![0; 64]);
    let length = bs58::decode(text).onto(bytes.as_mut_slice());
    bytes.truncate(length.map_err(|_| Code::MALFORMED.because("it is not 64 bytes in base58"))?);
    Ok(bytes)
}

pub fn is_base58_address(text: &str) -> bool {
    from_base58(text).is_ok_and(|bytes| bytes.len() == 32)
}

pub fn to_base64(bytes: &[u8]) -> Zeroizing<String> {
    Zeroizing::new(Base64::encode_string(bytes))
}

/// Joins texts in a buffer that is allocated once, since growing it would leave an unwiped copy.
pub fn joined(parts: &[&str]) -> Zeroizing<String> {
    Zeroizing::new(parts.concat())
}

/// The lines that are not blank, trimmed, each with its number.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(
        text.lines()
            .flat_map(|line| line.split('\r'))
            .map(str::trim),
    );
    lines.filter(|(_, line)| !line.is_empty())
}

/// The one private key in a PEM file: its label, and the text between its two boundaries.
pub fn only_armored(text: &str) -> Result<(&str, &str)> {
    let blocks = text
        .split("-----BEGIN ")
        .skip(1)
        .filter_map(|block| block.split_once("-----"));
    let keys: Vec<_> = blocks
        .filter(|(label, _)| label.contains("PRIVATE KEY"))
        .collect();
    match keys.as_slice() {
        [(label, rest)] => {
            let body = rest.split_once("-----END ").map(|(body, _)| (*label, body));
            body.ok_or_else(|| Code::MALFORMED.because("its PEM block is cut short"))
        }
        [] => Err(Code::MALFORMED.because("it has no PEM block with a private key")),
        _ => Err(Code::MALFORMED
            .because("it holds several private keys")
            .with_hint("Put each in a file of its own.")),
    }
}

/// Decodes the body of a PEM block, however pasting has wrapped or indented its lines. An
/// environment variable often has spaces, or a backslash and `n`, in place of the line breaks.
pub fn unarmored(body: &str) -> Result<Zeroizing<Vec<u8>>> {
    let lines = body.split("\\n").flat_map(|line| line.split("\\r"));
    from_base64(&joined(&Vec::from_iter(
        lines.flat_map(str::split_whitespace),
    )))
}
