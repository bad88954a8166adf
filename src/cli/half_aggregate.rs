//! `half-aggregate`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::Output;
use crate::error::Result;
use crate::ops::Env;
use crate::ops::combine::half_aggregate::{self, Precheck};
use crate::scheme::ed25519::aggregate::{CoefficientBits, Form, GroupSize, Repetitions};

/// Halve the size of many Ed25519 signatures, with no key
#[derive(Args)]
#[command(after_help = "Example:
  sigfold half-aggregate votes.jsonl > half.json
  sigfold verify --statements votes.jsonl half.json
  sigfold half-aggregate --tight --group 256 votes.jsonl > tight.json")]
pub struct HalfAggregate {
    /// The width of each signature's coefficient [default: 128]
    #[arg(long, value_name = "BITS", conflicts_with = "tight")]
    #[arg(value_parser = PossibleValuesParser::new(["128", "256"]).try_map(|bits| bits.parse::<u64>()))]
    coefficient_bits: Option<u64>,
    /// Use the slower and slightly longer form whose security proof is tight
    #[arg(long)]
    tight: bool,
    /// How many repetitions a tight proof has: more are longer and quicker to make [default: 32]
    #[arg(long, value_name = "R", requires = "tight")]
    #[arg(value_parser = clap::value_parser!(u64).range(Repetitions::RANGE))]
    repetitions: Option<u64>,
    /// Prove each N signatures apart, so that time grows only in step with the lines: smaller
    /// groups are quicker and longer
    #[arg(long, value_name = "N", requires = "tight")]
    #[arg(value_parser = clap::value_parser!(u64).range(GroupSize::RANGE))]
    group: Option<u64>,
    /// Leave out the lines whose signatures are not valid, and list them
    #[arg(long, conflicts_with = "no_check")]
    skip_invalid: bool,
    /// Do not verify the signatures first; one that is not valid then spoils the result
    #[arg(long)]
    no_check: bool,
    /// JSON Lines of public_key, message_hex and signature
    file: PathBuf,
}

impl HalfAggregate {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        let bits = self.coefficient_bits.and_then(CoefficientBits::new);
        let repetitions = self
            .repetitions
            .and_then(Repetitions::new)
            .unwrap_or_default();
        let form = match (self.tight, self.group.and_then(GroupSize::new)) {
            (false, _) => Form::Plain(bits.unwrap_or_default()),
            (true, None) => Form::Tight(repetitions),
            (true, Some(size)) => Form::Grouped(repetitions, size),
        };
        let precheck = match (self.skip_invalid, self.no_check) {
            (true, _) => Precheck::SkipInvalid,
            (_, true) => Precheck::NoCheck,
            _ => Precheck::RefuseInvalid,
        };
        out.document(&half_aggregate::make(env, &self.file, form, precheck)?)
    }
}
