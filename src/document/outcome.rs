//! The documents that report on a check or on work in progress.

use std::path::Path;

use serde::Serialize;

use super::Document;
use super::committee::Committee;
use super::name::MemberName;
use crate::codec::hex::{Digest, Hex};
use crate::codec::number::{Integer, Weight};
use crate::error::{Class, Code, Error, Result, counted};

/// The facts in a verdict. The verifier works each out itself, and copies none from its input.
#[derive(Default, Serialize)]
pub struct Findings {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Digest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub committee: Option<Digest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub epoch: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signers: Option<Vec<MemberName>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<Weight>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quorum: Option<Weight>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aggregate_public_key: Option<Hex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group_public_key: Option<Hex>,
    /// How many keys or statements were checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
}

impl Findings {
    /// Starts the findings of a verdict on a committee, or on something that it signed, with the
    /// committee's epoch and context.
    pub fn on(committee: &Committee) -> Self {
        Self {
            epoch: Some(committee.epoch),
            context: Some(committee.context.clone()),
            ..Self::default()
        }
    }

    pub fn summary(&self) -> String {
        match (&self.signers, self.weight.zip(self.quorum)) {
            (Some(signers), Some((weight, quorum))) => {
                let signers = counted(signers.len(), "signer");
                format!("Valid: {signers} with weight {weight}; the quorum is {quorum}")
            }
            _ => "Valid".into(),
        }
    }
}

#[derive(Serialize)]
pub struct Verdict {
    valid: bool,
    reason: &'static str,
    #[serde(flatten)]
    pub findings: Findings,
    #[serde(skip)]
    pub fault: Option<Error>,
}

impl Document for Verdict {
    const KIND: &'static str = "verdict";
}

impl Verdict {
    pub fn valid(findings: Findings) -> Self {
        Self {
            valid: true,
            reason: "ok",
            findings,
            fault: None,
        }
    }

    pub fn invalid(fault: Error) -> Self {
        Self {
            valid: false,
            reason: fault.code().name(),
            findings: Findings::default(),
            fault: Some(fault),
        }
    }

    /// Turns an error of class `Invalid` into a negative verdict. Any other error means that the
    /// check could not be made, and stays an error.
    pub fn of(outcome: Result<Self>) -> Result<Self> {
        match outcome {
            Err(fault) if fault.class() == Class::Invalid => Ok(Self::invalid(fault)),
            other => other,
        }
    }
}

/// An input that was passed over.
#[derive(Clone, Serialize)]
pub struct Rejection {
    pub source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The member that the input names as its signer. Anyone could have written that name.
    pub signer: Option<MemberName>,
    pub reason: Code,
}

impl Rejection {
    /// The rejection of a whole file, and not of one line in it.
    pub fn of_file(path: &Path, signer: Option<MemberName>, reason: Code) -> Self {
        Self {
            source: path.display().to_string(),
            line: None,
            signer,
            reason,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Waiting,
    Done,
    Failed,
}

#[derive(Serialize)]
pub struct Status {
    pub state: State,
    pub round: Option<u8>,
    pub missing: Vec<MemberName>,
    pub rejected: Vec<Rejection>,
    pub wrote: Vec<String>,
}

impl Status {
    /// The status of a command whose whole result is the files that it wrote.
    pub fn done(wrote: Vec<String>) -> Self {
        Self {
            state: State::Done,
            round: None,
            missing: Vec::new(),
            rejected: Vec::new(),
            wrote,
        }
    }
}

impl Document for Status {
    const KIND: &'static str = "status";
}

/// The result of work that may lack inputs from others, and is then tried again later.
pub enum Attempt<T> {
    Done(T),
    NotYet(Status, Error),
}

impl<T> Attempt<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Attempt<U> {
        match self {
            Self::Done(value) => Attempt::Done(change(value)),
            Self::NotYet(status, error) => Attempt::NotYet(status, error),
        }
    }
}
