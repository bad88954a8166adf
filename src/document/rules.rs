//! The schemes, and the one table of what each requires. Other code asks this table and does not
//! match on a scheme's name, so the compiler lists everything that a new scheme must decide.

use super::choice::{KeyType, choice};
use crate::scheme::bls::sharing;
use crate::scheme::lattice;

/// The most members of any committee.
pub const MAX_MEMBERS: usize = 65_536;

choice! {
    /// How a committee signs.
    Scheme {
        /// A sum of BLS signatures under keys with proofs of possession
        Pop = "pop",
        /// pop, with a proof in each partial in place of a pairing check
        PopZk = "pop-zk",
        /// A sum under keys that are randomized for each epoch
        Smskr = "smskr",
        /// A weighted sum that needs no proofs of possession
        Rsmsp = "rsmsp",
        /// rsmsp, with a proof in each partial in place of a pairing check
        RsmspZk = "rsmsp-zk",
        /// A half-aggregate of Ed25519 signatures
        Ed25519 = "ed25519",
        /// Lattice multi-signatures by every member, with one aggregate key
        Elms = "elms",
        /// Lattice multi-signatures by every member, checked against their keys
        Plms = "plms",
        /// elms at half the size, by any quorum of up to 20 signers
        ElmsCompact = "elms-compact",
        /// plms at half the size, by any quorum of up to 127 signers
        PlmsCompact = "plms-compact",
        /// Threshold BLS that is secure against adaptive corruption
        Adaptive = "adaptive",
        /// Threshold BLS whose shares are ordinary keys
        Threshold = "threshold",
        /// threshold, with a proof in each partial in place of a pairing check
        ThresholdZk = "threshold-zk",
    }
}

pub struct Rules {
    pub construction: Construction,
    pub partials: Partials,
    pub possession: Possession,
    pub max_members: usize,
}

/// The mathematics behind a scheme.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Construction {
    BlsMultisig(KeySum),
    HalfAggregate,
    Lattice(lattice::Scheme),
    Threshold(sharing::Scheme),
}

/// How a BLS multi-signature adds up its keys without admitting a rogue key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeySum {
    /// Each key has a proof of possession.
    Proven,
    /// Each key is multiplied by a hash of the roster, once for an epoch.
    Randomized,
    /// Each key is multiplied by a hash of the signer set, for each certificate.
    Weighted,
}

/// What a member sends to the combiner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Partials {
    /// An ordinary signature, which a key that is held outside sigfold can make too.
    Plain,
    /// A signature with a proof that takes the place of a pairing check.
    WithProof,
    /// Members send no partials, because they sign together in rounds.
    None,
}

/// Whether members give proofs of possession.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Possession {
    Unused,
    /// A proof that is given is checked.
    Optional,
    /// Every member must give a proof once the committee has more members than this number.
    RequiredAbove(usize),
}

