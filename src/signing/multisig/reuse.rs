//! Reuses the checks of one committee for its successor. Most members stay on, with keys already
//! decoded and proofs of possession already checked, so a light client pays only for those who
//! join.

use crate::document::committee::{Draft, Member};
use crate::error::Result;
use crate::runtime::progress::Progress;
use crate::scheme::bls::curve::Point;
use crate::scheme::bls::keys::PublicKey;
use crate::scheme::bls::variant::Variant;
use crate::signing::checked::Checked;
use crate::signing::points;
use crate::signing::scheme_keys::KeyCheck;

/// The earlier, checked committee, if there is one and it is a BLS multi-signature committee with
/// the same key type as the new one.
#[derive(Clone, Copy)]
pub struct Earlier<'a>(Option<&'a Checked>);

impl<'a> Earlier<'a> {
    pub fn new(earlier: Option<&'a Checked>, draft: &Draft) -> Self {
        Self(earlier.filter(|it| it.scheme.is_bls_multisig() && it.key_type == draft.key_type))
    }

    /// Returns whether the earlier committee lists this member's key with the same proof of
    /// possession. A match of either alone would show nothing: a rogue key could borrow another
    /// member's proof, or have been listed without one.
    pub fn has_checked_proof_of(self, member: &Member) -> bool {
        let same = |it: &'a Checked| it.members.get(it.position_of_key(&member.public_key)?);
        let same = self.0.and_then(same);
        same.is_some_and(|it| it.proof_of_possession == member.proof_of_possession)
    }

    /// Returns each member's public key, before any randomization. Only the keys that the earlier
    /// committee cannot supply are decoded and checked.
    pub fn keys<V: Variant>(
        self,
        members: &[Member],
        progress: &dyn Progress,
    ) -> Result<Vec<PublicKey<V>>> {
        let decode = |members| points::keys(members, |it| &it.public_key, KeyCheck::Full(progress));
        // An `smskr` committee keeps only its randomized keys as points.
        let Some(earlier) = self.0.filter(|it| !it.scheme.randomizes_keys()) else {
            return decode(members);
        };
        let points = earlier.points();
        let known = Vec::from_iter(members.iter().map(|member| {
            let at = earlier.position_of_key(&member.public_key)?;
            let point = points.chunks_exact(2 * V::KeyPoint::SIZE).nth(at)?;
            PublicKey::from_point(V::KeyPoint::restore(point, &member.public_key)?)
        }));
        let new = members.iter().zip(&known).filter(|(_, key)| key.is_none());
        let new = Vec::from_iter(new.map(|(member, _)| member.clone()));
        let mut new = decode(&new)?.into_iter();
        Ok(Vec::from_iter(
            known
                .into_iter()
                .filter_map(|key| key.or_else(|| new.next())),
        ))
    }
}
