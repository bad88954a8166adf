//! Following the committees from a trusted one, or from a trusted checkpoint, across epochs.

use std::collections::BTreeMap;

use super::checkpoint::Checkpoint;
use super::committee::{Committee, QUORUM, Turnout};
use super::values::Digest;
use crate::chain::report::{Named, Report};
use crate::codec::number::{Integer, Weight};
use crate::error::{Code, Error, Result};
use crate::runtime::parallel;
use crate::runtime::progress::Progress;

/// What the verifier trusts: a committee, a checkpoint's digest, or both.
pub struct Trust {
    pub committee: Option<Committee>,
    /// The digest of the trusted checkpoint, which must be among those that are verified.
    pub root: Option<Digest>,
}

/// Verifies every checkpoint, in any order, and reports the latest.
pub fn verify(
    mut checkpoints: Vec<Named<Checkpoint>>,
    trust: Trust,
    progress: &dyn Progress,
    report: &mut Report,
) -> Result<()> {
    checkpoints.sort_by_key(|it| (it.item.epoch(), it.item.sequence()));
    let root = trust.root.map(|root| find_root(root, &checkpoints));
    let root = root.transpose()?;
    report.checked.extend(root.map(|_| "trusted_root"));
    let unlisted = trust.committee.as_ref().map(|it| it.epoch);
    let unlisted = unlisted.filter(|&epoch| !lists_committee_of(epoch, &checkpoints));
    if let Some((root, epoch)) = root.zip(unlisted) {
        check_is_not_after(root, epoch)?;
    }
    let mut committees = BTreeMap::from_iter(trust.committee.map(|it| (it.epoch, it)));
    let mut turnouts = Vec::new();
    progress.start("Checking checkpoints", checkpoints.len());
    for epoch in checkpoints.chunk_by(|a, b| a.item.epoch() == b.item.epoch()) {
        turnouts.extend(check_epoch(epoch, &committees, trust.root, progress)?);
        epoch
            .iter()
            .try_for_each(|it| it.judge(learn_committee(&it.item, &mut committees)))?;
    }
    for [earlier, later] in checkpoints.array_windows() {
        later.judge(check_follows(&earlier.item, &later.item))?;
    }

    for name in ["quorum", "signatures"] {
        report.passed_for(name, turnouts.iter().any(Option::is_some));
    }
    if turnouts.iter().any(Option::is_none) {
        report.not_checked.push("trusted_root_signature");
    }
    report
        .not_checked
        .extend(unlisted.map(|_| "trusted_committee"));
    report.not_checked.extend(["freshness", "contents"]);
    report.fact("count", checkpoints.len());
    if let Some((latest, turnout)) = checkpoints.last().zip(turnouts.last()) {
        describe(&latest.item, turnout.as_ref(), report);
    }
    Ok(())
}

fn find_root(root: Digest, checkpoints: &[Named<Checkpoint>]) -> Result<&Checkpoint> {
    if let Some(found) = checkpoints.iter().find(|it| it.item.digest == root) {
        return Ok(&found.item);
    }
    let error = Code::PIN_MISMATCH.because(format!("no checkpoint here has the digest {root}"));
    Err(error.with_hint("Give the checkpoint that --trusted-root names along with the later ones."))
}

/// Whether one of the checkpoints ends the epoch before `epoch`, and so lists its committee.
fn lists_committee_of(epoch: u64, checkpoints: &[Named<Checkpoint>]) -> bool {
    let mut ends = checkpoints.iter().filter(|it| it.item.ends_epoch());
    ends.any(|it| it.item.epoch().checked_add(1) == Some(epoch))
}

/// A trusted committee that no checkpoint lists must not be of a later epoch than the trusted root.
/// Otherwise a made-up committee and its checkpoints, with the true root's file beside them, would
/// pass as if they followed from that root.
fn check_is_not_after(root: &Checkpoint, committee_epoch: u64) -> Result<()> {
    let root_epoch = root.epoch();
    if committee_epoch <= root_epoch {
        return Ok(());
    }
    let error = Code::MISSING_COMMITTEE.because(format!(
        "nothing here leads from the trusted root, in epoch {root_epoch}, to the committee of \
         epoch {committee_epoch}"
    ));
    Err(error.with_hint(
        "Add the last checkpoint of each epoch between them, or give only one of --trust and \
         --trusted-root.",
    ))
}

