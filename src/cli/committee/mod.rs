//! `committee` and `randomize`.

mod import;
mod show;

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::args::{QuorumArgs, parsed};
use super::handover::{Follow, Next};
use super::lattice::SignerArgs;
use super::output::Output;
use crate::codec::number::Integer;
use crate::disk::Source;
use crate::document::committee::Committee;
use crate::document::outcome::{Attempt, Findings, Verdict};
use crate::document::rules::Scheme;
use crate::error::{Locate, Result, counted};
use crate::ops::Env;
use crate::ops::committee::create::{self, Terms};
use crate::ops::lattice;

#[derive(Subcommand)]
#[command(after_help = "Examples:
  sigfold committee create ada.json bo.json cy.json > committee.json
  sigfold committee verify committee.json")]
pub enum CommitteeCommand {
    Create(Create),
    Next(Next),
    Follow(Follow),
    Import(import::Import),
    /// Print for people the terms, each member's weight, and how few can reach or block the quorum
    #[command(after_help = "Example:\n  sigfold committee show committee.json")]
    Show {
        /// The committee, whose id is checked and whose keys are not
        file: PathBuf,
    },
    /// Check every key, proof and derived value, whatever the cache says, and print the id
    #[command(after_help = "Example:\n  sigfold committee verify committee.json")]
    Verify {
        /// The committee
        file: PathBuf,
    },
    /// Print the one key that verifies an elms committee, or some signers of an elms-compact one
    #[command(after_help = "Examples:
  sigfold committee aggregate-key committee.json > key.json
  sigfold committee aggregate-key --signer ada --signer bo committee.json > ada-bo.json")]
    AggregateKey {
        /// The committee
        file: PathBuf,
        #[command(flatten)]
        signers: SignerArgs,
    },
}

/// Make a committee from its members' public keys
#[derive(Args)]
#[command(after_help = "Examples:
  sigfold committee create --scheme smskr ada.json bo.json cy.json > committee.json
  sigfold committee create --scheme rsmsp --context mainnet validators.csv > committee.json")]
pub struct Create {
    /// How it signs [default: pop for BLS keys, ed25519 for Ed25519, elms for lattice keys]
    #[arg(long)]
    scheme: Option<Scheme>,
    /// Signatures count in this epoch alone
    #[arg(long, value_name = "N", default_value = "0", value_parser = parsed::<Integer>)]
    epoch: Integer,
    /// What the signatures are for, such as a chain's name; slots are counted within it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    context: Option<String>,
    /// A CSV of weight and public_key or name, which covers every member
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    quorum: QuorumArgs,
    /// Public-key documents, plain lists of keys, or CSVs of public_key and optionally name,
    /// weight and proof_of_possession
    #[arg(required = true)]
    members: Vec<PathBuf>,
}

fn announce(env: &Env<'_>, out: &mut Output<'_>, committee: &Committee) -> Result<()> {
    out.document(committee)?;
    let (members, quorum) = (counted(committee.members.len(), "member"), committee.quorum);
    let (scheme, epoch) = (committee.scheme, committee.epoch);
    env.ui.note(&format!(
        "{members}, scheme {scheme}, epoch {epoch}, quorum {quorum}"
    ));
    env.ui.note(&format!("Its id is {}", committee.id));
    Ok(())
}

impl CommitteeCommand {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        match self {
            Self::Create(args) => {
                let terms = Terms {
                    scheme: args.scheme,
                    epoch: args.epoch,
                    context: args.context.unwrap_or_default(),
                    weights: args.weights,
                    quorum: args.quorum.chosen(),
                };
                announce(env, out, &*create::create(env, terms, &args.members)?)
            }
            Self::Next(command) => announce(env, out, &*command.make(env)?),
            Self::Follow(command) => match command.latest(env)? {
                Attempt::Done(latest) => announce(env, out, &latest),
                Attempt::NotYet(status, error) => out.status(&status).and(Err(error)),
            },
            Self::Import(command) => command.run(env, out),
            Self::Show { file } => {
                out.write(show::render(&env.read_committee(Source::named(&file))?))?;
                out.finish()
            }
            Self::Verify { file } => {
                let source = Source::named(&file);
                let committee = env.read_committee(source.clone());
                let checked = committee.and_then(|it| env.check_in_full(it).at(source));
                out.verdict(checked.map(|checked| {
                    Verdict::valid(Findings {
                        id: Some(checked.id),
                        count: Some(checked.members.len()),
                        ..Findings::on(&checked)
                    })
                }))
            }
            Self::AggregateKey { file, signers } => {
                out.document(&lattice::aggregate_key(env, &file, &signers.names)?)
            }
        }
    }
}

/// Give an smskr committee its randomized keys for another epoch
#[derive(Args)]
#[command(
    after_help = "Example:\n  sigfold randomize --committee genesis.json --epoch 7 > epoch7.json"
)]
pub struct Randomize {
    /// The committee, in any epoch
    #[arg(long, value_name = "FILE")]
    committee: PathBuf,
    /// The new epoch
    #[arg(long, value_name = "N", value_parser = parsed::<Integer>)]
    epoch: Integer,
}

impl Randomize {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        announce(
            env,
            out,
            &*create::randomize(env, &self.committee, self.epoch)?,
        )
    }
}
