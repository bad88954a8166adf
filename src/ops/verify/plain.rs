//! Verifying signatures against keys, with no committee file.

use std::ffi::OsStr;
use std::path::Path;

use super::certificate::Presented;
use crate::codec::hex::Hex;
use crate::codec::json::Json;
use crate::document::Document;
use crate::document::choice::{KeyType, Suite};
use crate::document::key::{AggregateKeyDocument, PublicKeyDocument};
use crate::document::outcome::{Findings, Verdict};
use crate::document::signature::{Certificate, SignatureDocument};
use crate::error::{Code, Locate, Result, abridged};
use crate::ops::Env;
use crate::ops::committee::create;
use crate::ops::input::message::MessageSource;
use crate::ops::input::{self, HexOr};
use crate::signing::labels;
use crate::signing::lattice::LabelledKey;
use crate::signing::message::Message;
use crate::signing::plain::{self, Claim, PlainKey};

pub enum VerifyingKey {
    Single(Box<PublicKeyDocument>),
    Aggregate(AggregateKeyDocument),
}

/// The suite of a bare key: the one chosen, or else the one that its length suggests.
pub fn suite_of_bare(key: &Hex, chosen: Option<Suite>) -> Result<Suite> {
    let usual = KeyType::of_length(key.len()).and_then(KeyType::default_suite);
    let cause = || format!("no public key has {} bytes", key.len());
    chosen
        .or(usual)
        .ok_or_else(|| Code::INVALID_KEY.because(cause()))
}

impl VerifyingKey {
    pub fn read(argument: &OsStr, suite: Option<Suite>) -> Result<Self> {
        let parse = |json: &Json<'_>| match json.kind()? {
            AggregateKeyDocument::KIND => Document::from_json(json).map(Self::Aggregate),
            _ => Document::from_json(json).map(|key| Self::Single(Box::new(key))),
        };
        Ok(
            match input::hex_or_file(argument, "--public-key", PublicKeyDocument::LIMIT, parse)? {
                HexOr::Document(key) => key,
                HexOr::Hex(key) => {
                    let key_type = suite_of_bare(&key, suite)?.key_type();
                    Self::Single(Box::new(PublicKeyDocument::bare(key_type, key)))
                }
            },
        )
    }
}

/// Reads a signature, and checks what its document says against what the verifier expects.
fn read_signature(
    argument: &OsStr,
    suite: Suite,
    key: Option<&Hex>,
    message: &Message<'_>,
) -> Result<Hex> {
    let parse = |json: &Json<'_>| {
        if json.kind()? != SignatureDocument::KIND {
            let certificate = Presented::from_json(json)?.into_certificate()?;
            if !certificate.scheme.is_threshold() {
                let error = Code::WRONG_KEY.because("it is a multi-signature certificate");
                return Err(error.with_hint("Verify it with --committee."));
            }
            labels::check_message(&message.sha256, &certificate.message_sha256)?;
            message.check_may_be_certified()?;
            return Ok(certificate.signature);
        }
        let document = SignatureDocument::from_json(json)?;
        if key.is_some_and(|key| *key != document.public_key) {
            return Err(Code::WRONG_KEY.because(format!(
                "it is by another key, {}",
                abridged(&document.public_key)
            )));
        }
        labels::check_suite(Some(suite), Some(document.suite))?;
        labels::check_message(&message.sha256, &document.message_sha256)?;
        Ok(document.signature)
    };
    match input::hex_or_file(argument, "the signature", SignatureDocument::LIMIT, parse)? {
        HexOr::Hex(signature) | HexOr::Document(signature) => Ok(signature),
    }
}

