//! Builder registrations: a validator tells block builders where to pay it and how large its
//! blocks should be. The message is `ValidatorRegistrationV1` of the builder specification.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::api::{prefixed, quoted};
use super::network::{Domain, ForkVersion, Network};
use super::{Expected, Signature, ValidatorKey, ssz};
use crate::chain::bls::Signed;
use crate::chain::bytes::Fixed;
use crate::chain::report::{Report, all_pass};
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::codec::reply::Fields;
use crate::error::{Code, Result};

/// The gas limit that a registration asks for unless its author chooses another.
pub const DEFAULT_GAS_LIMIT: u64 = 60_000_000;

/// What a validator asks of builders. Of two registrations, builders keep the later `timestamp`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Preferences {
    pub(super) fee_recipient: Address,
    pub(super) gas_limit: u64,
    /// The time of the registration, in seconds since 1970.
    pub(super) timestamp: u64,
}

impl Preferences {
    /// Refuses the zero address and a gas limit of zero, which an unset variable in a script gives.
    /// The first would burn the fees, and no block fits in the second.
    pub fn new(fee_recipient: Address, gas_limit: u64, timestamp: u64) -> Result<Self> {
        if fee_recipient.is_zero() {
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

pub fn recognizes(fields: &Fields<'_>) -> bool {
    fields.within("message").has("fee_recipient")
}

pub fn verify(
    registrations: &[Registration],
    network: &Network,
    expected: &Expected,
    report: &mut Report,
) -> Result<()> {
    let messages = || registrations.iter().map(|it| &it.message);
    let keys = || messages().map(|message| message.pubkey);
    let signed = registrations.iter().map(|it| Signed {
        key: &it.message.pubkey.0,
        message: it.message.signing_root(network.genesis_fork_version),
        signature: &it.signature.0,
    });
    let verdicts = super::judge(&signed.collect::<Vec<_>>());
    let fault = format!("the registration is not valid on {} for", network.name);
    let outcome = all_pass(Code::INVALID_SIGNATURE, &fault, keys().zip(verdicts));
    report.check(
        "signatures",
        outcome.map_err(|fault| fault.with_hint("Check the network.")),
    )?;
    report.checked.push("network");

    report.check_against("fee_recipient", expected.fee_recipient, |address| {
        let fault = format!("fees do not go to {address} for");
        let pays_it = messages().map(|it| it.fee_recipient == address.0);
        all_pass(Code::WRONG_FEE_RECIPIENT, &fault, keys().zip(pays_it))
    })?;
    report.check_against("gas_limit", expected.gas_limit, |limit| {
        let fault = format!("the gas limit is not {limit} for");
        let has_it = messages().map(|it| it.gas_limit.0 == limit);
        all_pass(Code::WRONG_GAS_LIMIT, &fault, keys().zip(has_it))
    })?;
    expected.check_keys("registration", &Vec::from_iter(keys()), report)?;
    report.not_checked.push("freshness");
    report.fact("count", registrations.len());
    let recipients = messages().map(|it| Address(it.fee_recipient).to_string());
    report.fact("fee_recipients", recipients.collect::<BTreeSet<_>>());
    Ok(())
}
