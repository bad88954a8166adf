//! Walks from a trusted committee to the latest one, as a light client does: each handover is
//! checked under the committee before it, and only that one committee is held in memory.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::pool::{Entry, Pool};
use crate::codec::hex::Digest;
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::document::committee::Committee;
use crate::document::handover::Handover;
use crate::document::outcome::{Attempt, State, Status, Verdict};
use crate::error::{Code, Error, Locate, Result, counted, some_of};
use crate::ops::input::HexOr;
use crate::ops::input::message::MessageSource;
use crate::ops::{Env, verify};
use crate::runtime::progress::Silent;
use crate::scheme::signers::Signers;
use crate::signing::message::Message;
use crate::signing::{Checked, Keys};

/// A chain that has been followed to its end.
pub struct Chain {
    pub latest: Checked,
    /// The id and epoch of each committee before the latest, oldest first.
    earlier: Vec<(Digest, Integer)>,
    /// The earlier committee whose epoch the caller asked for.
    kept: Option<Checked>,
}

/// A successor for which a quorum has signed.
struct Approved {
    place: String,
    signers: Signers,
}

/// Follows the handovers from the trusted committee at `first` to the latest committee. If the
/// caller will need an earlier committee too, `kept_epoch` names its epoch.
pub fn follow(
    env: &Env<'_>,
    first: &Path,
    handovers: &[PathBuf],
    kept_epoch: Option<Integer>,
) -> Result<Attempt<Chain>> {
    let mut chain = Chain {
        latest: env.committee(first)?,
        earlier: Vec::new(),
        kept: None,
    };
    env.ui.start("Reading handovers", 0);
    let mut pool = Pool::read(handovers, env.ui)?;
    env.ui.start("Following handovers", pool.count());
    while let Some((next, place)) = successor(env, &chain.latest, &mut pool)? {
        env.check_profile(next.profile).at(&place)?;
        let keys = Keys::decode_after(&next, &chain.latest, &Silent).at(&place)?;
        let old = std::mem::replace(&mut chain.latest, keys.of(next));
        chain.earlier.push((old.id, old.epoch));
        if kept_epoch == Some(old.epoch) {
            chain.kept = Some(old);
        }
    }

    let (epoch, id) = (chain.latest.epoch, chain.latest.id);
    let rest = pool.into_rest();
    if let Some(beyond) = rest.iter().find(|entry| entry.epoch > epoch) {
        return Ok(waiting(format!(
            "the chain stops at epoch {epoch}: no handover leads from committee {id} to epoch {} \
             or later, though {} leads to epoch {}",
            epoch.0 + 1,
            beyond.place,
            beyond.epoch
        )));
    }
    if !rest.is_empty() {
        let places = Vec::from_iter(rest.iter().map(|entry| &entry.place));
        let cause = format!(
            "these handovers are from before the first committee, or from another chain: {}",
            some_of(&places)
        );
        env.ui.warn(&Code::IGNORED_INPUT.because(cause));
    }
    // The latest committee is cached, except under `--assume-checked`: proofs of possession that it
    // inherited from the first committee may then never have been checked.
    if !chain.earlier.is_empty() && !env.assume_checked {
        env.remember(&chain.latest);
    }
    let count = counted(chain.earlier.len(), "handover");
    env.ui.note(&format!("Followed {count} to epoch {epoch}"));
    Ok(Attempt::Done(chain))
}

fn waiting<T>(cause: String) -> Attempt<T> {
    let status = Status {
        state: State::Waiting,
        ..Status::done(Vec::new())
    };
    Attempt::NotYet(status, Code::HANDOVER_MISSING.because(cause))
}

