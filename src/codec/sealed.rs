//! Encrypts and decrypts age files, with limits that a hostile file cannot get past.

// age discourages X25519 recipients, but most identity files in use are still of that kind.
#![allow(deprecated)]

use std::collections::HashSet;
use std::fmt;
use std::io::{BufRead, Read, Seek, Write};
use std::str::FromStr;

use age::armor::ArmoredReader;
use age::{DecryptError, Decryptor, Encryptor};
use age_core::format::{FileKey, Stanza};
use zeroize::Zeroizing;

use crate::error::{Code, Error, Result, check_fits};
use crate::runtime::memory;

/// The most bytes in an age header, which leaves room for some seventy post-quantum recipients.
const MAX_HEADER_BYTES: usize = 128 << 10;
const MAX_HEADER_LINES: usize = 2048;

/// How many bytes at the start of a file are sure to hold any header that is within the limits,
/// even in ASCII armor.
pub const HEADER_WITHIN: usize = 2 * MAX_HEADER_BYTES;

fn unsealable(cause: impl fmt::Display) -> Error {
    Code::MALFORMED.because(format!("cannot encrypt: {cause}"))
}

pub fn encryptor<'a>(
    recipients: impl IntoIterator<Item = &'a dyn age::Recipient>,
) -> Result<Encryptor> {
    Encryptor::with_recipients(recipients.into_iter()).map_err(unsealable)
}

pub fn seal<'a>(
    plaintext: &[u8],
    recipients: impl IntoIterator<Item = &'a dyn age::Recipient>,
) -> Result<Vec<u8>> {
    let encryptor = encryptor(recipients)?;
    let sealed = encryptor.wrap_output(Vec::new()).and_then(|mut writer| {
        writer.write_all(plaintext)?;
        writer.finish()
    });
    sealed.map_err(unsealable)
}

/// An age recipient, post-quantum or X25519.
#[derive(Clone, PartialEq, Eq)]
pub enum AnyRecipient {
    PostQuantum(Box<age::pq::Recipient>),
    Classic(age::x25519::Recipient),
}

impl FromStr for AnyRecipient {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let post_quantum = text
            .trim()
            .parse()
            .map(|it| Self::PostQuantum(Box::new(it)));
        // The error never quotes the text, which may be the secret identity, given by mistake.
        let outcome = post_quantum.or_else(|_| text.trim().parse().map(Self::Classic));
        outcome.map_err(|_| {
            // A plugin's recipient has the plugin's name between two separators.
            let is_plugins = text
                .trim()
                .strip_prefix("age1")
                .is_some_and(|rest| rest.contains('1') && !rest.starts_with("pq1"));
            let error = Code::MALFORMED.because(match text.trim().starts_with("ssh-") {
                true => "that is an SSH key, which sigfold does not take as a recipient",
                false if is_plugins => "that is a plugin's recipient, and sigfold runs no plugins",
                false => "that is not an age recipient",
            });
            error.with_hint("`age-keygen -y FILE` prints an identity's recipient.")
        })
    }
}

impl fmt::Display for AnyRecipient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PostQuantum(recipient) => recipient.fmt(f),
            Self::Classic(recipient) => recipient.fmt(f),
        }
    }
}

impl age::Recipient for AnyRecipient {
    /// Wraps the file key, and drops the label by which age refuses to mix post-quantum and classic
    /// recipients. A user who adds a classic recipient has chosen to give up post-quantum secrecy,
    /// and is told so.
    fn wrap_file_key(
        &self,
        key: &FileKey,
    ) -> std::result::Result<(Vec<Stanza>, HashSet<String>), age::EncryptError> {
        let (stanzas, _) = match self {
            Self::PostQuantum(recipient) => recipient.wrap_file_key(key)?,
            Self::Classic(recipient) => recipient.wrap_file_key(key)?,
        };
        Ok((stanzas, HashSet::new()))
    }
}

pub fn seal_to<'a>(
    plaintext: &[u8],
    recipients: impl IntoIterator<Item = &'a AnyRecipient>,
) -> Result<Vec<u8>> {
    seal(plaintext, recipients.into_iter().map(|it| it as _))
}

/// Whether an age file's header ends within the limits. The age crate sets none, and parses a
/// header again from its start after each line, so a hostile file could take quadratic time.
fn has_short_header(sealed: &[u8]) -> bool {
    let start = sealed.get(..HEADER_WITHIN).unwrap_or(sealed);
    let unarmored = ArmoredReader::new(start).take(MAX_HEADER_BYTES as u64);
    let lines = unarmored.split(b'\n').map_while(|line| line.ok());
    (lines.take(MAX_HEADER_LINES)).any(|line| line.starts_with(b"--- "))
}

fn read_header(sealed: &[u8]) -> Result<Decryptor<impl BufRead>> {
    if sealed.len() > MAX_HEADER_LINES && !has_short_header(sealed) {
        return Err(unopened(DecryptError::InvalidHeader));
    }
    Decryptor::new_buffered(ArmoredReader::new(sealed)).map_err(unopened)
}

pub fn is_under_passphrase(sealed: &[u8]) -> Result<bool> {
    Ok(read_header(sealed)?.is_scrypt())
}

/// Decrypts a file, or fails with `wrong_credential` if it is for none of the identities.
pub fn open<'a>(
    sealed: &[u8],
    identities: impl IntoIterator<Item = &'a dyn age::Identity>,
) -> Result<Zeroizing<Vec<u8>>> {
    check_fits(memory::fits(2 * sealed.len()), "what it holds")?;
    let mut reader = read_header(sealed)?
        .decrypt(identities.into_iter())
        .map_err(unopened)?;
    // The buffer is longer than the plaintext, so it never grows. Growing would leave an unwiped
    // copy.
    let mut plaintext = Zeroizing::new(Vec::with_capacity(sealed.len()));
    let outcome = reader.read_to_end(&mut plaintext);
    outcome.map_err(|fault| unopened(fault.into()))?;
    Ok(plaintext)
}

/// Decrypts a file piece by piece. The caller has bounded its header with [`is_under_passphrase`].
pub fn open_stream<R: Read + Seek>(
    sealed: R,
    identities: Vec<&dyn age::Identity>,
) -> Result<impl Read + Seek + use<R>> {
    let header = Decryptor::new_buffered(ArmoredReader::new(sealed));
    header
        .and_then(|header| header.decrypt(identities.into_iter()))
        .map_err(unopened)
}

fn unopened(fault: DecryptError) -> Error {
    match fault {
        DecryptError::NoMatchingKeys | DecryptError::DecryptionFailed => {
            Code::WRONG_CREDENTIAL.because("it is not encrypted to this identity")
        }
        DecryptError::ExcessiveWork { required, .. } => Code::OVER_LIMIT.because(format!(
            "it asks for scrypt work of 2^{required}, which is past the limit"
        )),
        _ => Code::MALFORMED.because("it is not a whole age file"),
    }
}
