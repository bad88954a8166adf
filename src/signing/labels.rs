//! Compares what a document says of itself with what the verifier expects. A label proves nothing,
//! but one that differs explains a failure better than "invalid signature" does.

use crate::codec::hex::Digest;
use crate::document::choice::Suite;
use crate::error::{Code, Result};

pub fn check_message(actual: &Digest, stated: &Digest) -> Result<()> {
    if stated != actual {
        let cause = format!("it is for the message with SHA-256 {stated}, not {actual}");
        return Err(Code::WRONG_MESSAGE.because(cause));
    }
    Ok(())
}

pub fn check_suite(actual: Option<Suite>, stated: Option<Suite>) -> Result<()> {
    match actual.zip(stated) {
        Some((actual, stated)) if actual != stated => {
            Err(Code::WRONG_SUITE.because(format!("it is of suite {stated}, not {actual}")))
        }
        _ => Ok(()),
    }
}

pub fn check_committee(actual: &Digest, stated: &Digest) -> Result<()> {
    if stated != actual {
        let cause = format!("it is for committee {stated}, not {actual}");
        return Err(Code::WRONG_COMMITTEE.because(cause));
    }
    Ok(())
}
