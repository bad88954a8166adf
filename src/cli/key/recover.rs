//! `key recover`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::parsed;
use crate::cli::output::Output;
use crate::document::name::KeyName;
use crate::error::Result;
use crate::ops::Env;
use crate::ops::keys::recover::{self, Request};

/// Rebuild a threshold key from exported shares, check it and store it
#[derive(Args)]
#[command(
    after_help = "Example:\n  sigfold key recover whole --committee committee.json ada bo cy"
)]
pub struct Recover {
    /// What to call the key
    #[arg(value_parser = parsed::<KeyName>)]
    name: KeyName,
    /// The threshold committee whose key it is
    #[arg(long, value_name = "FILE")]
    committee: PathBuf,
    /// Shares as eip2335 or hex: files, or directories of them
    #[arg(required = true)]
    shares: Vec<PathBuf>,
    /// The keystores' password, or a directory with a password file for each
    /// [default: files beside the keystores, then a prompt]
    #[arg(long, value_name = "PATH")]
    keystore_password_file: Option<PathBuf>,
}

impl Recover {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        out.expect_new()?;
        let request = Request {
            name: self.name,
            committee: self.committee,
            shares: self.shares,
            password_file: self.keystore_password_file,
        };
        out.attempt(recover::recover(env, request)?)
    }
}
