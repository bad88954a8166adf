//! An Ed25519 key in PKCS#8, as RFC 8410 lays it out, in PEM or in DER.

use pkcs8::der::Decode;
use pkcs8::der::asn1::OctetStringRef;
use pkcs8::{
    AlgorithmIdentifierRef, LineEnding, ObjectIdentifier, PrivateKeyInfoRef, SecretDocument,
};
use zeroize::Zeroizing;

use super::parts::{
    ed25519_matching, joined, only_armored, to_base64, unarmored, unsupported, unwritable,
};
use super::sample::Sample;
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result};

const LABEL: &str = "PRIVATE KEY";
const ED25519: ObjectIdentifier = ObjectIdentifier::new_unwrap("1.3.101.112");

fn malformed<E>(_: E) -> Error {
    Code::MALFORMED.because("it is not a well-formed PKCS#8 key")
}

fn algorithm_name(oid: &str) -> &str {
    match oid {
        "1.2.840.113549.1.1.1" => "RSA",
        "1.2.840.10045.2.1" => "EC",
        "1.3.101.110" => "X25519",
        "1.3.101.113" => "Ed448",
        other => other,
    }
}

/// The bytes before the seed in a key as the ring crate wrote it for years; `RING_MIDDLE` lies
/// between the seed and the public key. ring tagged the public key explicitly, where the standard
/// tags it implicitly.
const RING_START: &[u8] = b"\x30\x53\x02\x01\x01\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";
const RING_MIDDLE: &[u8] = b"\xa1\x23\x03\x21\x00";

pub fn recognizes(file: &Sample<'_>) -> bool {
    let has = |mark| file.text.contains(mark);
    has("-----BEGIN ") && has("PRIVATE KEY") && !has("-----BEGIN OPENSSH ")
}

/// Whether the bytes begin as a private key in DER does: with a sequence, and in it a small version
/// number. At least 48 bytes are required, so that a bare 32-byte secret is never mistaken for DER.
pub fn is_der(bytes: &[u8]) -> bool {
    let is_key = matches!(
        bytes,
        [0x30, _, 2, 1, 0 | 1, ..]
            | [0x30, 0x81, _, 2, 1, 0 | 1, ..]
            | [0x30, 0x82, _, _, 2, 1, 0 | 1, ..]
    );
    is_key && bytes.len() >= 48
}

pub fn armor(der: &[u8]) -> Zeroizing<String> {
    joined(&[
        "-----BEGIN ",
        LABEL,
        "-----\n",
        &to_base64(der),
        "\n-----END ",
        LABEL,
        "-----\n",
    ])
}

pub fn read(text: &str) -> Result<Secret> {
    let (label, body) = only_armored(text)?;
    let refused = |cause, hint| Err(Code::UNSUPPORTED_KEY.because(cause).with_hint(hint));
    match label.split_whitespace().next() {
        Some("ENCRYPTED") => refused(
            "an encrypted PEM key is not read",
            "Pipe it in: openssl pkey -in FILE | sigfold key import NAME -",
        ),
        Some("TENDERMINT") => refused(
            "it is an encrypted account key from a Cosmos keyring",
            "A validator signs blocks with the key in priv_validator_key.json.",
        ),
        Some("PGP") => refused(
            "it is an OpenPGP key",
            "Give a key in PKCS#8 or OpenSSH's format.",
        ),
        Some(legacy @ ("RSA" | "EC" | "DSA")) => Err(unsupported(legacy)),
        _ => from_der(&unarmored(body).map_err(malformed)?),
    }
}

pub fn from_der(der: &[u8]) -> Result<Secret> {
    if let Some((seed, rest)) = der
        .strip_prefix(RING_START)
        .and_then(|it| it.split_at_checked(32))
        && let Some(public_key) = rest.strip_prefix(RING_MIDDLE)
    {
        return ed25519_matching(seed, public_key);
    }
    let info = PrivateKeyInfoRef::from_der(der).map_err(malformed)?;
    if info.algorithm.oid != ED25519 {
        return Err(unsupported(algorithm_name(&info.algorithm.oid.to_string())));
    }
    let seed = <&OctetStringRef>::from_der(info.private_key.as_bytes()).map_err(malformed)?;
    match info.public_key {
        Some(public_key) => ed25519_matching(seed.as_bytes(), public_key.raw_bytes()),
        None => Secret::decode(KeyType::Ed25519, seed.as_bytes()),
    }
}

/// Writes an Ed25519 key as PKCS#8 in PEM. The public key is left out, since older OpenSSL refuses
/// the version of PKCS#8 that holds it.
pub fn write(secret: &Secret) -> Result<Zeroizing<String>> {
    const OCTET_STRING_OF_32: &[u8] = &[0x04, 32];
    let inner = Zeroizing::new([OCTET_STRING_OF_32, &*secret.bytes()].concat());
    let algorithm = AlgorithmIdentifierRef {
        oid: ED25519,
        parameters: None,
    };
    let info = PrivateKeyInfoRef::new(algorithm, OctetStringRef::new(&inner).map_err(unwritable)?);
    let document = SecretDocument::encode_msg(&info).map_err(unwritable)?;
    document.to_pem(LABEL, LineEnding::LF).map_err(unwritable)
}
