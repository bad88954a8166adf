//! Derives, from a committee's members, the keys under which their partials verify, with every
//! check that keeps a rogue key out.

use super::reuse::Earlier;
use crate::document::choice::placed;
use crate::document::committee::{Committee, Draft, Member};
use crate::document::rules::KeySum;
use crate::error::{Code, Result};
use crate::runtime::progress::Progress;
use crate::runtime::random::os_rng;
use crate::scheme::bls::curve::Point;
use crate::scheme::bls::keys::PublicKey;
use crate::scheme::bls::smskr::Randomizer;
use crate::scheme::bls::subgroup::pop::ProvenKey;
use crate::scheme::bls::summable::Summable;
use crate::scheme::bls::variant::Variant;
use crate::signing::checked::Checked;
use crate::signing::plain::Placement;
use crate::signing::points::{self, STRIDE};
use crate::signing::scheme_keys::{KeyCheck, all_or_blame, blame};

pub enum MemberKeys<V: Variant> {
    Summable(Summable<V>),
    /// These keys are not safe in a plain sum, so they are added only with RSMSP's coefficients.
    Bare(Vec<PublicKey<V>>),
}

/// Returns the key under which the member's partials verify: its randomized key in `smskr`, and
/// otherwise its own public key.
fn signing_key(member: &Member) -> &[u8] {
    member
        .randomized_public_key
        .as_ref()
        .unwrap_or(&member.public_key)
}

pub(super) fn randomizer(draft: &Draft) -> Randomizer {
    let keys = draft.members.iter().map(|member| &*member.public_key);
    Randomizer::new(keys, &draft.context, draft.epoch.0)
}

pub fn load<V: Variant>(
    committee: &Committee,
    sum: KeySum,
    check: KeyCheck<'_>,
) -> Result<MemberKeys<V>> {
    let members = &committee.members;
    if let KeyCheck::Full(progress) = check {
        return check_in_full(committee, sum, progress, None);
    }
    let keys = points::keys(members, signing_key, check)?;
    if sum == KeySum::Weighted {
        return Ok(MemberKeys::Bare(keys));
    }
    let total = match check {
        KeyCheck::Cached(points) => points
            .get(2 * V::KeyPoint::SIZE * members.len()..)
            .and_then(|rest| rest.split_at_checked(2 * V::KeyPoint::SIZE))
            .and_then(|(long, short)| V::KeyPoint::restore(long, short)),
        _ => None,
    };
    Ok(MemberKeys::Summable(Summable::vouched_for(keys, total)))
}

/// Checks every key and proof of possession, and that each randomized key in the committee's file
/// is the one derived here. Keys and proofs that the checked committee `earlier` also has are not
/// checked again.
pub fn check_in_full<V: Variant>(
    committee: &Committee,
    sum: KeySum,
    progress: &dyn Progress,
    earlier: Option<&Checked>,
) -> Result<MemberKeys<V>> {
    let (members, roster) = (
        &committee.members,
        derive::<V>(committee, sum, progress, earlier)?,
    );
    let pairs = members.iter().zip(roster.keys());
    let agree = pairs.map(|(member, key)| (key.encode() == signing_key(member)).then_some(()));
    all_or_blame(
        members,
        agree.collect(),
        Code::INVALID_COMMITTEE,
        "the randomized key",
    )?;
    Ok(roster)
}

/// Works out the keys under which partials verify, from the members' own keys and proofs alone. The
/// randomized keys that a file states are not trusted, since a forged one would be a rogue key.
fn derive<V: Variant>(
    draft: &Draft,
    sum: KeySum,
    progress: &dyn Progress,
    earlier: Option<&Checked>,
) -> Result<MemberKeys<V>> {
    let (members, earlier) = (&draft.members, Earlier::new(earlier, draft));
    let keys = earlier.keys(members, progress)?;
    let with_proofs: Vec<_> = (members.iter().zip(&keys))
        .filter_map(|(member, key)| Some((member, (key, member.proof_of_possession.as_deref()?))))
        .filter(|(member, _)| !earlier.has_checked_proof_of(member))
        .collect();
    progress.start("Checking proofs of possession", with_proofs.len());
    let (mut proven, mut unproven) = (Vec::new(), Vec::new());
    for piece in with_proofs.chunks(STRIDE) {
        let (members, claims): (Vec<_>, Vec<_>) = piece.iter().copied().unzip();
        for (member, key) in members
            .iter()
            .zip(ProvenKey::check_all(&claims, &mut os_rng()))
        {
            key.map_or_else(|| unproven.push(*member), |key| proven.push(key));
        }
        progress.advance(piece.len());
    }
    if !unproven.is_empty() {
        return Err(blame(
            Code::INVALID_PROOF,
            "the proof of possession",
            unproven,
        ));
    }
    Ok(match sum {
        KeySum::Randomized => {
            progress.start("Randomizing keys", 0);
            MemberKeys::Summable(randomizer(draft).public_keys(&keys))
        }
        KeySum::Weighted => MemberKeys::Bare(keys),
        // `Committee::new` has refused a `pop` committee in which any member lacks a proof.
        KeySum::Proven => {
            let mut proven_now = proven.into_iter();
            let proven = members.iter().zip(keys).filter_map(|(member, key)| {
                match earlier.has_checked_proof_of(member) {
                    true => Some(ProvenKey::checked_earlier(key)),
                    false => proven_now.next(),
                }
            });
            MemberKeys::Summable(Summable::proven(proven))
        }
    })
}

/// Makes an `smskr` committee, working out the randomized keys for the draft's epoch.
pub fn randomize(
    mut draft: Draft,
    progress: &dyn Progress,
    earlier: Option<&Checked>,
) -> Result<Checked> {
    fn finish<V: Placement>(mut draft: Draft, roster: MemberKeys<V>) -> Result<Checked> {
        for (member, key) in draft.members.iter_mut().zip(roster.keys()) {
            member.randomized_public_key = Some(key.encode().into());
        }
        Ok(Checked::new(Committee::new(draft)?, Box::new(roster)))
    }
    // The randomized keys are not known yet. Placeholders for them let `Committee::new` sort the
    // members and refuse a malformed draft before any costly work.
    for member in &mut draft.members {
        member.randomized_public_key = Some([0].into());
    }
    let draft = Committee::new(draft)?.into_draft();
    placed!(draft.key_type, V => {
        derive::<V>(&draft, KeySum::Randomized, progress, earlier).and_then(|roster| finish(draft, roster))
    })
}

impl<V: Variant> MemberKeys<V> {
    pub(super) fn keys(&self) -> &[PublicKey<V>] {
        match self {
            Self::Summable(summable) => summable.keys(),
            Self::Bare(keys) => keys,
        }
    }
}
