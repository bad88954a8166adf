//! The lattice schemes against one BLS verification, and the paper's sets beside its tables.

use std::hint::black_box;
use std::time::Duration;

use blst::{BLST_ERROR, min_pk};
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use crate::report::{Report, Target};
use crate::timing::{best_time, time_once, times_in_turn};
use sigfold::internals::scheme::lattice::{
    AggregateKey, Attempt, Bitmap, Choice, Commitment, Context, Group, Nonce, Opening, Outcome,
    Profile, PublicKey, Response, Reveal, Scheme, SecretKey, Signer,
};
use sigfold::internals::scheme::signers::Signers;

const COMMITTEE: [u8; 32] = [1; 32];
const RUN: [u8; 32] = [2; 32];
const PAYLOAD: [u8; 80] = [3; 80];

/// Table 2 of the paper: signers, and the bits of a public key and of a signature.
const PAPER_SETS: [(Profile, usize, f64, f64); 4] = [
    (Profile::PAPER_1, 5, 13_824.0, 20_585.0),
    (Profile::PAPER_2, 10, 14_307.0, 23_433.0),
    (Profile::PAPER_3, 5, 28_613.0, 42_418.0),
    (Profile::PAPER_4, 10, 29_696.0, 47_314.0),
];
/// Table 1: the kilobytes that one signer sends, for the same sets.
const PAPER_TRAFFIC: [f64; 4] = [36.02, 37.32, 74.50, 77.39];
const PAPER_RUNS: u64 = 4;

pub fn run(report: &mut Report) {
    // The tables are built once in a process, so this must come first and cannot be repeated.
    let key = SecretKey::from_seed(Profile::STANDARD, &[0; 32]);
    let start_up = time_once(|| key.public_key()).saturating_sub(best_time(|| key.public_key()));
    report.figure("standard: tables, once a process", ms(start_up), "ms", None);
    let key_len = key.public_key().encode().len() as f64;
    report.figure("standard: public key", key_len, "bytes", Some(10_752.0));

    standard(report, Scheme::Plms, [11_936.0, 14_464.0]);
    standard(report, Scheme::Elms, [14_368.0, 16_416.0]);
    standard(report, Scheme::PlmsCompact, [6_304.0, 7_808.0]);
    standard(report, Scheme::ElmsCompact, [7_200.0, 8_224.0]);
    for (set, traffic) in PAPER_SETS.into_iter().zip(PAPER_TRAFFIC) {
        paper(report, set, traffic);
    }
}

fn standard(report: &mut Report, scheme: Scheme, ceilings: [f64; 2]) {
    let name = scheme.name();
    let [verifying, signing] = match scheme.is_compact() {
        true => [0.5, 7.0].map(Target::Within),
        false => [1.0, 10.0].map(Target::Within),
    };
    let [five, twenty] = [5, 20].map(|signers| Run::new(Profile::STANDARD, scheme, signers, 0));

    let job = format!("{name}, 5 signers: verify / one BLS verification");
    let [verify, rounds, bls] = times_in_turn([
        &mut || five.verify(),
        &mut || five.replay_one_signer(),
        &mut bls_verification(),
    ]);
    report.ratio(&job, verify, bls, verifying);
    if let Some(key) = five.committee.group().aggregate_key() {
        let [ours, bls] = times_in_turn([
            &mut || {
                let key = AggregateKey::decode(five.committee.context(), key.encode());
                let verdict = key.expect("a key").verify(&PAYLOAD, &five.signature);
                verdict.expect("a valid signature");
            },
            &mut bls_verification(),
        ]);
        let job = format!("{name}, 5 signers: verify by aggregate key / the same");
        report.ratio(&job, ours, bls, verifying);
    }
    let job = format!("{name}, 5 signers: one signer's rounds and combining / the same");
    report.ratio(&job, rounds, bls, signing);

    for (run, ceiling) in [five, twenty].iter().zip(ceilings) {
        let job = format!("{name}, {} signers: signature", run.committee.keys.len());
        report.figure(&job, run.signature.len() as f64, "bytes", Some(ceiling));
    }
}

