//! One identity's step: all that it can do with the files that are here now.

use super::confirmations::{Confirmations, agreed};
use super::files::Files;
use super::outcome::{Judge, Outcome};
use super::rounds::Rounds;
use super::state::Desk;
use super::{Author, Flow, Halt, Role, Stop, Venue, describe, result};
use crate::codec::hex::{Digest, SecretHex};
use crate::codec::sealed;
use crate::disk::Existing;
use crate::document::committee::Committee;
use crate::document::dkg::Round;
use crate::document::dkg::ceremony::coded;
use crate::document::dkg::message::{Answer, Deal, Opening, Report, Slot};
use crate::document::dkg::progress::Standing;
use crate::document::dkg::roster::Party;
use crate::document::secret::ShareDocument;
use crate::error::{Code, Result};
use crate::runtime::parallel;
use crate::runtime::random::os_rng;
use crate::scheme::bls::dkg::{Dealer, Parcel, Plan, Seed};
use crate::scheme::bls::sharing::Share;
use crate::scheme::bls::variant::Variant;
use crate::store::Entry;
use crate::ui::Operator;

pub struct Member<'a, V: Variant> {
    pub venue: &'a Venue,
    pub plan: Plan<V>,
    pub author: &'a Author<'a>,
    pub role: Role<'a>,
    pub operator: &'a dyn Operator,
    /// A result that the operator has compared by another channel.
    pub accepted: Option<Digest>,
    /// What to do about a result file that holds something else.
    pub existing: Existing,
}

