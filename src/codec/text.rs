//! Text as editors and shells save it, and as a terminal may safely be shown it.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Write;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use zeroize::Zeroizing;

use super::opaque::Opaque;
use crate::error::{Code, Result, check_fits};
use crate::runtime::memory;

/// Reads UTF-8, with or without a byte order mark, or UTF-16 with one. Blank text is an error.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if let Some(opaque) = Opaque::of(bytes) {
        return Err(opaque.error());
    }
    // Decoding may need three times the length, since each invalid byte becomes a replacement
    // character of three bytes.
    check_fits(memory::fits(3 * bytes.len()), "its text")?;
    let (mut text, _, is_broken) = encoding_rs::UTF_8.decode(bytes);
    if is_broken {
        // The decoded copy is wiped, since the file may hold a key.
        let text = Zeroizing::new(text.into_owned());
        let sound = text
            .chars()
            .take_while(|&c| c != char::REPLACEMENT_CHARACTER);
        let line = 1 + sound.filter(|&c| c == '\n').count();
        let error = Code::MALFORMED.because(format!("line {line} is not UTF-8 text"));
        return Err(error.with_hint("Check that this is the right file, and save it as UTF-8."));
    }
    if let Cow::Borrowed(text) = &mut text {
        // Further byte order marks are dropped too, since an editor may add one to a file that has
        // one.
        *text = text.trim_start_matches('\u{feff}');
    }
    if text.trim_start().is_empty() {
        return Err(Code::EMPTY.because("it is empty"));
    }
    Ok(text)
}

/// Turns a stream of UTF-16 into UTF-8, and passes any other stream through.
pub fn transcoded(stream: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(stream)
}

/// A stream whose lines end in LF, whether they ended in CR, LF or both.
pub struct LineFeeds<R> {
    stream: R,
    after_cr: bool,
}

impl<R> LineFeeds<R> {
    pub fn new(stream: R) -> Self {
        Self {
            stream,
            after_cr: false,
        }
    }
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.stream.read(buffer)?;
            let bytes = buffer.split_at_mut(length).0;
            if !self.after_cr && memchr::memchr(b'\r', bytes).is_none() {
                return Ok(length);
            }
            let cells = Cell::from_mut(bytes).as_slice_of_cells();
            let kept = cells.iter().map(Cell::get).filter(|&byte| {
                !(std::mem::replace(&mut self.after_cr, byte == b'\r') && byte == b'\n')
            });
            let written = kept
                .zip(cells)
                .map(|(byte, cell)| cell.set(if byte == b'\r' { b'\n' } else { byte }));
            // A read that brought only the LF of a CRLF is not the end of the stream.
            if let (count @ 1.., _) | (count, 0) = (written.count(), length) {
                return Ok(count);
            }
        }
    }
}

/// A hint for a wrong password, if it begins or ends with a character that editors do not show.
pub fn hint_at_unseen(password: &str) -> Option<&'static str> {
    let is_unseen = |c: char| c.is_whitespace() || c == '\u{feff}';
    (password.trim_matches(is_unseen) != password).then_some(
        "It begins or ends with white space or a byte order mark, which counts. A file loses only \
         the line endings at its end.",
    )
}

/// Whether the character is a control, or an invisible one that reorders or hides the text around
/// it. A name with one in it could fake a line of a prompt.
fn acts_on_a_terminal(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        )
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Makes text into one line that a terminal shows and does not obey.
pub fn escape(text: &str) -> String {
    escape_where(text, acts_on_a_terminal)
}

/// Makes JSON text safe for a terminal without changing its value. The JSON writer has already
/// escaped ASCII's controls inside strings. The other unsafe characters can stand only inside
/// strings, where an escape means the same.
pub fn escape_json(json: String) -> String {
    if json.is_ascii() && !json.contains('\u{7f}') {
        return json;
    }
    escape_where(&json, |c| c > ' ' && acts_on_a_terminal(c))
}

fn escape_where(text: &str, is_unsafe: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) {
            // Writing to a string cannot fail.
            let _ = write!(escaped, "\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
