//! Lattice committees. Their members sign in rounds, so there are no partials to fold, and this
//! file only joins a committee and a set of its members to the scheme's [`Group`].

use super::scheme_keys::{Contribution, Folded, MemberSecret, SchemeKeys, Verifier, all_or_blame};
use crate::codec::hex::Digest;
use crate::document::choice::Profile;
use crate::document::committee::Committee;
use crate::document::key::AggregateKeyDocument;
use crate::document::rules::Scheme;
use crate::document::signature::Certificate;
use crate::error::{Code, Error, Result};
use crate::scheme::lattice::{self, AggregateKey, Context, Group, Params, PublicKey, SetupError};
use crate::scheme::signers::Signers;

/// A lattice committee's keys, all of them checked.
pub struct LatticeKeys {
    profile: Profile,
    scheme: lattice::Scheme,
    committee_id: Digest,
    keys: Vec<PublicKey>,
    /// In `plms` and `elms` every member signs, so their one signing group is built once and kept
    /// here. A compact scheme has `None`.
    everyone: Option<Group>,
}

fn not_lattice(scheme: Scheme) -> Error {
    Code::UNSUPPORTED_SCHEME.because(format!("scheme {scheme} is not a lattice scheme"))
}

fn refusal(fault: SetupError) -> Error {
    let cause = fault.to_string();
    match fault {
        SetupError::MasksTooNarrow { .. }
        | SetupError::NoCompactForm { .. }
        | SetupError::NoAggregateKey => Code::UNSUPPORTED_SCHEME.because(cause),
        SetupError::SignerCount { .. } => Code::OVER_LIMIT.because(cause),
        SetupError::NotEveryone => Code::QUORUM_NOT_REACHED
            .because(cause)
            .with_hint("Leave out --signer. In the compact schemes, any quorum may sign."),
        SetupError::OtherProfile { .. }
        | SetupError::KeyOrder { .. }
        | SetupError::InvalidAggregateKey => Code::INVALID_KEY.because(cause),
    }
}

/// Decodes and checks every member's key. That costs no more than reading a cache would, so lattice
/// keys are never cached.
pub fn load(committee: &Committee) -> Result<LatticeKeys> {
    let parameters = committee.profile.zip(committee.scheme.lattice());
    let (profile, scheme) = parameters.ok_or_else(|| not_lattice(committee.scheme))?;
    let members = &committee.members;
    let keys = members
        .iter()
        .map(|m| PublicKey::decode(profile.parameters(), &m.public_key))
        .collect();
    let mut loaded = LatticeKeys {
        profile,
        scheme,
        committee_id: committee.id,
        keys: all_or_blame(members, keys, Code::INVALID_KEY, "the public key")?,
        everyone: None,
    };
    if scheme.is_compact() {
        // A compact scheme's group depends on who signs, so only the profile can be checked now.
        Params::new(profile.parameters(), scheme, 1).map_err(refusal)?;
    } else {
        loaded.everyone = Some(loaded.group(&Signers::of(members.len(), 0..members.len()))?);
    }
    Ok(loaded)
}

impl LatticeKeys {
    pub fn group(&self, signers: &Signers) -> Result<Group> {
        let context = Context {
            profile: self.profile.parameters(),
            scheme: self.scheme,
            committee_id: &self.committee_id.0,
            signers,
        };
        Group::new(context, &self.keys).map_err(refusal)
    }

    /// Builds the signing group of `signers`. It refuses too many signers or too little weight,
    /// since their certificate would be invalid.
    pub fn quorum_group(&self, committee: &Committee, signers: &Signers) -> Result<Group> {
        let (count, max) = (signers.count(), self.scheme.max_signers());
        if count > max {
            let scheme = committee.scheme;
            let cause = format!("{count} signers are past the limit of {max} for scheme {scheme}");
            let hint = "Name fewer members who still reach the quorum, each with --signer.";
            return Err(Code::OVER_LIMIT.because(cause).with_hint(hint));
        }
        let group = self.group(signers)?;
        let (weight, quorum) = (committee.weight_of(signers), committee.quorum);
        if weight < quorum {
            let cause = format!("the signers have weight {weight}, and the quorum is {quorum}");
            let hint = "Name more members with --signer.";
            return Err(Code::QUORUM_NOT_REACHED.because(cause).with_hint(hint));
        }
        Ok(group)
    }
}

