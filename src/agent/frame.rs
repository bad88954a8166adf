//! How requests and replies cross the socket.
//!
//! A connection carries one request and its reply. Each side begins with [`GREETING`]. A frame is
//! then a count of parts, and each part's length and bytes, with numbers as four big-endian bytes.
//! The first part is JSON, and the rest are the messages and committees to which it refers.

use std::io::{self, BufWriter, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Code, Error, Result, check_fits};

/// The first bytes that each side sends. The number in them changes with the protocol, which is
/// private to one release.
pub const GREETING: &[u8; 16] = b"sigfold agent 1\n";
/// The most signatures in one request.
pub const MAX_SIGNATURES: usize = 512;
/// The most attachments in one request. Each signature may need two: a message or a successor
/// committee, and the committee that signs.
const MAX_ATTACHMENTS: usize = 2 * MAX_SIGNATURES;
const MAX_ATTACHMENT_BYTES: usize = 256 << 20;
const PIECE_BYTES: usize = 64 << 10;

pub struct Frame<T> {
    pub head: T,
    pub attachments: Vec<Vec<u8>>,
}

pub fn write(stream: impl Write, head: &impl Serialize, attachments: &[&[u8]]) -> io::Result<()> {
    let number = |n: usize| {
        u32::try_from(n)
            .map(u32::to_be_bytes)
            .map_err(io::Error::other)
    };
    let (mut stream, head) = (BufWriter::new(stream), serde_json::to_vec(head)?);
    stream.write_all(&number(1 + attachments.len())?)?;
    for part in [&head[..]].iter().chain(attachments) {
        stream.write_all(&number(part.len())?)?;
        stream.write_all(part)?;
    }
    stream.flush()
}

fn cut_short(cause: io::Error) -> Error {
    Code::IO.because(format!("the connection ended early: {cause}"))
}

pub fn expect_greeting(mut stream: impl Read) -> Result<()> {
    let mut greeting = [0; GREETING.len()];
    stream.read_exact(&mut greeting).map_err(cut_short)?;
    match greeting == *GREETING {
        true => Ok(()),
        false => Err(Code::MALFORMED.because("the other side is not this release of sigfold")),
    }
}

fn read_number(mut stream: impl Read, most: usize) -> Result<usize> {
    let mut bytes = [0; 4];
    stream.read_exact(&mut bytes).map_err(cut_short)?;
    let number = usize::try_from(u32::from_be_bytes(bytes)).ok();
    let too_large = || Code::OVER_LIMIT.because("it is larger than any request or reply");
    number.filter(|&it| it <= most).ok_or_else(too_large)
}

/// Reads one frame. `reserve` is called with the size of each piece before it is read, so that a
/// sender cannot tie up memory by announcing bytes that it never sends.
pub fn read<T: DeserializeOwned>(
    mut stream: impl Read,
    max_head_bytes: usize,
    mut reserve: impl FnMut(usize) -> Result<()>,
) -> Result<Frame<T>> {
    let count = read_number(&mut stream, 1 + MAX_ATTACHMENTS)?;
    let mut read_part = |most| {
        let (length, mut part) = (read_number(&mut stream, most)?, Vec::new());
        while part.len() < length {
            let (start, piece) = (part.len(), PIECE_BYTES.min(length - part.len()));
            reserve(piece)?;
            check_fits(part.try_reserve(piece).is_ok(), "the request")?;
            part.resize(start + piece, 0);
            let room = part.get_mut(start..).unwrap_or_default();
            stream.read_exact(room).map_err(cut_short)?;
        }
        Ok(part)
    };
    let head = serde_json::from_slice(&read_part(max_head_bytes)?);
    // serde would quote the input, which has no place in the agent's log.
    let head = head.map_err(|_| Code::MALFORMED.because("it is not a request or a reply"))?;
    let attachments = (1..count).map(|_| read_part(MAX_ATTACHMENT_BYTES));
    Ok(Frame {
        head,
        attachments: attachments.collect::<Result<_>>()?,
    })
}
