//! A checkpoint's summary, which is what validators sign. The fields stand in their order in BCS,
//! under their names in Sui's JSON.

use blake2::{Blake2b256, Digest as _};
use serde::{Deserialize, Serialize};

use super::committee::{Committee, Member, QuorumSignature, Turnout, Verifier};
use super::values::{Digest, Number};
use crate::error::{Code, Result};

/// What Sui puts before a signed value: its purpose (a checkpoint summary), a version and an app.
const INTENT: [u8; 3] = [2, 0, 0];

#[derive(Deserialize, Serialize)]
pub struct Summary {
    pub epoch: Number,
    pub sequence_number: Number,
    network_total_transactions: Number,
    pub content_digest: Digest,
    pub previous_digest: Option<Digest>,
    epoch_rolling_gas_cost_summary: GasCosts,
    pub timestamp_ms: Number,
    checkpoint_commitments: Vec<Commitment>,
    end_of_epoch_data: Option<EndOfEpoch>,
    version_specific_data: Vec<u8>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct GasCosts {
    computation_cost: Number,
    storage_cost: Number,
    storage_rebate: Number,
    non_refundable_storage_fee: Number,
}

#[derive(Deserialize, Serialize)]
enum Commitment {
    #[serde(rename = "ECMHLiveObjectSetDigest")]
    LiveObjects { digest: Digest },
    #[serde(rename = "CheckpointArtifactsDigest")]
    Artifacts(Digest),
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct EndOfEpoch {
    #[serde(alias = "next_epoch_committee")]
    next_epoch_committee: Vec<Member>,
    #[serde(alias = "next_epoch_protocol_version")]
    next_epoch_protocol_version: Number,
    #[serde(alias = "epoch_commitments")]
    epoch_commitments: Vec<Commitment>,
}

/// Sui's `CertifiedCheckpointSummary`.
#[derive(Deserialize, Serialize)]
pub struct Certified {
    pub data: Summary,
    pub auth_signature: QuorumSignature,
}

/// A certified summary with its digest. Its signature has not been checked.
pub struct Checkpoint {
    pub summary: Summary,
    pub digest: Digest,
    /// The summary in BCS. A value has one encoding there, so these are the bytes that were signed.
    encoded: Vec<u8>,
    signature: QuorumSignature,
    pub labels: Labels,
}

/// The sequence number and digest that a protobuf file states outside the signed summary.
#[derive(Default)]
pub struct Labels {
    pub sequence: Option<u64>,
    pub digest: Option<String>,
}

impl Checkpoint {
    pub fn new(certified: Certified) -> Result<Self> {
        let encoded = bcs::to_bytes(&certified.data);
        let encoded = encoded.map_err(|fault| Code::MALFORMED.because(fault.to_string()))?;
        let hash = Blake2b256::new_with_prefix("CheckpointSummary::").chain_update(&encoded);
        Ok(Self {
            summary: certified.data,
            digest: Digest(hash.finalize().into()),
            encoded,
            signature: certified.auth_signature,
            labels: Labels::default(),
        })
    }

    pub fn epoch(&self) -> u64 {
        self.summary.epoch.0
    }

    pub fn sequence(&self) -> u64 {
        self.summary.sequence_number.0
    }

    /// Estimates how many bytes of memory this checkpoint takes.
    pub fn size(&self) -> usize {
        size_of::<Self>() + 2 * self.encoded.len() + self.signature.signers_map.len()
    }

    pub fn ends_epoch(&self) -> bool {
        self.summary.end_of_epoch_data.is_some()
    }

    /// The committee of the next epoch, which only the last checkpoint of an epoch lists.
    pub fn next_committee(&self) -> Result<Option<Committee>> {
        let next = self
            .summary
            .end_of_epoch_data
            .as_ref()
            .zip(self.epoch().checked_add(1));
        next.map(|(end, epoch)| Committee::new(epoch, end.next_epoch_committee.clone()))
            .transpose()
    }

    /// Checks that the labels agree with the signed summary. Nothing signs them, so a forger could
    /// otherwise have an indexer file the checkpoint under a false number or digest.
    pub fn check_labels(&self) -> Result<()> {
        let Labels { sequence, digest } = &self.labels;
        let are_true = sequence.is_none_or(|it| it == self.sequence())
            && digest
                .as_ref()
                .is_none_or(|it| *it == self.digest.to_string());
        let cause = "its sequence number or digest is not that of the summary inside it";
        are_true
            .then_some(())
            .ok_or_else(|| Code::HASH_MISMATCH.because(cause))
    }

    pub fn check_signed(&self, verifier: &Verifier<'_>) -> Result<Turnout> {
        verifier.check_signed(
            &[&INTENT, self.encoded.as_slice()].concat(),
            &self.signature,
        )
    }
}
