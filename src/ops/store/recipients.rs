//! Listing, adding and removing recovery recipients.

use serde::Serialize;

use crate::codec::sealed::AnyRecipient;
use crate::document::Document;
use crate::error::{Code, Result};
use crate::ops::Env;

const MAX_RECIPIENTS: usize = 16;

#[derive(Serialize)]
pub struct Recipients {
    recipients: Vec<String>,
}

impl Document for Recipients {
    const KIND: &'static str = "recipients";
}

impl Recipients {
    fn of(list: &[AnyRecipient]) -> Self {
        Self {
            recipients: list.iter().map(ToString::to_string).collect(),
        }
    }
}

pub fn list(env: &Env<'_>) -> Result<Recipients> {
    Ok(Recipients::of(&env.unlock()?.recovery_recipients()?))
}

pub fn add(env: &Env<'_>, recipient: AnyRecipient) -> Result<Recipients> {
    if matches!(recipient, AnyRecipient::Classic(_)) {
        let cause = "this recipient is not post-quantum, so neither is the store from now on";
        let hint = "Make a recovery key with `age-keygen -pq`.";
        env.ui
            .warn(&Code::RECOVERY_RECIPIENT.because(cause).with_hint(hint));
    }
    edit_recipients(env, |list| {
        if !list.contains(&recipient) {
            list.push(recipient);
        }
        let cause = format!("it is past the limit of {MAX_RECIPIENTS} recovery recipients");
        (list.len() <= MAX_RECIPIENTS)
            .then_some(())
            .ok_or_else(|| Code::OVER_LIMIT.because(cause))
    })
}

pub fn remove(env: &Env<'_>, recipient: &AnyRecipient) -> Result<Recipients> {
    let remaining = edit_recipients(env, |list| {
        let absent = || {
            let error = Code::NO_SUCH_KEY.because("that is not one of the recovery recipients");
            error.with_hint("`sigfold store recipient list` shows them.")
        };
        list.remove(
            list.iter()
                .position(|known| known == recipient)
                .ok_or_else(absent)?,
        );
        Ok(())
    })?;
    env.ui
        .note("Copies and backups that were made earlier still open with that key.");
    Ok(remaining)
}

fn edit_recipients(
    env: &Env<'_>,
    edit: impl FnOnce(&mut Vec<AnyRecipient>) -> Result<()>,
) -> Result<Recipients> {
    let mut edited = Recipients::of(&[]);
    env.unlock()?.edit_recipients(env.ui, |list| {
        edit(list).map(|()| edited = Recipients::of(list))
    })?;
    Ok(edited)
}
