//! The binary files in which Sui's nodes and archives keep a checkpoint or a committee.

use std::io::{ErrorKind, Read};

use prost::Message;
use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::FrameDecoderError;
use serde::Deserialize;

use super::checkpoint::{Certified, Checkpoint, Labels};
use super::committee::{QuorumSignature, Roster};
use super::values::{Number, Signature};
use crate::chain::bytes::Fixed;
use crate::error::{Code, Error, Locate, Result, abridged, check_fits};
use crate::runtime::memory;

const ZSTD_MAGIC: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];
/// The most bytes that a file may decompress to, since a few kilobytes of zstd can stand for
/// gigabytes.
const MAX_DECOMPRESSED_BYTES: u64 = 128 << 20;
/// Limits on the window, which is how far back compressed data may refer. The first is what stock
/// zstd allows, and the others are for a process that is short of memory.
const WINDOW_LIMITS: [usize; 3] = [128 << 20, 8 << 20, 2 << 20];
/// The most bytes in a summary together with its signers' bitmap. A summary that lists the largest
/// committee allowed needs under half of this.
const MAX_SUMMARY_BYTES: usize = 1 << 20;

enum Form {
    /// A certified summary in BCS.
    Summary,
    /// A `.chk` file: the byte 1, a certified summary, and then the checkpoint's contents.
    Blob,
    /// A `.binpb` file: the message `sui.rpc.v2.Checkpoint`.
    Protobuf,
    /// A `.binpb.zst` file.
    Compressed,
}

/// Whether `bytes` could begin with an epoch in BCS. The four high bytes of a real epoch are zero,
/// which they never are in text.
pub fn opens_with_epoch(bytes: &[u8]) -> bool {
    bytes.get(4..8) == Some(&[0; 4])
}

/// Whether `bytes` begin as a summary does: with its epoch, two more numbers, and the length of a
/// digest.
fn is_summary(bytes: &[u8]) -> bool {
    opens_with_epoch(bytes) && bytes.get(24) == Some(&32)
}

/// Whether `bytes` begin as a checkpoint's contents do: with a version, a count in one or two
/// bytes, and the length of a digest.
fn is_contents(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [0 | 1, 1..0x80, 32, ..] | [0 | 1, 0x80..=0xff, _, 32, ..]
    )
}

impl Form {
    /// Tells a file's form from its first bytes. A summary may begin with the byte 1, as a blob
    /// does. Byte 24 tells them apart: in a summary it is a digest's length, and in a blob the top
    /// byte of the count of transactions, which is zero.
    fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            _ if bytes.starts_with(&ZSTD_MAGIC) => Some(Self::Compressed),
            _ if is_summary(bytes) => Some(Self::Summary),
            [1, rest @ ..] if is_summary(rest) => Some(Self::Blob),
            // These are the protobuf tags of a checkpoint's first three fields, and no text begins
            // with one.
            [0x08 | 0x12 | 0x1a, ..] => Some(Self::Protobuf),
            _ => None,
        }
    }
}

pub fn recognizes(bytes: &[u8]) -> bool {
    Form::of(bytes).is_some()
}

pub fn checkpoint(bytes: &[u8]) -> Result<Checkpoint> {
    match Form::of(bytes) {
        Some(Form::Compressed) => uncompressed(&decompress(bytes)?),
        _ => uncompressed(bytes),
    }
}

/// Reads a committee in BCS.
pub fn roster(bytes: &[u8]) -> Result<Roster> {
    bcs::from_bytes(bytes).map_err(|fault| malformed("a Sui committee", fault))
}

fn malformed(what: &str, fault: impl std::fmt::Display) -> Error {
    Code::MALFORMED.because(format!("it is not {what}: {}", abridged(fault)))
}

fn uncompressed(bytes: &[u8]) -> Result<Checkpoint> {
    match (Form::of(bytes), bytes) {
        (Some(Form::Summary), _) => match leading_summary(bytes)? {
            // Some tools save a whole checkpoint without the blob's first byte.
            (certified, rest) if rest.is_empty() || is_contents(rest) => Checkpoint::new(certified),
            _ => Err(Code::MALFORMED.because("something follows the checkpoint's signature")),
        },
        (Some(Form::Blob), [_, rest @ ..]) => Checkpoint::new(leading_summary(rest)?.0),
        (Some(Form::Protobuf), _) => from_protobuf(bytes),
        _ => Err(Code::MALFORMED.because("it is not a Sui checkpoint")),
    }
}

