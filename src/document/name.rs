//! The names that users choose: a stored key's, which becomes a file name, and a member's and a
//! context's, which never do.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::codec::hex::{Hex, is_hex};
use crate::error::{Code, Error, Result, abridged, glimpse};

/// Refuses a context that is too long. A context names what a committee's signatures are for, such
/// as a chain.
pub fn check_context(context: &str) -> Result<()> {
    const MAX_BYTES: usize = 4096;
    if context.len() > MAX_BYTES {
        let cause = format!("the context is past the limit of {MAX_BYTES} bytes");
        return Err(Code::OVER_LIMIT.because(cause));
    }
    Ok(())
}

/// A stored key's name. It cannot leave a directory as part of a path, or pass for a flag.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct KeyName(String);

impl TryFrom<String> for KeyName {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        text.parse().map_err(|_| "no key has such a name")
    }
}

impl KeyName {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `NAME-0`, `NAME-1` and so on, as a command that stores many keys names them.
    pub fn numbered(&self, number: usize) -> Result<Self> {
        format!("{self}-{number}").parse()
    }

    /// Splits the name of a cluster's node key, `IDENTITY.node.CLUSTER`, into the identity's name
    /// and the rest. Gives `None` for a name of any other form.
    pub fn node_owner(&self) -> Option<(Self, &str)> {
        let (owner, rest) = self.0.split_at_checked(self.0.rfind(".node.")?)?;
        Some((owner.parse().ok()?, rest))
    }

    pub fn is_numbered_from(&self, stem: &Self) -> bool {
        self.stem_and_number().0 == stem.0 && self != stem
    }

    /// Splits `v-2` into `v` and 2, so that it sorts before `v-10`.
    pub fn stem_and_number(&self) -> (&str, Option<u64>) {
        let split = self.0.rsplit_once('-');
        let numbered = split.and_then(|(stem, number)| Some((stem, Some(number.parse().ok()?))));
        numbered.unwrap_or((&self.0, None))
    }
}

impl FromStr for KeyName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let starts_well = text.starts_with(|c: char| c.is_alphanumeric() || c == '_');
        let is_plain = text
            .chars()
            .all(|c| c.is_alphanumeric() || "._-@+".contains(c));
        if starts_well && is_plain && text.len() <= 128 {
            return Ok(Self(text.into()));
        }
        let hint = "Use up to 128 letters, digits and . _ - @ +, starting with a letter or digit.";
        let cause = format!("`{}` cannot name a key", abridged(text));
        Err(Code::USAGE.because(cause).with_hint(hint))
    }
}

/// A member's name, which is any text that the member chose. It must be escaped before it is shown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(transparent)]
pub struct MemberName(String);

impl MemberName {
    const MAX_BYTES: usize = 256;

    /// The default name of a member, which is its public key in hex.
    pub fn of_key(key: &Hex) -> Self {
        Self(key.to_string())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    #[must_use]
    pub fn abridged(&self) -> Self {
        Self(abridged(self))
    }

    /// The name to show for a member whose key is refused. A bare key is its own name, and 32 bytes
    /// that are no valid key may be a secret in the wrong list, so those are cut short.
    #[must_use]
    pub fn guarded(&self) -> Self {
        match self.0.len() == 64 && is_hex(&self.0) {
            true => Self(glimpse(self)),
            false => self.clone(),
        }
    }

    /// Refuses a name that is empty or too long. The hex of the member's key is never too long.
    pub fn check(&self, key: &Hex) -> Result<()> {
        let is_key_length = self.0.len() == 2 * key.len() && is_hex(&self.0);
        match self.0.len() {
            0 => Err(Code::MALFORMED.because("a name is empty")),
            length if length <= Self::MAX_BYTES || is_key_length => Ok(()),
            _ => Err(Code::OVER_LIMIT.because(format!(
                "the name `{}` is past the limit of {} bytes",
                abridged(self),
                Self::MAX_BYTES
            ))),
        }
    }
}

impl FromStr for MemberName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(text.into()))
    }
}

impl From<&KeyName> for MemberName {
    fn from(name: &KeyName) -> Self {
        Self(name.0.clone())
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for MemberName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
