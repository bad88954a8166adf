//! `keygen` and `key`.

mod export;
mod import;
mod recover;
mod set_slot;
mod split;

use std::path::PathBuf;

use clap::{Args, Subcommand};

use self::export::Export;
use self::import::Import;
use self::recover::Recover;
use self::set_slot::SetSlot;
use self::split::Split;
use super::args::parsed;
use super::output::Output;
use crate::codec::hex::Digest;

use crate::disk::Source;
use crate::document::Document;
use crate::document::choice::{KeyType, Profile};
use crate::document::committee::MAX_MEMBERS;
use crate::document::name::KeyName;
use crate::error::{Code, Result};

use crate::ops::{Env, input, keys};

/// Make a key, store it encrypted, and print its public half
#[derive(Args)]
#[command(after_help = "Example:\n  sigfold keygen ada > ada.json")]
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
}

impl Keygen {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        if self.profile.is_some() && self.key_type != KeyType::Lattice {
            return Err(Code::USAGE.because("--profile is for --type lattice"));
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
        let documents = keys::generate(env, names, self.key_type, profile)?;
        match self.count {
            Some(_) => out.lines(documents.iter().map(Document::tagged)),
            None => out.documents(&documents),
        }
    }
}

#[derive(Subcommand)]
#[command(after_help = "Examples:
  sigfold key list
  sigfold key import val validator_keys")]
pub enum KeyCommand {
    /// Print the public half of every key, as JSON Lines
    #[command(after_help = "Example:\n  sigfold key list > members.jsonl")]
    List,
    /// Print the public half of one key
    #[command(after_help = "Example:\n  sigfold key show ada > ada.json")]
    Show {
        /// The key's name
        #[arg(value_parser = parsed::<KeyName>)]
        name: KeyName,
        /// Print this committee, in which the identity holds a share, from the store's copy
        #[arg(long, value_name = "ID", value_parser = parsed::<Digest>)]
        committee: Option<Digest>,
    },
    Import(Import),
    Export(Export),
    Recover(Recover),
    Split(Split),
    /// Delete a key, or some of an identity's shares
    #[command(after_help = "Example:\n  sigfold key delete ada")]
    Delete {
        /// The key's name
        #[arg(value_parser = parsed::<KeyName>)]
        name: KeyName,
        /// Delete only the share in this committee: a file, a directory of them, or an id
        #[arg(long, value_name = "FILE")]
        committee: Vec<PathBuf>,
    },
    SetSlot(SetSlot),
}

fn committee_ids(env: &Env<'_>, arguments: &[PathBuf]) -> Result<Vec<Digest>> {
    let mut ids = Vec::new();
    for argument in arguments {
        if let Some(id) = argument.to_str().and_then(|text| text.parse().ok()) {
            ids.push(id);
            continue;
        }
        let read = |source: Source| env.read_committee(source).map(|committee| committee.id);
        let sources = input::sources(std::slice::from_ref(argument))?;
        ids.extend(sources.into_iter().map(read).collect::<Result<Vec<_>>>()?);
    }
    Ok(ids)
}

impl KeyCommand {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        match self {
            Self::List => {
                let listed = keys::list(env)?;
                out.lines(listed.iter().flatten().map(Document::tagged))?;
                out.first_failure(&listed)
            }
            Self::Show { name, committee } => match committee {
                Some(id) => out.document(&keys::committee_of_share(env, &name, id)?),
                None => out.document(&keys::show(env, &name)?),
            },
            Self::SetSlot(command) => command.run(env, out),
            Self::Import(command) => command.run(env, out),
            Self::Export(command) => command.run(env, out),
            Self::Recover(command) => command.run(env, out),
            Self::Split(command) => command.run(env, out),
            Self::Delete { name, committee } => {
                out.expect_new()?;
                out.document(&keys::delete(env, &name, committee_ids(env, &committee)?)?)
            }
        }
    }
}
