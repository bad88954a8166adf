//! One member's step in making a cluster, which does all that the directory's files allow so far.

use super::files::{ClusterDir, Files, Flow, Received};
use super::result;
use super::rounds::Draft;
use super::stop::Stop;
use crate::ceremony::directory::SharedDir;
use crate::chain::charon::cluster::Cluster;
use crate::chain::charon::enr::Enr;
use crate::chain::charon::lock::Lock;
use crate::codec::hex::{Digest, Hex};
use crate::disk::{self, Access, Existing};
use crate::document::Document;
use crate::document::cluster::{Content, Message, Partials, Signatures};
use crate::document::dkg::roster::Party;
use crate::document::identity::SecretIdentity;
use crate::document::name::KeyName;
use crate::document::signature::Signed;
use crate::error::{Code, Error, Result, counted, some_of};
use crate::runtime::parallel;
use crate::scheme::bls::keys::Signature;
use crate::scheme::bls::variant::MinPk;
use crate::scheme::transcript::Transcript;
use crate::signing::{Checked, KeyCheck, Keys};
use crate::store::signer::{self, Job, Signer, StoredKey, Subject};
use crate::store::{Entry, Store};
use crate::ui::Ui;

/// A stored identity that is a member, and holds a share of every validator.
pub struct Membership<'a> {
    pub store: Store,
    pub name: &'a KeyName,
    pub identity: &'a SecretIdentity,
    pub party: &'a Party,
    /// The member's share of each validator's key, in the order of the validators.
    pub shares: Vec<StoredKey>,
}

impl<'a> Membership<'a> {
    /// Finds the identity among the cluster's members, and its shares in the store. A member that
    /// lacks any share could never sign the lock, so it is refused before it begins.
    pub fn of(
        store: &Store,
        name: &'a KeyName,
        identity: &'a SecretIdentity,
        cluster: &'a Cluster,
    ) -> Result<Self> {
        let own = identity.holder();
        let party = cluster
            .terms
            .members
            .iter()
            .find(|it| it.identity() == Some(&own));
        let party = party.ok_or_else(|| {
            let cause = format!(
                "identity `{name}` is not a member of cluster {}",
                cluster.terms.id
            );
            Code::NOT_A_MEMBER
                .because(cause)
                .with_hint("Check --key, --home and --dir.")
        })?;
        let (mut shares, mut lacking) = (Vec::new(), Vec::new());
        for (committee, validator) in cluster.committees.iter().zip(&cluster.terms.validators) {
            let (entry, holder_key) = (Entry::share(name, committee.id), own.public_key.clone());
            match store.has(&entry)? {
                true => shares.push(StoredKey { entry, holder_key }),
                false => lacking.push(validator.group_public_key),
            }
        }
        if !lacking.is_empty() {
            let (count, keys) = (counted(lacking.len(), "validator"), some_of(&lacking));
            let cause = format!("identity `{name}` holds no share of {count}: {keys}");
            let hint = "Run `sigfold dkg step` until it exits 0, or import the share of a split.";
            return Err(Code::NOT_A_MEMBER
                .because(cause)
                .with_hint(hint)
                .blaming(lacking));
        }
        Ok(Self {
            store: store.clone(),
            name,
            identity,
            party,
            shares,
        })
    }

    /// The node record (ENR) that this member has sent in round 1, if the directory has it.
    pub fn announced(&self, dir: &ClusterDir) -> Result<Option<Enr>> {
        let files = Files::scan(dir)?;
        files
            .partials
            .from(self.party.index)
            .map(|it| it.enr.parse())
            .transpose()
    }
}

pub struct Member<'a> {
    pub dir: &'a ClusterDir,
    pub membership: Membership<'a>,
    pub signer: Signer,
    pub node_key: StoredKey,
    pub ui: &'a dyn Ui,
    /// What to do about a result file that holds something else.
    pub existing: Existing,
}

fn signed_already<C: Content>() -> Error {
    let cause = format!("this identity has signed something else for {}", C::ROUND);
    let hint = "Put back the files that it acted on, or start a new directory.";
    Code::CLUSTER_CHANGED.because(cause).with_hint(hint)
}

