//! The `request` document: one file that tells every holder of many shared keys what to sign.
//!
//! Nothing in it is taken on trust. Each root and the id are worked out again from the plain
//! fields, which are what a holder is shown.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::deposit::Terms;
use super::exit::ExitMessage;
use super::network::Network;
use super::registration::Preferences;
use super::{MAX_VALIDATORS, ValidatorKey};
use crate::codec::hex::Digest;
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::document::Document;
use crate::document::lines::required;
use crate::error::{Code, Error, Locate, Result};
use crate::scheme::transcript::Transcript;

/// One validator's part of a request.
#[derive(Clone, Copy)]
pub struct Item {
    pub committee: Digest,
    pub public_key: ValidatorKey,
    pub action: Action,
}

/// A checked request. Its items differ only in their validators, so that an item with another
/// address or epoch cannot hide in a long list.
pub struct Request {
    pub network: Network,
    items: Vec<Item>,
}

#[derive(PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum ActionName {
    Deposit,
    Exit,
    Registration,
}

#[derive(PartialEq, Deserialize, Serialize)]
struct ItemFields {
    committee: Digest,
    signing_root: Digest,
    action: ActionName,
    network: Network,
    public_key: ValidatorKey,
    #[serde(skip_serializing_if = "Option::is_none")]
    withdrawal_address: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compounding: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount_gwei: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    epoch: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    validator_index: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fee_recipient: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gas_limit: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timestamp: Option<Integer>,
}

#[derive(Deserialize, Serialize)]
pub struct RequestDocument {
    id: Digest,
    items: Vec<ItemFields>,
}

impl Document for RequestDocument {
    const KIND: &'static str = "request";
    const LIMIT: usize = 128 << 20;
}

fn mismatch(cause: &str) -> Error {
    Code::REQUEST_MISMATCH.because(cause)
}

impl ItemFields {
    fn of(item: &Item, network: &Network) -> Self {
        let (action, terms, exit, preferences) = match item.action {
            Action::Deposit(terms) => (ActionName::Deposit, Some(terms), None, None),
            Action::Exit(message) => (ActionName::Exit, None, Some(message), None),
            Action::Registration(it) => (ActionName::Registration, None, None, Some(it)),
        };
        Self {
            committee: item.committee,
            signing_root: item.action.signing_root(item.public_key, network),
            action,
            network: network.clone(),
            public_key: item.public_key,
            withdrawal_address: terms.map(|terms| terms.address.to_string()),
            compounding: terms.map(|terms| terms.compounding),
            amount_gwei: terms.map(|terms| Integer(terms.amount_gwei)),
            epoch: exit.map(|exit| exit.epoch),
            validator_index: exit.map(|exit| exit.validator_index),
            fee_recipient: preferences.map(|it| it.fee_recipient.to_string()),
            gas_limit: preferences.map(|it| Integer(it.gas_limit)),
            timestamp: preferences.map(|it| Integer(it.timestamp)),
        }
    }

    /// Rebuilds the item from its plain fields, which must give every other field that it states.
    fn checked(mut self, network: &Network) -> Result<Item> {
        let action = match self.action {
            ActionName::Deposit => Action::Deposit(
                Terms::new(
                    required(&self.withdrawal_address, "withdrawal_address")?.parse()?,
                    *required(&self.compounding, "compounding")?,
                    required(&self.amount_gwei, "amount_gwei")?.0,
                )?
                .on(network)?,
            ),
            ActionName::Exit => Action::Exit(ExitMessage {
                epoch: *required(&self.epoch, "epoch")?,
                validator_index: *required(&self.validator_index, "validator_index")?,
            }),
            ActionName::Registration => Action::Registration(Preferences::new(
                required(&self.fee_recipient, "fee_recipient")?.parse()?,
                required(&self.gas_limit, "gas_limit")?.0,
                required(&self.timestamp, "timestamp")?.0,
            )?),
        };
        let item = Item {
            committee: self.committee,
            public_key: self.public_key,
            action,
        };
        // An address may be written in one case, so it is compared in its checksummed form.
        match action {
            Action::Deposit(terms) => self.withdrawal_address = Some(terms.address.to_string()),
            Action::Registration(it) => self.fee_recipient = Some(it.fee_recipient.to_string()),
            Action::Exit(_) => {}
        }
        match self == Self::of(&item, network) {
            true => Ok(item),
            false => Err(mismatch("its plain fields do not give its signing root")),
        }
    }
}

