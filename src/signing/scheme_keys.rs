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

/// How far a committee's keys are checked as they are loaded.
#[derive(Clone, Copy)]
pub enum KeyCheck<'a> {
    /// Every key, proof and derived value is checked now.
    Full(&'a dyn Progress),
    /// The committee passed a full check before, and these are the points that the cache kept.
    Cached(&'a [u8]),
    /// The keys are decoded, but the user vouches for the proofs of possession and for derived
    /// values such as randomized keys.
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
    /// The member's position in the committee's list of members.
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
    /// Each entry says whether one contribution is valid, exactly as if it had been checked alone.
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

/// A committee's decoded keys, with the operations that each scheme implements on them. In every
/// method, `signed` holds the bytes that members sign: a payload, or a threshold committee's bare
/// message.
pub(super) trait SchemeKeys: Send + Sync {
    /// Encodes the keys for the cache. A scheme that caches no points returns no bytes.
    fn points(&self) -> Vec<u8>;

    /// Signs with each holder's secret, for the member at the position beside it. A secret of the
    /// wrong kind gives `None`, and so does a share that is not that member's.
    fn sign(
        &self,
        committee: &Committee,
        signed: &[u8],
        holders: &[(usize, &MemberSecret)],
    ) -> Vec<Option<Contribution>>;

    /// Converts a member's plain signature into a contribution, without verifying it.
    fn adopt(&self, _: &Committee, member: usize, signature: &Hex) -> Option<Contribution> {
        Some(Contribution {
            member,
            signature: signature.clone(),
            signature_y: None,
            proof: None,
        })
    }

    fn fold(&self, committee: &Committee, signed: &[u8], parts: &[Contribution]) -> Folded;

    /// Returns the check that a certificate by `signers` must pass, or `None` if their keys cancel
    /// each other.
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

/// Returns the set of members with a valid contribution, and the value of each one's first, in
/// member order. `values` has an entry for each of `parts`, which is `None` for an invalid one.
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
