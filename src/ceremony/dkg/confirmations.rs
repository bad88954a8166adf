//! The fourth round: whether enough members have confirmed one result.

use std::collections::BTreeMap;

use super::files::Files;
use super::halt::{Flow, Halt, names};
use super::outcome::Outcome;
use crate::codec::hex::Digest;
use crate::document::dkg::Round;
use crate::document::dkg::ceremony::Ceremony;
use crate::document::dkg::message::{Confirmation, MessageId};
use crate::document::dkg::progress::Standing;
use crate::document::dkg::roster::Party;
use crate::error::{Code, Error, some_of};

/// Groups the members by the result that they confirmed.
fn confirmers<'a>(files: &Files<'a>) -> BTreeMap<Digest, Vec<&'a Party>> {
    let mut by_hash = BTreeMap::<_, Vec<_>>::new();
    for member in &files.ceremony().members.parties {
        for reference in files.versions_of(MessageId::of(Round::Confirm, member)) {
            by_hash.entry(reference.digest).or_default().push(member);
        }
    }
    by_hash
}

/// Gives the result that a quorum has confirmed, if there is one. No other result can finish.
pub fn agreed(files: &Files<'_>) -> Flow<Option<Confirmation>> {
    let mut by_hash = confirmers(files);
    by_hash.retain(|_, them| them.len() >= files.ceremony().quorum());
    let mut quorums = by_hash.iter();
    let Some((&hash, them)) = quorums.next() else {
        return Ok(None);
    };
    if let Some((_, others)) = quorums.next() {
        let both = names(them.iter().copied().filter(|it| others.contains(it)));
        let cause = format!(
            "two results have a quorum: {} confirmed both",
            some_of(&both)
        );
        return Err(Code::DKG_DISPUTED.because(cause).blaming(both).into());
    }
    let load =
        |member: &&Party| files.load(&MessageId::of(Round::Confirm, member).with_digest(hash));
    them.first().map(load).transpose()
}

/// The confirmations in the directory, counted for and against one result.
pub struct Confirmations<'a> {
    ceremony: &'a Ceremony,
    outcome: &'a Outcome,
    /// The members who confirmed this result.
    holders: Vec<&'a Party>,
    /// The members who confirmed each other result. One that confirmed twice is a holder too.
    rivals: BTreeMap<Digest, Vec<&'a Party>>,
    needed: usize,
}

impl<'a> Confirmations<'a> {
    pub fn count(files: &Files<'a>, outcome: &'a Outcome) -> Self {
        let ceremony = files.ceremony();
        let mut by_hash = confirmers(files);
        let is_closed = |&round: &Round| files.has_any(MessageId::close(round));
        Self {
            ceremony,
            outcome,
            holders: by_hash.remove(&outcome.hash()).unwrap_or_default(),
            rivals: by_hash,
            needed: match Round::ALL.iter().any(is_closed) {
                true => ceremony.quorum(),
                false => ceremony.members.parties.len(),
            },
        }
    }

    pub fn standing(&self) -> Standing {
        Standing {
            result: Some(self.outcome.hash()),
            holders: names(self.holders.iter().copied()),
            dissenters: names(self.dissenters()),
            confirmations_needed: Some(self.needed),
            quorum_met: self.holders.len() >= self.needed,
            disqualified: self.outcome.disqualified.clone(),
            committees: Vec::new(),
        }
    }

    fn dissenters(&self) -> impl Iterator<Item = &'a Party> {
        let members = self.ceremony.members.parties.iter();
        members.filter(|member| self.rivals.values().any(|them| them.contains(member)))
    }

    fn unconfirmed(&self) -> Halt {
        let members = self.ceremony.members.parties.iter();
        let missing = members.filter(|member| !self.holders.contains(member));
        Halt::Waiting(Round::Confirm, names(missing))
    }

    fn dissent(&self, code: Code) -> Error {
        let (them, hash) = (names(self.dissenters()), self.outcome.hash());
        let cause = format!("{} confirmed a result other than {hash}", some_of(&them));
        code.because(cause).blaming(them)
    }

    pub fn require_quorum(&self) -> Flow<()> {
        if self.holders.len() >= self.needed {
            return Ok(());
        }
        let members = self.ceremony.members.parties.len();
        let lost = self.dissenters().filter(|it| !self.holders.contains(it));
        let least = match self.ceremony.coordinator {
            Some(_) => self.ceremony.quorum(),
            None => members,
        };
        if members - lost.count() < least {
            return Err(self.dissent(Code::DKG_DISPUTED).into());
        }
        Err(self.unconfirmed())
    }

    /// Checks a hash that the operator compared with the other members by hand. The comparison
    /// stands in for the quorum, but not for the K holders without whom the key cannot sign.
    pub fn accept(&self, hash: Digest) -> Flow<()> {
        if hash != self.outcome.hash() {
            let cause = format!(
                "this member's result is {}, not {hash}",
                self.outcome.hash()
            );
            return Err(Code::DKG_NOT_ACCEPTED.because(cause).into());
        }
        if !self.rivals.is_empty() {
            return Err(self.dissent(Code::DKG_NOT_ACCEPTED).into());
        }
        match self.holders.len() >= self.ceremony.members.threshold() {
            true => Ok(()),
            false => Err(self.unconfirmed()),
        }
    }
}
