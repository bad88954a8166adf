//! The words of a mnemonic, as people write them down: numbered, in columns, in quotes, without
//! accents, or cut to their first letters.
//!
//! Any text gives some key, so nothing may be dropped unread. ethdo, for one, takes whatever
//! follows the 24th word as the passphrase. Each number must therefore give its word's place, and
//! each mark must be one that lays the words out.

use bip39::Language;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use zeroize::Zeroizing;

use super::password::gathered;
use super::sample::Sample;
use crate::error::{Code, Error, Result};

const LENGTHS: [usize; 5] = [12, 15, 18, 21, 24];
/// BIP-39's lists tell their words apart by this many letters, and a steel backup holds no more.
const SHORTEST_ABBREVIATION: usize = 4;
/// The marks with which lists, tables and quotations are laid out.
const LAYOUT: &str = ".,;:|/\\-_+=*#>`'\"()[]{}‘’“”„«»「」、。・·•–—";
/// Each closing mark, with the mark that opens it.
const PAIRS: [(char, char); 8] = [
    (')', '('),
    (']', '['),
    ('}', '{'),
    ('’', '‘'),
    ('”', '“'),
    ('“', '„'),
    ('»', '«'),
    ('」', '「'),
];
const PASSPHRASE_HINT: &str = "If a passphrase follows the words, put it in a file of its own and pass \
     --mnemonic-passphrase-file. Remove anything else.";

/// Puts text in NFKD and lower case, as BIP-39's word lists are, and drops the characters that
/// nobody can see, such as the Ctrl-Z that ends a file from DOS.
fn normalized(text: &str) -> Zeroizing<String> {
    let is_seen = |c: &char| {
        !matches!(
            c,
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
    };
    gathered(|| text.nfkd().flat_map(char::to_lowercase).filter(is_seen))
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// Whether `c` is white space, or one of the box-drawing characters of a drawn table.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{2500}'..='\u{257f}')
}

/// Cuts text into runs of letters, runs of digits, and single other characters. A Chinese word is
/// one character, and is often written with no space around it.
fn runs(mut text: &str) -> impl Iterator<Item = (char, &str)> {
    let is_spelt = |c: char| is_letter(c) && !matches!(c, '\u{4e00}'..='\u{9fff}');
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let end = match first {
            _ if is_spelt(first) => text.find(|c| !is_spelt(c)),
            '0'..='9' => text.find(|c: char| !c.is_ascii_digit()),
            _ => Some(first.len_utf8()),
        };
        let (run, rest) = text.split_at(end.unwrap_or(text.len()));
        text = rest;
        Some((first, run))
    })
}

struct Number {
    value: usize,
    words_before: usize,
    begins_line: bool,
}

fn stray(what: &str, words_before: usize) -> Error {
    let place = match words_before {
        0 => "before the first word".into(),
        count => format!("after word {count}"),
    };
    let error = Code::INVALID_MNEMONIC.because(format!("{what} {place} is no part of a mnemonic"));
    error.with_hint(PASSPHRASE_HINT)
}

/// Whether the last word is followed only by numbers, one full stop or separator, and marks that
/// repeat or close those before it. Any other mark could be a passphrase, and dropping it would
/// give other keys.
fn ends_as_laid_out(text: &str) -> bool {
    let body = text.trim_end_matches(|c| !is_letter(c));
    let tail = text.split_at(body.len()).1;
    let tail = tail.strip_prefix(['.', ',', ';', '。']).unwrap_or(tail);
    let opens = |mark| {
        PAIRS
            .iter()
            .any(|&(close, open)| close == mark && body.contains(open))
    };
    let mut marks = tail
        .chars()
        .filter(|&c| !is_space(c) && !c.is_ascii_digit());
    marks.all(|mark| body.contains(mark) || opens(mark))
}

