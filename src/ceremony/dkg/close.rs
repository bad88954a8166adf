//! The coordinator ends a round without those who are absent.

use super::confirmations::agreed;
use super::files::Files;
use super::outcome::Judge;
use super::rounds::{Rounds, Tally};
use super::state::Desk;
use super::{Author, Flow, Halt, Stop, Venue, names};
use crate::document::dkg::Round;
use crate::document::dkg::message::{Citation, Close, Slot};
use crate::document::dkg::progress::Standing;
use crate::error::{Code, Result, some_of};
use crate::scheme::bls::variant::Variant;
use crate::ui::Operator;

pub fn close<V: Variant>(
    venue: &Venue,
    author: &Author<'_>,
    round: Round,
    operator: &dyn Operator,
) -> Result<Stop> {
    let ceremony = &venue.ceremony;
    let cause = match &ceremony.coordinator {
        Some(it) if it.identity == author.holder() => None,
        Some(it) => Some(format!(
            "only the coordinator, {}, can close a round",
            it.name
        )),
        None => Some("this ceremony has no coordinator, so its rounds cannot be closed".into()),
    };
    if let Some(cause) = cause {
        let hint = "The coordinator is the identity that `dkg init --key` named.";
        return Err(Code::NOT_A_MEMBER.because(cause).with_hint(hint));
    }
    let (mut desk, mut files) = (
        Desk::open(author, ceremony.id, operator)?,
        Files::scan(venue)?,
    );
    let end = close_once::<V>(&mut desk, &mut files, round, operator);
    let mut stop = Stop::new(end, &files, Standing::default())?;
    if stop.cause.is_none() {
        stop.progress.status.round = Some(round.into());
    }
    Ok(stop)
}

fn close_once<V: Variant>(
    desk: &mut Desk<'_>,
    files: &mut Files<'_>,
    round: Round,
    operator: &dyn Operator,
) -> Flow<()> {
    desk.publish(files)?;
    let slot = Slot::close(round);
    if files.is_filled(slot) {
        return Ok(());
    }
    let mut rounds = Rounds::new(files, &desk.state.inputs);
    rounds.check_unchanged()?;
    let close = Close {
        round,
        files: list::<V>(&mut rounds, round, operator)?,
    };
    Ok(desk.send(files, slot.sender, close)?)
}

/// The files that count. A close cannot be undone, so none is made that dooms the ceremony for
/// want of files that may yet come.
fn list<V: Variant>(
    rounds: &mut Rounds<'_>,
    round: Round,
    operator: &dyn Operator,
) -> Flow<Vec<Citation>> {
    let (files, ceremony) = (rounds.files, rounds.files.ceremony());
    let judge = Judge {
        files,
        plan: &ceremony.plan::<V>()?,
        reader: None,
        progress: operator,
    };
    let (tally, is_enough) = match round {
        Round::Deal => {
            let dealings = rounds.dealings()?;
            let dealers = dealings.counted.chunk_by(|a, b| a.slot == b.slot).count();
            (dealings, dealers >= ceremony.dealers_needed())
        }
        Round::Report => {
            let reports = rounds.reports()?;
            let is_enough = !reports.counted.is_empty();
            if !is_enough {
                rounds.dealings()?.complete()?;
            }
            (reports, is_enough)
        }
        Round::Answer => {
            let cases = rounds.cases()?;
            let answers = rounds.answers(&cases)?;
            let is_enough = answers.missing.is_empty()
                || judge.sift(&cases, &answers.counted)?.0.len() >= ceremony.dealers_needed();
            (answers, is_enough)
        }
        Round::Confirm => {
            if agreed(files)?.is_none() {
                let cases = rounds.cases()?;
                rounds.answers(&cases)?.complete()?;
            }
            let slots = ceremony.senders(round).iter().map(|it| Slot::of(round, it));
            return Ok(files.cite(slots.filter_map(|slot| files.in_slot(slot).next())));
        }
    };
    let Tally {
        counted, missing, ..
    } = tally;
    let missing = names(missing);
    if !is_enough {
        return Err(Halt::Waiting(round, missing));
    }
    let has_begun = |later: &Round| {
        let mut senders = ceremony.senders(*later).iter();
        *later > round && senders.any(|it| files.is_filled(Slot::of(*later, it)))
    };
    if !missing.is_empty() && Round::ALL.iter().any(has_begun) {
        let details = [format!(
            "Someone has gone past {round}, so the files of {} may only be late in reaching you",
            some_of(&missing)
        )];
        operator.confirm(&details, "Close it without them, and risk a split?")?;
    }
    Ok(files.cite(counted))
}
