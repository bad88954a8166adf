//! Judges many signatures at once, each exactly as it would be judged alone.
//!
//! Every claim gets a secret random weight, and the weighted equations are checked as one. An
//! unweighted product would show only that the product is valid. The points are in their
//! subgroups by type, so a sum with a false claim in it passes with probability 2^-64.

use std::collections::HashMap;
use std::ops::Range;

use rand_core::CryptoRng;

use super::curve::{Factors, Gt, MillerProduct, Point, PointSum};
use super::keys::{Hashed, PublicKey, Signature, minus_generator};
use super::variant::Variant;
use crate::runtime::parallel;
use crate::scheme::bisect::{self, WeightedEquations};
use crate::scheme::verdicts;

/// The claim that `signature` is `key`'s on `message`.
#[derive(Clone, Copy)]
pub struct Claim<'a, V: Variant> {
    pub key: &'a PublicKey<V>,
    pub message: &'a Hashed<V>,
    pub signature: &'a Signature<V>,
}

/// Whether each claim holds.
pub fn judge<V: Variant>(claims: &[Claim<'_, V>], rng: &mut impl CryptoRng) -> Vec<bool> {
    let mut seed = vec![0; 8 * claims.len()];
    rng.fill_bytes(&mut seed);
    let (mut keys, mut messages) = (HashMap::new(), HashMap::new());
    let terms = claims
        .iter()
        .zip(seed.as_chunks().0)
        .map(|(&claim, weight)| Term {
            claim,
            weight: u64::from_le_bytes(*weight).max(1),
            key_class: class_of(&mut keys, claim.key.encode()),
            message_class: class_of(&mut messages, claim.message.point().encode()),
        });
    let false_claims = bisect::find_false(&Equations(terms.collect()));
    (0..claims.len())
        .map(|i| false_claims.binary_search(&i).is_err())
        .collect()
}

/// Decodes signatures on one message, and keeps each that is valid under its key.
pub fn valid_partials<V: Variant>(
    message: &Hashed<V>,
    partials: &[Option<(&PublicKey<V>, &[u8])>],
    rng: &mut impl CryptoRng,
) -> Vec<Option<Signature<V>>> {
    let signatures = parallel::map(partials, 8, |partial| {
        Signature::decode(partial.as_ref()?.1)
    });
    let claims = partials.iter().zip(&signatures).map(|(partial, decoded)| {
        Some(Claim {
            key: partial.as_ref()?.0,
            message,
            signature: decoded.as_ref()?,
        })
    });
    let verdicts = verdicts::for_each(claims, |claims| judge(claims, rng));
    let kept = |(signature, holds): (Option<_>, bool)| signature.filter(|_| holds);
    signatures.into_iter().zip(verdicts).map(kept).collect()
}

/// A claim whose message is not yet hashed and whose signature is not yet decoded.
pub struct Encoded<'a, V: Variant> {
    pub key: &'a PublicKey<V>,
    pub domain_tag: &'static [u8],
    pub message: &'a [u8],
    pub signature: &'a [u8],
}

/// Whether each holds. A repeated message is hashed once.
pub fn judge_encoded<V: Variant>(claims: &[Encoded<'_, V>], rng: &mut impl CryptoRng) -> Vec<bool> {
    let messages: Vec<_> = claims.iter().map(|c| (c.message, c.domain_tag)).collect();
    let hashes = parallel::map_distinct(&messages, 4, |(text, tag)| Hashed::with_tag(text, tag));
    let signatures = parallel::map(claims, 8, |claim| Signature::decode(claim.signature));
    let decoded = claims.iter().zip(&hashes).zip(&signatures);
    let decoded = decoded.map(|((claim, message), signature)| {
        signature.as_ref().map(|signature| Claim {
            key: claim.key,
            message,
            signature,
        })
    });
    verdicts::for_each(decoded, |claims| judge(claims, rng))
}

/// Numbers distinct values in the order first seen.
fn class_of(seen: &mut HashMap<Vec<u8>, usize>, value: Vec<u8>) -> usize {
    let next = seen.len();
    *seen.entry(value).or_insert(next)
}

struct Term<'a, V: Variant> {
    claim: Claim<'a, V>,
    weight: u64,
    key_class: usize,
    message_class: usize,
}

