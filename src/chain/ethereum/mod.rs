//! What an Ethereum validator's key signs outside its duties: deposits and voluntary exits.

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

/// What the verifier requires of a file. None of it comes from that file.
#[derive(Default)]
pub struct Expected {
    pub network: Option<Network>,
    pub public_key: Option<ValidatorKey>,
    pub withdrawal_address: Option<Address>,
    pub amount_gwei: Option<u64>,
}

pub(super) fn judge(items: &[Signed<'_>]) -> Vec<bool> {
    bls::judge::<MinPk>(items, MinPk::POP_TAG)
}

crate::error::codes! {
    UNSAFE_TERMS = "unsafe_terms", Refused, "Give an address that you control.";
}
