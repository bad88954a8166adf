//! Signed voluntary exits, as a beacon node's API takes them.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::api::{prefixed, quoted};
use super::network::{Domain, Network};
use super::{Signature, ValidatorKey, ssz};
use crate::chain::bls::Signed;
use crate::chain::report::{Report, all_pass};
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::codec::reply::Fields;
use crate::error::{Code, Result};

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct ExitMessage {
    #[serde(serialize_with = "quoted")]
    pub epoch: Integer,
    #[serde(serialize_with = "quoted")]
    pub validator_index: Integer,
}

impl ExitMessage {
    pub fn signing_root(&self, network: &Network) -> Digest {
        let root = ssz::container([self.epoch.0, self.validator_index.0].map(ssz::number));
        Domain::exit(network).signing_root(root)
    }
}

#[derive(Deserialize, Serialize)]
pub struct Exit {
    pub message: ExitMessage,
    #[serde(serialize_with = "prefixed")]
    pub signature: Signature,
}

/// Whether the fields are a signed exit's. Other signed operations have a `message` too, but only
/// an exit's message has an epoch.
pub fn recognizes(fields: &Fields<'_>) -> bool {
    fields.within("message").has("epoch")
}

/// Verifies signed exits. An exit names a validator's index and no key, so `key_of` gives the
/// verifier's own key for each index.
pub fn verify<'a>(
    exits: &'a [Exit],
    network: &Network,
    key_of: impl Fn(Integer) -> Option<&'a ValidatorKey>,
    report: &mut Report,
) -> Result<()> {
    let indices = || exits.iter().map(|exit| exit.message.validator_index);
    let known = indices().map(|index| (index, key_of(index).is_some()));
    all_pass(Code::WRONG_KEY, "no key is given for validator", known)?;
    let signed = exits.iter().filter_map(|exit| {
        Some(Signed {
            key: &key_of(exit.message.validator_index)?.0,
            message: exit.message.signing_root(network),
            signature: &exit.signature.0,
        })
    });
    let verdicts = super::judge(&signed.collect::<Vec<_>>());
    let fault = format!("the exit is not valid on {} for validator", network.name);
    let outcome = all_pass(Code::INVALID_SIGNATURE, &fault, indices().zip(verdicts));
    let hint = "Check the network, and that the key is the validator's.";
    report.check("signatures", outcome.map_err(|fault| fault.with_hint(hint)))?;
    report.checked.extend(["network", "public_key"]);
    report.not_checked.push("validator_state");
    report.fact("count", exits.len());
    // Ethereum's own files quote these numbers, and sigfold's documents do not.
    let stated = exits.iter().map(|Exit { message, .. }| {
        json!({"epoch": message.epoch, "validator_index": message.validator_index})
    });
    report.fact("exits", stated.collect::<Vec<_>>());
    Ok(())
}
