//! What an Ethereum validator's keys sign outside its duties.
//!
//! Each message is hashed by SSZ and joined to a domain that names its purpose and its network. The
//! result, its signing root, gets an ordinary BLS signature, so one purpose never serves another.

pub mod action;
pub mod address;
mod api;
pub mod deposit;
pub mod exit;
pub mod network;
pub mod registration;
pub mod request;
pub mod ssz;
pub mod validators;

use self::address::Address;
use self::network::Network;
use super::bls::{self, Signed};
use super::bytes::Fixed;
use crate::scheme::bls::variant::{MinPk, Variant};

pub type ValidatorKey = Fixed<48>;
pub type Signature = Fixed<96>;

/// The most validators in one file, request or command.
pub const MAX_VALIDATORS: usize = 65_536;

/// The values that a verifier requires a file to have. None of them comes from that file, since a
/// thief's file agrees with itself too.
#[derive(Default)]
pub struct Expected {
    pub network: Option<Network>,
    pub public_key: Option<ValidatorKey>,
    pub withdrawal_address: Option<Address>,
    pub amount_gwei: Option<u64>,
}

/// Says of each signature whether it is valid under Ethereum's ciphersuite.
pub(super) fn judge(items: &[Signed<'_>]) -> Vec<bool> {
    bls::judge::<MinPk>(items, MinPk::POP_TAG)
}

crate::error::codes! {
    UNSAFE_TERMS = "unsafe_terms", Refused, "Give an address that you control.";
}
