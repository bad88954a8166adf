//! What the agent does with a request that has arrived whole.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use super::committees::Committees;
use super::frame::MAX_SIGNATURES;
use super::policy::Policy;
use super::protocol::{
    Body, ContentRequest, Fault, JobRequest, SignReply, SignRequest, SignatureReply,
};
use crate::codec::hex::{Digest, Hex};
use crate::codec::number::Integer;
use crate::document::name::KeyName;
use crate::error::{Code, Error, Result};
use crate::runtime::parallel::locked;
use crate::runtime::progress::Silent;
use crate::signing::message::{Message, multisig};
use crate::signing::plain::suite_for;
use crate::signing::{Checked, partial};
use crate::store::signer::{Content, Job, Released, StoredKey, Subject};
use crate::store::{Resident, Store};
use crate::ui::{Event, Ui};

pub struct Service<'a> {
    pub(super) store: Store,
    pub(super) ui: &'a dyn Ui,
    policy: Policy,
    /// The unlocked store. It is `None` once the agent has ended.
    resident: Mutex<Option<Resident>>,
    /// When the agent expires, by the wall clock and by the monotonic clock. Either ends it, since
    /// the first can be set back and the second stops while the machine is suspended.
    deadline: Option<(SystemTime, Instant)>,
    committees: Committees,
}

/// The committees that one request names, each checked or refused.
type Named = HashMap<Digest, Result<Arc<Checked>>>;

fn malformed(what: &str) -> Error {
    Code::MALFORMED.because(format!("the request {what}"))
}

fn attachment(attachments: &[Vec<u8>], at: usize) -> Result<&[u8]> {
    let found = attachments.get(at).map(Vec::as_slice);
    found.ok_or_else(|| malformed("lacks an attachment"))
}

fn subject_of<'a>(
    job: &'a JobRequest,
    named: &'a Named,
    attachments: &'a [Vec<u8>],
) -> Result<Subject<'a>> {
    let checked = |id: &Digest| match named.get(id) {
        Some(outcome) => outcome.as_deref().map_err(Clone::clone),
        None => Err(malformed("lacks a committee")),
    };
    let committee = job.committee.as_ref().map(checked).transpose()?;
    committee
        .iter()
        .try_for_each(|it| partial::check_has_partials(it))?;
    let content = match &job.content {
        &ContentRequest::Message {
            ref body,
            suite,
            slot,
        } => {
            let message = match (body, multisig(committee.map(|it| &**it))) {
                (&Body::Attached(at), None) => Message::new(attachment(attachments, at)?, None),
                (&Body::Sha256(hash), Some(committee)) => Message::in_payload(&committee.id, hash),
                _ => return Err(malformed("gives the message in the wrong form")),
            };
            Content::Message {
                message,
                suite,
                slot,
            }
        }
        &ContentRequest::Operation {
            ref network,
            action,
        } => network
            .check()
            .map(|()| Content::Operation { network, action })?,
        ContentRequest::Handover { next } => Content::Handover {
            next: checked(next)?,
            replaces: false,
        },
    };
    Ok(Subject { committee, content })
}

impl<'a> Service<'a> {
    pub fn new(resident: Resident, policy: Policy, ttl: Option<Duration>, ui: &'a dyn Ui) -> Self {
        let from_now = |ttl| {
            SystemTime::now()
                .checked_add(ttl)
                .zip(Instant::now().checked_add(ttl))
        };
        Self {
            store: resident.store().clone(),
            ui,
            policy,
            resident: Mutex::new(Some(resident)),
            deadline: ttl.and_then(from_now),
            committees: Committees::default(),
        }
    }

    pub fn expires(&self) -> Option<SystemTime> {
        self.deadline.map(|(by_date, _)| by_date)
    }

