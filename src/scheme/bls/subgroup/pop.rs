//! RSMS-pop (section 4.3): every key comes with a signature on itself, so a plain sum of keys is
//! safe from the rogue-key attack.

use rand_core::CryptoRng;

use crate::runtime::parallel;
use crate::scheme::bls::batch::{self, Claim};
use crate::scheme::bls::curve::Assurance;
use crate::scheme::bls::keys::PublicKey;
use crate::scheme::bls::summable::Summable;
use crate::scheme::bls::variant::Variant;

/// A key whose holder has shown that it knows the secret, so that it cannot be a rogue key made
/// from other members' keys.
#[derive(Clone, Copy)]
pub struct ProvenKey<V: Variant>(PublicKey<V>);

impl<V: Variant> ProvenKey<V> {
    /// Takes a key as proven because its proof of possession passed [`Self::check_all`] in another
    /// committee. A proof signs the key alone, so it holds in every committee.
    pub fn checked_earlier(key: PublicKey<V>) -> Self {
        Self(key)
    }

    /// Returns each key whose encoded proof of possession is valid, and `None` for the others, as
    /// the paper's GroupSet requires. The proofs are checked as a batch, with the verdicts that
    /// they would get alone.
    pub fn check_all(
        claims: &[(&PublicKey<V>, &[u8])],
        rng: &mut impl CryptoRng,
    ) -> Vec<Option<Self>> {
        let messages = parallel::map(claims, 4, |(key, _)| key.possession_message());
        let signed = claims
            .iter()
            .zip(&messages)
            .map(|(&(key, proof), message)| {
                Some(Claim {
                    key,
                    message,
                    signature: proof.into(),
                })
            });
        let proofs = batch::valid_signatures(&signed.collect::<Vec<_>>(), Assurance::Cached, rng);
        let keys = claims.iter().map(|(key, _)| Self(**key));
        keys.zip(proofs)
            .map(|(key, proof)| proof.and(Some(key)))
            .collect()
    }
}

impl<V: Variant> Summable<V> {
    pub fn proven(keys: impl IntoIterator<Item = ProvenKey<V>>) -> Self {
        Self::vouched_for(keys.into_iter().map(|key| key.0).collect(), None)
    }
}
