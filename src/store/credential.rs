//! The lock on a store's own identity: a passphrase, or the user's age identities.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use age::secrecy::{ExposeSecret, SecretString};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use zeroize::Zeroizing;

use crate::codec::hex::Hex;
use crate::codec::sealed::{self, AnyRecipient};
use crate::codec::text;
use crate::disk::Source;
use crate::error::{Code, Locate, Result, check_fits};
use crate::runtime::memory;
use crate::scheme::transcript::Transcript;
use crate::ui::Ui;

/// What the stock age program uses. It is fixed, so that a store opens on any machine, and it is
/// also the most that a file may ask for.
const SCRYPT_LOG_N: u8 = 18;
/// With the recovery recipients, they must fit in a header that can be read again.
const MAX_IDENTITIES: usize = 32;
const SCRYPT_NEEDS: &str = "the 256 MiB that scrypt takes for a passphrase";
const MAC_COMMENT: &str = "# sigfold lock MAC: ";

/// Where a credential is to be found. With neither file, a passphrase is asked for.
#[derive(Clone, Default)]
pub struct Credentials {
    pub passphrase_file: Option<PathBuf>,
    pub age_identity: Option<PathBuf>,
}

#[derive(Clone)]
pub(super) enum Seal {
    Passphrase(SecretString),
    Identities(Arc<[UserIdentity]>),
}

pub(super) struct UserIdentity {
    identity: Box<dyn age::Identity + Send + Sync>,
    recipient: AnyRecipient,
    text: SecretString,
}

impl Credentials {
    /// The credential for a file that is already locked. An age identity is taken even where the
    /// lock is a passphrase, since it may be a recovery key.
    pub(super) fn to_open(&self, under_passphrase: bool, ui: &dyn Ui) -> Result<Seal> {
        match (&self.passphrase_file, &self.age_identity) {
            (Some(file), _) if under_passphrase => read_passphrase(file),
            (_, Some(file)) => read_identities(file),
            _ if under_passphrase => {
                let typed = ui.ask_secret("Store passphrase", "--passphrase-file")?;
                Ok(Seal::Passphrase(typed.as_str().into()))
            }
            _ => Err(Code::LOCKED
                .because("the lock is an age identity, and none was given")
                .with_hint("Pass --age-identity, or set SIGFOLD_AGE_IDENTITY.")),
        }
    }

    /// The credential for a new lock. `flags` names the two that give one.
    pub(super) fn to_lock(&self, flags: &str, ui: &dyn Ui) -> Result<Seal> {
        let seal = match (&self.passphrase_file, &self.age_identity) {
            (Some(_), Some(_)) => {
                let cause = "a store has one lock, and both a passphrase and an identity are given";
                return Err(Code::USAGE
                    .because(cause)
                    .with_hint(format!("Pass only {flags}.")));
            }
            (Some(file), None) => read_passphrase(file)?,
            (None, Some(file)) => read_identities(file)?,
            (None, None) => {
                let typed = ui.ask_secret("New store passphrase", flags)?;
                if *typed != *ui.ask_secret("The same again", flags)? {
                    let error = Code::WRONG_CREDENTIAL.because("the two passphrases differ");
                    return Err(error.with_hint("Nothing was stored. Try again."));
                }
                Seal::Passphrase(typed.as_str().into())
            }
        };
        match &seal {
            Seal::Passphrase(passphrase) if passphrase.expose_secret().is_empty() => {
                Err(Code::EMPTY
                    .because("the passphrase is empty")
                    .with_hint("Choose a long one."))
            }
            Seal::Identities(users) if users.len() > MAX_IDENTITIES => Err(Code::OVER_LIMIT
                .because(format!(
                    "a lock is past the limit of {MAX_IDENTITIES} age identities"
                ))),
            _ => Ok(seal),
        }
    }
}

/// The file's bytes, less any CR and LF at its end.
fn read_passphrase(file: &Path) -> Result<Seal> {
    let source = Source::named(file);
    let bytes = source.read_secret("passphrase", 64 << 10)?;
    let not_text = |_| {
        Code::MALFORMED
            .because("the passphrase is not UTF-8 text")
            .at(&source)
            .with_hint("Save it as UTF-8, with no byte order mark.")
    };
    let passphrase = str::from_utf8(&bytes).map_err(not_text)?;
    Ok(Seal::Passphrase(
        passphrase.trim_end_matches(['\r', '\n']).into(),
    ))
}

fn read_identities(file: &Path) -> Result<Seal> {
    let source = Source::named(file);
    let bytes = source.read_secret("age identity", 64 << 10)?;
    let text = Zeroizing::new(text::decode(&bytes).at(&source)?.into_owned());
    let identities: Option<Vec<_>> = key_lines(&text).map(UserIdentity::parse).collect();
    let not_identities = || {
        let error = Code::MALFORMED.because("it is not a file of age identities");
        error
            .at(&source)
            .with_hint("Make one with `age-keygen -pq`.")
    };
    let identities = identities.filter(|found| !found.is_empty());
    identities
        .map(|found| Seal::Identities(found.into()))
        .ok_or_else(not_identities)
}

fn key_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\r', '\n']).map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

