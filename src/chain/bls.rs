//! Verifies many BLS signatures at once. Each is on a 32-byte message, which is all that Ethereum
//! and drand sign.

use crate::codec::hex::Digest;
use crate::runtime::random::os_rng;
use crate::scheme::bls::batch::{self, Encoded};
use crate::scheme::bls::curve::Assurance;
use crate::scheme::bls::keys::PublicKey;
use crate::scheme::bls::variant::Variant;
use crate::scheme::verdicts;

pub struct Signed<'a> {
    pub key: &'a [u8],
    pub message: Digest,
    pub signature: &'a [u8],
}

/// Says of each signature whether it is valid. A signature is invalid if its key is the identity or
/// lies outside the prime-order subgroup, since such a key admits forgeries.
pub fn judge<V: Variant>(items: &[Signed<'_>], domain_tag: &'static [u8]) -> Vec<bool> {
    let keys: Vec<&[u8]> = items.iter().map(|item| item.key).collect();
    let keys = PublicKey::<V>::decode_all(&keys, Assurance::OneRun, &mut os_rng());
    let encoded = items.iter().zip(&keys).map(|(item, key)| {
        Some(Encoded {
            key: key.as_ref()?,
            domain_tag,
            message: &item.message.0,
            signature: item.signature,
        })
    });
    verdicts::for_each(encoded, |encoded| {
        batch::judge_encoded(encoded, &mut os_rng())
    })
}
