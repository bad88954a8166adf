//! The public side of the paper's MSign: the checks and sums that anyone can redo.

use super::error::{Fault, FaultKind, RoundError};
use super::group::{Group, Member};
use super::message::{Bitmap, Commitment, Response, Reveal};
use super::params::Candidate;
use super::polynomial::{Element, Pair};
use super::verifier::{ChallengeSeed, Payload};
use crate::scheme::transcript::Transcript;

/// One attempt, within one run, by one group to sign one payload.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub(super) group: &'a Group,
    payload: Payload,
    pub(super) digest: [u8; 32],
}

impl<'a> Attempt<'a> {
    pub fn new(group: &'a Group, payload: &Payload, run_id: &[u8; 32], number: u32) -> Self {
        let digest = Transcript::sha256("sigfold/v1/lattice/attempt")
            .bytes(group.digest)
            .bytes(payload)
            .bytes(run_id)
            .number(number.into())
            .finish();
        Self {
            group,
            payload: *payload,
            digest,
        }
    }

    /// Checks each reveal against its commitment, so that nobody chose theirs after seeing another.
    pub fn open(
        &self,
        commitments: &[Commitment],
        reveals: &[Reveal],
    ) -> Result<Opening<'a>, RoundError> {
        let params = self.group.params();
        let commitments_digest = self.commitments_digest(commitments)?;
        self.check_count(reveals)?;
        let mut totals = vec![Element::zero(params.ring.degree()); params.masks()];
        let checked = commitments.iter().zip(reveals).enumerate();
        all_or_faults(checked.map(|(member, (commitment, reveal))| {
            if self.commitment(member, reveal) != *commitment {
                return Err(FaultKind::RevealMismatch);
            }
            let images = reveal.images(params).ok_or(FaultKind::Malformed)?;
            for (total, image) in totals.iter_mut().zip(&images) {
                params.ring.add(total, image);
            }
            Ok(())
        }))?;
        Ok(Opening {
            attempt: *self,
            commitments_digest,
            reveals: reveals.to_vec(),
            totals,
        })
    }

    /// Computes a member's commitment to its reveal, which is the paper's H1. The hash also covers
    /// the attempt and the member's place, so that a commitment cannot be replayed in another run
    /// or copied by another member.
    pub(super) fn commitment(&self, member: usize, reveal: &Reveal) -> Commitment {
        let hash = self.group.params().scheme.hash("commitment");
        let place = hash.bytes(self.digest).number(member as u64);
        Commitment(place.bytes(reveal.encode()).finish())
    }

    /// A digest of every signer's commitment. Each commitment binds a reveal, so this digest fixes
    /// every challenge of the attempt.
    pub(super) fn commitments_digest(&self, all: &[Commitment]) -> Result<[u8; 32], RoundError> {
        self.check_count(all)?;
        let mut hash = Transcript::sha256("sigfold/v1/lattice/commitments").bytes(self.digest);
        all.iter().for_each(|one| hash.push_bytes(one.encode()));
        Ok(hash.finish())
    }

    fn check_count<T>(&self, messages: &[T]) -> Result<(), RoundError> {
        let (expected, found) = (self.group.members.len(), messages.len());
        if found != expected {
            return Err(RoundError::MessageCount { expected, found });
        }
        Ok(())
    }
}

/// Every member's reveal, checked against its commitment.
pub struct Opening<'a> {
    attempt: Attempt<'a>,
    pub(super) commitments_digest: [u8; 32],
    reveals: Vec<Reveal>,
    /// For each mask, the sum of the members' images.
    totals: Vec<Element>,
}

pub enum Outcome<'a> {
    Chosen(Choice<'a>),
    /// No candidate suits everyone. Erase the nonce, and begin the next attempt.
    Restart,
}

