//! Names and counts, made fit for a sentence.

use std::fmt::Display;

/// A few of many names, for a sentence. The full list belongs in `culprits`.
pub fn some_of<T: Display>(names: &[T]) -> String {
    const SHOWN: usize = 8;
    let shown: Vec<String> = names.iter().take(SHOWN).map(abridged).collect();
    match names.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Text from a file, cut to a length that suits a sentence.
pub fn abridged(text: impl Display) -> String {
    let text = text.to_string();
    match text.char_indices().nth(100) {
        Some((end, _)) => format!("{}…", text.split_at(end).0),
        None => text,
    }
}

/// The same for text that is out of place, and may be a secret: of a long one, only the start.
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
