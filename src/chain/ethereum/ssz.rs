//! `hash_tree_root` of the consensus specification's Simple Serialize, for the few types needed.

use crate::codec::hex::Digest;

fn pair(left: &Digest, right: &Digest) -> Digest {
    Digest::of([left.0, right.0].as_flattened())
}

/// The root of a tree with room for at least `room` leaves. Those not given are zero.
fn tree(mut level: Vec<Digest>, mut room: usize) -> Digest {
    let mut empty = Digest::default();
    while room > 1 || level.len() > 1 {
        if level.len() % 2 == 1 {
            level.push(empty);
        }
        let pairs = level.as_chunks().0.iter();
        level = pairs.map(|[left, right]| pair(left, right)).collect();
        (empty, room) = (pair(&empty, &empty), room.div_ceil(2));
    }
    level.pop().unwrap_or(empty)
}

fn chunks(bytes: &[u8]) -> Vec<Digest> {
    let mut padded = bytes.to_vec();
    padded.resize(bytes.len().next_multiple_of(32), 0);
    padded.as_chunks().0.iter().copied().map(Digest).collect()
}

pub fn number(value: u64) -> Digest {
    bytes(&value.to_le_bytes())
}

/// The root of a byte string whose type fixes its length.
pub fn bytes(value: &[u8]) -> Digest {
    tree(chunks(value), 1)
}

pub fn container(fields: impl Into<Vec<Digest>>) -> Digest {
    tree(fields.into(), 1)
}

/// The root of a list of at most `most` composite values, given their roots.
pub fn list(roots: impl Iterator<Item = Digest>, most: usize) -> Digest {
    let roots: Vec<Digest> = roots.collect();
    let length = number(roots.len() as u64);
    pair(&tree(roots, most), &length)
}

/// The root of a list of at most `most` values of `width` bytes, which lie end to end in `values`.
pub fn packed_list(values: &[u8], width: usize, most: usize) -> Digest {
    let length = number((values.len() / width) as u64);
    pair(&tree(chunks(values), (most * width).div_ceil(32)), &length)
}
