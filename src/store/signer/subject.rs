//! What a stored key can be asked to sign, and what the journal must admit for each kind.

use std::borrow::Cow;

use super::key::StoredKey;
use crate::chain::bytes::Fixed;
use crate::chain::charon::unsigned::UnsignedLock;
use crate::chain::ethereum::action::Action;
use crate::chain::ethereum::network::Network;
use crate::codec::hex::Hex;
use crate::document::choice::Suite;
use crate::error::{Code, Result};
use crate::signing::Checked;
use crate::signing::message::Message;
use crate::store::journal::{Guard, SlotUse, Succession};

pub struct Subject<'a> {
    /// The committee for which the key signs as a member, or `None` if it signs alone.
    pub committee: Option<&'a Checked>,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    /// Bytes of the user's choice, which may be a block or a vote.
    Message {
        message: Message<'a>,
        suite: Suite,
        slot: Option<u64>,
    },
    /// An Ethereum validator's operation. Its root is worked out here, under a domain that no block
    /// or vote has, so it takes no slot.
    Operation {
        network: &'a Network,
        action: Action,
    },
    /// A charon cluster's lock. Its hash comes from its contents, so nobody can make that the root
    /// of a block or a vote, and it takes no slot.
    Lock(&'a UnsignedLock),
    /// The committee's approval of its successor. The payload is worked out here, and the journal
    /// admits one successor for each committee unless `replaces` is set.
    Handover { next: &'a Checked, replaces: bool },
}

impl Subject<'_> {
    pub fn suite(&self) -> Suite {
        match self.content {
            Content::Message { suite, .. } => suite,
            // A handover is signed as a member, in the suite of its committee.
            Content::Operation { .. } | Content::Lock(_) | Content::Handover { .. } => {
                Suite::BlsPop
            }
        }
    }

    /// Gives the message to be signed. `own_key` is the signer's public key, which names the
    /// validator of an operation that is signed without a committee.
    pub(super) fn message(&self, own_key: &Hex) -> Result<Cow<'_, Message<'_>>> {
        match &self.content {
            Content::Message { message, .. } => {
                message.check_may_be_signed()?;
                Ok(Cow::Borrowed(message))
            }
            Content::Operation { network, action } => {
                let validator = self
                    .committee
                    .map_or(Some(own_key), |it| it.group_public_key.as_ref());
                let no_validator =
                    || Code::UNSUPPORTED_SCHEME.because("the committee has no group key");
                let root =
                    action.signing_root(Fixed::of(validator.ok_or_else(no_validator)?)?, network);
                Ok(Cow::Owned(Message::new(root.0.to_vec(), None)))
            }
            Content::Lock(lock) => Ok(Cow::Owned(Message::new(lock.hash().0.to_vec(), None))),
            Content::Handover { next, .. } => {
                let alone = || Code::USAGE.because("only a committee can hand over");
                Message::of_handover(self.committee.ok_or_else(alone)?, next).map(Cow::Owned)
            }
        }
    }

    /// The check that the journal must make before this key's signature is released.
    pub(super) fn guard(&self, key: &StoredKey) -> Guard {
        let group_key = self.committee.and_then(|it| it.group_public_key.as_ref());
        match &self.content {
            Content::Message { message, slot, .. } => {
                // Only a multisignature committee has slots of its own context. All committees of
                // one group key make the same signatures, so they share the empty context.
                let multisig = self.committee.filter(|_| group_key.is_none());
                Guard::Slot(SlotUse {
                    group_key: group_key.cloned(),
                    context: multisig.map(|it| it.context.clone()).unwrap_or_default(),
                    slot: *slot,
                    message_sha256: message.sha256,
                })
            }
            // With no committee, `message` has already refused to make a signature.
            Content::Handover { next, replaces } => self.committee.map_or(Guard::Nothing, |old| {
                Guard::Successor(Succession::new(old, next, *replaces))
            }),
            Content::Operation { .. } | Content::Lock(_) => {
                let is_ordinary = key.entry.share_in.is_none();
                match is_ordinary && group_key.is_some_and(|it| *it != key.holder_key) {
                    true => Guard::NotWhole,
                    false => Guard::Nothing,
                }
            }
        }
    }
}
