//! A lock's three hashes, each the SSZ root of a layout that changes with the lock's version.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Value, json};

use super::lock::{Addresses, Lock, MAX_OPERATORS, RegistrationMessage, Validator};
use crate::chain::ethereum::{MAX_VALIDATORS, ssz};
use crate::chain::report::same_hash;
use crate::codec::hex::{Digest, Hex};
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::error::{Code, Result, abridged};

/// The minor versions of a lock whose hashes this module can compute.
pub const VERSIONS: RangeInclusive<u32> = 8..=10;
const MAX_DEPOSITS: usize = 256;
/// The fields of a definition, by the minor version from which these layouts cover them.
const FIELDS: [(u32, &str); 3] = [
    (
        8,
        "uuid name version timestamp num_validators threshold dkg_algorithm fork_version \
         operators creator validators deposit_amounts config_hash definition_hash",
    ),
    (9, "consensus_protocol"),
    (10, "target_gas_limit compounding"),
];

/// The fields of a definition that only its hashes need.
#[derive(Deserialize)]
struct Details {
    uuid: String,
    #[serde(default)]
    name: String,
    #[serde(default)]
    timestamp: String,
    dkg_algorithm: String,
    operators: Vec<Operator>,
    creator: Creator,
    deposit_amounts: Option<Vec<Integer>>,
    #[serde(default)]
    consensus_protocol: String,
    #[serde(default)]
    target_gas_limit: Integer,
    #[serde(default)]
    compounding: bool,
    config_hash: Digest,
    definition_hash: Digest,
}

#[derive(Deserialize)]
struct Operator {
    address: Hex,
    enr: String,
    config_signature: Hex,
    enr_signature: Hex,
}

#[derive(Deserialize)]
struct Creator {
    address: Hex,
    config_signature: Hex,
}

/// The config hash is fixed before the operators add their records and signatures.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Config,
    Whole,
}

fn text(value: &str, most: usize) -> Digest {
    ssz::packed_list(value.as_bytes(), 1, most)
}

/// A field of fixed length that was left empty is hashed as zeros. At any other length, padding
/// would give it the root of another value.
fn fixed(field: &str, value: &[u8], length: usize) -> Result<Digest> {
    match value.len() {
        0 => Ok(ssz::bytes(&vec![0; length])),
        found if found == length => Ok(ssz::bytes(value)),
        found => Err(Code::INVALID_LOCK.because(format!(
            "its field {field} has {found} bytes, and needs {length}"
        ))),
    }
}

fn list(roots: impl Iterator<Item = Result<Digest>>, most: usize) -> Result<Digest> {
    Ok(ssz::list(
        roots.collect::<Result<Vec<_>>>()?.into_iter(),
        most,
    ))
}

fn definition(lock: &Lock, details: &Details, minor: u32, extent: Extent) -> Result<Digest> {
    let party = |address: &Hex, rest: &[Digest]| -> Result<Digest> {
        let rest = if extent == Extent::Whole { rest } else { &[] };
        Ok(ssz::container(
            [&[fixed("address", address, 20)?], rest].concat(),
        ))
    };
    let operators = details.operators.iter().map(|it| {
        let config = fixed("config_signature", &it.config_signature, 65)?;
        let record = fixed("enr_signature", &it.enr_signature, 65)?;
        party(&it.address, &[text(&it.enr, 1024), config, record])
    });
    let addresses = |it: &Addresses| {
        let both = [it.fee_recipient_address, it.withdrawal_address];
        ssz::container(both.map(|it| it.map(|it| ssz::bytes(&it.0)).unwrap_or_default()))
    };
    let amounts = details.deposit_amounts.iter().flatten();
    let amounts: Vec<u8> = amounts.flat_map(|amount| amount.0.to_le_bytes()).collect();
    let (basics, creator) = (&lock.cluster_definition, &details.creator);
    let mut fields = vec![
        text(&details.uuid, 64),
        text(&details.name, 256),
        text(&basics.version, 16),
        text(&details.timestamp, 32),
        ssz::number(basics.num_validators.0),
        ssz::number(basics.threshold.0),
        text(&details.dkg_algorithm, 32),
        ssz::bytes(&basics.fork_version.0),
        list(operators, MAX_OPERATORS)?,
        party(
            &creator.address,
            &[fixed("config_signature", &creator.config_signature, 65)?],
        )?,
        ssz::list(basics.validators.iter().map(addresses), MAX_VALIDATORS),
        ssz::packed_list(&amounts, 8, MAX_DEPOSITS),
    ];
    if minor >= 9 {
        fields.push(text(&details.consensus_protocol, 256));
    }
    if minor >= 10 {
        fields.extend([details.target_gas_limit.0, details.compounding.into()].map(ssz::number));
    }
    if extent == Extent::Whole {
        fields.push(details.config_hash);
    }
    Ok(ssz::container(fields))
}

