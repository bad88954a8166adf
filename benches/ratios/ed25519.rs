//! Ed25519 batches and half-aggregates. Every side starts from the bytes of keys and signatures.

use curve25519_dalek::Scalar;
use ed25519_dalek::{Signature, Signer, SigningKey, Verifier, VerifyingKey};
use sha2::{Digest, Sha256};

use crate::report::{Report, Target};
use crate::timing::{best_time, on_threads, time_once, times_in_turn};
use sigfold::internals::runtime::parallel;
use sigfold::internals::runtime::progress::Silent;
use sigfold::internals::scheme::ed25519::aggregate::{
    CoefficientBits, Form, GroupSize, HalfAggregate, Repetitions,
};
use sigfold::internals::scheme::ed25519::batch;
use sigfold::internals::scheme::ed25519::statement::Signed;

const COUNT: usize = 1024;
const PLAIN: Form = Form::Plain(CoefficientBits::Bits128);
/// The paper's r and ℓ for 1,024 signatures.
const REPETITIONS: u32 = 32;
const ZERO_BITS: u32 = 14;

struct Line {
    key: [u8; 32],
    message: Vec<u8>,
    signature: [u8; 64],
}

pub fn run(report: &mut Report) {
    let lines = lines(4 * COUNT, usize::MAX);
    verification(report, &lines[..COUNT]);
    tight_prover(report, &lines);
}

/// What the group size and the number of repetitions cost, in time and in bytes.
pub fn group_sizes(report: &mut Report) {
    let lines = lines(2 * COUNT, usize::MAX);
    for (size, r) in [
        (64, 32),
        (128, 32),
        (256, 32),
        (1024, 32),
        (256, 16),
        (256, 64),
        (1024, 64),
    ] {
        let form = Form::Grouped(
            Repetitions::new(r).expect("an r"),
            GroupSize::new(size).expect("a size"),
        );
        let time = time_once(|| make(form, &lines)).as_secs_f64() * 1e6;
        let share =
            100.0 * form.size(lines.len()).expect("a size") as f64 / (64 * lines.len()) as f64;
        let job = format!("--group {size} --repetitions {r}, {share:.0}% of the signatures' size");
        report.figure(&job, time / lines.len() as f64, "µs a line", None);
    }
}

/// Messages are as long as a CometBFT vote.
fn lines(count: usize, key_count: usize) -> Vec<Line> {
    let line = |index: usize| {
        let key = SigningKey::from_bytes(&Sha256::digest((index % key_count).to_le_bytes()).into());
        let message = format!("{index:110}").into_bytes();
        Line {
            key: key.verifying_key().to_bytes(),
            signature: key.sign(&message).to_bytes(),
            message,
        }
    };
    (0..count).map(line).collect()
}

fn tight() -> Form {
    Form::Tight(Repetitions::new(REPETITIONS.into()).expect("an allowed r"))
}

fn signed(line: &Line) -> Signed {
    Signed::new(&line.key, &line.message, &line.signature)
}

fn make(form: Form, lines: &[Line]) -> HalfAggregate {
    HalfAggregate::make(form, &parallel::map(lines, 64, signed), &Silent).expect("an aggregate")
}

fn verify(aggregate: &HalfAggregate, lines: &[Line]) {
    let numbered: Vec<(usize, &Line)> = lines.iter().enumerate().collect();
    let statements = parallel::map(&numbered, 64, |(index, line)| {
        aggregate
            .statement(*index, &line.key, &line.message)
            .expect("a nonce")
    });
    assert!(aggregate.verifies(&statements, &Silent));
}

fn judge(lines: &[Line]) {
    assert!(!batch::judge(&parallel::map(lines, 64, signed), &Silent).contains(&false));
}

fn stock_key(line: &Line) -> VerifyingKey {
    let key = VerifyingKey::from_bytes(&line.key).expect("a point");
    assert!(!key.is_weak());
    key
}

fn stock_one_by_one(lines: &[Line]) {
    for line in lines {
        let signature = Signature::from_bytes(&line.signature);
        assert!(stock_key(line).verify(&line.message, &signature).is_ok());
    }
}

