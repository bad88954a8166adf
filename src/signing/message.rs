//! The bytes that a key signs for a message: the message itself, or a committee's payload.

use std::borrow::Cow;

use crate::codec::hex::Digest;
use crate::document::committee::Committee;
use crate::error::{Code, Result};
use crate::scheme::payload::Payload;

/// A message as one key or one committee signs it.
#[derive(Clone)]
pub struct Message<'a> {
    pub sha256: Digest,
    /// The payload, or for a plain or threshold signature the message itself.
    pub signed: Cow<'a, [u8]>,
    is_bare: bool,
}

impl<'a> Message<'a> {
    pub fn new(bytes: impl Into<Cow<'a, [u8]>>, committee: Option<&Committee>) -> Self {
        let bytes = bytes.into();
        let sha256 = Digest::of(&bytes);
        match multisig(committee) {
            Some(committee) => Self::in_payload(&committee.id, sha256),
            None => Self {
                sha256,
                signed: bytes,
                is_bare: true,
            },
        }
    }

    pub fn in_payload(committee_id: &Digest, sha256: Digest) -> Self {
        Self {
            sha256,
            signed: Payload::new(&committee_id.0, &sha256.0)
                .as_bytes()
                .to_vec()
                .into(),
            is_bare: false,
        }
    }

    /// Refuses a bare message that is laid out like a payload. Its plain signature would be a valid
    /// partial that the slot journal never saw.
    pub fn check_may_be_signed(&self) -> Result<()> {
        if self.is_bare && Payload::is_form_of(&self.signed) {
            let cause = "the message has the form of a committee's payload, so its signature \
                         could be passed off as a partial";
            return Err(Code::PAYLOAD_AS_MESSAGE.because(cause));
        }
        Ok(())
    }
}

/// The committee, if its members sign a payload in place of the message.
pub fn multisig(committee: Option<&Committee>) -> Option<&Committee> {
    committee.filter(|committee| !committee.scheme.is_threshold())
}
