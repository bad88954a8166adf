//! Lists that give each validator's index on the beacon chain.

use std::collections::HashMap;

use serde::Deserialize;

use super::ValidatorKey;
use super::network::Network;
use crate::codec::hex::Digest;
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::codec::table::{Column, Table};
use crate::error::{Code, Locate, Result};

const INDEX: Column = Column(&["validator_index", "index", "validator_idx"]);
const MAX_ROWS: usize = 1 << 20;

/// No key has two indices, and no index two keys.
#[derive(Default)]
pub struct Validators {
    pub index_of: HashMap<ValidatorKey, Integer>,
    pub key_of: HashMap<Integer, ValidatorKey>,
}

impl Validators {
    pub const LIMIT: usize = 256 << 20;

    /// Adds a table, or the offline preparation file of ethdo. Gives the columns that it left out.
    pub fn extend(&mut self, text: &str, network: &Network) -> Result<Vec<String>> {
        #[derive(Deserialize)]
        struct Prepared {
            genesis_validators_root: Option<Digest>,
            validators: Vec<Entry>,
        }
        #[derive(Deserialize)]
        struct Entry {
            pubkey: ValidatorKey,
            index: Integer,
        }
        if text.trim_start().starts_with('{') {
            let prepared: Prepared = Json::new(text)?.object()?;
            let stated = prepared.genesis_validators_root;
            if let Some(root) = stated.filter(|root| *root != network.genesis_validators_root) {
                let name = &network.name;
                let cause = format!("it is not for {name}: its genesis_validators_root is {root}");
                let hint = "A key has another index on each network. Check --network and the list.";
                return Err(Code::WRONG_NETWORK.because(cause).with_hint(hint));
            }
            for entry in prepared.validators {
                self.add(entry.pubkey, entry.index)?;
            }
            return Ok(Vec::new());
        }
        let hint = "Begin with the header row public_key,validator_index.";
        let table = Table::parse(text, &[Column::PUBLIC_KEY], &[INDEX], MAX_ROWS)?;
        if !table.has(INDEX) {
            return Err(Code::MALFORMED
                .because("it has no validator_index column")
                .with_hint(hint));
        }
        for row in table.rows() {
            let added = self.add(row.required(Column::PUBLIC_KEY)?, row.required(INDEX)?);
            added.at(format_args!("line {}", row.line))?;
        }
        Ok(table.ignored)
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
