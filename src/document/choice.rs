//! The fixed choices that flags and documents name: key types, suites, schemes and profiles.

use crate::scheme::lattice;

/// Declares an enum whose names are the same on the command line, in documents and in hashes.
macro_rules! choice {
    ($(#[$doc:meta])* $type:ident { $($(#[$help:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(clap::ValueEnum, serde::Deserialize, serde::Serialize)]
        pub enum $type {
            $($(#[$help])* #[value(name = $name)] #[serde(rename = $name)] $variant,)*
        }

        impl $type {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}
pub(crate) use choice;

/// Gives an enum that documents write as a number its list of values, and conversions both ways.
macro_rules! numbered {
    ($type:ident: $($variant:ident),+; $refusal:literal) => {
        impl $type {
            pub const ALL: [Self; [$($type::$variant),+].len()] = [$(Self::$variant),+];
        }

        impl From<$type> for u8 {
            fn from(value: $type) -> Self {
                value as Self
            }
        }

        impl TryFrom<u8> for $type {
            type Error = &'static str;

            fn try_from(number: u8) -> std::result::Result<Self, Self::Error> {
                let mut all = Self::ALL.into_iter();
                all.find(|&value| value as u8 == number).ok_or($refusal)
            }
        }
    };
}
pub(crate) use numbered;

choice! {
    KeyType {
        /// BLS12-381 with keys of 48 bytes and signatures of 96, as Ethereum uses
        Bls = "bls",
        /// BLS12-381 with keys of 96 bytes and signatures of 48
        BlsMinSig = "bls-min-sig",
        /// Ed25519
        Ed25519 = "ed25519",
        /// Post-quantum, for committees of the plms and elms schemes
        Lattice = "lattice",
        /// Takes part in a DKG and holds its shares
        Identity = "identity",
        /// secp256k1, by which a charon node is known; `cluster step` makes it
        Node = "node",
    }
}

/// Evaluates `$work` with `$V` as the BLS variant of a key type: keys in G1, or keys in G2.
macro_rules! placed {
    ($key_type:expr, $V:ident => $work:expr) => {
        if $key_type == $crate::document::choice::KeyType::BlsMinSig {
            type $V = $crate::scheme::bls::variant::MinSig;
            $work
        } else {
            type $V = $crate::scheme::bls::variant::MinPk;
            $work
        }
    };
}
pub(crate) use placed;

impl KeyType {
    pub fn is_bls(self) -> bool {
        matches!(self, Self::Bls | Self::BlsMinSig)
    }

    /// The type that a bare key of this length is taken to have.
    pub fn of_length(length: usize) -> Option<Self> {
        match length {
            48 => Some(Self::Bls),
            96 => Some(Self::BlsMinSig),
            32 => Some(Self::Ed25519),
            _ => None,
        }
    }

    /// The suite of plain signatures when none is named, or `None` for a type that makes none.
    pub fn default_suite(self) -> Option<Suite> {
        match self {
            Self::Bls => Some(Suite::BlsPop),
            Self::BlsMinSig => Some(Suite::BlsMinSigPop),
            Self::Ed25519 => Some(Suite::Ed25519),
            Self::Lattice | Self::Identity | Self::Node => None,
        }
    }
}

choice! {
    /// How a plain signature is made.
    Suite {
        /// The IETF proof-of-possession suite with keys in G1, as Ethereum uses
        BlsPop = "bls-pop",
        /// The IETF basic suite with keys in G1
        BlsBasic = "bls-basic",
        /// The IETF proof-of-possession suite with keys in G2
        BlsMinSigPop = "bls-min-sig-pop",
        /// The IETF basic suite with keys in G2
        BlsMinSigBasic = "bls-min-sig-basic",
        /// RFC 8032
        Ed25519 = "ed25519",
    }
}

impl Suite {
    pub fn key_type(self) -> KeyType {
        match self {
            Self::BlsPop | Self::BlsBasic => KeyType::Bls,
            Self::BlsMinSigPop | Self::BlsMinSigBasic => KeyType::BlsMinSig,
            Self::Ed25519 => KeyType::Ed25519,
        }
    }
}

choice! {
    /// The parameters of a lattice key.
    Profile {
        /// The only one meant for use
        Standard = "standard",
        /// The paper's Set I; insecure
        Paper1 = "paper-1",
        /// The paper's Set II; insecure
        Paper2 = "paper-2",
        /// The paper's Set III; insecure
        Paper3 = "paper-3",
        /// The paper's Set IV; insecure
        Paper4 = "paper-4",
    }
}

impl Profile {
    pub fn parameters(self) -> lattice::Profile {
        match self {
            Self::Standard => lattice::Profile::STANDARD,
            Self::Paper1 => lattice::Profile::PAPER_1,
            Self::Paper2 => lattice::Profile::PAPER_2,
            Self::Paper3 => lattice::Profile::PAPER_3,
            Self::Paper4 => lattice::Profile::PAPER_4,
        }
    }
}
