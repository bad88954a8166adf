//! Tables as people and spreadsheets save them: any common delimiter, a title above the header,
//! blank rows, and headers in any case. What could be read two ways is an error that names the
//! cell.

use std::str::FromStr;

use super::hex::is_hex;
use crate::error::{Code, Error, Locate, Result, check_fits, glimpse};
use crate::runtime::memory;

/// A column, by the names that people give it. The first is the one that messages use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Column(pub &'static [&'static str]);

impl Column {
    pub const PUBLIC_KEY: Self = Self(&[
        "public_key",
        "pubkey",
        "public_keys",
        "pubkeys",
        "key",
        "validator_pubkey",
        "validator_public_key",
    ]);

    fn name(self) -> &'static str {
        self.0.first().copied().unwrap_or_default()
    }

    fn heads(self, cell: &str) -> bool {
        let letters = |text: &str| -> String {
            let kept = text.chars().filter(|c| c.is_alphanumeric());
            kept.flat_map(char::to_lowercase).collect()
        };
        cell.len() < 64 && self.0.iter().any(|name| letters(name) == letters(cell))
    }
}

pub struct Table {
    /// Each known column that the header names, with its position in a row.
    positions: Vec<(Column, usize)>,
    /// The headers that name no known column.
    pub ignored: Vec<String>,
    rows: Vec<Cells>,
}

/// A row's line number and its trimmed cells.
type Cells = (u64, csv::StringRecord);

const MAX_TITLE_ROWS: usize = 32;
const MAX_LINE_BYTES: usize = 1 << 16;

impl Table {
    /// Parses a table of at most `most` rows. Its header is the first row that names a column in
    /// `marks`, and may also name columns in `others`. With no header, the text must be a plain
    /// list of public keys.
    pub fn parse(text: &str, marks: &[Column], others: &[Column], most: usize) -> Result<Self> {
        if let Some(at) = text
            .split(['\n', '\r'])
            .position(|l| l.len() > MAX_LINE_BYTES)
        {
            let cause = format!("it is longer than the limit of {MAX_LINE_BYTES} bytes");
            return Err(Code::OVER_LIMIT
                .because(cause)
                .at(format_args!("row {}", at + 1)));
        }
        let is_header = |(_, cells): &Cells| {
            cells
                .iter()
                .any(|cell| marks.iter().any(|mark| mark.heads(cell)))
        };
        let header_under = |delimiter: u8| {
            let mut top = rows(text, delimiter).take(MAX_TITLE_ROWS).enumerate();
            let (above, header) = top.find(|(_, row)| is_header(row))?;
            Some((header.1.len(), above, header.1, delimiter))
        };
        let found = [b'|', b'\t', b';', b',']
            .into_iter()
            .filter_map(header_under);
        let Some((_, above, header, delimiter)) = found.max_by_key(|found| found.0) else {
            return Self::plain_list(text, most);
        };

        let mut table = Self::with_header(&header, &[marks, others].concat())?;
        let columns = width(&header);
        let key_position = table.position(Column::PUBLIC_KEY);
        for (number, (line, cells)) in rows(text, delimiter).enumerate() {
            let fault = |cause: &str| Code::MALFORMED.because(cause).at(format!("line {line}"));
            let holds_key = cells.iter().any(|cell| cell.len() >= 64 && is_hex(cell));
            let is_comment = cells.get(0).is_some_and(|cell| cell.starts_with('#'));
            let is_plain_comment = is_comment && (key_position == Some(0) || width(&cells) == 1);
            if number < above && holds_key {
                return Err(fault("a key stands above the header"));
            } else if number <= above || cells == header || is_plain_comment {
                continue;
            } else if is_comment {
                let hint = "Delete the row, or take the # away.";
                return Err(fault("it is unclear whether this row is a comment").with_hint(hint));
            } else if width(&cells) > columns {
                let extra = cells.get(columns).unwrap_or_default();
                let before = cells.get(columns.saturating_sub(1)).unwrap_or_default();
                let shown = glimpse(format_args!("{before}{}{extra}", delimiter as char));
                let hint = "Write numbers without separators, and quote text that has one.";
                let cause = format!("it has more cells than the header, near `{shown}`");
                return Err(fault(&cause).with_hint(hint));
            }
            table.push((line, cells), most)?;
        }
        table.unless_empty()
    }

