//! Waiting for a file is the usual way for a step to end, so it travels up by `?` as an error does.

use crate::document::name::MemberName;
use crate::error::Error;

/// Why work on a ceremony stops short of its end.
pub enum Halt<Round> {
    /// The round lacks the files of these members.
    Waiting(Round, Vec<MemberName>),
    Fault(Error),
}

impl<Round> From<Error> for Halt<Round> {
    fn from(fault: Error) -> Self {
        Self::Fault(fault)
    }
}