    fn resident(&self) -> MutexGuard<'_, Option<Resident>> {
        locked(&self.resident)
    }

    /// Wipes the secret. Nothing is signed afterwards.
    pub(super) fn end(&self) {
        *self.resident() = None;
    }

    /// Runs `work` on the unlocked store, or gives `None` if the agent has ended or expired. It
    /// fails if the store's credential has changed.
    fn while_running<T>(&self, work: impl FnOnce(&Resident) -> Result<T>) -> Result<Option<T>> {
        let is_past =
            |(by_date, by_uptime)| SystemTime::now() >= by_date || Instant::now() >= by_uptime;
        let resident = self.resident();
        let running = resident
            .as_ref()
            .filter(|_| !self.deadline.is_some_and(is_past));
        running
            .map(|it| it.check_lock().and_then(|()| work(it)))
            .transpose()
    }

    pub(super) fn is_running(&self) -> Result<bool> {
        Ok(self.while_running(|_| Ok(()))?.is_some())
    }

    /// The committees that a request names. It gives `None` if one is neither known nor attached,
    /// and the client must then send them.
    fn committees_of(&self, request: &SignRequest, attachments: &[Vec<u8>]) -> Option<Named> {
        let mut named = Named::new();
        for id in request.jobs.iter().flat_map(JobRequest::committees) {
            if named.contains_key(&id) {
                continue;
            }
            let checked = match self.committees.get(&id) {
                Some(checked) => Ok(checked),
                None => attachment(attachments, *request.committees.get(&id)?)
                    .and_then(|file| self.committees.check(&id, file)),
            };
            named.insert(id, checked);
        }
        Some(named)
    }

    /// The key or share with which `name` signs the subject, if it is the one that the client saw.
    fn find_key(&self, name: &KeyName, expected: &Hex, subject: &Subject<'_>) -> Result<StoredKey> {
        self.policy.check_key(name, expected)?;
        let found = match subject.committee {
            Some(committee) => StoredKey::member_of(&self.store, name, committee)?,
            None => {
                let public = self.store.public_key(name)?;
                suite_for(public.key_type, Some(subject.suite()))?;
                Some(StoredKey::key(name, public.public_key))
            }
        };
        let changed = || Code::NO_SUCH_KEY.because(format!("key `{name}` is not what it was"));
        found
            .filter(|key| key.holder_key == *expected)
            .ok_or_else(changed)
    }

    pub fn sign(&self, request: &SignRequest, attachments: &[Vec<u8>]) -> Result<SignReply> {
        let count: usize = request.jobs.iter().map(|job| job.keys.len().max(1)).sum();
        if count > MAX_SIGNATURES {
            return Err(malformed("asks for too many signatures"));
        }
        let Some(named) = self.committees_of(request, attachments) else {
            return Ok(SignReply::SendCommittees);
        };
        let (mut jobs, mut events) = (Vec::new(), Vec::new());
        for job in &request.jobs {
            let subject = subject_of(job, &named, attachments);
            let allowed = subject.and_then(|it| self.policy.check_subject(&it).map(|()| it));
            let mut keys = Vec::new();
            for (name, expected) in &job.keys {
                let subject = allowed.as_ref().map_err(Clone::clone);
                let key = subject.and_then(|it| self.find_key(name, expected, it));
                events.push((job, name, key.map(|key| keys.push(key))));
            }
            jobs.extend(allowed.map(|subject| Ok(Job { keys, subject })));
        }
        let ended = || Code::AGENT_GONE.because("the agent has ended");
        let signer = self.while_running(Resident::signer)?.ok_or_else(ended)?;
        let mut released = signer.sign(&jobs, &Silent)?.into_iter();
        // The agent may have been stopped or have expired while it waited for the store's lock, and
        // must then give out no signature.
        self.is_running()?.then_some(()).ok_or_else(ended)?;
        let mut outcomes = Vec::new();
        for (job, name, admitted) in events {
            let outcome = admitted.and_then(|()| released.next().ok_or_else(ended)?);
            self.ui.log(&event(job, name, &outcome));
            outcomes.push(outcome.map(SignatureReply::from).map_err(Fault::from));
        }
        Ok(SignReply::Outcomes(outcomes))
    }
}

fn event(job: &JobRequest, name: &KeyName, outcome: &Result<Released>) -> Event {
    let (what, slot) = match &job.content {
        ContentRequest::Message { slot, .. } => ("message", *slot),
        ContentRequest::Operation { action, .. } => (action.name(), None),
        ContentRequest::Handover { .. } => ("handover", None),
    };
    let hash = outcome.as_ref().ok().map(|it| it.signed.message_sha256());
    let facts = [
        ("key", Some(name.to_string().into())),
        ("what", Some(what.into())),
        ("committee", job.committee.map(|id| id.to_string().into())),
        ("slot", slot.map(|slot| serde_json::json!(Integer(slot)))),
        ("message_sha256", hash.map(|hash| hash.to_string().into())),
    ];
    Event {
        refusal: outcome.as_ref().err().cloned(),
        facts: facts
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .collect(),
    }
}
