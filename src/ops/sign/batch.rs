//! Many signatures on one unlock, each answered as soon as its line has arrived.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::{Output, PlainSigner, Withheld};
use crate::codec::hex::{Digest, Hex};
use crate::codec::number::Integer;
use crate::document::choice::Suite;
use crate::document::lines::Line;
use crate::document::name::KeyName;
use crate::document::{Layout, render};
use crate::error::{Code, Result, counted};
use crate::ops::committee::load::Committees;
use crate::ops::input::answers::{Answer, Failures};
use crate::ops::input::lines::{Lines, Pace};
use crate::ops::input::message::Message;
use crate::ops::keys::lookup::{self, Seated};
use crate::ops::{Env, sign, verify};
use crate::runtime::parallel;
use crate::signing::Checked;
use crate::store::{Entry, Unlocked};

const CHUNK: usize = 512;
const MAX_OPEN_SEATS: usize = 4096;

#[derive(Serialize)]
struct Echo<'a, T> {
    #[serde(flatten)]
    signed: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_hex: Option<&'a Hex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<Integer>,
}

/// What signs one line.
enum Pen {
    Plain(Arc<PlainSigner>),
    Member(Arc<Checked>, Arc<Seated>),
}

impl Pen {
    fn sign(&self, line: &Line, suite: Option<Suite>) -> Result<Withheld> {
        let slot = line.slot.map(|slot| slot.0);
        let fixed = match self {
            Self::Plain(_) => suite,
            Self::Member(committee, _) => committee.key_type.default_suite(),
        };
        verify::check_suite(fixed, line.suite)?;
        match self {
            Self::Plain(signer) => signer.sign(
                line.suite.or(suite),
                &Message::new(&*line.message_hex, None),
                slot,
            ),
            Self::Member(committee, seated) => {
                let message = Message::new(&*line.message_hex, Some(committee));
                let signed = sign::sign_seats(committee, &[seated], &message, slot).pop();
                signed.unwrap_or_else(|| Err(Code::NOT_A_MEMBER.because("nothing was signed")))
            }
        }
    }
}

/// The secrets that lines have called for so far.
struct Pens<'a> {
    env: &'a Env<'a>,
    name: &'a KeyName,
    unlocked: Unlocked,
    committees: Committees<'a>,
    usual: Option<Arc<Checked>>,
    plain: Option<Arc<PlainSigner>>,
    seats: HashMap<Digest, Arc<Seated>>,
}

impl Pens<'_> {
    fn for_line(&mut self, line: &Line) -> Result<Pen> {
        let named = line
            .committee
            .as_deref()
            .map(|path| self.committees.get(path));
        match named.transpose()?.or_else(|| self.usual.clone()) {
            Some(committee) => self
                .seat(&committee)
                .map(|seated| Pen::Member(committee, seated)),
            None => self
                .env
                .check_needs_no_pin()
                .and_then(|()| self.plain().map(Pen::Plain)),
        }
    }

    fn plain(&mut self) -> Result<Arc<PlainSigner>> {
        if let Some(signer) = &self.plain {
            return Ok(Arc::clone(signer));
        }
        let public = self.unlocked.store.public_key(self.name)?;
        let signer = PlainSigner {
            name: self.name.clone(),
            secret: self.unlocked.key(self.name, &public.public_key)?,
            public,
        };
        Ok(Arc::clone(self.plain.insert(Arc::new(signer))))
    }

    fn seat(&mut self, committee: &Checked) -> Result<Arc<Seated>> {
        if let Some(seated) = self.seats.get(&committee.id) {
            return Ok(Arc::clone(seated));
        }
        sign::check_has_partials(committee)?;
        let seat = lookup::of_name(&self.unlocked.store, self.name, committee)?;
        let seated = Arc::new(seat.open(&self.unlocked, committee)?);
        if self.seats.len() == MAX_OPEN_SEATS {
            self.seats.clear();
        }
        self.seats.insert(committee.id, Arc::clone(&seated));
        Ok(seated)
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
        sign::check_has_partials(committee)?;
        lookup::of_name(store, name, committee)?;
    } else if lookup::NameMatches::of(store, name)?.is_empty() {
        return Err(store.lacks(&Entry::key(name)));
    }
    let mut lines = Lines::open(path, Pace::Prompt)?;
    lines.parse = Line::read_request;
    let mut pens = Pens {
        env,
        name,
        unlocked: env.unlock()?,
        committees: Committees::new(env),
        usual: committee.map(Arc::new),
        plain: None,
        seats: HashMap::new(),
    };
    let mut failures = Failures::default();
    while let Some(chunk) = lines.chunk(CHUNK, env.ui)? {
        pens.committees.forget_paths();
        let jobs = chunk.iter().map(|(_, line)| {
            let line = line.as_ref().map_err(Clone::clone)?;
            Ok((pens.for_line(line)?, line))
        });
        let withheld = parallel::map(&jobs.collect::<Vec<Result<_>>>(), 8, |job| {
            let (pen, line) = job.as_ref().map_err(Clone::clone)?;
            pen.sign(line, suite)
        });
        let mut text = String::new();
        for ((place, line), output) in chunk.iter().zip(sign::release(store, withheld)?) {
            let (line, error) = (line.as_ref().ok(), output.as_ref().err());
            error.inspect(|fault| failures.note(place, fault));
            let body = Echo {
                signed: output.as_ref().ok().map(Output::tagged),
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
