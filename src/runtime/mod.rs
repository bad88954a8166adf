//! These modules give every layer threads, memory, randomness, and a way to show progress.

pub mod memory;
pub mod parallel;
pub mod progress;
pub mod random;
