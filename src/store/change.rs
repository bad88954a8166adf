//! Adding keys and shares to a store, any number of them in one atomic change.

use super::journal::HeldShare;
use super::{Entry, Unlocked};
use crate::codec::sealed::AnyRecipient;
use crate::disk::{self, Batch};
use crate::document::Document;
use crate::document::committee::Committee;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::document::secret::{Secret, ShareDocument};
use crate::error::Result;
use crate::runtime::parallel;

/// Additions to a store, of which all happen or none.
pub struct Change<'a> {
    pub(super) unlocked: &'a Unlocked,
    pub(super) recovery: Vec<AnyRecipient>,
    pub(super) batch: Batch,
    pub(super) added_shares: Vec<HeldShare>,
}

impl Unlocked {
    /// Begins a change, which holds the store's exclusive lock until it is committed or dropped.
    pub fn change(&self) -> Result<Change<'_>> {
        self.check_is_authentic()?;
        let batch = self.begin()?;
        Ok(Change {
            unlocked: self,
            recovery: self.recipients_under_lock()?,
            batch,
            added_shares: Vec::new(),
        })
    }
}

impl Change<'_> {
    pub fn has(&self, entry: &Entry) -> Result<bool> {
        disk::exists(&self.unlocked.store.home.join(entry.secret_path()))
    }

    pub fn add_keys(&mut self, keys: &[(KeyName, Secret)]) -> Result<Vec<PublicKeyDocument>> {
        let files = parallel::map(keys, 8, |(name, secret)| {
            let sealed = self.unlocked.seal(&secret.to_file()?, &self.recovery)?;
            Ok((Entry::key(name), sealed, secret.public(name)))
        });
        let add = |file: Result<(Entry, Vec<u8>, PublicKeyDocument)>| {
            let (entry, sealed, public) = file?;
            if self.has(&entry)? {
                return Err(entry.taken());
            }
            self.put(&entry, &sealed, &public.to_bytes()?)
                .map(|()| public)
        };
        files.into_iter().map(add).collect()
    }

    /// Stages an identity's share, with a copy of its committee so that the share stays usable if
    /// the user loses the committee's file. The caller has checked the share against the committee,
    /// so a stored share that this overwrites is either equal to it or damaged.
    pub fn add_share(
        &mut self,
        identity: &KeyName,
        committee: &Committee,
        share: &ShareDocument,
    ) -> Result<()> {
        if !self.has(&Entry::key(identity))? {
            return Err(self.unlocked.store.lacks(&Entry::key(identity)));
        }
        self.put_share(identity, committee, share)
    }

    pub(super) fn put_share(
        &mut self,
        identity: &KeyName,
        committee: &Committee,
        share: &ShareDocument,
    ) -> Result<()> {
        let member = share
            .member_in(committee)
            .and_then(|at| committee.members.get(at));
        self.added_shares
            .extend(member.and_then(|member| HeldShare::of(member, committee)));
        let sealed = self
            .unlocked
            .seal(&share.to_secret_bytes()?, &self.recovery)?;
        self.put(
            &Entry::share(identity, committee.id),
            &sealed,
            &committee.to_bytes()?,
        )
    }

    pub fn rewrite_public_half(&mut self, name: &KeyName, secret: &Secret) -> Result<()> {
        let public = secret.public(name).to_bytes()?;
        self.batch.put(Entry::key(name).public_path(), &public)
    }

    pub(super) fn put(&mut self, entry: &Entry, sealed: &[u8], public: &[u8]) -> Result<()> {
        self.batch.put(entry.secret_path(), sealed)?;
        self.batch.put(entry.public_path(), public)
    }

    pub fn commit(mut self) -> Result<()> {
        self.unlocked
            .store
            .link_before(&mut self.batch, &self.added_shares)?;
        self.batch.commit()
    }
}
