//! Times sigfold against baselines written on the stock libraries, and prints each ratio beside
//! its target.
//!
//! `cargo bench -- WORD…` runs only the groups whose name holds one of the words. `--json` prints
//! JSON Lines in place of the table, and `--chart=FILE` also draws the speed-ups.

mod batches;
mod chart;
mod ed25519;
mod import;
mod lattice;
mod multisig;
mod peer;
mod process;
mod report;
mod stock;
mod threshold;
mod timing;
mod whole;

use report::Report;

type Group = (&'static str, fn(&mut Report));

const GROUPS: &[Group] = &[
    ("multisig", multisig::run),
    ("fastcrypto", peer::run),
    ("ed25519", ed25519::run),
    ("threshold", threshold::run),
    ("dkg", threshold::run_dkg),
    ("lattice", lattice::run),
    ("process-committees", whole::committees),
    ("process-signing", whole::signing),
    ("process-import", import::run),
    ("process-batches", batches::bls),
    ("process-million-lines", batches::ed25519),
];

/// These take minutes each, and run only when they are named in full.
const SLOW_GROUPS: &[Group] = &[("slow-million-bls-lines", batches::million_bls)];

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
    let mut report = Report::new(arguments.iter().any(|a| a == "--json"));
    let usual = GROUPS
        .iter()
        .filter(|(name, _)| words.is_empty() || words.iter().any(|word| name.contains(word)));
    let slow = SLOW_GROUPS.iter().filter(|(name, _)| words.contains(name));
    for (name, group) in usual.chain(slow) {
        report.heading(name);
        timing::on_threads(1, || group(&mut report));
    }
    if let Some(path) = arguments.iter().find_map(|a| a.strip_prefix("--chart=")) {
        std::fs::write(path, chart::draw(&report.speed_ups)).expect("a writable chart");
    }
    report.finish();
}
