//! What one file in a directory holds, judged by its contents.

use std::io::Read;
use std::path::Path;

use zeroize::Zeroizing;

use super::found::{FOUND_FILE_LIMIT, Found};
use super::layout;
use crate::codec::opaque::Opaque;
use crate::codec::reply;
use crate::disk::Source;
use crate::document::choice::KeyType;
use crate::error::{Code, Error, Locate, Result};
use crate::keyfile::definitions::Definition;
use crate::keyfile::{Contents, Format, decode};

pub enum Holds {
    /// The file holds keystores, each of which may have a fault of its own.
    Keystores(Vec<Result<Found>>),
    /// The file is Web3Signer's or Lighthouse's configuration, which lists that signer's keys.
    Definitions(Vec<Result<Definition>>),
    /// The file cannot be read, or is cut short. `is_keystore` says whether what is left of it has
    /// a keystore's fields.
    Damage {
        fault: Error,
        is_keystore: bool,
    },
    /// The file may hold a key, but not one that a search of a directory takes. The error says why.
    OtherKey(Error),
    Nothing,
}

/// Judges a file that is too long for a keystore by its first bytes, since it may be an archive of
/// keystores.
fn inspect_long(source: &Source, fault: Error) -> Holds {
    let mut head = Zeroizing::new(Vec::with_capacity(Opaque::HEAD + 1));
    let is_read = source.open().is_ok_and(|file| {
        file.take(Opaque::HEAD as u64)
            .read_to_end(&mut head)
            .is_ok()
    });
    match Opaque::of(&head).filter(|it| is_read && it.is_container()) {
        Some(container) => Holds::OtherKey(container.error().at(source)),
        None => damaged(fault, &head),
    }
}

/// Whether the bytes have the fields of a keystore, whatever is wrong with them.
fn has_keystore_fields(bytes: &[u8]) -> bool {
    let has = |name: &str| memchr::memmem::find(bytes, name.as_bytes()).is_some();
    has("\"crypto\"") && (has("\"kdf") || has("\"checksum") || has("\"cipher"))
}

fn damaged(fault: Error, bytes: &[u8]) -> Holds {
    let is_keystore = bytes.trim_ascii_start().starts_with(b"{") && has_keystore_fields(bytes);
    Holds::Damage { fault, is_keystore }
}

/// Judges a text that matches no key format. It may be damaged JSON, a key of a kind that cannot be
/// imported, or no key at all.
fn inspect_unclaimed(text: &str, fault: Error) -> Holds {
    let is_broken = text.trim_start().starts_with('{') && reply::documents(text).is_err();
    let may_be_key = [Code::UNSUPPORTED_KEY, Code::AMBIGUOUS_FORMAT].contains(&fault.code());
    match (
        is_broken,
        may_be_key || has_keystore_fields(text.as_bytes()),
    ) {
        (true, _) => damaged(fault, text.as_bytes()),
        (false, true) => Holds::OtherKey(fault),
        (false, false) => Holds::Nothing,
    }
}

pub fn inspect(path: &Path, key_type: Option<KeyType>) -> Holds {
    let source = Source::found(path);
    let bytes = match source.read(FOUND_FILE_LIMIT) {
        Ok(bytes) => Zeroizing::new(bytes),
        Err(fault) if fault.code() == Code::OVER_LIMIT => return inspect_long(&source, fault),
        Err(fault) => return damaged(fault, &[]),
    };
    let text = match decode(&bytes).at(&source) {
        Ok(text) => text,
        Err(fault) if fault.code() == Code::UNSUPPORTED_KEY => return Holds::OtherKey(fault),
        Err(fault) if Opaque::of(&bytes).is_some_and(Opaque::is_container) => {
            return Holds::OtherKey(fault);
        }
        Err(fault) => return damaged(fault, &bytes),
    };
    // A one-word file that is named as a password is passed over, since a random password looks
    // just like a key in hex or base64.
    if layout::is_named_as_password(path) && !text.trim().contains([' ', '\n', '{', '[']) {
        return Holds::Nothing;
    }
    let detected = match Format::detect(&text, None).at(&source) {
        Ok(detected) => detected,
        Err(fault) => return inspect_unclaimed(&text, fault),
    };
    let format = detected.format;
    // One hex value that is too short or too long for a key is passed over, since a client's
    // directory also has numbers and transactions in hex.
    if format == Format::Hex
        && !text.trim().contains(char::is_whitespace)
        && !matches!(text.trim().len(), 64..=180)
    {
        return Holds::Nothing;
    }
    let is_searched_for =
        [Format::Eip2335, Format::Web3signer, Format::Lighthouse].contains(&format);
    match is_searched_for.then(|| format.read(detected.text, key_type).at(&source)) {
        Some(Ok(Contents::Keystores(keystores))) => {
            let found = |listed: Result<_>| Ok(Found::locked(&source, listed.at(&source)?));
            Holds::Keystores(keystores.into_iter().map(found).collect())
        }
        Some(Ok(Contents::Definitions(definitions))) => Holds::Definitions(definitions),
        Some(Err(fault)) => Holds::Keystores(vec![Err(fault)]),
        _ => Holds::OtherKey(
            Code::IGNORED_INPUT
                .because(format!(
                    "it may hold a key in format {format}, and is no keystore"
                ))
                .with_hint("To store it, import that file by itself.")
                .at(&source),
        ),
    }
}
