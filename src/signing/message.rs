//! The bytes that a key signs for a message: the message itself, or a committee's payload.

use std::borrow::Cow;

use super::handover::check_may_follow;
use crate::codec::hex::Digest;
use crate::document::committee::Committee;
use crate::error::{Code, Result};
use crate::scheme::payload::Payload;

/// A message as one key or one committee signs it.
#[derive(Clone)]
pub struct Message<'a> {
    pub sha256: Digest,
    /// These bytes are what the key signs: a [`Payload`] for a multi-signature or a handover, and
    /// the message itself for a plain or threshold signature.
    pub signed: Cow<'a, [u8]>,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Bare,
    Payload,
    Handover,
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
                form: Form::Bare,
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
            form: Form::Payload,
        }
    }

    /// Builds the message that `old` signs to hand over to `next`. The id of `next` takes the place
    /// of a message's hash.
    pub fn of_handover(old: &Committee, next: &Committee) -> Result<Self> {
        check_may_follow(old, next)?;
        let payload = Payload::of_handover(&old.id.0, &next.id.0);
        Ok(Self {
            sha256: next.id,
            signed: payload.as_bytes().to_vec().into(),
            form: Form::Handover,
        })
    }

    fn poses_as_payload(&self) -> bool {
        self.form == Form::Bare && Payload::is_form_of(&self.signed)
    }

    /// Refuses to make or verify a certificate on a bare message that is laid out like a payload. A
    /// threshold committee's handover would otherwise pass for a certificate on the bytes of its
    /// payload.
    pub fn check_may_be_certified(&self) -> Result<()> {
        if self.poses_as_payload() {
            let cause = "the message has the form of a payload, which is never signed as a message";
            let hint = "To check a handover, use `sigfold committee follow`.";
            return Err(Code::WRONG_MESSAGE.because(cause).with_hint(hint));
        }
        Ok(())
    }

    /// Refuses to sign, as an ordinary message, a handover or a bare message that is laid out like
    /// a payload. The signature would be a valid partial or handover that the signing journal never
    /// recorded as one.
    pub fn check_may_be_signed(&self) -> Result<()> {
        if self.poses_as_payload() || self.form == Form::Handover {
            let cause = "the message has the form of a committee's payload, so its signature \
                         could be passed off as a partial";
            return Err(Code::PAYLOAD_AS_MESSAGE.because(cause));
        }
        Ok(())
    }
}

/// Returns `committee` if it is a multi-signature committee, whose members sign a payload in place
/// of the message. A threshold committee gives `None`.
pub fn multisig(committee: Option<&Committee>) -> Option<&Committee> {
    committee.filter(|committee| !committee.scheme.is_threshold())
}
