//! Keeps one key's nonces, so that none answers twice even if an old copy of its file comes back.
//! Two responses from one nonce would give away the key.
//!
//! An attempt's record lies under `nonces/` while it holds a nonce. When the nonce ends, one atomic
//! change erases that file and puts the rest of the record under `ceremonies/`. The store's journal
//! ties, once and for ever:
//!
//! - an attempt to its nonce, before the commitment leaves;
//! - a nonce to the inputs of each round, before it acts on them;
//! - a nonce to its erasure, before the response leaves.
//!
//! A step that is killed before the erasure leaves a nonce that the journal has tied to its inputs,
//! so the next step can only compute the same response again.

use std::time::Duration;

use super::record::{Phase, Record};
use crate::codec::hex::Digest;
use crate::disk::Lock;
use crate::document::Document;
use crate::document::lattice::Round;
use crate::document::name::KeyName;
use crate::error::{Code, Error, Result};
use crate::scheme::transcript::Transcript;
use crate::store::{StateKind, Unlocked};
use crate::ui::Ui;

/// One key's nonces and the records of its attempts, locked against every other process.
pub struct NonceStore<'a> {
    unlocked: &'a Unlocked,
    owner: &'a KeyName,
    _exclusive: Lock,
}

/// What the store knows of a member's part in an attempt.
pub enum Found {
    /// The member has not begun this attempt.
    Nothing,
    Record(Record),
    /// The journal shows that the member began the attempt, but the record is gone.
    Gone(Error),
}

/// The subject under which the journal ties one member's part in one attempt to its nonce.
pub struct Part(Digest);

impl Part {
    pub fn new(run: &Digest, attempt: u8, member: usize) -> Self {
        let transcript = Transcript::sha256("sigfold/v1/lattice/part")
            .bytes(Record::id_of(run, attempt))
            .number(member as u64);
        Self(Digest(transcript.finish()))
    }
}

/// The subject under which the journal notes that a nonce has been erased.
fn erasure(nonce_id: &Digest) -> Digest {
    let transcript = Transcript::sha256("sigfold/v1/lattice/erased");
    Digest(transcript.bytes(nonce_id).finish())
}

impl<'a> NonceStore<'a> {
    /// Locks this key's nonces, after waiting for any other process that is taking a step with the
    /// key.
    pub fn claim(unlocked: &'a Unlocked, owner: &'a KeyName) -> Result<Self> {
        Ok(Self {
            _exclusive: unlocked.claim(StateKind::Nonces, owner)?,
            unlocked,
            owner,
        })
    }

    fn read(&self, kind: StateKind, id: &Digest) -> Result<Option<Record>> {
        let bytes = self.unlocked.state(kind, self.owner, id)?;
        bytes.map(|bytes| Record::parse(&bytes)).transpose()
    }

    /// Erases this key's overdue nonces, of whatever run. `ttl` applies to `run` alone.
    pub fn erase_expired(&self, run: &Digest, ttl: Option<Duration>, ui: &dyn Ui) -> Result<()> {
        for id in self.unlocked.states(StateKind::Nonces, self.owner)? {
            // One run's damaged file must not stop the others.
            let record = self
                .read(StateKind::Nonces, &id)
                .inspect_err(|fault| ui.warn(fault));
            let Ok(Some(mut record)) = record else {
                continue;
            };
            let is_shortened = ttl.is_some_and(|ttl| record.run == *run && record.limit_life(ttl));
            match (record.is_overdue(), is_shortened) {
                (true, _) if self.is_retired(&record)? => self.erase(&id)?,
                (true, _) => self.expire(&mut record)?,
                (false, true) => self.save(&record)?,
                (false, false) => {}
            }
        }
        Ok(())
    }

