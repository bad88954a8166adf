//! Starting a signing agent.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Env;
use super::keys::lookup;
use crate::agent::{self, Client, Policy, Service, Socket};
use crate::codec::hex::Digest;
use crate::disk;
use crate::document::agent::{AgentDocument, LockedInMemory};
use crate::document::name::KeyName;
use crate::error::{Code, Result};
use crate::runtime::memory;
use crate::store::Resident;

pub struct Start {
    pub socket: PathBuf,
    pub keys: Vec<KeyName>,
    pub contexts: Vec<String>,
    pub require_slot: bool,
    pub successors: Vec<Digest>,
    pub ttl: Option<Duration>,
}

/// Runs until the agent ends. `announce` is called once clients can connect.
pub fn run(
    env: &Env<'_>,
    start: Start,
    announce: impl FnOnce(&AgentDocument) -> Result<()>,
) -> Result<()> {
    let (store, names) = (env.store()?, lookup::keys_named(env, &start.keys)?);
    let public_key = |name| Ok(store.public_key(name)?.public_key);
    let policy = Policy {
        keys: names.iter().map(public_key).collect::<Result<_>>()?,
        contexts: start.contexts.clone(),
        committees: env.pins.clone(),
        require_slot: start.require_slot,
        successors: start.successors.clone(),
    };
    // A socket that is in use is refused here only to spare the user a passphrase prompt. The check
    // that prevents a race is made when the socket is bound.
    Socket::check_is_free(&start.socket)?;
    let is_all_locked = memory::lock_all();
    let resident = Resident::new(env.unlock()?);
    let locked_in_memory = match (is_all_locked, resident.is_locked_in_memory()) {
        (true, _) => LockedInMemory::All,
        (false, true) => LockedInMemory::Identity,
        (false, false) => LockedInMemory::Nothing,
    };
    static IS_TOLD_TO_END: AtomicBool = AtomicBool::new(false);
    disk::on_signal(|| IS_TOLD_TO_END.store(true, Ordering::Relaxed));
    let socket = Socket::bind(&start.socket)?;
    let service = Service::new(resident, policy, start.ttl, env.ui);
    let expires = service.expires().map(humantime::format_rfc3339_seconds);
    let status = AgentDocument {
        socket: socket.path().display().to_string(),
        pid: std::process::id(),
        expires: expires.map(|time| time.to_string()),
        running: true,
        keys: start.keys,
        contexts: start.contexts,
        pins: env.pins.clone(),
        require_slot: start.require_slot,
        allow_handover: start.successors,
        locked_in_memory,
    };
    announce(&status)?;
    agent::serve(&service, &socket, &status, &IS_TOLD_TO_END)
}

pub fn client<'a>(env: &'a Env<'_>) -> Result<&'a Client> {
    env.agent.as_ref().ok_or_else(|| {
        let error = Code::USAGE.because("no agent is named");
        error.with_hint("Pass --agent, or set SIGFOLD_AGENT.")
    })
}
