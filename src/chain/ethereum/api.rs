//! How a beacon node's API spells values in JSON: numbers as strings, and bytes as hex after `0x`.

use serde::Serializer;

use crate::chain::bytes::Fixed;
use crate::codec::number::Integer;

pub fn quoted<S: Serializer>(number: &Integer, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(number)
}

pub fn prefixed<const N: usize, S: Serializer>(bytes: &Fixed<N>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(&format_args!("0x{bytes}"))
}
