//! The one way in which a stored key or share signs a message.
//!
//! A signature is made first and withheld. The journal then records it durably or refuses it, and
//! only after that is it given to the caller, so no crash can free a slot that was signed. The
//! rounds of a ceremony sign nothing of the user's choice, and are guarded by
//! [`Store::commit_once`].
//!
//! [`Store::commit_once`]: super::Store::commit_once

mod key;
mod node;
mod place;
mod subject;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use self::key::OpenKey;
pub use self::key::{StoredKey, open_share};
pub use self::subject::{Content, Subject};
use super::Unlocked;
use super::journal::Claim;
use crate::document::committee::Committee;
use crate::document::signature::{SignatureDocument, Signed};
use crate::error::{Code, Error, Result};
use crate::runtime::parallel;
use crate::runtime::parallel::locked;
use crate::runtime::progress::Progress;
use crate::signing::{Checked, MemberSecret, partial, plain};

/// How many secrets stay open between jobs, so that a batch decrypts each key once.
const MAX_OPEN_KEYS: usize = 4096;
/// How many members sign one message between two reports of progress.
const KEYS_AT_ONCE: usize = 1024;

/// One subject, and the keys that each sign it.
pub struct Job<'a> {
    pub keys: Vec<StoredKey>,
    pub subject: Subject<'a>,
}

pub struct Signer {
    unlocked: Unlocked,
    open_keys: Mutex<HashMap<StoredKey, Arc<OpenKey>>>,
}

/// A signature that has been made, and that the journal has not yet admitted.
struct Withheld<'a> {
    signed: Signed,
    claim: Claim<'a>,
}

/// A signature that the journal has admitted, and that may be given to the user.
pub struct Released {
    pub signed: Signed,
    pub warning: Option<Error>,
}

impl Signer {
    pub fn new(unlocked: Unlocked) -> Self {
        Self {
            unlocked,
            open_keys: Mutex::default(),
        }
    }

    pub fn unlocked(&self) -> &Unlocked {
        &self.unlocked
    }

    /// Signs the jobs, and gives an outcome for each key of each job, in order. A job that is
    /// already an error gives that one error in its place, and no failure stops the rest. The outer
    /// error means that the journal failed.
    pub fn sign(
        &self,
        jobs: &[Result<Job<'_>>],
        progress: &dyn Progress,
    ) -> Result<Vec<Result<Released>>> {
        let withheld = parallel::map(&Vec::from_iter(jobs), 4, |&job| match job {
            Ok(job) => {
                let pieces = job.keys.chunks(KEYS_AT_ONCE);
                let made = pieces.map(|keys| self.make(keys, &job.subject));
                made.inspect(|piece| progress.advance(piece.len()))
                    .flatten()
                    .collect()
            }
            Err(fault) => vec![Err(fault.clone())],
        });
        self.release(withheld.into_iter().flatten().collect())
    }

    fn open_keys(&self) -> MutexGuard<'_, HashMap<StoredKey, Arc<OpenKey>>> {
        locked(&self.open_keys)
    }

    fn open(&self, key: &StoredKey, committee: Option<&Committee>) -> Result<Arc<OpenKey>> {
        if let Some(open) = self.open_keys().get(key) {
            return Ok(Arc::clone(open));
        }
        let open = Arc::new(key.open(&self.unlocked, committee)?);
        let mut open_keys = self.open_keys();
        if open_keys.len() == MAX_OPEN_KEYS {
            open_keys.clear();
        }
        open_keys.insert(key.clone(), Arc::clone(&open));
        Ok(open)
    }

    fn make<'a>(&self, keys: &'a [StoredKey], subject: &Subject<'_>) -> Vec<Result<Withheld<'a>>> {
        let signed = match subject.committee {
            Some(committee) => self.sign_as_members(keys, committee, subject),
            None => parallel::map(keys, 4, |key| self.sign_alone(key, subject)),
        };
        let withhold = |(key, signed): (&'a StoredKey, Result<Signed>)| {
            Ok(Withheld {
                signed: signed?,
                claim: Claim {
                    entry: &key.entry,
                    holder_key: &key.holder_key,
                    guard: subject.guard(key),
                },
            })
        };
        keys.iter().zip(signed).map(withhold).collect()
    }

    fn sign_alone(&self, key: &StoredKey, subject: &Subject<'_>) -> Result<Signed> {
        let (open, suite) = (self.open(key, None)?, subject.suite());
        let message = subject.message(&key.holder_key)?;
        let signature = match &open.secret {
            MemberSecret::Key(secret) => plain::sign(secret, suite, &message.signed),
            MemberSecret::Share(_) => None,
        };
        Ok(Signed::Plain(SignatureDocument {
            suite,
            public_key: key.holder_key.clone(),
            message_sha256: message.sha256,
            signature: signature.ok_or_else(|| key.mismatched())?,
        }))
    }

    /// Makes each key's partial signature for the committee. The keys sign together, so that the
    /// message is hashed to the curve only once.
    fn sign_as_members(
        &self,
        keys: &[StoredKey],
        committee: &Checked,
        subject: &Subject<'_>,
    ) -> Vec<Result<Signed>> {
        let message = match keys.first().map(|key| subject.message(&key.holder_key)) {
            Some(Ok(message)) => message,
            Some(Err(fault)) => return keys.iter().map(|_| Err(fault.clone())).collect(),
            None => return Vec::new(),
        };
        let members = parallel::map(keys, 4, |key| {
            let open = self.open(key, Some(committee))?;
            let position = key.position_in(committee, &open);
            Ok((position.ok_or_else(|| key.mismatched())?, open))
        });
        let secrets = members
            .iter()
            .flatten()
            .map(|(position, open)| (*position, &open.secret));
        let mut parts = committee
            .sign(&message.signed, &Vec::from_iter(secrets))
            .into_iter();
        let finish = |(key, member): (&StoredKey, Result<_>)| {
            let part = member.map(|_| parts.next().flatten())?;
            let document = part.and_then(|part| partial::document(committee, message.sha256, part));
            document
                .map(Signed::Partial)
                .ok_or_else(|| key.mismatched())
        };
        keys.iter().zip(members).map(finish).collect()
    }

    /// Records the slots durably, then gives each signature or the reason why it is refused.
    fn release(&self, withheld: Vec<Result<Withheld<'_>>>) -> Result<Vec<Result<Released>>> {
        let mut claims = Vec::new();
        let signatures = Vec::from_iter(withheld.into_iter().map(|one| {
            let Withheld { signed, claim } = one?;
            claims.push(claim);
            Ok(signed)
        }));
        let admissions = self.unlocked.store.admit(&claims)?;
        for (claim, admission) in claims.iter().zip(&admissions) {
            if admission
                .as_ref()
                .is_err_and(|it| it.code() == Code::NO_SUCH_KEY)
            {
                self.open_keys().retain(|key, _| key.entry != *claim.entry);
            }
        }
        let mut admissions = admissions.into_iter();
        let decide = |signed: Result<Signed>| {
            let undecided = || Code::JOURNAL_DAMAGED.because("the journal gave no answer");
            Ok(Released {
                signed: signed?,
                warning: admissions.next().ok_or_else(undecided)??,
            })
        };
        Ok(signatures.into_iter().map(decide).collect())
    }
}
