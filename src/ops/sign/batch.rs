//! Many signatures on one unlock, each answered as soon as its line has arrived.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use crate::codec::hex::{Digest, Hex};
use crate::codec::number::Integer;
use crate::document::choice::{KeyType, Suite};
use crate::document::lines::Line;
use crate::document::name::KeyName;
use crate::document::{Layout, render};
use crate::error::{Result, counted};
use crate::ops::Env;
use crate::ops::committee::load::Committees;
use crate::ops::input::answers::{Answer, Failures};
use crate::ops::input::lines::{Lines, Pace};
use crate::ops::keys::lookup;
use crate::runtime::progress::Silent;
use crate::signing::message::Message;
use crate::signing::plain::suite_for;
use crate::signing::{Checked, labels, partial};
use crate::store::Entry;
use crate::store::signer::{Content, Job, StoredKey, Subject};

const CHUNK: usize = 512;
const MAX_REMEMBERED_KEYS: usize = 4096;

#[derive(Serialize)]
struct Echo<'a, T> {
    #[serde(flatten)]
    signed: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_hex: Option<&'a Hex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<Integer>,
}

/// Who signs one line.
#[derive(Clone)]
struct LineSigner {
    key: StoredKey,
    key_type: KeyType,
    committee: Option<Arc<Checked>>,
}

impl LineSigner {
    /// `suite` is the one on the command line, which a line may repeat and may not contradict.
    fn job<'a>(&'a self, line: &'a Line, suite: Option<Suite>) -> Result<Job<'a>> {
        let committee = self.committee.as_deref();
        let fixed = committee.map_or(suite, |_| self.key_type.default_suite());
        labels::check_suite(fixed, line.suite)?;
        let content = Content::Message {
            message: Message::new(&*line.message_hex, committee.map(|it| &**it)),
            suite: suite_for(self.key_type, line.suite.or(fixed))?,
            slot: line.slot.map(|slot| slot.0),
        };
        Ok(Job {
            keys: vec![self.key.clone()],
            subject: Subject { committee, content },
        })
    }
}

/// Finds who signs each line, and remembers it for each committee.
struct LineSigners<'a> {
    env: &'a Env<'a>,
    name: &'a KeyName,
    committees: Committees<'a>,
    default_committee: Option<Arc<Checked>>,
    known: HashMap<Option<Digest>, (StoredKey, KeyType)>,
}

impl LineSigners<'_> {
    fn for_line(&mut self, line: &Line) -> Result<LineSigner> {
        let named = line
            .committee
            .as_deref()
            .map(|path| self.committees.get(path));
        let committee = named
            .transpose()?
            .or_else(|| self.default_committee.clone());
        let id = committee.as_ref().map(|it| it.id);
        let (key, key_type) = match self.known.get(&id) {
            Some(known) => known.clone(),
            None => self.find(committee.as_deref())?,
        };
        if self.known.len() == MAX_REMEMBERED_KEYS {
            self.known.clear();
        }
        self.known
            .entry(id)
            .or_insert_with(|| (key.clone(), key_type));
        Ok(LineSigner {
            key,
            key_type,
            committee,
        })
    }

    fn find(&self, committee: Option<&Checked>) -> Result<(StoredKey, KeyType)> {
        let store = self.env.store()?;
        let Some(committee) = committee else {
            self.env.check_needs_no_pin()?;
            let public = store.public_key(self.name)?;
            return Ok((
                StoredKey::key(self.name, public.public_key),
                public.key_type,
            ));
        };
        partial::check_has_partials(committee)?;
        Ok((
            lookup::of_name(store, self.name, committee)?,
            committee.key_type,
        ))
    }
}

/// `emit` is given whole lines of JSON.
pub fn sign_batch(
    env: &Env<'_>,
    name: &KeyName,
    committee: Option<Checked>,
    suite: Option<Suite>,
    path: &Path,
    mut emit: impl FnMut(&str) -> Result<()>,
) -> Result<Failures> {
    let store = env.store()?;
    if let Some(committee) = &committee {
        partial::check_has_partials(committee)?;
        lookup::of_name(store, name, committee)?;
    } else if lookup::NameMatches::of(store, name)?.is_empty() {
        return Err(store.lacks(&Entry::key(name)));
    }
    let mut lines = Lines::open(path, Pace::Prompt)?;
    lines.parse = Line::read_request;
    let signer = env.signer()?;
    let mut signers = LineSigners {
        env,
        name,
        committees: Committees::new(env),
        default_committee: committee.map(Arc::new),
        known: HashMap::new(),
    };
    let mut failures = Failures::default();
    while let Some(chunk) = lines.chunk(CHUNK, env.ui)? {
        signers.committees.forget_paths();
        let found = Vec::from_iter(chunk.iter().map(|(_, line)| -> Result<_> {
            let line = line.as_ref().map_err(Clone::clone)?;
            Ok((signers.for_line(line)?, line))
        }));
        let jobs = Vec::from_iter(found.iter().map(|found| {
            let (who, line) = found.as_ref().map_err(Clone::clone)?;
            who.job(line, suite)
        }));
        let mut text = String::new();
        for ((place, line), output) in chunk.iter().zip(signer.sign(&jobs, &Silent)?) {
            let (line, error) = (line.as_ref().ok(), output.as_ref().err());
            error.inspect(|fault| failures.note(place, fault));
            let body = Echo {
                signed: output.as_ref().ok(),
                message_hex: line.map(|line| &line.message_hex),
                slot: line.and_then(|line| line.slot),
            };
            let line = place.number;
            text += &render(&Answer { body, line, error }, Layout::Line)?;
        }
        emit(&text)?;
    }
    env.ui
        .note(&format!("Answered {}", counted(lines.count, "line")));
    Ok(failures)
}
