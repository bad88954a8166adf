//! The limits, set when an agent starts, on what it will sign. The journal's guards apply as well.

use std::collections::HashSet;

use crate::codec::hex::{Digest, Hex};
use crate::document::name::KeyName;
use crate::error::{Code, Error, Result, abridged};
use crate::signing::message::multisig;
use crate::store::signer::{Content, Subject};

/// The limits that an agent was given. An empty list allows anything, except that an empty list of
/// successors allows no handover.
#[derive(Default)]
pub struct Policy {
    /// The public keys that may sign. Names are not used, so that another key cannot gain the right
    /// to sign by taking an allowed name.
    pub keys: HashSet<Hex>,
    pub contexts: Vec<String>,
    pub committees: Vec<Digest>,
    pub require_slot: bool,
    /// The committees to which a handover may be signed.
    pub successors: Vec<Digest>,
}

fn refused(what: impl std::fmt::Display) -> Error {
    Code::AGENT_REFUSED.because(format!("the agent was not started to sign {what}"))
}

impl Policy {
    pub fn check_key(&self, name: &KeyName, public_key: &Hex) -> Result<()> {
        match self.keys.is_empty() || self.keys.contains(public_key) {
            true => Ok(()),
            false => Err(refused(format_args!("with key `{name}`")).blaming([name])),
        }
    }

    pub fn check_subject(&self, subject: &Subject<'_>) -> Result<()> {
        let committee = subject.committee.map(|checked| &**checked);
        let is_pinned = committee.is_some_and(|it| self.committees.contains(&it.id));
        if !self.committees.is_empty() && !is_pinned {
            return Err(refused("outside its pinned committees"));
        }
        // Only a multi-signature's payload is bound to a context. A threshold partial is a plain
        // signature on the message, whatever context its committee states.
        match multisig(committee).map(|committee| &committee.context) {
            _ if self.contexts.is_empty() => {}
            Some(context) if self.contexts.contains(context) => {}
            Some(context) => {
                return Err(refused(format_args!("in context `{}`", abridged(context))));
            }
            None => {
                return Err(refused(
                    "plain or threshold signatures, which have no context",
                ));
            }
        }
        match subject.content {
            Content::Message { slot: None, .. } | Content::Operation { .. }
                if self.require_slot =>
            {
                let cause = "the agent signs only what has a slot";
                Err(Code::SLOT_REQUIRED.because(cause))
            }
            Content::Message { .. } | Content::Operation { .. } => Ok(()),
            Content::Handover { next, .. } if self.successors.contains(&next.id) => Ok(()),
            Content::Handover { next, .. } => {
                let hint = "A handover gives the committee away, so it needs `agent start --allow-handover`.";
                Err(refused(format_args!("a handover to {}", next.id)).with_hint(hint))
            }
            Content::Lock(_) => Err(refused("a cluster's lock")),
        }
    }
}
