//! An Ed25519 key in OpenSSH's own format, with or without a passphrase.

use ssh_key::private::{Ed25519Keypair, Ed25519PrivateKey};
use ssh_key::public::Ed25519PublicKey;
use ssh_key::{Algorithm, Kdf, LineEnding, PrivateKey};
use zeroize::Zeroizing;

use super::Contents;
use super::parts::{ed25519_matching, halves_disagree, only_armored, unsupported, unwritable};
use super::password::Password;
use crate::document::secret::Secret;
use crate::error::{Code, Result};

/// ssh-keygen's default is 24 or fewer.
const MAX_ROUNDS: u32 = 2048;

/// An encrypted Ed25519 key whose KDF is within the limit.
pub struct Locked(Box<PrivateKey>);

pub fn read(text: &str) -> Result<Contents> {
    use ssh_key::Error::{AlgorithmUnknown, AlgorithmUnsupported, Crypto, PublicKey};
    let key = PrivateKey::from_openssh(&*only_armored(text)?).map_err(|fault| match fault {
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
        _ if key.is_encrypted() => Ok(Contents::LockedOpenssh(Locked(key.into()))),
        _ => secret_of(&key).map(Contents::one),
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
