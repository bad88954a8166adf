//! A sync committee, and its signature on a block root.

use serde::{Deserialize, Deserializer, de};

use crate::chain::bytes::Fixed;
use crate::chain::ethereum::{Signature, ValidatorKey, ssz};
use crate::codec::hex::Digest;
use crate::codec::json::list_up_to;
use crate::error::{Code, Result};
use crate::scheme::bls::curve::{G1, Point, PointSum};
use crate::scheme::bls::keys::{self, Hashed, PublicKey};
use crate::scheme::bls::variant::MinPk;
use crate::scheme::signers::Signers;
use crate::signing::keys_cancel;
use crate::signing::plain::invalid_signature;

pub const SEATS: usize = 512;
/// The least number of seats that is two thirds of them.
const QUORUM: usize = (2 * SEATS).div_ceil(3);

/// The public key of each seat, and the sum of them all. One validator may hold several seats. The
/// keys stay encoded, since checking a signature needs only those of the few who did not sign.
#[derive(PartialEq, Deserialize)]
pub struct SyncCommittee {
    #[serde(deserialize_with = "one_key_a_seat")]
    pub pubkeys: Vec<ValidatorKey>,
    pub aggregate_pubkey: ValidatorKey,
}

fn one_key_a_seat<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> std::result::Result<Vec<ValidatorKey>, D::Error> {
    let keys = list_up_to(deserializer, SEATS + 1)?;
    match keys.len() {
        SEATS => Ok(keys),
        _ => Err(de::Error::custom(format!(
            "a sync committee has {SEATS} keys"
        ))),
    }
}

#[derive(Deserialize)]
pub struct SyncAggregate {
    pub sync_committee_bits: Fixed<{ SEATS / 8 }>,
    pub sync_committee_signature: Signature,
}

impl SyncCommittee {
    pub fn root(&self) -> Digest {
        let keys = Vec::from_iter(self.pubkeys.iter().map(|key| ssz::bytes(&key.0)));
        ssz::container([ssz::container(keys), ssz::bytes(&self.aggregate_pubkey.0)])
    }

    pub fn is_blank(&self) -> bool {
        let mut keys = self.pubkeys.iter().chain([&self.aggregate_pubkey]);
        keys.all(|key| *key == ValidatorKey::default())
    }

    /// The sum of the signers' keys. The chain computed the sum of all the keys, and the state root
    /// proves it along with them, so it is enough to take away the key of each absent seat.
    fn key_of(&self, signers: &Signers) -> Result<PublicKey<MinPk>> {
        let decode = |key: &ValidatorKey| {
            let invalid =
                || Code::INVALID_KEY.because(format!("the committee's key {key} is not valid"));
            G1::decode(&key.0).ok_or_else(invalid)
        };
        let absent = signers.absent();
        let absent: Vec<G1> = absent
            .select(&self.pubkeys)
            .map(decode)
            .collect::<Result<_>>()?;
        let sum = (-G1::sum(&absent)).plus_point(&decode(&self.aggregate_pubkey)?);
        // A sum that is the identity is refused, since under that key the identity would be a valid
        // signature on every block.
        PublicKey::from_point(sum.to_point()).ok_or_else(keys_cancel)
    }

    /// Checks that two thirds of the seats signed `message`.
    pub fn check_signed(&self, message: Digest, aggregate: &SyncAggregate) -> Result<()> {
        let signers = Signers::decode(&aggregate.sync_committee_bits.0, SEATS);
        let signers = signers.unwrap_or_else(|| Signers::none(SEATS));
        let count = signers.count();
        if count < QUORUM {
            let cause = format!("{count} of {SEATS} seats signed, and the quorum is {QUORUM}");
            let hint = "Get an update of that period with more signers.";
            return Err(Code::BELOW_QUORUM.because(cause).with_hint(hint));
        }
        let key = self.key_of(&signers)?;
        match keys::Signature::decode(&aggregate.sync_committee_signature.0) {
            Some(signature) if key.verifies(&Hashed::new(&message.0), &signature) => Ok(()),
            _ => Err(invalid_signature()),
        }
    }
}
