//! A parcel is the secret half of what a dealer sends: its shares for one member.

use zeroize::Zeroizing;

use super::Plan;
use crate::scheme::bls::sharing::{Index, Share};
use crate::scheme::bls::variant::Variant;

/// One dealer's shares for one member, one for each key.
pub struct Parcel {
    pub(super) ceremony: [u8; 32],
    pub(super) dealer: Index,
    pub(super) recipient: Index,
    pub(super) shares: Vec<Share>,
}

impl Parcel {
    /// Reads a parcel that is well formed and names this ceremony, dealer and member, so that one
    /// copied from another dealing is never accepted.
    pub fn decode<V: Variant>(
        plan: &Plan<V>,
        dealer: Index,
        recipient: Index,
        bytes: &[u8],
    ) -> Option<Self> {
        plan.policy.position(recipient)?;
        let body = bytes.strip_prefix(address(&plan.id, dealer, recipient).as_slice())?;
        let share_size = 32 * plan.share_width();
        if body.len() != plan.keys * share_size {
            return None;
        }
        let shares = body
            .chunks(share_size)
            .map(Share::decode)
            .collect::<Option<_>>()?;
        Some(Self {
            ceremony: plan.id,
            dealer,
            recipient,
            shares,
        })
    }

    pub fn encode(&self) -> Zeroizing<Vec<u8>> {
        let address = address(&self.ceremony, self.dealer, self.recipient);
        let shares: Vec<_> = self.shares.iter().map(Share::encode).collect();
        let mut pieces = vec![address.as_slice()];
        pieces.extend(shares.iter().map(|share| share.as_slice()));
        // `concat` allocates once, so it leaves no copy of the shares in freed memory.
        Zeroizing::new(pieces.concat())
    }
}

fn address(ceremony: &[u8; 32], dealer: Index, recipient: Index) -> Vec<u8> {
    let indices = [dealer, recipient].map(|index| index.get().to_be_bytes());
    [ceremony, indices.as_flattened()].concat()
}