/// Derives the ELMS aggregate key of `signers`, who must reach the quorum. The quorum is enforced
/// here because whoever verifies under an aggregate key sees no members' weights.
pub fn aggregate_key(committee: &Committee, signers: &Signers) -> Result<AggregateKeyDocument> {
    let (keys, none) = (load(committee)?, || refusal(SetupError::NoAggregateKey));
    if !keys.scheme.aggregates_keys() {
        return Err(none());
    }
    let (group, is_compact) = (
        keys.quorum_group(committee, signers)?,
        keys.scheme.is_compact(),
    );
    Ok(AggregateKeyDocument {
        committee: committee.id,
        scheme: is_compact.then_some(committee.scheme),
        profile: keys.profile,
        count: signers.count(),
        bitmap: is_compact.then(|| signers.bitmap().into()),
        public_key: group.aggregate_key().ok_or_else(none)?.encode().into(),
    })
}

/// An ELMS aggregate key, with the scheme and the signers that a certificate under it must name.
pub struct LabelledKey {
    pub key: AggregateKey,
    scheme: Scheme,
    signers: Signers,
}

impl LabelledKey {
    pub fn decode(document: &AggregateKeyDocument) -> Result<Self> {
        let (label, count) = (document.scheme.unwrap_or(Scheme::Elms), document.count);
        let scheme = label.lattice().ok_or_else(|| not_lattice(label))?;
        let profile = document.profile.parameters();
        // `Params::new` refuses too many signers, before a bitmap of that many members is made.
        Params::new(profile, scheme, count).map_err(refusal)?;
        let signers = match (scheme.is_compact(), &document.bitmap) {
            (false, None) => Some(Signers::of(count, 0..count)),
            (true, Some(bitmap)) => Signers::decode(bitmap, 8 * bitmap.len()),
            (false, Some(_)) | (true, None) => None,
        };
        let signers = signers.filter(|it| it.count() == count).ok_or_else(|| {
            let cause = "the aggregate key's bitmap does not fit its scheme and its count";
            let hint = "Get a fresh copy, or derive the key from the committee.";
            Code::INVALID_BITMAP.because(cause).with_hint(hint)
        })?;
        let context = Context {
            profile,
            scheme,
            committee_id: &document.committee.0,
            signers: &signers,
        };
        Ok(Self {
            key: AggregateKey::decode(context, &document.public_key).map_err(refusal)?,
            scheme: label,
            signers,
        })
    }

    /// Refuses a certificate that names other signers than the key's. Its signature could still be
    /// valid, and whoever read its bitmap afterwards would credit the wrong members.
    pub fn check_labels(&self, certificate: &Certificate) -> Result<()> {
        if certificate.scheme != self.scheme {
            let cause = format!("it is not of scheme {}", self.scheme);
            return Err(Code::WRONG_COMMITTEE.because(cause));
        }
        if certificate.bitmap.as_deref() != Some(self.signers.bitmap()) {
            let cause = "its bitmap does not name the members whom the aggregate key stands for";
            let hint = "Each set of signers has a key of its own. Verify with --committee.";
            return Err(Code::INVALID_BITMAP.because(cause).with_hint(hint));
        }
        Ok(())
    }
}

impl SchemeKeys for LatticeKeys {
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
        let is_everyone = signers.count() == self.keys.len();
        let kept = self.everyone.as_ref().filter(|_| is_everyone);
        // Signers who form no group, such as too many of them, have no valid signature.
        let made = kept.is_none().then(|| self.group(signers).ok()).flatten();
        Some(Verifier::Special(Box::new(move |signed, signature| {
            let claim = kept.or(made.as_ref()).zip(signed.as_array());
            claim.is_some_and(|(group, payload)| group.verify(payload, signature).is_ok())
        })))
    }
}
