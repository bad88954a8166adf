//! The lines of a batch or a list of statements.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::choice::Suite;
use crate::codec::hex::{Digest, Hex};
use crate::codec::json::{self, Json};
use crate::codec::number::Integer;
use crate::error::{Code, Result, abridged};

pub const MAX_LINES: usize = json::MAX_ITEMS;
pub const MAX_LINE_BYTES: usize = 16 << 20;

/// Every field that some command reads from a line. Each command says which it needs.
#[derive(Deserialize)]
pub struct Line {
    pub message_hex: Hex,
    pub message_sha256: Option<Digest>,
    pub slot: Option<Integer>,
    pub suite: Option<Suite>,
    pub public_key: Option<Hex>,
    pub signature: Option<Hex>,
    pub committee: Option<PathBuf>,
    /// A certificate, or the path of its file. It is parsed only by a command that needs it.
    pub certificate: Option<Box<RawValue>>,
    /// The key that a line asks to sign with. Version 0.1 ignored this field, so scripts may put a
    /// value of any type in it.
    pub key: Option<Value>,
    /// Which of `slot`, `committee` and `key` are `null` in a request to sign, as a failed look-up
    /// in `jq` leaves them.
    #[serde(skip)]
    pub null_fields: Vec<&'static str>,
}

impl Line {
    pub fn read(json: &Json<'_>) -> Result<Self> {
        // A document that sigfold printed can serve as a line. One from a later version is refused.
        let type_name = json.type_name.as_deref();
        if type_name.is_some_and(|name| name.starts_with("sigfold/")) {
            json.kind()?;
        }
        json.object()
    }

    /// Reads a line that asks for a signature. Unknown fields are ignored, unless they look like a
    /// misspelt `slot` or `committee`. Ignoring the first would sign without the guard against
    /// double signing, and ignoring the second would sign other bytes than were meant.
    pub fn read_request(json: &Json<'_>) -> Result<Self> {
        let fields: BTreeMap<String, Option<IgnoredAny>> = json.object()?;
        for field in fields.keys().filter(|f| f.len() < 32) {
            let plain = field.trim().to_lowercase();
            let resembles = |meant: &&str| {
                let is_variant = plain
                    .strip_prefix(meant)
                    .is_some_and(|rest| ["_number", "_file", "_path"].contains(&rest));
                field != meant
                    && (is_variant || strsim::damerau_levenshtein(&plain, meant) <= meant.len() / 4)
            };
            if let Some(meant) = ["slot", "committee"].into_iter().find(resembles) {
                let cause = format!(
                    "the field `{}` looks like `{meant}` misspelt",
                    abridged(field)
                );
                return Err(Code::MALFORMED.because(cause).with_hint("Rename it."));
            }
        }
        let is_null = |name: &&str| fields.get(*name).is_some_and(Option::is_none);
        Ok(Self {
            null_fields: ["slot", "committee", "key"]
                .into_iter()
                .filter(is_null)
                .collect(),
            ..Self::read(json)?
        })
    }
}

/// The value of a field that the command needs, or an error that names the field.
pub fn required<'a, T>(field: &'a Option<T>, name: &str) -> Result<&'a T> {
    let missing = || Code::MALFORMED.because(format!("missing field `{name}`"));
    field.as_ref().ok_or_else(missing)
}
