//! The `agent` document: where a signing agent listens, and what it may sign.

use serde::{Deserialize, Serialize};

use super::Document;
use super::name::KeyName;
use crate::codec::hex::Digest;

#[derive(Clone, Deserialize, Serialize)]
pub struct AgentDocument {
    pub socket: String,
    pub pid: u32,
    /// When the agent stops, in RFC 3339, or `null` if it runs until it is stopped.
    pub expires: Option<String>,
    pub running: bool,
    pub keys: Vec<KeyName>,
    pub contexts: Vec<String>,
    pub pins: Vec<Digest>,
    pub require_slot: bool,
    pub allow_handover: Vec<Digest>,
    pub locked_in_memory: LockedInMemory,
}

/// How much of the agent the system has promised never to write to swap.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LockedInMemory {
    All,
    /// Only the age identity that opens the store, which is the one secret kept between requests.
    Identity,
    Nothing,
}

impl AgentDocument {
    #[must_use]
    pub fn ended(&self) -> Self {
        Self {
            running: false,
            ..self.clone()
        }
    }
}

impl Document for AgentDocument {
    const KIND: &'static str = "agent";
}
