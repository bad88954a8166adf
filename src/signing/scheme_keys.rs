//! What each scheme must do with a committee's keys, and the values that pass in and out.

use super::plain::PlainKey;
use crate::codec::hex::Hex;
use crate::document::committee::{Committee, Member};
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result, some_of};
use crate::runtime::progress::Progress;
use crate::scheme::bls::curve::Compressed;
use crate::scheme::bls::keys::Signature;
use crate::scheme::bls::sharing::Share;
use crate::scheme::bls::variant::Variant;
use crate::scheme::signers::Signers;

/// On what grounds a committee's keys are taken.
#[derive(Clone, Copy)]
pub enum KeyCheck<'a> {
    /// Every key, proof and derived value is checked now.
    Full(&'a dyn Progress),
    /// The committee passed a full check before, and these are the points that the cache kept.
    Cached(&'a [u8]),
    /// The user answers for the proofs and derived values.
    Assumed,
}

/// What a member signs with.
pub enum MemberSecret {
    Key(Secret),
    Share(Share),
}

/// What one member adds to a signature.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Contribution {
    /// The member's position.
    pub member: usize,
    pub signature: Hex,
    /// The y coordinate of a BLS signature, as its sender states it. No verdict depends on it.
    pub signature_y: Option<Hex>,
    pub proof: Option<Hex>,
}

impl Contribution {
    pub(super) fn of_bls<V: Variant>(
        member: usize,
        signature: &Signature<V>,
        proof: Option<Vec<u8>>,
    ) -> Self {
        Self {
            member,
            signature: signature.encode().into(),
            signature_y: Some(signature.encode_y().into()),
            proof: proof.map(Hex),
        }
    }

    pub(super) fn point(&self) -> Compressed<'_> {
        Compressed {
            bytes: &self.signature,
            y: self.signature_y.as_deref(),
        }
    }
}

/// The outcome of judging contributions and combining the valid ones.
pub struct Folded {
    /// For each contribution, the verdict that it would get alone.
    pub valid: Vec<bool>,
    /// The signature made from each member's first valid contribution, if those make one.
    pub signature: Option<Hex>,
}

/// What a certificate's signature must satisfy.
pub enum Verifier<'a> {
    /// The signature is an ordinary BLS signature under this key.
    Ordinary(PlainKey),
    /// The scheme has a check of its own, which takes the signed bytes and the signature.
    Special(Box<SpecialCheck<'a>>),
}

type SpecialCheck<'a> = dyn Fn(&[u8], &[u8]) -> bool + 'a;

/// One scheme's keys, decoded. `signed` is the payload, or in a threshold scheme the message.
pub(super) trait SchemeKeys: Send + Sync {
    /// The keys in the form that the cache keeps.
    fn points(&self) -> Vec<u8>;

    /// Signs for each member. A secret that is not that member's gives `None`.
    fn sign(
        &self,
        committee: &Committee,
        signed: &[u8],
        holders: &[(usize, &MemberSecret)],
    ) -> Vec<Option<Contribution>>;

    /// What a member's plain signature would be as a contribution, if it is valid.
    fn adopt(&self, _: &Committee, member: usize, signature: &Hex) -> Option<Contribution> {
        Some(Contribution {
            member,
            signature: signature.clone(),
            signature_y: None,
            proof: None,
        })
    }

    fn fold(&self, committee: &Committee, signed: &[u8], parts: &[Contribution]) -> Folded;

    /// Returns `None` if the signers' keys cancel each other.
    fn verifier(&self, committee: &Committee, signers: &Signers) -> Option<Verifier<'_>>;
}

/// Returns each member's value, or an error that names every member whose value is missing.
pub(super) fn all_or_blame<T>(
    members: &[Member],
    values: Vec<Option<T>>,
    code: Code,
    what: &str,
) -> Result<Vec<T>> {
    let failed = members
        .iter()
        .zip(&values)
        .filter(|(_, value)| value.is_none());
    let failed: Vec<&Member> = failed.map(|(member, _)| member).collect();
    match failed.is_empty() {
        true => Ok(values.into_iter().flatten().collect()),
        false => Err(blame(code, what, failed)),
    }
}

pub(super) fn blame<'a>(
    code: Code,
    what: &str,
    members: impl IntoIterator<Item = &'a Member>,
) -> Error {
    let names: Vec<_> = members
        .into_iter()
        .map(|member| member.name.guarded())
        .collect();
    code.because(format!("{what} is not valid for {}", some_of(&names)))
        .blaming(names)
}

/// Each member's first valid value, in member order, and the set of those members.
pub(super) fn first_of_each<'a, T>(
    members: usize,
    parts: &[Contribution],
    values: &'a [Option<T>],
) -> (Signers, Vec<&'a T>) {
    let mut signers = Signers::none(members);
    let valid = parts
        .iter()
        .zip(values)
        .filter_map(|(p, v)| Some((p.member, v.as_ref()?)));
    let mut firsts: Vec<_> = valid
        .filter(|&(member, _)| signers.insert(member))
        .collect();
    firsts.sort_unstable_by_key(|&(member, _)| member);
    (
        signers,
        firsts.into_iter().map(|(_, value)| value).collect(),
    )
}
