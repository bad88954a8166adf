//! The named parameter sets: sigfold's own, and the four of the paper's table 2.

use std::fmt;
use std::sync::OnceLock;

use super::ring::Ring;
use super::sample;

/// How the α masks of a nonce become candidates.
#[derive(Clone, Copy)]
pub enum Masking {
    /// Each mask is one candidate, and is as wide as the scheme and the signers require.
    Independent,
    /// As in the paper, each nonempty subset of the masks sums to a candidate. A sum is not
    /// uniform, so rejection sampling does not hide the key.
    Summed { mask_bound: u32 },
}

pub struct Spec {
    pub name: &'static str,
    /// The paper's n, a power of two.
    pub degree: usize,
    /// The paper's q, a prime that is 1 modulo n and below 2^42.
    pub modulus: u64,
    /// A number of order n modulo q, for the transform. Any such number gives the same products.
    pub root: u64,
    /// How many coefficients of a challenge are not zero.
    pub challenge_weight: u32,
    /// How many coefficients of a challenge are not zero in the compact schemes, or `None` if the
    /// profile has no compact form.
    pub compact_challenge_weight: Option<u32>,
    /// The paper's α: how many masks a signer draws for one attempt.
    pub masks: usize,
    pub masking: Masking,
    /// The most signers of `plms` and `elms`.
    pub max_signers: usize,
    pub ring: OnceLock<Ring>,
}

static STANDARD: Spec = Spec {
    name: "standard",
    degree: 2048,
    modulus: (1 << 42) - 24_575,
    root: 1_706_175_682_085,
    challenge_weight: 32,
    // A weight of 23 leaves 2^201 possible challenges. ML-DSA-44 has 2^192.
    compact_challenge_weight: Some(23),
    masks: 16,
    masking: Masking::Independent,
    max_signers: 20,
    ring: OnceLock::new(),
};
static PAPER_1: Spec = Spec::table_2("paper-1", 512, 134_136_833, 112_664_956, 5, 6_554);
static PAPER_2: Spec = Spec::table_2("paper-2", 512, 258_001_921, 71_287_828, 10, 13_104);
static PAPER_3: Spec = Spec::table_2("paper-3", 1024, 258_001_921, 39_297_694, 5, 13_104);
static PAPER_4: Spec = Spec::table_2("paper-4", 1024, 536_856_577, 10_481_023, 10, 26_206);

impl Spec {
    const fn table_2(
        name: &'static str,
        degree: usize,
        modulus: u64,
        root: u64,
        max_signers: usize,
        mask_bound: u32,
    ) -> Self {
        Self {
            name,
            degree,
            modulus,
            root,
            challenge_weight: 32,
            compact_challenge_weight: None,
            masks: 10,
            masking: Masking::Summed { mask_bound },
            max_signers,
            ring: OnceLock::new(),
        }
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

    /// Whether this is one of the paper's sets, whose keys are weak and leak through signatures.
    pub fn is_insecure(self) -> bool {
        matches!(self.0.masking, Masking::Summed { .. })
    }

    /// Returns the profile's ring. Its tables are built on first use, so a process pays only for
    /// the profiles that it meets.
    pub(super) fn ring(self) -> &'static Ring {
        let spec = self.0;
        spec.ring.get_or_init(|| {
            let generator = sample::generator(spec.name, spec.degree, spec.modulus);
            Ring::new(spec.modulus, spec.root, &generator)
        })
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
