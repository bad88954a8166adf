//! The lists from which a committee is made: members, their weights, and bare keys.

use std::collections::BTreeMap;

use super::Document;
use super::choice::KeyType;
use super::committee::{MAX_MEMBERS, Member, too_many_members};
use super::key::PublicKeyDocument;
use super::name::MemberName;
use crate::codec::hex::Hex;
use crate::codec::json::Json;
use crate::codec::number::Weight;
use crate::codec::records::{Framing, Records};
use crate::codec::table::{Column, Table};
use crate::error::{Code, Locate, Result, abridged, some_of};

/// The most bytes in a file that lists members.
pub const LIMIT: usize = 128 << 20;

const NAME: Column = Column(&["name", "member", "moniker", "member_name", "validator_name"]);
const WEIGHT: Column = Column(&["weight", "stake", "voting_power", "power", "weights"]);
const PROOF: Column = Column(&["proof_of_possession", "pop", "proof"]);

/// A member as a roster gives it.
pub struct Entry {
    pub key: PublicKeyDocument,
    pub weight: Option<Weight>,
}

impl Entry {
    pub fn of_bare_key(key: Hex) -> Result<Self> {
        let key_type = KeyType::of_length(key.len()).ok_or_else(|| {
            let error = Code::INVALID_KEY.because(format!("no key has {} bytes", key.len()));
            error.with_hint("A bare key has 48, 96 or 32 bytes. Check that it was copied whole.")
        })?;
        Ok(Self {
            key: PublicKeyDocument::bare(key_type, key),
            weight: None,
        })
    }
}

/// What a file lists, and the headers of the columns that were not understood.
pub struct Listed<T> {
    pub items: T,
    pub ignored_columns: Vec<String>,
}

/// Reads `public-key` documents, a JSON array of keys in hex, a table or a plain list.
pub fn members(text: &str) -> Result<Listed<Vec<Entry>>> {
    let start = text.trim_start();
    let in_array = start.strip_prefix('[').map(str::trim_start);
    let mut ignored_columns = Vec::new();
    let items = if in_array.is_some_and(|inside| inside.starts_with('"')) {
        if text.matches(',').count() >= MAX_MEMBERS {
            return Err(too_many_members(MAX_MEMBERS));
        }
        let keys: Vec<Hex> = Json::new(text)?.value()?;
        let located = |(item, key)| Entry::of_bare_key(key).at(format_args!("item {item}"));
        (1..).zip(keys).map(located).collect::<Result<_>>()?
    } else if start.starts_with(['{', '[']) {
        documents(text)?
    } else {
        let others = [NAME, WEIGHT, PROOF];
        let table = Table::parse(text, &[Column::PUBLIC_KEY], &others, MAX_MEMBERS)?;
        let entries = rows(&table)?;
        ignored_columns = table.ignored;
        entries
    };
    if items.is_empty() {
        return Err(Code::EMPTY.because("it lists no keys"));
    }
    Ok(Listed {
        items,
        ignored_columns,
    })
}

fn documents(text: &str) -> Result<Vec<Entry>> {
    let mut records = Records::new(text.as_bytes(), Framing::Free, PublicKeyDocument::LIMIT);
    let mut entries = Vec::new();
    while let Some(record) = records
        .read()
        .map_err(|e| Code::OVER_LIMIT.because(e.to_string()))?
    {
        if entries.len() == MAX_MEMBERS {
            return Err(too_many_members(MAX_MEMBERS));
        }
        let key = record.json().and_then(|json| Document::from_json(&json));
        entries.push(Entry {
            key: key.at(format_args!("line {}", record.line))?,
            weight: None,
        });
    }
    Ok(entries)
}

fn rows(table: &Table) -> Result<Vec<Entry>> {
    let entries = table.rows().map(|row| {
        let key = row.required(Column::PUBLIC_KEY)?;
        let mut entry = Entry::of_bare_key(key).at(format_args!("line {}", row.line))?;
        entry.key.name = row.optional(NAME)?;
        entry.key.proof_of_possession = row.optional(PROOF)?;
        entry.weight = table
            .has(WEIGHT)
            .then(|| row.required(WEIGHT))
            .transpose()?;
        Ok(entry)
    });
    entries.collect()
}

/// Sets the members' weights from a table, matching rows by key if the table has keys and else by
/// name. `needs_row` says for each member whether the table must cover it. Gives the number of rows
/// that match no member.
pub fn apply_weights(
    text: &str,
    members: &mut [Member],
    needs_row: &[bool],
) -> Result<Listed<usize>> {
    let others = [Column::PUBLIC_KEY, NAME, PROOF];
    let table = Table::parse(text, &[WEIGHT], &others, 16 * MAX_MEMBERS);
    let hint = "Give a header row with `weight`, and `public_key` or `name`.";
    let table = table.map_err(|error| match error.code() {
        Code::MALFORMED if error.message().contains("header") => error.with_hint(hint),
        _ => error,
    })?;
    let by_key = table.has(Column::PUBLIC_KEY);
    if !table.has(WEIGHT) || !(by_key || table.has(NAME)) {
        return Err(Code::MALFORMED
            .because("its header lacks a column")
            .with_hint(hint));
    }

    let mut weights = BTreeMap::new();
    for row in table.rows() {
        let label = match by_key {
            true => MemberName::of_key(&row.required(Column::PUBLIC_KEY)?),
            false => row.required(NAME)?,
        };
        if weights
            .insert(label.clone(), row.required(WEIGHT)?)
            .is_some()
        {
            let cause = format!(
                "line {}: {} has a weight already",
                row.line,
                abridged(label)
            );
            return Err(Code::REPEATED_MEMBER.because(cause));
        }
    }
    let (mut uncovered, mut used) = (Vec::new(), 0);
    for (member, &needs_row) in members.iter_mut().zip(needs_row) {
        let weight = match by_key {
            true => weights.get(&MemberName::of_key(&member.public_key)),
            false => weights.get(&member.name),
        };
        match weight {
            Some(&weight) => (member.weight, used) = (weight, used + 1),
            None => uncovered.extend(needs_row.then_some(&member.name)),
        }
    }
    if !uncovered.is_empty() {
        let cause = format!("it gives no weight for {}", some_of(&uncovered));
        let error = Code::MALFORMED.because(cause).blaming(uncovered);
        return Err(error.with_hint("Give every member a row."));
    }
    Ok(Listed {
        items: weights.len().saturating_sub(used),
        ignored_columns: table.ignored,
    })
}
