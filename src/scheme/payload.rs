//! What a member of a multi-signature committee signs.

use super::transcript::Transcript;

const PREFIX: &[u8; 16] = b"sigfold/multisig";

/// A payload is a fixed prefix, the committee's id and the message's SHA-256. Signing the id stops
/// a partial signature from being replayed in another committee or epoch, which key randomization
/// alone does not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Payload([u8; 80]);

impl Payload {
    pub fn new(committee_id: &[u8; 32], message_sha256: &[u8; 32]) -> Self {
        let mut bytes = [0; 80];
        let parts = PREFIX.iter().chain(committee_id).chain(message_sha256);
        bytes
            .iter_mut()
            .zip(parts)
            .for_each(|(to, from)| *to = *from);
        Self(bytes)
    }

    /// Builds the payload that a committee of any scheme signs to approve its successor.
    ///
    /// Signing an ordinary message never signs these bytes. A multi-signature's payload has a
    /// committee's id as its middle field, and an id is a hash under another tag. Plain and
    /// threshold signatures cover the bare message, but every release refuses to sign a bare
    /// message of this form: see [`Self::is_form_of`].
    pub fn of_handover(old_id: &[u8; 32], next_id: &[u8; 32]) -> Self {
        let outgoing = Transcript::sha256("sigfold/v1/handover").bytes(old_id);
        Self::new(&outgoing.finish(), next_id)
    }

    pub fn as_bytes(&self) -> &[u8; 80] {
        &self.0
    }

    /// Whether `message` is laid out like a payload. Whoever obtained a plain signature on such a
    /// message could pass it off as a partial.
    pub fn is_form_of(message: &[u8]) -> bool {
        message.len() == 80 && message.starts_with(PREFIX)
    }
}