/// The one committee that `old` has handed over to, if any, and where that handover was read.
///
/// Anyone can write a handover that does not verify, so beside a valid one it is only a warning.
fn successor(env: &Env<'_>, old: &Checked, pool: &mut Pool) -> Result<Option<(Committee, String)>> {
    let (mut approved, mut faults) = (BTreeMap::new(), Vec::new());
    let mut found = None;
    for entry in pool.take_from(&old.id) {
        let checked = check(old, &pool.text_of(&entry)?);
        env.ui.advance(1);
        let Entry { place, .. } = entry;
        match checked.at(&place) {
            Ok((next, signers)) => {
                let known = approved.entry(next.id).or_insert_with(|| Approved {
                    place: place.clone(),
                    signers: Signers::none(old.members.len()),
                });
                signers
                    .positions()
                    .for_each(|at| _ = known.signers.insert(at));
                found.get_or_insert((next, place));
            }
            Err(fault) => faults.push(fault),
        }
    }
    if approved.len() > 1 {
        return Err(fork(old, &Vec::from_iter(approved.into_values())));
    }
    let mut faults = faults.into_iter();
    let fatal = found.is_none().then(|| faults.next()).flatten();
    faults.for_each(|fault| env.ui.warn(&fault.at("passing over a handover")));
    fatal.map_or(Ok(found), Err)
}

/// Checks all of a handover but the keys of its next committee, and gives who signed it.
fn check(old: &Checked, text: &str) -> Result<(Committee, Signers)> {
    let handover = Handover::read(&Json::new(text)?)?;
    let message = Message::of_handover(old, &handover.next)?;
    let (signers, claim) = verify::examine(old, &message, &handover.certificate)?;
    claim.map(|claim| claim.check()).transpose()?;
    verify::check_quorum(old, &signers)?;
    Ok((handover.next, signers))
}

/// Blames the members who signed for more than one successor. A threshold signature names nobody.
fn fork(old: &Committee, successors: &[Approved]) -> Error {
    let members = old.members.len();
    let (mut once, mut twice) = (Signers::none(members), Signers::none(members));
    for at in successors.iter().flat_map(|it| it.signers.positions()) {
        if !once.insert(at) && !old.scheme.is_threshold() {
            twice.insert(at);
        }
    }
    let culprits = Vec::from_iter(old.members_in(&twice).map(|member| &member.name));
    let places = Vec::from_iter(successors.iter().map(|it| &it.place));
    let mut cause = format!(
        "the committee of epoch {} approved {} different successors, in {}",
        old.epoch,
        successors.len(),
        some_of(&places)
    );
    if !culprits.is_empty() {
        cause += &format!("; these signed more than one: {}", some_of(&culprits));
    }
    Code::CONFLICTING_HANDOVERS.because(cause).blaming(culprits)
}

impl Chain {
    /// Verifies a certificate under the latest committee, or under the one of `epoch`, which must
    /// be the epoch that [`follow`] was asked to keep.
    pub fn verify(
        &self,
        epoch: Option<Integer>,
        message: MessageSource,
        certificate: &OsStr,
        allow_partial: bool,
    ) -> Result<Attempt<Verdict>> {
        let latest = self.latest.epoch;
        let committee = match epoch.filter(|&epoch| epoch != latest) {
            None => &self.latest,
            Some(epoch) if epoch > latest => {
                return Ok(waiting(format!(
                    "the chain stops at epoch {latest}: no handover leads to epoch {epoch}"
                )));
            }
            Some(epoch) => self.kept.as_ref().ok_or_else(|| {
                let cause = format!("the chain has no committee of epoch {epoch}");
                Code::WRONG_COMMITTEE.because(cause)
            })?,
        };
        let presented = verify::read_presented(certificate)?;
        let mut earlier = self
            .earlier
            .iter()
            .take_while(|(id, _)| *id != committee.id);
        if let HexOr::Document(document) = &presented
            && let Some((_, old)) = earlier.find(|(id, _)| *id == document.committee())
        {
            return Err(Code::SUPERSEDED.because(format!(
                "it is for the committee of epoch {old}, and the chain has reached epoch {latest}"
            )));
        }
        verify::presented(committee, message, presented, allow_partial).map(Attempt::Done)
    }
}
