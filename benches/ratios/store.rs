//! A store with a long journal: how long backups and checks keep a signer waiting, and their memory.

use std::time::Duration;

use crate::process::Scratch;
use crate::report::Report;
use crate::timing::time_once;

const SLOTS: u64 = 500_000;
const KEYS: usize = 1_000;

pub fn long_journal(report: &mut Report) {
    let scratch = &Scratch::new();
    scratch.run("keygen k --type ed25519");
    scratch.run(&format!("keygen v --count {KEYS}"));
    let line = |slot| format!("{{\"message_hex\":\"00\",\"slot\":{slot}}}\n");
    scratch.write("lines", String::from_iter((0..SLOTS).map(line)));
    scratch.run("sign --key k --batch lines");

    let mut slots = SLOTS..;
    let mut sign = || {
        let line = format!(
            "sign --key k --message m --slot {}",
            slots.next().expect("a slot")
        );
        time_once(|| scratch.run(&line))
    };
    let mut alone = Vec::from_iter((0..21).map(|_| sign()));
    alone.sort_unstable();
    for (job, lines) in [
        ("a backup", &["store backup"][..]),
        ("three overlapping checks", &["store check"; 3]),
    ] {
        let mut longest = Duration::ZERO;
        std::thread::scope(|scope| {
            let start = |line| scope.spawn(move || scratch.run(line));
            let readers = Vec::from_iter(lines.iter().copied().map(start));
            while !readers.iter().all(|reader| reader.is_finished()) {
                longest = longest.max(sign());
            }
        });
        let delay = longest.saturating_sub(alone[10]).as_secs_f64() * 1e3;
        let job = format!("longest delay of sign --slot behind {job}, {SLOTS} slots");
        report.figure(&job, delay, "ms", Some(100.0));
    }
    for (job, line) in [
        ("back up", "store backup -o backup.age"),
        ("restore", "store restore backup.age --home restored"),
    ] {
        let job = format!("{job} {KEYS} keys and {SLOTS} slots: memory");
        report.figure(&job, scratch.cost(line).peak_mib, "MiB", Some(64.0));
    }
}
