//! An account of one verification: what was checked, what was not, and what the file turned out
//! to say.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::codec::hex::Hex;
use crate::error::{Code, Error, Result, some_of};

/// Something that was read, with the file and the entry that it came from.
pub struct Named<T> {
    pub name: String,
    pub item: T,
}

impl<T> Named<T> {
    pub fn with<U>(&self, item: U) -> Named<U> {
        let name = self.name.clone();
        Named { name, item }
    }

    /// Blames this item for a check that failed, by putting its name in the error.
    pub fn judge<U>(&self, outcome: Result<U>) -> Result<U> {
        outcome.map_err(|fault| fault.at(&self.name).blaming([&self.name]))
    }
}

#[derive(Default, Serialize)]
pub struct Report {
    /// The names of the checks that were made. A check is listed only after it has passed.
    pub checked: Vec<&'static str>,
    pub not_checked: Vec<&'static str>,
    #[serde(flatten)]
    pub facts: BTreeMap<String, Value>,
    #[serde(skip)]
    pub warnings: Vec<Error>,
}

impl Report {
    pub fn check(&mut self, name: &'static str, outcome: Result<()>) -> Result<()> {
        outcome.map(|()| self.checked.push(name))
    }

    /// Makes a check if the verifier gave a value to make it against, and otherwise lists it as not
    /// made.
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

    /// Records a check that some items may lack the data for, and that none failed. It is listed as
    /// made only if `all` is true, which means that every item was checked.
    pub fn passed_for(&mut self, name: &'static str, all: bool) {
        match all {
            true => self.checked.push(name),
            false => self.not_checked.push(name),
        }
    }

    pub fn fact(&mut self, name: &'static str, value: impl Serialize) {
        self.facts.insert(name.into(), json!(value));
    }

    /// Takes each field of `value` as a fact.
    pub fn facts_of(&mut self, value: impl Serialize) {
        if let Value::Object(fields) = json!(value) {
            self.facts.extend(fields);
        }
    }

    /// Merges the reports of files that were each checked alone. A check is listed as made only if
    /// every file passed it.
    pub fn merge(&mut self, reports: Vec<Named<Self>>) {
        let all = || reports.iter().map(|it| &it.item);
        for &name in all().flat_map(|it| it.checked.iter().chain(&it.not_checked)) {
            if !self.checked.contains(&name) && !self.not_checked.contains(&name) {
                self.passed_for(name, all().all(|it| it.checked.contains(&name)));
            }
        }
        self.fact("count", reports.len());
        let mut files = Vec::new();
        for Named {
            name,
            item: mut report,
        } in reports
        {
            self.warnings
                .extend(report.warnings.drain(..).map(|it| it.at(&name)));
            report.fact("file", name);
            files.push(report.facts);
        }
        self.fact("files", files);
    }

    pub fn warn(&mut self, cause: String) {
        self.warnings.push(Code::UNUSUAL_CHAIN_DATA.because(cause));
    }
}

/// Takes each item's name and whether it passed, and fails with the names of all that did not.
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
