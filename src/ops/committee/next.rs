//! Makes the next epoch's committee from the present one and a list of changes.

use std::path::{Path, PathBuf};

use super::create::{self, Quorum, Terms};
use crate::codec::hex::Hex;
use crate::codec::number::{Integer, Weight};
use crate::document::committee::{Committee, Member, total_weight};
use crate::document::key::PublicKeyDocument;
use crate::document::roster::Entry;
use crate::document::rules::Scheme;
use crate::error::{Code, Result, abridged};
use crate::ops::Env;
use crate::signing::Checked;

pub struct Changes {
    /// The rosters of the members who join.
    pub add: Vec<PathBuf>,
    /// The names or public keys of the members who leave.
    pub remove: Vec<String>,
    pub weights: Option<PathBuf>,
    pub quorum: Option<Quorum>,
    pub scheme: Option<Scheme>,
}

pub fn next(env: &Env<'_>, old: &Path, changes: Changes) -> Result<Checked> {
    let old = env.committee(old)?;
    let staying = staying(&old, &changes.remove)?;
    let scheme = changes.scheme.unwrap_or(old.scheme);
    let epoch = old.epoch.0.checked_add(1);
    let epoch = epoch.ok_or_else(|| Code::OVER_LIMIT.because("its epoch is the last there is"))?;
    if scheme.is_threshold() || (old.scheme.is_threshold() && !staying.is_empty()) {
        let cause = "a threshold committee's shares are dealt for one committee alone";
        return Err(Code::UNSUPPORTED_SCHEME.because(cause).with_hint(format!(
            "Run `sigfold dkg init`, `key split` or `committee create` with --epoch {epoch} and \
             the same --context."
        )));
    }
    // A quorum that is not the default must be stated again, since its intent cannot be guessed: 3
    // among 4 may have meant three members, three quarters, or all but one.
    let total = total_weight(&old.members)?;
    let was_default = old.quorum == Quorum::default_for(old.scheme).least_weight(total);
    if changes.quorum.is_none() && !was_default && !scheme.needs_everyone() {
        let cause = format!("its quorum, {} of {total}, is not the default", old.quorum);
        let hint = "State the next one with --quorum or --quorum-above.";
        return Err(Code::USAGE.because(cause).with_hint(hint));
    }

    let mut joining = create::read_roster(env, &changes.add)?;
    // If every old member has weight 1 and no weights are given, newcomers get weight 1 too. In a
    // weighted committee, a newcomer's weight must be given.
    let is_unweighted = old.members.iter().all(|member| member.weight == Weight(1));
    if is_unweighted && changes.weights.is_none() && joining.iter().all(|it| it.weight.is_none()) {
        joining
            .iter_mut()
            .for_each(|it| it.weight = Some(Weight(1)));
    }
    let staying = staying.into_iter().map(|member| entry(&old, member));
    let terms = Terms {
        scheme: Some(scheme),
        epoch: Integer(epoch),
        context: old.context.clone(),
        weights: changes.weights,
        quorum: changes.quorum,
    };
    create::assemble(env, terms, staying.chain(joining).collect(), Some(&old))
}

/// Gives the members who remain once those in `leaving` are removed. A name that matches nobody is
/// an error, since a typing mistake would otherwise keep a member in.
fn staying<'a>(old: &'a Committee, leaving: &[String]) -> Result<Vec<&'a Member>> {
    let mut stays = Vec::from_iter(old.members.iter().map(Some));
    for name in leaving {
        // The argument is tried as a public key before it is tried as a name, because a member
        // could take another member's key for its name.
        let by_key = name.parse::<Hex>().ok();
        let by_key = by_key.and_then(|key| old.position_of_key(&key));
        let by_name = || old.members.iter().position(|it| it.name.as_str() == name);
        let stranger = || {
            let cause = format!("committee {} has no member `{}`", old.id, abridged(name));
            Code::NOT_A_MEMBER.because(cause)
        };
        let place = by_key.or_else(by_name).and_then(|at| stays.get_mut(at));
        *place.ok_or_else(stranger)? = None;
    }
    Ok(stays.into_iter().flatten().collect())
}

fn entry(old: &Committee, member: &Member) -> Entry {
    let mut key = PublicKeyDocument::bare(old.key_type, member.public_key.clone());
    key.name = Some(member.name.clone());
    key.profile = old.profile;
    key.proof_of_possession = member.proof_of_possession.clone();
    Entry {
        key,
        weight: Some(member.weight),
    }
}
