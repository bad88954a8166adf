//! A beacon block's header, together with the header of the execution block inside it.

use std::str::FromStr;

use crypto_bigint::U256;
use serde::{Deserialize, Deserializer, Serialize};

use super::branch::{Branch, Leaf};
use super::fork::{Fork, Schedule, period_of};
use crate::chain::bytes::{Fixed, from_text};
use crate::chain::ethereum::ssz;
use crate::codec::hex::{Digest, Hex};
use crate::codec::number::Integer;
use crate::error::{Code, Error, Result};

const MAX_EXTRA_DATA_BYTES: usize = 32;

#[derive(Default, PartialEq, Deserialize)]
pub struct BeaconHeader {
    pub slot: Integer,
    pub proposer_index: Integer,
    pub parent_root: Digest,
    pub state_root: Digest,
    pub body_root: Digest,
}

#[derive(Default, PartialEq, Deserialize)]
pub struct ExecutionHeader {
    pub parent_hash: Digest,
    pub fee_recipient: Fixed<20>,
    pub state_root: Digest,
    pub receipts_root: Digest,
    pub logs_bloom: Fixed<256>,
    pub prev_randao: Digest,
    pub block_number: Integer,
    pub gas_limit: Integer,
    pub gas_used: Integer,
    pub timestamp: Integer,
    pub extra_data: Hex,
    pub base_fee_per_gas: Uint256,
    pub block_hash: Digest,
    pub transactions_root: Digest,
    pub withdrawals_root: Digest,
    /// Deneb added this field and `excess_blob_gas`. Both are zero in an earlier header.
    #[serde(default)]
    pub blob_gas_used: Integer,
    #[serde(default)]
    pub excess_blob_gas: Integer,
}

/// A number of 32 little-endian bytes, which JSON gives in decimal.
#[derive(Default, PartialEq)]
pub struct Uint256(pub [u8; 32]);

impl FromStr for Uint256 {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = U256::from_str_radix_vartime(text, 10);
        let number = number.map_err(|_| Code::MALFORMED.because("it is not a 256-bit number"))?;
        Ok(Self(number.to_le_bytes().into()))
    }
}

impl<'de> Deserialize<'de> for Uint256 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        from_text(deserializer)
    }
}

impl ExecutionHeader {
    fn root(&self, fork: Fork) -> Result<Digest> {
        if self.extra_data.len() > MAX_EXTRA_DATA_BYTES {
            let cause = format!("its extra_data is longer than {MAX_EXTRA_DATA_BYTES} bytes");
            return Err(Code::MALFORMED.because(cause));
        }
        let mut fields = vec![
            self.parent_hash,
            ssz::bytes(&self.fee_recipient.0),
            self.state_root,
            self.receipts_root,
            ssz::bytes(&self.logs_bloom.0),
            self.prev_randao,
            ssz::number(self.block_number.0),
            ssz::number(self.gas_limit.0),
            ssz::number(self.gas_used.0),
            ssz::number(self.timestamp.0),
            ssz::packed_list(&self.extra_data, 1, MAX_EXTRA_DATA_BYTES),
            Digest(self.base_fee_per_gas.0),
            self.block_hash,
            self.transactions_root,
            self.withdrawals_root,
        ];
        let blob_gas = [self.blob_gas_used.0, self.excess_blob_gas.0];
        if fork >= Fork::Deneb {
            fields.extend(blob_gas.map(ssz::number));
        } else if blob_gas != [0, 0] {
            let cause = "a header from before Deneb states blob gas, which nothing proves";
            return Err(Code::INVALID_UPDATE.because(cause));
        }
        Ok(ssz::container(fields))
    }
}

/// The specification's `LightClientHeader`.
#[derive(Default, Deserialize)]
pub struct Header {
    pub beacon: BeaconHeader,
    pub execution: ExecutionHeader,
    pub execution_branch: Branch,
}

/// What a verdict says of a header.
#[derive(Serialize)]
pub struct Description {
    slot: Integer,
    period: Integer,
    block_root: Digest,
    state_root: Digest,
    /// The execution block's facts. They are absent before Capella, when a header proves no
    /// execution block.
    #[serde(flatten)]
    execution: Option<ExecutionDescription>,
}

#[derive(Serialize)]
struct ExecutionDescription {
    execution_block_number: Integer,
    execution_block_hash: Digest,
    execution_state_root: Digest,
    unix_time: Integer,
}

impl Header {
    pub fn slot(&self) -> u64 {
        self.beacon.slot.0
    }

    pub fn period(&self) -> u64 {
        period_of(self.slot())
    }

    pub fn block_root(&self) -> Digest {
        let beacon = &self.beacon;
        ssz::container([
            ssz::number(beacon.slot.0),
            ssz::number(beacon.proposer_index.0),
            beacon.parent_root,
            beacon.state_root,
            beacon.body_root,
        ])
    }

    fn has_no_execution(&self) -> bool {
        self.execution == ExecutionHeader::default() && self.execution_branch.is_absent()
    }

    pub fn is_blank(&self) -> bool {
        self.beacon == BeaconHeader::default() && self.has_no_execution()
    }

    /// Checks that the block root covers the execution header, so that no field of it can be
    /// forged. This is the specification's `is_valid_light_client_header`.
    pub fn check(&self, schedule: &Schedule) -> Result<()> {
        let (leaf, fork) = (Leaf::ExecutionHeader, schedule.fork_at(self.slot())?);
        if fork < Fork::Capella {
            return Branch::check_blank(leaf, self.has_no_execution());
        }
        let root = self.execution.root(fork)?;
        self.execution_branch
            .check(leaf, fork, root, self.beacon.body_root)
    }

    /// Checks that this block's state has `value` at `leaf`.
    pub fn check_state(
        &self,
        schedule: &Schedule,
        leaf: Leaf,
        value: Digest,
        branch: &Branch,
    ) -> Result<()> {
        let fork = schedule.fork_at(self.slot())?;
        branch.check(leaf, fork, value, self.beacon.state_root)
    }

    pub fn describe(&self) -> Description {
        Description {
            slot: self.beacon.slot,
            period: Integer(self.period()),
            block_root: self.block_root(),
            state_root: self.beacon.state_root,
            execution: (!self.has_no_execution()).then_some(ExecutionDescription {
                execution_block_number: self.execution.block_number,
                execution_block_hash: self.execution.block_hash,
                execution_state_root: self.execution.state_root,
                unix_time: self.execution.timestamp,
            }),
        }
    }
}