    fn with_header(header: &csv::StringRecord, known: &[Column]) -> Result<Self> {
        let mut table = Self {
            positions: Vec::new(),
            ignored: Vec::new(),
            rows: Vec::new(),
        };
        for (position, cell) in header.iter().enumerate() {
            match known.iter().find(|column| column.heads(cell)) {
                Some(&column) if table.has(column) => {
                    let cause = format!("two columns of the header mean `{}`", column.name());
                    return Err(Code::MALFORMED
                        .because(cause)
                        .with_hint("Remove or rename one."));
                }
                Some(&column) => table.positions.push((column, position)),
                None if cell.is_empty() => {}
                None => table.ignored.push(cell.into()),
            }
        }
        Ok(table)
    }

    fn plain_list(text: &str, most: usize) -> Result<Self> {
        let header = csv::StringRecord::from(vec![Column::PUBLIC_KEY.name()]);
        let mut table = Self::with_header(&header, &[Column::PUBLIC_KEY])?;
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (line, cell) in (1..).zip(lines) {
            let cell =
                cell.trim_matches(|c: char| c.is_whitespace() || "\"',;\u{feff}".contains(c));
            if cell.is_empty() || cell.starts_with('#') {
                continue;
            }
            if !is_hex(cell) {
                let cause = format!("line {line} is neither a key in hex nor a known header");
                let hint = "Give one key a line, or a header row with a `public_key` column.";
                return Err(Code::MALFORMED.because(cause).with_hint(hint));
            }
            table.push((line, vec![cell].into()), most)?;
        }
        table.unless_empty()
    }

    fn push(&mut self, row: Cells, most: usize) -> Result<()> {
        if self.rows.len() == most {
            return Err(Code::OVER_LIMIT.because(format!("it is past the limit of {most} rows")));
        }
        if self.rows.len() % 256 == 255 {
            let grown = memory::has_grown(self.rows.try_reserve(256));
            check_fits(grown, &format!("its rows, whose limit is {most}"))?;
        }
        self.rows.push(row);
        Ok(())
    }

    fn unless_empty(self) -> Result<Self> {
        match self.rows.is_empty() {
            true => Err(Code::EMPTY.because("it has no rows")),
            false => Ok(self),
        }
    }

    fn position(&self, column: Column) -> Option<usize> {
        let found = self.positions.iter().find(|(known, _)| *known == column);
        found.map(|&(_, position)| position)
    }

    pub fn has(&self, column: Column) -> bool {
        self.position(column).is_some()
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows.iter().map(|(line, cells)| Row {
            table: self,
            line: *line,
            cells,
        })
    }
}

/// Gives the rows that are not blank, each with its line number.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Cells> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    // `flatten` drops no row: text in memory has neither I/O nor encoding errors, and ragged rows
    // are allowed.
    let located = reader.into_records().flatten().map(move |cells| {
        // The reader's position is where it resumed, which is before any blank lines.
        let resumed = cells
            .position()
            .map_or(0, |position| position.byte() as usize);
        let rest = text.get(resumed..).unwrap_or_default();
        let start = text.len() - rest.trim_start_matches(['\r', '\n']).len();
        let passed = text.get(counted..start).unwrap_or_default();
        line += (passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count()) as u64;
        counted = start;
        (line, cells.iter().map(clean).collect::<csv::StringRecord>())
    });
    located.filter(|(_, cells)| width(cells) > 0)
}

/// Trims a cell. It also drops the quotes that the CSV reader leaves on when a space stands between
/// the delimiter and the opening quote.
fn clean(cell: &str) -> &str {
    let trimmed = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let quoted = trimmed
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|_| !cell.starts_with('"')).unwrap_or(trimmed)
}

/// How many cells there are, up to the last that is not empty.
fn width(cells: &csv::StringRecord) -> usize {
    cells.len() - cells.iter().rev().take_while(|c| c.is_empty()).count()
}

pub struct Row<'a> {
    table: &'a Table,
    pub line: u64,
    cells: &'a csv::StringRecord,
}

impl Row<'_> {
    /// Parses a cell, or gives `None` if the column is absent or the cell is empty.
    pub fn optional<T: FromStr<Err = Error>>(&self, column: Column) -> Result<Option<T>> {
        let cell = self
            .table
            .position(column)
            .and_then(|at| self.cells.get(at));
        let parsed = cell.filter(|cell| !cell.is_empty()).map(str::parse);
        parsed.transpose().at(self.place(column))
    }

    pub fn required<T: FromStr<Err = Error>>(&self, column: Column) -> Result<T> {
        self.optional(column)?.ok_or_else(|| {
            let error = Code::MALFORMED.because("it is missing");
            error
                .at(self.place(column))
                .with_hint("Fill the cell, or delete the row.")
        })
    }

    fn place(&self, column: Column) -> String {
        format!("line {}, column {}", self.line, column.name())
    }
}
