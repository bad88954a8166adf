//! A lock's three hashes, each the SSZ root of a layout that changes with the lock's version.
//!
//! `config_hash` covers the definition without its nodes' records and signatures, `definition_hash`
//! the whole definition, and `lock_hash` that and the validators.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Value, json};

use super::lock::{Addresses, Definition, Lock, MAX_OPERATORS, RegistrationMessage, Validator};
use crate::chain::ethereum::{MAX_VALIDATORS, ssz};
use crate::chain::report::same_hash;
use crate::codec::hex::Digest;
use crate::codec::json::Json;
use crate::error::{Code, Error, Result, abridged};
use crate::runtime::parallel;

/// The minor versions of a lock whose hashes this module can compute.
pub const VERSIONS: RangeInclusive<u32> = 8..=11;
pub const MAX_NAME_BYTES: usize = 256;
const MAX_DEPOSITS: usize = 256;
/// The fields of a definition that the hashes cover, listed under the first of [`VERSIONS`] that
/// covers them.
const FIELDS: [(u32, &str); 3] = [
    (
        8,
        "uuid name version timestamp num_validators threshold dkg_algorithm fork_version \
         operators creator validators deposit_amounts config_hash definition_hash",
    ),
    (9, "consensus_protocol"),
    (10, "target_gas_limit compounding"),
];

pub struct Hashes {
    pub config: Digest,
    pub definition: Digest,
    pub lock: Digest,
}

fn too_long(field: &str, most: usize) -> Error {
    Code::INVALID_LOCK.because(format!(
        "its field {field} is longer than {most}, so it has no hash"
    ))
}

fn text(field: &str, value: &str, most: usize) -> Result<Digest> {
    let root = (value.len() <= most).then(|| ssz::packed_list(value.as_bytes(), 1, most));
    root.ok_or_else(|| too_long(field, most))
}

/// Gives the SSZ root of a field of fixed length. An empty field is hashed as zeros. Any other
/// wrong length is refused, since padding would give the field the root of another value.
fn fixed(field: &str, value: &[u8], length: usize) -> Result<Digest> {
    match value.len() {
        0 => Ok(ssz::bytes(&vec![0; length])),
        found if found == length => Ok(ssz::bytes(value)),
        found => Err(Code::INVALID_LOCK.because(format!(
            "its field {field} has {found} bytes, and needs {length}"
        ))),
    }
}

fn list(
    field: &str,
    roots: impl IntoIterator<Item = Result<Digest>>,
    most: usize,
) -> Result<Digest> {
    let roots = roots.into_iter().collect::<Result<Vec<_>>>()?;
    let root = (roots.len() <= most).then(|| ssz::list(roots.into_iter(), most));
    root.ok_or_else(|| too_long(field, most))
}

/// Gives the SSZ root of an Ethereum account's signature. From v1.11 the field is a list of
/// signatures, with one for each owner of a Safe multisig wallet.
fn account_signature(field: &str, value: &[u8], minor: u32) -> Result<Digest> {
    match minor {
        11.. => list(field, value.chunks(65).map(|it| fixed(field, it, 65)), 32),
        _ => fixed(field, value, 65),
    }
}

