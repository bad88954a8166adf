//! Restoring a backup.

use std::collections::BTreeSet;

use crate::disk::Source;

use crate::document::key::PublicKeyDocument;

use crate::error::{Code, Result, counted};
use crate::ops::Env;
use crate::ops::keys;
use crate::store::Credentials;

pub fn restore(
    env: &Env<'_>,
    source: &Source,
    own: Option<&Credentials>,
) -> Result<Vec<PublicKeyDocument>> {
    let names = env
        .store()?
        .restore(source, &env.credentials, own, env.ui)?;
    let cause = format!(
        "restored {}, which may have signed slots since the backup; --slot is refused for now",
        counted(names.len(), "key")
    );
    env.ui.warn(&Code::SLOT_FLOOR.because(cause));
    let names: BTreeSet<String> = names.iter().map(ToString::to_string).collect();
    let listed = keys::list(env)?.into_iter().flatten();
    Ok(listed
        .filter(|key| names.contains(key.member_name().as_str()))
        .collect())
}
