//! Importing and exporting other tools' key files, through the binary.

mod counts;
mod directories;
mod exports;
mod fixtures;
mod formats;
mod identities;
mod keystores;
mod mnemonics;
mod names;
mod passwords;
mod paths;
mod searches;
mod shares;
mod spellings;
#[path = "../support/mod.rs"]
mod support;
