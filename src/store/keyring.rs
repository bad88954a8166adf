//! What a command that signs needs to know of the store before it signs.

use super::{Entry, KeyKind, Store};
use crate::codec::hex::Hex;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::error::{Error, Result};

/// The public side of a store, read from its files or asked of an agent. Each method is described
/// at its namesake on [`Store`].
pub trait Keyring: Sync {
    fn entries(&self) -> Result<Vec<Entry>>;

    fn has(&self, entry: &Entry) -> Result<bool>;

    fn lacks(&self, entry: &Entry) -> Error;

    fn public_key(&self, name: &KeyName) -> Result<PublicKeyDocument>;

    fn kind_of(&self, key: &Hex) -> Result<KeyKind>;

    fn group_keys_of(&self, key: &Hex) -> Result<Vec<Hex>>;
}

impl Keyring for Store {
    fn entries(&self) -> Result<Vec<Entry>> {
        self.entries()
    }

    fn has(&self, entry: &Entry) -> Result<bool> {
        self.has(entry)
    }

    fn lacks(&self, entry: &Entry) -> Error {
        self.lacks(entry)
    }

    fn public_key(&self, name: &KeyName) -> Result<PublicKeyDocument> {
        self.public_key(name)
    }

    fn kind_of(&self, key: &Hex) -> Result<KeyKind> {
        self.kind_of(key)
    }

    fn group_keys_of(&self, key: &Hex) -> Result<Vec<Hex>> {
        self.group_keys_of(key)
    }
}
