//! Reading the keys at a path, as far as can be done without a keystore's KDF.

use std::path::{Path, PathBuf};

use zeroize::Zeroizing;

use super::layout;
use super::passwords::{self, Passwords};
use crate::codec::hex::Hex;
use crate::codec::text;
use crate::disk::Source;
use crate::document::choice::KeyType;
use crate::document::committee::MAX_MEMBERS;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};
use crate::keyfile::eip2335::Keystore;
use crate::keyfile::mnemonic::Mnemonic;
use crate::keyfile::{Contents, Format, solana};
use crate::runtime::parallel;
use crate::ui::Ui;

const NAMED_FILE_LIMIT: usize = 8 << 20;
const FOUND_FILE_LIMIT: usize = 1 << 20;

/// What the user has said about the files.
#[derive(Default)]
pub struct Reading {
    pub format: Option<Format>,
    pub key_type: Option<KeyType>,
    pub derivation: Derivation,
}

/// Which of a mnemonic's keys are meant.
#[derive(Default, PartialEq)]
pub struct Derivation {
    pub index: Option<u32>,
    pub count: Option<u64>,
    pub passphrase_file: Option<PathBuf>,
}

/// One key, in the place that it has among those at the path.
pub struct Found {
    pub source: Source,
    pub key_type: KeyType,
    /// For a keystore, only what the file claims.
    pub public_key: Option<Hex>,
    pub is_share: bool,
    pub state: State,
}

pub enum State {
    Open(Secret),
    Locked(Box<Keystore>),
}

impl Found {
    fn open(source: &Source, secret: Secret) -> Self {
        Self {
            source: source.clone(),
            key_type: secret.key_type(),
            public_key: Some(secret.public_key()),
            is_share: false,
            state: State::Open(secret),
        }
    }

    fn locked(source: &Source, keystore: Keystore) -> Self {
        Self {
            source: source.clone(),
            key_type: keystore.key_type,
            public_key: keystore.public_key.clone(),
            is_share: keystore.is_described_as_share
                || layout::is_charon_share(source.path(), &keystore),
            state: State::Locked(keystore.into()),
        }
    }
}

fn check_count(count: u64) -> Result<()> {
    if count > MAX_MEMBERS as u64 {
        let cause = format!("{count} keys are past the limit of {MAX_MEMBERS} in one import");
        return Err(Code::OVER_LIMIT.because(cause));
    }
    Ok(())
}

impl Derivation {
    fn keys(&self, mnemonic: &Mnemonic, ui: &dyn Ui) -> Result<Vec<Result<Secret>>> {
        let (first, count) = (self.index.unwrap_or(0), self.count.unwrap_or(1));
        check_count(count)?;
        let last = u32::try_from(u64::from(first) + count.saturating_sub(1));
        let last = last.map_err(|_| Code::USAGE.because("the last index is past 2^32 - 1"))?;
        let file = self.passphrase_file.as_deref().map(Source::named);
        let passphrase = file.as_ref().map(passwords::read).transpose()?;
        passphrase.iter().try_for_each(|it| it.check_is_plain())?;
        let validators = mnemonic.validators(passphrase.as_ref())?;
        let indices: Vec<u32> = (first..=last).collect();
        ui.start("Deriving keys", indices.len());
        Ok(parallel::map(&indices, 8, |&index| {
            ui.advance(1);
            validators.signing_key(index)
        }))
    }

    fn check_is_unused(&self) -> Result<()> {
        let cause = "--index, --count and --mnemonic-passphrase-file are for a mnemonic's file";
        (*self == Self::default())
            .then_some(())
            .ok_or_else(|| Code::USAGE.because(cause))
    }
}

pub struct Gatherer<'a> {
    pub ui: &'a dyn Ui,
    pub reading: Reading,
    pub passwords: Passwords<'a>,
}

