//! Joins a committee's document to its scheme's mathematics, so that signing, combining and
//! verifying are each written once for every scheme. Like `format`, this touches no files.

mod ed25519;
pub mod labels;
pub mod lattice;
pub mod message;
pub mod multisig;
pub mod partial;
pub mod plain;
mod points;
pub mod threshold;

use std::ops::Deref;

use crate::codec::hex::Hex;
use crate::document::choice::placed;
use crate::document::committee::{Committee, Member};
use crate::document::rules::Construction;
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result, some_of};
use crate::runtime::progress::Progress;
use crate::scheme::bls::sharing::Share;
use crate::scheme::signers::Signers;

/// On what grounds a committee's keys are taken.
#[derive(Clone, Copy)]
pub enum KeyCheck<'a> {
    /// Every key, proof and derived value is checked now.
    Full(&'a dyn Progress),
    /// What [`Checked::points`] gave after an earlier full check of the same id.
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
    pub proof: Option<Hex>,
}

pub struct Folded {
    /// For each contribution, what it would be judged alone.
    pub valid: Vec<bool>,
    /// From each member's first valid one, if those make a signature.
    pub signature: Option<Hex>,
}

/// What a certificate's signature must satisfy.
pub enum Verifier<'a> {
    /// It is an ordinary BLS signature under this key.
    Ordinary(plain::PlainKey),
    /// This takes the signed bytes and the signature.
    Special(Box<SpecialCheck<'a>>),
}

type SpecialCheck<'a> = dyn Fn(&[u8], &[u8]) -> bool + 'a;

/// One scheme's keys, decoded. `signed` is the payload, or in a threshold scheme the message.
trait SchemeKeys: Send + Sync {
    fn points(&self) -> Vec<u8>;

    /// Nothing for a secret that is not that member's.
    fn sign(
        &self,
        committee: &Committee,
        signed: &[u8],
        holders: &[(usize, &MemberSecret)],
    ) -> Vec<Option<Contribution>>;

    /// What a member's plain signature would be as a contribution, if it is valid.
    fn adopt(&self, _: &Committee, _member: &Member, signature: &Hex) -> Option<Hex> {
        Some(signature.clone())
    }

    fn fold(&self, committee: &Committee, signed: &[u8], parts: &[Contribution]) -> Folded;

    /// Nothing if the signers' keys cancel.
    fn verifier(&self, committee: &Committee, signers: &Signers) -> Option<Verifier<'_>>;
}

/// A committee whose keys may be relied on.
pub struct Checked {
    committee: Committee,
    keys: Box<dyn SchemeKeys>,
}

impl Deref for Checked {
    type Target = Committee;

    fn deref(&self) -> &Committee {
        &self.committee
    }
}

/// A committee's keys, not yet joined to it.
pub struct Keys(Box<dyn SchemeKeys>);

impl Keys {
    pub fn decode(committee: &Committee, check: KeyCheck<'_>) -> Result<Self> {
        Ok(Self(match committee.scheme.rules().construction {
            Construction::BlsMultisig(sum) => {
                placed!(committee.key_type, V => Box::new(multisig::load::<V>(committee, sum, check)?))
            }
            Construction::Threshold(_) => {
                placed!(committee.key_type, V => Box::new(threshold::load::<V>(committee, check)?))
            }
            Construction::HalfAggregate => Box::new(ed25519::load(committee, check)?),
            Construction::Lattice(_) => Box::new(lattice::load(committee)?),
        }))
    }

    /// `committee` is the one that they were decoded from.
    pub fn of(self, committee: Committee) -> Checked {
        Checked {
            committee,
            keys: self.0,
        }
    }
}

impl Checked {
    pub fn points(&self) -> Vec<u8> {
        self.keys.points()
    }

    pub fn sign(
        &self,
        signed: &[u8],
        holders: &[(usize, &MemberSecret)],
    ) -> Vec<Option<Contribution>> {
        self.keys.sign(self, signed, holders)
    }

    /// Nothing unless `signature` is the member's plain signature on `signed`.
    pub fn adopt(&self, signed: &[u8], member: usize, signature: &Hex) -> Option<Contribution> {
        let part = Contribution {
            member,
            signature: self
                .keys
                .adopt(self, self.members.get(member)?, signature)?,
            proof: None,
        };
        self.accepts(signed, &part).then_some(part)
    }

    pub fn accepts(&self, signed: &[u8], part: &Contribution) -> bool {
        self.fold(signed, std::slice::from_ref(part)).valid == [true]
    }

    pub fn fold(&self, signed: &[u8], parts: &[Contribution]) -> Folded {
        self.keys.fold(self, signed, parts)
    }

    pub fn verifier(&self, signers: &Signers) -> Result<Verifier<'_>> {
        self.keys.verifier(self, signers).ok_or_else(keys_cancel)
    }
}

pub fn keys_cancel() -> Error {
    let error = Code::INVALID_KEY.because("the signers' keys cancel each other");
    error.with_hint("Such members collude. Their signature shows nothing.")
}

/// The values, or an error that names every member whose value is missing.
fn all_or_blame<T>(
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

fn blame<'a>(code: Code, what: &str, members: impl IntoIterator<Item = &'a Member>) -> Error {
    let names: Vec<_> = members
        .into_iter()
        .map(|member| member.name.guarded())
        .collect();
    code.because(format!("{what} is not valid for {}", some_of(&names)))
        .blaming(names)
}

/// Each member's first valid value, in member order, and the set of those members.
fn first_of_each<'a, T>(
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
