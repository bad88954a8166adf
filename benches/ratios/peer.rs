//! `smskr` beside fastcrypto's `mskr`. The program in `benches/mskr` runs fastcrypto's side, so
//! that fastcrypto stays out of the main build. The two take turns, and each times itself.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use sigfold::internals::scheme::bls::keys::{Hashed, PublicKey, SecretKey, Signature};
use sigfold::internals::scheme::bls::smskr::Randomizer;
use sigfold::internals::scheme::bls::variant::{MinPk, MinSig, Variant};
use sigfold::internals::scheme::signers::Signers;

use crate::report::{Report, Target};
use crate::timing::{medians, time_once};

const MANIFEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mskr/Cargo.toml");
const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/mskr");
const MEMBERS: usize = 100;
const MESSAGE: &[u8] = &[7; 80];

pub fn run(report: &mut Report) {
    compare::<MinPk>(report, "G1");
    compare::<MinSig>(report, "G2");
}

/// Both sides have the same keys, decoded, and both decode the signature that they verify.
fn compare<V: Variant>(report: &mut Report, key_group: &str) {
    let mut peer = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--release", "--locked"])
        .args(["--manifest-path", MANIFEST, "--target-dir", TARGET])
        .args(["--example=fastcrypto-mskr", key_group])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("cargo");
    let mut jobs = peer.stdin.take().expect("a pipe");
    let mut answers = BufReader::new(peer.stdout.take().expect("a pipe")).lines();
    let mut theirs = |job: &str| {
        writeln!(jobs, "{job}").expect(MANIFEST);
        let answer = answers.next().expect(MANIFEST).expect("a line");
        Duration::from_nanos(answer.parse().expect("a time"))
    };
    let mut row = |job: &str, least: f64, ours: &dyn Fn()| {
        // The first answer comes only once the peer is built and has made its keys.
        theirs(job);
        let (began, mut rounds) = (Instant::now(), Vec::new());
        while rounds.len() < 5 || began.elapsed() < Duration::from_secs(1) {
            rounds.push([time_once(ours), theirs(job)]);
        }
        let name = format!("smskr {job} of {MEMBERS}, keys in {key_group} / fastcrypto");
        let [ours, theirs] = medians(&rounds);
        report.ratio(&name, ours, theirs, Target::Faster(least));
    };

    let secret = |member| SecretKey::decode(&[member as u8; 32]).expect("a key");
    let secrets = Vec::from_iter((1..=MEMBERS).map(secret));
    let keys: Vec<PublicKey<V>> = secrets.iter().map(SecretKey::public_key).collect();
    let bytes = Vec::from_iter(keys.iter().map(PublicKey::encode));
    let randomizer = || Randomizer::new(bytes.iter().map(Vec::as_slice), "", 7);
    let randomize = || randomizer().public_keys(&keys);
    row("randomize all", 1.0, &|| _ = black_box(randomize()));

    let partial = |(secret, key): (&SecretKey, &Vec<u8>)| {
        randomizer().signature(&secret.sign(&Hashed::<V>::new(MESSAGE)), key)
    };
    let partials = Vec::from_iter(secrets.iter().zip(&bytes).map(partial));
    let sum = |count: usize| Signature::sum(&partials[..count]);
    row("aggregate all", 1.5, &|| _ = black_box(sum(MEMBERS)));

    let committee = randomize();
    // With everyone, sigfold's total is ready. With half, it adds as many keys as it ever does.
    for count in [MEMBERS, MEMBERS / 2] {
        let (signers, certificate) = (Signers::of(MEMBERS, 0..count), sum(count).encode());
        row(&format!("verify {count}"), 1.0, &|| {
            let key = committee.aggregate_key(&signers).expect("a key");
            let signature = Signature::decode(&certificate).expect("a signature");
            assert!(key.verifies(&Hashed::new(MESSAGE), &signature));
        });
    }
    drop(jobs);
    assert!(peer.wait().expect("cargo").success(), "{MANIFEST}");
}
