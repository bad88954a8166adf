//! The JSON Schemas in `schemas/`. Those files refer to one another, and a printed schema holds
//! all that it refers to.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::error::{Code, Result};

pub struct File {
    pub name: &'static str,
    pub type_name: &'static str,
    text: &'static str,
}

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(File {
            name: $name,
            type_name: concat!("sigfold/", $name),
            text: include_str!(concat!("../../schemas/", $name, ".json")),
        }),*]
    };
}

pub const KINDS: &[File] = files![
    "agent",
    "aggregate",
    "aggregate-key",
    "backup",
    "ceremony",
    "certificate",
    "cluster",
    "cluster-partials",
    "cluster-signatures",
    "committee",
    "compressed-commit",
    "deletion",
    "dkg-answer",
    "dkg-close",
    "dkg-confirmation",
    "dkg-dealing",
    "dkg-report",
    "dkg-state",
    "error-line",
    "evm-input",
    "half-aggregate",
    "handover",
    "inspection",
    "lattice-message",
    "lattice-run",
    "lattice-state",
    "log-line",
    "partial",
    "payload",
    "public-key",
    "recipients",
    "request",
    "secret-key",
    "share",
    "sign-line",
    "signature",
    "slot-floor",
    "statement-line",
    "status",
    "verdict",
    "vote-line"
];

const DEFINITIONS: &[File] = files!["common", "dkg"];

/// A self-contained schema, as it is printed. The fields stand in the order in which a person reads
/// them.
#[derive(Serialize)]
pub struct Schema {
    #[serde(rename = "$schema")]
    dialect: Option<Value>,
    title: Option<Value>,
    description: Option<Value>,
    #[serde(flatten)]
    rules: Map<String, Value>,
    #[serde(rename = "$defs")]
    definitions: Definitions,
}

type Definitions = BTreeMap<String, Value>;

pub fn of(kind: &str) -> Result<Schema> {
    let mut rules = read(kind)?;
    rules.remove("$defs");
    let mut definitions = Definitions::new();
    localize(&mut rules, &mut definitions)?;
    Ok(Schema {
        dialect: rules.remove("$schema"),
        title: rules.remove("title"),
        description: rules.remove("description"),
        rules,
        definitions,
    })
}

fn read(name: &str) -> Result<Map<String, Value>> {
    let file = KINDS.iter().chain(DEFINITIONS).find(|it| it.name == name);
    let schema = file.and_then(|file| serde_json::from_str(file.text).ok());
    schema.ok_or_else(|| Code::USAGE.because(format!("there is no schema `{name}`")))
}

/// Points each reference at `definitions`, and copies there what it refers to.
fn localize(schema: &mut Map<String, Value>, definitions: &mut Definitions) -> Result<()> {
    for (keyword, value) in schema {
        match value {
            Value::String(target) if keyword == "$ref" => {
                *target = format!("#/$defs/{}", define(target, definitions)?);
            }
            Value::Object(inner) => localize(inner, definitions)?,
            Value::Array(items) => {
                let mut schemas = items.iter_mut().filter_map(Value::as_object_mut);
                schemas.try_for_each(|inner| localize(inner, definitions))?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// Copies the schema that `target` refers to into `definitions`, and gives its name there. `target`
/// is `FILE.json#/$defs/NAME`, or `FILE.json` for a whole document. No two files define the same
/// name.
fn define(target: &str, definitions: &mut Definitions) -> Result<String> {
    let (name, mut schema) = match target.split_once(".json#/$defs/") {
        Some((file, name)) => {
            let mut all = read(file)?.remove("$defs").unwrap_or_default();
            let Some(Value::Object(schema)) = all.get_mut(name).map(Value::take) else {
                return Err(Code::MALFORMED.because(format!("no schema defines {target}")));
            };
            (name.to_owned(), schema)
        }
        None => {
            let kind = target.trim_end_matches(".json");
            let mut schema = read(kind)?;
            schema.retain(|keyword, _| keyword != "$schema" && keyword != "$defs");
            (format!("{kind}-document"), schema)
        }
    };
    if !definitions.contains_key(&name) {
        localize(&mut schema, definitions)?;
        definitions.insert(name.clone(), schema.into());
    }
    Ok(name)
}
