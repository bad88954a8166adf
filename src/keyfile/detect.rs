//! Telling the formats apart. A file's name plays no part, so a pipe is told as well.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Format;
use crate::codec::hex::is_hex;
use crate::codec::json::Json;
use crate::error::{Code, Result};

/// The field that only one format has, for each format that is a JSON object.
#[derive(Deserialize)]
struct Telltales {
    #[serde(alias = "Crypto")]
    crypto: Option<IgnoredAny>,
    priv_key: Option<IgnoredAny>,
    ciphertext: Option<IgnoredAny>,
}

impl Format {
    pub fn detect(text: &str) -> Result<Self> {
        let text = text.trim();
        let format = if text.starts_with('{') {
            let fields: Telltales = Json::new(text)?.object()?;
            (fields.crypto.map(|_| Self::Eip2335))
                .or(fields.priv_key.map(|_| Self::Cometbft))
                .or(fields.ciphertext.map(|_| Self::Sui))
        } else if let Some(items) = text.strip_prefix('[') {
            match items.trim_start().chars().next() {
                Some('"') => Some(Self::Sui),
                Some('0'..='9') => Some(Self::Solana),
                _ => None,
            }
        } else if text.contains("-----BEGIN OPENSSH ") {
            Some(Self::Openssh)
        } else if text.contains("-----BEGIN ") {
            Some(Self::Pem)
        } else if text.contains('{') {
            None
        } else {
            Self::of_words(text)
        };
        format.ok_or_else(|| Code::UNKNOWN_FORMAT.because("it is no key file that sigfold knows"))
    }

    fn of_words(text: &str) -> Option<Self> {
        const LONGEST_WORD: usize = 16;
        let words = || text.split([',', ';']).flat_map(str::split_whitespace);
        let first = words().next()?;
        match first.chars().count() {
            // Some mnemonic words, such as "face", are hex too.
            ..=LONGEST_WORD if words().nth(5).is_some() => Some(Self::Mnemonic),
            _ if is_hex(first) || first.starts_with("0x") => Some(Self::Hex),
            _ if first.starts_with("suiprivkey") => Some(Self::Sui),
            44 => Some(Self::Sui),
            64 => Some(Self::Hex),
            80..=88 => Some(Self::Solana),
            _ => None,
        }
    }
}
