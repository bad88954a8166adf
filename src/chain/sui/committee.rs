//! The validators of one epoch, and their signature on a message.

use roaring::RoaringBitmap;
use serde::{Deserialize, Serialize};

use super::values::{Key, Number, Signature};
use crate::error::{Code, Result};
use crate::runtime::random::os_rng;
use crate::scheme::bls::curve::Assurance;
use crate::scheme::bls::keys::{self, Hashed, PublicKey};
use crate::scheme::bls::summable::Summable;
use crate::scheme::bls::variant::{MinSig, Variant};
use crate::scheme::signers::Signers;
use crate::signing::keys_cancel;
use crate::signing::plain::invalid_signature;

/// Sui scales every committee's stakes to this total, and fixes the quorum to match.
const TOTAL_WEIGHT: u128 = 10_000;
pub const QUORUM: u128 = 6_667;
/// The most members that a committee may have, which bounds the work that a file can ask for. Sui's
/// real committees have some 150 at most.
const MAX_MEMBERS: usize = 4096;

/// A validator's key and its voting weight.
pub type Member = (Key, Number);

/// A committee as a node gives it, which nothing has checked.
#[derive(Deserialize)]
pub struct Roster {
    pub epoch: Number,
    pub validators: Vec<Member>,
}

/// The sum of a quorum's signatures.
#[derive(Deserialize, Serialize)]
pub struct QuorumSignature {
    pub epoch: Number,
    pub signature: Signature,
    /// The signers' positions in the committee, as a Roaring bitmap.
    pub signers_map: Vec<u8>,
}

/// One epoch's committee, checked: its members have distinct keys, stand in the order of those
/// keys, and have weights that add up to `TOTAL_WEIGHT`.
#[derive(PartialEq)]
pub struct Committee {
    pub epoch: u64,
    members: Vec<Member>,
}

/// A committee with its keys decoded.
pub struct Verifier<'a> {
    committee: &'a Committee,
    keys: Summable<MinSig>,
}

/// How much of a committee signed.
pub struct Turnout {
    pub signers: usize,
    pub members: usize,
    pub weight: u128,
}

fn weight_of<'a>(members: impl IntoIterator<Item = &'a Member>) -> u128 {
    members
        .into_iter()
        .map(|(_, weight)| u128::from(weight.0))
        .sum()
}

impl Committee {
    /// Checks the members and sorts them by key, which is the order in which a signers' bitmap
    /// counts them.
    pub fn new(epoch: u64, mut members: Vec<Member>) -> Result<Self> {
        if members.len() > MAX_MEMBERS {
            let cause = format!("the committee is past the limit of {MAX_MEMBERS} members");
            return Err(Code::OVER_LIMIT.because(cause));
        }
        members.sort_unstable();
        let invalid = |fault: String| {
            let error =
                Code::INVALID_COMMITTEE.because(format!("the committee of epoch {epoch} {fault}"));
            Err(error.with_hint("Sui has no such committee. Get a fresh copy."))
        };
        if members.array_windows().any(|[(a, _), (b, _)]| a == b) {
            return invalid("lists a key twice".into());
        }
        match weight_of(&members) {
            TOTAL_WEIGHT => Ok(Self { epoch, members }),
            total => invalid(format!(
                "has a total weight of {total}, and not {TOTAL_WEIGHT}"
            )),
        }
    }

    pub fn verifier(&self) -> Result<Verifier<'_>> {
        let keys = Vec::from_iter(self.members.iter().map(|(key, _)| key.0.as_slice()));
        let keys = PublicKey::decode_all(&keys, Assurance::OneRun, &mut os_rng());
        let keys = keys.into_iter().collect::<Option<_>>().ok_or_else(|| {
            let cause = format!(
                "a key in the committee of epoch {} is not valid",
                self.epoch
            );
            Code::INVALID_KEY.because(cause)
        })?;
        Ok(Verifier {
            committee: self,
            // Summing the keys admits no rogue key, since Sui takes a proof of possession from each
            // validator that joins.
            keys: Summable::vouched_for(keys, None),
        })
    }

    fn signers(&self, mut bitmap: &[u8]) -> Result<Signers> {
        let members = self.members.len();
        let positions = RoaringBitmap::deserialize_from(&mut bitmap).ok();
        // The highest position is checked before any are listed, since a bitmap of a few bytes can
        // name billions.
        let is_within = |it: &RoaringBitmap| it.max().is_some_and(|last| (last as usize) < members);
        match positions.filter(|it| bitmap.is_empty() && is_within(it)) {
            Some(positions) => Ok(Signers::of(members, positions.iter().map(|it| it as usize))),
            None => Err(Code::INVALID_BITMAP.because(format!(
                "the bitmap does not name a set of the committee's {members} members"
            ))),
        }
    }
}

impl Verifier<'_> {
    /// Checks that a quorum signed `message` in this committee's epoch.
    pub fn check_signed(&self, message: &[u8], quorum: &QuorumSignature) -> Result<Turnout> {
        let Committee { epoch, members } = self.committee;
        if quorum.epoch.0 != *epoch {
            let cause = format!(
                "it is of epoch {epoch}, and its signature of {}",
                quorum.epoch.0
            );
            return Err(Code::WRONG_COMMITTEE.because(cause));
        }
        let signers = self.committee.signers(&quorum.signers_map)?;
        let key = self.keys.aggregate_key(&signers).ok_or_else(keys_cancel)?;
        let signed = [message, &epoch.to_le_bytes()].concat();
        let signed = Hashed::with_tag(&signed, MinSig::BASIC_TAG);
        let signature = keys::Signature::decode(&quorum.signature.0);
        if !signature.is_some_and(|signature| key.verifies(&signed, &signature)) {
            return Err(invalid_signature());
        }
        let weight = weight_of(signers.select(members));
        if weight < QUORUM {
            let cause = format!("the signers have weight {weight}, and the quorum is {QUORUM}");
            return Err(Code::BELOW_QUORUM
                .because(cause)
                .with_hint("Get a fresh copy."));
        }
        Ok(Turnout {
            signers: signers.count(),
            members: members.len(),
            weight,
        })
    }
}
