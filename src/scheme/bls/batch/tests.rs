//! A batch gives every claim the verdict that it gets alone.

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

use super::*;
use crate::scheme::bls::curve::tests::of_small_order;
use crate::scheme::bls::curve::{Point, PointSum};
use crate::scheme::bls::keys::SecretKey;
use crate::scheme::bls::variant::{MinPk, MinSig};

/// A claim that owns its parts.
#[derive(Clone)]
struct Sent<V: Variant> {
    key: PublicKey<V>,
    message: Hashed<V>,
    signature: Vec<u8>,
    y: Option<Vec<u8>>,
}

impl<V: Variant> Sent<V> {
    fn point(&self) -> V::SignaturePoint {
        *Signature::<V>::decode(&self.signature).unwrap().point()
    }

    /// Adds `change` to the signature, and states the new point's y truthfully.
    fn shifted(&self, change: <V::SignaturePoint as Point>::Sum) -> Self {
        let signature = Signature::<V>::from_point(change.plus_point(&self.point()).to_point());
        Self {
            signature: signature.encode(),
            y: Some(signature.encode_y()),
            ..self.clone()
        }
    }

    fn alone(&self) -> Option<Signature<V>> {
        Signature::decode(&self.signature).filter(|it| self.key.verifies(&self.message, it))
    }
}

fn honest<V: Variant>(count: usize, keys: usize, messages: usize) -> Vec<Sent<V>> {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let secrets = Vec::from_iter((0..keys).map(|_| SecretKey::generate(rng)));
    let messages = Vec::from_iter((0..messages).map(|it| Hashed::new(&it.to_be_bytes())));
    let sent = |(secret, &message): (&SecretKey, &Hashed<V>)| Sent {
        key: secret.public_key(),
        message,
        signature: secret.sign(&message).encode(),
        y: Some(secret.sign(&message).encode_y()),
    };
    let pairs = secrets.iter().cycle().zip(messages.iter().cycle());
    pairs.take(count).map(sent).collect()
}

fn together<V: Variant>(
    sent: &[Sent<V>],
    assurance: Assurance,
    rng: &mut ChaCha8Rng,
) -> Vec<Option<Signature<V>>> {
    let claims = sent.iter().map(|it| {
        Some(Claim {
            key: &it.key,
            message: &it.message,
            signature: Compressed {
                bytes: &it.signature,
                y: it.y.as_deref(),
            },
        })
    });
    valid_signatures(&claims.collect::<Vec<_>>(), assurance, rng)
}

fn agrees_with_single_checks<V: Variant>() {
    let torsion = of_small_order::<V::SignaturePoint>(V::SignaturePoint::LEAST_COFACTOR_PRIME);
    let error = V::SignaturePoint::generator().into();
    for (count, keys, messages) in [
        (2, 2, 1),
        (20, 20, 1),
        (170, 170, 1),
        (90, 45, 2),
        (90, 1, 9),
        (12, 12, 12),
    ] {
        let honest = honest::<V>(count, keys, messages);
        for seed in 0..6 {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed * 1000 + count as u64);
            let mut sent = honest.clone();
            let mut expected =
                Vec::from_iter(sent.iter().map(|it| Signature::decode(&it.signature)));
            for _ in 0..seed {
                let [at, other] = [(); 2].map(|()| rng.next_u32() as usize % count);
                match rng.next_u32() % 9 {
                    0 => sent[at] = honest[at].shifted(error),
                    1 => {
                        (sent[at], sent[other]) =
                            (honest[at].shifted(error), honest[other].shifted(-error))
                    }
                    2 => sent[at] = honest[at].shifted(torsion),
                    3 => {
                        (sent[at], sent[other]) =
                            (honest[at].shifted(torsion), honest[other].shifted(-torsion))
                    }
                    4 => sent[at].signature = V::SignaturePoint::default().encode(),
                    5 => sent[at].signature[0] ^= 0x20 << (other % 3),
                    6 => sent[at] = sent[other].clone(),
                    7 => sent[at].y = honest[other].y.clone(),
                    _ => sent[at].y = None,
                }
                [expected[at], expected[other]] = [sent[at].alone(), sent[other].alone()];
            }
            let assurance = [Assurance::OneRun, Assurance::Cached][seed as usize % 2];
            assert_eq!(
                together(&sent, assurance, rng),
                expected,
                "{count} claims, seed {seed}"
            );
        }
    }
}

#[test]
fn a_batch_gives_the_verdicts_of_single_checks() {
    agrees_with_single_checks::<MinPk>();
    agrees_with_single_checks::<MinSig>();
}

#[test]
fn errors_that_cancel_are_found_with_or_without_a_plain_error_beside_them() {
    let mut sent = honest::<MinPk>(48, 48, 1);
    let error = <MinPk as Variant>::SignaturePoint::generator().into();
    let refused = |sent: &[Sent<MinPk>]| {
        let valid = together(sent, Assurance::OneRun, &mut ChaCha8Rng::seed_from_u64(2));
        Vec::from_iter((0..valid.len()).filter(|&at| valid[at].is_none()))
    };
    (sent[2], sent[3]) = (sent[2].shifted(error), sent[3].shifted(-error));
    assert_eq!(refused(&sent), [2, 3]);
    sent[40] = sent[40].shifted(error);
    assert_eq!(refused(&sent), [2, 3, 40]);
}

#[test]
fn a_verdict_keeps_its_place_past_the_first_batch() {
    let [good] = &honest::<MinSig>(1, 1, 1)[..] else {
        unreachable!()
    };
    let mut sent = vec![good.clone(); MAX_BATCH + 3];
    sent[MAX_BATCH + 1].signature[0] ^= 0x20;
    let valid = together(&sent, Assurance::OneRun, &mut ChaCha8Rng::seed_from_u64(3));
    assert!((0..sent.len()).all(|at| valid[at].is_none() == (at == MAX_BATCH + 1)));
}
