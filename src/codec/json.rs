//! JSON read strictly: a repeated key, which two readers could take differently, is an error, and
//! so is deep nesting. Unknown fields are passed over.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::opaque;
use crate::error::{Code, Error, Result, abridged, check_fits};
use crate::runtime::memory;

/// The most items in one list, unless the caller allows more.
pub const MAX_ITEMS: usize = 1 << 22;
const MAX_DEPTH: usize = 32;
/// The memory that one item of a list may take once it is parsed, however short its text.
const ITEM_BYTES: usize = 128;

/// Valid JSON text with no repeated key, within the limits on depth and on the length of lists.
#[derive(Clone)]
pub struct Json<'a> {
    text: &'a str,
    /// The top-level `type`, if it is a string. `version` likewise holds the top-level `version`,
    /// if that is a whole number.
    pub type_name: Option<Cow<'a, str>>,
    pub version: Option<u64>,
    /// The number of items in all the lists of the text together.
    items: usize,
}

impl<'a> Json<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        Self::with_lists_up_to(text, MAX_ITEMS)
    }

    pub fn with_lists_up_to(text: &'a str, max_items: usize) -> Result<Self> {
        check_room(text, 0)?;
        let mut walk = Walk {
            json: Self {
                text,
                type_name: None,
                version: None,
                items: 0,
            },
            keys: Vec::new(),
            depth: 0,
            max_items,
            has_overlong_list: false,
        };
        let mut reader = serde_json::Deserializer::from_str(text);
        let outcome = (&mut walk).deserialize(&mut reader);
        match outcome.and_then(|_| reader.end()) {
            Ok(()) => Ok(walk.json),
            Err(_) if walk.depth > MAX_DEPTH => Err(Code::OVER_LIMIT.because(format!(
                "its JSON nests past the limit of {MAX_DEPTH} levels"
            ))),
            Err(_) if walk.has_overlong_list => Err(Code::OVER_LIMIT.because(format!(
                "a list in it is past the limit of {max_items} items"
            ))),
            Err(fault) => Err(malformed(&fault, text)),
        }
    }

    /// Reads a file that holds one value, which may be wrapped in an array of one.
    pub fn only(text: &'a str) -> Result<Self> {
        #[derive(Deserialize)]
        struct One<'a>(#[serde(borrow)] [&'a RawValue; 1]);

        let json = Self::new(text)?;
        if !json.is_list() {
            return Ok(json);
        }
        let not_one = |_| Code::MALFORMED.because("it is an array, and not of one document");
        let One([only]) = json.value().map_err(not_one)?;
        Self::new(only.get())
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn is_list(&self) -> bool {
        self.text.trim_start().starts_with('[')
    }

    /// Parses the text as `T`, and refuses anything but an object, since serde alone would also
    /// fill a struct from an array.
    pub fn object<T: Deserialize<'a>>(&self) -> Result<T> {
        if !self.text.trim_start().starts_with('{') {
            return Err(Code::MALFORMED.because("it is not a JSON object"));
        }
        self.value()
    }

    pub fn value<T: Deserialize<'a>>(&self) -> Result<T> {
        check_room(self.text, self.items)?;
        serde_json::from_str(self.text).map_err(|fault| {
            // Tracking the path is slow, so it is done only to describe a fault.
            let mut reader = serde_json::Deserializer::from_str(self.text);
            match serde_path_to_error::deserialize::<_, T>(&mut reader) {
                Err(found) if found.path().iter().len() > 0 => malformed(&fault, self.text)
                    .at(format_args!("field {}", abridged(found.path()))),
                _ => malformed(&fault, self.text),
            }
        })
    }
}

/// Reads the first `most` entries of a list and skips the rest, since a tiny entry takes far more
/// room in memory than in the file. A caller asks for one more than its limit, so that it can tell
/// when the list is too long.
pub fn list_up_to<'de, D: de::Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
    most: usize,
) -> std::result::Result<Vec<T>, D::Error> {
    struct Entries<T>(Vec<T>, usize);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(
            self,
            mut items: A,
        ) -> std::result::Result<Vec<T>, A::Error> {
            let Self(mut entries, most) = self;
            while entries.len() < most {
                match items.next_element()? {
                    Some(entry) => entries.push(entry),
                    None => return Ok(entries),
                }
            }
            while items.next_element::<de::IgnoredAny>()?.is_some() {}
            Ok(entries)
        }
    }

    deserializer.deserialize_seq(Entries(Vec::new(), most))
}

