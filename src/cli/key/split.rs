//! `key split`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::parsed;
use crate::cli::dkg::SharingArgs;
use crate::cli::output::Output;
use crate::document::name::KeyName;
use crate::error::Result;
use crate::ops::Env;
use crate::ops::keys::split;

/// Deal an existing BLS key to identities, and print their committee
#[derive(Args)]
#[command(after_help = "Example:
  sigfold key split validator --scheme threshold --threshold 2 --out-dir shares a.json b.json c.json
  sigfold key import a shares --pin ID    # each holder")]
pub struct Split {
    /// The key to split; it stays in the store
    #[arg(value_parser = parsed::<KeyName>)]
    name: KeyName,
    #[command(flatten)]
    sharing: SharingArgs,
    /// Where to write the committee, and an encrypted file for each holder
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// Vouch that a key which was recorded as a share on import is whole
    #[arg(long)]
    not_a_share: bool,
}

impl Split {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        out.expect_new()?;
        let split = split::Split {
            scheme: self.sharing.scheme,
            threshold: self.sharing.threshold,
            epoch: self.sharing.epoch.unwrap_or_default(),
            context: self.sharing.context.unwrap_or_default(),
            identities: self.sharing.identities,
            directory: self.out_dir,
            existing: out.existing,
            vouched_whole: self.not_a_share,
        };
        out.document(&split::split(env, &self.name, &split)?)
    }
}
