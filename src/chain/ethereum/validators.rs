//! Lists that give each validator's index on the beacon chain.

use std::collections::HashMap;

use serde::Deserialize;

use super::ValidatorKey;
use super::network::Network;
use crate::chain::bytes::Fixed;
use crate::codec::hex::Digest;
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::codec::records::{Framing, Records};
use crate::codec::reply::{self, Fields};
use crate::codec::table::{Column, Table};
use crate::error::{Code, Locate, Result};

const INDEX: Column = Column(&["validator_index", "index", "validator_idx"]);
const CREDENTIALS: Column = Column(&["withdrawal_credentials", "bls_withdrawal_credentials"]);
const MAX_ROWS: usize = 1 << 20;

/// Validators' keys and indices, paired one to one.
#[derive(Default)]
pub struct Validators {
    pub index_of: HashMap<ValidatorKey, Integer>,
    pub key_of: HashMap<Integer, ValidatorKey>,
    /// Each validator's withdrawal credentials, by index. Exits do not need them, so an error in
    /// reading one is kept and reported only when those credentials are asked for.
    credentials: HashMap<Integer, Result<Fixed<32>>>,
}

/// The offline preparation file of ethdo.
#[derive(Deserialize)]
struct Prepared {
    genesis_validators_root: Option<Digest>,
    validators: Vec<Entry>,
}

/// One validator, as ethdo, a beacon node or a block explorer lists it.
#[derive(Deserialize)]
struct Entry {
    #[serde(alias = "validator_index", alias = "validatorindex")]
    index: Integer,
    #[serde(alias = "public_key", alias = "publickey")]
    pubkey: Option<ValidatorKey>,
    #[serde(alias = "withdrawalcredentials")]
    withdrawal_credentials: Option<String>,
    /// The validator's record from the beacon state, which is where a beacon node puts the key.
    validator: Option<StateRecord>,
}

#[derive(Deserialize)]
struct StateRecord {
    pubkey: ValidatorKey,
    withdrawal_credentials: Option<String>,
}

impl Validators {
    pub const LIMIT: usize = 256 << 20;

    pub fn recognizes(fields: &Fields<'_>) -> bool {
        fields.has_any(&["validators", "validator", "pubkey", "public_key"])
    }

    /// Adds the validators from a table, a beacon node's replies or the offline preparation file of
    /// ethdo. Gives the headers of the table's columns that were ignored.
    pub fn extend(&mut self, text: &str, network: &Network) -> Result<Vec<String>> {
        if !text.trim_start().starts_with(['{', '[']) {
            return self.add_table(text);
        }
        let mut records = Records::new(text.as_bytes(), Framing::Nested, Self::LIMIT);
        let too_long = |cause: std::io::Error| Code::OVER_LIMIT.because(cause.to_string());
        while let Some(record) = records.read().map_err(too_long)? {
            for json in reply::entries(&record.json()?, &Self::recognizes)? {
                self.add_json(&json, network)?;
            }
        }
        Ok(Vec::new())
    }

    fn add_json(&mut self, json: &Json<'_>, network: &Network) -> Result<()> {
        if !Fields::of(json).has("validators") {
            return self.add_entry(json.object()?);
        }
        let prepared: Prepared = json.object()?;
        let stated = prepared.genesis_validators_root;
        if let Some(root) = stated.filter(|root| *root != network.genesis_validators_root) {
            let name = &network.name;
            let cause = format!("it is not for {name}: its genesis_validators_root is {root}");
            let hint = "A key has another index on each network. Check --network and the list.";
            return Err(Code::WRONG_NETWORK.because(cause).with_hint(hint));
        }
        prepared
            .validators
            .into_iter()
            .try_for_each(|entry| self.add_entry(entry))
    }

    fn add_entry(&mut self, entry: Entry) -> Result<()> {
        let keys = [
            entry.pubkey,
            entry.validator.as_ref().map(|record| record.pubkey),
        ];
        let recorded = entry
            .validator
            .and_then(|record| record.withdrawal_credentials);
        let credentials = entry.withdrawal_credentials.or(recorded);
        self.add_credentials(entry.index, credentials.map(|text| text.parse()));
        if keys == [None, None] {
            return Err(Code::MALFORMED.because(format!("validator {} has no pubkey", entry.index)));
        }
        keys.into_iter()
            .flatten()
            .try_for_each(|key| self.add(key, entry.index))
    }

    fn add_table(&mut self, text: &str) -> Result<Vec<String>> {
        let hint = "Begin with the header row public_key,validator_index.";
        let table = Table::parse(text, &[Column::PUBLIC_KEY], &[INDEX, CREDENTIALS], MAX_ROWS)?;
        if !table.has(INDEX) {
            return Err(Code::MALFORMED
                .because("it has no validator_index column")
                .with_hint(hint));
        }
        for row in table.rows() {
            let (key, index) = (row.required(Column::PUBLIC_KEY)?, row.required(INDEX)?);
            self.add_credentials(index, row.optional(CREDENTIALS).transpose());
            let added = self.add(key, index);
            added.at(format_args!("line {}", row.line))?;
        }
        Ok(table.ignored)
    }

    fn add_credentials(&mut self, index: Integer, stated: Option<Result<Fixed<32>>>) {
        let Some(stated) = stated else {
            return;
        };
        let known = self.credentials.entry(index).or_insert(stated.clone());
        if known.as_ref().ok() != stated.as_ref().ok() {
            let error = Code::REPEATED_MEMBER.because("the list gives two values");
            *known = Err(error.with_hint("List each validator once."));
        }
    }

    /// The withdrawal credentials that the list gives a validator, if it gives any.
    pub fn credentials_of(&self, index: Integer) -> Result<Option<Fixed<32>>> {
        let stated = self.credentials.get(&index).cloned().transpose();
        stated.at(format_args!("the credentials of validator {index}"))
    }

    pub fn add(&mut self, key: ValidatorKey, index: Integer) -> Result<()> {
        let known_index = *self.index_of.entry(key).or_insert(index);
        if known_index != index || *self.key_of.entry(index).or_insert(key) != key {
            let cause = format!("index {index} for key {key} contradicts an earlier entry");
            return Err(Code::REPEATED_MEMBER
                .because(cause)
                .with_hint("List each validator once."));
        }
        Ok(())
    }
}
