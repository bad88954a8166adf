//! Asking for memory before work that cannot take no for an answer. An ordinary allocation that
//! fails aborts the process.

use std::collections::TryReserveError;

/// Enough for the small allocations that follow a large one. Freeing 32 MiB or less would also make
/// glibc keep blocks of that size on its heap from then on.
const HEADROOM: usize = 33 << 20;

/// Whether the system grants this many bytes now. They are never touched, so asking is cheap.
pub fn has_room(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let outcome = probe.try_reserve_exact(bytes.saturating_add(HEADROOM));
    // The compiler may drop an allocation that nothing uses, and report success.
    std::hint::black_box(&probe);
    outcome.is_ok()
}

/// Whether a collection has grown, and left room to go on.
pub fn has_grown(outcome: Result<(), TryReserveError>) -> bool {
    outcome.is_ok() && has_room(0)
}
