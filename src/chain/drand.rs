//! drand's randomness beacons, checked against the description of their chain.
//!
//! A beacon is a threshold BLS signature on its round's number, and in a chained scheme on the
//! previous signature too. Its randomness is the hash of that signature.

use serde::Deserialize;

use super::bls::{self, Signed};
use super::report::{Report, all_pass, same_hash};
use crate::codec::hex::{Digest, Hex};
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::codec::reply::{self, Fields};
use crate::error::{Code, Locate, Result, abridged};
use crate::scheme::bls::variant::{MinPk, MinSig, Variant};

const CHAINED: &str = "pedersen-bls-chained";

/// A chain's description, as either version of the HTTP API or a client library spells it.
#[derive(Deserialize)]
pub struct ChainInfo {
    #[serde(alias = "publicKey")]
    public_key: Hex,
    #[serde(alias = "period_seconds")]
    period: Integer,
    #[serde(alias = "genesisTime")]
    genesis_time: Integer,
    #[serde(alias = "hash", alias = "chainHash")]
    chain_hash: Digest,
    #[serde(alias = "groupHash", alias = "group_hash", alias = "genesisSeed")]
    genesis_seed: Hex,
    /// The name of the chain's signature scheme. drand's first chain is older than this field, so a
    /// missing name means the chained scheme.
    #[serde(alias = "schemeID", alias = "scheme_id", alias = "schemeId")]
    scheme: Option<String>,
    #[serde(alias = "beaconID")]
    beacon_id: Option<String>,
    metadata: Option<Metadata>,
}

#[derive(Deserialize)]
struct Metadata {
    /// The name of the beacon. drand's Go code leaves the field out when the name is empty.
    #[serde(alias = "beaconID", alias = "beaconId")]
    beacon_id: Option<String>,
}

#[derive(Deserialize)]
pub struct Beacon {
    round: Integer,
    signature: Hex,
    #[serde(alias = "previousSignature")]
    previous_signature: Option<Hex>,
    randomness: Option<Digest>,
}

/// Whether the fields are a beacon's. A CometBFT commit has a `round` too, and is told apart by its
/// `block_id`.
pub fn recognizes(fields: &Fields<'_>) -> bool {
    fields.has("round") && !fields.has("block_id")
}

impl ChainInfo {
    pub fn recognizes(fields: &Fields<'_>) -> bool {
        fields.has_any(&["public_key", "publicKey"])
            && fields.has_any(&["period", "period_seconds"])
    }

    pub fn read(json: &Json<'_>) -> Result<Self> {
        reply::only(json, &Self::recognizes)?.object()
    }

    /// Computes the hash by which drand names a chain. The hash does not cover the scheme, and
    /// covers the beacon id only if that is not `default`.
    fn computed_hash(&self) -> Result<Digest> {
        let id = self
            .metadata
            .as_ref()
            .and_then(|metadata| metadata.beacon_id.as_ref());
        let id = id
            .filter(|id| !id.is_empty())
            .or(self.beacon_id.as_ref())
            .filter(|id| *id != "default");
        let period = u32::try_from(self.period.0);
        let period =
            period.map_err(|_| Code::MALFORMED.because("the chain's period is past 2^32"))?;
        let fields: [&[u8]; 5] = [
            &period.to_be_bytes(),
            &self.genesis_time.0.to_be_bytes(),
            &self.public_key,
            &self.genesis_seed,
            id.map(String::as_bytes).unwrap_or_default(),
        ];
        Ok(Digest::of(fields.concat()))
    }

    fn scheme(&self) -> &str {
        self.scheme
            .as_deref()
            .filter(|name| !name.is_empty())
            .unwrap_or(CHAINED)
    }

    fn signed<'a>(&'a self, beacon: &'a Beacon) -> Signed<'a> {
        let previous = beacon
            .previous_signature
            .as_deref()
            .filter(|_| self.scheme() == CHAINED);
        let round = beacon.round.0.to_be_bytes();
        Signed {
            key: &self.public_key,
            message: Digest::of([previous.unwrap_or_default(), &round].concat()),
            signature: &beacon.signature,
        }
    }

    fn judge(&self, beacons: &[Beacon]) -> Result<Vec<bool>> {
        let signed: Vec<_> = beacons.iter().map(|beacon| self.signed(beacon)).collect();
        Ok(match self.scheme() {
            CHAINED | "pedersen-bls-unchained" => bls::judge::<MinPk>(&signed, MinPk::BASIC_TAG),
            // This scheme hashes to G1 under the tag that names G2.
            "bls-unchained-on-g1" => bls::judge::<MinSig>(&signed, MinPk::BASIC_TAG),
            "bls-unchained-g1-rfc9380" => bls::judge::<MinSig>(&signed, MinSig::BASIC_TAG),
            other => {
                return Err(Code::UNSUPPORTED_CHAIN_DATA.because(format!(
                    "sigfold verifies drand's BLS12-381 schemes, and not `{}`",
                    abridged(other)
                )));
            }
        })
    }

    fn time_of(&self, round: Integer) -> Option<Integer> {
        let elapsed = round.0.checked_sub(1)?.checked_mul(self.period.0)?;
        elapsed.checked_add(self.genesis_time.0).map(Integer)
    }
}

pub fn verify(beacons: &[Beacon], info: &ChainInfo, report: &mut Report) -> Result<()> {
    let verdicts = info.judge(beacons)?;
    let hash = same_hash("hash", &info.chain_hash.0, &info.computed_hash()?.0);
    report.check("chain_hash", hash.at("the chain info"))?;
    let rounds = || beacons.iter().map(|beacon| beacon.round);
    let fault = "the signature is not valid for round";
    let outcome = all_pass(Code::INVALID_SIGNATURE, fault, rounds().zip(verdicts));
    let hint = "Check that the chain info is that of the beacon's chain.";
    report.check("signatures", outcome.map_err(|fault| fault.with_hint(hint)))?;

    if beacons.iter().any(|beacon| beacon.randomness.is_some()) {
        let is_true = |it: &Beacon| it.randomness.is_none_or(|r| r == Digest::of(&it.signature));
        let fault = "the randomness is not the signature's hash in round";
        let each = rounds().zip(beacons.iter().map(is_true));
        report.check("randomness", all_pass(Code::HASH_MISMATCH, fault, each))?;
    }
    if info.scheme() != CHAINED && beacons.iter().any(|it| it.previous_signature.is_some()) {
        report.not_checked.push("previous_signature");
    }
    report.not_checked.push("freshness");
    report.fact("count", beacons.len());
    report.fact("chain_hash", info.chain_hash);
    if let [beacon] = beacons {
        report.fact("round", beacon.round);
        report.fact("unix_time", info.time_of(beacon.round));
        report.fact("randomness", Digest::of(&beacon.signature));
    }
    Ok(())
}
