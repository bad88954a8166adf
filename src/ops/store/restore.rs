//! Restoring a backup, and telling the operator that its keys are on hold.

use crate::disk::Source;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::error::{Code, Result, counted};
use crate::ops::{Env, keys};
use crate::store::Credentials;

pub fn restore(
    env: &Env<'_>,
    source: &Source,
    only: &[KeyName],
    own: Option<&Credentials>,
) -> Result<Vec<PublicKeyDocument>> {
    let names = env
        .store()?
        .restore(source, only, &env.credentials, own, env.ui)?;
    let cause = format!(
        "restored {}, which may have signed slots or handovers since the backup; --slot is refused for now",
        counted(names.len(), "key")
    );
    env.ui.warn(&Code::SLOT_FLOOR.because(cause));
    keys::show_each(env, &names)
}
