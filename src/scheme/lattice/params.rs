//! What a profile, a scheme and a number of signers fix: the bounds and the candidates.

use super::buckets::Buckets;
use super::error::SetupError;
use super::polynomial::Challenge;
use super::profile::{Masking, Profile};
use super::ring::Ring;
use super::sample;
use super::scheme::Scheme;

/// The parameters of a supported combination of profile, scheme and number of signers. Every bound
/// is below 2^31, so a coefficient fits in an `i32`.
#[derive(Clone, Copy)]
pub struct Params {
    pub profile: Profile,
    pub scheme: Scheme,
    /// The number of signers, which is the paper's ℓ.
    pub signers: usize,
    pub ring: &'static Ring,
    /// The paper's d: a mask's coefficients are uniform in [-d, d].
    pub mask_bound: u32,
    challenge_weight: u32,
    /// B, the most that the secret can add to a coefficient of a response.
    shift_bound: u32,
}

/// One of the tries that an attempt makes side by side. Its mask is a sum of the nonce's masks, or
/// on the standard profile just one of them.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// Bit j says whether mask j is a term.
    terms: u32,
}

impl Candidate {
    /// Picks this candidate's terms from a list with one item for each mask.
    pub fn terms<T>(self, basis: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        let numbered = basis.into_iter().enumerate();
        numbered.filter_map(move |(j, item)| (self.terms >> j & 1 == 1).then_some(item))
    }
}

impl Params {
    pub fn new(profile: Profile, scheme: Scheme, signers: usize) -> Result<Self, SetupError> {
        let spec = profile.0;
        let (challenge_weight, max) = match (scheme.is_compact(), spec.compact_challenge_weight) {
            (false, _) => (spec.challenge_weight, spec.max_signers),
            (true, Some(weight)) => (weight, scheme.max_signers()),
            (true, None) => return Err(SetupError::NoCompactForm { profile }),
        };
        // In ELMS the secret is multiplied by its key's weight as well as by the challenge.
        let shift_bound = challenge_weight.pow(if scheme.aggregates_keys() { 2 } else { 1 });
        if let (true, Masking::Summed { mask_bound }) = (scheme.aggregates_keys(), spec.masking) {
            // The paper's profiles cannot carry ELMS. The error says how many masks α they would
            // need, by the condition of section IV-B, for section VI-A's average candidate of α/2
            // terms.
            let width = spec.masks as f64 * f64::from(mask_bound) + 1.0;
            let kept = 1.0 - 2.0 * f64::from(shift_bound) / width;
            return Err(SetupError::MasksTooNarrow {
                profile,
                needed: (-2.0 * spec.degree as f64 * kept.log2()).ceil() as usize,
                available: spec.masks,
            });
        }
        if !(1..=max).contains(&signers) {
            return Err(SetupError::SignerCount { signers, max });
        }
        let mask_bound = match spec.masking {
            // With this bound, all 2nℓ coefficients of the signers' responses to one candidate pass
            // rejection sampling with probability about 1/e.
            Masking::Independent => (2 * spec.degree * signers) as u32 * shift_bound,
            Masking::Summed { mask_bound } => mask_bound,
        };
        Ok(Self {
            profile,
            scheme,
            signers,
            ring: profile.ring(),
            mask_bound,
            challenge_weight,
            shift_bound,
        })
    }

    /// Expands a hash to a challenge polynomial. A key's weight in ELMS is expanded the same way.
    pub fn challenge(&self, seed: [u8; 32]) -> Challenge {
        sample::challenge(self.ring.degree(), self.challenge_weight, seed)
    }

    pub fn masks(&self) -> usize {
        self.profile.0.masks
    }

    /// Every candidate, in the order of a bitmap's bits.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = Candidate> {
        let masking = self.profile.0.masking;
        let count: u32 = match masking {
            Masking::Independent => self.masks() as u32,
            Masking::Summed { .. } => (1 << self.masks()) - 1,
        };
        (0..count).map(move |position| Candidate {
            terms: match masking {
                Masking::Independent => 1 << position,
                Masking::Summed { .. } => position + 1,
            },
        })
    }

    /// The bound of rejection sampling, θd - B for a candidate of θ terms. With one term, every
    /// response within it is equally likely whatever the secret.
    pub fn acceptance_bound(&self, candidate: Candidate) -> u32 {
        candidate.terms.count_ones() * self.mask_bound - self.shift_bound
    }

    /// The widest acceptance bound of any candidate.
    pub fn response_bound(&self) -> u32 {
        let max_terms = match self.profile.0.masking {
            Masking::Independent => 1,
            Masking::Summed { .. } => self.masks() as u32,
        };
        max_terms * self.mask_bound - self.shift_bound
    }

    /// The verifier's bound b, which the sum of all responses cannot pass.
    pub fn signature_bound(&self) -> u32 {
        self.signers as u32 * self.response_bound()
    }

    /// Returns the buckets by which a compact scheme rounds coefficients. Other schemes give
    /// `None`.
    pub fn buckets(&self) -> Option<Buckets> {
        let buckets = || Buckets::new(self.profile.0.modulus, self.signature_bound());
        self.scheme.is_compact().then(buckets)
    }
}
