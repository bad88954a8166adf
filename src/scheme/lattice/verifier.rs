//! Challenges, the signature's encoding, and the paper's MVerify.
//!
//! The schemes differ here only in their keys: PLMS has a key and a challenge for each member,
//! and ELMS has one of each.

use super::error::InvalidSignature;
use super::pack;
use super::params::Params;
use super::polynomial::{Element, Pair};
use crate::scheme::transcript::Transcript;

/// What the members of a committee sign in place of the message.
pub type Payload = [u8; 80];

/// A signature carries each challenge as the hash that expands to it.
pub type ChallengeSeed = [u8; 32];

#[derive(Clone)]
pub struct Verifier {
    pub params: Params,
    /// Covers the profile, the scheme, the number of signers, the committee id and the keys.
    pub digest: [u8; 32],
    pub keys: Vec<Element>,
}

impl Verifier {
    /// The paper's H2 for each key, where `total` is the sum of the members' images, r.
    pub fn challenges(&self, payload: &Payload, total: &Element) -> Vec<ChallengeSeed> {
        let statement = Transcript::sha256("sigfold/v1/lattice/challenge")
            .bytes(self.digest)
            .bytes(payload)
            .bytes(pack::encode_element(self.params.profile.0, total));
        let for_key = |position| statement.clone().number(position).finish();
        (0..self.keys.len() as u64).map(for_key).collect()
    }

    /// a·w + x - Σ c·key: the image of the masks, if `response` answers these challenges.
    pub fn implied_image<'a>(
        &self,
        response: &Pair,
        challenged: impl IntoIterator<Item = (&'a ChallengeSeed, &'a Element)>,
    ) -> Element {
        let ring = self.params.ring;
        let mut image = ring.image(response);
        for (&seed, key) in challenged {
            let challenge = self.params.challenge(seed);
            ring.subtract(&mut image, &ring.times(&challenge, key));
        }
        image
    }

    pub fn encode_signature(&self, challenges: &[ChallengeSeed], response: &Pair) -> Vec<u8> {
        let packed = pack::encode_pair(response, self.params.signature_bound());
        [challenges.as_flattened(), &packed].concat()
    }

    pub fn verify(&self, payload: &Payload, signature: &[u8]) -> Result<(), InvalidSignature> {
        let (spec, bound) = (self.params.profile.0, self.params.signature_bound());
        let challenges_len = self.keys.len() * size_of::<ChallengeSeed>();
        let (expected, found) = (
            challenges_len + pack::pair_len(spec, bound),
            signature.len(),
        );
        if found != expected {
            return Err(InvalidSignature::Length { expected, found });
        }
        let (challenges, packed) = signature.split_at(challenges_len);
        let (challenges, _) = challenges.as_chunks();
        // Without the bound, anyone could solve the equation for x.
        let response =
            pack::decode_pair(spec, packed, bound).ok_or(InvalidSignature::OutOfBound)?;
        let total = self.implied_image(&response, challenges.iter().zip(&self.keys));
        if self.challenges(payload, &total) != challenges {
            return Err(InvalidSignature::Mismatch);
        }
        Ok(())
    }
}
