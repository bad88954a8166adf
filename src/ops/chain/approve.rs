//! `sign --request`: the holder of a share reads a request, agrees to it, and signs each item's
//! signing root with that share.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::disguise;
use super::request::{self, Task};
use crate::chain::ethereum::ValidatorKey;
use crate::chain::ethereum::action::Action;
use crate::chain::ethereum::request::Request;
use crate::codec::hex::Digest;
use crate::document::name::KeyName;
use crate::document::signature::Signed;
use crate::error::{Class, Code, Error, Result, codes, counted, some_of};
use crate::ops::Env;
use crate::ops::keys::lookup::{self, NameMatches};
use crate::store::Keyring;
use crate::store::signer::{Content, Job, StoredKey, Subject};

codes! {
    ITEMS_NOT_HELD = "items_not_held", Refused,
        "Nothing was signed. Check --committee, and ask the request's author whose those keys are.";
}

/// Finds the share for each task as [`lookup::of_name`] would, but reads each public key only once.
fn keys_for(store: &dyn Keyring, name: &KeyName, tasks: &[Task]) -> Result<Vec<Result<StoredKey>>> {
    let mut imported = HashMap::new();
    for name in NameMatches::of(store, name)?.numbered {
        // A key whose entry is damaged is skipped here. `lookup::of_name` reports it below, for
        // each task that finds no other key.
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

/// What a holder has said about a request on the command line.
pub struct Approval {
    /// The request's id, as the holder got it from the request's author. If no id is given, the
    /// holder is asked on the terminal.
    pub id: Option<Digest>,
    /// Whether the holder signs only if they can sign every item.
    pub all_items: bool,
}

/// The validators of the request for which the holder has no committee or no share.
fn not_held(request: &Request, tasks: &[Task], keys: &[Result<StoredKey>]) -> Vec<ValidatorKey> {
    let held = tasks.iter().zip(keys).filter(|(_, key)| key.is_ok());
    let held: HashSet<_> = held.map(|(task, _)| task.item.public_key).collect();
    let validators = request.items().iter().map(|item| item.public_key);
    validators.filter(|key| !held.contains(key)).collect()
}

/// Words the warning that the holder has no share of some of a request's validators. Such a
/// validator may be a stranger's. The stranger can deposit for it first, with their own withdrawal
/// address, and then receives the stake that is deposited afterwards.
fn lacking_in_words(request: &Request, lacking: &[ValidatorKey]) -> Vec<String> {
    let (all, names) = (
        counted(request.items().len(), "validator"),
        some_of(lacking),
    );
    let mut lines = vec![format!(
        "You hold no share of {} of the {all}: {names}",
        lacking.len()
    )];
    if request
        .items()
        .iter()
        .any(|item| matches!(item.action, Action::Deposit(_)))
    {
        lines.push("Whoever does control such a key can take all that is deposited for it".into());
    }
    lines
}

/// Signs the items of a request. Unless all are required, one that fails does not stop the rest.
pub fn sign(
    env: &Env<'_>,
    name: &KeyName,
    committees: &Path,
    path: &Path,
    approval: &Approval,
) -> Result<Vec<Result<Signed>>> {
    let (request, tasks) = request::load(env, path, committees)?;
    let found = keys_for(env.keyring()?, name, &tasks)?;
    if let (Some(Err(fault)), None) = (found.first(), found.iter().flatten().next()) {
        return Err(fault.clone());
    }
    let (mut details, ui) = (request.in_words(), env.ui);
    let lacking = not_held(&request, &tasks, &found);
    if !lacking.is_empty() {
        let lines = lacking_in_words(&request, &lacking);
        if approval.all_items {
            return Err(Code::ITEMS_NOT_HELD
                .because(lines.join(". "))
                .blaming(lacking));
        }
        details.extend(lines);
    }
    for doubt in disguise::doubts(env.keyring()?, &tasks, &found)? {
        ui.warn(&doubt);
        details.push(format!("Warning: {}", doubt.message()));
    }
    match approval.id {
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
    // If the signer refuses one item for safety, the request's author is in doubt, so none of the
    // partials is given out. Under `--all-items`, any failure has that effect.
    let is_fatal = |fault: &&Error| approval.all_items || fault.class() == Class::Refused;
    let mut faults = partials.iter().filter_map(|it| it.as_ref().err());
    if let Some(fault) = faults.find(is_fatal) {
        return Err(fault.clone());
    }
    ui.note(&format!(
        "Made {}",
        counted(partials.iter().flatten().count(), "partial")
    ));
    Ok(partials)
}
