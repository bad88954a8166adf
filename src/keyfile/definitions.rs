//! The YAML in which a signer lists its keys: Web3Signer's key configuration files, and
//! Lighthouse's `validator_definitions.yml`. An entry holds a key, or says where its keystore is.
//!
//! Both are flat, with one `name: value` a line. They are read in place, because a YAML library
//! would leave copies of keys and passwords that cannot be wiped.

use zeroize::Zeroizing;

use super::parts::{numbered_lines, unsupported};
use super::password::Password;
use super::sample::Sample;
use crate::codec::hex::{Hex, SecretHex};
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result, abridged};

pub enum Definition {
    Key(Secret),
    Keystore(Pointer),
}

impl Definition {
    /// The public key that the entry lists for a keystore that is elsewhere.
    pub fn stated_key(&self) -> Option<&Hex> {
        match self {
            Self::Key(_) => None,
            Self::Keystore(pointer) => pointer.public_key.as_ref(),
        }
    }
}

/// Where a keystore and its password are. The paths are as the signer sees them, perhaps inside a
/// container.
pub struct Pointer {
    pub file: String,
    pub public_key: Option<Hex>,
    pub password_file: Option<String>,
    pub password: Option<Password>,
}

/// The names and values of one entry, with the line at which it begins.
struct Entry<'a>(usize, Vec<(&'a str, &'a str)>);

fn entries(text: &str) -> Vec<Entry<'_>> {
    let mut entries = vec![Entry(1, Vec::new())];
    for (number, line) in numbered_lines(text) {
        let item = line.strip_prefix("- ");
        if item.is_some() || line.starts_with("---") {
            entries.push(Entry(number, Vec::new()));
        }
        let pair = item
            .unwrap_or(line)
            .split_once(':')
            .filter(|_| !line.starts_with('#'));
        if let (Some((name, value)), Some(entry)) = (pair, entries.last_mut()) {
            entry.1.push((name.trim().trim_matches('"'), value.trim()));
        }
    }
    entries.retain(|entry| !entry.1.is_empty());
    entries
}

/// Reads a YAML scalar on one line: plain, or in either kind of quotes.
fn scalar(value: &str) -> Option<Zeroizing<String>> {
    let text = match value.chars().next()? {
        '"' => serde_json::Deserializer::from_str(value)
            .into_iter()
            .next()?
            .ok()?,
        '\'' => value
            .strip_prefix('\'')?
            .rsplit_once('\'')?
            .0
            .replace("''", "'"),
        // These marks open a block scalar, whose text is on the following lines. The mark itself
        // must not be tried as a password.
        '|' | '>' => return None,
        _ if matches!(value, "~" | "null") => return None,
        _ => value.split(" #").next()?.trim_end().into(),
    };
    Some(Zeroizing::new(text))
}

impl Entry<'_> {
    fn secret(&self, wanted: &str) -> Option<Zeroizing<String>> {
        scalar(self.1.iter().find(|(name, _)| *name == wanted)?.1)
    }

    fn text(&self, name: &str) -> Option<String> {
        self.secret(name).map(|text| text.to_string())
    }

    fn required(&self, name: &str) -> Result<Zeroizing<String>> {
        let missing = || Code::MALFORMED.because(format!("it has no {name}"));
        self.secret(name).ok_or_else(missing)
    }

    fn is_web3signers(&self) -> bool {
        const TYPES: [&str; 7] = [
            "file-",
            "hashicorp",
            "azure-",
            "aws-",
            "gcp-",
            "yubihsm",
            "interlock",
        ];
        self.text("type")
            .is_some_and(|it| TYPES.iter().any(|start| it.starts_with(start)))
    }

    fn definition(&self) -> Result<Definition> {
        // A repeated field is refused, since two entries that ran together would otherwise give one
        // key and hide the other.
        let mut names: Vec<_> = self.1.iter().map(|(name, _)| name).collect();
        names.sort_unstable();
        if names.array_windows().any(|[a, b]| a == b) {
            let error = Code::MALFORMED.because("a field is repeated");
            return Err(error.with_hint("Put a line of --- between entries."));
        }
        if let Some(other) = self
            .text("keyType")
            .filter(|it| !it.eq_ignore_ascii_case("bls"))
        {
            return Err(unsupported(other));
        }
        let pointer = |file, password_file| {
            Ok(Definition::Keystore(Pointer {
                file: self.required(file)?.to_string(),
                public_key: self
                    .text("voting_public_key")
                    .and_then(|key| key.parse().ok()),
                password_file: self.text(password_file),
                password: self
                    .secret("voting_keystore_password")
                    .map(Password::listed),
            }))
        };
        match self.required("type")?.as_str() {
            "file-raw" => {
                let bytes = self.required("privateKey")?.parse::<SecretHex>();
                let secret = bytes.and_then(|bytes| Secret::decode(KeyType::Bls, &bytes.0));
                secret.map(Definition::Key).at("privateKey")
            }
            "file-keystore" => pointer("keystoreFile", "keystorePasswordFile"),
            "local_keystore" => pointer("voting_keystore_path", "voting_keystore_password_path"),
            other => Err(Code::UNSUPPORTED_KEY
                .because(format!(
                    "its key is kept elsewhere, by `{}`",
                    abridged(other)
                ))
                .with_hint("Export the key from there, and import that.")),
        }
    }
}

pub fn recognizes_web3signer(file: &Sample<'_>) -> bool {
    !file.text.starts_with(['{', '[']) && entries(file.text).iter().any(Entry::is_web3signers)
}

pub fn recognizes_lighthouse(file: &Sample<'_>) -> bool {
    let is_validator = |entry: &Entry<'_>| entry.secret("voting_public_key").is_some();
    !file.text.starts_with(['{', '[']) && entries(file.text).first().is_some_and(is_validator)
}

pub fn read(text: &str) -> Vec<Result<Definition>> {
    let read = |entry: &Entry<'_>| entry.definition().at(format_args!("line {}", entry.0));
    entries(text).iter().map(read).collect()
}