/// Refuses text that may not fit in memory once parsed, since serde would abort the process. A
/// string with an escape in it is copied twice, hence three times the length.
fn check_room(text: &str, items: usize) -> Result<()> {
    let needed = (text.len().saturating_mul(3)).saturating_add(items.saturating_mul(ITEM_BYTES));
    check_fits(memory::fits(needed), "its JSON")
}

fn malformed(fault: &serde_json::Error, text: &str) -> Error {
    if let Some(other) = opaque::in_place_of_json(text) {
        return other;
    }
    let described = fault.to_string();
    let position = format!(" at line {} column {}", fault.line(), fault.column());
    let cause = described.strip_suffix(&position).unwrap_or(&described);
    let mut cause = match (fault.classify(), cause.rsplit_once(", expected ")) {
        (Category::Eof, _) => "its JSON is cut short".into(),
        // Only the `expected` half of serde's message is kept. The other half quotes the value,
        // which may be long or a misplaced secret.
        (Category::Data, Some((_, expected))) => format!("expected {expected:.300}"),
        (Category::Data, None) => cause.chars().take(300).collect(),
        _ => format!("it is not valid JSON: {cause}"),
    };
    if text.trim().contains('\n') && fault.line() > 0 {
        cause.push_str(&position);
    }
    Code::MALFORMED.because(cause)
}

/// The pass that checks keys, depth and lengths. It visits every value without building any.
struct Walk<'a> {
    json: Json<'a>,
    /// The keys of the objects that are open, innermost last.
    keys: Vec<Cow<'a, str>>,
    depth: usize,
    max_items: usize,
    has_overlong_list: bool,
}

enum Seen<'a> {
    Text(Cow<'a, str>),
    Whole(u64),
    Other,
}

impl Walk<'_> {
    fn descend<E: de::Error>(&mut self) -> std::result::Result<(), E> {
        self.depth += 1;
        match self.depth {
            ..=MAX_DEPTH => Ok(()),
            _ => Err(E::custom("nested too deeply")),
        }
    }
}

impl<'a> DeserializeSeed<'a> for &mut Walk<'a> {
    type Value = Seen<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, d: D) -> std::result::Result<Seen<'a>, D::Error> {
        d.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for &mut Walk<'a> {
    type Value = Seen<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> std::result::Result<Seen<'a>, E> {
        Ok(Seen::Other)
    }

    fn visit_bool<E>(self, _: bool) -> std::result::Result<Seen<'a>, E> {
        Ok(Seen::Other)
    }

    fn visit_i64<E>(self, _: i64) -> std::result::Result<Seen<'a>, E> {
        Ok(Seen::Other)
    }

    fn visit_f64<E>(self, _: f64) -> std::result::Result<Seen<'a>, E> {
        Ok(Seen::Other)
    }

    fn visit_u64<E>(self, value: u64) -> std::result::Result<Seen<'a>, E> {
        Ok(Seen::Whole(value))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> std::result::Result<Seen<'a>, E> {
        Ok(Seen::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> std::result::Result<Seen<'a>, E> {
        Ok(Seen::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> std::result::Result<Seen<'a>, A::Error> {
        self.descend()?;
        let mut count = 0;
        while items.next_element_seed(&mut *self)?.is_some() {
            count += 1;
            if count > self.max_items {
                self.has_overlong_list = true;
                return Err(de::Error::custom("too many items"));
            }
        }
        self.json.items += count;
        self.depth -= 1;
        Ok(Seen::Other)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> std::result::Result<Seen<'a>, A::Error> {
        const MAX_FIELDS: usize = 1 << 17;
        self.descend()?;
        let first = self.keys.len();
        while let Some(Seen::Text(key)) = map.next_key_seed(&mut *self)? {
            match (self.depth, &*key, map.next_value_seed(&mut *self)?) {
                (1, "type", Seen::Text(name)) => self.json.type_name = Some(name),
                (1, "version", Seen::Whole(version)) => self.json.version = Some(version),
                _ => {}
            }
            self.keys.push(key);
            if self.keys.len() > MAX_FIELDS {
                return Err(de::Error::custom(format!(
                    "it has over {MAX_FIELDS} fields"
                )));
            }
        }
        let keys = self.keys.split_at_mut(first).1;
        keys.sort_unstable();
        if let Some([key, _]) = keys.array_windows().find(|[a, b]| a == b) {
            return Err(de::Error::custom(format!(
                "the key `{}` is repeated",
                abridged(key)
            )));
        }
        self.keys.truncate(first);
        self.depth -= 1;
        Ok(Seen::Other)
    }
}