impl Opening<'_> {
    /// Takes the first candidate that every member accepts.
    pub fn choose(&self, bitmaps: &[Bitmap]) -> Result<Outcome<'_>, RoundError> {
        let params = self.attempt.group.params();
        self.attempt.check_count(bitmaps)?;
        let fitting = |bitmap: &Bitmap| bitmap.fits(params).then(|| bitmap.clone());
        let bitmaps = bitmaps.iter().map(fitting);
        let bitmaps = all_or_faults(bitmaps.map(|bitmap| bitmap.ok_or(FaultKind::Malformed)))?;
        let common = |&(position, _): &_| bitmaps.iter().all(|bitmap| bitmap.accepts(position));
        Ok(match params.candidates().enumerate().find(common) {
            Some((_, candidate)) => Outcome::Chosen(Choice {
                opening: self,
                bitmaps,
                candidate,
                challenges: self.challenges(candidate),
            }),
            None => Outcome::Restart,
        })
    }

    pub(super) fn challenges(&self, candidate: Candidate) -> Vec<ChallengeSeed> {
        let verifier = self.attempt.group.verifier();
        let total = verifier.params.ring.sum(candidate.terms(&self.totals));
        verifier.challenges(&self.attempt.payload, &total)
    }
}

/// The candidate mask that every member accepted, and for which each now sends its response.
pub struct Choice<'a> {
    pub(super) opening: &'a Opening<'a>,
    pub(super) bitmaps: Vec<Bitmap>,
    pub(super) candidate: Candidate,
    pub(super) challenges: Vec<ChallengeSeed>,
}

impl Choice<'_> {
    /// Returns a digest of the attempt and of every message so far. A signer's nonce must answer
    /// only one such digest, since two responses from one nonce give away the key.
    pub fn digest(&self) -> [u8; 32] {
        let mut hash =
            Transcript::sha256("sigfold/v1/lattice/choice").bytes(self.opening.commitments_digest);
        for bitmap in &self.bitmaps {
            hash.push_bytes(bitmap.encode());
        }
        hash.finish()
    }

    /// Sums the responses into the signature. Each is first checked alone, so that a bad one is
    /// named, and so that two cannot hide by cancelling in the sum.
    pub fn combine(&self, responses: &[Response]) -> Result<Vec<u8>, RoundError> {
        let Opening {
            attempt, reveals, ..
        } = self.opening;
        attempt.check_count(responses)?;
        let group = attempt.group;
        let challenges = group.member_challenges(&self.challenges);
        let claims = group.members.iter().zip(reveals).zip(&challenges);
        let checked = claims.zip(responses);
        let pairs = all_or_faults(checked.map(|(((member, reveal), challenge), response)| {
            self.check_response(member, reveal, challenge, response)
        }))?;
        let mut sum = Pair::zero(group.params().ring.degree());
        pairs.iter().for_each(|pair| sum.add(pair));
        Ok(group.verifier().encode_signature(&self.challenges, &sum))
    }

    fn check_response(
        &self,
        member: &Member,
        reveal: &Reveal,
        challenge: &ChallengeSeed,
        response: &Response,
    ) -> Result<Pair, FaultKind> {
        let verifier = self.opening.attempt.group.verifier();
        let params = &verifier.params;
        let pair = response
            .pair(params)
            .filter(|pair| pair.is_within(params.acceptance_bound(self.candidate)))
            .ok_or(FaultKind::ResponseOutOfBound)?;
        let implied = verifier.implied_image(&pair, [(challenge, &member.signing_key(params))]);
        if Some(implied) != reveal.image_of(params, self.candidate) {
            return Err(FaultKind::ResponseMismatch);
        }
        Ok(pair)
    }
}

/// Takes a verdict on each member's message, and gives all the values or else all the faults.
fn all_or_faults<T>(
    verdicts: impl Iterator<Item = Result<T, FaultKind>>,
) -> Result<Vec<T>, RoundError> {
    let (mut passed, mut faults) = (Vec::new(), Vec::new());
    for (member, verdict) in verdicts.enumerate() {
        match verdict {
            Ok(value) => passed.push(value),
            Err(kind) => faults.push(Fault { member, kind }),
        }
    }
    if !faults.is_empty() {
        return Err(RoundError::Faults(faults));
    }
    Ok(passed)
}
