//! The envelope of every document: `"type": "sigfold/<kind>"` and `"version": 1`.

use std::io::Write;

use serde::Serialize;
use serde::de::DeserializeOwned;
use zeroize::Zeroizing;

use crate::codec::json::Json;
use crate::codec::text;
use crate::error::{Code, Result, abridged};

const VERSION: u64 = 1;

/// A kind of JSON file that sigfold reads or writes.
pub trait Document {
    const KIND: &'static str;

    /// The most bytes that a document of this kind may take in a file, with room for indentation
    /// and UTF-16.
    const LIMIT: usize = 1 << 20;

    fn tagged(&self) -> Tagged<'_, Self> {
        Tagged {
            r#type: format!("sigfold/{}", Self::KIND),
            version: VERSION,
            body: self,
        }
    }

    fn from_json(json: &Json<'_>) -> Result<Self>
    where
        Self: DeserializeOwned,
    {
        json.check_kind(Self::KIND)?;
        json.object()
    }

    /// Reads a whole file that holds one document.
    fn parse(bytes: &[u8]) -> Result<Self>
    where
        Self: DeserializeOwned,
    {
        Self::from_json(&Json::only(&text::decode(bytes)?)?)
    }

    /// Writes the document on one line, as files hold it.
    fn to_bytes(&self) -> Result<Vec<u8>>
    where
        Self: Serialize,
    {
        render(&self.tagged(), Layout::Line).map(String::into_bytes)
    }

    /// Writes a document that holds a secret. Its length is measured first, because a buffer that
    /// grew would leave unwiped copies behind.
    fn to_secret_bytes(&self) -> Result<Zeroizing<Vec<u8>>>
    where
        Self: Serialize,
    {
        let mut length = Length(1);
        serde_json::to_writer(&mut length, &self.tagged()).map_err(unwritable)?;
        let mut bytes = Zeroizing::new(Vec::with_capacity(length.0));
        serde_json::to_writer(&mut *bytes, &self.tagged()).map_err(unwritable)?;
        bytes.push(b'\n');
        Ok(bytes)
    }
}

#[derive(Serialize)]
pub struct Tagged<'a, T: ?Sized> {
    r#type: String,
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

impl Json<'_> {
    pub fn check_kind(&self, needed: &str) -> Result<()> {
        match self.kind()? {
            kind if kind == needed => Ok(()),
            kind => Err(Code::MALFORMED.because(format!(
                "it is a `{}` document, where a `{needed}` is needed",
                abridged(kind)
            ))),
        }
    }

    /// Gives the document's kind, which is its `type` after `sigfold/`. It fails if this program
    /// does not read the document's version.
    pub fn kind(&self) -> Result<&str> {
        let kind = self.type_name.as_deref();
        let Some(kind) = kind.and_then(|name| name.strip_prefix("sigfold/")) else {
            return Err(Code::MALFORMED.because("it has no `type` of a sigfold document"));
        };
        match self.version {
            Some(VERSION) => Ok(kind),
            Some(newer @ VERSION..) => Err(Code::NEWER_VERSION.because(format!(
                "it has version {newer}, which is newer than this sigfold reads ({VERSION})"
            ))),
            _ => Err(Code::MALFORMED.because("field version: expected the number 1")),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Layout {
    Line,
    Indented,
}

/// Writes JSON text with a final newline, escaped so that it is safe to show on a terminal.
pub fn render(value: &impl Serialize, layout: Layout) -> Result<String> {
    let json = match layout {
        Layout::Line => serde_json::to_string(value),
        Layout::Indented => serde_json::to_string_pretty(value),
    };
    Ok(text::escape_json(json.map_err(unwritable)?) + "\n")
}

fn unwritable(fault: serde_json::Error) -> crate::error::Error {
    Code::IO.because(format!("cannot write JSON: {fault}"))
}

/// A writer that only counts bytes.
struct Length(usize);

impl Write for Length {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0 += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
