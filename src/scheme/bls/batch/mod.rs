//! Judges many encoded signatures at once, each exactly as it would be judged alone.
//!
//! Every claim gets a secret random weight, and the weighted equations are checked as one. The
//! weights' digits first test the signatures for their subgroup ([`Batch`]), and that test leaves
//! the signatures' weighted sum behind, so the two checks together cost little more than either.

mod equations;
#[cfg(test)]
mod tests;

use rand_core::CryptoRng;

pub(super) use self::equations::miller_product;
use self::equations::{Equation, false_equations};
use super::curve::{Assurance, Batch, Compressed, MAX_BATCH, MIN_OVERLAPPED};
use super::keys::{Hashed, PublicKey, Signature};
use super::variant::Variant;
use crate::runtime::parallel;

/// The claim that `signature` is `key`'s on `message`.
#[derive(Clone, Copy)]
pub struct Claim<'a, V: Variant> {
    pub key: &'a PublicKey<V>,
    pub message: &'a Hashed<V>,
    pub signature: Compressed<'a>,
}

/// Returns the decoded signature of each claim that holds, and `None` for a claim that is false or
/// is itself `None`.
pub fn valid_signatures<V: Variant>(
    claims: &[Option<Claim<'_, V>>],
    assurance: Assurance,
    rng: &mut impl CryptoRng,
) -> Vec<Option<Signature<V>>> {
    let mut valid = Vec::with_capacity(claims.len());
    for claims in claims.chunks(MAX_BATCH) {
        let encoded = Vec::from_iter(claims.iter().map(|claim| Some(claim.as_ref()?.signature)));
        let batch = Batch::<V::SignaturePoint>::decode(&encoded, assurance, rng);
        let first = valid.len();
        let find_false = || {
            let decoded = claims.iter().zip(&batch.points).zip(batch.weights.each());
            let equations = (first..).zip(decoded);
            let equations = equations.filter_map(|(position, ((claim, signature), weight))| {
                let claim = claim.as_ref()?;
                Some(Equation {
                    position,
                    key: claim.key.point(),
                    message: claim.message.point(),
                    signature: signature.as_ref()?,
                    weight,
                })
            });
            false_equations::<V>(equations.collect(), batch.weighted_sum())
        };
        let signatures = batch.points.iter().map(|p| p.map(Signature::from_point));
        let ((), refused) = parallel::meanwhile(
            claims.len() >= MIN_OVERLAPPED,
            || valid.extend(signatures),
            find_false,
        );
        for position in refused {
            valid.get_mut(position).map(Option::take);
        }
    }
    valid
}

/// A claim whose message is not yet hashed.
pub struct Encoded<'a, V: Variant> {
    pub key: &'a PublicKey<V>,
    pub domain_tag: &'static [u8],
    pub message: &'a [u8],
    pub signature: &'a [u8],
}

/// Returns whether each claim holds. A repeated message is hashed once.
pub fn judge_encoded<V: Variant>(claims: &[Encoded<'_, V>], rng: &mut impl CryptoRng) -> Vec<bool> {
    let messages: Vec<_> = claims.iter().map(|c| (c.message, c.domain_tag)).collect();
    let hashes = parallel::map_distinct(&messages, 4, |(text, tag)| Hashed::with_tag(text, tag));
    let hashed = claims.iter().zip(&hashes).map(|(claim, message)| {
        Some(Claim {
            key: claim.key,
            message,
            signature: claim.signature.into(),
        })
    });
    let valid = valid_signatures(&hashed.collect::<Vec<_>>(), Assurance::OneRun, rng);
    valid.iter().map(Option::is_some).collect()
}