struct Equations<'a, V: Variant>(Vec<Term<'a, V>>);

/// Terms that share one side of their pairing, and so need only one Miller loop between them.
type Group<'t, 'a, V> = Vec<&'t Term<'a, V>>;

fn group_by<'t, 'a, V: Variant>(
    terms: &'t [Term<'a, V>],
    class: impl Fn(&Term<'a, V>) -> usize,
) -> Vec<Group<'t, 'a, V>> {
    let mut sorted: Vec<&Term<V>> = terms.iter().collect();
    sorted.sort_by_key(|term| class(term));
    sorted
        .chunk_by(|a, b| class(a) == class(b))
        .map(<[_]>::to_vec)
        .collect()
}

fn weighted_sum<'a, V: Variant, P: Point>(
    terms: &[&Term<'a, V>],
    point: impl Fn(&Claim<'a, V>) -> &'a P + Sync,
) -> P {
    let weighted: Vec<(&P, u64)> = terms.iter().map(|t| (point(&t.claim), t.weight)).collect();
    let weights = |piece: &[(&P, u64)]| Factors::of_64_bits(piece.iter().map(|term| term.1));
    P::vartime_parallel_product(&weighted, |term| term.0, weights).to_point()
}

impl<V: Variant> WeightedEquations for Equations<'_, V> {
    type Residue = Gt;

    fn count(&self) -> usize {
        self.0.len()
    }

    fn residue(&self, range: Range<usize>) -> Gt {
        let terms = self.0.get(range).unwrap_or_default();
        let by_message = group_by(terms, |term| term.message_class);
        let by_key = group_by(terms, |term| term.key_class);
        // With as many groups either way, put the weights where multiplication is cheaper.
        let weigh_keys =
            (by_message.len(), V::KeyPoint::SIZE) < (by_key.len(), V::SignaturePoint::SIZE);
        let groups = if weigh_keys { by_message } else { by_key };
        let pairs = parallel::map(&groups, 8, |group| {
            let shared = group.first()?.claim;
            Some(if weigh_keys {
                (
                    weighted_sum(group, |claim| claim.key.point()),
                    *shared.message.point(),
                )
            } else {
                (
                    *shared.key.point(),
                    weighted_sum(group, |claim| claim.message.point()),
                )
            })
        });
        let mut pairs: Vec<_> = pairs.into_iter().flatten().collect();
        let all: Vec<&Term<V>> = terms.iter().collect();
        pairs.push((
            minus_generator::<V>(),
            weighted_sum(&all, |claim| claim.signature.point()),
        ));
        miller_product::<V>(&pairs).finish()
    }

    fn remainder(whole: &Gt, part: &Gt) -> Gt {
        whole.divided_by(part)
    }

    fn vanishes(residue: &Gt) -> bool {
        residue.is_one()
    }

    fn holds_alone(&self, index: usize) -> bool {
        let claim = self.0.get(index).map(|term| term.claim);
        claim.is_some_and(|claim| claim.key.verifies(claim.message, claim.signature))
    }
}

/// The Miller loops of many pairs, on all threads.
pub(super) fn miller_product<V: Variant>(
    pairs: &[(V::KeyPoint, V::SignaturePoint)],
) -> MillerProduct {
    let pieces = parallel::map_pieces(0..pairs.len(), 8, 1024, |piece| {
        let pairs = pairs.get(piece).unwrap_or_default();
        V::miller_product(pairs.iter().map(|(key, message)| (key, message)))
    });
    pieces.into_iter().product()
}
