//! An imported share vouches for the identity that deals in its name in a reshare.

use super::Signer;
use super::key::StoredKey;
use crate::codec::hex::Hex;
use crate::document::dkg::place::Place;
use crate::document::secret::Secret;
use crate::error::Result;
use crate::scheme::bls::variant::{MinPk, MinSig};
use crate::signing::MemberSecret;

impl Signer {
    /// Signs the statement that an identity deals for this share in a reshare. The statement is
    /// hashed under a tag that no blockchain uses, so the proof cannot be a vote and takes no slot.
    pub fn prove_place(&self, share: &StoredKey, place: &Place) -> Result<Hex> {
        match &self.open(share, None)?.secret {
            MemberSecret::Key(Secret::Bls(key)) => Ok(place.proof::<MinPk>(key)),
            MemberSecret::Key(Secret::BlsMinSig(key)) => Ok(place.proof::<MinSig>(key)),
            _ => Err(share.mismatched()),
        }
    }
}
