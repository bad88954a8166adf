//! A validator set, and the hash by which a block's header names it.

use std::cmp::Reverse;
use std::collections::HashSet;

use prost::Message;

use super::wire;
use crate::chain::bytes::Fixed;
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::error::{Code, Result};

/// The most voting power that CometBFT allows a set.
const MAX_POWER: u128 = (1 << 60) - 1;

pub struct Validator {
    pub key: Fixed<32>,
    /// The address is derived from the key and never read, so that a page cannot put one
    /// validator's name on another.
    pub address: Fixed<20>,
    pub power: u64,
}

impl Validator {
    pub fn new(key: Fixed<32>, power: u64) -> Result<Self> {
        let address = Fixed::of(&Digest::of(key.0).0[..20])?;
        Ok(Self {
            key,
            address,
            power,
        })
    }
}

/// Where a validator set's file says that the set is from. Nothing signs this claim, so it serves
/// only to explain why the set does not match a header.
#[derive(Clone, Copy)]
pub enum Origin {
    Genesis,
    Height(Integer),
}

/// Distinct validators in the chain's order: by falling power, and then by address.
pub struct ValidatorSet {
    pub(super) validators: Vec<Validator>,
    pub(super) power: u128,
    origin: Option<Origin>,
}

impl ValidatorSet {
    pub(super) fn new(mut validators: Vec<Validator>, origin: Option<Origin>) -> Result<Self> {
        let mut seen = HashSet::new();
        if let Some(repeated) = validators.iter().find(|it| !seen.insert(it.key)) {
            let cause = format!("validator {} is given twice", repeated.address);
            return Err(Code::REPEATED_MEMBER
                .because(cause)
                .with_hint("Give each page once."));
        }
        validators.sort_by_key(|it| (Reverse(it.power), it.address));
        let power = validators.iter().map(|it| u128::from(it.power)).sum();
        if !(1..=MAX_POWER).contains(&power) {
            return Err(Code::MALFORMED.because("the total voting power is not from 1 to 2^60 - 1"));
        }
        Ok(Self {
            validators,
            power,
            origin,
        })
    }

    /// The Merkle root of the keys and powers, which a header gives as its `validators_hash`.
    pub fn hash(&self) -> Digest {
        let leaves = self.validators.iter().map(|validator| {
            let key = wire::PublicKey {
                ed25519: validator.key.0.into(),
            };
            wire::SimpleValidator {
                key,
                power: validator.power,
            }
            .encode_to_vec()
        });
        wire::merkle_root(&leaves.collect::<Vec<_>>())
    }

    /// Fails unless this is the set that the header at `height` names. Otherwise a forger could
    /// vote for any block with keys of their own.
    pub(super) fn check_is_named(&self, named: &[u8], height: Integer) -> Result<()> {
        let cause = "its header names another validator set than the one given";
        match self.origin {
            _ if named == self.hash().0 => Ok(()),
            // A chain's set changes, so its genesis says nothing for or against a later block.
            Some(Origin::Genesis) if height.0 > 1 => Err(Code::MALFORMED
                .because(format!(
                    "--trust is a genesis, and its validators are not those of height {height}"
                ))
                .with_hint(format!(
                    "Save the node's reply to /validators?height={height}&per_page=100."
                ))),
            Some(Origin::Height(own)) if own != height => Err(Code::WRONG_VALIDATORS.because(
                format!("{cause}, which is of height {own} and not {height}"),
            )),
            _ => Err(Code::WRONG_VALIDATORS.because(cause)),
        }
    }
}