/// The builder specification's `ValidatorRegistrationV1`.
pub fn registration_message(message: &RegistrationMessage) -> Result<Digest> {
    Ok(ssz::container([
        fixed("fee_recipient", &message.fee_recipient, 20)?,
        ssz::number(message.gas_limit.0),
        ssz::number(message.timestamp.cast_unsigned()),
        fixed("pubkey", &message.pubkey, 48)?,
    ]))
}

fn validator(validator: &Validator) -> Result<Digest> {
    let missing = || Code::MALFORMED.because("a validator has no builder_registration");
    let registration = validator
        .builder_registration
        .as_ref()
        .ok_or_else(missing)?;
    let shares = validator
        .public_shares
        .iter()
        .map(|share| fixed("public_shares", &share.0, 48));
    let deposits = validator
        .partial_deposit_data
        .iter()
        .flatten()
        .map(|deposit| {
            Ok(ssz::container([
                fixed("pubkey", &deposit.pubkey, 48)?,
                fixed(
                    "withdrawal_credentials",
                    &deposit.withdrawal_credentials,
                    32,
                )?,
                ssz::number(deposit.amount.0),
                fixed("signature", &deposit.signature, 96)?,
            ]))
        });
    let message = registration_message(&registration.message)?;
    Ok(ssz::container([
        ssz::bytes(&validator.distributed_public_key.0),
        list(shares, MAX_OPERATORS)?,
        list(deposits, MAX_DEPOSITS)?,
        ssz::container([message, fixed("signature", &registration.signature, 96)?]),
    ]))
}

#[derive(Deserialize)]
struct Outer<T> {
    cluster_definition: T,
}

/// Refuses a field that the version's hashes leave out. A forger could add one, and a reader would
/// take it to be vouched for. A blank field is allowed, since it says no more than its absence.
fn check_all_is_hashed(json: &Json<'_>, minor: u32) -> Result<()> {
    let mut fields = json
        .object::<Outer<BTreeMap<String, Value>>>()?
        .cluster_definition;
    for (_, names) in FIELDS.iter().filter(|(since, _)| minor >= *since) {
        for name in names.split(' ') {
            fields.remove(name);
        }
    }
    let blanks = [Value::Null, json!(false), json!(0), json!("")];
    match fields.iter().find(|(_, value)| !blanks.contains(value)) {
        Some((name, _)) => Err(Code::INVALID_LOCK.because(format!(
            "its definition has `{}`, which no hash of a v1.{minor} lock covers",
            abridged(name)
        ))),
        None => Ok(()),
    }
}

/// Compares all three hashes with the contents. `lock` must have been read from `json`.
pub fn check(json: &Json<'_>, lock: &Lock) -> Result<()> {
    let details = json.object::<Outer<Details>>()?.cluster_definition;
    let minor = lock.minor_version()?;
    let config = definition(lock, &details, minor, Extent::Config)?;
    same_hash("config_hash", &details.config_hash.0, &config.0)?;
    let whole = definition(lock, &details, minor, Extent::Whole)?;
    same_hash("definition_hash", &details.definition_hash.0, &whole.0)?;
    let validators = lock.distributed_validators.iter().map(validator);
    let root = ssz::container([whole, list(validators, MAX_VALIDATORS)?]);
    same_hash("lock_hash", &lock.lock_hash.0, &root.0)?;
    check_all_is_hashed(json, minor)
}