/// Hashes a definition. Without `config` the result is the config hash. With the config hash as
/// `config`, the result is the definition hash.
fn definition(of: &Definition, minor: u32, config: Option<Digest>) -> Result<Digest> {
    let account = |address: &[u8], rest: &[Digest]| -> Result<Digest> {
        let rest = if config.is_some() { rest } else { &[] };
        Ok(ssz::container(
            [&[fixed("address", address, 20)?], rest].concat(),
        ))
    };
    let operators = of.operators.iter().map(|it| {
        let rest = [
            text("enr", &it.enr, 1024)?,
            account_signature("config_signature", &it.config_signature, minor)?,
            account_signature("enr_signature", &it.enr_signature, minor)?,
        ];
        account(&it.address, &rest)
    });
    let creator = account_signature("config_signature", &of.creator.config_signature, minor)?;
    let addresses = |it: &Addresses| {
        let both = [it.fee_recipient_address, it.withdrawal_address];
        ssz::container(both.map(|it| it.map(|it| ssz::bytes(&it.0)).unwrap_or_default()))
    };
    let amounts = of.deposit_amounts.as_deref().unwrap_or_default();
    if amounts.len() > MAX_DEPOSITS {
        return Err(too_long("deposit_amounts", MAX_DEPOSITS));
    }
    let amounts = Vec::from_iter(amounts.iter().flat_map(|amount| amount.0.to_le_bytes()));
    let mut fields = vec![
        text("uuid", &of.uuid, 64)?,
        text("name", &of.name, MAX_NAME_BYTES)?,
        text("version", &of.version, 16)?,
        text("timestamp", &of.timestamp, 32)?,
        ssz::number(of.num_validators.0),
        ssz::number(of.threshold.0),
        text("dkg_algorithm", &of.dkg_algorithm, 32)?,
        ssz::bytes(&of.fork_version.0),
        list("operators", operators, MAX_OPERATORS)?,
        account(&of.creator.address, &[creator])?,
        ssz::list(of.validators.iter().map(addresses), MAX_VALIDATORS),
        ssz::packed_list(&amounts, 8, MAX_DEPOSITS),
    ];
    if minor >= 9 {
        fields.push(text("consensus_protocol", &of.consensus_protocol, 256)?);
    }
    if minor >= 10 {
        fields.extend([of.target_gas_limit.0, of.compounding.into()].map(ssz::number));
    }
    fields.extend(config);
    Ok(ssz::container(fields))
}

/// Gives the SSZ root of the builder specification's `ValidatorRegistrationV1`.
pub fn registration_message(message: &RegistrationMessage) -> Result<Digest> {
    Ok(ssz::container([
        fixed("fee_recipient", &message.fee_recipient, 20)?,
        ssz::number(message.gas_limit.0),
        ssz::number(message.timestamp.cast_unsigned()),
        fixed("pubkey", &message.pubkey, 48)?,
    ]))
}

fn validator(validator: &Validator) -> Result<Digest> {
    let missing = || Code::INVALID_LOCK.because("a validator has no builder_registration");
    let registration = validator
        .builder_registration
        .as_ref()
        .ok_or_else(missing)?;
    let shares = validator
        .public_shares
        .iter()
        .map(|share| fixed("public_shares", share, 48));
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
        list("public_shares", shares, MAX_OPERATORS)?,
        list("partial_deposit_data", deposits, MAX_DEPOSITS)?,
        ssz::container([message, fixed("signature", &registration.signature, 96)?]),
    ]))
}

/// Computes a lock's hashes from its contents, ignoring the hashes that it states. The caller makes
/// sure that the lock's version is among [`VERSIONS`].
pub fn compute(lock: &Lock) -> Result<Hashes> {
    let minor = lock.minor_version()?;
    let config = definition(&lock.cluster_definition, minor, None)?;
    let definition = definition(&lock.cluster_definition, minor, Some(config))?;
    let validators = parallel::map(&lock.distributed_validators, 64, validator);
    let validators = list("distributed_validators", validators, MAX_VALIDATORS)?;
    Ok(Hashes {
        config,
        definition,
        lock: ssz::container([definition, validators]),
    })
}

/// Compares the three hashes that a lock states with those that its contents give.
pub fn check(lock: &Lock) -> Result<()> {
    let (stated, computed) = (&lock.cluster_definition, compute(lock)?);
    same_hash("config_hash", &stated.config_hash, &computed.config.0)?;
    same_hash(
        "definition_hash",
        &stated.definition_hash,
        &computed.definition.0,
    )?;
    same_hash("lock_hash", &lock.lock_hash, &computed.lock.0)
}

#[derive(Deserialize)]
struct Outer<T> {
    cluster_definition: T,
}

/// Refuses a field that the version's hashes leave out. A forger could add one, and a reader would
/// take it to be vouched for. A blank field is allowed, since it says no more than its absence.
pub fn check_all_is_hashed(json: &Json<'_>, minor: u32) -> Result<()> {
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