fn stock_batch(lines: &[Line]) {
    let keys: Vec<VerifyingKey> = lines.iter().map(stock_key).collect();
    let messages: Vec<&[u8]> = lines.iter().map(|line| &line.message[..]).collect();
    let signatures: Vec<Signature> = lines.iter().map(|line| (&line.signature).into()).collect();
    assert!(ed25519_dalek::verify_batch(&messages, &signatures, &keys).is_ok());
}

fn verification(report: &mut Report, distinct: &[Line]) {
    let [plain, long, tight] =
        [PLAIN, Form::Plain(CoefficientBits::Bits256), tight()].map(|form| make(form, distinct));
    let one_key = lines(COUNT, 1);
    let [
        one_by_one,
        plain,
        stock,
        long,
        tight,
        batch,
        batch_of_one_key,
    ] = times_in_turn([
        &mut || stock_one_by_one(distinct),
        &mut || verify(&plain, distinct),
        &mut || stock_batch(distinct),
        &mut || verify(&long, distinct),
        &mut || verify(&tight, distinct),
        &mut || judge(distinct),
        &mut || judge(&one_key),
    ]);
    for (job, ours, baseline, target) in [
        (
            "half-aggregate / one by one",
            plain,
            one_by_one,
            Target::Faster(2.4),
        ),
        (
            "half-aggregate / verify_batch",
            plain,
            stock,
            Target::Faster(1.0),
        ),
        (
            "256-bit half-aggregate / one by one",
            long,
            one_by_one,
            Target::Shown,
        ),
        (
            "tight / plain half-aggregate",
            tight,
            plain,
            Target::Within(2.0),
        ),
        ("batch / one by one", batch, one_by_one, Target::Shown),
        (
            "batch under one key / one by one",
            batch_of_one_key,
            one_by_one,
            Target::Shown,
        ),
    ] {
        report.ratio(&format!("verify 1,024: {job}"), ours, baseline, target);
    }
}

/// The first `tries` turns of Algorithm 8's loop for one repetition, and how many would have filled it.
fn printed_tries(lines: &[Line], tries: u32) -> usize {
    let response = |line: &Line| Signature::from_bytes(&line.signature).s_bytes().to_owned();
    let responses: Vec<Scalar> = lines
        .iter()
        .map(response)
        .map(Scalar::from_bytes_mod_order)
        .collect();
    let nonces = lines.iter().map(|line| &line.signature[..32]);
    let digest = nonces.fold(Sha256::new(), Sha256::chain_update).finalize();
    let repetition = Sha256::new().chain_update(digest).chain_update([1]);
    let fills = |e: &Scalar| {
        let z = responses.iter().rfold(Scalar::ZERO, |z, s| z * e + s);
        let hash = repetition
            .clone()
            .chain_update(e.as_bytes())
            .chain_update(z.as_bytes())
            .finalize();
        u16::from_be_bytes([hash[0], hash[1]]).leading_zeros() >= ZERO_BITS
    };
    (1..=tries).map(Scalar::from).filter(fills).count()
}

/// A search's length is a matter of luck, so the baseline is scaled to its expected r·2^ℓ tries,
/// and ours is the mean over several inputs.
fn tight_prover(report: &mut Report, lines: &[Line]) {
    let tries = 1024;
    let sample = best_time(|| printed_tries(&lines[..COUNT], tries));
    let printed = sample * ((REPETITIONS << ZERO_BITS) / tries);
    // The search is a matter of luck, so this is the mean over several inputs.
    let make_all = || {
        lines
            .chunks(COUNT)
            .for_each(|input| drop(make(tight(), input)))
    };
    let times = times_in_turn([&mut || make_all(), &mut || on_threads(2, make_all)]);
    let [one, two] = times.map(|all| all / (lines.len() / COUNT) as u32);
    let job = "make tight, 1,024, r = 32";
    report.ratio(
        &format!("{job} / Algorithm 8 as printed"),
        one,
        printed,
        Target::Faster(100.0),
    );
    report.two_threads(job, one, two);
}
