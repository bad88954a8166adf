//! The last step of combining and merging: a certificate, or word of who is still missing.

use crate::codec::hex::{Digest, Hex};
use crate::document::committee::Committee;
use crate::document::outcome::{Attempt, Rejection, State, Status};
use crate::document::signature::Certificate;
use crate::error::{Code, Result, some_of};
use crate::ops::Env;
use crate::scheme::signers::Signers;
use crate::signing::keys_cancel;

/// The combined signature of some members, who may or may not reach the quorum.
pub struct Gathered {
    pub signers: Signers,
    pub signature: Option<Hex>,
    pub rejected: Option<Vec<Rejection>>,
}

impl Gathered {
    pub fn certify(
        self,
        env: &Env<'_>,
        committee: &Committee,
        message_sha256: Digest,
        allow_below_quorum: bool,
    ) -> Result<Attempt<Certificate>> {
        let (weight, quorum) = (committee.weight_of(&self.signers), committee.quorum);
        let (count, members) = (self.signers.count(), committee.members.len());
        let summary =
            format!("{count} of {members} signed, with weight {weight}; the quorum is {quorum}");
        let may_be_short = allow_below_quorum && count > 0 && !committee.scheme.is_threshold();
        if weight < quorum && !may_be_short {
            let absent = self.signers.absent();
            let missing: Vec<_> = committee
                .members_in(&absent)
                .map(|m| m.name.clone())
                .collect();
            let cause = format!("{summary}. Missing: {}", some_of(&missing));
            let error = Code::QUORUM_NOT_REACHED.because(cause).blaming(&missing);
            let status = Status {
                state: State::Waiting,
                round: None,
                missing,
                rejected: self.rejected.unwrap_or_default(),
                wrote: Vec::new(),
            };
            return Ok(Attempt::NotYet(status, error));
        }
        let signature =
            self.signature
                .ok_or_else(|| match committee.scheme.is_threshold() {
                    true => Code::INVALID_COMMITTEE
                        .because("its shares do not combine to its group key"),
                    false => keys_cancel(),
                })?;
        env.ui.note(&summary);
        Ok(Attempt::Done(Certificate {
            committee: committee.id,
            scheme: committee.scheme,
            message_sha256,
            bitmap: (!committee.scheme.is_threshold()).then(|| self.signers.bitmap().into()),
            signature,
            rejected: self.rejected,
        }))
    }
}
