//! A Solana keypair: the seed and then the public key, as a JSON array or in base58.

use std::fmt::Write;

use serde_json::value::RawValue;
use zeroize::Zeroizing;

use super::parts::{from_base58, from_keypair, to_keypair};
use super::sample::Sample;
use crate::codec::hex::is_hex;
use crate::codec::json::Json;
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Result};

pub fn recognizes(file: &Sample<'_>) -> bool {
    let first = file.first();
    if let Some(items) = file.text.strip_prefix('[') {
        let rest = items.trim_start().strip_prefix(first).map(str::trim_start);
        return first.parse::<u64>().is_ok() && rest.is_some_and(|rest| rest.starts_with(','));
    }
    // A keypair with a character lost or mistyped counts too, so that the error can name that
    // fault.
    let is_alphanumeric = first.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (80..=88).contains(&first.len()) && is_alphanumeric && !is_hex(first)
}

pub fn read(text: &str, key_type: Option<KeyType>) -> Result<Secret> {
    let half = |what, hint| {
        Code::MALFORMED
            .because(format!("it has 32 bytes, {what}"))
            .with_hint(hint)
    };
    let text = text.trim().trim_matches('"');
    if !text.starts_with('[') {
        let bytes = from_base58(text)?;
        return match bytes.len() {
            32 => Err(half(
                "as an address has, and a keypair has 64",
                "Give the keypair's file.",
            )),
            _ => from_keypair(&bytes),
        };
    }
    // The items are borrowed from the text and parsed into a buffer that never moves, so that no
    // unwiped copy of the secret is left.
    let items: Vec<&RawValue> = Json::new(text)?.value()?;
    let mut bytes = Zeroizing::new(Vec::with_capacity(items.len()));
    for (number, item) in (1..).zip(items) {
        let not_a_byte = |_| Code::MALFORMED.because(format!("item {number} is not a byte"));
        bytes.push(item.get().parse().map_err(not_a_byte)?);
    }
    match (bytes.len(), key_type) {
        (32, Some(key_type)) => Secret::decode(key_type, &bytes),
        (32, None) => Err(half(
            "which could be a seed or a public key, and a keypair has 64",
            "If it is a seed, pass --format solana --type ed25519.",
        )),
        _ => from_keypair(&bytes),
    }
}

pub fn write(secret: &Secret) -> Zeroizing<String> {
    let mut text = Zeroizing::new(String::with_capacity(64 * 4 + 2));
    for byte in to_keypair(secret).iter() {
        let before = if text.is_empty() { '[' } else { ',' };
        // Writing to a string cannot fail.
        let _ = write!(text, "{before}{byte}");
    }
    text.push_str("]\n");
    text
}

pub fn address(secret: &Secret) -> String {
    bs58::encode(secret.public_key()).into_string()
}
