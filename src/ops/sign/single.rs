//! Signing with stored keys. No signature leaves before the journal has admitted it.

use serde::Serialize;

use crate::codec::hex::Digest;
use crate::document::choice::Suite;
use crate::document::committee::Committee;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::document::rules::Partials;
use crate::document::secret::Secret;
use crate::document::signature::{Partial, SignatureDocument};
use crate::document::{Document, Tagged};
use crate::error::{Code, Error, Result, counted};
use crate::ops::Env;
use crate::ops::input::message::{Message, MessageSource};
use crate::ops::keys::lookup::{self, Seat, Seated};
use crate::runtime::parallel;
use crate::signing::{Checked, Contribution, MemberSecret, plain};
use crate::store::{SlotUse, Store};

pub enum Output {
    Plain(SignatureDocument),
    Partial(Partial),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum TaggedOutput<'a> {
    Plain(Tagged<'a, SignatureDocument>),
    Partial(Tagged<'a, Partial>),
}

impl Output {
    pub fn tagged(&self) -> TaggedOutput<'_> {
        match self {
            Self::Plain(signature) => TaggedOutput::Plain(signature.tagged()),
            Self::Partial(partial) => TaggedOutput::Partial(partial.tagged()),
        }
    }
}

/// A signature that has been made and may not leave yet.
pub struct Withheld {
    output: Output,
    guard: SlotUse,
}

/// Records the slots durably, then gives each signature or the reason why it is refused.
pub fn release(store: &Store, withheld: Vec<Result<Withheld>>) -> Result<Vec<Result<Output>>> {
    let guards: Vec<&SlotUse> = withheld.iter().flatten().map(|one| &one.guard).collect();
    let mut refusals = store.admit(&guards)?.into_iter();
    let decide = |one: Result<Withheld>| {
        let output = one?.output;
        let undecided = || Code::JOURNAL_DAMAGED.because("the journal gave no answer");
        refusals
            .next()
            .ok_or_else(undecided)?
            .map_or(Ok(output), Err)
    };
    Ok(withheld.into_iter().map(decide).collect())
}

/// The suite in which a key signs or is verified.
pub fn suite_for(key: &PublicKeyDocument, chosen: Option<Suite>) -> Result<Suite> {
    let key_type = key.key_type;
    match (key_type.default_suite(), chosen) {
        (None, _) => Err(Code::WRONG_KEY_TYPE
            .because(format!(
                "a key of type {key_type} makes no plain signatures"
            ))
            .with_hint("It signs only for a committee.")),
        (_, Some(suite)) if suite.key_type() != key_type => {
            Err(Code::USAGE.because(format!("suite {suite} is not for keys of type {key_type}")))
        }
        (Some(usual), chosen) => Ok(chosen.unwrap_or(usual)),
    }
}

/// A key that makes plain signatures.
pub struct PlainSigner {
    pub name: KeyName,
    pub public: PublicKeyDocument,
    pub secret: Secret,
}

impl PlainSigner {
    pub fn sign(
        &self,
        suite: Option<Suite>,
        message: &Message<'_>,
        slot: Option<u64>,
    ) -> Result<Withheld> {
        message.check_may_be_signed()?;
        let suite = suite_for(&self.public, suite)?;
        let signature = plain::sign(&self.secret, suite, &message.signed);
        let key = &self.public.public_key;
        Ok(Withheld {
            output: Output::Plain(SignatureDocument {
                suite,
                public_key: key.clone(),
                message_sha256: message.sha256,
                signature: signature.ok_or_else(|| mismatched(&self.name))?,
            }),
            guard: SlotUse {
                holder_name: self.name.clone(),
                holder_key: key.clone(),
                keys: vec![key.clone()],
                context: String::new(),
                slot,
                message_sha256: message.sha256,
            },
        })
    }
}

fn mismatched(name: &KeyName) -> Error {
    Code::STORE_DAMAGED.because(format!(
        "the secret of `{name}` does not match its public key"
    ))
}

pub fn plain(
    env: &Env<'_>,
    name: &KeyName,
    suite: Option<Suite>,
    message: MessageSource,
    slot: Option<u64>,
) -> Result<Vec<Result<Output>>> {
    let public = env.store()?.public_key(name)?;
    suite_for(&public, suite)?;
    let message = message.read(None)?;
    message.check_may_be_signed()?;
    let signer = PlainSigner {
        name: name.clone(),
        secret: env.unlock()?.key(name, &public.public_key)?,
        public,
    };
    release(env.store()?, vec![signer.sign(suite, &message, slot)])
}

pub fn check_has_partials(committee: &Committee) -> Result<()> {
    if committee.scheme.rules().partials == Partials::None {
        let cause = format!("scheme {} has no partials", committee.scheme);
        let hint = "Its members sign in rounds: see `sigfold lattice init`.";
        return Err(Code::UNSUPPORTED_SCHEME.because(cause).with_hint(hint));
    }
    Ok(())
}

pub fn partial(
    committee: &Committee,
    message_sha256: Digest,
    part: Contribution,
) -> Option<Partial> {
    Some(Partial {
        committee: committee.id,
        signer: committee.members.get(part.member)?.name.clone(),
        message_sha256,
        signature: part.signature,
        proof: part.proof,
    })
}

/// The partials of some members on one message.
pub fn sign_seats(
    committee: &Checked,
    seated: &[&Seated],
    message: &Message<'_>,
    slot: Option<u64>,
) -> Vec<Result<Withheld>> {
    let holders: Vec<_> = seated.iter().map(|one| (one.member, &one.held)).collect();
    let withhold = |(one, part): (&&Seated, Option<Contribution>)| {
        message.check_may_be_signed()?;
        let Seat { entry, holder_key } = &one.seat;
        let partial = part.and_then(|part| partial(committee, message.sha256, part));
        // Every committee of one group key makes the same signatures, whatever its context. A
        // share that is stored as an ordinary key also makes them alone, or under any group key
        // that someone builds around it.
        let (keys, context) = match (&committee.group_public_key, &one.held) {
            (None, _) => (vec![holder_key], committee.context.as_str()),
            (Some(group_key), MemberSecret::Share(_)) => (vec![group_key], ""),
            (Some(group_key), MemberSecret::Key(_)) => (vec![group_key, holder_key], ""),
        };
        Ok(Withheld {
            output: Output::Partial(partial.ok_or_else(|| mismatched(&entry.name))?),
            guard: SlotUse {
                holder_name: entry.name.clone(),
                holder_key: holder_key.clone(),
                keys: keys.into_iter().cloned().collect(),
                context: context.into(),
                slot,
                message_sha256: message.sha256,
            },
        })
    };
    seated
        .iter()
        .zip(committee.sign(&message.signed, &holders))
        .map(withhold)
        .collect()
}

/// Signs with one name, or with every member in the store. One that fails does not stop the rest.
pub fn for_committee(
    env: &Env<'_>,
    committee: &Checked,
    name: Option<&KeyName>,
    message: MessageSource,
    slot: Option<u64>,
) -> Result<Vec<Result<Output>>> {
    check_has_partials(committee)?;
    let store = env.store()?;
    let seats = match name {
        Some(name) => vec![Ok(lookup::of_name(store, name, committee)?)],
        None => lookup::all(store, committee)?,
    };
    let message = message.read(Some(committee))?;
    message.check_may_be_signed()?;
    let unlocked = env.unlock()?;
    let mut withheld = Vec::new();
    env.ui.start("Signing", seats.len());
    for piece in seats.chunks(1024) {
        let opened = parallel::map(piece, 4, |seat| seat.clone()?.open(&unlocked, committee));
        let seated: Vec<&Seated> = opened.iter().flatten().collect();
        withheld.extend(sign_seats(committee, &seated, &message, slot));
        withheld.extend(opened.into_iter().filter_map(Result::err).map(Err));
        env.ui.advance(piece.len());
    }
    let outputs = release(store, withheld)?;
    let signed = counted(outputs.iter().flatten().count(), "partial");
    env.ui
        .note(&format!("Made {signed} for committee {}", committee.id));
    Ok(outputs)
}
