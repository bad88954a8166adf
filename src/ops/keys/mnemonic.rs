//! The mnemonics from which Ethereum validators' keys derive. The words never enter the store.

use std::path::Path;

use zeroize::Zeroizing;

use super::import::passwords;
use super::manage;
use crate::codec::text;
use crate::disk::{self, Access, Existing, Source};
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::error::{Code, Locate, Result};
use crate::keyfile::mnemonic::{Mnemonic, Validators};
use crate::ops::Env;
use crate::runtime::parallel;
use crate::runtime::random::os_rng;

/// The most bytes in a mnemonic's file, which is far more than 24 numbered words take in any
/// encoding.
const LIMIT: usize = 64 << 10;

/// Reads a file of words, and gives the keys that derive from them and the BIP-39 passphrase.
pub fn read(env: &Env<'_>, words: &Path, passphrase_file: Option<&Path>) -> Result<Validators> {
    let source = Source::named(words);
    let bytes = source.read_secret("mnemonic", LIMIT)?;
    let text = Zeroizing::new(text::decode(&bytes).at(&source)?.into_owned());
    let mnemonic = Mnemonic::read(&text).at(&source)?;
    if let Some(doubt) = mnemonic.doubt() {
        env.ui.warn(&doubt.at(&source));
    }
    let passphrase = passphrase_file.map(|file| passwords::read(&Source::named(file)));
    let passphrase = passphrase.transpose()?;
    passphrase.iter().try_for_each(|it| it.check_is_plain())?;
    mnemonic.validators(passphrase.as_ref())
}

/// Stores the first validators of a new mnemonic under these names. `keep` must put the words
/// somewhere safe. It runs first, so that no stored key is ever without its words.
pub fn generate(
    env: &Env<'_>,
    names: Vec<KeyName>,
    keep: impl FnOnce(&Mnemonic) -> Result<()>,
) -> Result<Vec<PublicKeyDocument>> {
    let mnemonic = Mnemonic::generate(&mut os_rng())?;
    let validators = mnemonic.validators(None)?;
    env.ui.start("Deriving keys", names.len());
    let keys = parallel::map(&Vec::from_iter((0..).zip(names)), 8, |(index, name)| {
        env.ui.advance(1);
        Ok((name.clone(), validators.signing_key(*index)?))
    });
    let keys = keys.into_iter().collect::<Result<Vec<_>>>()?;
    manage::store_new_after(env, &keys, || keep(&mnemonic))
}

/// Makes a mnemonic and stores its keys, with the words in a file that only its owner can read. Not
/// even `--force` replaces a file here, since it may hold the only copy of another mnemonic.
pub fn generate_to_file(
    env: &Env<'_>,
    names: Vec<KeyName>,
    path: &Path,
) -> Result<Vec<PublicKeyDocument>> {
    if path
        .symlink_metadata()
        .is_ok_and(|it| !it.is_file() || it.len() > 0)
    {
        let cause = format!(
            "{} exists, and a mnemonic never replaces a file",
            path.display()
        );
        let hint = "Choose another path. If an interrupted run left it, `sigfold key import NAME FILE --count N` stores its keys.";
        return Err(Code::OUTPUT_EXISTS.because(cause).with_hint(hint));
    }
    let write = |it: &Mnemonic| {
        disk::write_file(path, it.write().as_bytes(), Access::Private, Existing::Keep)
    };
    let documents = generate(env, names, write)?;
    env.ui.note(&format!(
        "Whoever reads {} has these keys. Move it offline.",
        path.display()
    ));
    Ok(documents)
}
