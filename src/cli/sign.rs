//! `sign`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use super::args::{MessageArgs, parsed};
use super::chain::request::SignRequest;
use super::output::Output;
use crate::codec::number::Integer;
use crate::document::choice::Suite;
use crate::document::name::KeyName;
use crate::document::signature::Signed;
use crate::error::{Code, Result};
use crate::ops::sign::{self, batch, remote};
use crate::ops::{Env, handover};
use crate::signing::Checked;
use crate::signing::message::Message;

/// Sign a message, alone or as a member of a committee
#[derive(Args)]
#[command(group(ArgGroup::new("who").args(["key", "all", "print_payload", "adopt"])))]
#[command(group(ArgGroup::new("who_or_batch").required(true).multiple(true).args(["key", "all", "print_payload", "adopt", "batch"])))]
#[command(after_help = "Examples:
  sigfold sign --key ada --message hello > hello.sig
  sigfold sign --key ada --committee epoch7.json --message-file block.bin --slot 912 > ada.part
  sigfold sign --key ada --committee epoch7.json --handover epoch8.json > ada.part
  sigfold sign --key ada --committee epoch7.json --batch requests.jsonl")]
pub struct Sign {
    /// The stored key that signs
    #[arg(long, value_name = "NAME", value_parser = parsed::<KeyName>)]
    key: Option<KeyName>,
    /// Sign with every member that is in the store, and print JSON Lines
    #[arg(long, requires = "committee")]
    all: bool,
    /// Make a partial for this committee
    #[arg(long, value_name = "FILE")]
    committee: Option<PathBuf>,
    #[command(flatten)]
    message: MessageArgs,
    /// In place of a message, approve this committee as the successor; it needs a yes, or --yes
    #[arg(long, value_name = "NEXT", requires = "committee")]
    #[arg(conflicts_with_all = ["any_message", "slot", "suite", "batch", "request"])]
    handover: Option<PathBuf>,
    /// Approve --handover even if the key has approved another successor, which risks a fork
    #[arg(long, requires = "handover")]
    #[arg(conflicts_with_all = ["any_message", "batch", "request", "print_payload", "adopt"])]
    replace_successor: bool,
    /// Refuse to sign if the key has signed another message in this slot
    #[arg(long, value_name = "N", value_parser = parsed::<Integer>)]
    #[arg(conflicts_with_all = ["batch", "print_payload", "adopt"])]
    slot: Option<Integer>,
    /// The suite of a plain signature [default: by the key's type]
    #[arg(long, conflicts_with = "committee")]
    suite: Option<Suite>,
    /// Sign JSON Lines of message_hex, and optionally slot, committee and key, answering each at once
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["any_message", "all", "print_payload", "adopt"])]
    batch: Option<PathBuf>,
    /// Print the bytes that a key held elsewhere must sign
    #[arg(long, requires = "committee")]
    print_payload: bool,
    /// Make a partial from a plain signature, in hex or a file, by a key held elsewhere
    #[arg(long, value_name = "SIG", requires_all = ["committee", "signer"])]
    adopt: Option<OsString>,
    /// The member whose signature is adopted
    #[arg(long, value_name = "NAME", conflicts_with_all = ["key", "all", "print_payload"])]
    signer: Option<String>,
    #[command(flatten)]
    request: SignRequest,
}

impl Sign {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        let (key, committees) = (self.key.as_ref(), self.committee.as_deref());
        if let Some(outcome) = self.request.run(env, out, key, committees) {
            return outcome;
        }
        let committee = || {
            self.committee
                .as_deref()
                .map(|path| env.committee(path))
                .transpose()
        };
        if let Some(path) = &self.batch {
            let emit = |text: &str| out.write(text);
            let failures = batch::sign_batch(env, key, committee()?, self.suite, path, emit)?;
            return out.finish().and_then(|()| failures.into_result());
        }
        if let Some((old, next)) = committees.zip(self.handover.as_deref()) {
            return self.hand_over(env, out, old, next);
        }
        let (message, slot) = (self.message.source()?, self.slot.map(|slot| slot.0));
        let outputs = match (committee()?, key) {
            (Some(committee), _) if self.is_remote() => {
                let message = remote::read_message(&committee, message)?;
                return self.for_remote_key(out, &committee, message);
            }
            (Some(committee), name) => sign::for_committee(env, &committee, name, message, slot)?,
            (None, Some(name)) => {
                env.refuse_pins("no --committee is given")?;
                sign::plain(env, name, self.suite, message, slot)?
            }
            (None, None) => return Err(Code::USAGE.because("--committee is needed")),
        };
        self.print(out, &outputs)
    }

    fn hand_over(
        &self,
        env: &Env<'_>,
        out: &mut Output<'_>,
        old: &Path,
        next: &Path,
    ) -> Result<()> {
        let old = env.committee(old)?;
        let next = handover::read_next(env, &old, next)?;
        if self.print_payload {
            handover::confirm(env, &old, &next)?;
        }
        if self.is_remote() {
            return self.for_remote_key(out, &old, Message::of_handover(&old, &next)?);
        }
        let (key, replaces) = (self.key.as_ref(), self.replace_successor);
        self.print(out, &handover::sign(env, &old, &next, key, replaces)?)
    }

    fn is_remote(&self) -> bool {
        self.print_payload || self.adopt.is_some()
    }

    fn for_remote_key(
        &self,
        out: &mut Output<'_>,
        committee: &Checked,
        message: Message<'_>,
    ) -> Result<()> {
        match self.adopt.as_ref().zip(self.signer.as_ref()) {
            Some((signature, signer)) => {
                out.document(&remote::adopt(committee, &message, signature, signer)?)
            }
            None => out.document(&remote::payload(committee, message)?),
        }
    }

    fn print(&self, out: &mut Output<'_>, outputs: &[Result<Signed>]) -> Result<()> {
        let signed: Vec<_> = outputs.iter().flatten().collect();
        match signed.as_slice() {
            [] => {}
            [only] if !self.all => out.value(only)?,
            _ => out.lines(&signed)?,
        }
        out.first_failure(outputs)
    }
}
