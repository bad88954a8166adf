//! Commands that run at the same time.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, Instant};

use super::{Run, Sandbox};

/// Runs the commands all at once, and gives their results in order.
pub fn race(
    sandbox: &Sandbox,
    lines: impl IntoIterator<Item = impl AsRef<str> + Send>,
) -> Vec<Run> {
    std::thread::scope(|scope| {
        let start = |line| scope.spawn(move || sandbox.run(AsRef::as_ref(&line)));
        let threads: Vec<_> = lines.into_iter().map(start).collect();
        threads.into_iter().map(|it| it.join().unwrap()).collect()
    })
}

/// The same, with each held just before it first writes to the store at `home`, until all are
/// there and `meanwhile` has run.
pub fn race_held(
    sandbox: &Sandbox,
    home: &str,
    lines: &[String],
    meanwhile: impl FnOnce(),
) -> Vec<Run> {
    let store = File::open(sandbox.path(home)).unwrap();
    let inode = format!(":{} ", store.metadata().unwrap().ino());
    let held = || {
        let locks = fs::read_to_string("/proc/locks").unwrap();
        locks
            .lines()
            .filter(|it| it.contains("->") && it.contains(&inode))
            .count()
    };
    store.lock_shared().unwrap();
    std::thread::scope(|scope| {
        let runs = scope.spawn(|| race(sandbox, lines));
        let began = Instant::now();
        let mut are_held = false;
        while !are_held && began.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(10));
            are_held = held() >= lines.len();
        }
        meanwhile();
        store.unlock().unwrap();
        let runs = runs.join().unwrap();
        assert!(are_held, "{runs:#?}");
        runs
    })
}
