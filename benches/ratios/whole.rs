//! Committees, combining and signing, as whole processes.

use crate::combine::Round;
use crate::process::Scratch;
use crate::report::{Report, Target};
use crate::stock::Stock;
use crate::timing::{time_once, times_in_turn};
use sigfold::internals::cache::Cache;
use sigfold::internals::document::Document;
use sigfold::internals::scheme::bls::variant::{MinPk, MinSig};
use sigfold::internals::signing::{Contribution, partial};

/// Writes `<count>.committee` with its entry in the cache, everyone's partial with a hint as
/// `<count>.partials` and without as `<count>.bare`, and a certificate as `<count>.cert`.
fn write_round<V: Stock>(scratch: &Scratch, count: usize) -> Round<V> {
    let round = Round::<V>::new(count);
    let committee = &round.committee;
    scratch.write(
        &format!("{count}.committee"),
        committee.to_bytes().expect("JSON"),
    );
    Cache(scratch.path("cache")).put(&committee.id, committee.points());
    let write = |name: &str, parts: &[Contribution]| {
        let line = |part: &Contribution| {
            let partial = partial::document(committee, round.message.sha256, part.clone());
            partial.expect("a member").to_bytes().expect("JSON")
        };
        scratch.write(name, Vec::from_iter(parts.iter().map(line)).concat());
    };
    write(&format!("{count}.partials"), &round.parts);
    write(&format!("{count}.bare"), &round.without_hints());
    // Three in four sign the certificate that is verified.
    write("most", &round.parts[count / 4..]);
    scratch.save(
        &format!("{count}.cert"),
        &format!("combine --committee {count}.committee --message block most"),
    );
    round
}

fn combine(count: usize) -> String {
    format!("combine --committee {count}.committee --message block {count}.partials")
}

fn verify(count: usize) -> String {
    format!("verify --committee {count}.committee --message block {count}.cert")
}

fn combine_4096<V: Stock>(report: &mut Report, target: Target) {
    let scratch = &Scratch::new();
    let round = write_round::<V>(scratch, 4096);
    let (hinted, bare) = (combine(4096), combine(4096).replace(".partials", ".bare"));
    let on = |threads: usize, line: &str| scratch.run(&format!("--threads {threads} {line}"));
    let ours = || {
        times_in_turn([
            &mut || on(1, &hinted),
            &mut || on(2, &hinted),
            &mut || on(1, &bare),
            &mut || on(2, &bare),
        ])
    };
    // The baseline takes seconds, so it runs once, and ours on both sides of it.
    let (before, singly, after) = (
        ours(),
        time_once(|| round.one_by_one(&round.parts, 4096)),
        ours(),
    );
    let mean = |job: usize| (before[job] + after[job]) / 2;
    for (hints, [one, two], target) in [
        ("with", [0, 1].map(mean), target),
        ("without", [2, 3].map(mean), Target::Shown),
    ] {
        let job = format!("combine 4,096 {hints} hints, {}", V::NAME);
        report.ratio(&format!("{job} / one by one"), one, singly, target);
        report.two_threads(&job, one, two);
    }
    let job = format!("combine 4,096, {}: peak memory", V::NAME);
    report.figure(&job, scratch.cost(&hinted).peak_mib, "MiB", Some(64.0));
}

pub fn combining(report: &mut Report) {
    combine_4096::<MinPk>(report, Target::Faster(40.0));
    combine_4096::<MinSig>(report, Target::Shown);
}

pub fn committees(report: &mut Report) {
    let scratch = &Scratch::new();
    write_round::<MinPk>(scratch, 512);
    scratch.save("key", "keygen one");
    scratch.save("signature", "sign --key one --message block");
    let [plain, cached] = times_in_turn([
        &mut || scratch.run("verify --public-key key --message block signature"),
        &mut || scratch.run(&verify(512)),
    ]);
    report.ratio(
        "verify --committee, 512 cached / verify --public-key",
        cached,
        plain,
        Target::Within(2.0),
    );
    scratch.two_threads(
        report,
        "first check of 512",
        "committee verify 512.committee",
    );
}

pub fn large_committee(report: &mut Report) {
    let (scratch, sizes) = (&Scratch::new(), [6554, 65_536]);
    for count in sizes {
        write_round::<MinPk>(scratch, count);
    }
    let large = scratch.growth(report, "combine, 65,536 / 6,554", &sizes.map(combine), 3);
    report.figure(
        "combine 65,536: peak memory",
        large.peak_mib,
        "MiB",
        Some(128.0),
    );
    scratch.two_threads(report, "combine 65,536", &combine(65_536));

    let unchecked = sizes.map(|count| format!("--no-cache {}", verify(count)));
    let first = scratch.growth(report, "first check, 65,536 / 6,554", &unchecked, 1);
    let cached = scratch.growth(
        report,
        "cached verify, 65,536 / 6,554",
        &sizes.map(verify),
        9,
    );
    report.ratio(
        "verify --committee, 65,536 cached / their first check",
        cached.time,
        first.time,
        Target::Faster(100.0),
    );
}

pub fn signing(report: &mut Report) {
    let scratch = &Scratch::new();
    scratch.write("passphrase", "a passphrase for a benchmark");
    let unlock = "--passphrase-file passphrase";
    scratch.save("keys", &format!("{unlock} keygen v --count 1000"));
    scratch.save("committee", "committee create --scheme smskr keys");
    let sign = |who| {
        scratch.run(&format!(
            "{unlock} sign {who} --committee committee --message block"
        ))
    };
    let [all, one] = times_in_turn([&mut || sign("--all"), &mut || sign("--key v-0")]);
    report.ratio(
        "sign --all, 1,000 keys under a passphrase / one key",
        all,
        one,
        Target::Within(1.5),
    );
}
