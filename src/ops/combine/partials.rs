//! Folding partials into a certificate. No bad input stops it: each is named and passed over.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::Deserialize;

use super::certify::Gathered;
use crate::codec::hex::Hex;
use crate::codec::records::{Framing, Record, Records};
use crate::disk::Source;
use crate::document::Document;
use crate::document::name::MemberName;
use crate::document::outcome::{Attempt, Rejection};
use crate::document::signature::{Certificate, Partial};
use crate::error::{Code, Error, Result, abridged};
use crate::ops::Env;
use crate::scheme::signers::Signers;
use crate::signing::message::Message;
use crate::signing::plain::invalid_signature;
use crate::signing::{Checked, Contribution, partial};

/// Bounds that make an endless stream end. No honest file comes near them.
const MAX_SOURCE_BYTES: usize = 256 << 20;
const MAX_SPARE_RECORDS: usize = 65_536;
const OWN_SPARE_RECORDS: usize = 1024;
const MAX_LISTED: usize = 1 << 18;
const MAX_WARNINGS: usize = 20;
/// Visits the records of files that should hold partials from at most `members` members, and
/// the fault that ends any file early.
pub fn each_record(
    paths: &[PathBuf],
    members: usize,
    mut visit: impl FnMut(&Source, Result<&Record>),
) {
    // Each file may hold `allowed` records. Any more draw on a spare that all the files share, so
    // that many links to one long file cost little more than the file itself.
    let allowed = 2 * members + OWN_SPARE_RECORDS;
    let mut spare = MAX_SPARE_RECORDS;
    for source in paths.iter().map(|path| Source::named(path).impatient()) {
        let files = source.clone().expand().unwrap_or_else(|fault| {
            visit(&source, Err(fault));
            Vec::new()
        });
        for file in files {
            let outcome = read_file(&file, allowed, &mut spare, |it| visit(&file, Ok(it)));
            outcome.unwrap_or_else(|fault| visit(&file, Err(fault)));
        }
    }
}

/// Visits the records of one file. Each record past the first `allowed` uses up a spare one.
fn read_file(
    file: &Source,
    allowed: usize,
    spare: &mut usize,
    mut visit: impl FnMut(&Record),
) -> Result<()> {
    let mut records = Records::new(file.stream()?, Framing::Free, Partial::LIMIT);
    let (mut count, mut bytes) = (0, 0);
    while let Some(record) = records.read().map_err(|cause| file.unreadable(cause))? {
        (count, bytes) = (count + 1, bytes + record.size());
        if (count > allowed && *spare == 0) || bytes > MAX_SOURCE_BYTES {
            let cause = format!("it is too long, and is not read past line {}", record.line);
            return Err(Code::OVER_LIMIT.because(cause));
        }
        *spare -= usize::from(count > allowed);
        visit(&record);
    }
    match count {
        0 => Err(Code::EMPTY.because("it is empty")),
        _ => Ok(()),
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
    /// Each distinct contribution is judged once, however often it is given.
    distinct: HashMap<Contribution, usize>,
    offered: Vec<(Origin, usize)>,
    rejected: Vec<(Origin, Option<MemberName>, Code)>,
    rejected_count: usize,
}

impl<'a> Tally<'a> {
    pub fn new(env: &'a Env<'a>, committee: &'a Checked, message: &'a Message<'a>) -> Result<Self> {
        partial::check_has_partials(committee)?;
        let names = committee.members.iter().map(|member| &member.name);
        Ok(Self {
            env,
            committee,
            message,
            positions: names.zip(0..).collect(),
            sources: Vec::new(),
            distinct: HashMap::new(),
            offered: Vec::new(),
            rejected: Vec::new(),
            rejected_count: 0,
        })
    }

    pub fn read(&mut self, paths: &[PathBuf]) {
        let members = self.positions.len();
        each_record(paths, members, |file, record| {
            self.offer_record(file, record)
        });
    }

    fn origin(&mut self, file: &Source, line: Option<usize>) -> Origin {
        if self.sources.last().map(Source::path) != Some(file.path()) {
            self.sources.push(file.clone());
        }
        let source = self.sources.len() - 1;
        Origin { source, line }
    }

    pub fn offer_record(&mut self, file: &Source, record: Result<&Record>) {
        #[derive(Deserialize)]
        struct Claimed {
            signer: MemberName,
        }
        let origin = self.origin(file, record.as_ref().ok().map(|record| record.line));
        let json = record.and_then(Record::json);
        match json.clone().and_then(|json| Partial::from_json(&json)) {
            Ok(partial) => self.offer(partial, origin),
            Err(fault) => {
                let claimed = json.and_then(|json| json.object::<Claimed>()).ok();
                let fault = Code::MALFORMED
                    .because(fault.message())
                    .with_hint(fault.hint());
                self.reject(origin, claimed.map(|claimed| claimed.signer), &fault);
            }
        }
        if self.offered.len() > 2 * self.positions.len() + MAX_SPARE_RECORDS {
            self.judge();
        }
    }

    fn offer(&mut self, partial: Partial, origin: Origin) {
        let signer = partial.signer.clone();
        let position_of = |name: &MemberName| self.positions.get(name).copied();
        match partial::read(self.committee, &self.message.sha256, partial, position_of) {
            Ok(part) => {
                let next = self.distinct.len();
                self.offered
                    .push((origin, *self.distinct.entry(part).or_insert(next)));
            }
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

    /// Rejects all but each member's first valid partial, which also bounds what is held.
    fn judge(&mut self) -> (Signers, Option<Hex>) {
        let mut parts: Vec<_> = std::mem::take(&mut self.distinct).into_iter().collect();
        parts.sort_unstable_by_key(|&(_, order)| order);
        let parts: Vec<Contribution> = parts.into_iter().map(|(part, _)| part).collect();
        self.env.ui.start("Checking partials", 0);
        let folded = self.committee.fold(&self.message.signed, &parts);

        let mut signers = Signers::none(self.positions.len());
        for (origin, at) in std::mem::take(&mut self.offered) {
            let member = parts.get(at).map_or(usize::MAX, |part| part.member);
            let fault = match folded.valid.get(at) {
                Some(true) if signers.insert(member) => {
                    let kept = self.offered.len();
                    self.distinct
                        .extend(parts.get(at).map(|it| (it.clone(), kept)));
                    self.offered.push((origin, kept));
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
