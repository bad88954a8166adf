//! Importing directories of scrypt keystores, as whole processes.

use crate::process::Scratch;
use crate::report::{Report, Target};
use crate::timing::best_time;

const EXPORT: &str = "--format eip2335 --keystore-password-file password";
/// Enough to pass the ceiling three times over if they all ran at once.
const SALTS: usize = 12;

pub fn run(report: &mut Report) {
    let scratch = Scratch::new();
    scratch.write("password", "benchmark");
    scratch.run("keygen v --count 100");
    scratch.run(&format!("key export v {EXPORT} --out-dir one-salt"));

    // A store of its own each time, or the import would find nothing to do.
    let mut stores = 0..;
    let mut import = |path: &str| {
        let store = stores.next().expect("a number");
        format!("key import v {path} --home store-{store}")
    };
    let one = best_time(|| scratch.run(&import("one-salt/keystore-0.json")));
    let hundred = best_time(|| scratch.run(&import("one-salt")));
    let job = "import 100 scrypt keystores with one salt / import one";
    report.ratio(job, hundred, one, Target::Within(2.0));

    scratch.write("many-salts/password.txt", "benchmark");
    for number in 0..SALTS {
        let file = format!("many-salts/{number}.json");
        scratch.save(&file, &format!("key export v-{number} {EXPORT}"));
    }
    let cost = scratch.cost(&import("many-salts --threads 64"));
    let job = format!("import {SALTS} scrypt keystores with different salts, 64 threads");
    report.figure(&job, cost.peak_mib, "MiB", Some(1024.0));
}
