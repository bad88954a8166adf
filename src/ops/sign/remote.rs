//! Signing for members whose keys are held by another signer: sigfold gives the bytes to sign, and
//! turns the plain signature that comes back into a partial.

use std::ffi::OsStr;

use crate::codec::hex::Hex;
use crate::document::Document;
use crate::document::signature::{Partial, PayloadDocument, SignatureDocument};
use crate::error::{Code, Result, abridged};
use crate::ops::input::message::MessageSource;
use crate::ops::input::{self, HexOr};
use crate::signing::message::Message;
use crate::signing::{Checked, partial};

pub fn read_message(committee: &Checked, message: MessageSource) -> Result<Message<'static>> {
    let message = message.read(Some(committee))?;
    message.check_may_be_signed().map(|()| message)
}

pub fn payload(committee: &Checked, message: Message<'_>) -> Result<PayloadDocument> {
    partial::check_has_partials(committee)?;
    Ok(PayloadDocument {
        committee: committee.id,
        suite: committee.key_type.default_suite(),
        payload_hex: message.signed.into(),
    })
}

/// Turns a member's plain signature on the payload into a partial, once it has verified.
pub fn adopt(
    committee: &Checked,
    message: &Message<'_>,
    signature: &OsStr,
    signer: &str,
) -> Result<Partial> {
    partial::check_has_partials(committee)?;
    if committee.scheme.has_proof_in_partials() {
        let cause = format!(
            "a {} partial has a proof that only the key can make",
            committee.scheme
        );
        let hint = "Use a scheme without proofs in its partials, or import the key.";
        return Err(Code::UNSUPPORTED_SCHEME.because(cause).with_hint(hint));
    }
    let by_name = committee
        .members
        .iter()
        .position(|m| m.name.as_str() == signer);
    let by_key = || committee.position_of_key(&signer.parse::<Hex>().ok()?);
    let member = by_name.or_else(by_key).ok_or_else(|| {
        let cause = format!(
            "committee {} has no member `{}`",
            committee.id,
            abridged(signer)
        );
        Code::NOT_A_MEMBER.because(cause)
    })?;
    let limit = SignatureDocument::LIMIT;
    let signature =
        match input::hex_or_file(signature, "--adopt", limit, SignatureDocument::from_json)? {
            HexOr::Hex(signature) | HexOr::Document(SignatureDocument { signature, .. }) => {
                signature
            }
        };
    let part = committee.adopt(&message.signed, member, &signature);
    part.and_then(|part| partial::document(committee, message.sha256, part))
        .ok_or_else(|| {
            let cause = format!(
                "it is not the signature of `{}` on the payload",
                abridged(signer)
            );
            let hint = "The signer must sign the bytes that --print-payload gives, in its suite.";
            Code::INVALID_SIGNATURE
                .because(cause)
                .with_hint(hint)
                .blaming([signer])
        })
}
