//! `chain`: the commands that sign for real chains, and check what those chains signed.

mod bls_change;
mod evm;
pub mod network;
pub mod request;
mod sign;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Subcommand};

use self::bls_change::BlsChange;
use self::evm::Evm;
use self::network::NetworkArgs;
use self::sign::{Deposit, Exit, Register};
use super::args::parsed;
use super::output::Output;
use crate::codec::number::Integer;
use crate::error::{Locate, Result};
use crate::ops::Env;
use crate::ops::chain::commit;
use crate::ops::chain::verify::{self, Trust};

#[derive(Subcommand)]
#[command(after_help = "Examples:
  sigfold chain deposit --key v --network hoodi --withdrawal-address \"$ADDRESS\" -o deposit_data.json
  sigfold chain verify deposit_data.json --network hoodi --withdrawal-address \"$ADDRESS\"")]
pub enum ChainCommand {
    Deposit(Deposit),
    Exit(Exit),
    Register(Register),
    BlsChange(BlsChange),
    Verify(Verify),
    Evm(Evm),
    /// Check a CometBFT commit, and print its votes as lines for half-aggregate
    #[command(
        after_help = "Example:\n  sigfold chain votes commit.json --trust validators.json > votes.jsonl"
    )]
    Votes(CommitArgs),
    /// Check a CometBFT commit, and put one half-aggregate in place of its signatures
    #[command(
        after_help = "Example:\n  sigfold chain compress commit.json --trust validators.json > small.json"
    )]
    Compress(CommitArgs),
}

#[derive(Args)]
pub struct CommitArgs {
    /// A node's reply to /commit, or a light block
    commit: PathBuf,
    /// The validator set at the commit's height; repeat it for each page, or name a directory
    #[arg(long, value_name = "VALIDATORS", required = true)]
    trust: Vec<PathBuf>,
}

/// Check what Ethereum validators signed, light-client updates, Sui checkpoints, charon locks, drand
/// beacons or CometBFT commits
#[derive(Args)]
#[command(after_help = "Examples:
  sigfold chain verify deposit_data.json --network mainnet --withdrawal-address \"$ADDRESS\"
  sigfold chain verify exit.json --network mainnet --public-key validator.json
  sigfold chain verify beacon.json --trust info.json
  sigfold chain verify commit.json --trust page1.json --trust page2.json
  sigfold chain verify updates.ssz finality.json --network mainnet --trust bootstrap.json --trusted-root \"$ROOT\"
  sigfold chain verify checkpoints --trusted-root \"$DIGEST\"")]
pub struct Verify {
    /// What is checked: files or directories, all of one kind, which is detected
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A light-client bootstrap, a Sui committee, a drand chain info, a page of CometBFT validators,
    /// or for exits and credential changes a list of Ethereum validators; repeat it for more
    #[arg(long, value_name = "FILE")]
    trust: Vec<PathBuf>,
    /// Where a light client starts: a beacon block's root in hex, or the digest of the last
    /// checkpoint of a Sui epoch
    #[arg(long, value_name = "ROOT")]
    trusted_root: Option<String>,
    /// The validator's key: hex, a public-key document, a threshold committee or a directory of them
    #[arg(long, value_name = "KEY")]
    public_key: Option<OsString>,
    #[command(flatten)]
    network: NetworkArgs,
    /// The address to which every validator must withdraw
    #[arg(long, value_name = "ADDRESS")]
    withdrawal_address: Option<String>,
    /// The amount that every deposit must have
    #[arg(long, value_name = "GWEI", value_parser = parsed::<Integer>)]
    amount_gwei: Option<Integer>,
    /// The address that every builder registration must pay
    #[arg(long, value_name = "ADDRESS")]
    fee_recipient: Option<String>,
    /// The gas limit that every builder registration must have
    #[arg(long, value_name = "GAS", value_parser = parsed::<Integer>)]
    gas_limit: Option<Integer>,
    /// The CometBFT chain that the commit must belong to
    #[arg(long, value_name = "ID")]
    chain_id: Option<String>,
    /// Accept a charon lock of a version whose hash sigfold cannot recompute; nothing then vouches
    /// for its definition
    #[arg(long)]
    allow_unchecked_hash: bool,
}

impl Verify {
    fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        let address = self.withdrawal_address.as_deref().map(str::parse);
        let recipient = self.fee_recipient.as_deref().map(str::parse);
        let trust = Trust {
            files: self.trust,
            root: self.trusted_root,
            public_key: self.public_key,
            network: self.network.read()?,
            withdrawal_address: address.transpose().at("--withdrawal-address")?,
            amount_gwei: self.amount_gwei.map(|amount| amount.0),
            fee_recipient: recipient.transpose().at("--fee-recipient")?,
            gas_limit: self.gas_limit.map(|limit| limit.0),
            chain_id: self.chain_id,
            allow_unchecked_hash: self.allow_unchecked_hash,
        };
        let outcome = verify::verify(env, &self.files, &trust)?;
        out.document(&outcome)?;
        outcome.verdict.fault.map_or(Ok(()), Err)?;
        let (checked, not_checked) = (outcome.report.checked, outcome.report.not_checked);
        env.ui
            .note(&format!("Valid. Checked: {}", checked.join(", ")));
        env.ui
            .note(&format!("Not checked: {}", not_checked.join(", ")));
        Ok(())
    }
}

impl ChainCommand {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        match self {
            Self::Deposit(command) => command.run(env, out),
            Self::Exit(command) => command.run(env, out),
            Self::Register(command) => command.run(env, out),
            Self::BlsChange(command) => command.run(env, out),
            Self::Verify(command) => command.run(env, out),
            Self::Evm(command) => command.run(env, out),
            Self::Votes(args) => out.lines(commit::votes(env, &args.commit, &args.trust)?),
            Self::Compress(args) => {
                out.document(&commit::compress(env, &args.commit, &args.trust)?)
            }
        }
    }
}
