//! What every layer takes from the machine: threads, memory, randomness, and a way to show progress.

pub mod memory;
pub mod parallel;
pub mod progress;
pub mod random;
