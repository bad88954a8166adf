//! Names and counts, made fit for a sentence.

use std::fmt::Display;

/// Lists the first few names and counts the rest, for an error's message. The full list belongs in
/// the error's `culprits`.
pub fn some_of<T: Display>(names: &[T]) -> String {
    const SHOWN: usize = 8;
    let shown: Vec<String> = names.iter().take(SHOWN).map(abridged).collect();
    match names.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Cuts text from a file to a length that suits a sentence.
pub fn abridged(text: impl Display) -> String {
    let text = text.to_string();
    match text.char_indices().nth(100) {
        Some((end, _)) => format!("{}…", text.split_at(end).0),
        None => text,
    }
}

/// Shows text that turned up in the wrong place. If it is long enough to be a secret, only its
/// first characters are shown.
pub fn glimpse(text: impl Display) -> String {
    let text = text.to_string();
    match text.chars().count() {
        ..=42 => text,
        _ => format!("{text:.8}…"),
    }
}

/// A count with its noun, as in "1 key" and "2 keys".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
