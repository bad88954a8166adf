//! `committee next`, `committee follow` and `verify --handovers`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::Args;

use super::args::{QuorumArgs, parsed};
use super::output::Output;
use crate::codec::number::Integer;
use crate::document::outcome::Attempt;
use crate::document::rules::Scheme;
use crate::error::Result;
use crate::ops::committee::next::{self, Changes};
use crate::ops::input::message::MessageSource;
use crate::ops::{Env, handover};
use crate::signing::Checked;

/// Make the next epoch's committee: the same, but for the changes that are given
#[derive(Args)]
#[command(after_help = "Example:
  sigfold committee next epoch7.json --add eve.json --remove bo > epoch8.json")]
pub struct Next {
    /// The present committee
    old: PathBuf,
    /// Those who join, in any form that `committee create` takes; repeat it for more
    #[arg(long, value_name = "FILE")]
    add: Vec<PathBuf>,
    /// The name or key of a member who leaves; repeat it for more
    #[arg(long, value_name = "NAME")]
    remove: Vec<String>,
    /// A CSV of weight and public_key or name; a member who has no row keeps its weight
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    quorum: QuorumArgs,
    /// How it signs [default: as the present committee does]
    #[arg(long)]
    scheme: Option<Scheme>,
}

impl Next {
    pub fn make(self, env: &Env<'_>) -> Result<Checked> {
        let changes = Changes {
            add: self.add,
            remove: self.remove,
            weights: self.weights,
            quorum: self.quorum.chosen(),
            scheme: self.scheme,
        };
        next::next(env, &self.old, changes)
    }
}

/// Check a chain of handovers, and print the latest committee
#[derive(Args)]
#[command(after_help = "Example:
  sigfold committee follow --pin \"$ID\" genesis.json handovers/ > latest.json")]
pub struct Follow {
    /// The committee that you trust, to which --pin applies
    first: PathBuf,
    /// Files or directories of handovers in any order, or - for standard input
    #[arg(required = true)]
    handovers: Vec<PathBuf>,
}

impl Follow {
    pub fn latest(self, env: &Env<'_>) -> Result<Attempt<Checked>> {
        let chain = handover::follow(env, &self.first, &self.handovers, None)?;
        Ok(chain.map(|chain| chain.latest))
    }
}

#[derive(Args)]
pub struct ChainArgs {
    /// Follow these handovers from --committee, and accept only the latest committee
    #[arg(long, value_name = "DIR", requires = "committee")]
    #[arg(conflicts_with_all = ["public_key", "key", "proven_keys", "statements", "batch"])]
    handovers: Vec<PathBuf>,
    /// With --handovers, accept the committee of this epoch in place of the latest
    #[arg(long, value_name = "N", requires = "handovers", value_parser = parsed::<Integer>)]
    #[arg(conflicts_with_all = ["public_key", "key", "proven_keys", "statements", "batch"])]
    epoch: Option<Integer>,
}

impl ChainArgs {
    pub fn is_given(&self) -> bool {
        !self.handovers.is_empty()
    }

    pub fn verify(
        &self,
        env: &Env<'_>,
        out: &mut Output<'_>,
        first: &Path,
        message: MessageSource,
        certificate: &OsStr,
        allow_partial: bool,
    ) -> Result<()> {
        let chain = handover::follow(env, first, &self.handovers, self.epoch);
        let outcome = chain.and_then(|chain| match chain {
            Attempt::Done(chain) => chain.verify(self.epoch, message, certificate, allow_partial),
            Attempt::NotYet(status, error) => Ok(Attempt::NotYet(status, error)),
        });
        match outcome {
            Ok(Attempt::Done(verdict)) => out.verdict(Ok(verdict)),
            Ok(Attempt::NotYet(status, error)) => out.status(&status).and(Err(error)),
            Err(fault) => out.verdict(Err(fault)),
        }
    }
}
