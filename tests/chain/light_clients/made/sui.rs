//! Sui checkpoints of our own keys, written byte by byte and sharing no code with the verifier. The
//! fuzz targets use them too.

// Each of those programs uses its own part of this.
#![allow(dead_code)]

use base64ct::{Base64, Encoding};
use blake2::{Blake2b256, Digest};
use blst::min_sig::SecretKey;
use serde_json::{Value, json};

pub const TAG: &[u8] = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

fn varint(value: u64) -> Vec<u8> {
    match value {
        ..0x80 => vec![value as u8],
        _ => [vec![value as u8 | 0x80], varint(value >> 7)].concat(),
    }
}

fn counted(bytes: &[u8]) -> Vec<u8> {
    [&varint(bytes.len() as u64), bytes].concat()
}

fn numbers(values: &[u64]) -> Vec<u8> {
    values
        .iter()
        .flat_map(|value| value.to_le_bytes())
        .collect()
}

pub fn base58(bytes: [u8; 32]) -> String {
    bs58::encode(bytes).into_string()
}

/// The compressed point that is `factor` times the one which `times` multiplies.
fn multiple<const N: usize>(factor: i64, times: impl Fn(SecretKey) -> [u8; N]) -> [u8; N] {
    let secret = [[0; 24].as_slice(), &factor.unsigned_abs().to_be_bytes()].concat();
    let mut point = SecretKey::from_bytes(&secret).map_or([0; N], times);
    point[0] ^= match factor {
        ..0 => 0x20,
        0 => 0xc0,
        1.. => 0,
    };
    point
}

#[derive(Clone)]
pub struct Member {
    pub key: [u8; 96],
    pub weight: u64,
    secret: i64,
}

/// In the order of their keys. The secret keys are small numbers, so a quorum signs with their sum.
#[derive(Clone)]
pub struct Committee(pub Vec<Member>);

impl Committee {
    /// The weights go to the members once they are in order.
    pub fn new(secrets: impl IntoIterator<Item = i64>, weights: &[u64]) -> Self {
        let with_key = |secret| (multiple(secret, |key| key.sk_to_pk().compress()), secret);
        let mut keys = Vec::from_iter(secrets.into_iter().take(weights.len()).map(with_key));
        keys.sort_unstable();
        let member = |((key, secret), &weight)| Member {
            key,
            weight,
            secret,
        };
        Self(keys.into_iter().zip(weights).map(member).collect())
    }

    fn members_bcs(&self) -> Vec<u8> {
        let members = self
            .0
            .iter()
            .flat_map(|it| [counted(&it.key), numbers(&[it.weight])].concat());
        varint(self.0.len() as u64)
            .into_iter()
            .chain(members)
            .collect()
    }

    fn members_json(&self) -> Value {
        let member = |it: &Member| json!([Base64::encode_string(&it.key), it.weight.to_string()]);
        self.0.iter().map(member).collect()
    }

    pub fn bcs(&self, epoch: u64) -> Vec<u8> {
        [numbers(&[epoch]), self.members_bcs()].concat()
    }

    pub fn json(&self, epoch: u64) -> Value {
        json!({"epoch": epoch.to_string(), "validators": self.members_json()})
    }
}

/// A Roaring bitmap of one array.
pub fn bitmap(positions: &[u16]) -> Vec<u8> {
    let head = [12346, 0, 1, 0, 0, positions.len() as u16 - 1, 16, 0];
    head.iter()
        .chain(positions)
        .flat_map(|it| it.to_le_bytes())
        .collect()
}

#[derive(Clone, Copy)]
pub struct Checkpoint<'a> {
    pub by: &'a Committee,
    pub signers: &'a [u16],
    pub epoch: u64,
    pub sequence: u64,
    pub previous: [u8; 32],
    pub next: Option<&'a Committee>,
    /// The epoch that the signature states, if it is not the summary's.
    pub stated_epoch: Option<u64>,
    /// The bitmap, if it is not the usual one of the signers.
    pub bitmap: Option<&'a [u8]>,
}

impl<'a> Checkpoint<'a> {
    /// An ordinary checkpoint that the first three members sign.
    pub fn new(by: &'a Committee, epoch: u64, sequence: u64) -> Self {
        let (signers, previous) = (&[0, 1, 2], [2; 32]);
        Self {
            by,
            signers,
            epoch,
            sequence,
            previous,
            next: None,
            stated_epoch: None,
            bitmap: None,
        }
    }

