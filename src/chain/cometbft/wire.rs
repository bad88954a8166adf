//! The protobuf messages that CometBFT hashes and signs, and its Merkle tree.
//!
//! Go writes a nested message that is not nullable even when it is empty, so such fields are
//! `required` here.

use prost::Message;

use crate::codec::hex::Digest;

pub const PRECOMMIT: i32 = 2;

#[derive(Clone, Copy, Message)]
pub struct Timestamp {
    #[prost(int64, tag = "1")]
    pub seconds: i64,
    #[prost(int32, tag = "2")]
    pub nanos: i32,
}

#[derive(Message)]
pub struct Version {
    #[prost(uint64, tag = "1")]
    pub block: u64,
    #[prost(uint64, tag = "2")]
    pub app: u64,
}

#[derive(Message)]
pub struct PartSetHeader {
    #[prost(uint32, tag = "1")]
    pub total: u32,
    #[prost(bytes = "vec", tag = "2")]
    pub hash: Vec<u8>,
}

#[derive(Message)]
pub struct BlockId {
    #[prost(bytes = "vec", tag = "1")]
    pub hash: Vec<u8>,
    #[prost(message, required, tag = "2")]
    pub parts: PartSetHeader,
}

#[derive(Message)]
pub struct CanonicalVote {
    #[prost(int32, tag = "1")]
    pub kind: i32,
    #[prost(sfixed64, tag = "2")]
    pub height: i64,
    #[prost(sfixed64, tag = "3")]
    pub round: i64,
    /// The block that the vote is for. A vote for nil has no block id.
    #[prost(message, optional, tag = "4")]
    pub block_id: Option<BlockId>,
    #[prost(message, required, tag = "5")]
    pub timestamp: Timestamp,
    #[prost(string, tag = "6")]
    pub chain_id: String,
}

#[derive(Message)]
pub struct PublicKey {
    #[prost(bytes = "vec", tag = "1")]
    pub ed25519: Vec<u8>,
}

#[derive(Message)]
pub struct SimpleValidator {
    #[prost(message, required, tag = "1")]
    pub key: PublicKey,
    #[prost(uint64, tag = "2")]
    pub power: u64,
}

/// The Merkle tree hash of RFC 6962, section 2.1.
pub fn merkle_root(leaves: &[Vec<u8>]) -> Digest {
    match leaves {
        [] => Digest::of([]),
        [leaf] => Digest::of([&[0], leaf.as_slice()].concat()),
        _ => {
            let (left, right) = leaves.split_at(leaves.len().next_power_of_two() / 2);
            Digest::of([[1].as_slice(), &merkle_root(left).0, &merkle_root(right).0].concat())
        }
    }
}
