//! `chain evm`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;

use crate::cli::args::MessageArgs;
use crate::cli::output::Output;
use crate::error::{Class, Result};
use crate::ops::Env;
use crate::ops::chain::evm::evm_input;

/// Check a BLS certificate, and print what a contract needs to check it under EIP-2537
#[derive(Args)]
#[command(after_help = "Example:
  sigfold chain evm --committee epoch7.json --message-file block.bin cert.json | jq -r .pairing_input")]
pub struct Evm {
    /// The committee whose certificate it must be
    #[arg(long, value_name = "FILE")]
    committee: PathBuf,
    #[command(flatten)]
    message: MessageArgs,
    /// A certificate, or a threshold committee's signature in hex
    certificate: OsString,
}

impl Evm {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        let message = self.message.source()?;
        let committee = env.committee(&self.committee);
        match committee.and_then(|it| evm_input(&it, message, &self.certificate)) {
            Err(fault) if fault.class() == Class::Invalid => out.verdict(Err(fault)),
            outcome => out.document(&outcome?),
        }
    }
}
