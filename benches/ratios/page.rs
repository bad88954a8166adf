//! Writes a run's figures into docs/performance.md, and redraws its chart.
//!
//! Each group's table stands between `<!-- GROUP -->` and `<!-- end -->`. The tables of groups
//! that did not run are left as they are, so the page can be refreshed a part at a time.

use crate::chart::{self, SpeedUp};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/performance.md");
const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/speed-ups.svg");
const END: &str = "<!-- end -->";
const PLACEMENTS: [&str; 2] = ["keys in G1", "keys in G2"];

/// One measurement, as it is shown.
pub struct Row {
    /// Our side and the baseline, as in "combine 512, keys in G1 / one by one".
    pub job: String,
    /// The figure with its unit, and its target in brackets.
    pub figure: String,
}

/// Puts the two placements of one job side by side.
fn table(rows: &[Row]) -> String {
    let mut lines: Vec<(String, [&str; 2])> = Vec::new();
    for row in rows {
        let column = usize::from(row.job.contains(PLACEMENTS[1]));
        let keys = PLACEMENTS[column];
        let job = row
            .job
            .replace(&format!(", {keys}"), "")
            .replace(&format!(" ({keys})"), "");
        if lines.iter().all(|(known, _)| *known != job) {
            lines.push((job.clone(), [""; 2]));
        }
        let line = lines.iter_mut().find(|(known, _)| *known == job);
        line.expect("the line").1[column] = &row.figure;
    }
    let (columns, head) = match lines.iter().any(|(_, [_, in_g2])| !in_g2.is_empty()) {
        true => (
            2,
            "| Job | Against | Keys in G1 | Keys in G2 |\n|---|---|---|---|\n",
        ),
        false => (1, "| Job | Against | Measured |\n|---|---|---|\n"),
    };
    let lines = lines.iter().map(|(job, figures)| {
        let (ours, against) = job.split_once(" / ").unwrap_or((job, ""));
        format!(
            "| {ours} | {against} | {} |\n",
            figures[..columns].join(" | ")
        )
    });
    head.to_owned() + &lines.collect::<String>()
}

/// Reads back the speed-ups that have a target. Those of a second thread would only crowd the chart.
fn speed_ups(page: &str) -> Vec<SpeedUp> {
    let mut found = Vec::new();
    for line in page.lines().filter(|line| !line.contains("two threads")) {
        let cells = Vec::from_iter(line.split('|').map(|cell| cell.trim().trim_matches('*')));
        let ["", job, against, figures @ .., ""] = &cells[..] else {
            continue;
        };
        for (figure, keys) in figures.iter().zip(PLACEMENTS) {
            let Some((measured, target)) = figure.split_once("× faster (") else {
                continue;
            };
            let keys = if figures.len() == 2 {
                format!(", {keys}")
            } else {
                String::new()
            };
            found.push(SpeedUp {
                job: format!("{job}{keys} / {against}"),
                measured: measured.parse().expect("a ratio"),
                target: target
                    .split(')')
                    .next()
                    .and_then(|it| it.parse().ok())
                    .expect("a target"),
            });
        }
    }
    found
}

/// Rewrites a group's table, if the page has a place for one.
pub fn update(group: &str, rows: &[Row]) {
    let page = std::fs::read_to_string(PAGE).expect("the page");
    let start = format!("<!-- {group} -->\n");
    let Some((before, rest)) = page.split_once(&start) else {
        return eprintln!("docs/performance.md has no table marked {group}");
    };
    let (_, after) = rest.split_once(END).expect("the table's end");
    let page = format!("{before}{start}\n{}\n{END}{after}", table(rows));
    std::fs::write(CHART, chart::draw(&speed_ups(&page))).expect("a writable chart");
    std::fs::write(PAGE, page).expect("a writable page");
}
