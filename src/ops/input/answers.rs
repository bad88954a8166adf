//! The output of a batch. Every line gets an answer, whether it succeeds or not, and the failures
//! are summed up at the end as one error.

use serde::Serialize;

use super::lines::Place;
use crate::error::{Error, Result, counted, some_of};

/// One line of a batch's output: a document, an error, or both.
#[derive(Serialize)]
pub struct Answer<'a, T> {
    #[serde(flatten)]
    pub body: T,
    pub line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<&'a Error>,
}

/// The lines of a batch that failed. The first failure gives the command its exit code.
#[derive(Default)]
pub struct Failures {
    first: Option<Error>,
    lines: Vec<usize>,
    count: usize,
}

impl Failures {
    pub fn note(&mut self, place: &Place, fault: &Error) {
        const MAX_NAMED: usize = 65_536;
        self.first.get_or_insert_with(|| fault.clone().at(place));
        self.count += 1;
        if self.lines.len() < MAX_NAMED {
            self.lines.push(place.number);
        }
    }

    pub fn into_result(self) -> Result<()> {
        let Some(first) = self.first else {
            return Ok(());
        };
        let culprits = self.lines.iter().map(|line| format!("line {line}"));
        let error = first.blaming(culprits);
        Err(match self.count {
            1 => error,
            count => {
                let (count, lines) = (counted(count, "line"), some_of(&self.lines));
                error.at(format_args!("{count} failed ({lines}); the first"))
            }
        })
    }
}
