//! The checks of a lock's operators: each node's record, and its signature on the lock's hash.

use std::collections::BTreeSet;

use super::enr::Enr;
use super::lock::{FULLY_SIGNED_SINCE, Lock, node_name};
use crate::chain::report::{Report, all_pass};
use crate::error::{Code, Result};
use crate::scheme::secp256k1::PublicKey;

fn all_nodes_pass(code: Code, fault: &str, passes: impl Iterator<Item = bool>) -> Result<()> {
    all_pass(code, fault, (0..).map(node_name).zip(passes))
}

/// Parses and verifies each node's ENR, in the lock's order. A repeated key is refused, since two
/// nodes under one key would be one peer with two votes.
pub fn records(lock: &Lock) -> Result<Vec<Enr>> {
    let operators = lock.cluster_definition.operators.iter();
    let records = Vec::from_iter(operators.map(|it| it.enr.parse::<Enr>()));
    let fault = "the ENR is malformed, or its key did not sign it, for";
    all_nodes_pass(Code::INVALID_LOCK, fault, records.iter().map(Result::is_ok))?;
    let (records, mut keys) = (
        Vec::from_iter(records.into_iter().flatten()),
        BTreeSet::new(),
    );
    let are_new = records.iter().map(|record| keys.insert(record.key));
    all_nodes_pass(
        Code::INVALID_LOCK,
        "it repeats an earlier node's key in the ENR of",
        are_new,
    )?;
    Ok(records)
}

fn check_node_signatures(lock: &Lock, records: &[Enr]) -> Result<()> {
    let signatures = lock.node_signatures.as_deref().unwrap_or_default();
    if signatures.len() != records.len() {
        let (found, needed) = (signatures.len(), records.len());
        let cause = format!("its node_signatures has {found} entries, for {needed} operators");
        return Err(Code::INVALID_LOCK.because(cause));
    }
    let signer = |signature: &[u8]| PublicKey::recover(lock.lock_hash.as_array()?, signature);
    let pairs = records.iter().zip(signatures);
    let are_valid = pairs.map(|(record, signature)| signer(signature) == Some(record.key));
    let outcome = all_nodes_pass(
        Code::INVALID_SIGNATURE,
        "the node signature is not valid for",
        are_valid,
    );
    outcome.map_err(|fault| fault.with_hint(Code::INVALID_LOCK.0.hint))
}

/// Checks that either no operator names an Ethereum account, or every operator and the creator has
/// an address and its signatures. The signatures themselves are not verified: an account may be a
/// contract, which only a node of the chain can ask.
fn check_accounts_are_whole(lock: &Lock) -> Result<()> {
    let definition = &lock.cluster_definition;
    let operators = definition.operators.iter();
    let fields = operators.map(|it| [&it.address, &it.config_signature, &it.enr_signature]);
    let is_signed = fields.clone().flatten().any(|field| !field.is_empty());
    let are_whole = fields.map(|fields| fields.iter().all(|it| it.is_empty() != is_signed));
    let fault = "some operators signed with an Ethereum account, but that is incomplete for";
    all_nodes_pass(Code::INVALID_LOCK, fault, are_whole)?;
    let creator = [
        &definition.creator.address,
        &definition.creator.config_signature,
    ];
    match creator.map(|field| !field.is_empty()) {
        [true, true] => Ok(()),
        [false, false] if !is_signed => Ok(()),
        _ => Err(Code::INVALID_LOCK.because("its creator's address or signature is missing")),
    }
}

pub fn check(lock: &Lock, report: &mut Report) -> Result<()> {
    let records = records(lock)?;
    report.checked.push("enrs");
    let must_be_signed = lock.minor_version()? >= FULLY_SIGNED_SINCE;
    if must_be_signed {
        check_accounts_are_whole(lock)?;
    }
    let is_signed = must_be_signed || lock.node_signatures.iter().flatten().next().is_some();
    report.check_against("node_signatures", is_signed.then_some(records), |records| {
        check_node_signatures(lock, &records)
    })
}