/// Puts the words in their true order. Where each has a number, the numbers give that order, since
/// a backup card in columns is read down and typed across. The numbers of a row of words may also
/// stand in a row above or below it, or be given as a range.
fn in_order<'a>(words: Vec<&'a str>, numbers: &[Number]) -> Result<Vec<&'a str>> {
    let each = || numbers.iter().enumerate();
    let all_lead = each().all(|(at, number)| number.words_before <= at);
    let all_follow = each().all(|(at, number)| number.words_before > at);
    if numbers.len() == words.len() && (all_lead || all_follow) {
        let mut numbered: Vec<_> = numbers.iter().map(|it| it.value).zip(words).collect();
        numbered.sort_by_key(|&(value, _)| value);
        let counts_from = |first| (first..).zip(&numbered).all(|(due, it)| due == it.0);
        if !counts_from(0) && !counts_from(1) {
            let cause = "the numbers beside the words do not count them one by one";
            let hint = "Number the words from 1, or remove the numbers.";
            return Err(Code::INVALID_MNEMONIC.because(cause).with_hint(hint));
        }
        return Ok(numbered.into_iter().map(|(_, word)| word).collect());
    }
    let has_word = |number: &Number| number.words_before < words.len();
    let number_rows = each().all(|(at, it)| it.begins_line && it.value == at + 1 && has_word(it));
    let ends_range = |at: usize, it: &Number| {
        let start = at.checked_sub(1).and_then(|before| numbers.get(before));
        let next = numbers.get(at + 1).map(|next| next.words_before);
        start.is_some_and(|start| start.words_before == it.words_before)
            && it.value == next.unwrap_or(words.len())
    };
    let is_wrong = |&(at, it): &(usize, &Number)| {
        !has_word(it) || (it.value != it.words_before + 1 && !ends_range(at, it))
    };
    match each().find(is_wrong).filter(|_| !number_rows) {
        Some((_, number)) => Err(stray("the number", number.words_before)),
        None => Ok(words),
    }
}

fn miscounted(words: &[&str]) -> Error {
    // A count above 25 is not shown. The extra words may be a passphrase, and their number would
    // tell how its letters and digits alternate.
    let count = match words.len() {
        count @ ..=25 => count.to_string(),
        _ => "more".into(),
    };
    let cause = format!("a mnemonic has 12, 15, 18, 21 or 24 words, and this has {count}");
    let hint = match unknown_numbers(words.get(..24).unwrap_or(words)).first() {
        Some(1) => {
            "Its first word is not in the word list. Remove any label or comment before the words."
        }
        _ => PASSPHRASE_HINT,
    };
    let hint = (words.len() > 12).then_some(hint);
    Code::INVALID_MNEMONIC.because(cause).or_hint(hint)
}

fn words_of(text: &str) -> Result<Vec<&str>> {
    let (mut words, mut numbers, mut begins_line) = (Vec::new(), Vec::new(), true);
    for (first, run) in runs(text) {
        match first {
            '\n' | '\r' => begins_line = true,
            '0'..='9' => numbers.push(Number {
                value: run.parse().unwrap_or(usize::MAX),
                words_before: words.len(),
                begins_line: std::mem::take(&mut begins_line),
            }),
            _ if is_letter(first) => {
                words.push(run);
                begins_line = false;
            }
            _ if is_space(first) || LAYOUT.contains(first) => {}
            _ => return Err(stray("the symbol", words.len())),
        }
    }
    let count = words.len();
    if !LENGTHS.contains(&count) {
        return Err(miscounted(&words));
    }
    if !ends_as_laid_out(text) {
        return Err(stray("the punctuation", count));
    }
    in_order(words, &numbers)
}

/// Gives the word of the language's list that `word` spells or, beyond doubt, abbreviates. Accents
/// are ignored, since BIP-39 lets French and Spanish words be typed without them.
fn completed(word: &str, language: Language) -> Option<&'static str> {
    fn plain(word: &str) -> impl Iterator<Item = char> {
        word.chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}'))
    }
    let begins = |listed: &&str| {
        let mut letters = plain(listed);
        plain(word).all(|letter| letters.next() == Some(letter))
    };
    let longer: Vec<_> = language
        .word_list()
        .iter()
        .copied()
        .filter(begins)
        .collect();
    let whole = longer.iter().find(|listed| plain(listed).eq(plain(word)));
    match (whole, longer.as_slice()) {
        (Some(whole), _) => Some(whole),
        (None, [only]) if plain(word).count() >= SHORTEST_ABBREVIATION => Some(only),
        (None, _) => None,
    }
}

