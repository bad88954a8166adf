//! `keygen`.

use std::path::PathBuf;

use clap::Args;

use super::words;
use crate::cli::args::parsed;
use crate::cli::output::Output;
use crate::document::Document;
use crate::document::choice::{KeyType, Profile};
use crate::document::committee::MAX_MEMBERS;
use crate::document::name::KeyName;
use crate::error::{Code, Result};
use crate::ops::Env;
use crate::ops::keys::{self, mnemonic};

/// Make a key, store it encrypted, and print its public half
#[derive(Args)]
#[command(after_help = "Examples:
  sigfold keygen ada > ada.json
  sigfold keygen val --count 10 --mnemonic-out words.txt > validators.jsonl")]
pub struct Keygen {
    /// What to call the key
    #[arg(value_parser = parsed::<KeyName>)]
    name: KeyName,
    /// The kind of key
    #[arg(long = "type", value_name = "TYPE", default_value = "bls")]
    key_type: KeyType,
    /// Make this many, named NAME-0, NAME-1 and so on, and print JSON Lines
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// The parameters of a lattice key [default: standard]
    #[arg(long)]
    profile: Option<Profile>,
    /// Derive the keys from a new mnemonic of 24 words, as Ethereum validators 0, 1 and so on, and
    /// write the words to this file; - shows them on the terminal instead
    #[arg(long, value_name = "FILE", conflicts_with = "profile")]
    mnemonic_out: Option<PathBuf>,
}

impl Keygen {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        if self.profile.is_some() && self.key_type != KeyType::Lattice {
            return Err(Code::USAGE.because("--profile is for --type lattice"));
        }
        if self.mnemonic_out.is_some() && self.key_type != KeyType::Bls {
            return Err(Code::USAGE.because("a mnemonic gives only keys of --type bls"));
        }
        let names = match self.count.map(usize::try_from) {
            None => vec![self.name],
            Some(Ok(count @ ..=MAX_MEMBERS)) => (0..count)
                .map(|number| self.name.numbered(number))
                .collect::<Result<_>>()?,
            Some(_) => {
                let cause = format!("--count is past the limit of {MAX_MEMBERS} keys");
                return Err(Code::OVER_LIMIT.because(cause));
            }
        };
        out.expect_new()?;
        let profile = self.profile.unwrap_or(Profile::Standard);
        let documents = match &self.mnemonic_out {
            None => keys::generate(env, names, self.key_type, profile)?,
            Some(path) if path.as_os_str() == "-" => {
                let terminal = words::terminal()?;
                mnemonic::generate(env, names, |it| {
                    words::dictate(it, &terminal, out.console())
                })?
            }
            Some(path) => {
                out.check_spares(path)?;
                mnemonic::generate_to_file(env, names, path)?
            }
        };
        match self.count {
            Some(_) => out.lines(documents.iter().map(Document::tagged)),
            None => out.documents(&documents),
        }
    }
}
