//! Bare secrets in hex, one a line.

use zeroize::Zeroizing;

use super::parts::{joined, numbered_lines};
use crate::codec::hex::SecretHex;
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Locate, Result};

/// Hex has no checksum, so one bad line discredits the whole file.
pub fn read(text: &str, key_type: KeyType) -> Result<Vec<Result<Secret>>> {
    let key = |(number, line): (usize, &str)| {
        let bytes = line.parse::<SecretHex>();
        let secret = bytes.and_then(|bytes| Secret::decode(key_type, &bytes.0));
        secret.map(Ok).at(format_args!("line {number}"))
    };
    numbered_lines(text).map(key).collect()
}

pub fn write(secret: &Secret) -> Zeroizing<String> {
    joined(&[&SecretHex::new(&*secret.bytes()).to_text(), "\n"])
}
