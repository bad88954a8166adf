//! Cuts a stream into JSON records: one document, an array, JSON Lines, or indented documents one
//! after another.
//!
//! A JSON parser cannot go on after an error, and one member's broken partial must not cost
//! `combine` the others in the stream. So this module finds only where each record begins and
//! ends, and leaves the parsing to [`Json`].

use std::io::{self, BufRead, BufReader, Read};

use super::json::Json;
use super::opaque::Opaque;
use super::text::{self, LineFeeds};
use crate::error::{Code, Result};

/// The most bytes that may lie between records, or in records that are too long. Without it, an
/// endless stream of junk would hang the command.
const MAX_SKIPPED: usize = 64 << 20;
/// A line of junk or an empty array counts as at least this many skipped bytes, so that an endless
/// stream of short ones reaches the limit quickly too.
const MIN_SKIPPED: usize = 128;

/// The text of one record, not yet parsed.
pub struct Record {
    /// The line on which the record starts, counted from 1.
    pub line: usize,
    bytes: Result<Vec<u8>>,
}

impl Record {
    pub fn json(&self) -> Result<Json<'_>> {
        let bytes = self.bytes.as_ref().map_err(Clone::clone)?;
        let text =
            str::from_utf8(bytes).map_err(|_| Code::MALFORMED.because("it is not UTF-8 text"));
        let json = text.and_then(Json::new);
        json.map_err(|fault| Opaque::of(bytes).map_or(fault, Opaque::error))
    }

    pub fn size(&self) -> usize {
        self.bytes.as_ref().map_or(0, Vec::len)
    }
}

/// How the end of a record is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// Records may be laid out in any way, and a run of lines that are not JSON is one record.
    Free,
    /// Like `Free`, but a record may hold a list of objects that start at the left margin. The
    /// price is that a broken record can swallow those that follow it.
    Nested,
    /// Each line is a record and is ready as soon as it ends, unless it is a lone `{`. A writer
    /// that waits for the answer to a broken line therefore gets one.
    Lines,
}

pub struct Records<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    framing: Framing,
    limit: usize,
    line: usize,
    skipped: usize,
    in_array: bool,
    /// Whether a `[` would open an array of records, which it does only at the start of the stream
    /// or right after another array.
    array_may_open: bool,
    after_junk: bool,
}

impl<'a> Records<'a> {
    /// Starts reading records from `stream`. `limit` is the most bytes in one record.
    pub fn new(stream: impl Read + 'a, framing: Framing, limit: usize) -> Self {
        // The buffer is zeroed for each stream, and partials often come as thousands of tiny files.
        let capacity = if framing == Framing::Free {
            1 << 13
        } else {
            1 << 16
        };
        Self {
            input: BufReader::with_capacity(
                capacity,
                Box::new(LineFeeds::new(text::transcoded(stream))),
            ),
            framing,
            limit,
            line: 1,
            skipped: 0,
            in_array: false,
            array_may_open: true,
            after_junk: false,
        }
    }

    /// Whether a further line has already arrived, so that reading it would not wait.
    pub fn has_line_ready(&self) -> bool {
        self.input.buffer().trim_ascii_start().contains(&b'\n')
    }

