//! Other tools' key files: bytes in, checked keys out, and back.
//!
//! No error here quotes the file, since any part of it may be a secret.

mod cometbft;
mod detect;
pub mod eip2335;
mod hex;
pub mod kdf;
pub mod mnemonic;
pub mod openssh;
mod parts;
pub mod password;
mod pem;
pub mod solana;
mod sui;

use zeroize::Zeroizing;

use crate::document::choice::{KeyType, choice};
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result, codes};

codes! {
    DAMAGED_KEYSTORE = "damaged_keystore", Input,
        "Its `iv` or its `pubkey` was changed. Get another copy of the file.";
    HALVES_DISAGREE = "halves_disagree", Input,
        "The file was edited or damaged. Get another copy of it.";
    INVALID_MNEMONIC = "invalid_mnemonic", Input, "Check the spelling and the order of the words.";
    UNKNOWN_FORMAT = "unknown_format", Input,
        "Check that this is the private key's file. Naming --format gives a closer diagnosis.";
    UNSUPPORTED_KEY = "unsupported_key", Input, "sigfold holds BLS12-381 and Ed25519 keys only.";
    WRONG_PASSWORD = "wrong_password", Locked,
        "Check the password, and give it with --keystore-password-file.";
}

choice! {
    Format {
        /// An Ethereum validator's encrypted keystore
        Eip2335 = "eip2335",
        /// BIP-39 words, from which Ethereum validator keys derive; import only
        Mnemonic = "mnemonic",
        /// priv_validator_key.json
        Cometbft = "cometbft",
        /// A keypair as a JSON array, or in base58
        Solana = "solana",
        /// sui.keystore, a suiprivkey string or a validator's key file
        Sui = "sui",
        /// PKCS#8, as OpenSSL writes it
        Pem = "pem",
        /// A private key of ssh-keygen
        Openssh = "openssh",
        /// 32 bytes in hex, one key a line
        Hex = "hex",
    }
}

/// What a file holds, as far as can be told without a password.
pub enum Contents {
    /// One entry that cannot be used does not hide the others.
    Keys(Vec<Result<Secret>>),
    Keystore(eip2335::Keystore),
    Mnemonic(mnemonic::Mnemonic),
    LockedOpenssh(openssh::Locked),
}

impl Contents {
    fn one(secret: Secret) -> Self {
        Self::Keys(vec![Ok(secret)])
    }
}

impl Format {
    /// `bare_type` is the type of a key whose file does not tell.
    pub fn read(self, text: &str, bare_type: KeyType) -> Result<Contents> {
        match self {
            Self::Eip2335 => eip2335::Keystore::read(text, bare_type).map(Contents::Keystore),
            Self::Mnemonic => mnemonic::Mnemonic::read(text).map(Contents::Mnemonic),
            Self::Cometbft => cometbft::read(text).map(Contents::one),
            Self::Solana => solana::read(text).map(Contents::one),
            Self::Sui => sui::read(text).map(Contents::Keys),
            Self::Pem => pem::read(text).map(Contents::one),
            Self::Openssh => openssh::read(text),
            Self::Hex => hex::read(text, bare_type).map(Contents::Keys),
        }
    }

    /// Whether a key of this type can be written in this format.
    pub fn check_takes(self, key_type: KeyType) -> Result<()> {
        let is_ed25519 = key_type == KeyType::Ed25519;
        let takes = match self {
            Self::Mnemonic => {
                let error = Code::USAGE.because("no key can be turned back into a mnemonic");
                return Err(error.with_hint("Export it as eip2335."));
            }
            Self::Eip2335 => key_type.is_bls(),
            Self::Hex => key_type.is_bls() || is_ed25519,
            Self::Sui => key_type == KeyType::BlsMinSig || is_ed25519,
            Self::Cometbft | Self::Solana | Self::Pem | Self::Openssh => is_ed25519,
        };
        takes
            .then_some(())
            .ok_or_else(|| self.cannot_hold(key_type))
    }

    /// The key as a whole file, unencrypted.
    pub fn write_clear(self, secret: &Secret, name: &str) -> Result<Zeroizing<String>> {
        self.check_takes(secret.key_type())?;
        match self {
            Self::Cometbft => Ok(cometbft::write(secret)),
            Self::Solana => Ok(solana::write(secret)),
            Self::Sui => sui::write(secret),
            Self::Pem => pem::write(secret),
            Self::Openssh => openssh::write(secret, name),
            Self::Hex => Ok(hex::write(secret)),
            Self::Eip2335 | Self::Mnemonic => Err(self.cannot_hold(secret.key_type())),
        }
    }

    fn cannot_hold(self, key_type: KeyType) -> Error {
        let cause = format!("format {self} cannot hold a key of type {key_type}");
        Code::WRONG_KEY_TYPE.because(cause).with_hint(match key_type {
            KeyType::Bls => "Use eip2335 or hex.",
            KeyType::BlsMinSig => "Use eip2335, sui or hex.",
            KeyType::Ed25519 => "Use cometbft, solana, sui, pem, openssh or hex.",
            KeyType::Identity => {
                "Pass --committee to export its shares. `sigfold store backup` keeps the identity."
            }
            KeyType::Lattice => "No other tool reads one. `sigfold store backup` keeps it.",
        })
    }
}
