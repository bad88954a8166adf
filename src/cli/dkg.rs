//! `dkg`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, ValueEnum};

use super::args::{WaitArgs, parsed};
use super::output::Output;
use crate::ceremony::dkg::Stop;
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::document::choice::KeyType;
use crate::document::dkg::Round;
use crate::document::name::KeyName;
use crate::document::rules::Scheme;
use crate::error::Result;
use crate::ops::Env;
use crate::ops::dkg::{self, Participation, Proposal, Resharing, Stepping};

/// Makes a clap parser that offers and accepts only the values of an enum that `fits` allows.
fn among<T: ValueEnum + Copy + Send + Sync + 'static>(
    fits: fn(T) -> bool,
) -> impl TypedValueParser<Value = T> {
    let fitting = T::value_variants().iter().filter(|value| fits(**value));
    PossibleValuesParser::new(fitting.filter_map(T::to_possible_value))
        .try_map(|name| T::from_str(&name, false))
}

#[derive(Args)]
pub struct SharingArgs {
    /// How the holders sign; adaptive shares cannot be exported to a validator client
    #[arg(long, value_parser = among(Scheme::is_threshold))]
    pub scheme: Scheme,
    /// How many holders a signature needs
    #[arg(long, value_name = "K")]
    pub threshold: u64,
    /// The new committee's epoch, for a handover to it [default: 0, or that of a reshared one]
    #[arg(long, value_name = "N", value_parser = parsed::<Integer>)]
    pub epoch: Option<Integer>,
    /// The new committee's context [default: none, or that of a reshared one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub context: Option<String>,
    /// The holders' public identities, which get share indices from 1 in this order
    #[arg(value_name = "IDENTITY", required = true)]
    pub identities: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Place {
    /// The ceremony's directory
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
}

#[derive(Args)]
pub struct AttendanceArgs {
    #[command(flatten)]
    place: Place,
    /// The stored identity that acts
    #[arg(long, value_name = "IDENTITY", value_parser = parsed::<KeyName>)]
    key: KeyName,
    /// The ceremony's id, as compared with the others; without it, a terminal is asked
    #[arg(long, value_name = "ID", value_parser = parsed::<Digest>)]
    ceremony: Option<Digest>,
}

impl AttendanceArgs {
    fn participation(&self) -> Participation<'_> {
        Participation {
            directory: &self.place.dir,
            key: &self.key,
            ceremony: self.ceremony,
        }
    }
}

/// Start a ceremony, and print its parameters and id
#[derive(Args)]
#[command(after_help = "Examples:
  sigfold dkg init --dir d --scheme threshold --threshold 2 --key ada ada.json bo.json cy.json
  sigfold dkg init --dir e --scheme threshold --threshold 3 --reshare d/committee.json new/")]
pub struct Init {
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    sharing: SharingArgs,
    /// The kind of key to make [default: bls]
    #[arg(long = "type", value_name = "TYPE", value_parser = among(KeyType::is_bls))]
    key_type: Option<KeyType>,
    /// Make this many keys, whose committees go to DIR/committees
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// The stored identity that may close rounds without the absent
    #[arg(long, value_name = "COORDINATOR", value_parser = parsed::<KeyName>)]
    key: Option<KeyName>,
    /// Keep the group key of this committee, or of each in this directory
    #[arg(long, value_name = "COMMITTEE")]
    reshare: Option<PathBuf>,
    /// An old holder who deals; repeat it for more [default: all]
    #[arg(long, value_name = "NAME", requires = "reshare")]
    dealer: Vec<String>,
    /// Let old identities receive new shares, though they can always rebuild their old ones
    #[arg(long, requires = "reshare")]
    keep_identities: bool,
}

impl Init {
    fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        out.expect_new()?;
        let proposal = Proposal {
            scheme: self.sharing.scheme,
            threshold: self.sharing.threshold,
            epoch: self.sharing.epoch,
            context: self.sharing.context,
            key_type: self.key_type,
            count: self.count,
            coordinator: self.key,
            identities: self.sharing.identities,
            resharing: self.reshare.map(|committees| Resharing {
                committees,
                dealers: self.dealer,
                keep_identities: self.keep_identities,
            }),
        };
        out.document(&dkg::init(env, &self.place.dir, &proposal)?)
    }
}

#[derive(Subcommand)]
#[command(after_help = "Examples:
  sigfold dkg init --dir d --scheme threshold --threshold 2 ada.json bo.json cy.json
  sigfold dkg step --dir d --key ada --ceremony ID")]
pub enum DkgCommand {
    Init(Init),
    /// Do all that one identity can do now; exit 6 while others are awaited
    #[command(after_help = "Example:\n  sigfold dkg step --dir d --key ada --ceremony ID --wait")]
    Step {
        #[command(flatten)]
        who: AttendanceArgs,
        #[command(flatten)]
        wait: WaitArgs,
        /// Finish short of the quorum, on a result hash that you compared with every member
        #[arg(long, value_name = "HASH", value_parser = parsed::<Digest>)]
        accept_result: Option<Digest>,
    },
    /// Show who has done what, and whom to chase
    #[command(after_help = "Example:\n  sigfold dkg status --dir d")]
    Status(Place),
    /// End a round without the absent, as the coordinator
    #[command(
        after_help = "Example:\n  sigfold dkg close --dir d --key ada --ceremony ID --round 1"
    )]
    Close {
        #[command(flatten)]
        who: AttendanceArgs,
        /// The round, by name or by number
        #[arg(long, ignore_case = true)]
        round: Round,
    },
    /// Check a finished directory, with no key
    #[command(after_help = "Example:\n  sigfold dkg audit --dir d --ceremony ID")]
    Audit {
        #[command(flatten)]
        place: Place,
        /// Accept only the ceremony with this id
        #[arg(long, value_name = "ID", value_parser = parsed::<Digest>)]
        ceremony: Option<Digest>,
    },
}

impl DkgCommand {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        match self {
            Self::Init(command) => command.run(env, out),
            Self::Step {
                who,
                wait,
                accept_result,
            } => {
                let how = Stepping {
                    wait: wait.policy(),
                    accepted: accept_result,
                    existing: out.existing,
                };
                conclude(env, out, dkg::step(env, &who.participation(), &how)?)
            }
            Self::Close { who, round } => {
                conclude(env, out, dkg::close(env, &who.participation(), round)?)
            }
            Self::Status(place) => {
                let stop = dkg::status(env, &place.dir)?;
                stop.warnings.iter().for_each(|it| env.ui.warn(it));
                match &stop.cause {
                    Some(cause) if stop.is_waiting() => env.ui.note(cause.message()),
                    Some(cause) => env.ui.warn(cause),
                    None => env.ui.note("Finished"),
                }
                out.document(&stop.progress)
            }
            Self::Audit { place, ceremony } => match dkg::audit(env, &place.dir, ceremony)? {
                Ok(audit) => {
                    out.document(&audit)?;
                    audit.verdict.fault.map_or(Ok(()), Err)
                }
                Err(stop) => conclude(env, out, stop),
            },
        }
    }
}

fn conclude(env: &Env<'_>, out: &mut Output<'_>, stop: Stop) -> Result<()> {
    stop.warnings.iter().for_each(|it| env.ui.warn(it));
    match stop.cause {
        Some(cause) => out.status(&stop.progress).and(Err(cause)),
        None => out.document(&stop.progress),
    }
}
