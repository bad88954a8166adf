//! An Ed25519 key in OpenSSH's own format, with or without a passphrase.

use ssh_key::private::{Ed25519Keypair, Ed25519PrivateKey};
use ssh_key::public::Ed25519PublicKey;
use ssh_key::{Algorithm, Cipher, Kdf, LineEnding, PrivateKey};
use zeroize::Zeroizing;

use super::parts::{
    ed25519_matching, halves_disagree, only_armored, unarmored, unsupported, unwritable,
};
use super::password::Password;
use super::sample::Sample;
use crate::document::secret::Secret;
use crate::error::{Code, Result, abridged};

/// The most rounds of the KDF that a file may ask for, so that it cannot hang an import.
/// ssh-keygen's default is 24 or fewer.
const MAX_ROUNDS: u32 = 2048;

/// An encrypted Ed25519 key whose KDF is within the limit.
pub struct Locked(Box<PrivateKey>);

pub enum Key {
    Clear(Secret),
    Locked(Locked),
}

pub fn recognizes(file: &Sample<'_>) -> bool {
    file.text.contains("-----BEGIN OPENSSH ")
}

/// Refuses a cipher that sigfold lacks, by the name in the file's first field. It would otherwise
/// be reported as a damaged file or a wrong passphrase.
fn check_cipher(bytes: &[u8]) -> Result<()> {
    let name = || {
        let (length, rest) = bytes
            .strip_prefix(b"openssh-key-v1\0")?
            .split_first_chunk()?;
        let name = rest.get(..usize::try_from(u32::from_be_bytes(*length)).ok()?)?;
        str::from_utf8(name).ok()
    };
    match name().filter(|name| Cipher::new(name).is_err()) {
        Some(name) => Err(Code::UNSUPPORTED_KEY
            .because(format!(
                "its cipher, `{}`, is not one that sigfold reads",
                abridged(name)
            ))
            .with_hint("Encrypt a copy again: ssh-keygen -p -Z aes256-ctr -f COPY")),
        None => Ok(()),
    }
}

pub fn read(text: &str) -> Result<Key> {
    use ssh_key::Error::{AlgorithmUnknown, AlgorithmUnsupported, Crypto, PublicKey};
    let bytes = unarmored(only_armored(text)?.1)?;
    check_cipher(&bytes)?;
    let key = PrivateKey::from_bytes(&bytes).map_err(|fault| match fault {
        AlgorithmUnsupported { algorithm } => unsupported(algorithm),
        AlgorithmUnknown => Code::UNSUPPORTED_KEY.because("its key is not an Ed25519 one"),
        Crypto | PublicKey => halves_disagree(),
        _ => Code::MALFORMED.because("it is not a well-formed OpenSSH private key"),
    })?;
    if key.algorithm() != Algorithm::Ed25519 {
        return Err(unsupported(key.algorithm()));
    }
    match key.kdf() {
        Kdf::Bcrypt { rounds, .. } if *rounds > MAX_ROUNDS => Err(Code::OVER_LIMIT.because(
            format!("its {rounds} bcrypt rounds are past the limit of {MAX_ROUNDS}"),
        )),
        _ if key.is_encrypted() => Ok(Key::Locked(Locked(key.into()))),
        _ => secret_of(&key).map(Key::Clear),
    }
}

fn secret_of(key: &PrivateKey) -> Result<Secret> {
    let pair = key.key_data().ed25519().ok_or_else(halves_disagree)?;
    ed25519_matching(pair.private.as_ref(), &pair.public.0)
}

impl Locked {
    pub fn open(&self, password: &Password) -> Result<Secret> {
        let key = self.0.decrypt(password.as_typed());
        secret_of(&key.map_err(|_| password.is_wrong())?)
    }
}

pub fn write(secret: &Secret, comment: &str) -> Result<Zeroizing<String>> {
    let pair = Ed25519Keypair {
        public: Ed25519PublicKey::try_from(&*secret.public_key()).map_err(unwritable)?,
        private: Ed25519PrivateKey::from_bytes(&secret.bytes()),
    };
    let key = PrivateKey::new(pair.into(), comment).map_err(unwritable)?;
    key.to_openssh(LineEnding::LF).map_err(unwritable)
}
