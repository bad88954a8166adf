//! Timing jobs on a machine whose speed drifts.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Runs `work` with a pool of exactly this many threads. Every group starts on one.
pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.expect("a thread pool").install(work)
}

/// The best of several runs: at least three, and as many as fit in a third of a second.
pub fn best_time<T>(mut work: impl FnMut() -> T) -> Duration {
    let began = Instant::now();
    let mut best = Duration::MAX;
    let mut runs = 0;
    while runs < 3 || began.elapsed() < Duration::from_millis(330) {
        best = best.min(time_once(&mut work));
        runs += 1;
    }
    best
}

/// For jobs that are compared. They take turns, and each gets its median time relative to the
/// first job in the same round. A shared machine changes speed from second to second, so each
/// job's best time would come from a different machine.
pub fn times_in_turn<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [Duration; N] {
    let (began, mut rounds) = (Instant::now(), Vec::new());
    while rounds.len() < 3 || began.elapsed() < Duration::from_millis(300) * N as u32 {
        rounds.push(jobs.each_mut().map(time_once));
    }
    medians(&rounds)
}

pub fn medians<const N: usize>(rounds: &[[Duration; N]]) -> [Duration; N] {
    let median = |of: &dyn Fn(&[Duration; N]) -> f64| {
        let mut values: Vec<f64> = rounds.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    let first = median(&|round| round[0].as_secs_f64());
    std::array::from_fn(|job| {
        Duration::from_secs_f64(first * median(&|round| round[job].div_duration_f64(round[0])))
    })
}

pub fn time_once<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

pub fn on_all_threads<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    on_threads(
        std::thread::available_parallelism().map_or(1, usize::from),
        work,
    )
}