impl Request {
    pub fn new(network: Network, items: Vec<Item>) -> Result<Self> {
        if items.len() > MAX_VALIDATORS {
            let cause = format!("the request is past the limit of {MAX_VALIDATORS} validators");
            return Err(Code::OVER_LIMIT.because(cause));
        }
        if !items
            .array_windows()
            .all(|[a, b]| a.action.is_like(&b.action))
        {
            return Err(mismatch("its items do not all ask for the same thing"));
        }
        let (mut keys, mut committees) = (HashSet::new(), HashSet::new());
        let mut repeats =
            |it: &&Item| !keys.insert(it.public_key) || !committees.insert(it.committee);
        if let Some(item) = items.iter().find(&mut repeats) {
            let cause = format!("validator {} is given twice", item.public_key);
            return Err(Code::REPEATED_MEMBER
                .because(cause)
                .with_hint("Give one committee for each validator."));
        }
        Ok(Self { network, items })
    }

    pub fn read(json: &Json<'_>) -> Result<Self> {
        let RequestDocument { id, items } = Document::from_json(json)?;
        let first = items
            .first()
            .ok_or_else(|| Code::EMPTY.because("it has no items"))?;
        let network = first.network.clone();
        network.check()?;
        let checked = (1..)
            .zip(items)
            .map(|(number, fields): (usize, ItemFields)| {
                fields.checked(&network).at(format_args!("item {number}"))
            });
        let items = checked.collect::<Result<_>>()?;
        let request = Self::new(network, items)?;
        match request.id() == id {
            true => Ok(request),
            false => Err(mismatch("it was changed: its contents do not give its id")),
        }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn signing_root(&self, item: &Item) -> Digest {
        item.action.signing_root(item.public_key, &self.network)
    }

    /// The hash that holders compare with the request's author. It covers each item's plain fields
    /// through the signing root that they give.
    pub fn id(&self) -> Digest {
        let mut transcript = Transcript::sha256("sigfold/v1/request/id")
            .bytes(&self.network.name)
            .bytes(self.network.genesis_fork_version.0)
            .bytes(self.network.exit_fork_version.0)
            .bytes(self.network.genesis_validators_root)
            .number(self.items.len() as u64);
        for item in &self.items {
            transcript.push_bytes(item.committee);
            transcript.push_bytes(item.public_key.0);
            transcript.push_bytes(self.signing_root(item));
        }
        Digest(transcript.finish())
    }

    pub fn document(&self) -> RequestDocument {
        let items = self
            .items
            .iter()
            .map(|item| ItemFields::of(item, &self.network));
        RequestDocument {
            id: self.id(),
            items: items.collect(),
        }
    }

    /// The lines that a holder is shown. The summary comes last, where a long list of validators
    /// cannot push it off the screen.
    pub fn in_words(&self) -> Vec<String> {
        let validators = self
            .items
            .iter()
            .map(|item| match item.action.validator_index() {
                Some(index) => format!("Validator {index}, 0x{}", item.public_key),
                None => format!("Validator 0x{}", item.public_key),
            });
        let first = self.items.first().into_iter();
        let summary = first.flat_map(|item| item.action.summary(self.items.len(), &self.network));
        validators
            .chain(summary)
            .chain([format!("Request id: {}", self.id())])
            .collect()
    }
}
