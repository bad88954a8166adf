//! Asks whether memory is available before work that needs a lot of it. Rust aborts the process
//! when an ordinary allocation fails, and under `ulimit -v` sigfold promises exit code 3 instead.

use std::collections::TryReserveError;

/// The room kept for the small allocations that follow a large one. It is above 32 MiB because
/// once glibc has freed a smaller block, it keeps later blocks of that size on its heap.
const HEADROOM: usize = 33 << 20;

/// Whether the system grants this many bytes now. They are never touched, so asking is cheap.
pub fn has_room(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let outcome = probe.try_reserve_exact(bytes.saturating_add(HEADROOM));
    // The compiler may drop an allocation that nothing uses, and report success.
    std::hint::black_box(&probe);
    outcome.is_ok()
}

/// [`has_room`] for what an input needs. A small input is not worth the system calls.
pub fn fits(bytes: usize) -> bool {
    bytes < 8 << 20 || has_room(bytes)
}

/// Whether a `try_reserve` succeeded and left the headroom free.
pub fn has_grown(outcome: Result<(), TryReserveError>) -> bool {
    outcome.is_ok() && has_room(0)
}

/// Keeps every page that the process touches out of swap, and gives whether it could. Under a finite
/// limit on locked memory it does not try, since allocations past that limit would then fail.
#[cfg(target_os = "linux")]
pub fn lock_all() -> bool {
    use rustix::mm::{MlockAllFlags, mlockall};
    use rustix::process::{Resource, Rlimit, setrlimit};
    let unlimited = Rlimit {
        current: None,
        maximum: None,
    };
    let pages = MlockAllFlags::CURRENT | MlockAllFlags::FUTURE | MlockAllFlags::ONFAULT;
    setrlimit(Resource::Memlock, unlimited).is_ok() && mlockall(pages).is_ok()
}

#[cfg(not(target_os = "linux"))]
pub fn lock_all() -> bool {
    false
}
