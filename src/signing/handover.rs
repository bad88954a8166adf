//! This module holds the rule by which one committee may succeed another, and the error codes for a
//! chain of such handovers.

use crate::document::committee::Committee;
use crate::error::{Code, Result, abridged, codes};

codes! {
    INVALID_SUCCESSOR = "invalid_successor", Invalid,
        "Make it with `sigfold committee next`, or with the same --context and a later --epoch.";
    CONFLICTING_HANDOVERS = "conflicting_handovers", Invalid,
        "Trust neither. Keep both files as evidence, and get a later pin from a source you trust.";
    SUPERSEDED = "superseded", Invalid,
        "To accept a certificate of an earlier committee on purpose, name its epoch with --epoch.";
    SECOND_SUCCESSOR = "second_successor", Refused,
        "If both reach a quorum, the chain forks for good. Only if the first never can, pass \
         --replace-successor.";
    HANDOVER_MISSING = "handover_missing", NotYet, "Fetch the missing handover, and run it again.";
}

/// Checks that `next` has the same context as `old` and a later epoch. The same context stops one
/// chain of committees from being continued as another. A rising epoch means that a chain has no
/// loop, and that each epoch names one committee.
pub fn check_may_follow(old: &Committee, next: &Committee) -> Result<()> {
    let cause = if next.context != old.context {
        let (old, next) = (abridged(&old.context), abridged(&next.context));
        format!("the next committee's context is `{next}`, and must be `{old}`")
    } else if next.epoch <= old.epoch {
        let (old, next) = (old.epoch, next.epoch);
        format!("the next committee's epoch is {next}, and must be later than {old}")
    } else {
        return Ok(());
    };
    Err(Code::INVALID_SUCCESSOR.because(cause))
}
