//! Bit-packing: values of one width, lowest bit first.
//!
//! The ring's degree is a multiple of 8, so a packed polynomial has no padding bits. A value that
//! is out of range is refused, and never reduced. Each polynomial therefore has one encoding.

use super::polynomial::{Element, Pair};
use super::profile::Spec;

/// The bits that values from 0 to `largest` need.
fn width(largest: u64) -> u32 {
    u64::BITS - largest.leading_zeros()
}

pub fn element_len(spec: &Spec) -> usize {
    packed_len(spec.degree, spec.modulus - 1)
}

pub fn encode_element(spec: &Spec, element: &Element) -> Vec<u8> {
    pack(element.0.iter().copied(), spec.modulus - 1)
}

pub fn decode_element(spec: &Spec, bytes: &[u8]) -> Option<Element> {
    unpack(bytes, spec.degree, spec.modulus - 1).map(Element)
}

pub fn pair_len(spec: &Spec, bound: u32) -> usize {
    short_len(2 * spec.degree, bound)
}

pub fn encode_pair(pair: &Pair, bound: u32) -> Vec<u8> {
    encode_short(&pair.0, bound)
}

pub fn decode_pair(spec: &Spec, bytes: &[u8], bound: u32) -> Option<Pair> {
    let pair = decode_short(bytes, 2 * spec.degree, bound)?;
    Some(Pair(pair.into_boxed_slice().into()))
}

/// Reads w, the half of a response (w, x) that a compact signature keeps, and returns (w, 0).
pub fn decode_w(spec: &Spec, bytes: &[u8], bound: u32) -> Option<Pair> {
    let mut pair = decode_short(bytes, spec.degree, bound)?;
    pair.resize(2 * spec.degree, 0);
    Some(Pair(pair.into_boxed_slice().into()))
}

pub fn short_len(count: usize, bound: u32) -> usize {
    packed_len(count, 2 * u64::from(bound))
}

/// Packs signed coefficients, each with `bound` added so that it is not negative. The coefficients
/// must be within the bound.
pub fn encode_short(coefficients: &[i32], bound: u32) -> Vec<u8> {
    let raised = |&value: &i32| u64::from(bound.wrapping_add_signed(value));
    pack(coefficients.iter().map(raised), 2 * u64::from(bound))
}

/// Unpacks signed coefficients, and refuses any whose magnitude is past `bound`. This is where a
/// verifier enforces a signature's bound.
fn decode_short(bytes: &[u8], count: usize, bound: u32) -> Option<Vec<i32>> {
    let raised = unpack(bytes, count, 2 * u64::from(bound))?;
    let lowered = |&value: &u64| (value as u32).wrapping_sub(bound).cast_signed();
    Some(raised.iter().map(lowered).collect())
}

fn packed_len(count: usize, largest: u64) -> usize {
    count * width(largest) as usize / 8
}

pub fn pack(values: impl ExactSizeIterator<Item = u64>, largest: u64) -> Vec<u8> {
    let width = width(largest);
    let mut bytes = Vec::with_capacity(packed_len(values.len(), largest));
    let (mut word, mut filled) = (0u64, 0);
    for value in values {
        word |= value << filled;
        filled += width;
        if filled >= 64 {
            bytes.extend_from_slice(&word.to_le_bytes());
            filled -= 64;
            word = value >> (width - filled);
        }
    }
    bytes.extend(word.to_le_bytes().iter().take(filled as usize / 8));
    bytes
}

pub fn unpack(bytes: &[u8], count: usize, largest: u64) -> Option<Vec<u64>> {
    if bytes.len() != packed_len(count, largest) {
        return None;
    }
    let width = width(largest) as usize;
    let low_bits = (1 << width) - 1;
    // Seven bytes of padding let every value, of at most 57 bits, be read with one 8-byte load.
    let padded = [bytes, &[0; 7]].concat();
    let mut values = vec![0; count];
    let mut bit = 0;
    for value in &mut values {
        let window = padded.get(bit / 8..)?.first_chunk()?;
        *value = u64::from_le_bytes(*window) >> (bit % 8) & low_bits;
        if *value > largest {
            return None;
        }
        bit += width;
    }
    Some(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packs_lowest_bit_first() {
        let packed = pack([1, 2, 3, 4, 5, 6, 0, 6].into_iter(), 6);
        assert_eq!(packed, [0b1101_0001, 0b0101_1000, 0b1100_0011]);
    }

    #[test]
    fn every_width_round_trips_and_refuses_what_is_too_large_or_cut() {
        for width in 2..=42 {
            let largest = (1 << width) - 2;
            let values: Vec<u64> = (0..24).map(|i| largest - largest * i / 23).collect();
            let packed = pack(values.iter().copied(), largest);
            assert_eq!(unpack(&packed, 24, largest), Some(values));
            assert_eq!(unpack(&packed[1..], 24, largest), None);
            assert_eq!(unpack(&[&packed[..], &[0]].concat(), 24, largest), None);
            for place in [0, 11, 23] {
                let values = (0..24).map(|i| if i == place { largest + 1 } else { 0 });
                assert_eq!(unpack(&pack(values, largest), 24, largest), None);
            }
        }
    }
}
