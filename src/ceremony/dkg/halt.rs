//! Waiting for a file is the usual way for a step to end, so it travels up by `?` as an error does.

use crate::document::dkg::Round;
use crate::document::dkg::roster::Party;
use crate::document::name::MemberName;
use crate::error::Error;

/// Why work on a ceremony stops short of its end.
pub enum Halt {
    /// The round lacks the files of these parties.
    Waiting(Round, Vec<MemberName>),
    Fault(Error),
}

impl From<Error> for Halt {
    fn from(fault: Error) -> Self {
        Self::Fault(fault)
    }
}

pub type Flow<T> = std::result::Result<T, Halt>;

pub fn names<'a>(parties: impl IntoIterator<Item = &'a Party>) -> Vec<MemberName> {
    parties.into_iter().map(|it| it.name.clone()).collect()
}
