//! The `sigfold` program: makes and guards signing keys, and folds many signatures into one.

#![deny(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod agent;
mod cache;
mod ceremony;
mod chain;
mod cli;
mod codec;
mod disk;
mod document;
mod error;
mod keyfile;
mod ops;
mod runtime;
mod scheme;
mod signing;
mod store;
mod ui;

pub use cli::run;

/// The crate's private modules, exposed for this repository's benchmarks and fuzz targets. They may
/// change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($layer:ident),*) => { $(pub mod $layer { pub use crate::$layer::*; })* };
    }
    expose!(
        cache, ceremony, chain, codec, disk, document, error, keyfile
    );
    expose!(agent, ops, runtime, scheme, signing, store, ui);
}
