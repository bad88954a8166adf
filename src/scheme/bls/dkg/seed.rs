//! The 32 bytes from which a dealer derives every coefficient.

use rand_core::CryptoRng;
use zeroize::Zeroizing;

/// The seed is all that a dealer must keep between rounds. It is as secret as the shares that it
/// expands to.
pub struct Seed(Zeroizing<[u8; 32]>);

impl Seed {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        let mut seed = Self(Zeroizing::default());
        rng.fill_bytes(seed.0.as_mut());
        seed
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        Some(Self(Zeroizing::new(bytes.try_into().ok()?)))
    }

    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }
}
