//! Sui's keys: a flag and a secret in base64 or Bech32, or a BLS protocol key with no flag.

use bech32::primitives::decode::CheckedHrpstring;
use bech32::{Bech32, Hrp};
use zeroize::Zeroizing;

use super::parts::{from_base64, joined, numbered_lines, to_base64, unsupported, unwritable};
use crate::codec::json::Json;
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};

const PREFIX: &str = "suiprivkey";
const ED25519: u8 = 0;

pub fn read(text: &str) -> Result<Vec<Result<Secret>>> {
    let entries: Vec<&str> = match text.trim_start().chars().next() {
        Some('{') => {
            let error = Code::UNSUPPORTED_KEY.because("Sui's encrypted keystore is not read");
            return Err(error.with_hint("Import what `sui keytool export` gives for each key."));
        }
        Some('[') => Json::new(text)?.value()?,
        _ => numbered_lines(text).map(|(_, line)| line).collect(),
    };
    let key = |(number, entry)| read_entry(entry).at(format_args!("key {number}"));
    Ok((1..).zip(entries).map(key).collect())
}

fn read_entry(entry: &str) -> Result<Secret> {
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
        32 => Secret::decode(KeyType::BlsMinSig, &bytes),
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
        // No final newline, so that a reader may decode the whole file.
        return Ok(to_base64(&*secret.bytes()));
    }
    let flagged = Zeroizing::new([&[ED25519], secret.bytes().as_slice()].concat());
    let mut text = Zeroizing::new(String::with_capacity(128));
    let prefix = Hrp::parse(PREFIX).map_err(unwritable)?;
    bech32::encode_to_fmt::<Bech32, _>(&mut *text, prefix, &flagged).map_err(unwritable)?;
    Ok(joined(&[&text, "\n"]))
}
