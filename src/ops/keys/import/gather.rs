//! Reading the keys at a path, as far as can be done without a keystore's KDF.

use std::path::{Path, PathBuf};

use super::found::{FOUND_FILE_LIMIT, Found};
use super::layout;
use super::passwords::{self, Passwords};
use super::search::{Gathered, search};
use crate::disk::Source;
use crate::document::choice::KeyType;
use crate::document::committee::MAX_MEMBERS;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};
use crate::keyfile::mnemonic::Mnemonic;
use crate::keyfile::{Contents, Format, decode, solana};
use crate::runtime::parallel;
use crate::ui::Ui;

const NAMED_FILE_LIMIT: usize = 8 << 20;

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

/// Whether the path names a directory. `-` is standard input, even where a directory has that name.
pub fn is_directory(path: &Path) -> bool {
    path.is_dir() && path.as_os_str() != "-"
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
    pub fn gather(&mut self, path: &Path) -> Result<Gathered> {
        let mut gathered = if is_directory(path) {
            self.reading.derivation.check_is_unused()?;
            match self.reading.format {
                None | Some(Format::Eip2335) => search(path, self.reading.key_type, self.ui)?,
                Some(_) => self.every_file(path)?,
            }
        } else {
            let source = Source::named(path);
            let found = self.file(&source, &source.read_secret("key", NAMED_FILE_LIMIT)?)?;
            Gathered {
                found,
                ..Gathered::default()
            }
        };
        check_count(gathered.found.len() as u64)?;
        let checked = |found: Result<Found>| self.of_expected_type(found?);
        gathered.found = gathered.found.into_iter().map(checked).collect();
        Ok(gathered)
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

    /// Reads each file at the top of a directory in the format that the user named.
    fn every_file(&mut self, directory: &Path) -> Result<Gathered> {
        let mut gathered = Gathered::default();
        for path in layout::listing(directory)? {
            let source = Source::found(&path);
            if path.is_dir() {
                let warning = Code::IGNORED_INPUT.because("it is a directory, and was not entered");
                gathered
                    .left_out
                    .push(warning.with_hint("Import it by itself.").at(source));
                continue;
            }
            let bytes = source.read_secret("key", FOUND_FILE_LIMIT);
            let keys = bytes.and_then(|bytes| self.file(&source, &bytes));
            gathered
                .found
                .extend(keys.unwrap_or_else(|fault| vec![Err(fault)]));
        }
        Ok(gathered)
    }

    fn file(&mut self, source: &Source, bytes: &[u8]) -> Result<Vec<Result<Found>>> {
        let text = decode(bytes).at(source)?;
        let detected = Format::detect(&text, self.reading.format).at(source)?;
        let (format, key_type) = (detected.format, self.reading.key_type);
        if format != Format::Mnemonic {
            self.reading.derivation.check_is_unused()?;
        }
        let mut doubt = detected.doubt.filter(|_| key_type.is_none());
        let secrets = match format.read(detected.text, key_type).at(source)? {
            Contents::Keystores(all) => {
                let found = |listed: Result<_>| Ok(Found::locked(source, listed.at(source)?));
                return Ok(all.into_iter().map(found).collect());
            }
            Contents::Definitions(all) => {
                let found =
                    |entry: Result<_>| entry.and_then(|it| Found::defined(source, it)).at(source);
                return Ok(all.into_iter().map(found).collect());
            }
            Contents::Keys(secrets) => secrets,
            Contents::Mnemonic(words) => {
                doubt = words.doubt();
                self.reading.derivation.keys(&words, self.ui)?
            }
            Contents::LockedOpenssh(key) => {
                vec![self.passwords.common().and_then(|it| key.open(&it))]
            }
        };
        if let Some(doubt) = doubt.filter(|_| secrets.iter().any(Result::is_ok)) {
            self.ui.warn(&doubt.at(source));
        }
        if let (Format::Solana, [Ok(secret)]) = (format, secrets.as_slice()) {
            self.ui
                .note(&format!("Solana address {}", solana::address(secret)));
        }
        let found = |secret: Result<Secret>| {
            Ok(Found {
                is_whole: format == Format::Mnemonic,
                ..Found::open(source, secret.at(source)?)
            })
        };
        Ok(secrets.into_iter().map(found).collect())
    }
}
