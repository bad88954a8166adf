//! Secrets in hex or base64 with nothing around them, one a line.
//!
//! Nothing in 32 bytes says what they are: the same bytes serve as a BLS secret, an Ed25519 seed,
//! a public key or an address. The user's `--type` settles it, and a guess is always reported.

use zeroize::Zeroizing;

use super::parts::{from_base64, from_keypair, joined};
use super::pem;
use super::sample::{Sample, entries};
use crate::codec::hex::{SecretHex, is_hex};
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};

/// What libp2p's protobuf puts before an Ed25519 keypair: the key's type, and its length.
const LIBP2P: [u8; 4] = [0x08, 1, 0x12, 64];

fn libp2p_keypair(bytes: &[u8]) -> Option<&[u8]> {
    bytes.strip_prefix(&LIBP2P).filter(|rest| rest.len() == 64)
}

/// Whether the file begins with a key in hex. A key with a mistyped digit counts too, so that the
/// error can name the bad hex and not an unknown format.
pub fn recognizes_hex(file: &Sample<'_>) -> bool {
    let first = file.first();
    // A short word that is hex, such as "face", more likely begins a mnemonic.
    let stands_alone = first.len() > 16 || (first == file.text && !first.is_empty());
    let is_mistyped = first.len() == 64 && first.bytes().filter(u8::is_ascii_hexdigit).count() > 56;
    stands_alone && (is_hex(first) || first.starts_with("0x") || is_mistyped)
}

pub fn recognizes_base64(file: &Sample<'_>) -> bool {
    let is_key = |bytes: &[u8]| {
        matches!(bytes.len(), 32 | 64) || pem::is_der(bytes) || libp2p_keypair(bytes).is_some()
    };
    from_base64(file.first()).is_ok_and(|bytes| is_key(&bytes))
}

/// The warning that 32 bytes of hex may be something other than a BLS secret. It depends on the
/// length alone, so that it tells nothing of the secret's value.
pub fn doubt_of_hex(file: &Sample<'_>) -> Option<&'static str> {
    let bytes = file.first().parse::<SecretHex>().ok()?.0;
    (bytes.len() == 32).then_some(
        "its 32 bytes of hex were taken for a `bls` secret, and could as well be an Ed25519 seed, \
         a public key or an address",
    )
}

pub fn decode(key_type: KeyType, bytes: &[u8]) -> Result<Secret> {
    let public = |what| {
        let cause = format!(
            "it has {} bytes, as {what} has, and a secret has 32",
            bytes.len()
        );
        Err(Code::MALFORMED
            .because(cause)
            .with_hint("Give the private key's file."))
    };
    let bytes = libp2p_keypair(bytes).unwrap_or(bytes);
    match bytes.len() {
        33.. if pem::is_der(bytes) => pem::from_der(bytes),
        64 => from_keypair(bytes),
        20 => public("an address"),
        48 | 96 => public("a BLS public key or signature"),
        _ => Secret::decode(key_type, bytes).map_err(|fault| {
            let hint = "It is no BLS secret. If it is an Ed25519 seed, pass --type ed25519.";
            let is_bls = fault.code() == Code::INVALID_KEY;
            fault.or_hint(is_bls.then_some(hint))
        }),
    }
}

/// Reads a key from each line. Neither hex nor base64 has a checksum, so one bad line casts doubt
/// on the others and fails the whole file.
fn read(
    text: &str,
    key_type: KeyType,
    bytes_of: fn(&str) -> Result<Zeroizing<Vec<u8>>>,
) -> Result<Vec<Result<Secret>>> {
    let key = |(number, entry): (usize, &str)| {
        let secret = bytes_of(entry).and_then(|bytes| decode(key_type, &bytes));
        secret.map(Ok).at(format_args!("line {number}"))
    };
    entries(text)?.into_iter().map(key).collect()
}

pub fn read_hex(text: &str, key_type: Option<KeyType>) -> Result<Vec<Result<Secret>>> {
    let bytes_of = |entry: &str| Ok(entry.parse::<SecretHex>()?.0);
    read(text, key_type.unwrap_or(KeyType::Bls), bytes_of)
}

pub fn read_base64(text: &str, key_type: Option<KeyType>) -> Result<Vec<Result<Secret>>> {
    read(text, key_type.unwrap_or(KeyType::Ed25519), from_base64)
}

pub fn write_hex(secret: &Secret) -> Zeroizing<String> {
    joined(&[&SecretHex::new(&*secret.bytes()).to_text(), "\n"])
}