impl UserIdentity {
    fn parse(line: &str) -> Option<Self> {
        if let Ok(identity) = line.parse::<age::pq::Identity>() {
            return Some(Self {
                recipient: AnyRecipient::PostQuantum(identity.to_public().into()),
                text: identity.to_string(),
                identity: Box::new(identity),
            });
        }
        let identity: age::x25519::Identity = line.parse().ok()?;
        Some(Self {
            recipient: AnyRecipient::Classic(identity.to_public()),
            text: identity.to_string(),
            identity: Box::new(identity),
        })
    }
}

/// HMAC-SHA-256 of a digest, keyed by an age identity's text.
pub(super) fn mac(identity: &SecretString, digest: &[u8]) -> Result<Hmac<Sha256>> {
    let keyed = Hmac::new_from_slice(identity.expose_secret().as_bytes());
    let keyed = keyed.map_err(|_| Code::STORE_DAMAGED.because("cannot key a MAC"))?;
    Ok(keyed.chain_update(digest))
}

fn lock_mac(user: &UserIdentity, identity: &age::pq::Identity) -> Result<Hmac<Sha256>> {
    let transcript = Transcript::sha256("sigfold/v1/store/lock");
    mac(
        &user.text,
        &transcript
            .bytes(identity.to_string().expose_secret())
            .finish(),
    )
}

fn has_room_for_scrypt(log_n: u8) -> bool {
    memory::has_room(1024 << log_n)
}

fn open_with_passphrase(file: &[u8], passphrase: &SecretString) -> Result<Zeroizing<Vec<u8>>> {
    let most = (1..=SCRYPT_LOG_N).rfind(|&log_n| has_room_for_scrypt(log_n));
    let mut identity = age::scrypt::Identity::new(passphrase.clone());
    identity.set_max_work_factor(most.unwrap_or(0));
    sealed::open(file, [&identity as _]).map_err(|fault| match fault.code() {
        Code::WRONG_CREDENTIAL => Code::WRONG_CREDENTIAL
            .because("wrong passphrase")
            .or_hint(text::hint_at_unseen(passphrase.expose_secret())),
        Code::OVER_LIMIT if most != Some(SCRYPT_LOG_N) => {
            fault.with_hint(format!("This process has no room for {SCRYPT_NEEDS}."))
        }
        _ => fault,
    })
}

impl Seal {
    /// `others` can open it too, unless the lock is a passphrase.
    pub(super) fn seal(&self, plaintext: &[u8], others: &[AnyRecipient]) -> Result<Vec<u8>> {
        match self {
            Self::Passphrase(passphrase) => {
                check_fits(has_room_for_scrypt(SCRYPT_LOG_N), SCRYPT_NEEDS)?;
                let mut recipient = age::scrypt::Recipient::new(passphrase.clone());
                recipient.set_work_factor(SCRYPT_LOG_N);
                sealed::seal(plaintext, [&recipient as _])
            }
            Self::Identities(users) => sealed::seal_to(
                plaintext,
                users.iter().map(|user| &user.recipient).chain(others),
            ),
        }
    }

    pub(super) fn open(&self, file: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
        let users = match self {
            Self::Passphrase(passphrase) => return open_with_passphrase(file, passphrase),
            Self::Identities(users) => users,
        };
        let wrong = match sealed::is_under_passphrase(file)? {
            true => "the lock is a passphrase, and an age identity was given",
            false => "wrong age identity",
        };
        let identities = users.iter().map(|user| &*user.identity as _);
        sealed::open(file, identities).map_err(|fault| match fault.code() {
            Code::WRONG_CREDENTIAL => Code::WRONG_CREDENTIAL.because(wrong),
            _ => fault,
        })
    }

    /// An identity file that the stock age program reads.
    ///
    /// Anyone who knows a user's recipient can encrypt an identity of their own to it, and would
    /// then capture each key that is stored. So a comment carries a MAC under the user's secret.
    pub(super) fn lock_identity(&self, identity: &age::pq::Identity) -> Result<Vec<u8>> {
        let users: &[UserIdentity] = match self {
            Self::Passphrase(_) => &[],
            Self::Identities(users) => users,
        };
        let mut file = Zeroizing::new(String::with_capacity(256 * (1 + users.len())));
        for user in users {
            let tag = Hex::from(&*lock_mac(user, identity)?.finalize().into_bytes());
            file.push_str(&format!("{MAC_COMMENT}{tag}\n"));
        }
        file.push_str(identity.to_string().expose_secret());
        file.push('\n');
        self.seal(file.as_bytes(), &[])
    }

    /// The identity, and whether someone who has this credential wrote it.
    pub(super) fn unlock_identity(&self, file: &[u8]) -> Result<(age::pq::Identity, bool)> {
        let plaintext = self.open(file)?;
        let text = str::from_utf8(&plaintext).unwrap_or_default();
        let identity = key_lines(text).next().and_then(|line| line.parse().ok());
        let identity = identity.ok_or_else(|| Code::MALFORMED.because("it holds no identity"))?;
        let Self::Identities(users) = self else {
            return Ok((identity, true));
        };
        let tags = text
            .lines()
            .filter_map(|l| l.strip_prefix(MAC_COMMENT)?.parse::<Hex>().ok());
        let mut is_authentic = false;
        for tag in tags {
            for user in users.iter() {
                is_authentic |= lock_mac(user, &identity)?.verify_slice(&tag).is_ok();
            }
        }
        Ok((identity, is_authentic))
    }
}
