//! A cluster lock as it is read: the fields that every version has in some form.

use std::str::FromStr;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

use crate::chain::bytes::{Base64, Fixed, from_text};
use crate::chain::ethereum::deposit::DepositMessage;
use crate::chain::ethereum::network::ForkVersion;
use crate::chain::ethereum::{MAX_VALIDATORS, ValidatorKey};
use crate::codec::hex::{Digest, Hex};
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::error::{Code, Error, Locate, Result, abridged};

const NEWEST_MINOR_VERSION: u32 = 11;
pub const MAX_OPERATORS: usize = 256;

/// A byte string, which is hex after `0x`, or base64 in the oldest locks.
pub struct Bytes(pub Hex);

impl FromStr for Bytes {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let bytes = text
            .parse()
            .or_else(|_| text.parse::<Base64>().map(|it| Hex(it.0)));
        bytes
            .map(Self)
            .map_err(|_| Code::MALFORMED.because("it is neither hex nor base64"))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        from_text(deserializer)
    }
}

#[derive(Deserialize)]
pub struct Lock {
    pub cluster_definition: Definition,
    pub distributed_validators: Vec<Validator>,
    pub signature_aggregate: Bytes,
    pub lock_hash: Bytes,
}

#[derive(Deserialize)]
pub struct Definition {
    pub version: String,
    pub operators: Vec<IgnoredAny>,
    pub num_validators: Integer,
    pub threshold: Integer,
    pub fork_version: ForkVersion,
    /// The addresses of each validator. Locks before v1.5 have no such list.
    #[serde(default)]
    pub validators: Vec<Addresses>,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Addresses {
    pub fee_recipient_address: Option<Fixed<20>>,
    pub withdrawal_address: Option<Fixed<20>>,
}

#[derive(Deserialize)]
pub struct Validator {
    pub distributed_public_key: ValidatorKey,
    pub public_shares: Vec<Bytes>,
    /// The single deposit of v1.6 and v1.7, in place of which later versions have a list.
    deposit_data: Option<Deposit>,
    pub partial_deposit_data: Option<Vec<Deposit>>,
    pub builder_registration: Option<Registration>,
}

/// A signed deposit. A cluster that signed none may have one whose byte strings are empty.
#[derive(Deserialize)]
pub struct Deposit {
    pub pubkey: Hex,
    pub withdrawal_credentials: Hex,
    pub amount: Integer,
    pub signature: Hex,
    pub deposit_data_root: Option<Digest>,
}

#[derive(Deserialize)]
pub struct Registration {
    pub message: RegistrationMessage,
    pub signature: Hex,
}

#[derive(Deserialize)]
pub struct RegistrationMessage {
    pub fee_recipient: Hex,
    pub gas_limit: Integer,
    /// Seconds since 1970. It is negative in a registration that was left blank.
    pub timestamp: i64,
    pub pubkey: Hex,
}

impl Lock {
    pub fn read(json: &Json<'_>) -> Result<Self> {
        let lock: Self = json.object()?;
        let (definition, validators) = (&lock.cluster_definition, &lock.distributed_validators);
        let (operators, minor) = (definition.operators.len(), lock.minor_version()?);
        if operators > MAX_OPERATORS || validators.len() > MAX_VALIDATORS {
            return Err(Code::OVER_LIMIT.because(format!(
                "it is past the limit of {MAX_OPERATORS} operators or {MAX_VALIDATORS} validators"
            )));
        }
        let fits = |validator: &Validator| {
            validator.public_shares.len() == operators
                && (validator.partial_deposit_data.is_none() || minor >= 8)
                && (validator.deposit_data.is_none() || minor < 8)
        };
        if validators.len() as u64 != definition.num_validators.0
            || (minor >= 5 && definition.validators.len() != validators.len())
            || !validators.iter().all(fits)
        {
            return Err(Code::INVALID_LOCK.because("its validators do not fit its definition"));
        }
        Ok(lock)
    }

    pub fn minor_version(&self) -> Result<u32> {
        let version = &self.cluster_definition.version;
        let known = (0..=NEWEST_MINOR_VERSION).find(|minor| *version == format!("v1.{minor}.0"));
        known.ok_or_else(|| {
            let cause = format!("sigfold reads no lock of version `{}`", abridged(version));
            Code::UNSUPPORTED_CHAIN_DATA.because(cause)
        })
    }

    pub fn validators(&self) -> impl Iterator<Item = (&Validator, Addresses)> {
        let listed = self.cluster_definition.validators.iter().copied();
        let addresses = listed.chain(std::iter::repeat(Addresses::default()));
        self.distributed_validators.iter().zip(addresses)
    }
}

impl Validator {
    pub fn deposits(&self) -> impl Iterator<Item = &Deposit> {
        let all = self
            .partial_deposit_data
            .iter()
            .flatten()
            .chain(&self.deposit_data);
        all.filter(|deposit| !deposit.signature.is_empty())
    }

    pub fn registration(&self) -> Option<&Registration> {
        self.builder_registration
            .as_ref()
            .filter(|it| !it.signature.is_empty())
    }
}

impl Deposit {
    pub fn message(&self) -> Result<DepositMessage> {
        Ok(DepositMessage {
            key: Fixed::of(&self.pubkey).at("a deposit's pubkey")?,
            credentials: Fixed::of(&self.withdrawal_credentials).at("a deposit's credentials")?,
            amount_gwei: self.amount.0,
        })
    }
}
