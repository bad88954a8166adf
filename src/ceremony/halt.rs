//! The ways in which a step of a ceremony stops early. Waiting for another member's file is the
//! usual one, so it travels up by `?` as an error does.

use crate::document::name::MemberName;
use crate::error::{Class, Error};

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

/// Whether a fault is a verdict on the ceremony, which is then reported as failed. Any other fault,
/// such as an unreadable file, ends only this command.
pub fn fails_ceremony(fault: &Error) -> bool {
    matches!(fault.class(), Class::Invalid | Class::Refused)
}
