//! Times sigfold's `smskr` beside the `mskr` module of fastcrypto, which the scheme's authors
//! wrote. Each line of output is a job, both times, and the least speed-up that is aimed for.
//! `cargo bench -- fastcrypto`, at the top of the repository, runs this and shows the ratios.

#[allow(dead_code)]
#[path = "../ratios/timing.rs"]
mod timing;

use std::hint::black_box;

use fastcrypto::bls12381::mskr::Randomize;
use fastcrypto::bls12381::{min_pk, min_sig};
use fastcrypto::traits::{AggregateAuthenticator, Signer, ToFromBytes};
use sigfold::internals::scheme::bls::curve::SecretScalar;
use sigfold::internals::scheme::bls::keys::{Hashed, PublicKey, SecretKey, Signature};
use sigfold::internals::scheme::bls::smskr::Randomizer;
use sigfold::internals::scheme::bls::variant::{MinPk, MinSig};
use sigfold::internals::scheme::signers::Signers;
use sigfold::internals::scheme::transcript::Transcript;
use timing::{on_threads, times_in_turn};

const MEMBERS: usize = 100;
const MESSAGE: &[u8] = &[7; 80];

fn secret(member: usize) -> SecretKey {
    let wide = Transcript::sha512("benchmark")
        .number(member as u64)
        .finish();
    SecretKey::from_scalar(SecretScalar::reduce(&wide)).expect("a key")
}

fn row(job: String, least: f64, ours: &mut dyn FnMut(), theirs: &mut dyn FnMut()) {
    let times = times_in_turn([ours, theirs]);
    println!("{}", serde_json::json!([job, times, least]));
}

/// Both sides have the same keys, decoded, and both decode the signature that they verify.
macro_rules! compare {
    ($variant:ty, $peer:ident, $keys:literal) => {{
        let name = |job: &str| format!("smskr {job} of {MEMBERS}, {} / fastcrypto", $keys);
        let secrets = Vec::from_iter((0..MEMBERS).map(secret));
        let keys: Vec<PublicKey<$variant>> = secrets.iter().map(SecretKey::public_key).collect();
        let bytes = Vec::from_iter(keys.iter().map(PublicKey::encode));
        let read = |key: &Vec<u8>| $peer::BLS12381PublicKey::from_bytes(key).expect("a key");
        let their_keys = Vec::from_iter(bytes.iter().map(read));

        let randomizer = || Randomizer::new(bytes.iter().map(Vec::as_slice), "", 7);
        let randomize = || randomizer().public_keys(&keys);
        let their_randomize =
            || Vec::from_iter(their_keys.iter().map(|key| key.randomize(key, &their_keys)));
        row(
            name("randomize all"),
            1.0,
            &mut || _ = black_box(randomize()),
            &mut || _ = black_box(their_randomize()),
        );

        let (mut partials, mut their_partials) = (Vec::new(), Vec::new());
        for ((secret, key), their_key) in secrets.iter().zip(&bytes).zip(&their_keys) {
            let signature = secret.sign(&Hashed::<$variant>::new(MESSAGE));
            partials.push(signature.times(randomizer().coefficient(key)));
            let secret = $peer::BLS12381PrivateKey::from_bytes(&*secret.encode()).expect("a key");
            their_partials.push(secret.randomize(their_key, &their_keys).sign(MESSAGE));
        }
        let their_sum = |count: usize| {
            $peer::BLS12381AggregateSignature::aggregate(&their_partials[..count]).expect("a sum")
        };
        row(
            name("aggregate all"),
            1.5,
            &mut || _ = black_box(Signature::sum(&partials)),
            &mut || _ = black_box(their_sum(MEMBERS)),
        );

        let (committee, their_committee) = (randomize(), their_randomize());
        // With everyone, sigfold's total is ready. With half, it adds as many keys as it ever does.
        for count in [MEMBERS, MEMBERS / 2] {
            let signers = Signers::of(MEMBERS, 0..count);
            let certificate = Signature::sum(&partials[..count]).encode();
            let their_certificate = their_sum(count).as_bytes().to_vec();
            let mut verify = || {
                let key = committee.aggregate_key(&signers).expect("a key");
                let signature = Signature::decode(&certificate).expect("a signature");
                assert!(key.verifies(&Hashed::new(MESSAGE), &signature));
            };
            let mut their_verify = || {
                let signature = $peer::BLS12381AggregateSignature::from_bytes(&their_certificate);
                let outcome =
                    signature.and_then(|it| it.verify(&their_committee[..count], MESSAGE));
                outcome.expect("a valid signature");
            };
            let job = name(&format!("verify {count}"));
            row(job, 1.0, &mut verify, &mut their_verify);
        }
    }};
}

fn main() {
    on_threads(1, || {
        compare!(MinPk, min_pk, "keys in G1");
        compare!(MinSig, min_sig, "keys in G2");
    });
}
