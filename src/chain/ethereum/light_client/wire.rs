//! Light-client messages in SSZ.
//!
//! A node names a reply's kind and fork outside its body, so a saved file has neither. They can be
//! told from the bytes: a container's first offset is the length of its fixed part, and no two
//! layouts share that length.

use libssz::{ContainerDecoder, DecodeError};

use super::branch::{Branch, Leaf};
use super::committee::{SEATS, SyncAggregate, SyncCommittee};
use super::fork::Fork;
use super::header::{BeaconHeader, ExecutionHeader, Header, Uint256};
use super::message::{Bootstrap, Message, Update};
use crate::chain::bytes::Fixed;
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::error::{Code, Locate, Result};

type Decoded<T> = std::result::Result<T, DecodeError>;

const OFFSET: usize = 4;
const NODE: usize = 32;
const BEACON_HEADER: usize = 112;
const COMMITTEE: usize = 48 * (SEATS + 1);
/// The length of an update's last fields: the signers' bits, the signature and the signature's
/// slot.
const SIGNED: usize = SEATS / 8 + 96 + 8;
/// The length of the prefix before each update in a list: 8 bytes of length, and a fork digest.
const FRAME: usize = 12;

/// These are the lengths of the fixed parts of a header and of an execution header, and the
/// position of an execution header's only offset.
const HEADER: usize = BEACON_HEADER + OFFSET + 4 * NODE;
const EXECUTION_IN_CAPELLA: usize = 568;
const EXECUTION_FROM_DENEB: usize = 584;
const EXTRA_DATA_OFFSET_AT: usize = 436;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Bootstrap,
    Update,
    FinalityUpdate,
    OptimisticUpdate,
}

/// A message's SSZ layout, which depends on its kind and on the fork that sets its branches'
/// depths.
#[derive(Clone, Copy)]
struct Layout {
    kind: Kind,
    fork: Fork,
}

fn offset_at(bytes: &[u8], position: usize) -> Option<usize> {
    let offset = u32::from_le_bytes(*bytes.get(position..)?.first_chunk()?);
    offset.try_into().ok()
}

fn number_at(bytes: &[u8], position: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.get(position..)?.first_chunk()?))
}

impl Layout {
    fn fixed_part(self) -> usize {
        let branch = |leaf: Leaf| NODE * leaf.depth(self.fork);
        let finality = OFFSET + branch(Leaf::FinalizedHeader);
        OFFSET
            + match self.kind {
                Kind::Bootstrap => COMMITTEE + branch(Leaf::CurrentCommittee),
                Kind::Update => COMMITTEE + branch(Leaf::NextCommittee) + finality + SIGNED,
                Kind::FinalityUpdate => finality + SIGNED,
                Kind::OptimisticUpdate => SIGNED,
            }
    }

    /// Finds a message's layout from its first offset. The offset inside the first header is
    /// checked too, because a Sui checkpoint begins with its epoch, which could pass for a first
    /// offset.
    fn of(bytes: &[u8]) -> Option<Self> {
        let first = offset_at(bytes, 0)?;
        let kinds = [
            Kind::Bootstrap,
            Kind::Update,
            Kind::FinalityUpdate,
            Kind::OptimisticUpdate,
        ];
        let in_each_fork = |kind| [Fork::Capella, Fork::Electra].map(|fork| Self { kind, fork });
        let mut layouts = kinds.into_iter().flat_map(in_each_fork);
        let layout = layouts.find(|layout| layout.fixed_part() == first)?;
        (offset_at(bytes, first + BEACON_HEADER)? == HEADER).then_some(layout)
    }
}

/// The slot of a message that opens with a beacon header, as those before Capella and from Gloas on
/// do: a slot and a proposer's index, which are small, and then a hash, which is not.
fn leading_slot(bytes: &[u8]) -> Option<u64> {
    let [slot, proposer, hash] = [0, 8, 16].map(|position| number_at(bytes, position));
    let is_header = (slot? | proposer?) >> 32 == 0 && hash? >> 48 != 0;
    slot.filter(|_| is_header && bytes.len() >= BEACON_HEADER + SIGNED)
}

fn is_message(bytes: &[u8]) -> bool {
    Layout::of(bytes).is_some() || leading_slot(bytes).is_some()
}

pub fn recognizes(bytes: &[u8]) -> bool {
    is_message(bytes) || bytes.get(FRAME..).is_some_and(is_message)
}

/// Reads one bare message, or the list of framed updates in a node's reply.
pub fn read(mut bytes: &[u8]) -> Result<Vec<Message>> {
    if is_message(bytes) {
        return Ok(vec![message(bytes, None)?]);
    }
    let mut messages = Vec::new();
    while !bytes.is_empty() {
        let next = take_frame(&mut bytes).ok_or_else(|| Code::MALFORMED.because("it is cut short"));
        let next = next.and_then(|(digest, body)| message(body, Some(digest)));
        messages.push(next.at(format_args!("entry {}", messages.len() + 1))?);
    }
    Ok(messages)
}

/// Takes one frame from the front of `bytes`, and gives its fork digest and its message. The length
/// at the start of a frame counts both.
fn take_frame<'a>(bytes: &mut &'a [u8]) -> Option<([u8; 4], &'a [u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (frame, rest) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
    *bytes = rest;
    frame
        .split_first_chunk()
        .map(|(digest, body)| (*digest, body))
}

fn message(bytes: &[u8], fork_digest: Option<[u8; 4]>) -> Result<Message> {
    let malformed = || Code::MALFORMED.because("it is not a whole light-client message in SSZ");
    let decoded = match Layout::of(bytes) {
        Some(layout) if layout.kind == Kind::Bootstrap => bootstrap(bytes, layout),
        Some(layout) => update(bytes, layout, fork_digest),
        None => Ok(Message::Unreadable {
            slot: leading_slot(bytes).ok_or_else(malformed)?,
        }),
    };
    decoded.map_err(|_| malformed())
}

