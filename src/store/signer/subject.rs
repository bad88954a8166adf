//! What a stored key can be asked to sign, and what the journal must admit for each kind.

use std::borrow::Cow;

use super::key::StoredKey;
use crate::chain::bytes::Fixed;
use crate::chain::ethereum::action::Action;
use crate::chain::ethereum::network::Network;
use crate::codec::hex::Hex;
use crate::document::choice::Suite;
use crate::error::{Code, Result};
use crate::signing::Checked;
use crate::signing::message::Message;
use crate::store::SlotUse;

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
}

impl Subject<'_> {
    pub(super) fn suite(&self) -> Suite {
        match self.content {
            Content::Message { suite, .. } => suite,
            Content::Operation { .. } => Suite::BlsPop,
        }
    }

    /// What is signed. `own_key` is the signer's key, which counts if it signs alone.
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
        }
    }

    /// What the journal must admit before this key's signature may leave.
    pub(super) fn slot_use(&self, key: &StoredKey) -> Option<SlotUse> {
        let Content::Message { message, slot, .. } = &self.content else {
            return None;
        };
        let StoredKey { entry, holder_key } = key;
        let group_key = self.committee.and_then(|it| it.group_public_key.as_ref());
        // Every committee of one group key makes the same signatures, whatever its context. A share
        // that is stored as an ordinary key also makes them alone, or under any group key that
        // someone builds around it.
        let (keys, context) = match (group_key, entry.share_in) {
            (None, _) => (
                vec![holder_key],
                self.committee.map_or("", |it| &it.context),
            ),
            (Some(group_key), Some(_)) => (vec![group_key], ""),
            (Some(group_key), None) => (vec![group_key, holder_key], ""),
        };
        Some(SlotUse {
            holder_name: entry.name.clone(),
            holder_key: holder_key.clone(),
            keys: keys.into_iter().cloned().collect(),
            context: context.into(),
            slot: *slot,
            message_sha256: message.sha256,
        })
    }
}
