//! The one source of randomness: the operating system.

use rand_core::{CryptoRng, UnwrapErr};

/// Stops the program, rather than go on without randomness, if the system call ever fails.
pub fn os_rng() -> impl CryptoRng {
    UnwrapErr(getrandom::SysRng)
}
