//! `keygen` and `key`.

mod export;
mod import;
mod keygen;
mod list;
mod recover;
mod set_slot;
mod split;
mod words;

use std::path::PathBuf;

use clap::Subcommand;

use self::export::Export;
use self::import::Import;
pub use self::keygen::Keygen;
use self::list::List;
use self::recover::Recover;
use self::set_slot::SetSlot;
use self::split::Split;
use super::args::parsed;
use super::output::Output;
use crate::codec::hex::Digest;
use crate::document::name::KeyName;
use crate::error::Result;
use crate::ops::{Env, keys};

#[derive(Subcommand)]
#[command(after_help = "Examples:
  sigfold key list
  sigfold key import val validator_keys")]
pub enum KeyCommand {
    List(List),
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
    /// Rename a key or a numbered set, with its shares, node keys, ceremony state and guards
    #[command(after_help = "Example:\n  sigfold key rename val hoodi")]
    Rename {
        /// The key's name, or NAME for all of NAME-0, NAME-1 and so on
        #[arg(value_parser = parsed::<KeyName>)]
        old: KeyName,
        /// The new name; each key of a set keeps its number
        #[arg(value_parser = parsed::<KeyName>)]
        new: KeyName,
    },
    /// Delete keys, or some of their shares, all or nothing
    #[command(after_help = "Examples:\n  sigfold key delete ada\n  sigfold key delete val-3 val-4")]
    Delete {
        /// The full name of each key
        #[arg(required = true, value_name = "NAME", value_parser = parsed::<KeyName>)]
        names: Vec<KeyName>,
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
        let set = env.committee_set(std::slice::from_ref(argument))?;
        ids.extend(set.committees.iter().map(|(_, committee)| committee.id));
    }
    Ok(ids)
}

impl KeyCommand {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        match self {
            Self::List(command) => command.run(env, out),
            Self::Show { name, committee } => match committee {
                Some(id) => out.document(&keys::committee_of_share(env, &name, id)?),
                None => out.document(&keys::show(env, &name)?),
            },
            Self::SetSlot(command) => command.run(env, out),
            Self::Import(command) => command.run(env, out),
            Self::Export(command) => command.run(env, out),
            Self::Recover(command) => command.run(env, out),
            Self::Split(command) => command.run(env, out),
            Self::Rename { old, new } => {
                out.expect_new()?;
                out.documents(&keys::rename::rename(env, &old, &new)?)
            }
            Self::Delete { names, committee } => {
                out.expect_new()?;
                let committees = committee_ids(env, &committee)?;
                out.documents(&keys::delete::delete(env, &names, &committees)?)
            }
        }
    }
}