pub fn under_key(
    env: &Env<'_>,
    key: &VerifyingKey,
    suite: Option<Suite>,
    message: MessageSource,
    signature: &OsStr,
) -> Result<Verdict> {
    env.refuse_pins("a key alone cannot show which committee it is for")?;
    let key = match key {
        VerifyingKey::Single(key) => key,
        VerifyingKey::Aggregate(key) => return under_aggregate_key(env, key, message, signature),
    };
    let suite = plain::suite_for(key.key_type, suite)?;
    let message = message.read(None)?;
    let claim = Claim {
        signature: read_signature(signature, suite, Some(&key.public_key), &message)?,
        key: PlainKey::decode(suite, &key.public_key)?,
        suite,
        message: message.signed,
    };
    claim.check().map(|()| Verdict::valid(Findings::default()))
}

fn under_aggregate_key(
    env: &Env<'_>,
    document: &AggregateKeyDocument,
    message: MessageSource,
    certificate: &OsStr,
) -> Result<Verdict> {
    env.check_profile(Some(document.profile))?;
    let key = LabelledKey::decode(document)?;
    let message = Message::in_payload(&document.committee, message.sha256()?);
    let parse = |json: &Json<'_>| {
        let certificate = Certificate::from_json(json)?;
        labels::check_committee(&document.committee, &certificate.committee)?;
        labels::check_message(&message.sha256, &certificate.message_sha256)?;
        key.check_labels(&certificate)?;
        Ok(certificate.signature)
    };
    let (HexOr::Hex(signature) | HexOr::Document(signature)) =
        input::hex_or_file(certificate, "the certificate", Certificate::LIMIT, parse)?;
    let payload = message
        .signed
        .as_array()
        .ok_or_else(plain::invalid_signature)?;
    let outcome = key.key.verify(payload, &signature);
    outcome.map_err(|fault| Code::INVALID_SIGNATURE.because(fault.to_string()))?;
    Ok(Verdict::valid(Findings {
        committee: Some(document.committee),
        count: Some(document.count),
        ..Findings::default()
    }))
}

/// Refuses a suite whose keys cannot safely be summed. A basic suite has no proofs of possession,
/// so a rogue key could cancel the others. It is allowed only if the user says that the system
/// which uses it stops rogue keys in some other way.
fn check_may_sum(suite: Suite, allow_basic_suite: bool) -> Result<()> {
    let hint = match suite {
        Suite::BlsPop | Suite::BlsMinSigPop => return Ok(()),
        Suite::BlsBasic | Suite::BlsMinSigBasic if allow_basic_suite => return Ok(()),
        Suite::BlsBasic | Suite::BlsMinSigBasic => {
            "If every key's possession was proven in another way, as on Sui, pass --allow-basic-suite."
        }
        Suite::Ed25519 => "Only BLS signatures can be summed.",
    };
    let cause = format!("keys are summed only in a proof-of-possession suite, not in {suite}");
    Err(Code::UNSUPPORTED_SCHEME.because(cause).with_hint(hint))
}

/// Verifies a signature under the sum of the listed keys, as the IETF's FastAggregateVerify does.
/// The user must have checked each key's proof of possession. A key may repeat.
pub fn under_proven_keys(
    env: &Env<'_>,
    list: &Path,
    suite: Option<Suite>,
    allow_basic_suite: bool,
    message: MessageSource,
    signature: &OsStr,
) -> Result<Verdict> {
    env.refuse_pins("this signature is checked against a list of keys")?;
    let entries = create::read_roster(env, &[list.into()])?;
    let keys: Vec<&Hex> = entries.iter().map(|entry| &entry.key.public_key).collect();
    let first = keys
        .first()
        .ok_or_else(|| Code::EMPTY.because("there are no keys"))?;
    let suite = suite_of_bare(first, suite)?;
    check_may_sum(suite, allow_basic_suite)?;
    let message = message.read(None)?;
    let claim = Claim {
        signature: read_signature(signature, suite, None, &message)?,
        key: PlainKey::sum(suite, &keys).at(list.display())?,
        suite,
        message: message.signed,
    };
    claim.check()?;
    Ok(Verdict::valid(Findings {
        aggregate_public_key: Some(claim.key.encode()),
        count: Some(keys.len()),
        ..Findings::default()
    }))
}
