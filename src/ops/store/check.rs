//! Opening everything in the store, to find damage before it matters.

use crate::document::outcome::{Findings, Verdict};
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result, counted};
use crate::ops::Env;
use crate::ops::keys::{self};
use crate::runtime::parallel;
use crate::signing::threshold::is_share_of;
use crate::store::signer::open_share;
use crate::store::{Entry, Unlocked, is_about_lock};

enum Condition {
    Sound,
    /// The secret opens, and its public half is missing or is not its own.
    WrongPublicHalf(Box<Secret>),
    Damaged(Error),
}

fn examine_key(unlocked: &Unlocked, entry: &Entry) -> Condition {
    let secret = match unlocked.uncompared_key(&entry.name) {
        Ok(secret) => secret,
        Err(fault) => return Condition::Damaged(fault),
    };
    match unlocked.store.public_key(&entry.name) {
        Ok(public) if public == secret.public(&entry.name) => Condition::Sound,
        Err(fault) if fault.code() == Code::NO_SUCH_KEY || is_about_lock(&fault) => {
            Condition::Damaged(fault)
        }
        _ => Condition::WrongPublicHalf(Box::new(secret)),
    }
}

fn examine_share(env: &Env<'_>, unlocked: &Unlocked, entry: &Entry) -> Result<()> {
    let id = entry.share_in.unwrap_or_default();
    let committee = keys::committee_of_share(env, &entry.name, id)?;
    let (member, share) = open_share(unlocked, entry, &committee)?;
    match is_share_of(&committee, member, &share) {
        true => Ok(()),
        false => Err(Code::STORE_DAMAGED.because("it does not match its public share")),
    }
}

/// Opens every key and share, and reads the journal. With `repair`, wrong public halves are written
/// again from their secrets.
pub fn check(env: &Env<'_>, repair: bool) -> Result<Verdict> {
    let unlocked = env.unlock()?;
    let entries = unlocked.store.entries()?;
    let (mut damaged, mut to_repair) = (Vec::new(), Vec::new());
    let mut count = entries.len();
    for (entry, fault) in unlocked.store.lost_entries()? {
        env.ui.warn(&fault.at(&entry).blaming([&entry.name]));
        damaged.push(entry.name.to_string());
        count += 1;
    }
    env.ui.start("Opening keys", entries.len());
    for piece in entries.chunks(64) {
        unlocked.store.let_writers_pass()?;
        let keys = parallel::map(piece, 4, |entry| {
            entry
                .share_in
                .is_none()
                .then(|| examine_key(&unlocked, entry))
        });
        for (entry, condition) in piece.iter().zip(keys) {
            let of_share = || {
                examine_share(env, &unlocked, entry)
                    .map_or_else(Condition::Damaged, |()| Condition::Sound)
            };
            let fault = match condition.unwrap_or_else(of_share) {
                Condition::Sound => continue,
                Condition::WrongPublicHalf(secret) if repair => {
                    to_repair.push((&entry.name, secret));
                    continue;
                }
                Condition::WrongPublicHalf(_) => {
                    Code::STORE_DAMAGED.because("its public half is missing or does not match")
                }
                // Another process has changed the lock, or deleted the key, since the check began.
                Condition::Damaged(fault) if is_about_lock(&fault) => return Err(fault),
                Condition::Damaged(fault) if fault.code() == Code::NO_SUCH_KEY => {
                    count -= 1;
                    continue;
                }
                Condition::Damaged(fault) => fault,
            };
            let hint = Code::STORE_CHECK_FAILED.0.hint;
            env.ui
                .warn(&fault.at(entry).with_hint(hint).blaming([&entry.name]));
            damaged.push(entry.name.to_string());
        }
        env.ui.advance(piece.len());
    }
    if !to_repair.is_empty() {
        let mut change = unlocked.change()?;
        for (name, secret) in &to_repair {
            change.rewrite_public_half(name, secret)?;
        }
        change.commit()?;
        let count = counted(to_repair.len(), "key");
        env.ui
            .note(&format!("Wrote the public half of {count} again"));
    }
    if !damaged.is_empty() {
        let cause = format!("damaged: {} of {}", damaged.len(), counted(count, "key"));
        return Ok(Verdict::invalid(
            Code::STORE_CHECK_FAILED.because(cause).blaming(damaged),
        ));
    }
    env.ui.start("Reading the journal", 0);
    unlocked.store.check_journal()?;
    Ok(Verdict::valid(Findings {
        count: Some(count),
        ..Findings::default()
    }))
}
