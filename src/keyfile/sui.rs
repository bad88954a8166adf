//! Sui's keys: a flag and a secret in base64 or Bech32, or a BLS protocol key with no flag. A
//! Bech32 key names itself, so it is also found among whatever `sui keytool` printed around it.

use bech32::primitives::decode::CheckedHrpstring;
use bech32::{Bech32, Hrp};
use blake2::{Blake2b256, Digest};
use zeroize::Zeroizing;

use super::bare;
use super::parts::{
    from_base64, halves_disagree, is_base58_address, joined, to_base64, unsupported, unwritable,
};
use super::sample::{Sample, entries, labelled, tokens};
use crate::codec::hex::{Hex, is_hex};
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};

const PREFIX: &str = "suiprivkey";
const ED25519: u8 = 0;
/// The length in base64 of a key, which is the same with its flag (33 bytes) as without (32).
const BASE64_LENGTH: usize = 44;

pub const DOUBT_OF_PROTOCOL_KEY: &str = "its 32 bytes of base64 were taken for Sui's `bls-min-sig` secret, and could as well be an \
     Ed25519 seed, as tmkms writes one, or a public key";

fn is_bech32(token: &str) -> bool {
    token
        .strip_prefix(PREFIX)
        .is_some_and(|rest| rest.starts_with('1'))
}

/// Gives the flag, the first byte that names the algorithm, of a key in base64, if that algorithm
/// is Ed25519, secp256k1 or secp256r1.
fn flag_of(entry: &str) -> Option<u8> {
    match from_base64(entry).ok()?.as_slice() {
        [flag @ 0..=2, key @ ..] if key.len() == 32 => Some(*flag),
        _ => None,
    }
}

pub fn recognizes(file: &Sample<'_>) -> bool {
    let first = file.first();
    let is_base64 = first.len() == BASE64_LENGTH && !is_hex(first) && from_base64(first).is_ok();
    // Most Solana addresses are valid base64 too, and decode to a flag that Sui does not have.
    let is_key = is_base64 && (flag_of(first).is_some() || !is_base58_address(first));
    is_key || file.fields.has("ciphertext") || tokens(file.text).any(is_bech32)
}

/// The warning that a secret in base64 may be a public key, which Sui writes in the same way. Only
/// the JSON list of a `sui.keystore` gets no warning. Testing whether the bytes are a point of the
/// curve would often settle the doubt, but the warning's absence would then leak a bit of the
/// secret.
pub fn doubt(file: &Sample<'_>) -> Option<&'static str> {
    (flag_of(file.first()).is_some() && !file.text.starts_with('[')).then_some(
        "it was taken for a Sui secret, and could as well be a Sui public key or a Solana address",
    )
}

/// Reads every key in a file. `key_type` is the user's `--type`, for 32 bytes that have no flag.
pub fn read(text: &str, key_type: Option<KeyType>) -> Result<Vec<Result<Secret>>> {
    let has_bech32 = tokens(text).any(is_bech32);
    let is_entry = |token: &str| is_bech32(token) || token.len() + 1 >= BASE64_LENGTH;
    let entries = if has_bech32 && !tokens(text).all(is_entry) {
        tokens(text).filter(|token| is_bech32(token)).collect()
    } else if text.trim_start().starts_with('{') {
        let error = Code::UNSUPPORTED_KEY.because("Sui's encrypted keystore is not read");
        return Err(error.with_hint("Import what `sui keytool export` prints for each key."));
    } else {
        Vec::from_iter(entries(text)?.into_iter().map(|(_, entry)| entry))
    };
    let key = |(number, entry)| read_entry(entry, key_type).at(format_args!("key {number}"));
    let keys: Vec<_> = (1..).zip(entries).map(key).collect();
    check_stated_keys(text, &keys).map(|()| keys)
}

/// Compares the public keys and addresses that `sui keytool` printed with those of the secrets. An
/// address is the BLAKE2b-256 hash of the flag and the public key.
fn check_stated_keys(text: &str, keys: &[Result<Secret>]) -> Result<()> {
    let is_of = |label, value: &str, secret: &Secret| {
        let flagged = [&[ED25519], &*secret.public_key()].concat();
        match label {
            "suiAddress" => value
                .parse::<Hex>()
                .is_ok_and(|it| *it == *Blake2b256::digest(&flagged)),
            "peerId" => value == "null" || value == secret.public_key().to_string(),
            _ => {
                value == *to_base64(&flagged)
                    || value == to_base64(&secret.public_key()).trim_end_matches('=')
            }
        }
    };
    let mut stated = labelled(text, |label| {
        matches!(label, "suiAddress" | "peerId" | "publicBase64Key")
    });
    let is_known = |(label, value)| keys.iter().flatten().any(|key| is_of(label, value, key));
    // A key that could not be read has its own error, and its public key cannot be checked.
    let agree = keys.iter().any(Result::is_err) || stated.all(is_known);
    agree.then_some(()).ok_or_else(halves_disagree)
}

fn read_entry(entry: &str, key_type: Option<KeyType>) -> Result<Secret> {
    if entry.starts_with(PREFIX) {
        let checked = CheckedHrpstring::new::<Bech32>(entry).ok();
        let checked = checked.filter(|checked| checked.hrp().as_str() == PREFIX);
        let checked = checked.ok_or_else(|| Code::MALFORMED.because("its checksum is wrong"))?;
        let mut bytes = Zeroizing::new(Vec::with_capacity(entry.len()));
        bytes.extend(checked.byte_iter());
        return read_flagged(&bytes);
    }
    let bytes = from_base64(entry)?;
    match bytes.len() {
        32 => bare::decode(key_type.unwrap_or(KeyType::BlsMinSig), &bytes),
        _ => read_flagged(&bytes),
    }
}

fn read_flagged(bytes: &[u8]) -> Result<Secret> {
    match bytes.split_first().filter(|(_, secret)| secret.len() == 32) {
        Some((&ED25519, seed)) => Secret::decode(KeyType::Ed25519, seed),
        Some((1, _)) => Err(unsupported("secp256k1")),
        Some((2, _)) => Err(unsupported("secp256r1")),
        _ => Err(Code::MALFORMED.because("it is not a known flag and 32 bytes")),
    }
}

pub fn write(secret: &Secret) -> Result<Zeroizing<String>> {
    if secret.key_type() == KeyType::BlsMinSig {
        // A protocol key gets no final newline, so that a reader may decode the whole file as
        // base64.
        return Ok(to_base64(&*secret.bytes()));
    }
    let flagged = Zeroizing::new([&[ED25519], secret.bytes().as_slice()].concat());
    let mut text = Zeroizing::new(String::with_capacity(128));
    let prefix = Hrp::parse(PREFIX).map_err(unwritable)?;
    bech32::encode_to_fmt::<Bech32, _>(&mut *text, prefix, &flagged).map_err(unwritable)?;
    Ok(joined(&[&text, "\n"]))
}
