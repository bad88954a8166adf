//! A BLS key together with the place in a mnemonic's tree that it came from.
//!
//! The path is kept inside the encrypted secret, so that it follows the key through backups. It is
//! a label for keystores, and nothing is derived from it.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::scheme::bls::keys::SecretKey;

/// An EIP-2334 path in the form that every reader of keystores takes: `m` and two or more indices.
#[derive(Clone, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct DerivationPath(String);

impl DerivationPath {
    pub fn of(indices: [u32; 5]) -> Self {
        Self(
            indices
                .iter()
                .fold("m".into(), |path, index| format!("{path}/{index}")),
        )
    }
}

impl TryFrom<String> for DerivationPath {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const MAX_DEPTH: usize = 16;
        let is_index = |part: &str| {
            part.parse()
                .is_ok_and(|index: u32| index.to_string() == part)
        };
        let parts = Vec::from_iter(text.split('/').take(MAX_DEPTH + 2));
        match parts.as_slice() {
            ["m", indices @ ..]
                if (2..=MAX_DEPTH).contains(&indices.len())
                    && indices.iter().copied().all(is_index) =>
            {
                Ok(Self(text))
            }
            _ => Err("it is not a path such as m/12381/3600/0/0/0"),
        }
    }
}

impl fmt::Display for DerivationPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub struct BlsSecret {
    key: SecretKey,
    /// The key's derivation path. It is absent if the key was not derived, or came from a file that
    /// gives no path.
    pub path: Option<DerivationPath>,
}

impl From<SecretKey> for BlsSecret {
    fn from(key: SecretKey) -> Self {
        Self { key, path: None }
    }
}

impl Deref for BlsSecret {
    type Target = SecretKey;

    fn deref(&self) -> &SecretKey {
        &self.key
    }
}
