//! Ethereum's light-client protocol, from Capella to Fulu, as the consensus specifications give it
//! in `light-client/sync-protocol.md`.
//!
//! For each period of about a day, the chain picks a sync committee of 512 seats to sign every
//! block header. A header holds the root of the chain's state, and the state holds the next
//! committee and the latest finalized block. So one trusted block proves its own committee, that
//! committee proves the next, and so on to the present.
//!
//! A client that runs for months also has a clock, and after a day without finality it takes the
//! best update that it has seen. This verifier has neither: it accepts only what two thirds signed.

mod branch;
mod committee;
pub mod fork;
mod header;
pub mod message;
mod sync;
pub mod wire;

pub use self::sync::verify;

use self::fork::Fork;
use self::message::Message;
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::codec::reply::{self, Fields};
use crate::error::Result;

fn is_message(fields: &Fields<'_>) -> bool {
    fields.has_any(&["attested_header", "current_sync_committee_branch"])
}

/// Whether the fields are a light-client message's, or those of a node's reply that holds one. The
/// reply is recognized before it is unwrapped, since its `version` names the fork.
pub fn recognizes(fields: &Fields<'_>) -> bool {
    is_message(fields) || is_message(&fields.within("data"))
}

/// Gives a message's slot if its header has no execution header, as before Capella and from Gloas
/// on. sigfold cannot read such a message.
fn unreadable_slot(message: &Fields<'_>) -> Option<u64> {
    let names = ["attested_header", "header"];
    let header = message.within(names.into_iter().find(|name| message.has(name))?);
    let slot: Integer = header.within("beacon").get("slot").ok()??.value().ok()?;
    (!header.has("execution")).then_some(slot.0)
}

/// Reads a light-client message in JSON, bare or in a node's reply.
pub fn read(json: &Json<'_>) -> Result<Message> {
    let label = Fields::of(json).text("version");
    label.as_deref().map(Fork::check_label).transpose()?;
    let message = reply::only(json, &is_message)?;
    let fields = Fields::of(&message);
    if let Some(slot) = unreadable_slot(&fields) {
        return Ok(Message::Unreadable { slot });
    }
    match fields.has("attested_header") {
        true => message.object().map(Message::Update),
        false => message.object().map(Message::Bootstrap),
    }
}
