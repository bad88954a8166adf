//! Runs the target that `SIGFOLD_FUZZ_TARGET` names under libFuzzer. `scripts/fuzz.sh` builds it.

#![no_main]

#[expect(dead_code, reason = "the seeded pass has a check of its own")]
mod targets;

use std::env;
use std::sync::Once;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use targets::Target;

thread_local! {
    static TARGET: Target = Target::named(&setting("SIGFOLD_FUZZ_TARGET"));
    static CPU_SECONDS: libc::time_t = setting("SIGFOLD_FUZZ_CPU_SECONDS").parse().unwrap();
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("{name} is not set"))
}

/// libFuzzer's own limit is on the wall clock, which says little on a busy machine.
fn is_time_up() -> bool {
    let mut used = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the pointer is to a live `timespec`.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut used) };
    CPU_SECONDS.with(|&limit| used.tv_sec >= limit)
}

fuzz_target!(
    // libFuzzer's hook would abort before the target could say which input failed.
    init: drop(std::panic::take_hook()),
    |input: &[u8]| {
        static STOP: Once = Once::new();
        TARGET.with(|target| target.run(input));
        if is_time_up() {
            STOP.call_once(|| {
                TARGET.with(|target| eprint!("{target}"));
                // SAFETY: libFuzzer handles this signal, by stopping after the present input.
                unsafe { libc::raise(libc::SIGUSR1) };
            });
        }
    }
);

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    // libFuzzer's own mutations know the values that the code compared the input with.
    if seed.is_multiple_of(4) && size > 1 && most > 1 {
        return 1 + fuzzer_mutate(&mut buffer[1..], size - 1, most - 1);
    }
    let next = TARGET.with(|target| target.next_input(&buffer[..size], seed.into()));
    let size = next.len().min(most);
    buffer[..size].copy_from_slice(&next[..size]);
    size
});