impl Member<'_> {
    /// Gives the function that takes one step. It keeps the lock of round 1 between its calls, so
    /// that waiting for round 2 does not check every partial again each time.
    pub fn stepper(&self) -> impl FnMut() -> Result<Stop> {
        let mut draft = None;
        move || {
            let mut files = Files::scan(self.dir)?;
            let end = self.advance(&mut files, &mut draft);
            Stop::new(end, files, draft.as_ref().map(|it| it.lock.hash()))
        }
    }

    fn advance(&self, files: &mut Files<'_>, kept: &mut Option<Draft>) -> Flow<Lock> {
        let earlier = kept.take();
        let written = self.send(files.shared, &mut files.partials, || self.partials())?;
        files.wrote.extend(written);
        let draft = kept.insert(match earlier.filter(|it| it.is_of(files)) {
            Some(draft) => draft,
            None => Draft::new(files, self.ui)?,
        });
        let own = files.signatures.from(self.membership.party.index);
        if own.is_some_and(|it| it.lock_hash != draft.lock.hash()) {
            return Err(signed_already::<Signatures>().into());
        }
        let written = self.send(files.shared, &mut files.signatures, || {
            self.signatures(draft)
        })?;
        files.wrote.extend(written);
        let lock = draft.finish(files)?;
        result::publish(files, &lock, self.existing)?;
        Ok(lock)
    }

    /// Writes this member's message for a round unless it is there, and gives the path that it
    /// wrote. The journal admits one message a round, so whoever carries the directory cannot have
    /// a member sign two different locks.
    fn send<C: Content>(
        &self,
        shared: &SharedDir,
        received: &mut Received<C>,
        make: impl FnOnce() -> Result<C>,
    ) -> Result<Option<String>> {
        let Membership {
            store,
            identity,
            party,
            ..
        } = &self.membership;
        let id = self.dir.cluster.terms.id;
        let subject = Transcript::sha256("sigfold/v1/cluster/slot")
            .bytes(id)
            .number(C::ROUND as u64)
            .number(party.index.0);
        let subject = Digest(subject.finish());
        let admit = |content: &C| match store.commit_once(&subject, &content.digest())? {
            recorded if recorded == content.digest() => Ok(()),
            _ => Err(signed_already::<C>()),
        };
        received.check_nobody_signed_twice()?;
        if let Some(sent) = received.from(party.index) {
            return admit(sent).map(|()| None);
        }
        let message = Message::sign(id, party.index, make()?, &identity.signing);
        admit(&message.content)?;
        let path = shared.path(&format!("{}-{}.json", C::ROUND.name(), party.index));
        disk::write_file(
            &path,
            &message.to_bytes()?,
            Access::Ordinary,
            Existing::Replace,
        )?;
        received.insert(party.index, message.content, path.clone());
        Ok(Some(path.display().to_string()))
    }

    /// Has the share of each validator sign the contents that `of` gives for its position.
    fn sign_with_shares<'c, I: IntoIterator<Item = signer::Content<'c>>>(
        &self,
        of: impl Fn(usize) -> I,
    ) -> Result<Vec<Signed>> {
        // The keys are not checked again. The store holds a share under each committee's id, so
        // each committee was checked in full when that share was stored.
        let committees = parallel::map(&self.dir.cluster.committees, 8, |committee| {
            Ok(Keys::decode(committee, KeyCheck::Assumed)?.of(committee.clone()))
        });
        let committees = committees.into_iter().collect::<Result<Vec<Checked>>>()?;
        let each = committees.iter().zip(&self.membership.shares).enumerate();
        let jobs = Vec::from_iter(each.flat_map(|(position, (committee, share))| {
            of(position).into_iter().map(|content| {
                let subject = Subject {
                    committee: Some(committee),
                    content,
                };
                Ok(Job {
                    keys: vec![share.clone()],
                    subject,
                })
            })
        }));
        self.ui.start("Signing", jobs.len());
        let released = self.signer.sign(&jobs, self.ui)?.into_iter();
        released.map(|it| Ok(it?.signed)).collect()
    }

    /// Makes the message of round 1: the node's record, and each share's partial signatures on its
    /// validator's operations. A node of the previous lock keeps its record to the letter, with any
    /// address that it has.
    fn partials(&self) -> Result<Partials> {
        let cluster = &self.dir.cluster;
        let plain = self.signer.node_record(&self.node_key)?;
        let kept = cluster
            .previous_records()
            .into_iter()
            .find(|it| it.key == plain.key);
        let signed = self.sign_with_shares(|position| {
            let actions = cluster
                .operations
                .get(position)
                .into_iter()
                .flat_map(|it| it.actions());
            actions.map(|action| signer::Content::Operation {
                network: &cluster.terms.network,
                action,
            })
        })?;
        Ok(Partials {
            enr: kept.unwrap_or(plain).text,
            partials: Hex(signed
                .iter()
                .flat_map(|it| it.signature().iter().copied())
                .collect()),
        })
    }

    fn signatures(&self, draft: &Draft) -> Result<Signatures> {
        let signed = self.sign_with_shares(|_| [signer::Content::Lock(&draft.lock)])?;
        let points = parallel::map(&signed, 16, |it| Signature::<MinPk>::decode(it.signature()));
        Ok(Signatures {
            lock_hash: draft.lock.hash(),
            share_signature: Signature::sum(points.iter().flatten()).encode().into(),
            node_signature: self.signer.node_signature(&self.node_key, &draft.lock)?,
        })
    }
}
