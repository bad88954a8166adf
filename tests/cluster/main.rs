//! Making a charon cluster, and resharing one, through the binary.

#[path = "../support/mod.rs"]
mod support;

mod cheating;
mod checker;
mod directory;
mod exporting;
mod faults;
mod imported;
mod large;
mod making;
mod operators;
mod previous;
mod terms;