/// Whether most of the text is words of one list, and enough of them to be meant as a mnemonic.
pub fn recognizes(file: &Sample<'_>) -> bool {
    const MOST: usize = 64;
    if file.text.len() > 16 << 10 || file.text.starts_with('{') {
        return false;
    }
    let text = normalized(file.text);
    // A key in hex or base64 is one unknown word here, however many runs of letters it has.
    const KEY: &str = "0";
    let pieces = text.split(|c: char| !is_letter(c) && !c.is_ascii_digit());
    let words = pieces.flat_map(|piece| {
        let is_key = piece.len() > 32 && piece.is_ascii();
        let piece = if is_key { KEY } else { piece };
        runs(piece).filter(move |&(first, _)| is_key || is_letter(first))
    });
    let words: Vec<&str> = words.map(|(_, word)| word).take(MOST).collect();
    let knows_most = |&language: &Language| {
        let is_known = |word: &&str| completed(word, language).is_some();
        // A settings file may put listed words beside a key, such as "account private key". So text
        // with a key in it is a mnemonic only if it has 12 listed words in a row.
        let has_row = || words.split(|it| !is_known(it)).any(|row| row.len() >= 12);
        2 * words.iter().copied().filter(is_known).count() > words.len()
            && (!words.contains(&KEY) || has_row())
    };
    (6..MOST).contains(&words.len()) && Language::ALL.iter().any(knows_most)
}

pub struct Reading {
    pub mnemonic: bip39::Mnemonic,
    /// Another language in which the same letters abbreviate a mnemonic that gives other keys.
    pub rival: Option<Language>,
}

/// Gives the positions, from 1, of the words that are missing from the word list which knows the
/// most of them.
fn unknown_numbers(words: &[&str]) -> Vec<usize> {
    let unknown_in = |&language: &Language| -> Vec<usize> {
        let unknown = (1..)
            .zip(words)
            .filter(|(_, word)| completed(word, language).is_none());
        unknown.map(|(number, _)| number).collect()
    };
    let unknown = Language::ALL.iter().map(unknown_in).min_by_key(Vec::len);
    unknown.unwrap_or_default()
}

/// The error for words that are a mnemonic in no language: an unknown word, or a wrong checksum.
fn fault(words: &[&str]) -> Error {
    match unknown_numbers(words).first() {
        Some(number) => Code::INVALID_MNEMONIC
            .because(format!("word {number} is not in the word list"))
            .or_hint((*number > 12).then_some(&*format!("Check its spelling. {PASSPHRASE_HINT}"))),
        None => Code::INVALID_MNEMONIC.because("the words fail their checksum"),
    }
}

pub fn read(text: &str) -> Result<Reading> {
    let text = normalized(text);
    let words = words_of(&text)?;
    let reading_in = |&language: &Language| {
        let in_full: Option<Vec<_>> = words.iter().map(|it| completed(it, language)).collect();
        let in_full = Zeroizing::new(in_full?.join(" "));
        bip39::Mnemonic::parse_in_normalized(language, &in_full).ok()
    };
    let mut readings: Vec<_> = Language::ALL.iter().filter_map(reading_in).collect();
    let is_as_written = |it: &bip39::Mnemonic| it.words().eq(words.iter().copied());
    let is_usual = |it: &bip39::Mnemonic| is_as_written(it) || it.language() == Language::English;
    readings.sort_by_key(|it| (!is_as_written(it), !is_usual(it)));
    let mut readings = readings.into_iter();
    let mnemonic = readings.next().ok_or_else(|| fault(&words))?;
    // The seed depends on the words alone, so two lists that share them all do not disagree.
    let rival = readings.find(|it| !it.words().eq(mnemonic.words()));
    match rival.map(|it| it.language()) {
        Some(rival) if !is_usual(&mnemonic) => Err(Code::INVALID_MNEMONIC
            .because(format!(
                "the words could be short for {} or {rival} ones",
                mnemonic.language()
            ))
            .with_hint("Write them in full.")),
        rival => Ok(Reading { mnemonic, rival }),
    }
}
