//! A holder's answer to a request: read it, agree to it, and sign each root with a share.

use std::collections::HashMap;
use std::path::Path;

use super::request::{self, Task};
use crate::codec::hex::Digest;
use crate::document::name::KeyName;
use crate::document::signature::Signed;
use crate::error::{Code, Result, counted};
use crate::ops::Env;
use crate::ops::keys::lookup::{self, NameMatches};
use crate::store::Store;
use crate::store::signer::{Content, Job, StoredKey, Subject};

/// Finds the share for each task as [`lookup::of_name`] would, but reads each public key only once.
fn keys_for(store: &Store, name: &KeyName, tasks: &[Task]) -> Result<Vec<Result<StoredKey>>> {
    let mut imported = HashMap::new();
    for name in NameMatches::of(store, name)?.numbered {
        // A damaged entry is reported below, for the tasks that it may have served.
        imported.extend(store.public_key(&name).ok().map(|it| (it.public_key, name)));
    }
    let key_in = |task: &Task| {
        if let Some(stored) = lookup::of_exact(store, name, &task.committee)? {
            return Ok(stored);
        }
        let mut members = task.committee.members.iter();
        match members.find_map(|member| imported.get_key_value(&member.public_key)) {
            Some((key, name)) => Ok(StoredKey::key(name, key.clone())),
            None => lookup::of_name(store, name, &task.committee),
        }
    };
    Ok(tasks.iter().map(key_in).collect())
}

/// Signs the items of a request. `approved` is the id that the holder got from the request's author.
/// One item that fails does not stop the rest.
pub fn sign(
    env: &Env<'_>,
    name: &KeyName,
    committees: &Path,
    path: &Path,
    approved: Option<Digest>,
) -> Result<Vec<Result<Signed>>> {
    let (request, tasks) = request::load(env, path, committees)?;
    let found = keys_for(env.store()?, name, &tasks)?;
    if let (Some(Err(fault)), None) = (found.first(), found.iter().flatten().next()) {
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
    let signer = env.signer()?;
    let jobs = tasks.iter().zip(found).map(|(task, key)| {
        let content = Content::Operation {
            network: &request.network,
            action: task.item.action,
        };
        Ok(Job {
            keys: vec![key?],
            subject: Subject {
                committee: Some(&task.committee),
                content,
            },
        })
    });
    ui.start("Signing", tasks.len());
    let partials = signer.sign(&Vec::from_iter(jobs), ui)?;
    ui.note(&format!(
        "Made {}",
        counted(partials.iter().flatten().count(), "partial")
    ));
    Ok(partials)
}
