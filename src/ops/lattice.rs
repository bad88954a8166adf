//! Starting a lattice signing run, taking a step in it, and watching it.

use std::path::Path;
use std::time::Duration;

use super::input::message::MessageSource;
use super::keys::lookup;
use super::{Env, handover};
use crate::ceremony::directory::Wait;
use crate::ceremony::lattice::{self, Report, Run, RunMember};
use crate::codec::hex::Digest;
use crate::disk::Source;
use crate::document::committee::Committee;
use crate::document::key::AggregateKeyDocument;
use crate::document::name::{KeyName, MemberName};
use crate::document::outcome::State;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result, abridged, some_of};
use crate::scheme::signers::Signers;
use crate::signing::{self, labels};

/// The committee and the message as the user gives them. A step compares the directory with
/// these, so that whoever handles the directory cannot choose what a member signs.
pub struct Terms {
    committee: Committee,
    message_sha256: Digest,
    next: Option<Committee>,
}

/// What the committee signs.
pub enum Signed<'a> {
    Message(MessageSource),
    /// A handover to the committee in this file.
    Handover(&'a Path),
}

impl Terms {
    pub fn read(env: &Env<'_>, committee: &Path, signed: Signed<'_>) -> Result<Self> {
        let committee = env.read_committee(Source::named(committee))?;
        if !committee.scheme.is_lattice() {
            let cause = format!("scheme {} does not sign in rounds", committee.scheme);
            let hint = "Use `sigfold sign` and `sigfold combine`.";
            return Err(Code::UNSUPPORTED_SCHEME.because(cause).with_hint(hint));
        }
        let (message_sha256, next) = match signed {
            Signed::Message(message) => (message.sha256()?, None),
            Signed::Handover(path) => {
                let next = handover::read_next(env, &env.trust(committee.clone())?, path)?;
                (next.id, Some(Committee::clone(&next)))
            }
        };
        Ok(Self {
            committee,
            message_sha256,
            next,
        })
    }

    /// Refuses a run whose committee, message or successor is not the one that the user gave. A
    /// handover's run has its successor's id in place of a message's hash, and that id is the hash
    /// of bytes that anyone can write down. So the two kinds are told apart before hashes are
    /// compared, or a member who means to sign those bytes could be drawn into a handover.
    fn check_is_run(&self, run: &Run) -> Result<()> {
        labels::check_committee(&self.committee.id, &run.committee.id)?;
        let cause = match (&self.next, &run.next) {
            (None, Some(_)) => "it is a handover, and a message was given",
            (Some(_), None) => "it signs a message, and --handover was given",
            (None, None) | (Some(_), Some(_)) => {
                return labels::check_message(&self.message_sha256, &run.message_sha256);
            }
        };
        let hint = "Check that this is the directory of the run that you mean.";
        Err(Code::WRONG_MESSAGE.because(cause).with_hint(hint))
    }
}

/// The members with these names, or everyone if there are no names.
fn signers_named(env: &Env<'_>, committee: &Committee, names: &[MemberName]) -> Result<Signers> {
    let members = &committee.members;
    if names.is_empty() {
        return Ok(Signers::of(members.len(), 0..members.len()));
    }
    let (mut signers, mut strangers) = (Signers::none(members.len()), Vec::new());
    for name in names {
        match members.iter().position(|member| member.name == *name) {
            None => strangers.push(name),
            Some(position) if signers.insert(position) => {}
            Some(_) => {
                let cause = format!("--signer names {} more than once", abridged(name));
                env.ui.warn(&Code::DUPLICATE.because(cause));
            }
        }
    }
    if !strangers.is_empty() {
        let cause = format!("the committee has no member called {}", some_of(&strangers));
        let hint = "Give each signer a --signer of its own, with its name in the committee file.";
        return Err(Code::NOT_A_MEMBER.because(cause).with_hint(hint));
    }
    Ok(signers)
}

/// The one key under which the signatures of these members verify.
pub fn aggregate_key(
    env: &Env<'_>,
    committee: &Path,
    names: &[MemberName],
) -> Result<AggregateKeyDocument> {
    let committee = env.read_committee(Source::named(committee))?;
    signing::lattice::aggregate_key(&committee, &signers_named(env, &committee, names)?)
}

pub fn init(env: &Env<'_>, directory: &Path, terms: Terms, names: &[MemberName]) -> Result<Report> {
    let signers = signers_named(env, &terms.committee, names)?;
    let run = Run::create(
        directory,
        terms.committee,
        signers,
        terms.message_sha256,
        terms.next,
    )?;
    let mut report = lattice::watch(&run)?;
    let written = directory.join(Run::FILE).display().to_string();
    report.status.status.wrote.push(written);
    Ok(report)
}

pub fn status(env: &Env<'_>, directory: &Path) -> Result<Report> {
    let run = Run::open(directory)?;
    env.check_pin(&run.committee.id)?;
    env.check_profile(run.committee.profile)?;
    lattice::watch(&run)
}

pub fn step(
    env: &Env<'_>,
    directory: &Path,
    terms: &Terms,
    name: &KeyName,
    nonce_ttl: Option<Duration>,
    replaces: bool,
    wait: Wait,
) -> Result<Report> {
    let run = Run::open(directory)?;
    terms
        .check_is_run(&run)
        .at(directory.join(Run::FILE).display())?;
    let stored = lookup::of_name(env.store()?, name, &terms.committee)?;
    let position = run.committee.position_of_key(&stored.holder_key);
    if !position.is_some_and(|position| run.signers.contains(position)) {
        let signers = some_of(&Vec::from_iter(run.names()));
        let cause = format!("key `{name}` has nothing to do: this run's signers are {signers}");
        env.ui.warn(&Code::NOT_A_SIGNER.because(cause));
        return lattice::watch(&run);
    }
    // The member confirms a handover at its first step only. That step records the approval in the
    // store.
    if let Some(next) = &terms.next
        && !env
            .store()?
            .has_approved(&stored.holder_key, &run.committee, next)?
    {
        handover::confirm(env, &run.committee, next)?;
    }
    let unlocked = env.unlock()?;
    let Secret::Lattice(secret) = unlocked.key(name, &stored.holder_key)? else {
        return Err(Code::WRONG_KEY_TYPE.because(format!("`{name}` is not a lattice key")));
    };
    if let Some(next) = &terms.next {
        let key = (&stored.entry, &stored.holder_key);
        let warning = unlocked
            .store
            .approve_handover(key, &run.committee, next, replaces)?;
        warning.inspect(|warning| env.ui.warn(warning));
    }
    let own = RunMember {
        unlocked: &unlocked,
        name,
        key: &secret.key,
        nonce_ttl,
    };
    let mut wrote = Vec::new();
    let step = || {
        let mut report = lattice::step(&run, &own, env.ui)?;
        wrote.append(&mut report.status.status.wrote);
        Ok(report)
    };
    let is_waiting = |report: &Report| report.status.status.state == State::Waiting;
    let mut report = wait.repeat(step, is_waiting)?;
    report.status.status.wrote = wrote;
    Ok(report)
}
