//! The pages in which a validator set comes: from a node's RPC, a Cosmos REST or gRPC gateway, a
//! light block, an IBC header or a genesis file.
//!
//! Each source spells the same keys and powers in its own way. Reading them leniently is safe,
//! since the set must still give the hash that the commit's header names.

use bech32::primitives::decode::CheckedHrpstring;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::validators::{Origin, Validator, ValidatorSet};
use crate::chain::bytes::{Base64, Fixed};
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::codec::reply::{self, Fields};
use crate::document::committee::MAX_MEMBERS;
use crate::error::{Code, Error, Locate, Result, abridged};

/// The JSON fields in which a validator set may be nested, from the outermost in.
const HOLDERS: [&str; 3] = ["genesis", "consensus", "validator_set"];
/// The bytes that Amino, Tendermint's old encoding, puts before an Ed25519 key: the type's prefix,
/// and the length.
const AMINO_ED25519: [u8; 5] = [0x16, 0x24, 0xde, 0x64, 32];

/// A validator set that is being gathered, one page at a time.
#[derive(Default)]
pub struct Pages {
    validators: Vec<Validator>,
    /// The size of the whole set, where a page states it.
    total: Option<Integer>,
    origin: Option<Origin>,
}

#[derive(Default, Deserialize)]
struct Page<'a> {
    #[serde(borrow)]
    validators: Vec<Entry<'a>>,
    total: Option<Integer>,
    pagination: Option<Pagination>,
    #[serde(alias = "blockHeight")]
    block_height: Option<Integer>,
}

#[derive(Deserialize)]
struct Pagination {
    total: Option<Integer>,
}

#[derive(Deserialize)]
struct Entry<'a> {
    #[serde(borrow, alias = "pubKey")]
    pub_key: &'a RawValue,
    #[serde(alias = "power", alias = "votingPower")]
    voting_power: Integer,
}

fn unsupported(kind: &str) -> Error {
    let cause = format!(
        "sigfold verifies Ed25519 validators, and not `{}`",
        abridged(kind)
    );
    Code::UNSUPPORTED_CHAIN_DATA.because(cause)
}

/// Reads a key in the form `…valconspub1…`, which early Cosmos gateways give.
fn key_from_bech32(text: &str) -> Result<Fixed<32>> {
    let checked = CheckedHrpstring::new::<bech32::Bech32>(text);
    let checked = checked.map_err(|_| Code::MALFORMED.because("it is not a key in Bech32"))?;
    let bytes: Vec<u8> = checked.byte_iter().collect();
    Fixed::of(
        bytes
            .strip_prefix(&AMINO_ED25519)
            .ok_or_else(|| unsupported(text))?,
    )
}

/// Reads a validator's Ed25519 key. Amino writes one as `type` and `value`, protobuf's `Any` as
/// `@type` and `key`, and protobuf's `oneof` as a field that is named after the algorithm.
fn key_of(json: &Json<'_>) -> Result<Fixed<32>> {
    if let Ok(text) = json.value::<&str>() {
        return key_from_bech32(text);
    }
    let fields = Fields::of(json);
    if let Some(inner) = fields.within("Sum").get("value")? {
        return key_of(&inner);
    }
    let kind = fields.text("type").or(fields.text("@type"));
    let other = ["secp256k1", "sr25519", "bls12381", "bn254"]
        .into_iter()
        .find(|it| fields.has(it));
    let value = match kind.as_deref().or(other) {
        Some(kind) if !kind.to_ascii_lowercase().contains("ed25519") => {
            return Err(unsupported(kind));
        }
        Some(_) => fields.get("value")?.or(fields.get("key")?),
        None => fields.get("ed25519")?,
    };
    let value =
        value.ok_or_else(|| Code::MALFORMED.because("its pub_key has no type or no value"))?;
    Fixed::of(&value.value::<Base64>()?.0)
}

/// Refuses the replies that people mistake for a validator set, with an error that says which reply
/// was given.
fn check_is_a_set(json: &Json<'_>, is_genesis: bool) -> Result<()> {
    let fields = Fields::of(json);
    let listed = fields
        .get("validators")?
        .and_then(|list| list.value::<Vec<&RawValue>>().ok());
    let first = listed.and_then(|list| Json::new(list.first()?.get()).ok());
    let cause = match first.as_ref().map(Fields::of) {
        Some(first) if first.has_any(&["consensus_pubkey", "consensusPubkey"]) => {
            "it lists the staking module's validators, which have tokens and no voting power"
        }
        Some(_) => return Ok(()),
        None if is_genesis => "it is a genesis that lists no validators",
        None if fields.has("chunk") => "it is one chunk of a genesis",
        None if fields.has("block") => "it is a reply to /block, and has no validator set",
        None if fields.has_any(&["signed_header", "commit"]) => {
            "it is a commit, and has no validator set"
        }
        None if fields.has("validator_info") => {
            "it is a reply to /status, and has no validator set"
        }
        None => return Ok(()),
    };
    let hint =
        "Save the node's reply to /validators?height=H&per_page=100, at the commit's height.";
    Err(Code::MALFORMED.because(cause).with_hint(hint))
}

impl Pages {
    pub fn recognizes(fields: &Fields<'_>) -> bool {
        fields.has_any(&["validators", "validator_set", "genesis", "genesis_time"])
    }

    /// Adds every page in one document.
    pub fn add(&mut self, json: &Json<'_>) -> Result<()> {
        reply::entries(json, &Self::recognizes)?
            .into_iter()
            .try_for_each(|it| self.add_page(it))
    }

    fn add_page(&mut self, mut json: Json<'_>) -> Result<()> {
        let is_genesis = Fields::of(&json).has_any(&["genesis", "genesis_time"]);
        for holder in HOLDERS {
            json = Fields::of(&json).get(holder)?.unwrap_or(json);
        }
        check_is_a_set(&json, is_genesis)?;
        // A list that was cut out of a reply, as by `jq`, comes here one validator at a time.
        let page = match Fields::of(&json).has_any(&["pub_key", "pubKey"]) {
            true => Page {
                validators: vec![json.object()?],
                ..Page::default()
            },
            false => json.object()?,
        };
        if self.validators.len() + page.validators.len() > MAX_MEMBERS {
            let cause = format!("the set is past the limit of {MAX_MEMBERS} validators");
            return Err(Code::OVER_LIMIT.because(cause));
        }
        for (number, entry) in page.validators.iter().enumerate() {
            let key = Json::new(entry.pub_key.get()).and_then(|json| key_of(&json));
            let key = key.at(format_args!("validator {number}"))?;
            self.validators
                .push(Validator::new(key, entry.voting_power.0)?);
        }
        self.total = self
            .total
            .max(page.total)
            .max(page.pagination.and_then(|it| it.total));
        let origin = is_genesis
            .then_some(Origin::Genesis)
            .or(page.block_height.map(Origin::Height));
        self.origin = origin.or(self.origin);
        Ok(())
    }

    /// Joins the pages, in whatever order they came. It fails if they hold fewer validators than
    /// one of them gives as the total.
    pub fn into_set(self) -> Result<ValidatorSet> {
        let count = self.validators.len();
        let set = ValidatorSet::new(self.validators, self.origin)?;
        if let Some(total) = self.total.filter(|total| total.0 > count as u64) {
            let cause = format!("only {count} of {total} validators are given");
            let hint = "A node gives its validators in pages. Pass each page with --trust.";
            return Err(Code::WRONG_VALIDATORS.because(cause).with_hint(hint));
        }
        Ok(set)
    }
}
