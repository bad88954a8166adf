//! A holder's answer to a request: read it, agree to it, and sign each root with a share.
//!
//! The roots are worked out here under the deposit or exit domain. None can be a block or a vote,
//! so the slot journal has no say in them.

use std::collections::HashMap;
use std::path::Path;

use super::request::{self, Task};
use crate::codec::hex::Digest;
use crate::document::name::KeyName;
use crate::document::signature::Partial;
use crate::error::{Code, Result, counted};
use crate::ops::keys::lookup::{self, NameMatches, Seat};
use crate::ops::{Env, sign};
use crate::runtime::parallel;
use crate::store::{Entry, Store};

/// What [`lookup::of_name`] gives for each task, reading each imported share's key only once.
fn seats(store: &Store, name: &KeyName, tasks: &[Task]) -> Result<Vec<Result<Seat>>> {
    let mut imported = HashMap::new();
    for name in NameMatches::of(store, name)?.numbered {
        // A damaged entry is reported below, for the tasks that it may have served.
        imported.extend(store.public_key(&name).ok().map(|it| (it.public_key, name)));
    }
    let seat_in = |task: &Task| {
        if let Some(seat) = lookup::of_exact(store, name, &task.committee)? {
            return Ok(seat);
        }
        let mut members = task.committee.members.iter();
        match members.find_map(|member| imported.get_key_value(&member.public_key)) {
            Some((key, name)) => Ok(Seat {
                entry: Entry::key(name),
                holder_key: key.clone(),
            }),
            None => lookup::of_name(store, name, &task.committee),
        }
    };
    Ok(tasks.iter().map(seat_in).collect())
}

/// `approved` is the id that the holder got from the request's author. One item that fails does
/// not stop the rest.
pub fn sign(
    env: &Env<'_>,
    name: &KeyName,
    committees: &Path,
    path: &Path,
    approved: Option<Digest>,
) -> Result<Vec<Result<Partial>>> {
    let (request, tasks) = request::load(env, path, committees)?;
    let seats = seats(env.store()?, name, &tasks)?;
    if let (Some(Err(fault)), None) = (seats.first(), seats.iter().flatten().next()) {
        return Err(fault.clone());
    }
    let (details, ui) = (request.in_words(), env.ui);
    match approved {
        Some(id) if id == request.id() => details.iter().for_each(|line| ui.note(line)),
        Some(id) => {
            let cause = format!("this is request {}, and you approved {id}", request.id());
            return Err(Code::REQUEST_MISMATCH.because(cause));
        }
        None => ui.ask(&details, "Sign this request?", "--request-id")?,
    }
    let unlocked = env.unlock()?;
    let work: Vec<_> = tasks.iter().zip(seats).collect();
    ui.start("Signing", work.len());
    let partials = parallel::map(
        &work,
        2,
        |(
            Task {
                committee, message, ..
            },
            seat,
        )| {
            let seated = seat.clone()?.open(&unlocked, committee)?;
            let part = committee
                .sign(&message.signed, &[(seated.member, &seated.held)])
                .pop()
                .flatten();
            ui.advance(1);
            let damaged = || format!("the {} does not match its public key", seated.seat.entry);
            part.and_then(|part| sign::partial(committee, message.sha256, part))
                .ok_or_else(|| Code::STORE_DAMAGED.because(damaged()))
        },
    );
    ui.note(&format!(
        "Made {}",
        counted(partials.iter().flatten().count(), "partial")
    ));
    Ok(partials)
}
