//! Times sigfold against baselines written on the stock libraries, and prints each ratio beside
//! its target.
//!
//! `cargo bench -- WORD…` runs only the groups whose name holds one of the words, and `--list`
//! names them. `--json` prints JSON Lines in place of the table, and `--update` also writes the
//! figures into docs/performance.md and its chart.

mod agent;
mod batches;
mod chart;
mod combine;
mod ed25519;
mod handover;
mod import;
mod lattice;
mod light_client;
mod multisig;
mod page;
mod peer;
mod process;
mod report;
mod stock;
mod store;
mod threshold;
mod timing;
mod whole;

use report::Report;

type Group = (&'static str, fn(&mut Report));

const GROUPS: &[Group] = &[
    ("combine-good", combine::good),
    ("combine-bad", combine::bad),
    ("combine-process", whole::combining),
    ("first-checks", combine::first_checks),
    ("multisig", multisig::run),
    ("ed25519", ed25519::run),
    ("tight-groups", batches::tight_groups),
    ("tight-group-sizes", ed25519::group_sizes),
    ("threshold", threshold::run),
    ("lattice", lattice::run),
    ("handovers", handover::run),
    ("light-client", light_client::run),
    ("process-committees", whole::committees),
    ("process-signing", whole::signing),
    ("agent", agent::run),
    ("process-import", import::run),
    ("process-batches", batches::bls),
];

/// These take a minute or more each, and run only for a word that begins with `slow`.
const SLOW_GROUPS: &[Group] = &[
    ("slow-fastcrypto", peer::run),
    ("slow-long-journal", store::long_journal),
    ("slow-dkg", threshold::run_dkg),
    ("slow-large-committee", whole::large_committee),
    ("slow-million-ed25519-lines", batches::ed25519),
    ("slow-million-bls-lines", batches::million_bls),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if process::measure_if_asked(&arguments) {
        return;
    }
    let words: Vec<&str> = arguments
        .iter()
        .map(String::as_str)
        .filter(|a| !a.starts_with('-'))
        .collect();
    let has_flag = |flag: &str| arguments.iter().any(|a| a == flag);
    if has_flag("--list") {
        return (GROUPS.iter().chain(SLOW_GROUPS)).for_each(|(name, _)| println!("{name}"));
    }
    let mut report = Report::new(has_flag("--json"));
    let usual = GROUPS
        .iter()
        .filter(|(name, _)| words.is_empty() || words.iter().any(|word| name.contains(word)));
    let slow = SLOW_GROUPS.iter().filter(|(name, _)| {
        words
            .iter()
            .any(|word| word.starts_with("slow") && name.starts_with(word))
    });
    for (name, group) in usual.chain(slow) {
        report.begin(name);
        timing::on_threads(1, || group(&mut report));
        if has_flag("--update") {
            page::update(name, &report.rows);
        }
    }
    report.finish();
}
