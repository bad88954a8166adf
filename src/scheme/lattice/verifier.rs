//! Challenges, the signature's encoding, and the paper's MVerify.
//!
//! PLMS has a key and a challenge for each signer, and ELMS has one of each. A signature is those
//! challenges and then the response (w, x). A compact one has a hint for each coefficient in place
//! of x.

use super::buckets::Buckets;
use super::error::InvalidSignature;
use super::pack;
use super::params::Params;
use super::polynomial::{Element, Pair};

/// What the members of a committee sign in place of the message.
pub type Payload = [u8; 80];

/// A signature carries each challenge as the hash that expands to it.
pub type ChallengeSeed = [u8; 32];

#[derive(Clone)]
pub struct Verifier {
    pub params: Params,
    /// A hash of the profile, the scheme, the committee's id, the signers and their keys.
    pub digest: [u8; 32],
    pub keys: Vec<Element>,
}

impl Verifier {
    /// Derives a challenge for each key, by the paper's H2. `total` is the paper's r, the sum of
    /// the images of the signers' masks.
    pub fn challenges(&self, payload: &Payload, total: &Element) -> Vec<ChallengeSeed> {
        let packed = match self.params.buckets() {
            None => pack::encode_element(self.params.profile.0, total),
            Some(buckets) => pack::pack(total.0.iter().map(|&it| buckets.of(it)), buckets.last()),
        };
        self.hash_challenges(payload, &packed)
    }

    fn hash_challenges(&self, payload: &Payload, packed_total: &[u8]) -> Vec<ChallengeSeed> {
        let hash = self.params.scheme.hash("challenge");
        let statement = hash.bytes(self.digest).bytes(payload).bytes(packed_total);
        let for_key = |position| statement.clone().number(position).finish();
        (0..self.keys.len() as u64).map(for_key).collect()
    }

    /// Computes a·w + x - Σ c·key for the response (w, x). The result is the image of the signers'
    /// masks if `response` answers these challenges.
    pub fn implied_image<'a>(
        &self,
        response: &Pair,
        challenged: impl IntoIterator<Item = (&'a ChallengeSeed, &'a Element)>,
    ) -> Element {
        let ring = self.params.ring;
        let mut image = ring.image(response);
        for (&seed, key) in challenged {
            ring.subtract(&mut image, &ring.times(&self.params.challenge(seed), key));
        }
        image
    }

    pub fn encode_signature(&self, challenges: &[ChallengeSeed], response: &Pair) -> Vec<u8> {
        let [w, x] = response.halves();
        let bound = self.params.signature_bound();
        let x_or_hints = match self.params.buckets() {
            None => pack::encode_short(x, bound),
            Some(buckets) => {
                let total = self.implied_image(response, challenges.iter().zip(&self.keys));
                pack::pack(total.0.iter().map(|&it| buckets.hint(it)), 1)
            }
        };
        let w = pack::encode_short(w, bound);
        [challenges.as_flattened(), &w, &x_or_hints].concat()
    }

    pub fn verify(&self, payload: &Payload, signature: &[u8]) -> Result<(), InvalidSignature> {
        let (degree, buckets) = (self.params.ring.degree(), self.params.buckets());
        let challenges_len = self.keys.len() * size_of::<ChallengeSeed>();
        let w_len = pack::short_len(degree, self.params.signature_bound());
        let expected = challenges_len + w_len + buckets.map_or(w_len, |_| degree / 8);
        let found = signature.len();
        if found != expected {
            return Err(InvalidSignature::Length { expected, found });
        }
        let (challenges, response) = signature.split_at(challenges_len);
        let (challenges, _) = challenges.as_chunks();
        let packed_total = match buckets {
            None => self.total_from_pair(challenges, response)?,
            Some(buckets) => {
                self.total_from_hints(challenges, response.split_at(w_len), buckets)?
            }
        };
        if self.hash_challenges(payload, &packed_total) != challenges {
            return Err(InvalidSignature::Mismatch);
        }
        Ok(())
    }

    /// Recomputes and packs r = a·w + x - Σ c·key from the response (w, x). It refuses coefficients
    /// past the signature's bound, since anyone could otherwise forge by solving for x.
    fn total_from_pair(
        &self,
        challenges: &[ChallengeSeed],
        pair: &[u8],
    ) -> Result<Vec<u8>, InvalidSignature> {
        let (spec, bound) = (self.params.profile.0, self.params.signature_bound());
        let response = pack::decode_pair(spec, pair, bound).ok_or(InvalidSignature::OutOfBound)?;
        let total = self.implied_image(&response, challenges.iter().zip(&self.keys));
        Ok(pack::encode_element(spec, &total))
    }

    /// Recomputes and packs the buckets of r, the sum of the signers' images, from w and the hints.
    /// It refuses a w past the signature's bound, since anyone could otherwise forge by solving for
    /// w.
    fn total_from_hints(
        &self,
        challenges: &[ChallengeSeed],
        (w, hints): (&[u8], &[u8]),
        buckets: Buckets,
    ) -> Result<Vec<u8>, InvalidSignature> {
        let (spec, bound) = (self.params.profile.0, self.params.signature_bound());
        let response = pack::decode_w(spec, w, bound).ok_or(InvalidSignature::OutOfBound)?;
        let near = self.implied_image(&response, challenges.iter().zip(&self.keys));
        let hints = pack::unpack(hints, spec.degree, 1).ok_or(InvalidSignature::Hint)?;
        let recover = |(&near, hint)| buckets.recover(near, hint);
        let recovered: Option<Vec<u64>> = near.0.iter().zip(hints).map(recover).collect();
        let recovered = recovered.ok_or(InvalidSignature::Hint)?;
        Ok(pack::pack(recovered.into_iter(), buckets.last()))
    }
}
