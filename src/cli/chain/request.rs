//! `sign --request` and `combine --request`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::sign::print_operations;
use crate::cli::args::parsed;
use crate::cli::output::Output;
use crate::codec::hex::Digest;
use crate::document::name::KeyName;
use crate::error::Result;
use crate::ops::Env;
use crate::ops::chain::approve::{self, Approval};
use crate::ops::chain::collect;

#[derive(Args)]
pub struct SignRequest {
    /// Sign the deposits, exits or registrations in this request; --committee may then be a directory
    #[arg(long, value_name = "FILE", requires = "committee")]
    #[arg(conflicts_with_all = ["any_message", "all", "slot", "suite", "batch", "print_payload", "adopt"])]
    request: Option<PathBuf>,
    /// Approve the request with this id, in place of a yes on the terminal
    #[arg(long, value_name = "ID", requires = "request", value_parser = parsed::<Digest>)]
    #[arg(conflicts_with_all = ["any_message", "batch"])]
    request_id: Option<Digest>,
    /// Refuse the request unless the key holds a share of every validator in it
    #[arg(long, requires = "request", conflicts_with_all = ["any_message", "batch"])]
    all_items: bool,
}

impl SignRequest {
    /// Runs `sign --request`, or gives `None` if that flag is absent.
    pub fn run(
        &self,
        env: &Env<'_>,
        out: &mut Output<'_>,
        key: Option<&KeyName>,
        committees: Option<&Path>,
    ) -> Option<Result<()>> {
        let partials = approve::sign(
            env,
            key?,
            committees?,
            self.request.as_ref()?,
            &Approval {
                id: self.request_id,
                all_items: self.all_items,
            },
        );
        Some(partials.and_then(|partials| {
            let signed: Vec<_> = partials.iter().flatten().collect();
            if !signed.is_empty() {
                out.lines(signed)?;
            }
            out.first_failure(&partials)
        }))
    }
}

#[derive(Args)]
pub struct CombineRequest {
    /// Make the deposit data, exits or registrations of this request; --committee may then be a directory
    #[arg(long, value_name = "FILE", conflicts_with_all = ["any_message", "allow_below_quorum"])]
    request: Option<PathBuf>,
    /// Write each exit that has enough partials to a file of its own in this directory
    #[arg(
        long,
        value_name = "DIR",
        requires = "request",
        conflicts_with = "any_message"
    )]
    out_dir: Option<PathBuf>,
}

impl CombineRequest {
    /// Runs `combine --request`, or gives `None` if that flag is absent.
    pub fn run(
        &self,
        env: &Env<'_>,
        out: &mut Output<'_>,
        committees: &Path,
        partials: &[PathBuf],
    ) -> Option<Result<()>> {
        let out_dir = self
            .out_dir
            .as_deref()
            .map(|directory| (directory, out.existing));
        let collected =
            collect::combine(env, committees, self.request.as_ref()?, partials, out_dir);
        Some(
            collected.and_then(|collected| match (collected.shortfall, out_dir) {
                (Some(fault), _) => out.status(&collected.status).and(Err(fault)),
                (None, Some(_)) => out.document(&collected.status),
                (None, None) => print_operations(out, &collected.operations),
            }),
        )
    }
}
