//! `verify` and `inspect`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use super::args::{MessageArgs, parsed};
use super::handover::ChainArgs;
use super::output::Output;
use crate::codec::json::Json;
use crate::disk::Source;
use crate::document::Document;
use crate::document::choice::Suite;
use crate::document::name::KeyName;
use crate::document::outcome::Verdict;
use crate::document::signature::{Aggregate, HalfAggregateDocument};
use crate::error::{Code, Result};
use crate::ops::combine::{aggregate, half_aggregate};
use crate::ops::verify::plain::{self, VerifyingKey};
use crate::ops::verify::{self, batch, inspect};
use crate::ops::{Env, input};

/// Check a signature, a certificate or an aggregate, and print a verdict
#[derive(Args)]
#[command(group(ArgGroup::new("against").required(true)))]
#[command(after_help = "Examples:
  sigfold verify --public-key ada.json --message hello hello.sig
  sigfold verify --committee epoch7.json --pin \"$ID\" --message-file block.bin cert.json
  sigfold verify --committee genesis.json --handovers handovers/ --message hello cert.json
  sigfold verify --statements blocks.jsonl aggregate.json
  sigfold verify --batch signatures.jsonl")]
pub struct Verify {
    /// The signer's key, in hex or a file; or an elms committee's aggregate key
    #[arg(long, value_name = "KEY", group = "against")]
    public_key: Option<OsString>,
    /// The signer's key in the store, which stays locked
    #[arg(long, value_name = "NAME", group = "against", value_parser = parsed::<KeyName>)]
    key: Option<KeyName>,
    /// The committee whose certificate it must be
    #[arg(long, value_name = "FILE", group = "against")]
    committee: Option<PathBuf>,
    /// A list of BLS keys that all signed, and whose proofs of possession you have checked
    #[arg(long, value_name = "FILE", group = "against")]
    proven_keys: Option<PathBuf>,
    /// The lines that an aggregate or half-aggregate was made from
    #[arg(
        long,
        value_name = "FILE",
        group = "against",
        conflicts_with = "any_message"
    )]
    statements: Option<PathBuf>,
    /// Check JSON Lines of public_key, message_hex and signature, or of committee, message_hex and
    /// certificate (a path or the document), and print a verdict for each
    #[arg(long, value_name = "FILE", group = "against")]
    #[arg(conflicts_with_all = ["any_message", "signature"])]
    batch: Option<PathBuf>,
    #[command(flatten)]
    message: MessageArgs,
    /// The suite of a plain signature [default: by the key's type or length]
    #[arg(long, conflicts_with_all = ["committee", "statements"])]
    suite: Option<Suite>,
    /// Let --proven-keys take a basic --suite, for a system such as Sui that proves possession in its
    /// own way
    #[arg(long, requires = "suite", conflicts_with_all = ["public_key", "key", "committee", "statements", "batch"])]
    allow_basic_suite: bool,
    /// Accept one member's partial in place of a certificate
    #[arg(long, conflicts_with_all = ["public_key", "key", "proven_keys", "statements", "batch"])]
    partial: bool,
    #[command(flatten)]
    chain: ChainArgs,
    /// What is checked: a file, or a signature in hex
    #[arg(required_unless_present = "batch")]
    signature: Option<OsString>,
}

impl Verify {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        if let Some(first) = self.committee.as_deref().filter(|_| self.chain.is_given()) {
            let (message, certificate) =
                (self.message.source()?, self.signature.unwrap_or_default());
            return self
                .chain
                .verify(env, out, first, message, &certificate, self.partial);
        }
        let Some(path) = &self.batch else {
            return out.verdict(self.check(env));
        };
        let failures = batch::verify_batch(env, path, self.suite, |text| out.write(text))?;
        out.finish().and_then(|()| failures.into_result())
    }

    fn check(self, env: &Env<'_>) -> Result<Verdict> {
        let signature = &self.signature.unwrap_or_default();
        if let Some(statements) = &self.statements {
            return against_statements(env, statements, Path::new(signature));
        }
        let message = self.message.source()?;
        let key = match (self.committee, self.proven_keys, self.public_key, self.key) {
            (Some(path), ..) => {
                return verify::certificate(
                    &env.committee(&path)?,
                    message,
                    signature,
                    self.partial,
                );
            }
            (_, Some(list), ..) => {
                return plain::under_proven_keys(
                    env,
                    &list,
                    self.suite,
                    self.allow_basic_suite,
                    message,
                    signature,
                );
            }
            (.., Some(key), _) => VerifyingKey::read(&key, self.suite)?,
            (.., Some(name)) => VerifyingKey::Single(Box::new(env.store()?.public_key(&name)?)),
            _ => return Err(Code::USAGE.because("there is nothing to verify against")),
        };
        plain::under_key(env, &key, self.suite, message, signature)
    }
}

fn against_statements(env: &Env<'_>, statements: &Path, file: &Path) -> Result<Verdict> {
    enum Folded {
        Whole(Aggregate),
        Half(HalfAggregateDocument),
    }
    let parse = |json: &Json<'_>| match json.kind()? {
        HalfAggregateDocument::KIND => Document::from_json(json).map(Folded::Half),
        _ => Document::from_json(json).map(Folded::Whole),
    };
    match input::read_json(Source::named(file), HalfAggregateDocument::LIMIT, parse)? {
        Folded::Whole(whole) => aggregate::verify(env, statements, &whole),
        Folded::Half(half) => half_aggregate::verify(env, statements, half),
    }
}

/// Say what a document is, without vouching for it
#[derive(Args)]
#[command(after_help = "Example:\n  sigfold inspect cert.json")]
pub struct Inspect {
    /// Documents; several are described as JSON Lines
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Inspect {
    pub fn run(self, out: &mut Output<'_>) -> Result<()> {
        out.documents(&inspect::inspect(&self.files)?)
    }
}
