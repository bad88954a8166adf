//! The BLS multi-signature schemes: `pop`, `smskr`, `rsmsp` and the `-zk` forms.

use super::checked::Checked;
use super::plain::Placement;
use super::points::{self, STRIDE};
use super::reuse::Earlier;
use super::scheme_keys::{
    Contribution, Folded, KeyCheck, MemberSecret, SchemeKeys, Verifier, all_or_blame, blame,
    first_of_each,
};
use crate::codec::hex::Hex;
use crate::document::choice::{KeyType, placed};
use crate::document::committee::{Committee, Draft, Member};
use crate::document::rules::KeySum;
use crate::document::secret::Secret;
use crate::error::{Code, Result};
use crate::runtime::parallel;
use crate::runtime::progress::Progress;
use crate::runtime::random::os_rng;
use crate::scheme::bls::batch::{self, Claim};
use crate::scheme::bls::curve::{Assurance, Point};
use crate::scheme::bls::keys::{CommonMessage, Hashed, PublicKey, Signature};
use crate::scheme::bls::smskr::Randomizer;
use crate::scheme::bls::subgroup::dleq::Proof;
use crate::scheme::bls::subgroup::pop::ProvenKey;
use crate::scheme::bls::subgroup::rsmsp::Coefficients;
use crate::scheme::bls::subgroup::zk::PartialStatement;
use crate::scheme::bls::summable::Summable;
use crate::scheme::bls::variant::Variant;
use crate::scheme::signers::Signers;

pub(super) enum MemberKeys<V: Variant> {
    Summable(Summable<V>),
    /// Keys that are added only with coefficients.
    Bare(Vec<PublicKey<V>>),
}

/// The key under which the member's partials verify.
fn signing_key(member: &Member) -> &[u8] {
    member
        .randomized_public_key
        .as_ref()
        .unwrap_or(&member.public_key)
}

fn randomizer(draft: &Draft) -> Randomizer {
    let keys = draft.members.iter().map(|member| &*member.public_key);
    Randomizer::new(keys, &draft.context, draft.epoch.0)
}

pub(super) fn load<V: Variant>(
    committee: &Committee,
    sum: KeySum,
    check: KeyCheck<'_>,
) -> Result<MemberKeys<V>> {
    let members = &committee.members;
    if let KeyCheck::Full(progress) = check {
        return check_in_full(committee, sum, progress, None);
    }
    let keys = points::keys(members, signing_key, check)?;
    if sum == KeySum::Weighted {
        return Ok(MemberKeys::Bare(keys));
    }
    let total = match check {
        KeyCheck::Cached(points) => points
            .get(2 * V::KeyPoint::SIZE * members.len()..)
            .and_then(|rest| rest.split_at_checked(2 * V::KeyPoint::SIZE))
            .and_then(|(long, short)| V::KeyPoint::restore(long, short)),
        _ => None,
    };
    Ok(MemberKeys::Summable(Summable::vouched_for(keys, total)))
}

/// `earlier` spares the work on the keys and proofs that it has too.
pub(super) fn check_in_full<V: Variant>(
    committee: &Committee,
    sum: KeySum,
    progress: &dyn Progress,
    earlier: Option<&Checked>,
) -> Result<MemberKeys<V>> {
    let (members, roster) = (
        &committee.members,
        derive::<V>(committee, sum, progress, earlier)?,
    );
    let pairs = members.iter().zip(roster.keys());
    let agree = pairs.map(|(member, key)| (key.encode() == signing_key(member)).then_some(()));
    all_or_blame(
        members,
        agree.collect(),
        Code::INVALID_COMMITTEE,
        "the randomized key",
    )?;
    Ok(roster)
}

