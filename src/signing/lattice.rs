//! `plms` and `elms` committees. Their members sign in rounds, so there are no partials to fold.

use super::{Contribution, Folded, MemberSecret, SchemeKeys, Verifier, all_or_blame};
use crate::document::choice::Profile;
use crate::document::committee::Committee;
use crate::document::key::AggregateKeyDocument;
use crate::document::rules::Construction;
use crate::error::{Code, Error, Result};
use crate::scheme::lattice::{self, AggregateKey, Group, PublicKey, SetupError};
use crate::scheme::signers::Signers;

fn parameters_of(committee: &Committee) -> Result<(Profile, lattice::Scheme)> {
    if let Construction::Lattice(scheme) = committee.scheme.rules().construction
        && let Some(profile) = committee.profile
    {
        return Ok((profile, scheme));
    }
    let cause = format!("scheme {} is not a lattice scheme", committee.scheme);
    Err(Code::UNSUPPORTED_SCHEME.because(cause))
}

fn refusal(fault: SetupError) -> Error {
    let code = match fault {
        SetupError::MasksTooNarrow { .. } => Code::UNSUPPORTED_SCHEME,
        SetupError::SignerCount { .. } => Code::OVER_LIMIT,
        _ => Code::INVALID_KEY,
    };
    code.because(fault.to_string())
}

/// Decodes and checks every key. That costs no more than reading a cache would, so none is kept.
pub fn load(committee: &Committee) -> Result<Group> {
    let (profile, scheme) = parameters_of(committee)?;
    let profile = profile.parameters();
    let members = &committee.members;
    let keys = members
        .iter()
        .map(|m| PublicKey::decode(profile, &m.public_key))
        .collect();
    let keys = all_or_blame(members, keys, Code::INVALID_KEY, "the public key")?;
    Group::new(profile, scheme, keys, &committee.id.0).map_err(refusal)
}

pub fn aggregate_key(committee: &Committee) -> Result<AggregateKeyDocument> {
    let group = load(committee)?;
    let none = || Code::UNSUPPORTED_SCHEME.because("only an elms committee has an aggregate key");
    let key = group.aggregate_key().ok_or_else(none)?;
    Ok(AggregateKeyDocument {
        committee: committee.id,
        profile: parameters_of(committee)?.0,
        count: key.count(),
        public_key: key.encode().into(),
    })
}

pub fn decode_aggregate_key(document: &AggregateKeyDocument) -> Result<AggregateKey> {
    let (profile, id) = (document.profile.parameters(), &document.committee.0);
    AggregateKey::decode(profile, document.count, id, &document.public_key).map_err(refusal)
}

impl SchemeKeys for Group {
    fn points(&self) -> Vec<u8> {
        Vec::new()
    }

    fn sign(
        &self,
        _: &Committee,
        _: &[u8],
        holders: &[(usize, &MemberSecret)],
    ) -> Vec<Option<Contribution>> {
        vec![None; holders.len()]
    }

    fn fold(&self, _: &Committee, _: &[u8], parts: &[Contribution]) -> Folded {
        Folded {
            valid: vec![false; parts.len()],
            signature: None,
        }
    }

    fn verifier(&self, _: &Committee, signers: &Signers) -> Option<Verifier<'_>> {
        // The signature does not cover the bitmap, so any bitmap but the full one is false.
        let is_everyone = signers.absent().count() == 0;
        Some(Verifier::Special(Box::new(move |signed, signature| {
            let payload = signed.as_array();
            is_everyone && payload.is_some_and(|payload| self.verify(payload, signature).is_ok())
        })))
    }
}
