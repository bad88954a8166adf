//! A deposit, an exit or a builder registration, before and after it is signed.

use serde::{Deserialize, Serialize};

use super::deposit::{Deposit, Terms};
use super::exit::{Exit, ExitMessage};
use super::network::Network;
use super::registration::{Preferences, Registration};
use super::{Signature, ValidatorKey};
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::error::counted;

/// What one validator's key is asked to sign.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub enum Action {
    Deposit(Terms),
    Exit(ExitMessage),
    Registration(Preferences),
}

/// An action as it is sent to a signing agent, which checks its terms again.
#[derive(Deserialize, Serialize)]
enum Unchecked {
    Deposit {
        address: String,
        compounding: bool,
        amount_gwei: u64,
    },
    Exit(ExitMessage),
    Registration {
        fee_recipient: String,
        gas_limit: u64,
        timestamp: u64,
    },
}

impl From<Action> for Unchecked {
    fn from(action: Action) -> Self {
        match action {
            Action::Deposit(terms) => Self::Deposit {
                address: terms.address.to_string(),
                compounding: terms.compounding,
                amount_gwei: terms.amount_gwei,
            },
            Action::Exit(message) => Self::Exit(message),
            Action::Registration(it) => Self::Registration {
                fee_recipient: it.fee_recipient.to_string(),
                gas_limit: it.gas_limit,
                timestamp: it.timestamp,
            },
        }
    }
}

impl TryFrom<Unchecked> for Action {
    type Error = String;

    fn try_from(action: Unchecked) -> Result<Self, String> {
        let checked = || match action {
            Unchecked::Deposit {
                address,
                compounding,
                amount_gwei,
            } => Terms::new(address.parse()?, compounding, amount_gwei).map(Self::Deposit),
            Unchecked::Exit(message) => Ok(Self::Exit(message)),
            Unchecked::Registration {
                fee_recipient,
                gas_limit,
                timestamp,
            } => Preferences::new(fee_recipient.parse()?, gas_limit, timestamp)
                .map(Self::Registration),
        };
        checked().map_err(|fault| fault.message().into())
    }
}

/// An action with its signature, in the form that Ethereum's tools read.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Operation {
    Deposit(Box<Deposit>),
    Exit(Exit),
    Registration(Registration),
}

impl Action {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Deposit(_) => "deposit",
            Self::Exit(_) => "exit",
            Self::Registration(_) => "registration",
        }
    }

    pub fn signing_root(&self, key: ValidatorKey, network: &Network) -> Digest {
        match self {
            Self::Deposit(terms) => terms
                .message(key)
                .signing_root(network.genesis_fork_version),
            Self::Exit(message) => message.signing_root(network),
            Self::Registration(preferences) => preferences
                .message(key)
                .signing_root(network.genesis_fork_version),
        }
    }

    pub fn signed(&self, key: ValidatorKey, network: &Network, signature: Signature) -> Operation {
        match *self {
            Self::Deposit(terms) => {
                Operation::Deposit(Deposit::new(&terms.message(key), network, signature).into())
            }
            Self::Exit(message) => Operation::Exit(Exit { message, signature }),
            Self::Registration(preferences) => Operation::Registration(Registration {
                message: preferences.message(key),
                signature,
            }),
        }
    }

    pub fn validator_index(&self) -> Option<Integer> {
        match self {
            Self::Deposit(_) | Self::Registration(_) => None,
            Self::Exit(message) => Some(message.validator_index),
        }
    }

    /// Whether two actions differ at most in their validator, so that one summary describes both.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Deposit(one), Self::Deposit(other)) => one == other,
            (Self::Exit(one), Self::Exit(other)) => one.epoch == other.epoch,
            (Self::Registration(one), Self::Registration(other)) => one == other,
            _ => false,
        }
    }

    /// The lines that tell a person what this action does when `count` validators take it.
    pub fn summary(&self, count: usize, network: &Network) -> Vec<String> {
        let validators = format!("{} on {}", counted(count, "validator"), network.name);
        match self {
            Self::Deposit(terms) => {
                let heading = format!("Deposit for {validators}");
                [heading]
                    .into_iter()
                    .chain(terms.in_words(network))
                    .collect()
            }
            Self::Exit(ExitMessage { epoch, .. }) => vec![
                format!("Exit of {validators}, valid from epoch {epoch}"),
                "Whoever holds a signed exit can submit it, and that cannot be undone".into(),
            ],
            Self::Registration(preferences) => {
                let heading = format!("Builder registration of {validators}");
                [heading]
                    .into_iter()
                    .chain(preferences.in_words())
                    .collect()
            }
        }
    }
}
