//! Keys, plain signatures and committees, through the binary.

mod aggregates;
mod batches;
mod cache;
mod certificates;
mod combining;
mod committees;
mod files;
mod fixture;
mod frozen;
mod guides;
mod half_aggregates;
mod hostile_text;
mod keys;
mod limits;
mod output_faults;
mod portable;
mod project;
mod pty;
mod races;
mod rules;
mod saved_json;
mod scene;
mod schemas;
mod secrets;
mod signing;
mod slots;
mod special_files;
mod store_care;
mod store_faults;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod vectors;
mod witness;
