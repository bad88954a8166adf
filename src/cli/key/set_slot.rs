//! `key set-slot`.

use std::num::NonZeroU64;

use clap::Args;

use crate::cli::args::parsed;
use crate::cli::output::Output;
use crate::codec::number::Integer;
use crate::document::name::KeyName;
use crate::error::Result;
use crate::ops::Env;
use crate::ops::store::slots;
use crate::store::{NewFloor, Setting};

/// Refuse every slot up to this one, as a key must be told after a restore
#[derive(Args)]
#[command(after_help = "Examples:
  sigfold key set-slot ada 9120 --require-slot
  sigfold key set-slot ada --keep 100000")]
pub struct SetSlot {
    /// The key's name, or NAME for all of NAME-0, NAME-1 and so on
    #[arg(value_parser = parsed::<KeyName>)]
    name: KeyName,
    /// The last slot that the key may have signed anywhere
    #[arg(value_parser = parsed::<Integer>, required_unless_present_any = ["require_slot", "keep"])]
    slot: Option<Integer>,
    /// From now on, refuse to sign a message without a slot, in every context
    #[arg(long)]
    require_slot: bool,
    /// From now on, remember only the N highest slots of each context, and refuse those below
    #[arg(long, value_name = "N")]
    keep: Option<NonZeroU64>,
    /// Undo a mistyped floor, but never below a slot that was signed or the floor before
    #[arg(long, requires = "slot", conflicts_with = "new_journal")]
    lower: bool,
    /// If the journal is gone or damaged, start another; every other key then waits for this too
    #[arg(long, requires = "slot")]
    new_journal: bool,
}

impl SetSlot {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        let floor = self.slot.map(|Integer(slot)| match self.lower {
            true => NewFloor::Lowered(slot),
            false => NewFloor::Raised(slot),
        });
        let setting = Setting {
            floor,
            require_slot: self.require_slot,
            keep: self.keep,
        };
        out.documents(&slots::set_slot(
            env,
            &self.name,
            &setting,
            self.new_journal,
        )?)
    }
}
