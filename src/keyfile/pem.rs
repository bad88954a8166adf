//! An Ed25519 key in PKCS#8, as RFC 8410 lays it out.

use pkcs8::der::Decode;
use pkcs8::der::asn1::OctetStringRef;
use pkcs8::{
    AlgorithmIdentifierRef, LineEnding, ObjectIdentifier, PrivateKeyInfoRef, SecretDocument,
};
use zeroize::Zeroizing;

use super::parts::{ed25519_matching, only_armored, unsupported, unwritable};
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

pub fn read(text: &str) -> Result<Secret> {
    let block = only_armored(text)?;
    match block.split_whitespace().nth(1) {
        Some("ENCRYPTED") => {
            let hint = "Pipe it in: openssl pkey -in FILE | sigfold key import NAME -";
            let error = Code::UNSUPPORTED_KEY.because("an encrypted PEM key is not read");
            return Err(error.with_hint(hint));
        }
        Some(legacy @ ("RSA" | "EC" | "DSA")) => return Err(unsupported(legacy)),
        _ => {}
    }
    let (_, document) = SecretDocument::from_pem(&block).map_err(malformed)?;
    let info: PrivateKeyInfoRef<'_> = document.decode_msg().map_err(malformed)?;
    if info.algorithm.oid != ED25519 {
        return Err(unsupported(algorithm_name(&info.algorithm.oid.to_string())));
    }
    let seed = <&OctetStringRef>::from_der(info.private_key.as_bytes()).map_err(malformed)?;
    match info.public_key {
        Some(public_key) => ed25519_matching(seed.as_bytes(), public_key.raw_bytes()),
        None => Secret::decode(KeyType::Ed25519, seed.as_bytes()),
    }
}

/// Leaves the public key out, since older OpenSSL refuses the version that holds it.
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