fn paper(report: &mut Report, set: (Profile, usize, f64, f64), traffic: f64) {
    let (profile, signers, key_bits, signature_bits) = set;
    let new_run = |seed| Run::new(profile, Scheme::Plms, signers, seed);
    let runs: Vec<Run> = (0..PAPER_RUNS).map(new_run).collect();
    let run = &runs[0];
    let attempts: u32 = runs.iter().map(|run| run.restarts + 1).sum();
    let sent = [&run.commitments, &run.reveals, &run.bitmaps, &run.responses];
    let sent: usize = sent.iter().map(|round| round[0].len()).sum();

    let mut row = |what: &str, printed: String, value: f64, unit: &str| {
        let job = format!("{profile}, {signers} signers: {what} (paper: {printed})");
        report.figure(&job, value, unit, None);
    };
    let bits = |bytes: &[u8]| 8.0 * bytes.len() as f64;
    let key = &run.committee.public_keys[0];
    row("public key", key_bits.to_string(), bits(key), "bits");
    let signature = bits(&run.signature);
    row("signature", signature_bits.to_string(), signature, "bits");
    row(
        "one signer sends",
        traffic.to_string(),
        sent as f64 / 1024.0,
        "KiB",
    );
    let mean = f64::from(attempts) / PAPER_RUNS as f64;
    let what = format!("repetitions over {PAPER_RUNS} runs");
    row(&what, "1.001".into(), mean, "attempts");

    // Table 3 times Set I alone, on other machines, and its signing includes the network.
    let printed = |time: &str| {
        if profile == Profile::PAPER_1 {
            time
        } else {
            "none"
        }
        .into()
    };
    let keygen = best_time(|| run.committee.keys[0].public_key());
    row("make a key", printed("1268"), ms(keygen), "ms");
    let rounds = best_time(|| run.replay_one_signer());
    row("one signer's rounds", printed("13053"), ms(rounds), "ms");
    row(
        "verify",
        printed("7.79"),
        ms(best_time(|| run.verify())),
        "ms",
    );
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// From bytes, with both subgroup checks.
fn bls_verification() -> impl FnMut() {
    const SUITE: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
    let secret = min_pk::SecretKey::key_gen(&[4; 32], &[]).expect("enough key material");
    let key = secret.sk_to_pk().compress();
    let signature = secret.sign(&PAYLOAD, SUITE, &[]).compress();
    move || {
        let key = min_pk::PublicKey::uncompress(&key).expect("a point");
        let signature = min_pk::Signature::uncompress(&signature).expect("a point");
        let verdict = signature.verify(true, &PAYLOAD, SUITE, &[], &key, true);
        assert_eq!(verdict, BLST_ERROR::BLST_SUCCESS);
    }
}

struct Committee {
    profile: Profile,
    scheme: Scheme,
    keys: Vec<SecretKey>,
    public_keys: Vec<Vec<u8>>,
    signers: Signers,
}

impl Committee {
    fn context(&self) -> Context<'_> {
        Context {
            profile: self.profile,
            scheme: self.scheme,
            committee_id: &COMMITTEE,
            signers: &self.signers,
        }
    }

    fn group(&self) -> Group {
        let keys = decode_all(&self.public_keys, |key| {
            PublicKey::decode(self.profile, key)
        });
        Group::new(self.context(), &keys).expect("a group")
    }
}

/// The encoded messages of an attempt that ended in a signature.
struct Run {
    committee: Committee,
    seed: u64,
    restarts: u32,
    commitments: Vec<Vec<u8>>,
    reveals: Vec<Vec<u8>>,
    bitmaps: Vec<Vec<u8>>,
    responses: Vec<Vec<u8>>,
    signature: Vec<u8>,
}

impl Run {
    fn new(profile: Profile, scheme: Scheme, signers: usize, seed: u64) -> Self {
        (0..)
            .find_map(|restarts| Self::attempt(profile, scheme, signers, seed, restarts))
            .expect("an attempt that succeeds")
    }