impl Gatherer<'_> {
    /// A key that cannot be read keeps its place, so that mending it moves no other.
    pub fn gather(&mut self, path: &Path) -> Result<Vec<Result<Found>>> {
        let found = if path.is_dir() && path.as_os_str() != "-" {
            self.reading.derivation.check_is_unused()?;
            self.directory(path)?
        } else {
            let source = Source::named(path);
            self.file(&source, &source.read_secret("key", NAMED_FILE_LIMIT)?)?
        };
        if found.is_empty() {
            let error = Code::EMPTY.because(format!("{} holds no keys", path.display()));
            let hint = "A directory is searched for keystores, unless --format names another kind.";
            return Err(error.with_hint(hint));
        }
        check_count(found.len() as u64)?;
        let checked = |found: Result<Found>| self.of_expected_type(found?);
        Ok(found.into_iter().map(checked).collect())
    }

    fn of_expected_type(&self, found: Found) -> Result<Found> {
        match self.reading.key_type {
            Some(expected) if expected != found.key_type => {
                let cause = format!("its key is of type {}, not {expected}", found.key_type);
                let error = Code::WRONG_KEY_TYPE.because(cause).at(&found.source);
                Err(error.with_hint("Check that this is the right file."))
            }
            _ => Ok(found),
        }
    }

    fn directory(&mut self, directory: &Path) -> Result<Vec<Result<Found>>> {
        if !matches!(self.reading.format, None | Some(Format::Eip2335)) {
            let mut found = Vec::new();
            for path in layout::listing(directory)?
                .iter()
                .filter(|path| !path.is_dir())
            {
                let source = Source::found(path);
                let bytes = source.read_secret("key", FOUND_FILE_LIMIT);
                let keys = bytes.and_then(|bytes| self.file(&source, &bytes));
                found.extend(keys.unwrap_or_else(|fault| vec![Err(fault)]));
            }
            return Ok(found);
        }
        for place in layout::places(directory) {
            let files = layout::candidates(&place)?;
            let keystores = files
                .iter()
                .filter_map(|file| self.keystore(file).transpose());
            let found: Vec<_> = keystores.collect();
            if !found.is_empty() {
                return Ok(found);
            }
        }
        Ok(Vec::new())
    }

    /// Nothing for a file that is plainly something else.
    fn keystore(&self, file: &Path) -> Result<Option<Found>> {
        let source = Source::found(file);
        let bytes = Zeroizing::new(source.read(FOUND_FILE_LIMIT)?);
        let text = text::decode(&bytes).at(&source)?;
        let is_other = match Format::detect(&text) {
            Ok(format) => format != Format::Eip2335,
            Err(fault) => fault.code() == Code::UNKNOWN_FORMAT,
        };
        if is_other && !layout::is_named_as_keystore(file) {
            self.ui
                .note(&format!("Passed over {source}, which is no keystore"));
            return Ok(None);
        }
        let keystore = Keystore::read(&text, self.bare_type()).at(&source)?;
        Ok(Some(Found::locked(&source, keystore)))
    }

    fn bare_type(&self) -> KeyType {
        self.reading.key_type.unwrap_or(KeyType::Bls)
    }

    fn file(&mut self, source: &Source, bytes: &[u8]) -> Result<Vec<Result<Found>>> {
        let text = Zeroizing::new(text::decode(bytes).at(source)?.into_owned());
        let format = self
            .reading
            .format
            .map_or_else(|| Format::detect(&text), Ok);
        let format = format.at(source)?;
        if format != Format::Mnemonic {
            self.reading.derivation.check_is_unused()?;
        }
        let secrets = match format.read(&text, self.bare_type()).at(source)? {
            Contents::Keystore(keystore) => return Ok(vec![Ok(Found::locked(source, keystore))]),
            Contents::Keys(secrets) => secrets,
            Contents::Mnemonic(words) => self.reading.derivation.keys(&words, self.ui)?,
            Contents::LockedOpenssh(key) => {
                vec![self.passwords.common().and_then(|it| key.open(&it))]
            }
        };
        if let (Format::Solana, [Ok(secret)]) = (format, secrets.as_slice()) {
            self.ui
                .note(&format!("Solana address {}", solana::address(secret)));
        }
        let found = |secret: Result<Secret>| Ok(Found::open(source, secret.at(source)?));
        Ok(secrets.into_iter().map(found).collect())
    }
}
