//! One key that has been found in a file, and may still be encrypted.

use std::path::{Path, PathBuf};

use zeroize::Zeroizing;

use super::layout;
use crate::codec::hex::Hex;
use crate::disk::Source;
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};
use crate::keyfile::bundle::Listed;
use crate::keyfile::decode;
use crate::keyfile::definitions::{Definition, Pointer};
use crate::keyfile::eip2335::Keystore;
use crate::keyfile::password::Password;

/// The most bytes in a file that the user did not name.
pub const FOUND_FILE_LIMIT: usize = 1 << 20;

pub struct Found {
    pub source: Source,
    pub key_type: KeyType,
    /// The public key, if it is known. For a keystore that is still encrypted, it is only what the
    /// file claims.
    pub public_key: Option<Hex>,
    pub state: State,
    /// Whether the key's origin proves that it is whole and not a share, as a mnemonic does.
    pub is_whole: bool,
    /// The password that a signer's own configuration gives for this keystore.
    pub listed_password: Option<ListedPassword>,
}

pub enum State {
    Open(Secret),
    Locked(Box<Keystore>),
}

pub enum ListedPassword {
    Text(Password),
    File(PathBuf),
}

impl Found {
    pub fn open(source: &Source, secret: Secret) -> Self {
        Self {
            source: source.clone(),
            key_type: secret.key_type(),
            public_key: Some(secret.public_key()),
            state: State::Open(secret),
            is_whole: false,
            listed_password: None,
        }
    }

    pub fn locked(source: &Source, Listed { keystore, password }: Listed) -> Self {
        Self {
            source: source.clone(),
            key_type: keystore.key_type,
            public_key: keystore.public_key.clone(),
            state: State::Locked(keystore.into()),
            is_whole: false,
            listed_password: password.map(ListedPassword::Text),
        }
    }

    /// The key that an entry of the configuration file `source` holds or points to.
    pub fn defined(source: &Source, definition: Definition) -> Result<Self> {
        match definition {
            Definition::Key(secret) => Ok(Self::open(source, secret)),
            Definition::Keystore(pointer) => Self::pointed_to(source.path(), pointer),
        }
    }

    fn pointed_to(configuration: &Path, pointer: Pointer) -> Result<Self> {
        let path = layout::locate(configuration, &pointer.file).ok_or_else(|| {
            let error = Code::IO.because(format!("its keystore {} is not there", pointer.file));
            error.with_hint("Import that keystore from where it is now.")
        })?;
        let source = Source::found(&path);
        let bytes = Zeroizing::new(source.read(FOUND_FILE_LIMIT)?);
        let keystore = decode(&bytes)
            .and_then(|text| Keystore::read(&text, KeyType::Bls))
            .at(&source)?;
        if let (Some(listed), Some(claimed)) = (&pointer.public_key, &keystore.public_key)
            && listed != claimed
        {
            return Err(
                Code::HALVES_DISAGREE.because(format!("{source} is not the keystore of {listed}"))
            );
        }
        let mut found = Self::locked(
            &source,
            Listed {
                keystore,
                password: pointer.password,
            },
        );
        let file = pointer
            .password_file
            .and_then(|file| layout::locate(configuration, &file));
        // Lighthouse reads the password's file only if the entry has no password of its own.
        found.listed_password = found.listed_password.or(file.map(ListedPassword::File));
        Ok(found)
    }

    pub fn keystore(&self) -> Option<&Keystore> {
        match &self.state {
            State::Open(_) => None,
            State::Locked(keystore) => Some(keystore),
        }
    }
}
