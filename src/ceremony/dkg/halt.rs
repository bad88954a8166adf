//! How a step of the DKG stops early, and whom it then waits for.

use crate::document::dkg::Round;
use crate::document::dkg::roster::Party;
use crate::document::name::MemberName;

pub type Halt = crate::ceremony::halt::Halt<Round>;

pub type Flow<T> = std::result::Result<T, Halt>;

pub fn names<'a>(parties: impl IntoIterator<Item = &'a Party>) -> Vec<MemberName> {
    parties.into_iter().map(|it| it.name.clone()).collect()
}
