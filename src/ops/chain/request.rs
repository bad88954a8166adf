//! Reading a request beside the committees that it is put to.

use std::collections::HashMap;
use std::path::Path;

use super::origin;
use crate::chain::bytes::Fixed;
use crate::chain::ethereum::ValidatorKey;
use crate::chain::ethereum::request::{Item, Request, RequestDocument};
use crate::disk::Source;
use crate::document::Document;
use crate::document::choice::KeyType;
use crate::document::committee::Committee;
use crate::error::{Code, Locate, Result, counted, some_of};
use crate::ops::{Env, input};
use crate::signing::Checked;
use crate::signing::message::Message;

/// One item of a request, with its committee and with its signing root as the message to sign.
pub struct Task {
    pub item: Item,
    pub committee: Checked,
    pub message: Message<'static>,
}

pub fn validator_key(committee: &Committee) -> Result<ValidatorKey> {
    match &committee.group_public_key {
        Some(key) if committee.key_type == KeyType::Bls => Fixed::of(key),
        _ => Err(Code::UNSUPPORTED_SCHEME
            .because("only a threshold committee with keys of type bls can be a validator")
            .with_hint("Make one with `sigfold dkg init` or `sigfold key split`.")),
    }
}

/// Reads a request, and gives a task for each item whose committee is at `committees`.
pub fn load(env: &Env<'_>, path: &Path, committees: &Path) -> Result<(Request, Vec<Task>)> {
    let request = input::read_json(Source::named(path), RequestDocument::LIMIT, Request::read)?;
    let mut given = HashMap::new();
    for (source, committee) in env.committee_set(&[committees.into()])?.committees {
        given.insert(committee.id, (committee, source));
    }
    let (mut tasks, mut left_out) = (Vec::new(), Vec::new());
    for item in request.items() {
        let Some((committee, source)) = given.remove(&item.committee) else {
            left_out.push(item.public_key);
            continue;
        };
        // The key that the request shows must be the committee's. An exit's signing root holds no
        // key, so a request could otherwise show one validator's key and get the exit of another.
        if validator_key(&committee).at(&source)? != item.public_key {
            let cause = format!(
                "the request gives its key as {}, which it is not",
                item.public_key
            );
            return Err(Code::REQUEST_MISMATCH.because(cause).at(source));
        }
        tasks.push(Task {
            item: *item,
            message: Message::new(request.signing_root(item).0.to_vec(), Some(&committee)),
            committee: env.trust(committee).at(source)?,
        });
    }
    if tasks.is_empty() {
        let cause = format!(
            "the request is for no committee in {}",
            committees.display()
        );
        return Err(Code::WRONG_COMMITTEE.because(cause));
    }
    let items = tasks.iter().map(|it| {
        (
            it.committee.cluster.as_ref(),
            it.item.public_key,
            it.item.action,
        )
    });
    origin::check(env, &request.network, items)?;
    if !left_out.is_empty() {
        let (count, keys) = (counted(left_out.len(), "validator"), some_of(&left_out));
        let cause = format!("passing over {count} whose committee is not given: {keys}");
        env.ui
            .warn(&Code::IGNORED_INPUT.because(cause).blaming(left_out));
    }
    Ok((request, tasks))
}