/// The fields of one container, which are taken in order.
struct Fields<'a>(ContainerDecoder<'a>);

impl<'a> Fields<'a> {
    fn new(bytes: &'a [u8], fixed_part: usize) -> Decoded<Self> {
        ContainerDecoder::new(bytes, fixed_part).map(Self)
    }

    fn bytes<const N: usize>(&mut self) -> Decoded<Fixed<N>> {
        self.0.decode_fixed().map(Fixed)
    }

    fn root(&mut self) -> Decoded<Digest> {
        self.0.decode_fixed().map(Digest)
    }

    fn number(&mut self) -> Decoded<Integer> {
        self.0.decode_fixed().map(Integer)
    }

    fn branch(&mut self, leaf: Leaf, fork: Fork) -> Decoded<Branch> {
        let nodes = (0..leaf.depth(fork)).map(|_| self.root());
        nodes.collect::<Decoded<_>>().map(Branch)
    }

    fn committee(&mut self) -> Decoded<SyncCommittee> {
        Ok(SyncCommittee {
            pubkeys: (0..SEATS).map(|_| self.bytes()).collect::<Decoded<_>>()?,
            aggregate_pubkey: self.bytes()?,
        })
    }

    /// Skips the offset of a field of variable length, and gives a placeholder.
    /// [`Fields::variable`] reads the field's bytes once all the fixed fields are read.
    fn defer<T: Default>(&mut self) -> Decoded<T> {
        self.0.read_variable_offset().map(|()| T::default())
    }

    fn variable(&mut self) -> Decoded<Vec<u8>> {
        self.0.decode_variable()
    }
}

fn bootstrap(bytes: &[u8], layout: Layout) -> Decoded<Message> {
    let mut fields = Fields::new(bytes, layout.fixed_part())?;
    let mut bootstrap = Bootstrap {
        header: fields.defer()?,
        current_sync_committee: fields.committee()?,
        current_sync_committee_branch: fields.branch(Leaf::CurrentCommittee, layout.fork)?,
    };
    bootstrap.header = header(&fields.variable()?)?;
    Ok(Message::Bootstrap(Box::new(bootstrap)))
}

fn update(bytes: &[u8], layout: Layout, fork_digest: Option<[u8; 4]>) -> Decoded<Message> {
    let mut fields = Fields::new(bytes, layout.fixed_part())?;
    let has_finality = layout.kind != Kind::OptimisticUpdate;
    let attested_header = fields.defer()?;
    let (next_sync_committee, next_sync_committee_branch) = match layout.kind == Kind::Update {
        true => (
            Some(fields.committee()?),
            fields.branch(Leaf::NextCommittee, layout.fork)?,
        ),
        false => Default::default(),
    };
    let (finalized_header, finality_branch) = match has_finality {
        true => (
            fields.defer()?,
            fields.branch(Leaf::FinalizedHeader, layout.fork)?,
        ),
        false => Default::default(),
    };
    let mut update = Update {
        attested_header,
        next_sync_committee,
        next_sync_committee_branch,
        finalized_header,
        finality_branch,
        sync_aggregate: SyncAggregate {
            sync_committee_bits: fields.bytes()?,
            sync_committee_signature: fields.bytes()?,
        },
        signature_slot: fields.number()?,
        fork_digest,
    };
    update.attested_header = header(&fields.variable()?)?;
    if has_finality {
        update.finalized_header = header(&fields.variable()?)?;
    }
    Ok(Message::Update(Box::new(update)))
}

fn header(bytes: &[u8]) -> Decoded<Header> {
    let mut fields = Fields::new(bytes, HEADER)?;
    let mut header = Header {
        beacon: BeaconHeader {
            slot: fields.number()?,
            proposer_index: fields.number()?,
            parent_root: fields.root()?,
            state_root: fields.root()?,
            body_root: fields.root()?,
        },
        execution: fields.defer()?,
        execution_branch: fields.branch(Leaf::ExecutionHeader, Fork::Capella)?,
    };
    header.execution = execution_header(&fields.variable()?)?;
    Ok(header)
}

fn execution_header(bytes: &[u8]) -> Decoded<ExecutionHeader> {
    let has_blob_gas = offset_at(bytes, EXTRA_DATA_OFFSET_AT) == Some(EXECUTION_FROM_DENEB);
    let fixed_part = if has_blob_gas {
        EXECUTION_FROM_DENEB
    } else {
        EXECUTION_IN_CAPELLA
    };
    let mut fields = Fields::new(bytes, fixed_part)?;
    let mut header = ExecutionHeader {
        parent_hash: fields.root()?,
        fee_recipient: fields.bytes()?,
        state_root: fields.root()?,
        receipts_root: fields.root()?,
        logs_bloom: fields.bytes()?,
        prev_randao: fields.root()?,
        block_number: fields.number()?,
        gas_limit: fields.number()?,
        gas_used: fields.number()?,
        timestamp: fields.number()?,
        extra_data: fields.defer()?,
        base_fee_per_gas: Uint256(fields.root()?.0),
        block_hash: fields.root()?,
        transactions_root: fields.root()?,
        withdrawals_root: fields.root()?,
        ..ExecutionHeader::default()
    };
    if has_blob_gas {
        (header.blob_gas_used, header.excess_blob_gas) = (fields.number()?, fields.number()?);
    }
    header.extra_data = fields.variable()?.into();
    Ok(header)
}
