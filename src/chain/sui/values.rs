//! Numbers and byte strings as Sui writes them, which is one way in its binary encoding, BCS, and
//! another in JSON. sigfold reads both, and writes only BCS.

use std::fmt;
use std::str::FromStr;

use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::chain::bytes::{Base64, Fixed};
use crate::codec::number::Integer;
use crate::error::{Code, Error, Result};

type Read<'de, T, D> = std::result::Result<T, <D as Deserializer<'de>>::Error>;

fn exactly<const N: usize, E: de::Error>(bytes: &[u8]) -> std::result::Result<[u8; N], E> {
    Fixed::of(bytes)
        .map(|it| it.0)
        .map_err(|fault| E::custom(fault.message()))
}

/// A 64-bit number, which JSON may give as a number or as a string of digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Number(pub u64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Read<'de, Self, D> {
        match deserializer.is_human_readable() {
            true => Integer::deserialize(deserializer).map(|number| Self(number.0)),
            false => u64::deserialize(deserializer).map(Self),
        }
    }
}

/// A BLAKE2b-256 hash. BCS gives its length first, and people see it in Base58.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Digest(pub [u8; 32]);

impl FromStr for Digest {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut bytes = [0; 32];
        // Decoding takes quadratic time, and no digest has more digits than this.
        let text = Some(text.trim()).filter(|text| text.len() <= 44);
        match text.map(|text| bs58::decode(text).onto(&mut bytes)) {
            Some(Ok(32)) => Ok(Self(bytes)),
            _ => Err(Code::MALFORMED.because("it is not a digest of 32 bytes in Base58")),
        }
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&bs58::encode(self.0).into_string())
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Read<'de, Self, D> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a digest is a Base58 string or a list of bytes")]
        enum InJson {
            Base58(String),
            Bytes([u8; 32]),
        }
        if !deserializer.is_human_readable() {
            return exactly(<&[u8]>::deserialize(deserializer)?).map(Self);
        }
        match InJson::deserialize(deserializer)? {
            InJson::Base58(text) => text
                .parse()
                .map_err(|it: Error| de::Error::custom(it.message())),
            InJson::Bytes(bytes) => Ok(Self(bytes)),
        }
    }
}

/// A validator's key, still encoded. BCS gives its length first, and JSON has it in Base64.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub [u8; 96]);

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Read<'de, Self, D> {
        match deserializer.is_human_readable() {
            true => exactly(&Base64::deserialize(deserializer)?.0).map(Self),
            false => exactly(<&[u8]>::deserialize(deserializer)?).map(Self),
        }
    }
}

/// A signature, still encoded. Unlike a key, it has no length before it in BCS.
pub struct Signature(pub [u8; 48]);

impl Serialize for Signature {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(self.0.len())?;
        self.0
            .iter()
            .try_for_each(|byte| tuple.serialize_element(byte))?;
        tuple.end()
    }
}

impl<'de> Deserialize<'de> for Signature {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Read<'de, Self, D> {
        match deserializer.is_human_readable() {
            true => exactly(&Base64::deserialize(deserializer)?.0).map(Self),
            // Serde reads arrays of up to 32 items, and BCS puts nothing between two of them.
            false => exactly(<[[u8; 24]; 2]>::deserialize(deserializer)?.as_flattened()).map(Self),
        }
    }
}
