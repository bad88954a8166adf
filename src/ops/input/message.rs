//! Messages: exact bytes, held whole only where a scheme signs them bare.

use std::borrow::Cow;
use std::io::{BufRead, BufReader};

use sha2::{Digest as _, Sha256};

use crate::codec::hex::Digest;
use crate::disk::Source;
use crate::document::committee::Committee;
use crate::error::{Code, Result};
use crate::scheme::payload::Payload;

const MAX_WHOLE_BYTES: usize = 256 << 20;

pub enum MessageSource {
    Bytes(Vec<u8>),
    File(Source),
}

/// A message as one key or one committee signs it.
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

    pub fn check_may_be_signed(&self) -> Result<()> {
        if self.is_bare && Payload::is_form_of(&self.signed) {
            let cause = "the message has the form of a committee's payload, so its signature \
                         could be passed off as a partial";
            return Err(Code::PAYLOAD_AS_MESSAGE.because(cause));
        }
        Ok(())
    }
}

fn multisig(committee: Option<&Committee>) -> Option<&Committee> {
    committee.filter(|committee| !committee.scheme.is_threshold())
}

impl MessageSource {
    pub fn read(self, committee: Option<&Committee>) -> Result<Message<'static>> {
        Ok(match (multisig(committee), self) {
            (Some(committee), source) => Message::in_payload(&committee.id, source.sha256()?),
            (None, Self::Bytes(bytes)) => Message::new(bytes, None),
            (None, Self::File(file)) => Message::new(file.read(MAX_WHOLE_BYTES)?, None),
        })
    }

    /// Streams a message of any size.
    pub fn sha256(self) -> Result<Digest> {
        let source = match self {
            Self::Bytes(bytes) => return Ok(Digest::of(bytes)),
            Self::File(source) => source,
        };
        let mut reader = BufReader::with_capacity(1 << 16, source.open()?);
        let mut hash = Sha256::new();
        loop {
            let buffer = reader
                .fill_buf()
                .map_err(|cause| source.unreadable(cause))?;
            let length = buffer.len();
            if length == 0 {
                return Ok(Digest(hash.finalize().into()));
            }
            hash.update(buffer);
            reader.consume(length);
        }
    }
}
