//! `lattice init`, `step` and `status`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand};

use super::args::{MessageArgs, WaitArgs, parsed};
use super::output::Output;
use crate::ceremony::lattice::Report;
use crate::document::name::{KeyName, MemberName};
use crate::error::{Class, Result, abridged};
use crate::ops::Env;
use crate::ops::lattice::{self, Signed, Terms};

#[derive(Subcommand)]
#[command(after_help = "Examples:
  sigfold lattice init --dir run --committee board.json --message-file release.tar
  sigfold lattice step --dir run --key ada --committee board.json --message-file release.tar")]
pub enum LatticeCommand {
    /// Start a run in which members of a lattice committee sign one message
    #[command(after_help = "Examples:
  sigfold lattice init --dir run --committee board.json --message-file release.tar
  sigfold lattice init --dir run --committee board.json --message v2 --signer ada --signer bo
  sigfold lattice init --dir run --committee board.json --handover next-board.json")]
    Init {
        /// The directory that the members will share
        #[arg(long, value_name = "DIR")]
        dir: PathBuf,
        #[command(flatten)]
        terms: TermsArgs,
        #[command(flatten)]
        signers: SignerArgs,
    },
    /// Do all that one signer can do now: exit 6 while others are awaited, 0 with a certificate
    ///
    /// A member who is not among the run's signers is told so, and exits 0.
    #[command(after_help = "Example:
  sigfold lattice step --dir run --key ada --committee board.json --message-file release.tar")]
    Step {
        /// This member's copy of the run's directory
        #[arg(long, value_name = "DIR")]
        dir: PathBuf,
        /// The member's stored key
        #[arg(long, value_name = "NAME", value_parser = parsed::<KeyName>)]
        key: KeyName,
        #[command(flatten)]
        terms: TermsArgs,
        #[command(flatten)]
        wait: WaitArgs,
        /// How long the nonce may wait for the others; fractions count [default: 72]
        #[arg(long, value_name = "HOURS", value_parser = hours)]
        nonce_ttl: Option<Duration>,
        /// Approve --handover even if the key has approved another successor, which risks a fork
        #[arg(long, requires = "handover", conflicts_with = "any_message")]
        replace_successor: bool,
    },
    /// Show how far a run has come, with no key
    #[command(after_help = "Example:\n  sigfold lattice status --dir run")]
    Status {
        /// The run's directory
        #[arg(long, value_name = "DIR")]
        dir: PathBuf,
    },
}

#[derive(Args)]
pub struct SignerArgs {
    /// A member who signs; repeat it for each, up to a quorum or more [default: everyone]
    #[arg(long = "signer", value_name = "NAME", value_parser = parsed::<MemberName>)]
    pub names: Vec<MemberName>,
}

#[derive(Args)]
pub struct TermsArgs {
    /// The committee
    #[arg(long, value_name = "FILE")]
    committee: PathBuf,
    #[command(flatten)]
    message: MessageArgs,
    /// In place of a message, hand over to this committee; the run then writes handover.json
    #[arg(long, value_name = "NEXT", conflicts_with = "any_message")]
    handover: Option<PathBuf>,
}

impl TermsArgs {
    fn read(self, env: &Env<'_>) -> Result<Terms> {
        let signed = match &self.handover {
            Some(next) => Signed::Handover(next),
            None => Signed::Message(self.message.source()?),
        };
        Terms::read(env, &self.committee, signed)
    }
}

fn hours(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().map(|hours: f64| hours * 3600.0);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of hours, such as 72 or 0.5")
}

impl LatticeCommand {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        let Report {
            status,
            obstacle,
            warnings,
            is_for_signer,
        } = match self {
            Self::Init {
                dir,
                terms,
                signers,
            } => {
                out.expect_new()?;
                lattice::init(env, &dir, terms.read(env)?, &signers.names)?
            }
            Self::Step {
                dir,
                key,
                terms,
                wait,
                nonce_ttl,
                replace_successor,
            } => {
                let (terms, wait) = (terms.read(env)?, wait.policy());
                lattice::step(env, &dir, &terms, &key, nonce_ttl, replace_successor, wait)?
            }
            Self::Status { dir } => lattice::status(env, &dir)?,
        };
        warnings.iter().for_each(|fault| env.ui.warn(fault));
        let signers = Vec::from_iter(status.signers.iter().map(abridged));
        env.ui.note(&format!("Signers: {}", signers.join(", ")));
        match obstacle {
            None => env.ui.note("Done: certificate.json is in the directory"),
            // Exit 6 asks for another step, and only a signer has one to take.
            Some(wait) if wait.class() == Class::NotYet && !is_for_signer => {
                env.ui
                    .note(&format!("Attempt {}: {}", status.attempt, wait.message()));
            }
            Some(fault) => return out.status(&status).and(Err(fault)),
        }
        out.document(&status)
    }
}
