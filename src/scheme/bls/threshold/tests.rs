use bls12_381::hash_to_curve::{ExpandMsgXmd, HashToCurve};
use bls12_381::{G1Affine, G1Projective, G2Affine, G2Projective, pairing};

use super::*;
use crate::scheme::bls::curve::Scalar;
use crate::scheme::bls::keys::Hashed;
use crate::scheme::bls::sharing::Share;
use crate::scheme::bls::sharing::tests::{
    SCHEMES, SPARSE, index, members, policy, rng, secret_key, split,
};
use crate::scheme::bls::variant::{MinPk, MinSig};

pub const ID: [u8; 32] = [7; 32];
pub const MESSAGE: &[u8] = b"block 12";

impl<V: Variant> Signing<'_, V> {
    fn accepts(&self, signer: Index, signature: &[u8], proof: Option<&[u8]>) -> bool {
        let encoded = EncodedPartial {
            signer,
            signature: signature.into(),
            proof,
        };
        self.valid_partials(&[Some(encoded)], &mut rng(3))[0].is_some()
    }

    /// Whether each partial is valid, judged from its bytes.
    pub fn judge(&self, partials: &[Partial<V>], rng: &mut impl CryptoRng) -> Vec<bool> {
        let bytes = Vec::from_iter(
            partials
                .iter()
                .map(|p| (p.signature.encode(), p.encode_proof())),
        );
        let encoded = partials
            .iter()
            .zip(&bytes)
            .map(|(partial, (signature, proof))| {
                Some(EncodedPartial {
                    signer: partial.signer,
                    signature: signature.as_slice().into(),
                    proof: proof.as_deref(),
                })
            });
        let valid = self.valid_partials(&encoded.collect::<Vec<_>>(), rng);
        valid
            .iter()
            .zip(partials)
            .map(|(valid, given)| valid.inspect(|it| assert_eq!(it, given)).is_some())
            .collect()
    }
}

/// Every member's partial.
pub fn partials<'a, V: Variant>(
    key: &SharedKey<V>,
    shares: impl IntoIterator<Item = &'a Share>,
) -> Vec<Partial<V>> {
    let sign = |(&index, share)| {
        key.holder(index, share)
            .unwrap()
            .sign(&ID, MESSAGE, &mut rng(2))
    };
    key.policy()
        .indices()
        .iter()
        .zip(shares)
        .map(sign)
        .collect()
}

fn committee<V: Variant>(scheme: Scheme) -> (SharedKey<V>, Vec<Partial<V>>) {
    let (key, shares) = split(&policy(scheme, 3, SPARSE));
    let partials = partials(&key, &shares);
    (key, partials)
}

fn judge<V: Variant>(key: &SharedKey<V>, partials: &[Partial<V>]) -> Vec<bool> {
    Signing::new(key, &ID, MESSAGE).judge(partials, &mut rng(3))
}

fn combined<V: Variant>(scheme: Scheme) -> (Vec<u8>, Vec<u8>) {
    let (key, partials) = committee::<V>(scheme);
    let signature = Signing::new(&key, &ID, MESSAGE).combine(&partials).unwrap();
    (key.group_key().encode(), signature.encode())
}

fn g1(bytes: &[u8]) -> G1Affine {
    G1Affine::from_compressed(bytes.try_into().unwrap()).unwrap()
}

fn g2(bytes: &[u8]) -> G2Affine {
    G2Affine::from_compressed(bytes.try_into().unwrap()).unwrap()
}

type Xmd = ExpandMsgXmd<sha2_for_bls12_381::Sha256>;

fn hash_g1(message: &[u8], tag: &str) -> G1Affine {
    <G1Projective as HashToCurve<Xmd>>::hash_to_curve([message], tag.as_bytes()).into()
}

fn hash_g2(message: &[u8], tag: &str) -> G2Affine {
    <G2Projective as HashToCurve<Xmd>>::hash_to_curve([message], tag.as_bytes()).into()
}

const G2_SUITE: &str = "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";