impl Scheme {
    #[rustfmt::skip]
    pub fn rules(self) -> Rules {
        use Construction::{BlsMultisig, HalfAggregate, Lattice, Threshold};
        use KeySum::{Proven, Randomized, Weighted};
        use Partials::{Plain, WithProof};
        use Possession::{Optional, RequiredAbove, Unused};
        use lattice::Scheme::{Elms, ElmsCompact, Plms, PlmsCompact};
        use sharing::Scheme as Sharing;

        /// The most members of an `smskr` committee without proofs of possession. With more, an
        /// attacker can forge by finding a subset sum of randomized keys (Baldimtsi et al., section
        /// 5).
        const MAX_UNPROVEN: usize = 128;
        /// The most holders of a threshold key, since interpolation takes time quadratic in them.
        const MAX_HOLDERS: usize = 1024;
        /// The most members of a compact lattice committee. A lattice key takes 21 kB of text, and
        /// every step of a run reads all the keys.
        const MAX_LATTICE_KEYS: usize = 1024;

        let (construction, partials, possession, max_members) = match self {
            Self::Pop         => (BlsMultisig(Proven),     Plain,     RequiredAbove(0), MAX_MEMBERS),
            Self::PopZk       => (BlsMultisig(Proven),     WithProof, RequiredAbove(0), MAX_MEMBERS),
            Self::Smskr       => (BlsMultisig(Randomized), Plain,     RequiredAbove(MAX_UNPROVEN), MAX_MEMBERS),
            Self::Rsmsp       => (BlsMultisig(Weighted),   Plain,     Optional, MAX_MEMBERS),
            Self::RsmspZk     => (BlsMultisig(Weighted),   WithProof, Optional, MAX_MEMBERS),
            Self::Ed25519     => (HalfAggregate,           Plain,     Unused,   MAX_MEMBERS),
            Self::Elms        => (Lattice(Elms),           Partials::None,    Unused, Elms.max_signers()),
            Self::Plms        => (Lattice(Plms),           Partials::None,    Unused, Plms.max_signers()),
            Self::ElmsCompact => (Lattice(ElmsCompact),    Partials::None,    Unused, MAX_LATTICE_KEYS),
            Self::PlmsCompact => (Lattice(PlmsCompact),    Partials::None,    Unused, MAX_LATTICE_KEYS),
            Self::Adaptive    => (Threshold(Sharing::Adaptive),    WithProof, Unused, MAX_HOLDERS),
            Self::Threshold   => (Threshold(Sharing::Threshold),   Plain,     Unused, MAX_HOLDERS),
            Self::ThresholdZk => (Threshold(Sharing::ThresholdZk), WithProof, Unused, MAX_HOLDERS),
        };
        Rules { construction, partials, possession, max_members }
    }

    /// The scheme that a committee of these keys gets when none is named. Identities and node keys
    /// form no committee.
    pub fn default_for(key_type: KeyType) -> Option<Self> {
        match key_type {
            KeyType::Bls | KeyType::BlsMinSig => Some(Self::Pop),
            KeyType::Ed25519 => Some(Self::Ed25519),
            KeyType::Lattice => Some(Self::Elms),
            KeyType::Identity | KeyType::Node => None,
        }
    }

    pub fn takes(self, key_type: KeyType) -> bool {
        match self.rules().construction {
            Construction::BlsMultisig(_) | Construction::Threshold(_) => key_type.is_bls(),
            Construction::HalfAggregate => key_type == KeyType::Ed25519,
            Construction::Lattice(_) => key_type == KeyType::Lattice,
        }
    }

    /// Why two certificates of disjoint signers do not add up to one, if they do not.
    pub fn why_no_merge(self) -> Option<&'static str> {
        match self.rules().construction {
            Construction::BlsMultisig(KeySum::Proven | KeySum::Randomized) => None,
            Construction::BlsMultisig(KeySum::Weighted) | Construction::HalfAggregate => {
                Some("each signer's coefficient depends on the whole signer set")
            }
            Construction::Lattice(_) | Construction::Threshold(_) => {
                Some("they are not sums over a set of signers")
            }
        }
    }

    /// Whether a share is one scalar, which a validator client can use as a key.
    pub fn has_exportable_shares(self) -> bool {
        self.sharing().is_some_and(|sharing| match sharing {
            sharing::Scheme::Threshold | sharing::Scheme::ThresholdZk => true,
            sharing::Scheme::Adaptive => false,
        })
    }

    pub fn sharing(self) -> Option<sharing::Scheme> {
        let Construction::Threshold(sharing) = self.rules().construction else {
            return None;
        };
        Some(sharing)
    }

    pub fn is_threshold(self) -> bool {
        self.sharing().is_some()
    }

    pub fn is_bls_multisig(self) -> bool {
        matches!(self.rules().construction, Construction::BlsMultisig(_))
    }

    pub fn lattice(self) -> Option<lattice::Scheme> {
        let Construction::Lattice(lattice) = self.rules().construction else {
            return None;
        };
        Some(lattice)
    }

    pub fn is_lattice(self) -> bool {
        self.lattice().is_some()
    }

    /// Whether a signature takes every member, so that the quorum can only be the total weight.
    pub fn needs_everyone(self) -> bool {
        self.lattice().is_some_and(|lattice| !lattice.is_compact())
    }

    pub fn randomizes_keys(self) -> bool {
        self.rules().construction == Construction::BlsMultisig(KeySum::Randomized)
    }

    pub fn has_proof_in_partials(self) -> bool {
        self.rules().partials == Partials::WithProof
    }
}