    /// Looks up an attempt's record. A nonce file that was put back after its nonce ended, or that
    /// came from a copy of the store, is erased and refused.
    pub fn find(&self, run: &Digest, attempt: u8, part: &Part) -> Result<Found> {
        let (id, owner) = (Record::id_of(run, attempt), self.owner);
        if let Some(record) = self.read(StateKind::Nonces, &id)? {
            if self.is_retired(&record)? || !self.adopt(part, &record)? {
                self.erase(&id)?;
                return Err(Code::NONCE_SPENT.because(format!(
                    "a spent nonce of key `{owner}` was put back as {id}.age, and is erased again"
                )));
            }
            return Ok(Found::Record(record));
        }
        if let Some(record) = self.read(StateKind::Ceremonies, &id)? {
            // The step that erased the nonce may have been killed before it told the journal.
            self.note_erasure(&record)?;
            return Ok(Found::Record(record));
        }
        Ok(match self.unlocked.store.commitment(&part.0)? {
            None => Found::Nothing,
            Some(nonce_id) if self.was_erased(&nonce_id)? => {
                let cause = format!("key `{owner}` spent its nonce, and the record of it is gone");
                Found::Gone(
                    Code::NONCE_SPENT
                        .because(cause)
                        .with_hint("Get the certificate from another member, or start a new run."),
                )
            }
            Some(_) => {
                let cause = format!("key `{owner}` began this run, and its nonce is gone");
                Found::Gone(Code::NONCE_LOST.because(cause))
            }
        })
    }

    /// Ties the attempt to the record's nonce. Gives false if the attempt has another nonce.
    pub fn adopt(&self, part: &Part, record: &Record) -> Result<bool> {
        Ok(self.unlocked.store.commit_once(&part.0, &record.nonce_id)? == record.nonce_id)
    }

    /// Ties the record's nonce to these messages of `round`, and gives false if it has acted on
    /// others. A second set of messages would draw a second challenge for the same nonce, and two
    /// responses give away the key.
    pub fn pin(&self, record: &Record, round: Round, inputs: &Digest) -> Result<bool> {
        let subject = Transcript::sha256("sigfold/v1/lattice/pin")
            .bytes(record.nonce_id)
            .number(u8::from(round).into());
        let store = &self.unlocked.store;
        Ok(store.commit_once(&Digest(subject.finish()), inputs)? == *inputs)
    }

    /// Saves the record under `nonces/` while it holds a nonce. Once it holds none, the record
    /// moves to `ceremonies/`, and the journal notes that the nonce is erased.
    pub fn save(&self, record: &Record) -> Result<()> {
        let (id, bytes) = (record.id(), record.to_secret_bytes()?);
        let mut change = self.unlocked.change()?;
        if let Phase::Live(_) = record.phase {
            change.put_state(StateKind::Nonces, self.owner, &id, &bytes)?;
            return change.commit();
        }
        change.remove_state(StateKind::Nonces, self.owner, &id);
        change.put_state(StateKind::Ceremonies, self.owner, &id, &bytes)?;
        change.commit()?;
        self.note_erasure(record)
    }

    pub fn expire(&self, record: &mut Record) -> Result<()> {
        record.phase = Phase::Expired;
        self.save(record)
    }

    /// The id of the store's present journal. A journal that replaces a lost one has another.
    pub fn journal(&self) -> Result<Digest> {
        self.unlocked.store.journal_generation()
    }

    fn erase(&self, id: &Digest) -> Result<()> {
        let mut change = self.unlocked.change()?;
        change.remove_state(StateKind::Nonces, self.owner, id);
        change.commit()
    }

    fn note_erasure(&self, record: &Record) -> Result<()> {
        let subject = erasure(&record.nonce_id);
        self.unlocked
            .store
            .commit_once(&subject, &record.run)
            .map(drop)
    }

    fn was_erased(&self, nonce_id: &Digest) -> Result<bool> {
        Ok(self
            .unlocked
            .store
            .commitment(&erasure(nonce_id))?
            .is_some())
    }

    /// Whether the record's nonce must never be used again.
    ///
    /// The end of a nonce is noted in two places: a record under `ceremonies/`, and an entry in the
    /// journal. Either is enough, so restoring an old copy of one does not revive the nonce. A
    /// nonce that is older than the present journal is retired too, since the lost journal may
    /// have been the only evidence that it answered.
    fn is_retired(&self, record: &Record) -> Result<bool> {
        let filed = self.read(StateKind::Ceremonies, &record.id())?;
        Ok(filed.is_some()
            || self.was_erased(&record.nonce_id)?
            || record.journal != self.journal()?)
    }
}