/// Works out the keys under which partials verify, from the members' own keys and proofs alone. The
/// randomized keys that a file states are not trusted, since a forged one would be a rogue key.
fn derive<V: Variant>(
    draft: &Draft,
    sum: KeySum,
    progress: &dyn Progress,
    earlier: Option<&Checked>,
) -> Result<MemberKeys<V>> {
    let (members, earlier) = (&draft.members, Earlier::new(earlier, draft));
    let keys = earlier.keys(members, progress)?;
    let with_proofs: Vec<_> = (members.iter().zip(&keys))
        .filter_map(|(member, key)| Some((member, (key, member.proof_of_possession.as_deref()?))))
        .filter(|(member, _)| !earlier.has_checked_proof_of(member))
        .collect();
    progress.start("Checking proofs of possession", with_proofs.len());
    let (mut proven, mut unproven) = (Vec::new(), Vec::new());
    for piece in with_proofs.chunks(STRIDE) {
        let (members, claims): (Vec<_>, Vec<_>) = piece.iter().copied().unzip();
        for (member, key) in members
            .iter()
            .zip(ProvenKey::check_all(&claims, &mut os_rng()))
        {
            key.map_or_else(|| unproven.push(*member), |key| proven.push(key));
        }
        progress.advance(piece.len());
    }
    if !unproven.is_empty() {
        return Err(blame(
            Code::INVALID_PROOF,
            "the proof of possession",
            unproven,
        ));
    }
    Ok(match sum {
        KeySum::Randomized => {
            progress.start("Randomizing keys", 0);
            MemberKeys::Summable(randomizer(draft).public_keys(&keys))
        }
        KeySum::Weighted => MemberKeys::Bare(keys),
        // `Committee::new` has refused a `pop` committee in which any member lacks a proof.
        KeySum::Proven => {
            let mut proven_now = proven.into_iter();
            let proven = members.iter().zip(keys).filter_map(|(member, key)| {
                match earlier.has_checked_proof_of(member) {
                    true => Some(ProvenKey::checked_earlier(key)),
                    false => proven_now.next(),
                }
            });
            MemberKeys::Summable(Summable::proven(proven))
        }
    })
}

/// Makes an `smskr` committee, working out the randomized keys for the draft's epoch.
pub fn randomize(
    mut draft: Draft,
    progress: &dyn Progress,
    earlier: Option<&Checked>,
) -> Result<Checked> {
    fn finish<V: Placement>(mut draft: Draft, roster: MemberKeys<V>) -> Result<Checked> {
        for (member, key) in draft.members.iter_mut().zip(roster.keys()) {
            member.randomized_public_key = Some(key.encode().into());
        }
        Ok(Checked::new(Committee::new(draft)?, Box::new(roster)))
    }
    // With stand-ins for what is not known yet, the members are sorted and the shape is checked
    // before any costly work.
    for member in &mut draft.members {
        member.randomized_public_key = Some([0].into());
    }
    let draft = Committee::new(draft)?.into_draft();
    placed!(draft.key_type, V => {
        derive::<V>(&draft, KeySum::Randomized, progress, earlier).and_then(|roster| finish(draft, roster))
    })
}

impl<V: Variant> MemberKeys<V> {
    fn keys(&self) -> &[PublicKey<V>] {
        match self {
            Self::Summable(summable) => summable.keys(),
            Self::Bare(keys) => keys,
        }
    }

    fn statement<'a>(
        &'a self,
        committee: &'a Committee,
        member: usize,
        message: &'a Hashed<V>,
        signature: &'a Signature<V>,
    ) -> Option<PartialStatement<'a, V>> {
        let proof = &committee.members.get(member)?.proof_of_possession;
        let possession = match self {
            Self::Summable(_) => Some(Signature::decode(proof.as_ref()?)?),
            Self::Bare(_) => None,
        };
        Some(PartialStatement {
            committee_id: &committee.id.0,
            possession,
            key: self.keys().get(member)?,
            message,
            signature,
        })
    }

    /// The signatures of the contributions that are valid.
    fn judge(
        &self,
        committee: &Committee,
        message: &Hashed<V>,
        parts: &[Contribution],
    ) -> Vec<Option<Signature<V>>> {
        if committee.scheme.has_proof_in_partials() {
            let points = Vec::from_iter(parts.iter().map(|part| Some(part.point())));
            let decoded = parts
                .iter()
                .zip(Signature::decode_all(&points, &mut os_rng()));
            return parallel::map(&decoded.collect::<Vec<_>>(), 2, |&(part, signature)| {
                let (signature, proof) = (signature?, Proof::decode(part.proof.as_ref()?)?);
                let statement = self.statement(committee, part.member, message, &signature)?;
                statement.is_proved_by(&proof).then_some(signature)
            });
        }
        let claims = parts.iter().map(|part| {
            Some(Claim {
                key: self
                    .keys()
                    .get(part.member)
                    .filter(|_| part.proof.is_none())?,
                message,
                signature: part.point(),
            })
        });
        batch::valid_signatures(
            &claims.collect::<Vec<_>>(),
            Assurance::OneRun,
            &mut os_rng(),
        )
    }
}

