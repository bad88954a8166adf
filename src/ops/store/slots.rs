//! Setting a key's slot floor, and how its slots are kept.

use std::num::NonZeroU64;

use serde::Serialize;

use crate::codec::number::Integer;
use crate::document::Document;
use crate::document::name::KeyName;
use crate::error::{Code, Result, codes};
use crate::ops::Env;
use crate::ops::keys::lookup;
use crate::store::{NewFloor, Setting, Standing};

codes! {
    GREAT_LEAP = "great_leap", Warning,
        "If the number is mistyped, run it again with the right one and --lower.";
    MARKS_LOST = "marks_lost", Warning,
        "Restore a backup, or import each share again with --shares and set --require-slot again.";
}

/// The output of `key set-slot` for one key: the limits on slots that the key has afterwards.
#[derive(Serialize)]
pub struct SlotFloor {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<Integer>,
    require_slot: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    keep: Option<Integer>,
}

impl Document for SlotFloor {
    const KIND: &'static str = "slot-floor";
}

/// Whether a new floor lies so far above `known`, the key's last slot or present floor, that it may
/// be mistyped. A digit that is typed twice makes a number at least five times as large.
fn is_great_leap(known: Option<u64>, floor: u64) -> bool {
    let leap = floor.saturating_sub(known.unwrap_or_default());
    let has_extra_digit = known.is_some_and(|known| known >= 100 && floor / 5 >= known);
    leap > 1_000_000 || (has_extra_digit && leap > 1_000)
}

type Named<'a> = (&'a KeyName, &'a Standing);

fn query_great_leap<'a>(
    env: &Env<'_>,
    keys: impl Iterator<Item = Named<'a>>,
    floor: u64,
) -> Result<()> {
    let known = keys.map(|(name, it)| (name, it.last_slot.max(it.limits.floor)));
    let leaping = Vec::from_iter(known.filter(|&(_, known)| is_great_leap(known, floor)));
    let Some(&(name, known)) = leaping.first() else {
        return Ok(());
    };
    let cause = match known {
        Some(known) => format!("slot {floor} is far above {known}, the last known for `{name}`"),
        None => format!("slot {floor} is high, and no slot is known for `{name}`"),
    };
    let names = leaping.iter().map(|(name, _)| name);
    let warning = Code::GREAT_LEAP.because(cause).blaming(names);
    let question = format!("Refuse every slot up to {floor}?");
    env.ui.ask_or_warn(&warning, &question)
}

fn confirm_lowering<'a>(
    env: &Env<'_>,
    keys: impl Iterator<Item = Named<'a>>,
    asked: u64,
) -> Result<()> {
    let lowered = keys.filter_map(|(name, standing)| {
        let (from, to) = (
            standing.limits.floor?,
            standing.lowest_floor.max(Some(asked))?,
        );
        (to < from).then(|| format!("The floor of `{name}` goes down from {from} to {to}."))
    });
    let mut details = Vec::from_iter(lowered);
    if details.is_empty() {
        return Ok(());
    }
    details
        .push("A slot above the new floor that was signed elsewhere can be signed again.".into());
    env.ui.confirm(&details, "Lower it?")
}

fn warn_if_not_lowered<'a>(env: &Env<'_>, keys: impl Iterator<Item = Named<'a>>, asked: u64) {
    let floors = keys.filter_map(|(name, standing)| Some((name, standing.limits.floor?)));
    let higher = Vec::from_iter(floors.filter(|&(_, floor)| floor > asked));
    if let Some((name, floor)) = higher.first() {
        let cause = format!("the floor of `{name}` stops at {floor}, which is above {asked}");
        let warning = Code::SLOT_FLOOR.because(cause);
        let hint = "A floor never goes below a slot that was signed, or below the floor before.";
        let names = higher.iter().map(|(name, _)| name);
        env.ui.warn(&warning.with_hint(hint).blaming(names));
    }
}

/// Replaces the journal if it is damaged, and says what was lost with it.
fn replace_journal(env: &Env<'_>) -> Result<()> {
    let store = env.store()?;
    let has_marks = store.has_copy_of_marks()?;
    if !store.replace_damaged_journal()? {
        return Ok(());
    }
    let cause = "the journal starts afresh: every other key signs nothing until its slot is set";
    env.ui.warn(&Code::SLOT_FLOOR.because(cause));
    if !has_marks {
        let cause = "marks.db is missing or damaged too, so the store may have forgotten which \
                     keys are shares, which must give slots, and which successors they approved";
        env.ui.warn(&Code::MARKS_LOST.because(cause));
    }
    Ok(())
}

/// Changes the slot limits of the key `name`, or else of all the keys that are numbered from it.
/// With `new_journal`, a damaged journal is replaced first.
pub fn set_slot(
    env: &Env<'_>,
    name: &KeyName,
    setting: &Setting,
    new_journal: bool,
) -> Result<Vec<SlotFloor>> {
    let store = env.store()?;
    let names = lookup::keys_named(env, std::slice::from_ref(name))?;
    let public_key = |name| Ok(store.public_key(name)?.public_key);
    let keys = names.iter().map(public_key).collect::<Result<Vec<_>>>()?;
    if new_journal {
        replace_journal(env)?;
    }
    let before = store.standings(&keys)?;
    match setting.floor {
        Some(NewFloor::Raised(floor)) => query_great_leap(env, names.iter().zip(&before), floor)?,
        Some(NewFloor::Lowered(floor)) => confirm_lowering(env, names.iter().zip(&before), floor)?,
        None => {}
    }
    let after = store.set_limits(&names, setting)?;
    if let Some(NewFloor::Lowered(floor)) = setting.floor {
        warn_if_not_lowered(env, names.iter().zip(&after), floor);
    }
    let floors = names.iter().zip(after).map(|(name, standing)| SlotFloor {
        name: name.to_string(),
        slot: standing.limits.floor.map(Integer),
        require_slot: standing.limits.requires_slot,
        keep: standing.limits.keep.map(NonZeroU64::get).map(Integer),
    });
    Ok(floors.collect())
}
