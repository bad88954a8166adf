//! Changes to lines, to the cells and words in them, and to the bytes that a word encodes.

use base64ct::{Base64, Encoding};

use super::{Dice, bytes, rearrange};

/// The edges of each integer type and of each limit, and what only looks like a whole number.
pub const NUMBERS: &str = "0 1 2 3 4 8 20 21 128 255 256 1000 1025 65536 2147483648 4294967295 \
    4294967296 9007199254740993 9223372036854775807 9223372036854775808 18446744073709551615 \
    18446744073709551616 340282366920938463463374607431768211455 \
    340282366920938463463374607431768211456 -1 -0 -9223372036854775808 1.0 2.00 1.000 1e3 1e400";

const SCRAPS: [&str; 32] = [
    "",
    " ",
    "\n",
    "\r",
    "\r\n",
    "\t",
    ",",
    ";",
    "|",
    "\"",
    "'",
    "#",
    "\\",
    "{",
    "}",
    "[",
    "]",
    ":",
    "0x",
    "+",
    ".0",
    "../",
    "\0",
    "\u{1b}[2J",
    "\u{7f}",
    "\u{a0}",
    "é",
    "İ",
    "\u{202e}",
    "\u{feff}",
    "\u{1f511}",
    "\\ud800",
];

pub fn number(dice: &mut Dice) -> &'static str {
    let numbers: Vec<&str> = NUMBERS.split_whitespace().collect();
    dice.pick::<&str>(&numbers)
}

fn words(text: &str) -> Vec<&str> {
    let edges = |c: char| c.is_whitespace() || ",;|\"[]{}".contains(c);
    text.split(edges).filter(|word| !word.is_empty()).collect()
}

pub fn mutate(text: &str, donor: &str, dice: &mut Dice) -> Vec<u8> {
    let (own, donated) = (words(text), words(donor));
    let changed = match dice.below(12) {
        0 | 1 => {
            let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
            rearrange(&mut lines, dice);
            lines.concat()
        }
        2 => text.replace(*dice.pick(&[',', '\n', ' ']), dice.pick::<&str>(&SCRAPS)),
        3 => {
            let in_bytes = dice.pick(&[u16::to_le_bytes, u16::to_be_bytes]);
            let units = [0xfeff].into_iter().chain(text.encode_utf16());
            return units.flat_map(in_bytes).collect();
        }
        4 => [text, "\n", donor].concat(),
        5.. if !own.is_empty() && !donated.is_empty() && !dice.one_in(5) => {
            let old = *dice.pick(&own);
            let new = word(old, dice.pick::<&str>(&donated), dice);
            let start = old.as_ptr().addr() - text.as_ptr().addr();
            [&text[..start], &new, &text[start + old.len()..]].concat()
        }
        _ => with_scrap(text, dice),
    };
    changed.into_bytes()
}

fn with_scrap(text: &str, dice: &mut Dice) -> String {
    let anywhere = text.floor_char_boundary(dice.below(text.len()));
    let (before, after) = text.split_at(*dice.pick(&[0, anywhere, anywhere, text.len()]));
    let count = *dice.pick(&[1, 1, 1, 1, 2, 101, 300]);
    [before, &dice.pick(&SCRAPS).repeat(count), after].concat()
}

/// Changes one cell, word or JSON string.
pub fn word(old: &str, donor: &str, dice: &mut Dice) -> String {
    let choice = dice.below(10);
    match (choice, const_hex::decode(old), Base64::decode_vec(old)) {
        (0, ..) => donor.into(),
        (1, ..) => old.to_uppercase(),
        (2, ..) => with_scrap(old, dice),
        (3, Ok(_), _) => format!("0x{old}"),
        (_, Ok(inner), _) if old.len() >= 8 => {
            let donor = const_hex::decode(donor).unwrap_or_else(|_| inner.clone());
            const_hex::encode(bytes::mutate(&inner, &donor, dice))
        }
        (_, _, Ok(inner)) if old.len() >= 32 => {
            Base64::encode_string(&bytes::mutate(&inner, &inner, dice))
        }
        (4..=6, ..) if !old.starts_with(|c: char| c.is_ascii_digit()) => donor.into(),
        (9, ..) => String::from_utf8_lossy(&bytes::mutate(old.as_bytes(), b"0", dice)).into(),
        _ => number(dice).into(),
    }
}
