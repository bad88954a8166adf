//! `ed25519` committees: a certificate is the half-aggregate of its signers, in member order.

use super::scheme_keys::{
    Contribution, Folded, KeyCheck, MemberSecret, SchemeKeys, Verifier, all_or_blame, first_of_each,
};
use crate::document::committee::Committee;
use crate::document::secret::Secret;
use crate::error::{Code, Result};
use crate::runtime::parallel;
use crate::runtime::progress::Silent;
use crate::scheme::ed25519::aggregate::{CoefficientBits, Form, HalfAggregate};
use crate::scheme::ed25519::batch;
use crate::scheme::ed25519::keys::PublicKey;
use crate::scheme::ed25519::statement::Signed;
use crate::scheme::signers::Signers;
use crate::scheme::verdicts;

const FORM: Form = Form::Plain(CoefficientBits::Bits128);

/// The members' Ed25519 keys. They stay encoded, since every signature check decodes the keys that
/// it uses.
pub(super) struct MemberKeys(Vec<[u8; 32]>);

pub(super) fn load(committee: &Committee, check: KeyCheck<'_>) -> Result<MemberKeys> {
    let is_full = matches!(check, KeyCheck::Full(_));
    let grain = if is_full { 256 } else { usize::MAX / 2 };
    let keys = parallel::map(&committee.members, grain, |member| {
        let key = member.public_key.as_array().copied();
        key.filter(|key| !is_full || PublicKey::decode(key).is_some())
    });
    all_or_blame(
        &committee.members,
        keys,
        Code::INVALID_KEY,
        "the public key",
    )
    .map(MemberKeys)
}

impl SchemeKeys for MemberKeys {
    fn points(&self) -> Vec<u8> {
        Vec::new()
    }

    fn sign(
        &self,
        _: &Committee,
        signed: &[u8],
        holders: &[(usize, &MemberSecret)],
    ) -> Vec<Option<Contribution>> {
        parallel::map(holders, 64, |&(member, held)| match held {
            MemberSecret::Key(Secret::Ed25519(key)) => Some(Contribution {
                member,
                signature: key.sign(signed).into(),
                signature_y: None,
                proof: None,
            }),
            _ => None,
        })
    }

    fn fold(&self, _: &Committee, signed: &[u8], parts: &[Contribution]) -> Folded {
        let items = parallel::map(parts, 512, |part| {
            let key = self.0.get(part.member).filter(|_| part.proof.is_none())?;
            Some(Signed::new(key, signed, part.signature.as_array()?))
        });
        let items = verdicts::keep_valid(items, |items| batch::judge(items, &Silent));
        let (_, firsts) = first_of_each(self.0.len(), parts, &items);
        let firsts: Vec<Signed> = firsts.into_iter().copied().collect();
        let aggregate = HalfAggregate::make(FORM, &firsts, &Silent).ok();
        Folded {
            valid: items.iter().map(Option::is_some).collect(),
            signature: aggregate.map(|aggregate| aggregate.as_bytes().into()),
        }
    }

    fn verifier(&self, _: &Committee, signers: &Signers) -> Option<Verifier<'_>> {
        let keys: Vec<(usize, &[u8; 32])> = signers.select(&self.0).enumerate().collect();
        Some(Verifier::Special(Box::new(move |signed, signature| {
            HalfAggregate::decode(FORM, keys.len(), signature.to_vec()).is_ok_and(|aggregate| {
                let statements = parallel::map(&keys, 512, |&(at, key)| {
                    aggregate.statement(at, key, signed)
                });
                aggregate.verifies(
                    &statements.into_iter().flatten().collect::<Vec<_>>(),
                    &Silent,
                )
            })
        })))
    }
}
