//! The secret half of what a dealer sends, and its recipient's check.

use std::ops::Range;

use rand_core::CryptoRng;
use zeroize::Zeroizing;

use super::{Dealing, Plan};
use crate::runtime::parallel;
use crate::scheme::bisect::{self, WeightedEquations};
use crate::scheme::bls::curve::{Factors, Point, PointSum, Scalar};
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
    /// None unless the bytes are well formed and name this ceremony, dealer and member.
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
        // `concat` allocates once, so it leaves no copy behind.
        Zeroizing::new(pieces.concat())
    }
}

fn address(ceremony: &[u8; 32], dealer: Index, recipient: Index) -> Vec<u8> {
    let indices = [dealer, recipient].map(|index| index.get().to_be_bytes());
    [ceremony, indices.as_flattened()].concat()
}

/// The dealers whose parcel [`Dealing::accepts`] would refuse, in the order given.
///
/// One equation covers all dealers and keys, each share under a secret weight of 64 bits. Only
/// when it fails are the dealers told apart.
pub fn wrong_dealers<V: Variant>(
    received: &[(&Dealing<V>, &Parcel)],
    rng: &mut impl CryptoRng,
) -> Vec<Index> {
    let weighted: Vec<_> = received
        .iter()
        .map(|&(dealing, parcel)| {
            let weights = parcel.shares.iter().map(|_| rng.next_u64().max(1));
            (dealing, parcel, weights.collect::<Vec<u64>>())
        })
        .collect();
    let folded = parallel::map(&weighted, 1, |(dealing, parcel, weights)| {
        let promised = dealing.promised(parcel)?;
        let factors = Factors::of_64_bits(weights.iter().copied());
        let terms = weights.iter().map(|&w| Scalar::from(w)).zip(&parcel.shares);
        Some(Folded::<V::KeyPoint> {
            share: Share::weighted_sum(WIDEST_SHARE, terms),
            commitment: V::KeyPoint::vartime_product(&promised, &factors),
        })
    });
    let equations = Equations(folded);
    let failed = bisect::find_false(&equations);
    let is_wrong = |i: &usize| failed.contains(i) || matches!(equations.0.get(*i), Some(None));
    let wrong = (0..received.len())
        .filter(is_wrong)
        .filter_map(|i| received.get(i));
    wrong.map(|(dealing, _)| dealing.dealer()).collect()
}

const WIDEST_SHARE: usize = 3;

/// The two sides of equation (2) for one dealer, summed over the keys with weights.
struct Folded<P: Point> {
    share: Share,
    commitment: P::Sum,
}

/// None stands for a parcel of another dealing, which gives no equation.
struct Equations<P: Point>(Vec<Option<Folded<P>>>);

impl<P: Point> WeightedEquations for Equations<P> {
    type Residue = P::Sum;

    fn count(&self) -> usize {
        self.0.len()
    }

    fn residue(&self, range: Range<usize>) -> P::Sum {
        let dealers = self.0.get(range).unwrap_or_default().iter().flatten();
        let shares = dealers.clone().map(|d| (Scalar::from(1), &d.share));
        Share::weighted_sum(WIDEST_SHARE, shares).commit::<P>()
            - dealers.map(|d| d.commitment).sum()
    }

    fn remainder(whole: &P::Sum, part: &P::Sum) -> P::Sum {
        *whole - *part
    }

    fn vanishes(residue: &P::Sum) -> bool {
        residue.to_point().is_identity()
    }

    fn holds_alone(&self, index: usize) -> bool {
        Self::vanishes(&self.residue(index..index + 1))
    }
}