impl<V: Placement> SchemeKeys for MemberKeys<V> {
    fn points(&self) -> Vec<u8> {
        let mut points = points::uncompressed(self.keys());
        if let Self::Summable(summable) = self {
            points.extend(summable.total().encode_uncompressed());
            points.extend(summable.total().encode());
        }
        points
    }

    fn sign(
        &self,
        committee: &Committee,
        signed: &[u8],
        holders: &[(usize, &MemberSecret)],
    ) -> Vec<Option<Contribution>> {
        let message = Hashed::<V>::new(signed);
        let common = &CommonMessage::from(message);
        let randomizer = committee
            .scheme
            .randomizes_keys()
            .then(|| randomizer(committee));
        parallel::map(holders, 4, |&(member, held)| {
            let MemberSecret::Key(Secret::Bls(key) | Secret::BlsMinSig(key)) = held else {
                return None;
            };
            let signature = match &randomizer {
                Some(randomizer) => randomizer
                    .secret_key(key, &committee.members.get(member)?.public_key)?
                    .sign_common(common),
                None => key.sign_common(common),
            };
            let proof = match committee.scheme.has_proof_in_partials() {
                true => Some(
                    self.statement(committee, member, &message, &signature)?
                        .prove(key.scalar(), &mut os_rng()),
                ),
                false => None,
            };
            Some(Contribution::of_bls(
                member,
                &signature,
                proof.map(|it| it.encode()),
            ))
        })
    }

    /// In `smskr`, anyone can randomize a signature as well as its signer can (Remark 1).
    fn adopt(&self, committee: &Committee, member: usize, signature: &Hex) -> Option<Contribution> {
        let mut signature = Signature::<V>::decode(signature)?;
        if committee.scheme.randomizes_keys() {
            let key = &committee.members.get(member)?.public_key;
            signature = randomizer(committee).signature(&signature, key);
        }
        Some(Contribution::of_bls(member, &signature, None))
    }

    fn fold(&self, committee: &Committee, signed: &[u8], parts: &[Contribution]) -> Folded {
        let judged = self.judge(committee, &Hashed::new(signed), parts);
        let (signers, signatures) = first_of_each(self.keys().len(), parts, &judged);
        let signature = match self {
            Self::Summable(_) => Signature::sum(signatures),
            Self::Bare(keys) => {
                Coefficients::new(&committee.id.0, keys, &signers).combine(signatures.into_iter())
            }
        };
        Folded {
            valid: judged.iter().map(Option::is_some).collect(),
            // Valid partials sum to the identity exactly when their keys do.
            signature: (!signature.point().is_identity()).then(|| signature.encode().into()),
        }
    }

    fn verifier(&self, committee: &Committee, signers: &Signers) -> Option<Verifier<'_>> {
        let key = match self {
            Self::Summable(summable) => summable.aggregate_key(signers),
            Self::Bare(keys) => Coefficients::new(&committee.id.0, keys, signers)
                .aggregate_key(signers.select(keys)),
        };
        key.map(|key| Verifier::Ordinary(V::wrap(key)))
    }
}

/// The sum of signatures that have been verified: the paper's Compress and Aggregate.
pub fn sum<'a>(key_type: KeyType, signatures: impl IntoIterator<Item = &'a Hex>) -> Option<Hex> {
    let encoded = Vec::from_iter(
        signatures
            .into_iter()
            .map(|it| Some(it.0.as_slice().into())),
    );
    placed!(key_type, V => {
        let points = Signature::<V>::decode_all(&encoded, &mut os_rng());
        let points: Vec<_> = points.into_iter().collect::<Option<_>>()?;
        Some(Signature::sum(&points).encode().into())
    })
}
