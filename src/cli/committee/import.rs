//! `committee import`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::output::Output;
use crate::error::Result;
use crate::ops::Env;
use crate::ops::chain::import;

/// Check a charon cluster lock, and write a threshold committee for each of its validators
#[derive(Args)]
#[command(
    after_help = "Example:\n  sigfold committee import .charon/cluster-lock.json --out-dir cluster"
)]
pub struct Import {
    /// The cluster lock
    lock: PathBuf,
    /// Where the committees go, as 0000.json, 0001.json and so on
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// Accept a charon lock of a version whose hash sigfold cannot recompute; nothing then vouches
    /// for its definition
    #[arg(long)]
    allow_unchecked_hash: bool,
}

impl Import {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        out.document(&import::import(
            env,
            &self.lock,
            self.allow_unchecked_hash,
            &self.out_dir,
            out.existing,
        )?)
    }
}
