//! The envelopes that nodes and tools put around their data: JSON-RPC's `result`, a REST API's
//! `data`, and lists of either. They are opened here and nowhere else.
//!
//! A reader says how it recognizes its own data, and opening stops there, so data that happens to
//! have a field named `data` is left whole. An error in place of the data is quoted.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::json::Json;
use super::opaque::{self, error_reply};
use crate::error::{Code, Error, Result};

/// The fields that hold what an envelope carries. `Result` is the Aptos CLI's, `exit` is older
/// ethdo's, and `signed_exit_message` is Obol's.
const PAYLOADS: [&str; 5] = ["result", "data", "Result", "exit", "signed_exit_message"];

/// The top-level fields of a JSON object, by which a reader recognizes its data. A field that is
/// `null` counts as absent. Values are borrowed from the text, so no secret is copied.
#[derive(Default)]
pub struct Fields<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Fields<'a> {
    /// Gives the fields of a JSON object. Any other value has no fields.
    pub fn of(json: &Json<'a>) -> Self {
        Self(json.object().unwrap_or_default())
    }

    /// A field's JSON text.
    pub fn raw(&self, name: &str) -> Option<&'a str> {
        let raw = self.0.get(name).copied();
        raw.map(RawValue::get).filter(|raw| *raw != "null")
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).is_some()
    }

    pub fn has_all(&self, names: &[&str]) -> bool {
        names.iter().all(|name| self.has(name))
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.has(name))
    }

    /// The fields of the object in one field.
    pub fn within(&self, name: &str) -> Self {
        let fields = self.raw(name).map(serde_json::from_str);
        Self(fields.and_then(|it| it.ok()).unwrap_or_default())
    }

    pub fn get(&self, name: &str) -> Result<Option<Json<'a>>> {
        self.raw(name).map(Json::new).transpose()
    }

    /// A field that is a string with no escapes, borrowed so that no secret is copied.
    pub fn secret(&self, name: &str) -> Option<&'a str> {
        serde_json::from_str(self.raw(name)?).ok()
    }

    /// A copy of a field that is a string and is not blank. It is not for secrets.
    pub fn text(&self, name: &str) -> Option<String> {
        said(self.raw(name)?)
    }

    /// The reason that an error reply gives, in the shapes of JSON-RPC, the beacon API, gRPC
    /// gateways, GraphQL and the proxies in front of them.
    fn complaint(&self) -> Option<String> {
        let listed = self
            .raw("errors")
            .map(serde_json::from_str::<Vec<&RawValue>>);
        let first = listed.and_then(|errors| errors.ok()?.first().copied());
        let error = self
            .raw("error")
            .or(self.raw("Error"))
            .or(first.map(RawValue::get));
        let details = error.and_then(|raw| serde_json::from_str(raw).ok());
        let details = Self(details.unwrap_or_default());
        let mut parts = vec![
            error.and_then(said),
            details.text("message"),
            details.text("data"),
        ];
        // A reply that succeeded may carry a message too, such as "OK".
        if !self.has_any(&PAYLOADS) {
            parts.extend(["message", "msg", "detail"].map(|name| self.text(name)));
            parts.push(self.text("status").filter(|it| it.starts_with("ERROR")));
        }
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        let is_signed = self.has_any(&["signature", "public_key"]);
        (!parts.is_empty() && !is_signed).then(|| parts.join(": "))
    }
}

fn said(raw: &str) -> Option<String> {
    let text: String = serde_json::from_str(raw).ok()?;
    (!text.trim().is_empty()).then_some(text)
}

/// The JSON values of a file, in which several replies may have been saved one after another.
pub fn documents(text: &str) -> Result<Vec<Json<'_>>> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    match values.collect::<serde_json::Result<Vec<_>>>() {
        Ok(values) if values.len() > 1 => values.iter().map(|it| Json::new(it.get())).collect(),
        _ => Ok(vec![Json::new(text)?]),
    }
}

/// Everything that `json` carries, with envelopes and lists opened until `is_data` recognizes an
/// object. What is neither data nor an envelope is returned as it is, for its reader to refuse.
pub fn entries<'a>(
    json: &Json<'a>,
    is_data: &dyn Fn(&Fields<'_>) -> bool,
) -> Result<Vec<Json<'a>>> {
    if json.is_list() {
        let mut all = Vec::new();
        for item in json.value::<Vec<&RawValue>>()? {
            all.extend(entries(&Json::new(item.get())?, is_data)?);
        }
        return Ok(all);
    }
    let fields = Fields::of(json);
    if is_data(&fields) {
        return Ok(vec![json.clone()]);
    }
    if let Some(complaint) = fields.complaint() {
        return Err(error_reply(&complaint));
    }
    let mut payloads = PAYLOADS.iter().filter_map(|name| fields.raw(name));
    match payloads.find(|raw| raw.starts_with(['{', '['])) {
        Some(payload) => entries(&Json::new(payload)?, is_data),
        None if fields.0.contains_key("result") && !fields.has("result") => Err(nothing()),
        None => Ok(vec![json.clone()]),
    }
}

/// [`entries`] for a reply that must carry exactly one thing.
pub fn only<'a>(json: &Json<'a>, is_data: &dyn Fn(&Fields<'_>) -> bool) -> Result<Json<'a>> {
    let mut entries = entries(json, is_data)?;
    match (entries.pop(), entries.len()) {
        (Some(only), 0) => Ok(only),
        (None, _) => Err(nothing()),
        (_, others) => Err(Code::MALFORMED.because(format!(
            "it holds {} documents, and one is needed",
            others + 1
        ))),
    }
}

/// Chooses the error for `text` that failed to parse as a document which never comes in an
/// envelope. If the text is a server's error reply, saved in the document's place, the error quotes
/// it. Otherwise it is `fault`, the reader's own.
pub fn or_complaint(fault: Error, text: &str) -> Error {
    let json =
        (fault.code() == Code::MALFORMED && text.len() < 1 << 16).then(|| Json::new(text).ok());
    let untyped = json.flatten().filter(|json| json.type_name.is_none());
    let complaint = untyped.and_then(|json| Fields::of(&json).complaint());
    let quoted = complaint.map(|it| error_reply(&it));
    quoted.or_else(|| opaque::complaint(text)).unwrap_or(fault)
}

/// The error for a reply that succeeded and carries nothing.
pub fn nothing() -> Error {
    let error = Code::EMPTY.because("it is a reply with no entries");
    error.with_hint("The node found nothing. Check the request.")
}
