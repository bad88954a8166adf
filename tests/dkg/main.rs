//! The DKG, resharing and splitting, through the binary.

#[path = "../support/mod.rs"]
mod support;

mod cheat;
mod cheating;
mod closing;
mod directory;
mod equivocation;
mod faults;
mod group;
mod hindsight;
mod large;
mod meddling;
mod parameters;
mod planted;
mod resharing;
mod restoring;
mod restraint;
mod results;
mod signing;
mod simulation;
