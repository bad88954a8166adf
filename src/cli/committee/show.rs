//! `committee show`: a committee's terms and the spread of its weight, for people.

use std::cmp::Reverse;

use console::Alignment::{Left, Right};

use crate::cli::table;
use crate::codec::text::escape;
use crate::document::committee::{Committee, Member};
use crate::error::counted;

/// The heaviest member's bar has this many cells, and the others are in proportion to it.
const BAR_CELLS: usize = 24;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const NAME_CELLS: usize = 32;

pub fn render(committee: &Committee) -> String {
    let mut members = Vec::from_iter(&committee.members);
    members.sort_by_key(|member| Reverse(member.weight.0));
    // The arithmetic below cannot overflow: reading the committee checked that its total weight
    // fits, and that its quorum lies within the total.
    let total: u128 = members.iter().map(|member| member.weight.0).sum();
    let (quorum, heaviest) = (
        committee.quorum.0,
        members.first().map_or(0, |it| it.weight.0),
    );
    let of_all = |weight| {
        format!(
            "{} of {}",
            fewest_with(&members, weight),
            counted(members.len(), "member")
        )
    };

    let mut facts = vec![
        ("Committee", committee.id.to_string()),
        (
            "Scheme",
            format!("{}, with {} keys", committee.scheme, committee.key_type),
        ),
        ("Epoch", committee.epoch.to_string()),
    ];
    let context = Some(&committee.context).filter(|it| !it.is_empty());
    facts.extend(context.map(|it| ("Context", escape(it))));
    let group_key = committee.group_public_key.as_ref();
    facts.extend(group_key.map(|it| ("Group key", it.to_string())));
    facts.extend([
        (
            "Quorum",
            format!("{quorum} of {total} ({})", percent(quorum, total)),
        ),
        ("Fewest to reach it", of_all(quorum)),
        ("Fewest to block it", of_all(total - quorum + 1)),
    ]);
    let facts = Vec::from_iter(facts.into_iter().map(|(what, value)| [what.into(), value]));

    let mut rows = vec![["MEMBER", "WEIGHT", "SHARE", ""].map(String::from)];
    rows.extend(members.iter().map(|member| {
        let (name, weight) = (escape(member.name.as_str()), member.weight.0);
        let name = console::truncate_str(&name, NAME_CELLS, "…").into();
        [
            name,
            weight.to_string(),
            percent(weight, total),
            bar(weight, heaviest),
        ]
    }));
    table::render([Left; 2], &facts) + "\n" + &table::render([Left, Right, Right, Left], &rows)
}

/// How many of the members, taken heaviest first, have this much weight together.
fn fewest_with(heaviest_first: &[&Member], weight: u128) -> usize {
    let sums = heaviest_first.iter().scan(0, |sum, member| {
        *sum += member.weight.0;
        Some(*sum)
    });
    1 + sums.take_while(|&sum| sum < weight).count()
}

fn percent(part: u128, whole: u128) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}

/// Draws a weight as a bar, in proportion to the heaviest. The length is rounded up, so that any
/// weight above zero shows.
fn bar(weight: u128, heaviest: u128) -> String {
    let eighths = (weight as f64 / heaviest as f64 * (8 * BAR_CELLS) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + EIGHTHS.get(eighths % 8).unwrap_or(&"")
}