#[test]
fn a_second_library_accepts_the_combined_signature() {
    for scheme in SCHEMES {
        let (key, signature) = combined::<MinPk>(scheme);
        let signed = pairing(&G1Affine::generator(), &g2(&signature));
        assert_eq!(signed, pairing(&g1(&key), &hash_g2(MESSAGE, G2_SUITE)));

        let (key, signature) = combined::<MinSig>(scheme);
        let hash = hash_g1(MESSAGE, "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_POP_");
        assert_eq!(
            pairing(&g1(&signature), &G2Affine::generator()),
            pairing(&hash, &g2(&key))
        );
    }
}

/// Follows docs/threshold.md, and shares no curve code with the prover.
#[test]
fn a_second_verifier_accepts_the_adaptive_proof() {
    let (key, partials) = committee::<MinPk>(Scheme::Adaptive);
    let scalar = |big_endian: &[u8]| {
        let mut wide = [0; 64];
        wide[64 - big_endian.len()..].copy_from_slice(big_endian);
        wide.reverse();
        bls12_381::Scalar::from_bytes_wide(&wide)
    };
    let proof = partials[2].encode_proof().unwrap();
    let [c, s, r, u] = [0, 32, 64, 96].map(|at| scalar(&proof[at..at + 32]));
    let [h, v] = [b"h", b"v"].map(|name| hash_g1(name, "sigfold/v1/adaptive/generator"));
    let [h0, h1] = [G2_SUITE, "sigfold/v1/adaptive/h1"].map(|tag| hash_g2(MESSAGE, tag));
    let public = g1(&key.public_share(index(70)).unwrap().encode());
    let (g, sigma) = (G1Affine::generator(), g2(&partials[2].signature.encode()));
    let x = G1Affine::from(g * s + h * r + v * u - public * c);
    let y = G2Affine::from(h0 * s + h1 * r - sigma * c);

    let context = Transcript::sha256("sigfold/v1/threshold/seat")
        .bytes(ID)
        .number(70);
    let challenge = Transcript::sha512("sigfold/v1/adaptive/challenge")
        .bytes(context.finish())
        .bytes(g.to_compressed())
        .bytes(h.to_compressed())
        .bytes(v.to_compressed())
        .bytes(h0.to_compressed())
        .bytes(h1.to_compressed())
        .bytes(public.to_compressed())
        .bytes(sigma.to_compressed())
        .bytes(x.to_compressed())
        .bytes(y.to_compressed());
    assert_eq!(scalar(&challenge.finish()), c);
}

fn every_quorum_gives_the_keys_own_signature<V: Variant>(scheme: Scheme) {
    let (key, partials) = committee::<V>(scheme);
    assert_eq!(judge(&key, &partials), [true; 5]);
    let signing = Signing::new(&key, &ID, MESSAGE);
    let signature = secret_key().sign(&Hashed::new(MESSAGE));
    for subset in 0..32_u32 {
        let chosen = (0..5)
            .filter(|i| subset >> i & 1 == 1)
            .map(|i| &partials[i]);
        let expected = match subset.count_ones() as usize {
            3.. => Ok(signature),
            found => Err(SharingError::TooFew { needed: 3, found }),
        };
        assert_eq!(signing.combine(chosen.clone().chain(chosen)), expected);
    }
}

#[test]
fn every_quorum_gives_the_same_signature() {
    for scheme in SCHEMES {
        every_quorum_gives_the_keys_own_signature::<MinPk>(scheme);
        every_quorum_gives_the_keys_own_signature::<MinSig>(scheme);
    }
}

fn bad_partials_are_told_apart<V: Variant>(scheme: Scheme) {
    let (key, mut partials) = committee::<V>(scheme);
    let error = V::SignaturePoint::generator().times(Scalar::from(5));
    for (position, error) in [(1, error), (3, -error)] {
        let shifted = error.plus_point(partials[position].signature.point());
        partials[position].signature = Signature::from_point(shifted.to_point());
    }
    let signing = Signing::new(&key, &ID, MESSAGE);
    assert_eq!(signing.combine(&partials), Err(SharingError::WrongResult));

    for (position, signer) in [(0, 1), (2, 3)] {
        partials.insert(
            position,
            Partial {
                signer: index(signer),
                ..partials[0]
            },
        );
    }
    let verdicts = judge(&key, &partials);
    assert_eq!(verdicts, [false, true, false, false, true, false, true]);
    assert!(signing.combine([0, 1, 4, 6].map(|i| &partials[i])).is_ok());
}

