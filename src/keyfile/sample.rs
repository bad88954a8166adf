//! The view of a file from which each format decides whether the file could be its own.

use super::parts::numbered_lines;
use crate::codec::json::Json;
use crate::codec::reply::Fields;
use crate::error::Result;

pub struct Sample<'a> {
    pub text: &'a str,
    /// The fields of the file's first JSON object, inside any envelope or list.
    pub fields: &'a Fields<'a>,
}

impl Sample<'_> {
    /// The first word of a file that is not JSON, or the first item of a JSON list.
    pub fn first(&self) -> &str {
        let text = self.text.strip_prefix('[').unwrap_or(self.text);
        let is_gap = |c: char| c.is_whitespace() || ",;]".contains(c);
        let first = text.split(is_gap).find(|word| !word.is_empty());
        let first = first.filter(|_| !self.text.contains('{'));
        unquoted(first.unwrap_or_default())
    }
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(['"', '\''])
}

/// Splits a file that has one key a line, or a JSON list of keys, into those keys with their line
/// or item numbers.
pub fn entries(text: &str) -> Result<Vec<(usize, &str)>> {
    if text.trim_start().starts_with('[') {
        return Ok((1..).zip(Json::new(text)?.value::<Vec<&str>>()?).collect());
    }
    Ok(numbered_lines(text)
        .map(|(number, line)| (number, unquoted(line)))
        .collect())
}

/// The names and values in what a tool printed, whether that is JSON, YAML or a drawn table.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_inner = |c: char| c.is_ascii_alphanumeric() || "+/_-".contains(c);
    text.split(move |c| !is_inner(c))
        .filter(|token| !token.is_empty())
}

/// Each token that follows a token for which `is_label` holds, with that label.
pub fn labelled(text: &str, is_label: impl Fn(&str) -> bool) -> impl Iterator<Item = (&str, &str)> {
    let pairs = tokens(text).zip(tokens(text).skip(1));
    pairs.filter(move |(label, _)| is_label(label))
}
