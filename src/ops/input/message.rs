//! The message to sign or verify, which is exact bytes. A multi-signature signs only its hash, so
//! there a file of any size is streamed. Any other scheme needs the whole message in memory.

use std::io::{BufRead, BufReader};

use sha2::{Digest as _, Sha256};

use crate::codec::hex::Digest;
use crate::disk::Source;
use crate::document::committee::Committee;
use crate::error::Result;
use crate::signing::message::{Message, multisig};

const MAX_WHOLE_BYTES: usize = 256 << 20;

pub enum MessageSource {
    Bytes(Vec<u8>),
    File(Source),
}

impl MessageSource {
    pub fn read(self, committee: Option<&Committee>) -> Result<Message<'static>> {
        Ok(match (multisig(committee), self) {
            (Some(committee), source) => Message::in_payload(&committee.id, source.sha256()?),
            (None, Self::Bytes(bytes)) => Message::new(bytes, None),
            (None, Self::File(file)) => Message::new(file.read(MAX_WHOLE_BYTES)?, None),
        })
    }

    /// Hashes a message of any size without holding it.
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
