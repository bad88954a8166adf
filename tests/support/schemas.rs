//! Holds documents to the schemas that the binary prints.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex};

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

use super::{BINARY, files_under, repository};

pub struct Validator(Schemas, SchemaIndex);

impl Validator {
    /// Fails on a schema that is not valid, or that refers to anything outside itself.
    pub fn new(schema: Value) -> Self {
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.enable_format_assertions();
        compiler.add_resource("urn:schema", schema).unwrap();
        let index = compiler.compile("urn:schema", &mut schemas).unwrap();
        Self(schemas, index)
    }

    pub fn fault(&self, value: &Value) -> Option<String> {
        let fault = self.0.validate(value, self.1).err();
        fault.map(|fault| format!("{fault:#}"))
    }
}

/// Each file in `schemas/` but those that hold only definitions.
pub fn kinds() -> BTreeSet<String> {
    let files = files_under(&repository().join("schemas"));
    let stems = files.iter().filter_map(|path| path.file_stem()?.to_str());
    let kinds = stems.filter(|stem| !["common", "dkg"].contains(stem));
    kinds.map(String::from).collect()
}

pub fn published(kind: &str) -> Value {
    let output = Command::new(BINARY).args(["schema", kind]).output();
    let printed = serde_json::from_slice(&output.unwrap().stdout);
    printed.unwrap_or_else(|_| panic!("`{kind}` has no schema"))
}

/// The published schemas allow fields that they do not describe, for later releases' sake. This
/// release must write none. Only a schema that stands for a whole object gives its `type`.
fn close(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(close),
        Value::Object(keywords) => {
            keywords.values_mut().for_each(close);
            if keywords.get("type").is_some_and(|it| it == "object") {
                keywords.insert("unevaluatedProperties".into(), false.into());
            }
        }
        _ => {}
    }
}

/// The schema of a kind, made to refuse any field that it does not describe.
pub fn strict(kind: &str) -> Arc<Validator> {
    static COMPILED: Mutex<BTreeMap<String, Arc<Validator>>> = Mutex::new(BTreeMap::new());
    // One kind's missing schema must not fail the tests of every other.
    let mut compiled = COMPILED.lock().unwrap_or_else(|it| it.into_inner());
    let validator = compiled.entry(kind.into()).or_insert_with(|| {
        let mut schema = published(kind);
        close(&mut schema);
        Validator::new(schema).into()
    });
    Arc::clone(validator)
}

/// Nothing for JSON in another program's format.
pub fn kind_of(value: &Value) -> Option<&str> {
    const LINES: [(&str, &str); 3] = [
        ("level", "log-line"),
        ("line", "error-line"),
        ("block_id_flag", "vote-line"),
    ];
    match value["type"].as_str() {
        Some(name) => name.strip_prefix("sigfold/"),
        None => {
            let mut lines = LINES.into_iter();
            lines.find_map(|(field, kind)| value.get(field).map(|_| kind))
        }
    }
}

/// Checks a document or line of ours, and gives its kind.
pub fn check(value: &Value, origin: &str) -> Option<String> {
    let kind = kind_of(value)?;
    if let Some(fault) = strict(kind).fault(value) {
        let shown = value.to_string();
        panic!("{origin}: this `{kind}` breaks its schema: {fault:.4000}\n{shown:.2000}");
    }
    Some(kind.into())
}

/// The same for each one in a text.
pub fn check_text(text: &str, origin: &str) -> Vec<String> {
    let whole = serde_json::from_str(text).map(|value| vec![value]);
    let values: Vec<Value> = whole.unwrap_or_else(|_| {
        let lines = text.lines().filter(|line| line.starts_with('{'));
        lines.flat_map(serde_json::from_str).collect()
    });
    values.iter().filter_map(|it| check(it, origin)).collect()
}

/// The same for every `.json` file under a folder, each of which must be a document.
#[track_caller]
pub fn check_files(folder: &Path) -> Vec<String> {
    let mut kinds = Vec::new();
    for path in files_under(folder) {
        if path.extension().is_some_and(|it| it == "json") {
            let origin = path.display().to_string();
            let found = check_text(&fs::read_to_string(&path).unwrap(), &origin);
            assert_eq!(found.len(), 1, "{origin}");
            kinds.extend(found);
        }
    }
    kinds
}
