//! RSMS-pop (section 4.3): every key comes with a signature on itself, so a plain sum of keys is
//! safe from the rogue-key attack.

use rand_core::CryptoRng;

use crate::runtime::parallel;
use crate::scheme::bls::batch::{self, Claim};
use crate::scheme::bls::keys::{PublicKey, Signature};
use crate::scheme::bls::summable::Summable;
use crate::scheme::bls::variant::Variant;
use crate::scheme::verdicts;

/// A key whose holder has shown that it knows the secret, so that it cannot be a rogue key made
/// from other members' keys.
#[derive(Clone, Copy)]
pub struct ProvenKey<V: Variant>(PublicKey<V>);

impl<V: Variant> ProvenKey<V> {
    /// The check in GroupSet. It judges each key's encoded proof of possession as it would be
    /// judged alone.
    pub fn check_all(
        claims: &[(&PublicKey<V>, &[u8])],
        rng: &mut impl CryptoRng,
    ) -> Vec<Option<Self>> {
        let decoded = parallel::map(claims, 4, |(key, proof)| {
            Signature::decode(proof).map(|proof| (key.possession_message(), proof))
        });
        let to_judge = claims.iter().zip(&decoded).map(|((key, _), decoded)| {
            decoded.as_ref().map(|(message, signature)| Claim {
                key,
                message,
                signature,
            })
        });
        let verdicts = verdicts::for_each(to_judge, |claims| batch::judge(claims, rng));
        let proven = |((key, _), holds): (&(&PublicKey<V>, _), bool)| holds.then_some(Self(**key));
        claims.iter().zip(verdicts).map(proven).collect()
    }
}

impl<V: Variant> Summable<V> {
    pub fn proven(keys: impl IntoIterator<Item = ProvenKey<V>>) -> Self {
        Self::vouched_for(keys.into_iter().map(|key| key.0).collect(), None)
    }
}
