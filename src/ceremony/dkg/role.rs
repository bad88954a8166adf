//! An identity's part in a ceremony, and what its operator is shown before it takes it.

use super::imported::ImportedShares;
use super::state::OpenIdentity;
use crate::document::dkg::ceremony::Ceremony;
use crate::document::dkg::roster::Party;
use crate::error::{Code, Result, counted};
use crate::ui::Ui;

/// Whether an identity deals, receives shares, or both. In a reshare, an old identity only deals
/// and a new one only receives, unless it deals imported shares too.
pub struct Role<'a> {
    pub(super) dealer: Option<&'a Party>,
    pub(super) member: Option<&'a Party>,
    /// The imported shares from which the identity deals, if it deals for an old holder who has no
    /// identity.
    pub(super) imported: Option<ImportedShares>,
}

impl<'a> Role<'a> {
    /// Finds the identity in the roster by its secret keys, and not by any public file. An entry
    /// with only its name or one of its keys is refused: someone may have swapped in a recipient to
    /// steal its share. `is_pinned` says that the operator has pinned every old committee.
    pub fn of(
        author: &OpenIdentity<'_>,
        ceremony: &'a Ceremony,
        is_pinned: bool,
        ui: &dyn Ui,
    ) -> Result<Self> {
        let (own, name) = (author.holder(), author.name);
        let find =
            |parties: &'a [Party]| parties.iter().find(|party| party.identity() == Some(&own));
        let (dealer, member) = (find(&ceremony.dealers), find(&ceremony.members.parties));
        let is_listed = dealer.or(member).is_some();
        let is_impostor = |party: &Party| {
            let has_its_name = !is_listed && party.name.as_str() == name.as_str();
            party.identity().is_some_and(|it| *it != own)
                && (party.has_a_key_of(&own) || has_its_name)
        };
        let mut everyone = ceremony.members.parties.iter().chain(&ceremony.dealers);
        if let Some(entry) = everyone.find(|party| is_impostor(party)) {
            let cause = format!(
                "the roster's entry for {} does not hold both keys of identity `{name}`",
                entry.name
            );
            return Err(Code::DKG_ROSTER_MISMATCH.because(cause));
        }
        if dealer.is_none()
            && ceremony.reshares_imported()
            && let Some((holder, shares)) = ImportedShares::find(author, ceremony, is_pinned, ui)?
        {
            return Ok(Self {
                dealer: Some(holder),
                member,
                imported: Some(shares),
            });
        }
        if !is_listed {
            let cause = format!("identity `{name}` has no part in ceremony {}", ceremony.id);
            let hint = "To deal for an old holder, first store its shares with `sigfold key import`. \
                        Only the first identity that steps in a store deals for that holder.";
            let hint = ceremony.reshares_imported().then_some(hint);
            return Err(Code::NOT_A_MEMBER.because(cause).or_hint(hint));
        }
        Ok(Self {
            dealer,
            member,
            imported: None,
        })
    }

    /// The proof that the identity deals for an old holder, which is appended to the signature of
    /// its dealing and its answer. It is empty unless the identity deals imported shares.
    pub(super) fn proof(&self) -> &[u8] {
        self.imported.as_ref().map_or(&[], |it| &it.proof)
    }
}

/// Lists all that a person must agree to before taking part, a line for each fact.
pub fn describe(ceremony: &Ceremony) -> Vec<String> {
    let (parameters, members) = (&ceremony.parameters, &ceremony.members);
    let line =
        |what: &str, party: &Party| format!("  {what} {}: {}", party.name, party.fingerprint());
    let mut lines = vec![format!(
        "Ceremony {}: {} under {}, threshold {} of {}",
        ceremony.id,
        counted(parameters.keys(), &format!("{} key", members.key_type)),
        members.scheme,
        members.threshold(),
        members.parties.len()
    )];
    let (epoch, context) = (parameters.epoch, &parameters.context);
    if !epoch.is_zero() || !context.is_empty() {
        lines.push(format!("  for epoch {epoch} in context `{context}`"));
    }
    lines.extend(members.parties.iter().map(|it| line("member", it)));
    lines.extend(
        ceremony
            .coordinator
            .iter()
            .map(|it| line("coordinator", it)),
    );
    if let Some(old) = &parameters.reshare {
        let (threshold, holders) = (old.threshold, old.holders.len());
        lines.push(format!(
            "It reshares from threshold {threshold} of {holders}"
        ));
        lines.extend(old.holders.iter().map(|it| line("old holder", it)));
        let keys = old.keys.iter().map(|key| &key.group_public_key);
        lines.extend(keys.map(|key| format!("  group key {key}")));
    }
    lines
}