    /// Gives the next record. A broken record is still a record: an error means that the stream
    /// itself cannot be read further.
    pub fn read(&mut self) -> io::Result<Option<Record>> {
        let mut has_opened_array = false;
        loop {
            let first = self.skip_filler()?;
            let line = self.line;
            let mut bytes = Vec::new();
            match first {
                None if self.in_array => {
                    self.in_array = false;
                    let bytes = Err(Code::MALFORMED.because("the array is cut short"));
                    return Ok(Some(Record { line, bytes }));
                }
                None => return Ok(None),
                Some(b']') if self.in_array => {
                    self.input.consume(1);
                    (self.in_array, self.array_may_open) = (false, true);
                    if std::mem::take(&mut has_opened_array) {
                        self.skip(MIN_SKIPPED)?;
                    }
                    continue;
                }
                Some(b'[') if self.array_may_open => {
                    self.take_while(&mut bytes, |byte| byte == b'[')?;
                    self.take_while(&mut bytes, |byte| byte == b' ')?;
                    self.array_may_open = false;
                    let opens = matches!(self.peek()?, Some(b'{' | b']' | b'\n'));
                    if opens && bytes.trim_ascii() == b"[" {
                        (self.in_array, has_opened_array) = (true, true);
                        continue;
                    }
                    self.take_line(&mut bytes)?;
                }
                Some(b'{') if self.in_array || self.framing != Framing::Lines => {
                    self.take_object(&mut bytes, Nesting::default())?;
                }
                Some(_) => {
                    self.take_line(&mut bytes)?;
                    if bytes.trim_ascii() == b"{" {
                        let mut nesting = Nesting::default();
                        nesting.step(b'{');
                        self.take_object(&mut bytes, nesting)?;
                    }
                }
            }
            self.array_may_open = false;
            let is_junk = self.framing != Framing::Lines && first != Some(b'{');
            if std::mem::replace(&mut self.after_junk, is_junk) && is_junk {
                self.skip(bytes.len().max(MIN_SKIPPED))?;
                continue;
            }
            let bytes = (bytes.len() <= self.limit).then_some(bytes).ok_or_else(|| {
                let limit = self.limit >> 10;
                Code::OVER_LIMIT.because(format!("it is longer than the limit of {limit} KiB"))
            });
            return Ok(Some(Record { line, bytes }));
        }
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.input.fill_buf()?.first().copied())
    }

    /// Passes over white space, the byte order marks that `cat` leaves between files, and an
    /// array's commas. Gives the byte that follows.
    fn skip_filler(&mut self) -> io::Result<Option<u8>> {
        let in_array = self.in_array;
        let is_filler = |byte: &&u8| match byte {
            b'\n' | b' ' | b'\t' | 0xef | 0xbb | 0xbf => true,
            b',' => in_array,
            _ => false,
        };
        let mut run = 0;
        loop {
            let buffer = self.input.fill_buf()?;
            let (filler, rest) = buffer.split_at(buffer.iter().take_while(is_filler).count());
            let (count, next) = (filler.len(), rest.first().copied());
            self.line += filler.iter().filter(|&&byte| byte == b'\n').count();
            self.input.consume(count);
            // Only whole kibibytes of filler count as skipped, since a shorter run is just the
            // layout of the record that follows.
            self.skip((run + count) / 1024 * 1024)?;
            run = (run + count) % 1024;
            if next.is_some() || count == 0 {
                return Ok(next);
            }
        }
    }

    fn skip(&mut self, count: usize) -> io::Result<()> {
        self.skipped += count;
        if self.skipped > MAX_SKIPPED {
            let limit = MAX_SKIPPED >> 20;
            return Err(past_limit(format!(
                "it is past the limit of {limit} MiB outside any record"
            )));
        }
        Ok(())
    }

    /// Moves input to `bytes`, which stops growing just past the limit. `end` is shown each buffer
    /// of input, and gives how many of its bytes to take once it finds the place to stop.
    fn take(
        &mut self,
        bytes: &mut Vec<u8>,
        mut end: impl FnMut(&[u8]) -> Option<usize>,
    ) -> io::Result<()> {
        loop {
            let buffer = self.input.fill_buf()?;
            let found = end(buffer);
            let taken = buffer.split_at(found.unwrap_or(buffer.len())).0;
            let (count, overflowing) = (taken.len(), bytes.len() > self.limit);
            self.line += memchr::memchr_iter(b'\n', taken).count();
            if !overflowing {
                let no_room = |_| past_limit("a record does not fit in memory".into());
                bytes.try_reserve(count).map_err(no_room)?;
                bytes.extend_from_slice(taken);
            }
            self.input.consume(count);
            self.skip(if overflowing { count } else { 0 })?;
            if found.is_some() || count == 0 {
                return Ok(());
            }
        }
    }

    fn take_while(&mut self, bytes: &mut Vec<u8>, wanted: fn(u8) -> bool) -> io::Result<()> {
        self.take(bytes, |buffer| buffer.iter().position(|&b| !wanted(b)))
    }

    fn take_line(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        self.take(bytes, |buffer| memchr::memchr(b'\n', buffer))
    }

    fn take_object(&mut self, bytes: &mut Vec<u8>, mut nesting: Nesting) -> io::Result<()> {
        nesting.may_hold_objects = self.framing == Framing::Nested;
        self.take(bytes, |buffer| nesting.end_in(buffer))
    }
}

