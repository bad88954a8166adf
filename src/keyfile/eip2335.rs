//! EIP-2335 keystores. Reading passes over unknown fields; writing adds none, since some
//! validator clients refuse them.

use aes::Aes128;
use aes::cipher::{KeyIvInit, StreamCipher};
use rand_core::CryptoRng;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use subtle::ConstantTimeEq;
use zeroize::Zeroizing;

use super::kdf::{DerivedKey, Kdf, Params};
use super::parts::unwritable;
use super::password::Password;
use crate::codec::hex::{Digest, Hex};
use crate::codec::json::Json;
use crate::codec::reply::Fields;
use crate::document::choice::KeyType;
use crate::document::derivation::DerivationPath;
use crate::document::secret::Secret;
use crate::document::{Layout, render};
use crate::error::{Code, Error, Locate, Result};

const VERSION: u64 = 4;
const CHECKSUM: &str = "sha256";
const CIPHER: &str = "aes-128-ctr";
/// The fields that only an account of a distributed wallet has, as Dirk and ethdo write it.
const DISTRIBUTED_ACCOUNT: [&str; 3] = ["verificationvector", "signing_threshold", "participants"];

/// Whether a keystore says that its key is a share or a whole key. sigfold writes this in the
/// `description`, because the path cannot tell: charon gives every share the path of a mnemonic's
/// first validator.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Described {
    Share,
    Whole,
    /// The store that exported the key had no record of whether it is a share or a whole key.
    Unmarked,
}

impl Described {
    fn text(self) -> &'static str {
        match self {
            Self::Share => "sigfold threshold share",
            Self::Whole => "sigfold whole key",
            Self::Unmarked => "sigfold key",
        }
    }

    fn by(description: &str) -> Option<Self> {
        let mut all = [Self::Share, Self::Whole, Self::Unmarked].into_iter();
        all.find(|it| description.starts_with(it.text()))
    }

    /// The derivation path to write for a key that has none, since the deposit tool refuses a
    /// keystore without one. A share gets the path that charon gives its shares. Any other key gets
    /// coin type 0, under which no validator is derived.
    fn stand_in_path(self) -> DerivationPath {
        DerivationPath::of(match self {
            Self::Share => [12381, 3600, 0, 0, 0],
            Self::Whole | Self::Unmarked => [12381, 0, 0, 0, 0],
        })
    }
}

#[derive(Deserialize, Serialize)]
struct File {
    crypto: Crypto,
    description: Option<String>,
    pubkey: Option<Hex>,
    path: Option<String>,
    #[serde(skip_deserializing)]
    uuid: String,
    version: u64,
}

#[derive(Deserialize, Serialize)]
struct Crypto {
    kdf: Module<Params>,
    checksum: Module<NoParams>,
    cipher: Module<CipherParams>,
}

#[derive(Deserialize, Serialize)]
struct Module<P> {
    function: String,
    #[serde(default)]
    params: P,
    #[serde(default)]
    message: Hex,
}

#[derive(Default, Deserialize, Serialize)]
struct NoParams {}

#[derive(Default, Deserialize, Serialize)]
struct CipherParams {
    iv: Hex,
}

impl<P> Module<P> {
    fn new(function: &str, params: P, message: impl Into<Vec<u8>>) -> Self {
        Self {
            function: function.into(),
            params,
            message: Hex(message.into()),
        }
    }
}

/// A well-formed keystore, not yet opened.
pub struct Keystore {
    pub kdf: Kdf,
    /// The public key that the file claims. Nothing confirms it until the keystore is opened.
    pub public_key: Option<Hex>,
    pub key_type: KeyType,
    pub path: String,
    /// The account's name in an ethdo or Dirk wallet.
    pub name: String,
    pub uuid: String,
    /// Whether the key is a share or a whole key. Only sigfold's keystores and Dirk's shares say.
    pub described: Option<Described>,
    checksum: Digest,
    iv: [u8; 16],
    ciphertext: Hex,
}

fn expected(what: &str, field: &str) -> Error {
    Code::MALFORMED.because(format!("field {field}: expected {what}"))
}

/// Refuses the other things that wallets encrypt in a keystore's form, such as a wallet's seed.
fn check_holds_one_key(fields: &Fields<'_>) -> Result<()> {
    let (what, hint) = if fields.has_any(&["nextaccount", "next_account"]) {
        (
            "the encrypted seed of a wallet",
            "Import the wallet's accounts, or its mnemonic.",
        )
    } else if fields.has_any(&["uuids", "entries"]) && !fields.has("pubkey") {
        (
            "a client's cache of many keys",
            "Import the keystores that it was made from.",
        )
    } else {
        return Ok(());
    };
    Err(Code::UNSUPPORTED_KEY
        .because(format!("it is {what}"))
        .with_hint(hint))
}

fn check_version(json: &Json<'_>) -> Result<()> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    match json.object::<Versioned>()?.version {
        VERSION => Ok(()),
        3 => Err(Code::UNSUPPORTED_KEY
            .because("it is a version 3 keystore, of a secp256k1 account and not a validator")),
        _ => Err(expected("4", "version")),
    }
}

fn checksum(key: &DerivedKey, ciphertext: &[u8]) -> [u8; 32] {
    let hash = Sha256::new().chain_update(key.split_at(16).1);
    hash.chain_update(ciphertext).finalize().into()
}

