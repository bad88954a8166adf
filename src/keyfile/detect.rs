//! Tells which format a key file is in. Each format is asked whether the file could be its own, and
//! the answers are weighed here. A file's name plays no part, so input from a pipe works as well.
//!
//! Warnings and errors end up in logs, so they follow from the form of the text, such as its length
//! and its prefix, and never from the value of a secret that is written in that form.

use clap::ValueEnum;
use zeroize::Zeroizing;

use super::sample::Sample;
use super::{
    Format, aptos, bare, bundle, cometbft, definitions, foreign, jwk, near, openssh, pem, solana,
    sui, words,
};
use crate::codec::reply::{self, Fields};
use crate::codec::{opaque, text};
use crate::error::{Code, Error, Result};

pub struct Detected<'a> {
    pub format: Format,
    /// The text that the format's reader is given: the file, less any JSON reply around the key.
    pub text: &'a str,
    /// The warning to give if the same bytes have another reading.
    pub doubt: Option<Error>,
}

/// Decodes a key file's bytes as text. The one binary form that sigfold reads, PKCS#8 in DER, is
/// turned into PEM.
pub fn decode(bytes: &[u8]) -> Result<Zeroizing<String>> {
    if pem::is_der(bytes) {
        return Ok(pem::armor(bytes));
    }
    match text::decode(bytes) {
        Ok(text) => Ok(Zeroizing::new(text.into_owned())),
        Err(_) if matches!(bytes.len(), 32 | 64) && str::from_utf8(bytes).is_err() => {
            let cause = format!(
                "it is {} bytes of binary, which may be a raw key",
                bytes.len()
            );
            let hint = "If it is one: xxd -p -c 64 FILE | sigfold key import NAME - --type TYPE";
            Err(Code::UNSUPPORTED_KEY.because(cause).with_hint(hint))
        }
        Err(fault) => Err(fault),
    }
}

/// The formats that recognize the file.
fn claims(file: &Sample<'_>) -> Vec<Format> {
    let all = Format::value_variants().iter().copied();
    let mut claims: Vec<_> = all.filter(|format| format.recognizes(file)).collect();
    // BIP-39's word lists hold everyday words, which other formats may contain by chance. So a file
    // is a mnemonic only if nothing else recognizes it.
    if claims.len() > 1 {
        claims.retain(|&format| format != Format::Mnemonic);
    }
    claims
}

/// Gives the fields of the file's first JSON object, and the text to read. If the file is one key
/// inside a reply's envelope, that text is the key alone.
fn unwrapped(text: &str) -> Result<(Fields<'_>, &str)> {
    let items = text.strip_prefix('[').map(str::trim_start);
    if !items.unwrap_or(text).starts_with('{') {
        return Ok((Fields::default(), text));
    }
    let is_key = |fields: &Fields<'_>| !claims(&Sample { text: "", fields }).is_empty();
    let mut entries = Vec::new();
    for document in reply::documents(text)? {
        entries.extend(reply::entries(&document, &is_key)?);
    }
    let fields = entries.first().map(Fields::of).unwrap_or_default();
    match entries.as_slice() {
        [only] if is_key(&fields) => Ok((fields, only.text().trim())),
        _ => Ok((fields, text)),
    }
}

impl Format {
    fn recognizes(self, file: &Sample<'_>) -> bool {
        match self {
            Self::Eip2335 => bundle::recognizes(file),
            Self::Mnemonic => words::recognizes(file),
            Self::Cometbft => cometbft::recognizes(file),
            Self::Solana => solana::recognizes(file),
            Self::Sui => sui::recognizes(file),
            Self::Pem => pem::recognizes(file),
            Self::Openssh => openssh::recognizes(file),
            Self::Hex => bare::recognizes_hex(file),
            Self::Base64 => bare::recognizes_base64(file),
            Self::Aptos => aptos::recognizes(file),
            Self::Near => near::recognizes(file),
            Self::Jwk => jwk::recognizes(file),
            Self::Web3signer => definitions::recognizes_web3signer(file),
            Self::Lighthouse => definitions::recognizes_lighthouse(file),
        }
    }

    /// Finds a file's format. If the user has `named` one with `--format`, nothing is guessed.
    pub fn detect(text: &str, named: Option<Self>) -> Result<Detected<'_>> {
        let text = text.trim_end();
        let inner = unwrapped(text.trim_start());
        if let Some(format) = named {
            let text = inner
                .ok()
                .filter(|_| text.trim_start().starts_with(['{', '[']))
                .map_or(text, |it| it.1);
            return Ok(Detected {
                format,
                text,
                doubt: None,
            });
        }
        let (fields, inner) = inner?;
        let file = Sample {
            text: inner,
            fields: &fields,
        };
        let (format, doubt) = match claims(&file).as_slice() {
            [] => return Err(opaque::complaint(text).unwrap_or_else(|| foreign::explain(&file))),
            [Self::Hex] => (Self::Hex, bare::doubt_of_hex(&file)),
            [Self::Sui] => (Self::Sui, sui::doubt(&file)),
            [only] => (*only, None),
            [Self::Sui, Self::Base64] => (Self::Sui, Some(sui::DOUBT_OF_PROTOCOL_KEY)),
            several => {
                let names: Vec<_> = several.iter().map(|format| format.name()).collect();
                let cause = format!("it could be in format {}", names.join(" or "));
                return Err(Code::AMBIGUOUS_FORMAT.because(cause));
            }
        };
        Ok(Detected {
            format,
            // Blank lines at the top are kept, so that errors give true line numbers.
            text: if inner == text.trim_start() {
                text
            } else {
                inner
            },
            doubt: doubt.map(|cause| Code::GUESSED_KEY.because(cause)),
        })
    }
}