    pub fn summary(&self) -> Vec<u8> {
        let commitment = |tag: u8| [vec![1, tag], counted(&[3; 32])].concat();
        let end = |next: &Committee| {
            [vec![1], next.members_bcs(), numbers(&[90]), commitment(0)].concat()
        };
        [
            numbers(&[self.epoch, self.sequence, 77]),
            counted(&[1; 32]),
            [vec![1], counted(&self.previous)].concat(),
            numbers(&[10, 20, 30, 40, 1_750_000_000_999]),
            commitment(1),
            self.next.map_or(vec![0], end),
            counted(&[0, 0]),
        ]
        .concat()
    }

    pub fn digest(&self) -> [u8; 32] {
        Blake2b256::digest([b"CheckpointSummary::".to_vec(), self.summary()].concat()).into()
    }

    /// The epoch, the signature and the bitmap.
    fn signature(&self) -> (u64, [u8; 48], Vec<u8>) {
        let message = [vec![2, 0, 0], self.summary(), numbers(&[self.epoch])].concat();
        let secret = self
            .signers
            .iter()
            .map(|&at| self.by.0[usize::from(at)].secret)
            .sum();
        (
            self.stated_epoch.unwrap_or(self.epoch),
            multiple(secret, |key| key.sign(&message, TAG, &[]).compress()),
            self.bitmap
                .map_or_else(|| bitmap(self.signers), <[u8]>::to_vec),
        )
    }

    pub fn bcs(&self) -> Vec<u8> {
        let (epoch, signature, bitmap) = self.signature();
        [
            self.summary(),
            numbers(&[epoch]),
            signature.to_vec(),
            counted(&bitmap),
        ]
        .concat()
    }

    /// The summary and some contents, without the first byte of a `.chk` file.
    pub fn with_contents(&self) -> Vec<u8> {
        [
            self.bcs(),
            vec![0, 1],
            counted(&[4; 32]),
            counted(&[5; 32]),
            vec![1, 0, 0],
        ]
        .concat()
    }

    pub fn chk(&self) -> Vec<u8> {
        [vec![1], self.with_contents()].concat()
    }

    pub fn json(&self) -> Value {
        let (epoch, signature, bitmap) = self.signature();
        let end = |next: &Committee| {
            json!({
                "nextEpochCommittee": next.members_json(), "nextEpochProtocolVersion": "90",
                "epochCommitments": [{"ECMHLiveObjectSetDigest": {"digest": vec![3; 32]}}],
            })
        };
        json!({
            "data": {
                "epoch": self.epoch, "sequence_number": self.sequence, "network_total_transactions": 77,
                "content_digest": base58([1; 32]), "previous_digest": base58(self.previous),
                "epoch_rolling_gas_cost_summary": {
                    "computationCost": "10", "storageCost": "20", "storageRebate": "30",
                    "nonRefundableStorageFee": "40",
                },
                "timestamp_ms": 1_750_000_000_999_u64,
                "checkpoint_commitments": [{"CheckpointArtifactsDigest": base58([3; 32])}],
                "end_of_epoch_data": self.next.map(end), "version_specific_data": [0, 0],
            },
            "auth_signature": {"epoch": epoch, "signature": Base64::encode_string(&signature), "signers_map": bitmap},
        })
    }

    /// The message `sui.rpc.v2.Checkpoint`, with a field for its contents that is not read.
    pub fn protobuf(&self) -> Vec<u8> {
        let (epoch, signature, bitmap) = self.signature();
        let bcs = [field(1, b"CheckpointSummary"), field(2, &self.summary())].concat();
        [
            number_field(1, self.sequence),
            field(2, base58(self.digest()).as_bytes()),
            field(3, &field(1, &bcs)),
            field(
                4,
                &[
                    number_field(1, epoch),
                    field(2, &signature),
                    field(3, &bitmap),
                ]
                .concat(),
            ),
            field(5, &[6; 40]),
        ]
        .concat()
    }
}

pub fn number_field(tag: u8, value: u64) -> Vec<u8> {
    [vec![tag << 3], varint(value)].concat()
}

pub fn field(tag: u8, bytes: &[u8]) -> Vec<u8> {
    [vec![tag << 3 | 2], counted(bytes)].concat()
}

/// A zstd frame (RFC 8878) of `bytes` as they are, after `runs` blocks of 128 KiB of zeros.
pub fn zstd(runs: usize, bytes: &[u8]) -> Vec<u8> {
    let header = |size: usize, kind_and_last: u32| {
        ((size as u32) << 3 | kind_and_last).to_le_bytes()[..3].to_vec()
    };
    let run = [header(1 << 17, 2), vec![0]].concat();
    [
        vec![0x28, 0xb5, 0x2f, 0xfd, 0, 0x58],
        run.repeat(runs),
        header(bytes.len(), 1),
        bytes.to_vec(),
    ]
    .concat()
}
