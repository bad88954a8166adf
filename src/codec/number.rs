//! Whole numbers that must survive tools which read JSON numbers as floats.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use crate::error::{Code, Error, Result, glimpse};

/// Every whole number up to this one is exact as a float.
const EXACT_AS_FLOAT: u128 = 1 << 53;

/// Reads decimal digits. It refuses a number that could be read two ways, or that a spreadsheet
/// may have rounded, since a wrong weight changes who can sign.
fn whole_number(text: &str) -> Result<u128> {
    let text = text.trim();
    // A trailing `.0` or `.00`, which spreadsheets and data frames add, is dropped. `.000` is
    // refused, since it could be a group of thousands.
    let unpadded = text.strip_suffix(".0").or_else(|| text.strip_suffix(".00"));
    let digits = unpadded.unwrap_or(text);
    let shown = || format!("`{}`", glimpse(text));
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let cause = match text.parse::<f64>() {
            _ if text.is_empty() => "the number is missing".into(),
            Ok(_) if text.contains(['e', 'E']) => format!("{} may have lost digits", shown()),
            _ => format!("{} is not a whole number in plain digits", shown()),
        };
        let hint = "Write every digit, with no sign, separator, unit or exponent. In a \
                    spreadsheet, format the column as text.";
        return Err(Code::MALFORMED.because(cause).with_hint(hint));
    }
    match digits.parse() {
        Ok(value) if unpadded.is_some() && value > EXACT_AS_FLOAT => {
            Err(Code::MALFORMED.because(format!("{} may have lost digits", shown())))
        }
        Ok(value) => Ok(value),
        Err(_) => Err(Code::OVER_LIMIT.because(format!("{} is past the limit of 2^128", shown()))),
    }
}

/// Reads a JSON string or number from its own digits, never through a float.
fn from_json<'de, D: Deserializer<'de>, T: FromStr<Err = Error>>(
    deserializer: D,
) -> std::result::Result<T, D::Error> {
    let raw = <&RawValue>::deserialize(deserializer)?.get();
    let parsed = raw.trim_matches('"').parse();
    parsed.map_err(|error: Error| de::Error::custom(error.message()))
}

/// A member's stake, or a sum of stakes. Always written as a string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(pub u128);

impl FromStr for Weight {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        whole_number(text).map(Self)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Weight {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Weight {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        from_json(deserializer)
    }
}

/// An epoch, slot or index. Written as a number while a float holds it exactly, then as a string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Integer(pub u64);

impl Integer {
    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }
}

impl FromStr for Integer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let value = whole_number(text)?;
        let too_large = |_| Code::OVER_LIMIT.because(format!("{value} is past the limit of 2^64"));
        value.try_into().map(Self).map_err(too_large)
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        if u128::from(self.0) <= EXACT_AS_FLOAT {
            serializer.serialize_u64(self.0)
        } else {
            serializer.collect_str(self)
        }
    }
}

impl<'de> Deserialize<'de> for Integer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        from_json(deserializer)
    }
}
