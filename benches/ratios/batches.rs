//! Batches and half-aggregates of many lines, as whole processes on all cores.

use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use crate::process::Scratch;
use crate::report::Report;
use crate::timing::on_all_threads;
use sigfold::internals::runtime::parallel;
use sigfold::internals::scheme::bls::keys::{CommonMessage, Hashed, SecretKey};
use sigfold::internals::scheme::bls::variant::MinPk;
use sigfold::internals::scheme::ed25519;

const KEYS: usize = 1000;

fn line(key: &[u8], message: &[u8], signature: &[u8]) -> String {
    let [key, message, signature] = [key, message, signature].map(const_hex::encode);
    format!(r#"{{"public_key":"{key}","message_hex":"{message}","signature":"{signature}"}}"#)
        + "\n"
}

/// Writes that many rounds of a line from each key to `large`, and a tenth of them to `small`.
fn write_rounds(scratch: &Scratch, rounds: usize, lines_of: impl Fn(usize) -> String + Sync) {
    let numbers = Vec::from_iter(0..rounds);
    let text = on_all_threads(|| parallel::map(&numbers, 1, |&round| lines_of(round)));
    scratch.write("large", text.concat());
    scratch.write("small", text[..rounds / 10].concat());
}

fn on_both(line: &str) -> [String; 2] {
    ["small", "large"].map(|file| line.replace("{}", file))
}

/// In each round the keys vote on one message, as validators do.
fn write_bls_votes(scratch: &Scratch, rounds: usize) {
    let rng = &mut ChaCha20Rng::seed_from_u64(2);
    let secrets = Vec::from_iter((0..KEYS).map(|_| SecretKey::generate(rng)));
    let keys = Vec::from_iter(secrets.iter().map(|it| it.public_key::<MinPk>().encode()));
    write_rounds(scratch, rounds, |round| {
        let message = round.to_be_bytes();
        let common = CommonMessage::from(Hashed::<MinPk>::new(&message));
        let vote = |(secret, key): (&SecretKey, &Vec<u8>)| {
            line(key, &message, &secret.sign_common(&common).encode())
        };
        secrets.iter().zip(&keys).map(vote).collect()
    });
}

pub fn bls(report: &mut Report) {
    let scratch = &Scratch::new();
    write_bls_votes(scratch, 50);
    let lines = on_both("verify --batch {}");
    scratch.growth(report, "verify --batch, BLS, 50,000 / 5,000", &lines, 1);
    scratch.two_threads(report, "verify --batch, BLS, 5,000", &lines[0]);
    scratch.run("keygen one --type ed25519");
    scratch.growth(
        report,
        "sign --batch, 50,000 / 5,000",
        &on_both("sign --key one --batch {}"),
        1,
    );
}

pub fn million_bls(report: &mut Report) {
    let (scratch, job) = (&Scratch::new(), "verify --batch, BLS, 1,000,000");
    write_bls_votes(scratch, 1000);
    let large = scratch.growth(
        report,
        &format!("{job} / 100,000"),
        &on_both("verify --batch {}"),
        1,
    );
    report.figure(&format!("{job}: peak memory"), large.peak_mib, "MiB", None);
}

/// Every line has a message of its own.
fn write_ed25519_lines(scratch: &Scratch, rounds: usize) {
    let rng = &mut ChaCha20Rng::seed_from_u64(3);
    let keys = Vec::from_iter((0..KEYS).map(|_| ed25519::keys::SecretKey::generate(rng)));
    write_rounds(scratch, rounds, |round| {
        let signed = |(number, key): (usize, &ed25519::keys::SecretKey)| {
            let message = number.to_be_bytes();
            line(&key.public_key().encode(), &message, &key.sign(&message))
        };
        (round * KEYS..).zip(&keys).map(signed).collect()
    });
}

pub fn tight_groups(report: &mut Report) {
    let (scratch, job) = (&Scratch::new(), "half-aggregate --tight --group 128");
    write_ed25519_lines(scratch, 100);
    let lines = on_both(&format!("{job} {{}}"));
    let large = scratch.growth(report, &format!("{job}, 100,000 / 10,000"), &lines, 1);
    report.figure(
        &format!("{job}, 100,000: peak memory"),
        large.peak_mib,
        "MiB",
        Some(64.0),
    );
    scratch.two_threads(report, &format!("{job}, 10,000"), &lines[0]);
}

pub fn ed25519(report: &mut Report) {
    let scratch = &Scratch::new();
    write_ed25519_lines(scratch, 1000);
    let ceiling = Some(256e6 / f64::from(1 << 20) + 32.0);
    for (job, line) in [
        ("half-aggregate", "half-aggregate {} -o {}.half"),
        ("verify --statements", "verify --statements {} {}.half"),
        ("verify --batch, Ed25519", "verify --batch {}"),
    ] {
        let lines = on_both(line);
        let large = scratch.growth(report, &format!("{job}, 1,000,000 / 100,000"), &lines, 1);
        report.figure(
            &format!("{job}, 1,000,000: peak memory"),
            large.peak_mib,
            "MiB",
            ceiling,
        );
        scratch.two_threads(report, &format!("{job}, 100,000"), &lines[0]);
    }
}
