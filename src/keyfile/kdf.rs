//! A keystore's key derivation function, with its cost bounded before any work is done.

use rand_core::CryptoRng;
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use zeroize::Zeroizing;

use crate::codec::hex::Hex;
use crate::error::{Code, Error, Result, abridged, check_fits};
use crate::runtime::memory;

const MAX_MEMORY: u128 = 2 << 30;
const MAX_ROUNDS: u64 = 1 << 24;
/// The limit on scrypt's n × r × p, so that a keystore cannot hang an import. p multiplies the time
/// and not the memory, so the limit on memory does not bound it.
const MAX_BLOCKS_MIXED: u128 = 1 << 26;
const MAX_R_TIMES_P: u128 = 1 << 10;
const MAX_SALT_BYTES: usize = 1 << 10;
const DEFAULT_LOG_COST: u8 = 18;
const PRF: &str = "hmac-sha256";

pub type DerivedKey = Zeroizing<[u8; 32]>;

/// A key derivation function and its salt, with a cost that is within the limits.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Kdf {
    cost: Cost,
    salt: Hex,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cost {
    Scrypt { log_n: u8, r: u32, p: u32 },
    Pbkdf2 { rounds: u32 },
}

/// The `params` of scrypt or PBKDF2, as a keystore has them.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct Params {
    dklen: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    n: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    r: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    p: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    c: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prf: Option<String>,
    salt: Hex,
}

fn past_limit(what: &str) -> Error {
    let error = Code::OVER_LIMIT.because(format!("it is past the limit of {what}"));
    error.with_hint("Have the tool that wrote it encrypt it again at the usual cost.")
}

impl Params {
    fn scrypt(&self) -> Result<Cost> {
        let (Some(n @ 2..), Some(r @ 1..), Some(p @ 1..)) = (self.n, self.r, self.p) else {
            return Err(Code::MALFORMED.because("scrypt needs n above 1, and r and p above 0"));
        };
        let blocks = u128::from(n) * u128::from(r);
        if 128 * blocks > MAX_MEMORY {
            return Err(past_limit("2 GiB of memory"));
        }
        if blocks * u128::from(p) > MAX_BLOCKS_MIXED {
            return Err(past_limit("2^26 for scrypt's n × r × p"));
        }
        if u128::from(r) * u128::from(p) > MAX_R_TIMES_P {
            return Err(past_limit("1024 for scrypt's r × p"));
        }
        if !n.is_power_of_two() {
            return Err(Code::MALFORMED.because("scrypt's n is not a power of two"));
        }
        let log_n = n.ilog2() as u8;
        Ok(Cost::Scrypt { log_n, r, p })
    }

    fn pbkdf2(&self) -> Result<Cost> {
        match (self.c, self.prf.as_deref()) {
            (Some(rounds @ 1..=MAX_ROUNDS), Some(PRF)) => Ok(Cost::Pbkdf2 {
                rounds: rounds as u32,
            }),
            (Some(1..), Some(PRF)) => Err(past_limit("2^24 PBKDF2 rounds")),
            _ => Err(Code::MALFORMED.because(format!("pbkdf2 needs c above 0, and prf {PRF}"))),
        }
    }
}

impl Kdf {
    pub(super) fn read(function: &str, params: Params) -> Result<Self> {
        let cost = match function {
            "scrypt" => params.scrypt()?,
            "pbkdf2" => params.pbkdf2()?,
            other => {
                let cause = format!("`{}` is neither scrypt nor pbkdf2", abridged(other));
                return Err(Code::MALFORMED.because(cause));
            }
        };
        // Any `dklen` from 32 up is accepted. scrypt and PBKDF2 give the same first 32 bytes at
        // every length, and a keystore uses no more.
        if params.dklen < 32 {
            return Err(Code::MALFORMED.because("dklen is below 32"));
        }
        if params.salt.len() > MAX_SALT_BYTES {
            return Err(past_limit("1 KiB of salt"));
        }
        let salt = params.salt;
        Ok(Self { cost, salt })
    }

    pub(super) fn written(&self) -> (&'static str, Params) {
        let mut params = Params {
            dklen: 32,
            salt: self.salt.clone(),
            ..Params::default()
        };
        match self.cost {
            Cost::Scrypt { log_n, r, p } => {
                (params.n, params.r, params.p) = (Some(1 << log_n), Some(r), Some(p));
                ("scrypt", params)
            }
            Cost::Pbkdf2 { rounds } => {
                (params.c, params.prf) = (Some(rounds.into()), Some(PRF.into()));
                ("pbkdf2", params)
            }
        }
    }

    pub fn for_chosen_password(rng: &mut impl CryptoRng) -> Self {
        let (log_n, r, p) = (DEFAULT_LOG_COST, 8, 1);
        Self::salted(Cost::Scrypt { log_n, r, p }, rng)
    }

    /// Chooses PBKDF2, for a password that was drawn at random. Nobody can guess such a password,
    /// so scrypt's memory would only slow the clients that open the keystore.
    pub fn for_random_password(rng: &mut impl CryptoRng) -> Self {
        let rounds = 1 << DEFAULT_LOG_COST;
        Self::salted(Cost::Pbkdf2 { rounds }, rng)
    }

    fn salted(cost: Cost, rng: &mut impl CryptoRng) -> Self {
        let mut salt = Hex(vec![0; 32]);
        rng.fill_bytes(&mut salt.0);
        Self { cost, salt }
    }

    /// How many bytes of memory one derivation needs.
    pub fn memory(&self) -> u64 {
        match self.cost {
            Cost::Scrypt { log_n, r, p } => 128 * u64::from(r) * ((1 << log_n) + u64::from(p)),
            Cost::Pbkdf2 { .. } => 0,
        }
    }

    pub fn derive(&self, password: &str) -> Result<DerivedKey> {
        let (mut key, password) = (DerivedKey::default(), password.as_bytes());
        match self.cost {
            Cost::Scrypt { log_n, r, p } => {
                let fits = usize::try_from(self.memory()).is_ok_and(memory::has_room);
                check_fits(
                    fits,
                    &format!("the {} MiB that its scrypt takes", self.memory() >> 20),
                )?;
                let refused = || Code::MALFORMED.because("scrypt refuses its parameters");
                let params = scrypt::Params::new(log_n, r, p).map_err(|_| refused())?;
                scrypt::scrypt(password, &self.salt, &params, &mut *key).map_err(|_| refused())?;
            }
            Cost::Pbkdf2 { rounds } => {
                pbkdf2::pbkdf2_hmac::<Sha256>(password, &self.salt, rounds, &mut *key);
            }
        }
        Ok(key)
    }
}
