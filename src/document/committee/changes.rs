//! What changes from one committee to the next, in words for the person who must approve it.

use std::collections::HashMap;

use super::{Committee, Member};
use crate::codec::hex::{Digest, Hex};
use crate::error::{abridged, counted};

/// The most members that are listed for each kind of change. The totals always cover all of them.
const MAX_LISTED: usize = 100;

/// The value by which a member is matched across two committees: its identity's fingerprint, or
/// else its public key. A name would not do, since members choose their names, and neither would a
/// public share, which every DKG makes afresh.
fn lasting_key(member: &Member) -> Hex {
    match &member.identity {
        Some(holder) => holder.fingerprint().0.into(),
        None => member.public_key.clone(),
    }
}

fn by_key(committee: &Committee) -> HashMap<Hex, &Member> {
    let members = committee.members.iter();
    members.map(|it| (lasting_key(it), it)).collect()
}

/// Shows a member's name with the start of its key. A lattice key is shown by its hash, since an
/// impostor could copy its first bytes into another valid key.
fn shown(member: &Member) -> String {
    let (name, key) = (abridged(&member.name), lasting_key(member));
    match key.len() {
        ..=96 => format!("`{name}` (key {:.32}…)", key.to_string()),
        _ => format!("`{name}` (key hash {:.32}…)", Digest::of(key).to_string()),
    }
}

fn total(members: impl IntoIterator<Item = impl std::borrow::Borrow<Member>>) -> u128 {
    members.into_iter().map(|it| it.borrow().weight.0).sum()
}

/// Gives a heading and, indented under it, the first [`MAX_LISTED`] lines and a count of the rest.
fn section(heading: String, mut lines: Vec<String>) -> Vec<String> {
    let more = lines.len().saturating_sub(MAX_LISTED);
    lines.truncate(MAX_LISTED);
    lines.extend((more > 0).then(|| format!("and {more} more")));
    let indented = lines.iter().map(|line| format!("  {line}"));
    std::iter::once(heading).chain(indented).collect()
}

/// Lists the members of `committee` that `other` lacks, heaviest first, so that a flood of light
/// members cannot push a heavy one off the list.
fn only_in(verb: &str, committee: &Committee, other: &HashMap<Hex, &Member>) -> Vec<String> {
    let members = committee.members.iter();
    let mut found = Vec::from_iter(members.filter(|it| !other.contains_key(&lasting_key(it))));
    if found.is_empty() {
        return vec![format!("{verb}: nobody")];
    }
    found.sort_by_key(|it| std::cmp::Reverse(it.weight));
    let (count, weight) = (counted(found.len(), "member"), total(found.iter().copied()));
    let line = |it: &&Member| format!("{}, weight {}", shown(it), it.weight);
    let heading = format!("{verb}: {count} with weight {weight}");
    section(heading, found.iter().map(line).collect())
}

/// Lists the members of both committees whose weight or name changed, with the largest change of
/// weight first.
fn altered(old: &HashMap<Hex, &Member>, next: &Committee) -> Vec<String> {
    let pairs = next.members.iter();
    let pairs = pairs.filter_map(|new| Some((*old.get(&lasting_key(new))?, new)));
    let mut pairs =
        Vec::from_iter(pairs.filter(|(a, b)| (a.weight, &a.name) != (b.weight, &b.name)));
    if pairs.is_empty() {
        return Vec::new();
    }
    pairs.sort_by_key(|(old, new)| std::cmp::Reverse(old.weight.0.abs_diff(new.weight.0)));
    let line = |(old, new): &(&Member, &Member)| {
        let renamed = (old.name != new.name).then(|| format!(", was `{}`", abridged(&old.name)));
        let (name, renamed) = (shown(new), renamed.unwrap_or_default());
        format!("{name}{renamed}, weight {} -> {}", old.weight, new.weight)
    };
    let heading = format!("Changing: {}", counted(pairs.len(), "member"));
    section(heading, pairs.iter().map(line).collect())
}

/// Describes the step from `old` to `next`, a line at a time. The lines quote names unescaped.
pub fn describe_changes(old: &Committee, next: &Committee) -> Vec<String> {
    let mut lines = vec![
        format!("From epoch {}, committee {}", old.epoch, old.id),
        format!("To epoch {}, committee {}", next.epoch, next.id),
        format!("Context: `{}`", abridged(&next.context)),
    ];
    let kind = |it: &Committee| match it.profile {
        Some(profile) => format!("{} with {profile} keys", it.scheme),
        None => format!("{} with {} keys", it.scheme, it.key_type),
    };
    if kind(old) != kind(next) {
        lines.push(format!("Scheme: {} -> {}", kind(old), kind(next)));
    }
    let (before, after) = (by_key(old), by_key(next));
    lines.extend(only_in("Joining", next, &before));
    lines.extend(only_in("Leaving", old, &after));
    lines.extend(altered(&before, next));
    let quorum = |it: &Committee| format!("{} of {}", it.quorum, total(&it.members));
    lines.push(format!("Quorum: {} -> {}", quorum(old), quorum(next)));
    match &next.group_public_key {
        Some(_) if next.group_public_key == old.group_public_key => lines.push(
            "The group key stays, so the old shares can still sign for the new committee".into(),
        ),
        Some(key) => lines.push(format!(
            "Group key: {key}. Only `sigfold dkg audit` or its dealer can show who holds it"
        )),
        None => {}
    }
    lines
}