#[test]
fn strangers_impostors_and_errors_that_cancel_are_refused() {
    for scheme in SCHEMES {
        bad_partials_are_told_apart::<MinPk>(scheme);
        bad_partials_are_told_apart::<MinSig>(scheme);
    }
}

#[test]
fn a_proof_does_not_move_to_another_message_committee_or_index() {
    for scheme in [Scheme::Adaptive, Scheme::ThresholdZk] {
        let (key, partials) = committee::<MinPk>(scheme);
        for (id, message) in [(ID, &b"block 13"[..]), ([8; 32], MESSAGE)] {
            let signing = Signing::new(&key, &id, message);
            assert_eq!(signing.judge(&partials[..1], &mut rng(3)), [false]);
        }
        // With one public share at two indices, only the index tells the statements apart.
        let mut twins = members(&key);
        twins[1].1 = twins[0].1;
        let twins = SharedKey::assume_checked(scheme, 3, *key.group_key(), twins).unwrap();
        let moved = Partial {
            signer: index(3),
            ..partials[0]
        };
        assert_eq!(judge(&twins, &[partials[0], moved]), [true, false]);
    }
}

#[test]
fn a_proof_covers_both_the_public_share_and_the_signature() {
    let (key, shares) = split::<MinPk>(&policy(Scheme::Adaptive, 2, 1..=2));
    let signing = Signing::new(&key, &ID, MESSAGE);
    let signatures: Vec<_> = partials(&key, &shares)
        .iter()
        .map(|p| p.signature)
        .collect();
    for (signature, witness, valid) in [(0, 0, true), (1, 0, false), (1, 1, false)] {
        let public_share = key.public_share(index(1)).unwrap();
        let statement = signing.statement(index(1), public_share, &signatures[signature]);
        let proof = statement.prove_adaptive(&shares[witness], &mut rng(2));
        assert_eq!(statement.is_proved_by_adaptive(&proof), valid);
    }
}

#[test]
fn a_partial_has_exactly_its_schemes_proof() {
    for (made, size) in SCHEMES.into_iter().zip([Some(128), None, Some(64)]) {
        let partial = committee::<MinPk>(made).1[0];
        let (signature, proof) = (partial.signature.encode(), partial.encode_proof());
        assert_eq!(proof.as_ref().map(Vec::len), size);
        let accepts = |scheme, signature: &[u8], proof: Option<&[u8]>| {
            Signing::new(&committee::<MinPk>(scheme).0, &ID, MESSAGE).accepts(
                index(2),
                signature,
                proof,
            )
        };
        for read in SCHEMES {
            assert_eq!(accepts(read, &signature, proof.as_deref()), read == made);
        }
        assert!(!accepts(made, &signature[1..], proof.as_deref()));
        let proof = proof.unwrap_or_default();
        assert!(!accepts(
            made,
            &signature,
            Some(&[&proof[..], &[0]].concat())
        ));
        for start in (0..proof.len()).step_by(32) {
            let mut oversized = proof.clone();
            oversized[start] = 0xff;
            assert!(!accepts(made, &signature, Some(&oversized)));
        }
    }
}

#[test]
fn a_stuck_generator_repeats_no_nonce() {
    let (key, shares) = split::<MinPk>(&policy(Scheme::Adaptive, 2, 1..=2));
    let holder = key.holder(index(1), &shares[0]).unwrap();
    let scalars = |bytes: &[u8]| -> Vec<Scalar> {
        bytes
            .chunks(32)
            .map(|x| Scalar::decode(x).unwrap())
            .collect()
    };
    let mut nonces = std::collections::HashSet::new();
    for (id, message, seed) in [
        (ID, b"a", 1),
        ([8; 32], b"a", 1),
        (ID, b"b", 1),
        (ID, b"a", 2),
    ] {
        let proof = scalars(
            &holder
                .sign(&id, message, &mut rng(seed))
                .encode_proof()
                .unwrap(),
        );
        for (&response, secret) in proof[1..].iter().zip(scalars(&shares[0].encode())) {
            assert!(nonces.insert((response - proof[0] * secret).encode()));
        }
    }
}
