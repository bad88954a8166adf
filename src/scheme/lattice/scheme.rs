//! The paper's two schemes, and a compact form of each.
//!
//! A compact scheme has the same keys, masks and rounds. It differs in four rules:
//!
//! - Any set of a committee's members may sign, and the hashes name that set.
//! - The signature leaves out half of the response, as `buckets` explains.
//! - Challenges have fewer terms, which wins back the security that this costs.
//! - Public data is hashed with BLAKE3. A signer hashes megabytes, and on a processor without SHA
//!   instructions SHA-256 would take most of its time.

use sha2::Sha256;
use sha2::digest::{Digest, Update};

use crate::scheme::transcript::Transcript;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Plms,
    Elms,
    PlmsCompact,
    ElmsCompact,
}

impl Scheme {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plms => "plms",
            Self::Elms => "elms",
            Self::PlmsCompact => "plms-compact",
            Self::ElmsCompact => "elms-compact",
        }
    }

    /// Returns whether all signers answer one challenge under one aggregate key, as in ELMS. In
    /// PLMS each signer has its own challenge and key.
    pub fn aggregates_keys(self) -> bool {
        match self {
            Self::Elms | Self::ElmsCompact => true,
            Self::Plms | Self::PlmsCompact => false,
        }
    }

    pub fn is_compact(self) -> bool {
        match self {
            Self::PlmsCompact | Self::ElmsCompact => true,
            Self::Plms | Self::Elms => false,
        }
    }

    /// Returns the most signers that one signature may have. The bound on a signature's
    /// coefficients grows with the square of their number, and a larger bound makes forgery
    /// cheaper. `scripts/lattice_security.py` checks every count up to these limits.
    pub fn max_signers(self) -> usize {
        match self {
            Self::PlmsCompact => 127,
            Self::Plms | Self::Elms | Self::ElmsCompact => 20,
        }
    }

    /// Begins one of the hashes that stand for the paper's H0, H1 and H2. They take only public data.
    pub(super) fn hash(self, purpose: &str) -> Transcript<Hasher> {
        let (hasher, prefix) = match self.is_compact() {
            true => (Hasher::Blake3(Box::default()), "lattice-compact"),
            false => (Hasher::Sha256(Sha256::new()), "lattice"),
        };
        Transcript::with(hasher, &format!("sigfold/v1/{prefix}/{purpose}"))
    }
}

#[derive(Clone)]
pub(super) enum Hasher {
    Sha256(Sha256),
    Blake3(Box<blake3::Hasher>),
}

impl Update for Hasher {
    fn update(&mut self, bytes: &[u8]) {
        match self {
            Self::Sha256(hasher) => Update::update(hasher, bytes),
            Self::Blake3(hasher) => _ = hasher.update(bytes),
        }
    }
}

impl Transcript<Hasher> {
    pub(super) fn finish(self) -> [u8; 32] {
        match self.into_hasher() {
            Hasher::Sha256(hasher) => hasher.finalize().into(),
            Hasher::Blake3(hasher) => hasher.finalize().into(),
        }
    }
}
