//! An account of one verification: what was checked, what was not, and what the file turned out
//! to say.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::codec::hex::Hex;
use crate::error::{Code, Error, Result, some_of};

#[derive(Default, Serialize)]
pub struct Report {
    /// A name enters only after its check has passed.
    pub checked: Vec<&'static str>,
    pub not_checked: Vec<&'static str>,
    #[serde(flatten)]
    pub facts: BTreeMap<&'static str, Value>,
    #[serde(skip)]
    pub warnings: Vec<Error>,
}

impl Report {
    pub fn check(&mut self, name: &'static str, outcome: Result<()>) -> Result<()> {
        outcome.map(|()| self.checked.push(name))
    }

    /// A check that can be made only against a value from the verifier.
    pub fn check_against<T>(
        &mut self,
        name: &'static str,
        expected: Option<T>,
        check: impl FnOnce(T) -> Result<()>,
    ) -> Result<()> {
        match expected {
            Some(expected) => return self.check(name, check(expected)),
            None => self.not_checked.push(name),
        }
        Ok(())
    }

    /// A check that passed wherever it could be made. It counts only if that was everywhere.
    pub fn passed_for(&mut self, name: &'static str, all: bool) {
        match all {
            true => self.checked.push(name),
            false => self.not_checked.push(name),
        }
    }

    pub fn fact(&mut self, name: &'static str, value: impl Serialize) {
        self.facts.insert(name, json!(value));
    }

    pub fn warn(&mut self, cause: String) {
        self.warnings.push(Code::UNUSUAL_CHAIN_DATA.because(cause));
    }
}

/// Takes each item's name and whether it passed, and names all that did not.
pub fn all_pass<T: ToString>(
    code: Code,
    fault: &str,
    items: impl IntoIterator<Item = (T, bool)>,
) -> Result<()> {
    let failed = items.into_iter().filter(|(_, passed)| !passed);
    let failed: Vec<String> = failed.map(|(name, _)| name.to_string()).collect();
    if failed.is_empty() {
        return Ok(());
    }
    let cause = format!("{fault}: {}", some_of(&failed));
    Err(code.because(cause).blaming(failed))
}

pub fn same_hash(field: &str, stated: &[u8], computed: &[u8]) -> Result<()> {
    if stated == computed {
        return Ok(());
    }
    let (stated, computed) = (Hex::from(stated), Hex::from(computed));
    Err(Code::HASH_MISMATCH.because(format!(
        "its {field} is {}, but its contents give {computed}",
        crate::error::abridged(stated)
    )))
}
