//! The one source of randomness: the operating system.

use rand_core::{CryptoRng, UnwrapErr};

/// Returns the operating system's random generator. If its system call ever fails, the generator
/// stops the program rather than go on without randomness.
pub fn os_rng() -> impl CryptoRng {
    UnwrapErr(getrandom::SysRng)
}
