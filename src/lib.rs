//! The `sigfold` program: makes and guards signing keys, and folds many signatures into one.

#![deny(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod cache;
mod ceremony;
mod chain;
mod cli;
mod disk;
mod error;
mod family;
mod format;
#[cfg(fuzzing)]
#[path = "../fuzz/targets/mod.rs"]
pub mod fuzz;
mod keyfile;
mod operator;
mod ops;
mod random;
mod scheme;
mod store;

pub use cli::run;
