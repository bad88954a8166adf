//! Withdrawal credentials from which no stake ever comes back.
//!
//! The deposit contract takes any 32 bytes, and a key's first deposit fixes them for good. So a
//! deposit can be truly signed, be accepted, and still burn its stake.

use super::network::{self, ForkVersion};
use crate::chain::bytes::Fixed;

/// The deposit contracts of mainnet and of Gnosis, which people paste in place of their own
/// address.
const DEPOSIT_CONTRACTS: [&str; 2] = [
    "00000000219ab540356cbb839cbe05303d7705fa",
    "0b98057ea310f4d31f2a452b414647007d1645d9",
];

/// Says why no stake could ever be withdrawn under these credentials, or gives `None`. On a test
/// network people name a burn address on purpose, so there such an address is left to [`doubt`].
pub fn why_lost(credentials: &Fixed<32>, genesis: ForkVersion) -> Option<&'static str> {
    let [kind, rest @ ..] = credentials.0;
    let (padding, address) = rest.split_at(11);
    let is_zero = |bytes: &[u8]| bytes.iter().all(|&byte| byte == 0);
    let has_value = matches!(
        network::name_of(genesis).as_deref(),
        Some("mainnet" | "gnosis")
    );
    match kind {
        0 if is_zero(padding) => Some("are of type 00 and are not the hash of any key"),
        0 => None,
        3.. => Some("are not of type 00, 01 or 02"),
        _ if !is_zero(padding) => Some("do not have zeros between their type and their address"),
        _ if is_zero(address) => Some("pay the zero address"),
        _ => doubt(credentials).filter(|_| has_value),
    }
}

/// Says why nobody controls the address in these credentials, if it is a burn address or a deposit
/// contract.
pub fn doubt(credentials: &Fixed<32>) -> Option<&'static str> {
    let [1 | 2, ..] = credentials.0 else {
        return None;
    };
    let address = const_hex::encode(credentials.0.split_at(12).1);
    if address.trim_start_matches('0').len() <= 4 {
        // The lowest addresses hold the precompiles, and 0x…dEaD is among them.
        return Some("pay a burn address, which has no key");
    }
    (DEPOSIT_CONTRACTS.contains(&address.as_str())).then_some("pay the deposit contract itself")
}
