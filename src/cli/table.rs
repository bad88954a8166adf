//! Columns of text for people.

use console::{Alignment, measure_text_width, pad_str};

/// Lines up the cells of each row, two spaces apart. The caller has escaped any text from a file.
pub fn render<const N: usize>(alignments: [Alignment; N], rows: &[[String; N]]) -> String {
    let mut widths = [0; N];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = measure_text_width(cell).max(*width);
        }
    }
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).zip(alignments);
        let cells = cells.map(|((cell, width), alignment)| pad_str(cell, width, alignment, None));
        format!("{}\n", Vec::from_iter(cells).join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
