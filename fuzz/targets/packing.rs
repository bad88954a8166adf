//! Encodings that are private to `scheme::lattice`, inside which this file is compiled.

use super::nonce::Rated;
use super::{Nonce, Profile, pack};

pub fn recode_element(profile: Profile, bytes: &[u8]) -> Option<Vec<u8>> {
    let element = pack::decode_element(profile.0, bytes)?;
    assert!(element.0.iter().all(|&value| value < profile.0.modulus));
    Some(pack::encode_element(profile.0, &element))
}

pub fn recode_pair(profile: Profile, bytes: &[u8], bound: u32) -> Option<Vec<u8>> {
    let pair = pack::decode_pair(profile.0, bytes, bound)?;
    assert!(pair.0.iter().all(|value| value.unsigned_abs() <= bound));
    Some(pack::encode_pair(&pair, bound))
}

pub fn recode_nonce(bytes: &[u8]) -> Option<Vec<u8>> {
    Some(Nonce::<Rated>::decode(bytes)?.encode().to_vec())
}
