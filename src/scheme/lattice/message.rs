//! What members send each other, one type for each round. All of it is public.
//!
//! A message is kept as its bytes. Decoding checks that their length suits a group, and the round
//! that uses the message unpacks it under its own group. A message that was decoded for another
//! group therefore cannot slip past a bound.

use std::sync::Arc;

use super::group::Group;
use super::pack;
use super::params::{Candidate, Params};
use super::polynomial::{Element, Pair};

/// Round 1: a hash of the reveal, the attempt and the member's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commitment(pub(super) [u8; 32]);

impl Commitment {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        bytes.try_into().ok().map(Self)
    }

    pub fn encode(&self) -> &[u8] {
        &self.0
    }
}

/// Round 2: the image of each mask. A large group's reveals take megabytes, so clones share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reveal(Arc<[u8]>);

impl Reveal {
    /// Reads a reveal, and checks only its length. `Attempt::open` checks each coefficient, and
    /// names the member at fault.
    pub fn decode(group: &Group, bytes: &[u8]) -> Option<Self> {
        let params = group.params();
        let len = params.masks() * pack::element_len(params.profile.0);
        (bytes.len() == len).then(|| Self(bytes.into()))
    }

    pub fn encode(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn new(params: &Params, images: impl Iterator<Item = Element>) -> Self {
        let packed = images.map(|image| pack::encode_element(params.profile.0, &image));
        Self(packed.collect::<Vec<_>>().concat().into())
    }

    /// Returns the image of one candidate's mask, which is the sum of the images of its terms.
    pub(super) fn image_of(&self, params: &Params, candidate: Candidate) -> Option<Element> {
        let spec = params.profile.0;
        let packed = candidate.terms(self.0.chunks(pack::element_len(spec)));
        let terms: Option<Vec<_>> = packed.map(|one| pack::decode_element(spec, one)).collect();
        Some(params.ring.sum(&terms?))
    }

    pub(super) fn images(&self, params: &Params) -> Option<Vec<Element>> {
        let spec = params.profile.0;
        let packed = self.0.chunks(pack::element_len(spec));
        if packed.len() != params.masks() {
            return None;
        }
        packed.map(|one| pack::decode_element(spec, one)).collect()
    }
}

/// Round 3: the candidates that the member can answer without leaking its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap(Vec<u8>);

impl Bitmap {
    pub fn decode(group: &Group, bytes: &[u8]) -> Option<Self> {
        let bitmap = Self(bytes.to_vec());
        bitmap.fits(group.params()).then_some(bitmap)
    }

    pub fn encode(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn new(accepted: &[bool]) -> Self {
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        Self(accepted.chunks(8).map(byte).collect())
    }

    pub(super) fn accepts(&self, position: usize) -> bool {
        let byte = self.0.get(position / 8);
        byte.is_some_and(|byte| byte >> (position % 8) & 1 == 1)
    }

    /// Whether the bitmap has one bit for each candidate, and no spare bit set.
    pub(super) fn fits(&self, params: &Params) -> bool {
        let count = params.candidates().len();
        let mut spare = count..count.next_multiple_of(8);
        self.0.len() == count.div_ceil(8) && !spare.any(|position| self.accepts(position))
    }
}

/// Round 4: the member's share of the signature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response(Vec<u8>);

impl Response {
    /// Reads a response, and checks only its length. `Choice::combine` checks the bound on its
    /// coefficients, and names the member at fault.
    pub fn decode(group: &Group, bytes: &[u8]) -> Option<Self> {
        let params = group.params();
        let len = pack::pair_len(params.profile.0, params.response_bound());
        (bytes.len() == len).then(|| Self(bytes.to_vec()))
    }

    pub fn encode(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn new(params: &Params, pair: &Pair) -> Self {
        Self(pack::encode_pair(pair, params.response_bound()))
    }

    pub(super) fn pair(&self, params: &Params) -> Option<Pair> {
        pack::decode_pair(params.profile.0, &self.0, params.response_bound())
    }
}