fn apply_cipher(key: &DerivedKey, iv: &[u8; 16], bytes: &mut [u8]) -> Result<()> {
    let cipher = ctr::Ctr128BE::<Aes128>::new_from_slices(key.split_at(16).0, iv);
    let outcome = cipher.map_err(unwritable)?.try_apply_keystream(bytes);
    outcome.map_err(unwritable)
}

impl Keystore {
    pub fn read(text: &str, bare_type: KeyType) -> Result<Self> {
        let json = Json::new(text)?;
        let fields = Fields::of(&json);
        check_holds_one_key(&fields)?;
        check_version(&json)?;
        let file: File = json.object()?;
        let Crypto {
            kdf,
            checksum,
            cipher,
        } = file.crypto;
        if checksum.function != CHECKSUM {
            return Err(expected(CHECKSUM, "crypto.checksum.function"));
        }
        if cipher.function != CIPHER {
            return Err(expected(CIPHER, "crypto.cipher.function"));
        }
        let public_key = file.pubkey.filter(|key| !key.is_empty());
        match (cipher.message.len(), &public_key) {
            // Some writers drop a secret's leading zeros. A short secret is accepted only beside a
            // public key, which alone can confirm it.
            (32, _) | (1..32, Some(_)) => {}
            (33.., None) => {
                let cause = "it holds more than one key's bytes, as a Prysm wallet does";
                let hint = "Import the keystores that Prysm's `accounts backup` writes.";
                return Err(Code::UNSUPPORTED_KEY.because(cause).with_hint(hint));
            }
            _ => return Err(expected("32 bytes", "crypto.cipher.message")),
        }
        let key_type = match &public_key {
            Some(key) => KeyType::of_length(key.len()),
            None => Some(bare_type),
        };
        let checksum = checksum.message.as_array().copied().map(Digest);
        let iv = cipher.params.iv.as_array().copied();
        Ok(Self {
            kdf: Kdf::read(&kdf.function, kdf.params).at("field crypto.kdf")?,
            key_type: (key_type.filter(|key_type| key_type.is_bls()))
                .ok_or_else(|| expected("a BLS key of 48 or 96 bytes", "pubkey"))?,
            public_key,
            path: file.path.unwrap_or_default(),
            name: fields.text("name").unwrap_or_default(),
            uuid: fields.text("uuid").unwrap_or_default(),
            described: match fields.has_any(&DISTRIBUTED_ACCOUNT) {
                true => Some(Described::Share),
                false => file.description.as_deref().and_then(Described::by),
            },
            checksum: checksum.ok_or_else(|| expected("32 bytes", "crypto.checksum.message"))?,
            iv: iv.ok_or_else(|| expected("16 bytes", "crypto.cipher.params.iv"))?,
            ciphertext: cipher.message,
        })
    }

    /// Decrypts the secret. `key` is what [`Self::kdf`] derived from some form of `password`, which
    /// itself serves only to word the error.
    pub fn open(&self, key: &DerivedKey, password: &Password) -> Result<Secret> {
        if !bool::from(checksum(key, &self.ciphertext).ct_eq(&self.checksum.0)) {
            return Err(password.is_wrong());
        }
        let mut bytes = Zeroizing::new([0; 32]);
        let tail = bytes.split_at_mut(32 - self.ciphertext.len()).1;
        tail.copy_from_slice(&self.ciphertext);
        apply_cipher(key, &self.iv, tail)?;
        // The checksum does not cover the IV, so a changed IV would decrypt to a wrong secret
        // unnoticed. Only the public key can show that.
        let is_as_claimed = |secret: &Secret| {
            (self.public_key.as_ref()).is_none_or(|claimed| *claimed == secret.public_key())
        };
        let secret = Secret::decode(self.key_type, &*bytes).ok();
        let secret = secret.map(|it| it.derived_at(self.path.clone().try_into().ok()));
        secret.filter(is_as_claimed).ok_or_else(|| {
            let cause = "the password is right, but what it decrypts is not this keystore's key";
            Code::DAMAGED_KEYSTORE.because(cause)
        })
    }
}

/// Encrypts a secret as a keystore's text, under the `key` that `kdf` derived from the password.
/// Keystores may share that key, since each has an IV of its own.
pub fn write(
    secret: &Secret,
    described: Described,
    kdf: &Kdf,
    key: &DerivedKey,
    rng: &mut impl CryptoRng,
) -> Result<String> {
    let (mut iv, mut uuid) = ([0; 16], [0; 16]);
    rng.fill_bytes(&mut iv);
    rng.fill_bytes(&mut uuid);
    let mut bytes = secret.bytes();
    apply_cipher(key, &iv, &mut *bytes)?;
    let (function, params) = kdf.written();
    let file = File {
        crypto: Crypto {
            kdf: Module::new(function, params, []),
            checksum: Module::new(CHECKSUM, NoParams {}, checksum(key, &*bytes)),
            cipher: Module::new(CIPHER, CipherParams { iv: iv.into() }, *bytes),
        },
        description: Some(described.text().into()),
        pubkey: Some(secret.public_key()),
        path: Some(
            secret
                .path()
                .unwrap_or(&described.stand_in_path())
                .to_string(),
        ),
        uuid: uuid::Builder::from_random_bytes(uuid).as_uuid().to_string(),
        version: VERSION,
    };
    render(&file, Layout::Line)
}
