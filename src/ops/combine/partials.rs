//! Folding partials into a certificate. No bad input stops it: each is named and passed over.

use std::collections::HashMap;
use std::path::PathBuf;

use super::certify::Gathered;
use super::inputs::{Inputs, MAX_SPARE_RECORDS, Offer};
use crate::codec::hex::Hex;
use crate::disk::Source;
use crate::document::name::MemberName;
use crate::document::outcome::{Attempt, Rejection};
use crate::document::signature::{Certificate, Partial};
use crate::error::{Code, Error, Result, abridged};
use crate::ops::Env;
use crate::scheme::signers::Signers;
use crate::signing::message::Message;
use crate::signing::plain::invalid_signature;
use crate::signing::{Checked, Contribution, partial};

const MAX_LISTED: usize = 1 << 18;
const MAX_WARNINGS: usize = 20;

/// Numbers the distinct contributions, so that each is judged once however often it is given.
struct Distinct {
    parts: Vec<Contribution>,
    /// For each member, the number of its first contribution. Most members give only one, so few
    /// contributions are ever hashed into `others`.
    firsts: Vec<Option<usize>>,
    others: HashMap<Contribution, usize>,
}

impl Distinct {
    fn new(members: usize) -> Self {
        Self {
            parts: Vec::with_capacity(members),
            firsts: vec![None; members],
            others: HashMap::new(),
        }
    }

    fn number(&mut self, part: Contribution) -> usize {
        let next = self.parts.len();
        let first =
            (self.firsts.get_mut(part.member)).map_or(next, |first| *first.get_or_insert(next));
        let number = match self.parts.get(first) {
            Some(earlier) if *earlier != part => *self.others.entry(part.clone()).or_insert(next),
            _ => first,
        };
        if number == next {
            self.parts.push(part);
        }
        number
    }
}

/// The file and line from which a record was read. Origins sort in the order of reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Origin {
    source: usize,
    line: Option<usize>,
}

/// The partials on one message, as they are gathered.
pub struct Tally<'a> {
    env: &'a Env<'a>,
    committee: &'a Checked,
    message: &'a Message<'a>,
    positions: HashMap<&'a MemberName, usize>,
    sources: Vec<Source>,
    distinct: Distinct,
    /// Each partial that names this committee and message, as its number in `distinct`.
    offered: Vec<(Origin, usize)>,
    rejected: Vec<(Origin, Option<MemberName>, Code)>,
    rejected_count: usize,
}

impl<'a> Tally<'a> {
    pub fn new(env: &'a Env<'a>, committee: &'a Checked, message: &'a Message<'a>) -> Result<Self> {
        partial::check_has_partials(committee)?;
        message.check_may_be_certified()?;
        let names = committee.members.iter().map(|member| &member.name);
        Ok(Self {
            env,
            committee,
            message,
            positions: names.zip(0..).collect(),
            sources: Vec::new(),
            distinct: Distinct::new(committee.members.len()),
            offered: Vec::with_capacity(committee.members.len()),
            rejected: Vec::new(),
            rejected_count: 0,
        })
    }

    pub fn read(&mut self, paths: &[PathBuf]) {
        self.offer_all(Inputs::read_ahead(paths));
    }

    pub fn offer_all(&mut self, inputs: Inputs<'_>) {
        inputs.each(self.positions.len(), |file, offer| self.offer(file, offer));
    }

    fn origin(&mut self, file: &Source, line: Option<usize>) -> Origin {
        if self.sources.last().map(Source::path) != Some(file.path()) {
            self.sources.push(file.clone());
        }
        let source = self.sources.len() - 1;
        Origin { source, line }
    }