/// Checks the checkpoints of one epoch, and gives how much of the committee signed each. The
/// checkpoint whose digest is `root` is trusted, so its signature is checked only if its committee
/// is known.
fn check_epoch(
    checkpoints: &[Named<Checkpoint>],
    committees: &BTreeMap<u64, Committee>,
    root: Option<Digest>,
    progress: &dyn Progress,
) -> Result<Vec<Option<Turnout>>> {
    let committee = checkpoints
        .first()
        .and_then(|it| committees.get(&it.item.epoch()));
    let verifier = committee.map(Committee::verifier).transpose()?;
    let outcomes = parallel::map(checkpoints, 4, |named| {
        let outcome = match &verifier {
            Some(verifier) => named.item.check_signed(verifier).map(Some),
            None if root == Some(named.item.digest) => Ok(None),
            None => Err(missing(named.item.epoch(), committees)),
        };
        progress.advance(1);
        named.judge(outcome.and_then(|it| named.item.check_labels().map(|()| it)))
    });
    outcomes.into_iter().collect()
}

fn learn_committee(
    checkpoint: &Checkpoint,
    committees: &mut BTreeMap<u64, Committee>,
) -> Result<()> {
    let Some(next) = checkpoint.next_committee()? else {
        return Ok(());
    };
    if committees
        .get(&next.epoch)
        .is_some_and(|known| *known != next)
    {
        let cause = format!("it names a second committee for epoch {}", next.epoch);
        return Err(Code::CONFLICTING_CHAIN_DATA.because(cause));
    }
    committees.insert(next.epoch, next);
    Ok(())
}

/// Refuses two checkpoints that cannot lie on one chain in this order. Each is signed or trusted,
/// so a conflict shows that a committee has signed two histories.
fn check_follows(earlier: &Checkpoint, later: &Checkpoint) -> Result<()> {
    let is_next = earlier.sequence().checked_add(1) == Some(later.sequence());
    let fault = if later.digest == earlier.digest {
        return Ok(());
    } else if later.sequence() <= earlier.sequence() {
        "its number is not above that of"
    } else if earlier.ends_epoch() && later.epoch() == earlier.epoch() {
        "its epoch has already ended with"
    } else if is_next
        && later
            .summary
            .previous_digest
            .is_some_and(|it| it != earlier.digest)
    {
        "it names another predecessor than"
    } else {
        return Ok(());
    };
    let cause = format!(
        "{fault} checkpoint {}, {}",
        earlier.sequence(),
        earlier.digest
    );
    Err(Code::CONFLICTING_CHAIN_DATA.because(cause))
}

/// The error for a checkpoint of an epoch that the committees do not reach.
fn missing(epoch: u64, committees: &BTreeMap<u64, Committee>) -> Error {
    let error = Code::MISSING_COMMITTEE.because(format!(
        "it is of epoch {epoch}, whose committee is not known"
    ));
    error.with_hint(match committees.range(..epoch).next_back() {
        Some((known, _)) => {
            format!("Add the last checkpoint of epoch {known}, and of each epoch after it.")
        }
        None => "Trust that epoch's committee, or the last checkpoint of an earlier epoch.".into(),
    })
}

fn describe(checkpoint: &Checkpoint, turnout: Option<&Turnout>, report: &mut Report) {
    report.fact("epoch", Integer(checkpoint.epoch()));
    report.fact("sequence", Integer(checkpoint.sequence()));
    report.fact("digest", checkpoint.digest.to_string());
    report.fact(
        "content_digest",
        checkpoint.summary.content_digest.to_string(),
    );
    report.fact(
        "unix_time",
        Integer(checkpoint.summary.timestamp_ms.0 / 1000),
    );
    report.fact("ends_epoch", checkpoint.ends_epoch());
    if let Some(turnout) = turnout {
        report.fact("weight", Weight(turnout.weight));
        report.fact("quorum", Weight(QUORUM));
        report.fact("signers_count", turnout.signers);
        report.fact("members_count", turnout.members);
    }
}
