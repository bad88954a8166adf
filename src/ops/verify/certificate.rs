//! Verifying certificates and partials against a committee that the verifier chose.

use std::ffi::OsStr;

use crate::codec::hex::{Digest, Hex};
use crate::codec::json::Json;
use crate::document::Document;
use crate::document::committee::Committee;
use crate::document::outcome::{Findings, Verdict};
use crate::document::signature::{Certificate, Partial};
use crate::error::{Code, Result};
use crate::ops::input::message::MessageSource;
use crate::ops::input::{self, HexOr};
use crate::scheme::signers::Signers;
use crate::signing::message::Message;
use crate::signing::plain::{Claim, invalid_signature};
use crate::signing::{Checked, Verifier, labels, partial};

/// Reads who signed from a certificate's bitmap. A threshold certificate has none and counts as
/// everyone's, since only a quorum can make a valid one.
pub fn signers_of(committee: &Committee, bitmap: Option<&Hex>) -> Result<Signers> {
    let members = committee.members.len();
    let signers = match (committee.scheme.is_threshold(), bitmap) {
        (true, None) => Some(Signers::of(members, 0..members)),
        (false, Some(bitmap)) => Signers::decode(bitmap, members),
        _ => None,
    };
    let cause = || format!("the bitmap does not name a set of the committee's {members} members");
    signers.ok_or_else(|| Code::INVALID_BITMAP.because(cause()))
}

pub fn check_quorum(committee: &Committee, signers: &Signers) -> Result<()> {
    let (weight, quorum) = (committee.weight_of(signers), committee.quorum);
    if weight < quorum {
        let cause = format!("the signers have weight {weight}, and the quorum is {quorum}");
        return Err(Code::BELOW_QUORUM.because(cause));
    }
    Ok(())
}

/// Checks everything about a certificate but the quorum and, for BLS, the pairing. The pairing is
/// returned as a claim, so that a batch can check many together and still give the verdicts of a
/// single check.
pub fn examine(
    committee: &Checked,
    message: &Message<'_>,
    certificate: &Certificate,
) -> Result<(Signers, Option<Claim<'static>>)> {
    labels::check_committee(&committee.id, &certificate.committee)?;
    if certificate.scheme != committee.scheme {
        let cause = format!(
            "it is of scheme {}, not {}",
            certificate.scheme, committee.scheme
        );
        return Err(Code::WRONG_COMMITTEE.because(cause));
    }
    labels::check_message(&message.sha256, &certificate.message_sha256)?;
    message.check_may_be_certified()?;
    let signers = signers_of(committee, certificate.bitmap.as_ref())?;
    let claim = match committee.verifier(&signers)? {
        Verifier::Special(holds) if holds(&message.signed, &certificate.signature) => None,
        Verifier::Special(_) => return Err(invalid_signature()),
        Verifier::Ordinary(key) => Some(Claim {
            key,
            suite: key.default_suite(),
            message: message.signed.to_vec().into(),
            signature: certificate.signature.clone(),
        }),
    };
    Ok((signers, claim))
}

/// The verdict on a certificate whose signature is valid.
pub fn conclude(committee: &Committee, signers: &Signers, claim: Option<&Claim<'_>>) -> Verdict {
    let mut verdict = match check_quorum(committee, signers) {
        Ok(()) => Verdict::valid(Findings::default()),
        Err(fault) => Verdict::invalid(fault),
    };
    verdict.findings = match committee.scheme.is_threshold() {
        true => Findings {
            committee: Some(committee.id),
            group_public_key: committee.group_public_key.clone(),
            ..Findings::on(committee)
        },
        false => Findings {
            aggregate_public_key: claim.map(|claim| claim.key.encode()),
            ..findings_on(committee, signers)
        },
    };
    verdict
}

fn findings_on(committee: &Committee, signers: &Signers) -> Findings {
    Findings {
        committee: Some(committee.id),
        signers: Some(
            committee
                .members_in(signers)
                .map(|m| m.name.clone())
                .collect(),
        ),
        weight: Some(committee.weight_of(signers)),
        quorum: Some(committee.quorum),
        ..Findings::on(committee)
    }
}

/// A document that is offered as a committee's signature.
pub enum Presented {
    Certificate(Certificate),
    Partial(Partial),
}

impl Presented {
    pub fn from_json(json: &Json<'_>) -> Result<Self> {
        match json.kind()? {
            Partial::KIND => Partial::from_json(json).map(Self::Partial),
            _ => Certificate::from_json(json).map(Self::Certificate),
        }
    }

    /// The id of the committee that the document claims to be for.
    pub fn committee(&self) -> Digest {
        match self {
            Self::Certificate(certificate) => certificate.committee,
            Self::Partial(partial) => partial.committee,
        }
    }

    pub fn into_certificate(self) -> Result<Certificate> {
        match self {
            Self::Certificate(certificate) => Ok(certificate),
            Self::Partial(_) => Err(Code::NOT_A_CERTIFICATE.because("it is one member's partial")),
        }
    }
}

/// Takes what was presented as a certificate. Bare hex is enough for a threshold committee; for any
/// other, the missing bitmap is refused later.
pub fn as_certificate(
    committee: &Committee,
    message: &Message<'_>,
    presented: HexOr<Presented>,
) -> Result<Certificate> {
    match presented {
        HexOr::Document(presented) => presented.into_certificate(),
        HexOr::Hex(signature) => Ok(Certificate {
            committee: committee.id,
            scheme: committee.scheme,
            message_sha256: message.sha256,
            bitmap: None,
            signature,
            rejected: None,
        }),
    }
}

pub fn certificate(
    committee: &Checked,
    message: MessageSource,
    argument: &OsStr,
    allow_partial: bool,
) -> Result<Verdict> {
    presented(committee, message, read_presented(argument)?, allow_partial)
}

pub fn read_presented(argument: &OsStr) -> Result<HexOr<Presented>> {
    input::hex_or_file(
        argument,
        "the certificate",
        Certificate::LIMIT,
        Presented::from_json,
    )
}

pub fn presented(
    committee: &Checked,
    message: MessageSource,
    presented: HexOr<Presented>,
    allow_partial: bool,
) -> Result<Verdict> {
    let message = message.read(Some(committee))?;
    let certificate = match presented {
        HexOr::Document(Presented::Partial(partial)) if allow_partial => {
            return verify_partial(committee, &message, partial);
        }
        presented => as_certificate(committee, &message, presented)?,
    };
    let (signers, claim) = examine(committee, &message, &certificate)?;
    claim.as_ref().map(Claim::check).transpose()?;
    Ok(conclude(committee, &signers, claim.as_ref()))
}

fn verify_partial(committee: &Checked, message: &Message<'_>, partial: Partial) -> Result<Verdict> {
    partial::check_has_partials(committee)?;
    let position_of = |name: &_| committee.members.iter().position(|m| m.name == *name);
    let part = partial::read(committee, &message.sha256, partial, position_of)?;
    message.check_may_be_certified()?;
    if !committee.accepts(&message.signed, &part) {
        return Err(invalid_signature());
    }
    let signer = Signers::of(committee.members.len(), [part.member]);
    Ok(Verdict::valid(findings_on(committee, &signer)))
}