    fn attempt(
        profile: Profile,
        scheme: Scheme,
        count: usize,
        seed: u64,
        restarts: u32,
    ) -> Option<Self> {
        let public = |key: &SecretKey| key.public_key().encode().to_vec();
        let secret = |member| SecretKey::from_seed(profile, &[member as u8; 32]);
        let mut keys: Vec<SecretKey> = (0..count).map(secret).collect();
        keys.sort_by_cached_key(public);
        let committee = Committee {
            profile,
            scheme,
            public_keys: keys.iter().map(public).collect(),
            signers: Signers::of(count, 0..count),
            keys,
        };
        let group = committee.group();
        let attempt = Attempt::new(&group, &PAYLOAD, &RUN, restarts);
        let signer = |key| Signer::new(&attempt, key).expect("a member");
        let signers: Vec<Signer> = committee.keys.iter().map(signer).collect();

        let rng = &mut ChaCha20Rng::seed_from_u64(seed);
        let (nonces, commitments): (Vec<_>, Vec<_>) = signers.iter().map(|s| s.commit(rng)).unzip();
        let round = signers
            .iter()
            .zip(nonces)
            .map(|(s, n)| s.reveal(n, &commitments));
        let (nonces, reveals): (Vec<_>, Vec<_>) = round.collect::<Result<_, _>>().expect("round 2");
        let opening = attempt
            .open(&commitments, &reveals)
            .expect("honest reveals");
        let round = signers.iter().zip(nonces).map(|(s, n)| s.rate(n, &opening));
        let (nonces, bitmaps): (Vec<_>, Vec<_>) = round.collect::<Result<_, _>>().expect("round 3");
        let choice = choose(&opening, &bitmaps)?;
        let round = signers
            .iter()
            .zip(nonces)
            .map(|(s, n)| s.respond(n, &choice));
        let responses: Vec<_> = round.collect::<Result<_, _>>().expect("round 4");
        Some(Self {
            seed,
            restarts,
            commitments: encode_all(&commitments, Commitment::encode),
            reveals: encode_all(&reveals, Reveal::encode),
            bitmaps: encode_all(&bitmaps, Bitmap::encode),
            responses: encode_all(&responses, Response::encode),
            signature: choice.combine(&responses).expect("honest responses"),
            committee,
        })
    }

    /// From the bytes of the members' keys and of the signature.
    fn verify(&self) {
        let verdict = self.committee.group().verify(&PAYLOAD, &self.signature);
        verdict.expect("a valid signature");
    }

    /// The first member's whole part. As in separate processes, each step starts from bytes and
    /// keeps nothing but the encoded nonce.
    fn replay_one_signer(&self) {
        let commitments = || decode_all(&self.commitments, Commitment::decode);
        let nonce = self.step(|_, _, signer| {
            let rng = &mut ChaCha20Rng::seed_from_u64(self.seed);
            signer.commit(rng).0.encode()
        });
        let nonce = self.step(|_, _, signer| {
            let nonce = Nonce::decode(&nonce).expect("a nonce");
            let (nonce, reveal) = signer.reveal(nonce, &commitments()).expect("round 2");
            black_box(reveal);
            nonce.encode()
        });
        let nonce = self.step(|group, attempt, signer| {
            let nonce = Nonce::decode(&nonce).expect("a nonce");
            let rated = signer.rate(nonce, &self.open(group, attempt));
            rated.expect("round 3").0.encode()
        });
        self.step(|group, attempt, signer| {
            let nonce = Nonce::decode(&nonce).expect("a nonce");
            let opening = self.open(group, attempt);
            let bitmaps = decode_all(&self.bitmaps, |bytes| Bitmap::decode(group, bytes));
            let choice = choose(&opening, &bitmaps).expect("a candidate");
            let response = signer.respond(nonce, &choice).expect("round 4");
            assert_eq!(response.encode(), self.responses[0]);
            let responses = decode_all(&self.responses, |bytes| Response::decode(group, bytes));
            assert_eq!(choice.combine(&responses).as_ref(), Ok(&self.signature));
        });
    }

    fn step<T>(&self, work: impl FnOnce(&Group, &Attempt, &Signer) -> T) -> T {
        let group = self.committee.group();
        let attempt = Attempt::new(&group, &PAYLOAD, &RUN, self.restarts);
        let signer = Signer::new(&attempt, &self.committee.keys[0]).expect("a member");
        work(&group, &attempt, &signer)
    }

    fn open<'a>(&self, group: &Group, attempt: &Attempt<'a>) -> Opening<'a> {
        let commitments = decode_all(&self.commitments, Commitment::decode);
        let reveals = decode_all(&self.reveals, |bytes| Reveal::decode(group, bytes));
        attempt
            .open(&commitments, &reveals)
            .expect("honest reveals")
    }
}

fn choose<'a>(opening: &'a Opening, bitmaps: &[Bitmap]) -> Option<Choice<'a>> {
    match opening.choose(bitmaps).expect("honest bitmaps") {
        Outcome::Chosen(choice) => Some(choice),
        Outcome::Restart => None,
    }
}

fn encode_all<T>(messages: &[T], encode: impl Fn(&T) -> &[u8]) -> Vec<Vec<u8>> {
    messages.iter().map(|one| encode(one).to_vec()).collect()
}

fn decode_all<T>(encoded: &[Vec<u8>], decode: impl Fn(&[u8]) -> Option<T>) -> Vec<T> {
    let decoded = encoded.iter().map(|bytes| decode(bytes));
    decoded.collect::<Option<_>>().expect("valid encodings")
}
