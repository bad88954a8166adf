//! The named parameter sets, and the two schemes.

use std::fmt;
use std::sync::OnceLock;

use super::error::SetupError;
use super::ring::Ring;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// One challenge for each member.
    Plms,
    /// One challenge, under a key that stands for all members.
    Elms,
}

impl Scheme {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plms => "plms",
            Self::Elms => "elms",
        }
    }
}

/// How the α masks of a nonce become candidates.
#[derive(Clone, Copy)]
pub enum Masking {
    /// Each mask is one candidate, and is as wide as the scheme and the signers require.
    Independent,
    /// As printed: every nonempty subset sums to a candidate. A sum is not uniform, so rejection
    /// sampling no longer hides the key.
    Summed { mask_bound: u32 },
}

pub struct Spec {
    pub name: &'static str,
    /// n
    pub degree: usize,
    /// q
    pub modulus: u64,
    /// The prime over which products are taken: q, wherever q is 1 modulo 2n.
    pub transform_prime: u64,
    pub challenge_weight: u32,
    /// α
    pub masks: usize,
    pub masking: Masking,
    pub max_signers: usize,
    pub ring: OnceLock<Option<Ring>>,
}

static STANDARD: Spec = Spec {
    name: "standard",
    degree: 2048,
    modulus: (1 << 42) - 24_575,
    transform_prime: (1 << 42) - 24_575,
    challenge_weight: 32,
    masks: 16,
    masking: Masking::Independent,
    max_signers: 20,
    ring: OnceLock::new(),
};
static PAPER_1: Spec = Spec::table_2("paper-1", 512, 134_136_833, 5, 6_554);
static PAPER_2: Spec = Spec::table_2("paper-2", 512, 258_001_921, 10, 13_104);
static PAPER_3: Spec = Spec::table_2("paper-3", 1024, 258_001_921, 5, 13_104)
    // Every product has one short factor, and stays below n·q·2^20 < 2^58 over the integers.
    .transformed_over((1 << 62) - 22_527);
static PAPER_4: Spec = Spec::table_2("paper-4", 1024, 536_856_577, 10, 26_206);

impl Spec {
    const fn table_2(
        name: &'static str,
        degree: usize,
        modulus: u64,
        max_signers: usize,
        mask_bound: u32,
    ) -> Self {
        Self {
            name,
            degree,
            modulus,
            transform_prime: modulus,
            challenge_weight: 32,
            masks: 10,
            masking: Masking::Summed { mask_bound },
            max_signers,
            ring: OnceLock::new(),
        }
    }

    const fn transformed_over(mut self, prime: u64) -> Self {
        self.transform_prime = prime;
        self
    }
}

#[derive(Clone, Copy)]
pub struct Profile(pub &'static Spec);

impl Profile {
    pub const STANDARD: Self = Self(&STANDARD);
    pub const PAPER_1: Self = Self(&PAPER_1);
    pub const PAPER_2: Self = Self(&PAPER_2);
    pub const PAPER_3: Self = Self(&PAPER_3);
    pub const PAPER_4: Self = Self(&PAPER_4);

    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The paper's sets are weak, and their signatures leak the key.
    pub fn is_insecure(self) -> bool {
        matches!(self.0.masking, Masking::Summed { .. })
    }

    pub fn max_signers(self) -> usize {
        self.0.max_signers
    }

    /// Built on first use, so a process pays only for the profile that it meets.
    pub(super) fn ring(self) -> Result<&'static Ring, SetupError> {
        let ring = self.0.ring.get_or_init(|| Ring::new(self.0));
        ring.as_ref().ok_or(SetupError::NoTransform(self))
    }
}

impl PartialEq for Profile {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Profile {}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
