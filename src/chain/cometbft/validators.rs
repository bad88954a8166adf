//! A validator set, gathered from the pages in which a node's RPC gives it.

use std::cmp::Reverse;
use std::collections::HashSet;

use prost::Message;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::wire;
use crate::chain::bytes::{Base64, Fixed};
use crate::codec::hex::Digest;
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::codec::reply::{self, Fields};
use crate::document::committee::MAX_MEMBERS;
use crate::error::{Code, Locate, Result, abridged};

const ED25519: &str = "tendermint/PubKeyEd25519";
/// The chain's own limit.
const MAX_POWER: u128 = (1 << 60) - 1;

pub struct Validator {
    pub key: Fixed<32>,
    /// Derived from the key, whatever the page says.
    pub address: Fixed<20>,
    pub power: u64,
}

#[derive(Default)]
pub struct Pages {
    validators: Vec<Validator>,
    /// The size of the whole set, where a page states it.
    total: Option<Integer>,
}

#[derive(Deserialize)]
struct Page<'a> {
    #[serde(borrow)]
    validators: Vec<Entry<'a>>,
    total: Option<Integer>,
}

#[derive(Deserialize)]
struct Entry<'a> {
    #[serde(borrow)]
    pub_key: TypedKey<'a>,
    #[serde(alias = "power")]
    voting_power: Integer,
}

#[derive(Deserialize)]
struct TypedKey<'a> {
    r#type: String,
    #[serde(borrow)]
    value: &'a RawValue,
}

impl Entry<'_> {
    fn validator(&self) -> Result<Validator> {
        if self.pub_key.r#type != ED25519 {
            return Err(Code::UNSUPPORTED_CHAIN_DATA.because(format!(
                "sigfold verifies Ed25519 validators, and not `{}`",
                abridged(&self.pub_key.r#type)
            )));
        }
        let key = Fixed::of(&Json::new(self.pub_key.value.get())?.value::<Base64>()?.0)?;
        Ok(Validator {
            key,
            address: Fixed::of(&Digest::of(key.0).0[..20])?,
            power: self.voting_power.0,
        })
    }
}

impl Pages {
    pub fn recognizes(fields: &Fields<'_>) -> bool {
        fields.has_any(&["validators", "validator_set"])
    }

    pub fn add(&mut self, json: &Json<'_>) -> Result<()> {
        let json = reply::only(json, &Self::recognizes)?;
        let page: Page<'_> = Fields::of(&json)
            .get("validator_set")?
            .unwrap_or(json)
            .object()?;
        if self.validators.len() + page.validators.len() > MAX_MEMBERS {
            let cause = format!("the set is past the limit of {MAX_MEMBERS} validators");
            return Err(Code::OVER_LIMIT.because(cause));
        }
        for (number, entry) in page.validators.iter().enumerate() {
            let validator = entry.validator().at(format_args!("validator {number}"))?;
            self.validators.push(validator);
        }
        self.total = self.total.max(page.total);
        Ok(())
    }

    /// The pages may have come in any order.
    pub fn into_set(self) -> Result<ValidatorSet> {
        let Self {
            mut validators,
            total,
        } = self;
        let mut seen = HashSet::new();
        if let Some(repeated) = validators.iter().find(|it| !seen.insert(it.key)) {
            let cause = format!("validator {} is given twice", repeated.address);
            return Err(Code::REPEATED_MEMBER
                .because(cause)
                .with_hint("Give each page once."));
        }
        if let Some(total) = total.filter(|total| total.0 > validators.len() as u64) {
            let cause = format!("only {} of {total} validators are given", validators.len());
            let hint = "A node gives its validators in pages. Pass each page with --trust.";
            return Err(Code::WRONG_VALIDATORS.because(cause).with_hint(hint));
        }
        validators.sort_by_key(|it| (Reverse(it.power), it.address));
        let power = validators.iter().map(|it| u128::from(it.power)).sum();
        if !(1..=MAX_POWER).contains(&power) {
            return Err(Code::MALFORMED.because("the total voting power is not from 1 to 2^60 - 1"));
        }
        Ok(ValidatorSet { validators, power })
    }
}

/// In the chain's order: by falling power, then by address.
pub struct ValidatorSet {
    pub(super) validators: Vec<Validator>,
    pub(super) power: u128,
}

impl ValidatorSet {
    pub fn hash(&self) -> Digest {
        let leaves = self.validators.iter().map(|validator| {
            let key = wire::PublicKey {
                ed25519: validator.key.0.into(),
            };
            wire::SimpleValidator {
                key,
                power: validator.power,
            }
            .encode_to_vec()
        });
        wire::merkle_root(&leaves.collect::<Vec<_>>())
    }
}
