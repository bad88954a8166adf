//! What an identity remembers of a ceremony, and the one way in which it sends a message.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::files::Files;
use super::outcome::Outcome;
use crate::codec::hex::{Digest, SecretHex};
use crate::codec::number::Integer;
use crate::disk::Lock;
use crate::document::dkg::message::{Content, Message, MessageId, MessageRef};
use crate::document::identity::{Holder, SecretIdentity};
use crate::document::name::KeyName;
use crate::document::{Document, Layout, render};
use crate::error::{Code, Error, Result};
use crate::scheme::bls::sharing::Share;
use crate::scheme::transcript::Transcript;
use crate::store::signer::Signer;
use crate::store::{Change, StateKind, Unlocked};
use crate::ui::Ui;

/// An identity of the store, with its secret keys unlocked.
pub struct OpenIdentity<'a> {
    pub unlocked: &'a Unlocked,
    pub signer: &'a Signer,
    pub name: &'a KeyName,
    pub secret: &'a SecretIdentity,
}

impl OpenIdentity<'_> {
    pub fn holder(&self) -> Holder {
        self.secret.holder()
    }
}

/// A message that the identity signed, kept whole so that a lost file can be written again.
#[derive(Deserialize, Serialize)]
pub struct Sent {
    #[serde(rename = "mark")]
    pub reference: MessageRef,
    text: String,
}

#[derive(Default, Deserialize, Serialize)]
pub struct State {
    pub sent: Vec<Sent>,
    /// Whether the directory and the journal together are known to show everything that the
    /// identity has signed in this ceremony. For a restored identity, only a person can vouch for
    /// that.
    is_vouched_for: bool,
    /// The messages of others that the identity has acted on.
    pub inputs: BTreeSet<MessageRef>,
    pub outcome: Option<Outcome>,
    pub is_finished: bool,
    /// The seed of the identity's dealing. It and `shares` are erased when the key is ready.
    pub seed: Option<SecretHex>,
    pub shares: Vec<SecretHex>,
}

impl Document for State {
    const KIND: &'static str = "dkg-state";
}

impl State {
    pub fn sent_in(&self, id: MessageId) -> Option<MessageRef> {
        let mut references = self.sent.iter().map(|sent| sent.reference);
        references.find(|reference| reference.id == id)
    }
}

/// An identity's state in one ceremony, locked against every other process until this is dropped.
pub struct LockedState<'a> {
    author: &'a OpenIdentity<'a>,
    ui: &'a dyn Ui,
    ceremony: Digest,
    pub state: State,
    _claim: Lock,
}

impl<'a> LockedState<'a> {
    pub fn open(author: &'a OpenIdentity<'a>, ceremony: Digest, ui: &'a dyn Ui) -> Result<Self> {
        let OpenIdentity { unlocked, name, .. } = author;
        let claim = unlocked.claim(StateKind::Ceremonies, name)?;
        let saved = unlocked.state(StateKind::Ceremonies, name, &ceremony)?;
        let state = saved.map(|bytes| State::parse(&bytes)).transpose()?;
        Ok(Self {
            author,
            ui,
            ceremony,
            state: state.unwrap_or_default(),
            _claim: claim,
        })
    }

    fn save(&self) -> Result<()> {
        self.save_with(self.author.unlocked.change()?)
    }

    /// Stores a result with the member's shares of it, in place of any other.
    pub fn keep(&mut self, outcome: Outcome, shares: &[Share]) -> Result<Outcome> {
        self.state.shares = shares.iter().map(|it| SecretHex(it.encode())).collect();
        self.state.outcome = Some(outcome.clone());
        self.save().map(|()| outcome)
    }

    /// Commits the change and the state together, and reads the state back.
    pub fn save_with(&self, mut change: Change<'_>) -> Result<()> {
        let OpenIdentity { unlocked, name, .. } = self.author;
        let bytes = self.state.to_secret_bytes()?;
        change.put_state(StateKind::Ceremonies, name, &self.ceremony, &bytes)?;
        change.commit()?;
        match unlocked.state(StateKind::Ceremonies, name, &self.ceremony)? {
            Some(read) if read.ct_eq(&bytes).into() => Ok(()),
            _ => Err(Code::STORE_DAMAGED.because("the ceremony's state did not read back")),
        }
    }

