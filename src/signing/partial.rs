//! Converts between a `partial` document and the contribution that a scheme judges.

use super::labels;
use super::plain::invalid_signature;
use super::scheme_keys::Contribution;
use crate::codec::hex::Digest;
use crate::document::committee::Committee;
use crate::document::name::MemberName;
use crate::document::rules::Partials;
use crate::document::signature::Partial;
use crate::error::{Code, Result, abridged};

/// A partial's signature and proof may each have this many bytes. No valid one is so long, and the
/// limit keeps a flood of huge partials out of memory.
const MAX_FIELD_BYTES: usize = 256;

/// Checks that a partial names this committee, this message and a member. Its signature is judged
/// later.
pub fn read(
    committee: &Committee,
    message_sha256: &Digest,
    partial: Partial,
    position_of: impl Fn(&MemberName) -> Option<usize>,
) -> Result<Contribution> {
    labels::check_committee(&committee.id, &partial.committee)?;
    labels::check_message(message_sha256, &partial.message_sha256)?;
    let member = position_of(&partial.signer).ok_or_else(|| {
        Code::UNKNOWN_SIGNER.because(format!("`{}` is not a member", abridged(&partial.signer)))
    })?;
    if partial
        .signature
        .len()
        .max(partial.proof.as_deref().map_or(0, <[u8]>::len))
        > MAX_FIELD_BYTES
    {
        return Err(invalid_signature());
    }
    Ok(Contribution {
        member,
        signature: partial.signature,
        signature_y: partial.signature_y.filter(|y| y.len() <= MAX_FIELD_BYTES),
        proof: partial.proof,
    })
}

pub fn check_has_partials(committee: &Committee) -> Result<()> {
    if committee.scheme.rules().partials == Partials::None {
        let cause = format!("scheme {} has no partials", committee.scheme);
        let hint = "Its members sign in rounds: see `sigfold lattice init`.";
        return Err(Code::UNSUPPORTED_SCHEME.because(cause).with_hint(hint));
    }
    Ok(())
}

/// Writes a contribution as a partial, or returns `None` if no member has its position.
pub fn document(
    committee: &Committee,
    message_sha256: Digest,
    part: Contribution,
) -> Option<Partial> {
    Some(Partial {
        committee: committee.id,
        signer: committee.members.get(part.member)?.name.clone(),
        message_sha256,
        signature: part.signature,
        signature_y: part.signature_y,
        proof: part.proof,
    })
}
