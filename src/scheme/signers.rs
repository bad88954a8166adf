//! A subset of a committee's members.

/// A set of members as a bitmap, in which member i is bit `i % 8` of byte `i / 8`. No bit past the
/// last member is set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signers {
    bitmap: Vec<u8>,
    members: usize,
}

impl Signers {
    pub fn none(members: usize) -> Self {
        Self {
            bitmap: vec![0; members.div_ceil(8)],
            members,
        }
    }

    pub fn of(members: usize, positions: impl IntoIterator<Item = usize>) -> Self {
        let mut signers = Self::none(members);
        for position in positions {
            signers.insert(position);
        }
        signers
    }

    /// Reads a bitmap, and refuses an empty set. A wrong length or a stray bit is refused too, so
    /// that nobody can make a second valid certificate by padding the first.
    pub fn decode(bitmap: &[u8], members: usize) -> Option<Self> {
        let signers = Self {
            bitmap: bitmap.to_vec(),
            members,
        };
        let is_exact = bitmap.len() == members.div_ceil(8)
            && !(members..8 * bitmap.len()).any(|stray| signers.contains(stray));
        (is_exact && signers.count() > 0).then_some(signers)
    }

    pub fn bitmap(&self) -> &[u8] {
        &self.bitmap
    }

    pub fn contains(&self, position: usize) -> bool {
        let byte = self.bitmap.get(position / 8);
        byte.is_some_and(|byte| byte >> (position % 8) & 1 == 1)
    }

    /// Adds the member at `position`, and returns whether it was absent before.
    pub fn insert(&mut self, position: usize) -> bool {
        let is_new = position < self.members && !self.contains(position);
        if let Some(byte) = self.bitmap.get_mut(position / 8).filter(|_| is_new) {
            *byte |= 1 << (position % 8);
        }
        is_new
    }

    pub fn count(&self) -> usize {
        self.bitmap.iter().map(|b| b.count_ones() as usize).sum()
    }

    pub fn positions(&self) -> impl Iterator<Item = usize> {
        (0..self.members).filter(|&position| self.contains(position))
    }

    pub fn absent(&self) -> Self {
        Self::of(
            self.members,
            (0..self.members).filter(|&i| !self.contains(i)),
        )
    }

    /// Picks the signers' items from a list that has one for each member.
    pub fn select<'a, T>(&self, items: &'a [T]) -> impl Iterator<Item = &'a T> {
        self.positions().filter_map(|position| items.get(position))
    }
}
