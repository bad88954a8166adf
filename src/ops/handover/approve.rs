//! The outgoing committee's side: each member checks the next committee and signs for it, and
//! anyone folds those partials into a handover.

use std::path::{Path, PathBuf};

use crate::disk::Source;
use crate::document::Document;
use crate::document::committee::Committee;
use crate::document::committee::changes::describe_changes;
use crate::document::handover::Handover;
use crate::document::name::KeyName;
use crate::document::outcome::Attempt;
use crate::document::signature::Signed;
use crate::error::{Locate, Result};
use crate::ops::combine::Tally;
use crate::ops::committee::folder::Folders;
use crate::ops::{Env, input, sign};
use crate::signing::Checked;
use crate::signing::handover::check_may_follow;
use crate::signing::message::Message;
use crate::store::signer::Content;

/// Reads the next committee and checks it in full, since a handover to an unusable committee would
/// end the chain for good. If the only `--pin` is the outgoing committee's, the next committee
/// needs none. If there are other pins, it must match one.
pub fn read_next(env: &Env<'_>, old: &Checked, path: &Path) -> Result<Checked> {
    let source = Source::named(path);
    let next = input::read_json(source.clone(), Committee::LIMIT, |json| {
        let next = Committee::read(json)?;
        if env.pins.iter().any(|pin| *pin != old.id) {
            env.check_pin(&next.id)?;
        }
        env.check_profile(next.profile)?;
        check_may_follow(old, &next).map(|()| next)
    })?;
    // A committee that was planted in a ceremony's folder can list the true holders beside a
    // stranger's group key, so the list of changes would not give it away.
    env.check_folder(source.clone(), &next, &mut Folders::default())?;
    env.check_after(next, Some(old)).at(source)
}

/// Shows how the next committee differs from the old one, and fails unless the user confirms.
pub fn confirm(env: &Env<'_>, old: &Committee, next: &Committee) -> Result<()> {
    let question = format!("Hand over to the committee of epoch {}?", next.epoch);
    env.ui.confirm(&describe_changes(old, next), &question)
}

/// Signs the handover with the key `name`, or with every member in the store. `replaces` lets a key
/// sign though it has approved another successor, which is otherwise refused as a fork.
pub fn sign(
    env: &Env<'_>,
    old: &Checked,
    next: &Checked,
    name: Option<&KeyName>,
    replaces: bool,
) -> Result<Vec<Result<Signed>>> {
    sign::as_members(env, old, name, || {
        confirm(env, old, next).map(|()| Content::Handover { next, replaces })
    })
}

pub fn combine(
    env: &Env<'_>,
    old: &Checked,
    next: &Checked,
    partials: &[PathBuf],
) -> Result<Attempt<Handover>> {
    let message = Message::of_handover(old, next)?;
    let mut tally = Tally::new(env, old, &message)?;
    tally.read(partials);
    let certified = tally.finish(false)?;
    Ok(certified.map(|certificate| Handover::new(Committee::clone(next), certificate)))
}
