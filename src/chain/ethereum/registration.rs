//! Builder registrations: a validator tells block builders where to pay it and how large its
//! blocks should be. The message is `ValidatorRegistrationV1` of the builder specification.

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::api::{prefixed, quoted};
use super::network::{Domain, ForkVersion};
use super::{Signature, ValidatorKey, ssz};
use crate::chain::bytes::Fixed;
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::error::{Code, Result};

/// The gas limit that a registration asks for unless its author chooses another.
pub const DEFAULT_GAS_LIMIT: u64 = 60_000_000;

/// What a validator asks of builders. Of two registrations, builders keep the later `timestamp`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Preferences {
    pub(super) fee_recipient: Address,
    pub(super) gas_limit: u64,
    /// In seconds since 1970.
    pub(super) timestamp: u64,
}

impl Preferences {
    /// Refuses the values that an unset variable gives, which would burn fees or stop blocks.
    pub fn new(fee_recipient: Address, gas_limit: u64, timestamp: u64) -> Result<Self> {
        if fee_recipient.0 == Fixed([0; 20]) {
            let cause = "nobody can spend fees that are paid to the zero address";
            return Err(Code::UNSAFE_TERMS.because(cause));
        }
        if gas_limit == 0 {
            let error = Code::UNSAFE_TERMS.because("no block fits in a gas limit of 0");
            return Err(error.with_hint("Leave out --gas-limit for the usual one."));
        }
        Ok(Self {
            fee_recipient,
            gas_limit,
            timestamp,
        })
    }

    pub fn message(&self, key: ValidatorKey) -> RegistrationMessage {
        RegistrationMessage {
            fee_recipient: self.fee_recipient.0,
            gas_limit: Integer(self.gas_limit),
            timestamp: Integer(self.timestamp),
            pubkey: key,
        }
    }

    pub(super) fn in_words(&self) -> [String; 2] {
        [
            format!("Fee recipient: {}", self.fee_recipient),
            format!("Gas limit {}, timestamp {}", self.gas_limit, self.timestamp),
        ]
    }
}

/// What a registration's signature covers.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct RegistrationMessage {
    #[serde(serialize_with = "prefixed")]
    pub fee_recipient: Fixed<20>,
    #[serde(serialize_with = "quoted")]
    pub gas_limit: Integer,
    #[serde(serialize_with = "quoted")]
    pub timestamp: Integer,
    #[serde(serialize_with = "prefixed")]
    pub pubkey: ValidatorKey,
}

impl RegistrationMessage {
    pub fn root(&self) -> Digest {
        ssz::container([
            ssz::bytes(&self.fee_recipient.0),
            ssz::number(self.gas_limit.0),
            ssz::number(self.timestamp.0),
            ssz::bytes(&self.pubkey.0),
        ])
    }

    pub fn signing_root(&self, genesis: ForkVersion) -> Digest {
        Domain::builder(genesis).signing_root(self.root())
    }
}

/// One entry of the array that `/eth/v1/validator/register_validator` takes.
#[derive(Deserialize, Serialize)]
pub struct Registration {
    pub message: RegistrationMessage,
    #[serde(serialize_with = "prefixed")]
    pub signature: Signature,
}
