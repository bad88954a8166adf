//! The limits of a committee, and which fields each scheme needs.

use std::collections::HashSet;

use super::draft::{Draft, Member};
use crate::codec::hex::Hex;
use crate::codec::number::Weight;
use crate::document::name::{MemberName, check_context};
use crate::document::rules::Possession;
use crate::error::{Code, Error, Result, abridged, some_of};

pub(super) fn invalid(cause: impl Into<String>) -> Error {
    Code::INVALID_COMMITTEE.because(cause)
}

pub fn too_many_members(limit: usize) -> Error {
    Code::OVER_LIMIT.because(format!(
        "the committee is past the limit of {limit} members"
    ))
}

pub fn total_weight(members: &[Member]) -> Result<Weight> {
    let total = members
        .iter()
        .try_fold(0_u128, |sum, m| sum.checked_add(m.weight.0));
    let too_heavy = || Code::OVER_LIMIT.because("the total weight is past the limit of 2^128");
    total.map(Weight).ok_or_else(too_heavy)
}

impl Draft {
    pub(super) fn check_limits(&self) -> Result<()> {
        let limit = self.scheme.rules().max_members;
        if self.members.len() > limit {
            return Err(too_many_members(limit));
        }
        check_context(&self.context)?;
        total_weight(&self.members).map(drop)
    }

    pub(super) fn check_shape(&self) -> Result<()> {
        let (scheme, total) = (self.scheme, total_weight(&self.members)?);
        if !scheme.takes(self.key_type) {
            let cause = format!(
                "scheme {scheme} does not take keys of type {}",
                self.key_type
            );
            return Err(Code::WRONG_KEY_TYPE.because(cause));
        }
        self.check_members()?;
        let is_filled = |field: &Option<Hex>| field.as_ref().map(|bytes| !bytes.is_empty());
        let threshold = self.threshold.map(|k| Weight(k.0.into()));
        let fits = self.profile.is_some() == scheme.is_lattice()
            && threshold == scheme.is_threshold().then_some(self.quorum)
            && is_filled(&self.group_public_key) == scheme.is_threshold().then_some(true)
            && self.members.iter().all(|member| {
                let proof = is_filled(&member.proof_of_possession);
                let index = member.index.map(|index| index.0 != 0);
                (proof.is_none()
                    || proof == (scheme.rules().possession != Possession::Unused).then_some(true))
                    && is_filled(&member.randomized_public_key)
                        == scheme.randomizes_keys().then_some(true)
                    && index == scheme.is_threshold().then_some(true)
                    && (member.identity.is_none() || scheme.is_threshold())
                    && (member.weight == Weight(1) || !scheme.is_threshold())
            });
        if !fits {
            return Err(invalid(format!("its fields do not fit scheme {scheme}")));
        }
        if self.quorum == Weight(0) || self.quorum > total {
            return Err(invalid(format!("its quorum is not from 1 to {total}")));
        }
        if scheme.needs_everyone() && self.quorum != total {
            let cause = format!("in scheme {scheme}, the quorum must be the total weight");
            return Err(invalid(cause));
        }
        self.check_quorum_is_within_reach()?;
        self.check_proofs_are_present()
    }

    /// Refuses a lattice committee that could never sign. A lattice signature has a limit on its
    /// signers, so that many of the heaviest members must together reach the quorum.
    fn check_quorum_is_within_reach(&self) -> Result<()> {
        let Some(max) = self.scheme.lattice().map(|it| it.max_signers()) else {
            return Ok(());
        };
        let mut weights = Vec::from_iter(self.members.iter().map(|member| member.weight));
        weights.sort_unstable();
        let reach = Weight(weights.iter().rev().take(max).map(|it| it.0).sum());
        if reach >= self.quorum {
            return Ok(());
        }
        let (scheme, quorum) = (self.scheme, self.quorum);
        let error = Code::OVER_LIMIT.because(format!(
            "scheme {scheme} has a limit of {max} signers, and the heaviest {max} members have \
             weight {reach}, which is below the quorum of {quorum}"
        ));
        Err(error.with_hint("Choose a lower quorum with --quorum, or fewer members."))
    }

    fn check_members(&self) -> Result<()> {
        let repeated = |what: &str, of: &[&Member]| {
            let names = of.iter().map(|member| &member.name);
            let shown: Vec<String> = names.clone().map(abridged).collect();
            let cause = format!("one {what} is given twice: {}", shown.join(" and "));
            Err(Code::REPEATED_MEMBER.because(cause).blaming(names))
        };
        for [first, second] in self.members.array_windows() {
            match (first.index, first.rank().cmp(&second.rank())) {
                (Some(_), _) if first.index == second.index => {
                    return repeated("index", &[first, second]);
                }
                (_, std::cmp::Ordering::Equal) => return repeated("key", &[first, second]),
                (_, std::cmp::Ordering::Greater) => return Err(invalid("it is out of order")),
                (_, std::cmp::Ordering::Less) => {}
            }
        }
        let mut names = HashSet::with_capacity(self.members.len());
        for member in &self.members {
            member.name.check(&member.public_key)?;
            if !names.insert(&member.name) {
                return repeated("name", &[member]);
            }
        }
        Ok(())
    }

    /// Stops the rogue-key attack: where keys are simply added, a member who need not prove that it
    /// knows its secret can choose a key that cancels the others', and sign for them all.
    fn check_proofs_are_present(&self) -> Result<()> {
        let rule = match self.scheme.rules().possession {
            Possession::RequiredAbove(0) => format!("scheme {}", self.scheme),
            Possession::RequiredAbove(limit) if self.members.len() > limit => {
                format!("past {limit} members, scheme {}", self.scheme)
            }
            Possession::RequiredAbove(_) | Possession::Optional | Possession::Unused => {
                return Ok(());
            }
        };
        let unproven = self
            .members
            .iter()
            .filter(|m| m.proof_of_possession.is_none());
        let names: Vec<&MemberName> = unproven.map(|member| &member.name).collect();
        if names.is_empty() {
            return Ok(());
        }
        let shown = some_of(&names);
        let cause = format!("{rule} needs a proof of possession from everyone; none from {shown}");
        Err(Code::PROOFS_REQUIRED.because(cause).blaming(names))
    }
}
