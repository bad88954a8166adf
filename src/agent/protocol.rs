//! What a client can ask, and what the agent answers.

use std::collections::BTreeMap;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use crate::chain::ethereum::action::Action;
use crate::chain::ethereum::network::Network;
use crate::codec::hex::{Digest, Hex};
use crate::document::choice::Suite;
use crate::document::name::KeyName;
use crate::document::signature::{Partial, SignatureDocument, Signed};
use crate::error::{self, Class, Code, Error, codes};
use crate::runtime::parallel::locked;
use crate::store::Entry;
use crate::store::signer::Released;

codes! {
    AGENT_GONE = "agent_gone", Locked,
        "Start it with `sigfold agent start`, or leave out --agent and SIGFOLD_AGENT.";
    AGENT_REFUSED = "agent_refused", Refused,
        "`sigfold agent status` shows what the agent may sign.";
    AGENT_RUNNING = "agent_running", Input,
        "Use that agent, end it with `sigfold agent stop`, or choose another socket.";
}

/// A client's request. The variants from `Entries` to `GroupKeysOf` are the methods of
/// [`Keyring`](crate::store::Keyring), and read only public data.
#[derive(Deserialize, Serialize)]
pub enum Request {
    Status,
    Stop,
    Entries,
    Has(Entry),
    Lacks(Entry),
    PublicKey(KeyName),
    KindOf(Hex),
    GroupKeysOf(Hex),
    Sign(SignRequest),
}

#[derive(Default, Deserialize, Serialize)]
pub struct SignRequest {
    pub jobs: Vec<JobRequest>,
    /// The index of the attachment that holds each committee. Committees are attached only after
    /// the agent has answered [`SignReply::SendCommittees`].
    pub committees: BTreeMap<Digest, usize>,
}

#[derive(Deserialize, Serialize)]
pub struct JobRequest {
    /// Each key's name, and the public key that the client found under it.
    pub keys: Vec<(KeyName, Hex)>,
    pub committee: Option<Digest>,
    pub content: ContentRequest,
}

impl JobRequest {
    /// The committee that signs, and the one to which it hands over.
    pub fn committees(&self) -> impl Iterator<Item = Digest> {
        let next = match self.content {
            ContentRequest::Handover { next } => Some(next),
            ContentRequest::Message { .. } | ContentRequest::Operation { .. } => None,
        };
        self.committee.into_iter().chain(next)
    }
}

#[derive(Deserialize, Serialize)]
pub enum ContentRequest {
    Message {
        body: Body,
        suite: Suite,
        slot: Option<u64>,
    },
    Operation {
        network: Network,
        action: Action,
    },
    Handover {
        next: Digest,
    },
}

#[derive(Deserialize, Serialize)]
pub enum Body {
    /// The index of the attachment that holds the message, whose bytes are signed as they are.
    Attached(usize),
    /// The SHA-256 of the message. A multi-signature's payload holds only this hash, so the message
    /// itself is not sent and may be of any size.
    Sha256(Digest),
}

#[derive(Deserialize, Serialize)]
pub enum SignReply {
    /// The agent has not seen one of the committees, and has signed nothing.
    SendCommittees,
    /// An outcome for each key of each job, in order.
    Outcomes(Vec<Result<SignatureReply, Fault>>),
}

#[derive(Deserialize, Serialize)]
pub struct SignatureReply {
    #[serde(with = "SignedFields")]
    signed: Signed,
    warning: Option<Fault>,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Signed")]
enum SignedFields {
    Plain(SignatureDocument),
    Partial(Partial),
}

impl From<Released> for SignatureReply {
    fn from(Released { signed, warning }: Released) -> Self {
        let warning = warning.map(Fault::from);
        Self { signed, warning }
    }
}

impl From<SignatureReply> for Released {
    fn from(SignatureReply { signed, warning }: SignatureReply) -> Self {
        let warning = warning.map(Fault::into_error);
        Self { signed, warning }
    }
}

/// An error with all that the client needs to report it as its own.
#[derive(Deserialize, Serialize)]
pub struct Fault {
    code: String,
    class: Class,
    usual_hint: String,
    message: String,
    hint: String,
    culprits: Vec<String>,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self {
            code: error.code().name().into(),
            class: error.class(),
            usual_hint: error.code().0.hint.into(),
            message: error.message().into(),
            hint: error.hint().into(),
            culprits: error.culprits().into(),
        }
    }
}

impl Fault {
    pub fn into_error(self) -> Error {
        // Error codes are declared all over the program, so there is no list in which to look one
        // up. Each code that arrives is built and leaked once. It has the name, class and usual
        // hint of the declared code, and so compares equal to it.
        static RECEIVED: Mutex<BTreeMap<String, Code>> = Mutex::new(BTreeMap::new());
        let mut received = locked(&RECEIVED);
        let code = received.entry(self.code).or_insert_with_key(|name| {
            Code(Box::leak(Box::new(error::Entry {
                name: name.clone().leak(),
                class: self.class,
                hint: self.usual_hint.leak(),
            })))
        });
        let error = code.because(self.message).with_hint(self.hint);
        error.blaming(self.culprits)
    }
}
