//! Decodes a BLS committee's keys from its document, or restores them from the cache.

use super::scheme_keys::{KeyCheck, all_or_blame};
use crate::document::committee::Member;
use crate::error::{Code, Result};
use crate::runtime::parallel;
use crate::runtime::random::os_rng;
use crate::scheme::bls::curve::{Assurance, Point};
use crate::scheme::bls::keys::PublicKey;
use crate::scheme::bls::variant::Variant;

/// How many members are checked between two reports of progress.
pub const STRIDE: usize = 4096;

/// Decodes the key that `field` picks from each member. An error names the members whose keys are
/// invalid.
pub fn keys<V: Variant>(
    members: &[Member],
    field: fn(&Member) -> &[u8],
    check: KeyCheck<'_>,
) -> Result<Vec<PublicKey<V>>> {
    let decode = |members: &[Member]| {
        let encoded = Vec::from_iter(members.iter().map(field));
        PublicKey::decode_all(&encoded, Assurance::Cached, &mut os_rng())
    };
    let keys = match check {
        KeyCheck::Cached(points) => {
            let mut points = points.chunks_exact(2 * V::KeyPoint::SIZE);
            let paired: Vec<_> = members.iter().map(|m| (points.next(), field(m))).collect();
            parallel::map(&paired, 512, |&(long, short)| {
                PublicKey::from_point(V::KeyPoint::restore(long?, short)?)
            })
        }
        KeyCheck::Assumed => decode(members),
        KeyCheck::Full(progress) => {
            progress.start("Checking keys", members.len());
            let pieces = members.chunks(STRIDE).map(decode);
            pieces
                .inspect(|piece| progress.advance(piece.len()))
                .flatten()
                .collect()
        }
    };
    all_or_blame(members, keys, Code::INVALID_KEY, "the public key")
}

pub fn uncompressed<'a, V: Variant>(keys: impl IntoIterator<Item = &'a PublicKey<V>>) -> Vec<u8> {
    let encoded = keys
        .into_iter()
        .map(|key| key.point().encode_uncompressed());
    encoded.collect::<Vec<_>>().concat()
}