    pub fn offer(&mut self, file: &Source, offer: Offer) {
        let origin = self.origin(file, offer.line);
        match offer.partial {
            Ok(partial) => self.admit(partial, origin),
            Err(fault) => {
                let fault = Code::MALFORMED
                    .because(fault.message())
                    .with_hint(fault.hint());
                self.reject(origin, offer.claimed_signer, &fault);
            }
        }
        // When far more partials have come than there are members, they are judged now and only
        // each member's first valid one is kept, so that a flood cannot fill memory.
        if self.offered.len() > 2 * self.positions.len() + MAX_SPARE_RECORDS {
            self.judge();
            let judged = std::mem::replace(&mut self.distinct, Distinct::new(self.positions.len()));
            for (_, number) in &mut self.offered {
                if let Some(part) = judged.parts.get(*number) {
                    *number = self.distinct.number(part.clone());
                }
            }
        }
    }

    fn admit(&mut self, partial: Partial, origin: Origin) {
        let signer = partial.signer.clone();
        let position_of = |name: &MemberName| self.positions.get(name).copied();
        match partial::read(self.committee, &self.message.sha256, partial, position_of) {
            Ok(part) => self.offered.push((origin, self.distinct.number(part))),
            Err(fault) => self.reject(origin, Some(signer), &fault),
        }
    }

    fn reject(&mut self, origin: Origin, signer: Option<MemberName>, fault: &Error) {
        let signer = signer.map(|name| match self.positions.contains_key(&name) {
            true => name,
            false => name.abridged(),
        });
        self.rejected_count += 1;
        if let Some(source) = self
            .sources
            .get(origin.source)
            .filter(|_| self.rejected_count <= MAX_WARNINGS)
        {
            let line = origin.line.filter(|&line| line > 1);
            let line = line
                .map(|line| format!(", line {line}"))
                .unwrap_or_default();
            let claim = signer
                .as_ref()
                .map(|name| format!(", in the name of `{}`", abridged(name)));
            let place = format!("passing over {source}{line}{}", claim.unwrap_or_default());
            self.env.ui.warn(&fault.clone().at(place).blaming(&signer));
        }
        if self.rejected.len() < MAX_LISTED {
            self.rejected.push((origin, signer, fault.code()));
        }
    }

    pub fn finish(self, allow_below_quorum: bool) -> Result<Attempt<Certificate>> {
        let (env, committee, sha256) = (self.env, self.committee, self.message.sha256);
        self.gather()
            .certify(env, committee, sha256, allow_below_quorum)
    }

    /// Rejects all but each member's first valid partial, and combines those.
    fn judge(&mut self) -> (Signers, Option<Hex>) {
        self.env.ui.start("Checking partials", 0);
        let folded = self
            .committee
            .fold(&self.message.signed, &self.distinct.parts);

        let mut signers = Signers::none(self.positions.len());
        for (origin, at) in std::mem::take(&mut self.offered) {
            let member = self
                .distinct
                .parts
                .get(at)
                .map_or(usize::MAX, |part| part.member);
            let fault = match folded.valid.get(at) {
                Some(true) if signers.insert(member) => {
                    self.offered.push((origin, at));
                    continue;
                }
                Some(true) => Code::DUPLICATE.because("that member has signed already"),
                _ => invalid_signature(),
            };
            let signer = self.committee.members.get(member).map(|m| m.name.clone());
            self.reject(origin, signer, &fault);
        }
        (signers, folded.signature)
    }

    pub fn gather(mut self) -> Gathered {
        let (signers, signature) = self.judge();
        if self.rejected_count > MAX_WARNINGS {
            let (count, listed) = (self.rejected_count, self.rejected.len());
            let cause = format!("{count} inputs were passed over; `rejected` lists {listed}");
            self.env.ui.warn(&Code::IGNORED_INPUT.because(cause));
        }
        self.rejected.sort_by_key(|(origin, ..)| *origin);
        let rejected = self
            .rejected
            .into_iter()
            .map(|(origin, signer, reason)| Rejection {
                source: self
                    .sources
                    .get(origin.source)
                    .map(|s| s.path().display().to_string())
                    .unwrap_or_default(),
                line: origin.line,
                signer,
                reason,
            });
        Gathered {
            signers,
            signature,
            rejected: Some(rejected.collect()),
        }
    }
}
