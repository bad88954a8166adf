//! Combining the holders' partials on a request. One validator's shortfall does not hold up another.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::request::{self, Task};
use crate::chain::bytes::Fixed;
use crate::chain::ethereum::ValidatorKey;
use crate::chain::ethereum::action::Operation;
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::disk::Existing;
use crate::document::Document;
use crate::document::name::MemberName;
use crate::document::outcome::{State, Status};
use crate::error::{Code, Error, Result, counted, some_of};
use crate::ops::Env;
use crate::ops::combine::Tally;
use crate::ops::combine::inputs::Inputs;
use crate::scheme::signers::Signers;

#[derive(Serialize)]
struct ItemStatus {
    committee: Digest,
    public_key: ValidatorKey,
    #[serde(skip_serializing_if = "Option::is_none")]
    validator_index: Option<Integer>,
    state: State,
    signers: Vec<MemberName>,
    missing: Vec<MemberName>,
}

/// The `status` document of `combine --request`, which adds who has signed for each validator.
#[derive(Serialize)]
pub struct RequestStatus {
    #[serde(flatten)]
    overall: Status,
    request: Digest,
    items: Vec<ItemStatus>,
}

impl Document for RequestStatus {
    const KIND: &'static str = Status::KIND;
}

pub struct Collected {
    /// The signed operations of the validators that have enough partials.
    pub operations: Vec<Operation>,
    pub status: RequestStatus,
    /// The error to exit with, if some validator has too few partials.
    pub shortfall: Option<Error>,
}

/// Hands each partial to its committee's tally. A record that belongs to no committee goes to the
/// first tally, which rejects it and says why.
fn distribute(tasks: &[Task], tallies: &mut [Tally<'_>], paths: &[PathBuf]) {
    let places: HashMap<Digest, usize> = tasks.iter().map(|it| it.committee.id).zip(0..).collect();
    let members = tasks.iter().map(|task| task.committee.members.len()).sum();
    Inputs::read_ahead(paths).each(members, |file, offer| {
        let partial = offer.partial.as_ref().ok();
        let place = partial.and_then(|it| places.get(&it.committee).copied());
        if let Some(tally) = tallies.get_mut(place.unwrap_or(0)) {
            tally.offer(file, offer);
        }
    });
}

/// Combines the partials on a request into a signed operation for each validator that has enough.
/// With `out_dir`, each finished exit is written there, even if other validators are still short.
pub fn combine(
    env: &Env<'_>,
    committees: &Path,
    path: &Path,
    partials: &[PathBuf],
    out_dir: Option<(&Path, Existing)>,
) -> Result<Collected> {
    let (request, tasks) = request::load(env, path, committees)?;
    if out_dir.is_some()
        && tasks
            .iter()
            .any(|task| task.item.action.validator_index().is_none())
    {
        let error = Code::USAGE.because("--out-dir is for exits, and deposits go in one file");
        return Err(error.with_hint("Pass -o."));
    }
    let tallies = tasks
        .iter()
        .map(|task| Tally::new(env, &task.committee, &task.message));
    let mut tallies = tallies.collect::<Result<Vec<_>>>()?;
    distribute(&tasks, &mut tallies, partials);

    let (mut operations, mut items, mut overall) =
        (Vec::new(), Vec::new(), Status::done(Vec::new()));
    for (
        Task {
            item, committee, ..
        },
        tally,
    ) in tasks.iter().zip(tallies)
    {
        let gathered = tally.gather();
        let names = |set: &Signers| {
            committee
                .members_in(set)
                .map(|it| it.name.clone())
                .collect()
        };
        // A tally gives a signature only after verifying it under the group key.
        if let Some(signature) = &gathered.signature {
            let signature = Fixed::of(signature)?;
            operations.push(
                item.action
                    .signed(item.public_key, &request.network, signature),
            );
        }
        let status = ItemStatus {
            committee: item.committee,
            public_key: item.public_key,
            validator_index: item.action.validator_index(),
            state: gathered.signature.map_or(State::Waiting, |_| State::Done),
            signers: names(&gathered.signers),
            missing: names(&gathered.signers.absent()),
        };
        let (key, count, needed) = (item.public_key, status.signers.len(), committee.quorum);
        let signers = some_of(&status.signers);
        env.ui.note(&format!(
            "0x{key}: {count} signed, {needed} needed: {signers}"
        ));
        overall
            .rejected
            .extend(gathered.rejected.unwrap_or_default());
        items.push(status);
    }
    if let Some((directory, existing)) = out_dir.filter(|_| !operations.is_empty()) {
        overall.wrote = super::write_exits(directory, &operations, existing)?;
    }
    let shortfall = shortfall(&items, &mut overall);
    let status = RequestStatus {
        overall,
        request: request.id(),
        items,
    };
    Ok(Collected {
        operations,
        status,
        shortfall,
    })
}

fn shortfall(items: &[ItemStatus], overall: &mut Status) -> Option<Error> {
    let waiting: Vec<_> = items
        .iter()
        .filter(|item| item.state == State::Waiting)
        .collect();
    if waiting.is_empty() {
        return None;
    }
    let missing: BTreeSet<_> = waiting
        .iter()
        .flat_map(|item| item.missing.clone())
        .collect();
    (overall.state, overall.missing) = (State::Waiting, missing.into_iter().collect());
    let (count, all) = (waiting.len(), counted(items.len(), "validator"));
    let cause = format!(
        "too few signed for {count} of {all}. Missing: {}",
        some_of(&overall.missing)
    );
    Some(
        Code::QUORUM_NOT_REACHED
            .because(cause)
            .blaming(&overall.missing),
    )
}
