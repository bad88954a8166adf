//! Finds the parties who provably signed two different messages for one round.
//!
//! Such a pair of signatures is the only ground on which a dispute blames anyone. To confirm
//! another result is no ground, since an honest member does that when it is shown other files.

use std::collections::BTreeSet;

use super::files::Files;
use super::halt::names;
use crate::document::dkg::Round;
use crate::document::dkg::message::{MessageId, MessageRef, Report};
use crate::document::dkg::roster::Party;
use crate::document::name::MemberName;

/// The most versions of one message that are examined. Two prove that the sender cheats, and more
/// would only cost time.
pub const MAX_VERSIONS: usize = 2;

/// Each party that signed twice, with the round in which it did.
pub struct Equivocations<'a>(Vec<(Round, &'a Party)>);

impl<'a> Equivocations<'a> {
    /// Finds who signed twice, from the messages in the directory and the dealings that reports
    /// cite. A citation carries the dealer's signature, so it is proof even if the cited file never
    /// arrived.
    pub fn find(files: &Files<'a>) -> Self {
        let ceremony = files.ceremony();
        let mut signed = BTreeSet::new();
        for round in Round::ALL {
            let senders = ceremony.senders(round).iter();
            let ids = senders.map(|sender| MessageId::of(round, sender));
            for id in ids.chain([MessageId::close(round)]) {
                for reference in files.versions_of(id).take(MAX_VERSIONS) {
                    signed.extend(cited_by(files, &reference));
                    signed.insert(reference);
                }
            }
        }
        let signed = Vec::from_iter(signed);
        let repeated = signed.chunk_by(|a, b| a.id == b.id);
        let ids = repeated.filter_map(|versions| Some(versions.get(1)?.id));
        Self(Vec::from_iter(
            ids.filter_map(|id| Some((id.round, ceremony.sender(id)?))),
        ))
    }

    pub fn includes(&self, party: &Party) -> bool {
        self.includes_by(Round::Confirm, party)
    }

    /// Whether the party signed twice in `round` or an earlier one. Parties are compared by
    /// identity, because one may be a dealer, a member and the coordinator under three indices.
    pub fn includes_by(&self, round: Round, party: &Party) -> bool {
        let mut so_far = self.0.iter().filter(|(when, _)| *when <= round);
        so_far.any(|(_, signer)| signer.known_by == party.known_by)
    }

    pub fn names(&self) -> Vec<MemberName> {
        let mut names = names(self.0.iter().map(|(_, party)| *party));
        names.sort_by(|a, b| a.as_str().cmp(b.as_str()));
        names.dedup();
        names
    }
}

fn cited_by(files: &Files<'_>, reference: &MessageRef) -> BTreeSet<MessageRef> {
    if reference.id.is_close() || reference.id.round != Round::Report {
        return BTreeSet::new();
    }
    let report = files.load::<Report>(reference);
    let cited = report.map(|report| files.proven(Round::Deal, &report.dealings));
    cited.unwrap_or_default()
}