impl<V: Variant> Member<'_, V> {
    pub fn step(&self) -> Result<Stop> {
        let mut desk = Desk::open(self.author, self.venue.ceremony.id, self.operator)?;
        let (mut files, mut standing) = (Files::scan(self.venue)?, Standing::default());
        let end = self.advance(&mut desk, &mut files, &mut standing);
        Stop::new(end, &files, standing)
    }

    fn advance(&self, desk: &mut Desk<'_>, files: &mut Files<'_>, now: &mut Standing) -> Flow<()> {
        if desk.state.sent.iter().all(|it| it.mark.slot.is_close()) {
            self.venue.check_room(self.existing)?;
        }
        if desk.state.is_finished && !self.holds_shares(desk.state.outcome.as_ref())? {
            // A share was deleted since. The directory can give it back.
            (desk.state.is_finished, desk.state.outcome) = (false, None);
        }
        desk.publish(files)?;
        let outcome = match desk.state.outcome.clone() {
            Some(outcome) if desk.state.is_finished => outcome,
            earlier => self.outcome(desk, files, earlier)?,
        };
        if let Some(member) = self.role.member {
            confirm(desk, files, member, &outcome)?;
        }
        let confirmations = Confirmations::count(files, &outcome);
        *now = confirmations.standing();
        match self.accepted {
            Some(hash) if !desk.state.is_finished || hash != outcome.hash() => {
                confirmations.accept(hash)?;
            }
            None if !desk.state.is_finished => confirmations.require_quorum()?,
            _ => {}
        }
        let committees = outcome.committees(&self.venue.ceremony)?;
        if !desk.state.is_finished {
            self.finish(desk, &committees)?;
        }
        result::publish(files, &committees, self.existing)?;
        now.committees = committees.iter().map(|committee| committee.id).collect();
        Ok(())
    }

    /// A quorum's result wins over this member's own, which can then never finish.
    fn outcome(
        &self,
        desk: &mut Desk<'_>,
        files: &mut Files<'_>,
        earlier: Option<Outcome>,
    ) -> Flow<Outcome> {
        if let Some(agreed) = agreed(files)? {
            if let Some(outcome) = earlier.filter(|it| it.confirmation == agreed) {
                return Ok(outcome);
            }
            let (outcome, shares) = self.judge(files).follow(&agreed)?;
            return Ok(desk.keep(outcome, &shares)?);
        }
        Rounds::new(files, &desk.state.inputs).check_unchanged()?;
        let Some(outcome) = earlier else {
            return self.reach_outcome(desk, files);
        };
        // A close may list a complaint that this dealer had not seen when it confirmed.
        match self.role.dealer.map(|own| self.answer(desk, files, own)) {
            Some(Err(Halt::Fault(fault))) => Err(fault.into()),
            _ => Ok(outcome),
        }
    }

    /// The first three rounds. The shares are stored and read back before this returns.
    fn reach_outcome(&self, desk: &mut Desk<'_>, files: &mut Files<'_>) -> Flow<Outcome> {
        if let Some(dealer) = self.role.dealer {
            self.deal(desk, files, dealer)?;
        }
        if let Some(member) = self.role.member {
            self.report(desk, files, member)?;
        }
        if let Some(dealer) = self.role.dealer {
            self.answer(desk, files, dealer)?;
        }
        let mut rounds = Rounds::new(files, &desk.state.inputs);
        let (outcome, shares) = self.judge(files).settle(&mut rounds)?;
        if let Some(member) = self.role.member {
            let slot = Slot::of(Round::Confirm, member);
            desk.check_is_free(files, &slot.holding(outcome.hash()))?;
        }
        desk.state.inputs = rounds.inputs;
        Ok(desk.keep(outcome, &shares)?)
    }

    fn judge<'b>(&'b self, files: &'b Files<'b>) -> Judge<'b, V> {
        Judge {
            files,
            plan: &self.plan,
            reader: self.role.member.zip(Some(&self.author.secret.receiving)),
            progress: self.operator,
        }
    }

    fn deal(&self, desk: &mut Desk<'_>, files: &mut Files<'_>, own: &Party) -> Flow<()> {
        if is_over_for(files, Round::Deal, own) {
            return Ok(());
        }
        let (ceremony, old_shares) = (&self.venue.ceremony, self.old_shares()?);
        if ceremony.old_holders.is_some() {
            let question = "Hand these keys to these members?";
            self.operator.confirm(&describe(ceremony), question)?;
        }
        let seed = Seed::random(&mut os_rng());
        let dealer = self.dealer(own, &seed, &old_shares)?;
        let members = ceremony.members.parties.iter().zip(&ceremony.recipients);
        let parcels = parallel::map(&Vec::from_iter(members), 4, |&(member, recipient)| {
            let parcel = parcel_for(&dealer, member)?.encode();
            sealed::seal(&parcel, [recipient as _]).map(Into::into)
        });
        let dealing = dealer.dealing();
        let deal = Deal {
            commitments: dealing.commitments.into(),
            proof: dealing.proof.into(),
            parcels: parcels.into_iter().collect::<Result<_>>()?,
        };
        desk.state.seed = Some(SecretHex::new(seed.as_bytes()));
        Ok(desk.send(files, own.index, deal)?)
    }

    fn report(&self, desk: &mut Desk<'_>, files: &mut Files<'_>, own: &Party) -> Flow<()> {
        let mut rounds = Rounds::new(files, &desk.state.inputs);
        if is_over_for(files, Round::Report, own) || !rounds.reporters()?.contains(&own) {
            return Ok(());
        }
        let dealings = rounds.dealings()?.complete()?;
        let (judge, mut received) = (self.judge(files), Vec::new());
        self.operator.start("Checking dealings", dealings.len());
        for dealer in &self.venue.ceremony.dealers {
            let mut signed = dealings.iter().filter(|it| it.slot.sender == dealer.index);
            // A fault that everyone can see needs no complaint.
            if let (Some(only), None) = (signed.next(), signed.next()) {
                received.extend(judge.receive(dealer, only)?);
            }
            self.operator.advance(1);
        }
        let wrongdoers = Judge::wrongdoers(&received);
        let report = Report {
            dealings: files.cite(dealings),
            complaints: wrongdoers.iter().map(|dealer| dealer.index).collect(),
        };
        desk.state.inputs = rounds.inputs;
        Ok(desk.send(files, own.index, report)?)
    }

    /// The only place where a share leaves in the clear: once, for fewer than K members, each of
    /// whom signed a complaint about this very dealing.
    fn answer(&self, desk: &mut Desk<'_>, files: &mut Files<'_>, own: &Party) -> Flow<()> {
        let dealt = desk.state.sent_in(Slot::of(Round::Deal, own));
        let seed = desk.state.seed.as_ref().and_then(|it| Seed::decode(&it.0));
        let Some(seed) = seed.filter(|_| !is_over_for(files, Round::Answer, own)) else {
            return Ok(());
        };
        let mut rounds = Rounds::new(files, &desk.state.inputs);
        let mut cases = rounds.cases()?.into_iter();
        let Some(case) = cases.find(|it| it.needs_answer() && it.dealing.ok() == dealt) else {
            return Ok(());
        };
        let dealer = self.dealer(own, &seed, &self.old_shares()?)?;
        let open = |member: &&Party| {
            Ok(Opening {
                member: member.index,
                parcel: parcel_for(&dealer, member)?.encode().to_vec().into(),
            })
        };
        let opened = case.complainers.iter().map(open).collect::<Result<_>>()?;
        desk.state.inputs = rounds.inputs;
        Ok(desk.send(files, own.index, Answer { opened })?)
    }

    fn dealer<'b>(&'b self, own: &Party, seed: &'b Seed, old: &[Share]) -> Result<Dealer<'b, V>> {
        Dealer::new(&self.plan, own.share_index()?, seed, old).map_err(coded)
    }

    fn old_shares(&self) -> Result<Vec<Share>> {
        let open = |committee: Result<Committee>| {
            let entry = Entry::share(self.author.name, committee?.id);
            let share = Share::decode(&self.author.unlocked.share(&entry)?.secret.0);
            share.ok_or_else(|| Code::STORE_DAMAGED.because(format!("the {entry} is damaged")))
        };
        self.venue.ceremony.old_committees().map(open).collect()
    }

    fn holds_shares(&self, outcome: Option<&Outcome>) -> Result<bool> {
        let Some(outcome) = outcome.filter(|_| self.role.member.is_some()) else {
            return Ok(true);
        };
        for committee in outcome.committees(&self.venue.ceremony)? {
            let entry = Entry::share(self.author.name, committee.id);
            if !self.author.unlocked.store.has(&entry)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Moves the shares to where `sign` finds them, all or none.
    fn finish(&self, desk: &mut Desk<'_>, committees: &[Committee]) -> Result<()> {
        let mut change = self.author.unlocked.change()?;
        if let Some(member) = self.role.member {
            self.operator.start("Storing shares", committees.len());
            for (committee, secret) in committees.iter().zip(desk.state.shares.drain(..)) {
                let share = ShareDocument {
                    committee: committee.id,
                    index: member.index,
                    secret,
                };
                change.add_share(self.author.name, committee, &share)?;
                self.operator.advance(1);
            }
        }
        (desk.state.seed, desk.state.is_finished) = (None, true);
        desk.save_with(change)
    }
}

/// One hash, ever. A member that has confirmed another takes the quorum's result in silence, and so
/// does one that may have, if the ceremony can finish without it.
fn confirm(desk: &mut Desk<'_>, files: &mut Files<'_>, own: &Party, of: &Outcome) -> Result<()> {
    let mark = Slot::of(Round::Confirm, own).holding(of.hash());
    let is_over = desk.state.is_finished || Confirmations::count(files, of).standing().quorum_met;
    if !desk.is_free(files, &mark)? || (is_over && desk.may_have_forgotten()?) {
        return Ok(());
    }
    desk.send(files, own.index, of.confirmation.clone())
}

/// Whether the party has written in this round, or a close has ended it. A party that has lost
/// its state goes by its own signed file, since a second would count against it.
fn is_over_for(files: &Files<'_>, round: Round, party: &Party) -> bool {
    files.is_filled(Slot::of(round, party)) || files.is_filled(Slot::close(round))
}

fn parcel_for<V: Variant>(dealer: &Dealer<'_, V>, member: &Party) -> Result<Parcel> {
    let parcel = dealer.parcel_for(member.share_index()?);
    parcel.ok_or_else(|| Code::MALFORMED.because("a recipient is not a member"))
}
