//! A Solana keypair: the seed and then the public key, as a JSON array or in base58.

use std::fmt::Write;

use serde_json::value::RawValue;
use zeroize::Zeroizing;

use super::parts::{from_keypair, to_keypair};
use crate::codec::json::Json;
use crate::document::secret::Secret;
use crate::error::{Code, Result};

pub fn read(text: &str) -> Result<Secret> {
    let text = text.trim();
    if !text.starts_with('[') {
        let mut bytes = Zeroizing::new([0; 64]);
        let length = bs58::decode(text).onto(bytes.as_mut_slice());
        let length = length.map_err(|_| Code::MALFORMED.because("it is not 64 bytes in base58"))?;
        return from_keypair(bytes.split_at(length).0);
    }
    // Borrowed, so that the bytes go straight into a buffer that never moves.
    let items: Vec<&RawValue> = Json::new(text)?.value()?;
    let mut bytes = Zeroizing::new(Vec::with_capacity(items.len()));
    for (number, item) in (1..).zip(items) {
        let not_a_byte = |_| Code::MALFORMED.because(format!("item {number} is not a byte"));
        bytes.push(item.get().parse().map_err(not_a_byte)?);
    }
    from_keypair(&bytes)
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
