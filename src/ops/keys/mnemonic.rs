//! The mnemonics from which Ethereum validators' keys derive. The words never enter the store.

use std::path::Path;

use zeroize::Zeroizing;

use super::import::passwords;
use crate::codec::text;
use crate::disk::Source;
use crate::error::{Locate, Result};
use crate::keyfile::mnemonic::{Mnemonic, Validators};

/// Far more than 24 numbered words take in any encoding.
const LIMIT: usize = 64 << 10;

/// Reads a file of words, and gives the keys that derive from them and the BIP-39 passphrase.
pub fn read(words: &Path, passphrase_file: Option<&Path>) -> Result<Validators> {
    let source = Source::named(words);
    let bytes = source.read_secret("mnemonic", LIMIT)?;
    let text = Zeroizing::new(text::decode(&bytes).at(&source)?.into_owned());
    let mnemonic = Mnemonic::read(&text).at(&source)?;
    let passphrase = passphrase_file.map(|file| passwords::read(&Source::named(file)));
    let passphrase = passphrase.transpose()?;
    passphrase.iter().try_for_each(|it| it.check_is_plain())?;
    mnemonic.validators(passphrase.as_ref())
}
