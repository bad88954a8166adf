//! The list of key file formats, and the dispatch to the module that reads and writes each.

use zeroize::Zeroizing;

use super::definitions::{self, Definition};
use super::{aptos, bare, bundle, cometbft, jwk, mnemonic, near, openssh, pem, solana, sui};
use crate::document::choice::{KeyType, choice};
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result};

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
        /// A seed or a keypair in base64, as tmkms keeps one; import only
        Base64 = "base64",
        /// An ed25519-priv-0x string, alone or in a profile; import only
        Aptos = "aptos",
        /// NEAR's validator_key.json or credentials; import only
        Near = "near",
        /// A JSON Web Key; import only
        Jwk = "jwk",
        /// A Web3Signer key configuration file; import only
        Web3signer = "web3signer",
        /// Lighthouse's validator_definitions.yml; import only
        Lighthouse = "lighthouse",
    }
}

/// What a file holds, as far as can be told without a password.
pub enum Contents {
    /// Unencrypted keys. Each has a result of its own, so that a bad entry does not hide the
    /// others.
    Keys(Vec<Result<Secret>>),
    Keystores(Vec<Result<bundle::Listed>>),
    Definitions(Vec<Result<Definition>>),
    Mnemonic(mnemonic::Mnemonic),
    LockedOpenssh(openssh::Locked),
}

impl Contents {
    fn one(secret: Secret) -> Self {
        Self::Keys(vec![Ok(secret)])
    }
}

impl Format {
    /// Reads a file of this format. `key_type` is the user's `--type`, which counts only where the
    /// file does not give the type.
    pub fn read(self, text: &str, key_type: Option<KeyType>) -> Result<Contents> {
        match self {
            Self::Eip2335 => {
                bundle::read(text, key_type.unwrap_or(KeyType::Bls)).map(Contents::Keystores)
            }
            Self::Mnemonic => mnemonic::Mnemonic::read(text).map(Contents::Mnemonic),
            Self::Cometbft => cometbft::read(text).map(Contents::one),
            Self::Solana => solana::read(text, key_type).map(Contents::one),
            Self::Sui => sui::read(text, key_type).map(Contents::Keys),
            Self::Pem => pem::read(text).map(Contents::one),
            Self::Openssh => Ok(match openssh::read(text)? {
                openssh::Key::Clear(secret) => Contents::one(secret),
                openssh::Key::Locked(key) => Contents::LockedOpenssh(key),
            }),
            Self::Hex => bare::read_hex(text, key_type).map(Contents::Keys),
            Self::Base64 => bare::read_base64(text, key_type).map(Contents::Keys),
            Self::Aptos => aptos::read(text).map(Contents::Keys),
            Self::Near => near::read(text.trim()).map(Contents::one),
            Self::Jwk => jwk::read(text).map(Contents::Keys),
            Self::Web3signer | Self::Lighthouse => {
                Ok(Contents::Definitions(definitions::read(text)))
            }
        }
    }

    /// Fails unless a key of this type can be written in this format.
    pub fn check_takes(self, key_type: KeyType) -> Result<()> {
        let is_ed25519 = key_type == KeyType::Ed25519;
        let takes = match self {
            Self::Mnemonic => {
                let error = Code::USAGE.because("no key can be turned back into a mnemonic");
                return Err(error.with_hint("Export it as eip2335."));
            }
            Self::Base64
            | Self::Aptos
            | Self::Near
            | Self::Jwk
            | Self::Web3signer
            | Self::Lighthouse => {
                let error = Code::USAGE.because(format!("format {self} is read and not written"));
                return Err(error.with_hint(formats_for(key_type)));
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

    /// Writes the key as the text of an unencrypted file in this format.
    pub fn write_clear(self, secret: &Secret, name: &str) -> Result<Zeroizing<String>> {
        self.check_takes(secret.key_type())?;
        match self {
            Self::Cometbft => Ok(cometbft::write(secret)),
            Self::Solana => Ok(solana::write(secret)),
            Self::Sui => sui::write(secret),
            Self::Pem => pem::write(secret),
            Self::Openssh => openssh::write(secret, name),
            Self::Hex => Ok(bare::write_hex(secret)),
            _ => Err(self.cannot_hold(secret.key_type())),
        }
    }

    fn cannot_hold(self, key_type: KeyType) -> Error {
        let cause = format!("format {self} cannot hold a key of type {key_type}");
        Code::WRONG_KEY_TYPE
            .because(cause)
            .with_hint(formats_for(key_type))
    }
}

fn formats_for(key_type: KeyType) -> &'static str {
    match key_type {
        KeyType::Bls => "Use eip2335 or hex.",
        KeyType::BlsMinSig => "Use eip2335, sui or hex.",
        KeyType::Ed25519 => "Use cometbft, solana, sui, pem, openssh or hex.",
        KeyType::Identity => {
            "Pass --committee to export its shares. `sigfold store backup` keeps the identity."
        }
        KeyType::Node => "`sigfold cluster export` writes it for charon.",
        KeyType::Lattice => "No other tool reads one. `sigfold store backup` keeps it.",
    }
}