    /// The key under which the journal records what the identity signed for one round. The journal
    /// is in every backup and the state is not, so the record outlives a restore.
    fn subject(&self, id: MessageId) -> Digest {
        let transcript = Transcript::sha256("sigfold/v1/dkg/slot")
            .bytes(self.ceremony)
            .bytes(self.author.secret.signing.public_key().encode())
            .number(u8::from(id.round).into())
            .number(id.sender.0);
        Digest(transcript.finish())
    }

    /// Whether this message may be sent: neither the journal nor the directory shows another that
    /// the identity signed for the same round.
    pub fn is_free(&self, files: &Files<'_>, reference: &MessageRef) -> Result<bool> {
        let store = &self.author.unlocked.store;
        let journaled = store.commitment(&self.subject(reference.id))?;
        let published = files
            .versions_of(reference.id)
            .map(|reference| reference.digest);
        Ok(published.chain(journaled).all(|it| it == reference.digest))
    }

    pub fn check_is_free(&self, files: &Files<'_>, reference: &MessageRef) -> Result<()> {
        match self.is_free(files, reference)? {
            true => Ok(()),
            false => Err(signed_already(reference.id)),
        }
    }

    /// Whether the identity may have signed more than its journal shows. A restored journal lacks
    /// what was signed after its backup, and whoever carries the directory can hide those files.
    pub fn may_have_forgotten(&self) -> Result<bool> {
        let (store, key) = (&self.author.unlocked.store, self.author.holder().public_key);
        Ok(!self.state.is_vouched_for && store.is_on_hold(&key)?)
    }

    /// Asks a person whether a restored identity may sign, since only a person can find out what it
    /// signed before. The question is asked once in each ceremony.
    fn vouch(&mut self, id: MessageId) -> Result<()> {
        if self.may_have_forgotten()? {
            let details = [format!(
                "Identity `{}` was restored, or its journal replaced, so it may already have \
                 signed for {} of this ceremony; a second message would count as cheating",
                self.author.name, id.round
            )];
            let question = "Is every file that it ever wrote for this ceremony in the directory?";
            self.ui.confirm(&details, question)?;
        }
        self.state.is_vouched_for = true;
        Ok(())
    }

    /// Saves the message with the rest of the state, and only then publishes it.
    pub fn send(
        &mut self,
        files: &mut Files<'_>,
        sender: Integer,
        content: impl Content,
    ) -> Result<()> {
        self.send_with_proof(files, sender, content, &[])
    }

    /// Signs and sends a message with `proof` after its signature. A dealer of imported shares uses
    /// the proof to show that it deals for their old holder.
    pub fn send_with_proof(
        &mut self,
        files: &mut Files<'_>,
        sender: Integer,
        content: impl Content,
        proof: &[u8],
    ) -> Result<()> {
        let mut message =
            Message::sign(self.ceremony, sender, content, &self.author.secret.signing);
        message.signature.0.extend(proof);
        let reference = message.reference();
        self.check_is_free(files, &reference)?;
        if self.state.sent_in(reference.id).is_none() {
            if !files.has(&reference) {
                self.vouch(reference.id)?;
            }
            let text = render(&message.tagged(), Layout::Line)?;
            self.state.sent.push(Sent { reference, text });
            self.save()?;
        }
        self.publish(files)
    }

    /// Records each message of this identity in the journal, and writes those that the directory
    /// lacks.
    pub fn publish(&self, files: &mut Files<'_>) -> Result<()> {
        for Sent { reference, text } in &self.state.sent {
            let (store, subject) = (&self.author.unlocked.store, self.subject(reference.id));
            if store.commit_once(&subject, &reference.digest)? != reference.digest {
                return Err(signed_already(reference.id));
            }
            // Another signed version means that this identity also runs from a second store. Its
            // file is evidence of that, so it is not overwritten.
            if let Some(path) = files
                .replacement(reference)
                .filter(|_| files.has_any(reference.id))
            {
                return Err(signed_already(reference.id).at(path.display()));
            }
            files.publish(reference, text)?;
        }
        Ok(())
    }
}

fn signed_already(id: MessageId) -> Error {
    let cause = format!("this identity has signed something else for {}", id.round);
    Code::DKG_SIGNED_ALREADY.because(cause)
}
