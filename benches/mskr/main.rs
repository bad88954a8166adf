//! Times the `mskr` module of fastcrypto, which the authors of `smskr` wrote, for
//! `benches/ratios/peer.rs`. Each line of input names a job. The job runs once, and its time in
//! nanoseconds is the answer.
//!
//! This crate uses nothing of sigfold's, so no change to sigfold can break it or its lock file.

use std::hint::black_box;
use std::time::Instant;

use fastcrypto::bls12381::mskr::Randomize;
use fastcrypto::bls12381::{min_pk, min_sig};
use fastcrypto::traits::{AggregateAuthenticator, Signer, ToFromBytes};

const MEMBERS: u8 = 100;
const MESSAGE: &[u8] = &[7; 80];

macro_rules! serve {
    ($module:ident) => {{
        use $module::{BLS12381AggregateSignature, BLS12381PrivateKey, BLS12381PublicKey};

        let secret = |member| BLS12381PrivateKey::from_bytes(&[member; 32]).expect("a key");
        let secrets = Vec::from_iter((1..=MEMBERS).map(secret));
        let keys = Vec::from_iter(secrets.iter().map(BLS12381PublicKey::from));
        let randomize = || Vec::from_iter(keys.iter().map(|key| key.randomize(key, &keys)));
        let committee = randomize();
        let holders = secrets.iter().zip(&keys);
        let partials = holders.map(|(secret, key)| secret.randomize(key, &keys).sign(MESSAGE));
        let partials = Vec::from_iter(partials);
        let sum = |count| BLS12381AggregateSignature::aggregate(&partials[..count]).expect("a sum");
        let [of_all, of_half] = [100, 50].map(|count| sum(count).as_bytes().to_vec());
        let verify = |certificate: &[u8], count| {
            BLS12381AggregateSignature::from_bytes(certificate)
                .and_then(|signature| signature.verify(&committee[..count], MESSAGE))
                .expect("a valid signature");
        };

        for job in std::io::stdin().lines() {
            let (job, began) = (job.expect("a line"), Instant::now());
            match job.as_str() {
                "randomize all" => _ = black_box(randomize()),
                "aggregate all" => _ = black_box(sum(100)),
                "verify 100" => verify(&of_all, 100),
                "verify 50" => verify(&of_half, 50),
                _ => panic!("no job is named `{job}`"),
            }
            println!("{}", began.elapsed().as_nanos());
        }
    }};
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("G1") => serve!(min_pk),
        Some("G2") => serve!(min_sig),
        _ => panic!("name the group of the keys: G1 or G2"),
    }
}