/// The certified summary at the start of `bytes`, and what follows it.
fn leading_summary(bytes: &[u8]) -> Result<(Certified, &[u8])> {
    let start = bytes.get(..MAX_SUMMARY_BYTES).unwrap_or(bytes);
    let read = || {
        let mut reader = bcs::Deserializer::new(start, bcs::MAX_CONTAINER_DEPTH);
        let certified = Certified::deserialize(&mut reader)?;
        let rest = bytes.get(bcs::serialized_size(&certified)?..);
        Ok((certified, rest.unwrap_or_default()))
    };
    read().map_err(|fault: bcs::Error| malformed("a whole Sui checkpoint", fault))
}

fn decompress(mut compressed: &[u8]) -> Result<Vec<u8>> {
    let damaged = |fault: &dyn std::fmt::Display| malformed("a whole zstd file", fault);
    // The decoder panics if it cannot grow its window, which may take four times the stated size.
    let fits = |window: &usize| memory::has_room(4 * window);
    let window = WINDOW_LIMITS.into_iter().find(fits).unwrap_or_default();
    let decoder = StreamingDecoder::new_with_max_window_size(&mut compressed, window as u64);
    let mut decoder = decoder.map_err(|fault| match fault {
        FrameDecoderError::WindowSizeTooBig { .. } => Code::OVER_LIMIT.because(format!(
            "its zstd window is past the limit of {} MiB",
            window >> 20
        )),
        fault => damaged(&fault),
    })?;
    let mut bytes = Vec::new();
    let outcome = (&mut decoder)
        .take(MAX_DECOMPRESSED_BYTES + 1)
        .read_to_end(&mut bytes);
    let is_out_of_memory = outcome
        .as_ref()
        .is_err_and(|it| it.kind() == ErrorKind::OutOfMemory);
    check_fits(!is_out_of_memory, "its decompressed contents")?;
    if outcome.map_err(|fault| damaged(&fault))? as u64 > MAX_DECOMPRESSED_BYTES {
        let limit = MAX_DECOMPRESSED_BYTES >> 20;
        return Err(
            Code::OVER_LIMIT.because(format!("it decompresses past the limit of {limit} MiB"))
        );
    }
    let frame = decoder.into_frame_decoder();
    let stated = frame.get_checksum_from_data();
    if stated.is_some() && stated != frame.get_calculated_checksum() {
        return Err(damaged(&"its checksum is wrong"));
    }
    // A second zstd frame is refused. Another reader would take it as more of the protobuf message,
    // whose unverified fields would then override the verified ones.
    match compressed {
        [] => Ok(bytes),
        _ => Err(Code::MALFORMED.because("something follows its zstd frame")),
    }
}

/// The fields of `sui.rpc.v2.Checkpoint` that are read.
#[derive(Message)]
struct ProtoCheckpoint {
    #[prost(uint64, optional, tag = "1")]
    sequence_number: Option<u64>,
    #[prost(string, optional, tag = "2")]
    digest: Option<String>,
    #[prost(message, optional, tag = "3")]
    summary: Option<ProtoSummary>,
    #[prost(message, optional, tag = "4")]
    signature: Option<ProtoSignature>,
}

#[derive(Message)]
struct ProtoSummary {
    #[prost(message, optional, tag = "1")]
    bcs: Option<ProtoBcs>,
}

#[derive(Message)]
struct ProtoBcs {
    #[prost(bytes = "vec", tag = "2")]
    value: Vec<u8>,
}

#[derive(Message)]
struct ProtoSignature {
    #[prost(uint64, tag = "1")]
    epoch: u64,
    #[prost(bytes = "vec", tag = "2")]
    signature: Vec<u8>,
    #[prost(bytes = "vec", tag = "3")]
    bitmap: Vec<u8>,
}

fn from_protobuf(bytes: &[u8]) -> Result<Checkpoint> {
    const WHAT: &str = "a Sui checkpoint in protobuf";
    let message = ProtoCheckpoint::decode(bytes).map_err(|fault| malformed(WHAT, fault))?;
    let summary = message.summary.and_then(|summary| summary.bcs);
    let Some((summary, signature)) = summary.zip(message.signature) else {
        return Err(malformed(WHAT, "it lacks summary.bcs or signature"));
    };
    if summary.value.len() + signature.bitmap.len() > MAX_SUMMARY_BYTES {
        return Err(Code::OVER_LIMIT.because("its summary is past the limit of 1 MiB"));
    }
    let mut checkpoint = Checkpoint::new(Certified {
        data: bcs::from_bytes(&summary.value).map_err(|fault| malformed(WHAT, fault))?,
        auth_signature: QuorumSignature {
            epoch: Number(signature.epoch),
            signature: Signature(Fixed::of(&signature.signature).at("the signature")?.0),
            signers_map: signature.bitmap,
        },
    })?;
    checkpoint.labels = Labels {
        sequence: message.sequence_number,
        digest: message.digest.map(abridged),
    };
    Ok(checkpoint)
}
