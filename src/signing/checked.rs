//! A committee joined to its decoded keys, through which every command signs, combines and
//! verifies.

use std::ops::Deref;

use super::plain::keys_cancel;
use super::scheme_keys::{Contribution, Folded, MemberSecret, SchemeKeys, Verifier};
use crate::codec::hex::Hex;
use crate::document::committee::Committee;
use crate::error::Result;
use crate::scheme::signers::Signers;

/// A committee with its keys decoded. The keys were checked in this run or an earlier one, or the
/// user has vouched for them.
pub struct Checked {
    committee: Committee,
    keys: Box<dyn SchemeKeys>,
}

impl Deref for Checked {
    type Target = Committee;

    fn deref(&self) -> &Committee {
        &self.committee
    }
}

impl Checked {
    /// Joins `committee` to `keys`, which must have been decoded from that same committee.
    pub(super) fn new(committee: Committee, keys: Box<dyn SchemeKeys>) -> Self {
        Self { committee, keys }
    }

    /// Encodes the keys for the cache, so that the next command need not check them again.
    pub fn points(&self) -> Vec<u8> {
        self.keys.points()
    }

    pub fn sign(
        &self,
        signed: &[u8],
        holders: &[(usize, &MemberSecret)],
    ) -> Vec<Option<Contribution>> {
        self.keys.sign(self, signed, holders)
    }

    /// Turns a plain signature on `signed` into that member's contribution, or returns `None` if it
    /// is not the member's valid signature.
    pub fn adopt(&self, signed: &[u8], member: usize, signature: &Hex) -> Option<Contribution> {
        let part = self.keys.adopt(self, member, signature)?;
        self.accepts(signed, &part).then_some(part)
    }

    pub fn accepts(&self, signed: &[u8], part: &Contribution) -> bool {
        self.fold(signed, std::slice::from_ref(part)).valid == [true]
    }

    pub fn fold(&self, signed: &[u8], parts: &[Contribution]) -> Folded {
        self.keys.fold(self, signed, parts)
    }

    pub fn verifier(&self, signers: &Signers) -> Result<Verifier<'_>> {
        self.keys.verifier(self, signers).ok_or_else(keys_cancel)
    }
}