fn past_limit(cause: String) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}

/// The brackets and the string that are open at some point inside an object.
#[derive(Default)]
struct Nesting {
    objects: usize,
    arrays: usize,
    may_hold_objects: bool,
    in_string: bool,
    previous: u8,
}

impl Nesting {
    /// Scans `buffer` for the record's end. If the end is there, gives how many of the buffer's
    /// bytes belong to the record.
    fn end_in(&mut self, buffer: &[u8]) -> Option<usize> {
        let mut at = 0;
        loop {
            // Records are mostly long strings of hex, in which only these three bytes matter.
            if self.in_string && self.previous != b'\\' {
                at += memchr::memchr3(b'"', b'\\', b'\n', buffer.get(at..)?)?;
            }
            if let Some(is_kept) = self.step(*buffer.get(at)?) {
                return Some(at + usize::from(is_kept));
            }
            at += 1;
        }
    }

    /// Takes one byte. If the record ends at it, says whether the byte is still part of the record.
    fn step(&mut self, byte: u8) -> Option<bool> {
        let previous = std::mem::replace(&mut self.previous, byte);
        match (self.in_string, byte) {
            (true, b'\n') => return Some(false),
            (true, _) if previous == b'\\' => self.previous = 0,
            (_, b'"') => self.in_string = !self.in_string,
            // An object at the left margin is the next record: this one was cut short.
            (false, b'{') if previous == b'\n' && !(self.may_hold_objects && self.arrays > 0) => {
                return Some(false);
            }
            (false, b'{') => self.objects += 1,
            (false, b'}') if self.objects <= 1 => return Some(true),
            (false, b'}') => self.objects -= 1,
            (false, b'[') => self.arrays += 1,
            (false, b']') => self.arrays = self.arrays.saturating_sub(1),
            _ => {}
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each record's line, and whether it is JSON.
    fn cut(text: &str, framing: Framing) -> Vec<(usize, bool)> {
        let mut records = Records::new(text.as_bytes(), framing, 32);
        std::iter::from_fn(|| records.read().unwrap())
            .map(|record| (record.line, record.json().is_ok()))
            .collect()
    }

    #[test]
    fn every_layout_gives_the_same_records() {
        for framing in [Framing::Free, Framing::Lines] {
            for (text, second) in [
                ("{\"a\":\"}\\\\\"}\n{\"b\":[{}]}", 2),
                ("\u{feff}{}\r\n\r\n\u{feff}{}\r\n", 3),
                ("[{\"a\":\"\\\"\"},{}]\n", 1),
                ("{}\r\r{}\r", 3),
                ("[{},\n {}\n]", 2),
                ("{\n \"a\": 1\n}\n{\n \"a\": [\n  {}\n ]\n}\n", 4),
            ] {
                assert_eq!(cut(text, framing), [(1, true), (second, true)], "{text}");
            }
        }
    }

    #[test]
    fn a_nested_record_may_have_objects_at_the_margin() {
        assert_eq!(
            cut("{\n\"a\": [\n{}\n]\n}\n{}", Framing::Nested),
            [(1, true), (6, true)]
        );
    }

    #[test]
    fn a_broken_record_spoils_no_other() {
        let long = format!("{{\"a\":\"{}\"}}", "x".repeat(40));
        for framing in [Framing::Free, Framing::Lines] {
            for broken in [
                "{\"a\":\"cut",
                "{\"a\":",
                "{\"a\":[",
                "{",
                "junk",
                "[1,",
                "}",
                &long,
            ] {
                let expected = [(1, true), (2, false), (3, true)];
                assert_eq!(cut(&format!("{{}}\n{broken}\n{{}}\n"), framing), expected);
            }
            assert_eq!(cut("[{},", framing), [(1, true), (1, false)]);
        }
    }

    #[test]
    fn an_endless_stream_ends() {
        let mut records = Records::new(io::repeat(0), Framing::Lines, 32);
        assert!(records.read().is_err());
    }
}
