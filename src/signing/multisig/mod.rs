//! The BLS multi-signature schemes `pop`, `smskr`, `rsmsp` and the `-zk` forms: signing, judging and
//! folding partials, and the key under which a certificate verifies.

mod keys;
mod reuse;

pub use self::keys::randomize;
use self::keys::{MemberKeys, randomizer};
pub(super) use self::keys::{check_in_full, load};
use super::plain::Placement;
use super::points;
use super::scheme_keys::{Contribution, Folded, MemberSecret, SchemeKeys, Verifier, first_of_each};
use crate::codec::hex::Hex;
use crate::document::choice::{KeyType, placed};
use crate::document::committee::Committee;
use crate::document::secret::Secret;
use crate::runtime::parallel;
use crate::runtime::random::os_rng;
use crate::scheme::bls::batch::{self, Claim};
use crate::scheme::bls::curve::{Assurance, Point};
use crate::scheme::bls::keys::{CommonMessage, Hashed, Signature};
use crate::scheme::bls::subgroup::dleq::Proof;
use crate::scheme::bls::subgroup::rsmsp::Coefficients;
use crate::scheme::bls::subgroup::zk::PartialStatement;
use crate::scheme::bls::variant::Variant;
use crate::scheme::signers::Signers;

impl<V: Variant> MemberKeys<V> {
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

    /// Returns the decoded signature of each valid contribution, and `None` for each invalid one.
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

    /// Turns a member's plain signature into a contribution. In `smskr` the signature is multiplied
    /// by the member's coefficient, which needs no secret (Remark 1 of Baldimtsi et al.).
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

/// Adds up signatures that the caller has verified, or returns `None` if one does not decode. This
/// sum is both Compress and Aggregate in Galindo and Liu's paper.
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
