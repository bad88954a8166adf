//! The change of a validator's withdrawal credentials from a BLS key to an address, which is
//! `SignedBLSToExecutionChange` of the Capella specification.
//!
//! The withdrawal key signs it, not the validator's signing key, and the chain takes it only once.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::address::Address;
use super::api::{prefixed, quoted};
use super::network::{Domain, Network};
use super::validators::Validators;
use super::{Expected, Signature, ssz};
use crate::chain::bls::Signed;
use crate::chain::bytes::Fixed;
use crate::chain::report::{Report, all_pass};
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::codec::reply::Fields;
use crate::error::{Code, Result};

pub type WithdrawalKey = Fixed<48>;

/// The withdrawal credentials of type 0, which commit to a BLS key.
pub fn credentials_of(key: &WithdrawalKey) -> Fixed<32> {
    let mut credentials = Digest::of(key.0).0;
    credentials[0] = 0;
    Fixed(credentials)
}

/// What a change's signature covers.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct ChangeMessage {
    #[serde(serialize_with = "quoted")]
    pub validator_index: Integer,
    #[serde(serialize_with = "prefixed")]
    pub from_bls_pubkey: WithdrawalKey,
    #[serde(serialize_with = "prefixed")]
    pub to_execution_address: Fixed<20>,
}

impl ChangeMessage {
    pub fn signing_root(&self, network: &Network) -> Digest {
        Domain::bls_change(network).signing_root(ssz::container([
            ssz::number(self.validator_index.0),
            ssz::bytes(&self.from_bls_pubkey.0),
            ssz::bytes(&self.to_execution_address.0),
        ]))
    }
}

/// One entry of the array that `/eth/v1/beacon/pool/bls_to_execution_changes` takes.
#[derive(Deserialize, Serialize)]
pub struct Change {
    pub message: ChangeMessage,
    #[serde(serialize_with = "prefixed")]
    pub signature: Signature,
}

pub fn recognizes(fields: &Fields<'_>) -> bool {
    fields.within("message").has("from_bls_pubkey")
}

/// Verifies signed changes, and compares them with the expected values. Anyone can sign a change
/// for any index with a key of their own, so only the credentials in `validators` show that the
/// signing key is the validator's withdrawal key.
pub fn verify(
    changes: &[Change],
    network: &Network,
    expected: &Expected,
    validators: Option<&Validators>,
    report: &mut Report,
) -> Result<()> {
    let messages = || changes.iter().map(|change| &change.message);
    let indices = || messages().map(|message| message.validator_index);
    let signed = changes.iter().map(|change| Signed {
        key: &change.message.from_bls_pubkey.0,
        message: change.message.signing_root(network),
        signature: &change.signature.0,
    });
    let verdicts = super::judge(&signed.collect::<Vec<_>>());
    let fault = format!("the change is not valid on {} for validator", network.name);
    let outcome = all_pass(Code::INVALID_SIGNATURE, &fault, indices().zip(verdicts));
    report.check(
        "signatures",
        outcome.map_err(|fault| fault.with_hint("Check the network.")),
    )?;
    report.checked.push("network");

    report.check_against(
        "withdrawal_address",
        expected.withdrawal_address,
        |address| {
            let fault = format!("withdrawals would not go to {address} for validator");
            let pays_it = messages().map(|it| it.to_execution_address == address.0);
            let outcome = all_pass(
                Code::WRONG_WITHDRAWAL_ADDRESS,
                &fault,
                indices().zip(pays_it),
            );
            outcome.map_err(|fault| fault.with_hint("Do not submit it: the change is for good."))
        },
    )?;
    report.check_against("withdrawal_credentials", validators, |validators| {
        let is_committed = |it: &ChangeMessage| {
            let listed = validators.credentials_of(it.validator_index)?;
            Ok(listed == Some(credentials_of(&it.from_bls_pubkey)))
        };
        let verdicts: Vec<bool> = messages().map(is_committed).collect::<Result<_>>()?;
        let fault = "the list gives no withdrawal credentials of the signing key for validator";
        let outcome = all_pass(Code::WRONG_KEY, fault, indices().zip(verdicts));
        let hint = "The list needs each validator's withdrawal_credentials from before the change.";
        outcome.map_err(|fault| fault.with_hint(hint))
    })?;
    if indices().collect::<HashSet<_>>().len() < changes.len() {
        report.warn("it holds more than one change for the same validator".into());
    }
    report.fact("count", changes.len());
    let stated = messages().map(|it| {
        let address = Address(it.to_execution_address).to_string();
        json!({"validator_index": it.validator_index, "withdrawal_address": address})
    });
    report.fact("changes", stated.collect::<Vec<_>>());
    Ok(())
}
