//! The values that tie a signature to one network and one purpose.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::ssz;
use crate::chain::bytes::Fixed;
use crate::codec::hex::Digest;
use crate::error::{Code, Error, Result, abridged};

pub type ForkVersion = Fixed<4>;

/// The built-in networks. Each row has a name, the genesis fork version, Capella's fork version and
/// the genesis validators root.
const BUILT_IN: [(&str, u32, u32, &str); 5] = [
    (
        "mainnet",
        0x0000_0000,
        0x0300_0000,
        "4b363db94e286120d76eb905340fdd4e54bfe9f06bf33ff6cf5ad27f511bfe95",
    ),
    (
        "sepolia",
        0x9000_0069,
        0x9000_0072,
        "d8ea171f3c94aea21ebc42a1ed61052acf3f9209c00e4efbaaddac09ed9b8078",
    ),
    (
        "hoodi",
        0x1000_0910,
        0x4000_0910,
        "212f13fc4df078b6cb7db228f1c8307566dcecf900867401a92023d7ba99cb5f",
    ),
    (
        "holesky",
        0x0101_7000,
        0x0401_7000,
        "9143aa7c615a7f7115e2b6aac319c03529df8242ae705fba9df39b79c59fa8b1",
    ),
    (
        "gnosis",
        0x0000_0064,
        0x0300_0064,
        "f5dcb5564e829aab27264b9becd5dfaa017085611224cb3036f573368dbb9d47",
    ),
];

#[derive(Clone, PartialEq, Eq, Deserialize, Serialize)]
pub struct Network {
    #[serde(default, alias = "network_name")]
    pub name: String,
    pub genesis_fork_version: ForkVersion,
    /// Exits are signed under Capella's fork version, whatever their epoch (EIP-7044).
    #[serde(alias = "capella_fork_version")]
    pub exit_fork_version: ForkVersion,
    pub genesis_validators_root: Digest,
}

fn built_in() -> impl Iterator<Item = Network> {
    BUILT_IN
        .into_iter()
        .filter_map(|(name, genesis, exit, root)| {
            Some(Network {
                name: name.into(),
                genesis_fork_version: Fixed(genesis.to_be_bytes()),
                exit_fork_version: Fixed(exit.to_be_bytes()),
                genesis_validators_root: root.parse().ok()?,
            })
        })
}

/// The name of the built-in network that began with this fork version.
pub fn name_of(version: ForkVersion) -> Option<String> {
    let found = built_in().find(|network| network.genesis_fork_version == version);
    found.map(|network| network.name)
}

impl FromStr for Network {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = built_in().find(|network| network.name.eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            let names = Self::built_in_names().join(", ");
            Code::USAGE
                .because(format!("no network `{}` is built in", abridged(text)))
                .with_hint(format!("Use one of {names}, or --network-file."))
        })
    }
}

impl Network {
    pub fn built_in_names() -> [&'static str; BUILT_IN.len()] {
        BUILT_IN.map(|network| network.0)
    }

    /// Checks that the network's name is plain text, and that the network matches a built-in one
    /// wholly or not at all. A holder approves a request by its network's name, so a forger must
    /// not be able to put a test network's name over values that are valid on mainnet.
    pub fn check(&self) -> Result<()> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        if !(1..=64).contains(&self.name.len()) || !self.name.chars().all(is_plain) {
            let cause = "a network's name is 1 to 64 ASCII letters, digits and . _ -";
            return Err(Code::MALFORMED.because(cause));
        }
        let overlaps = |known: &Self| {
            known.name.eq_ignore_ascii_case(&self.name)
                || known.genesis_fork_version == self.genesis_fork_version
                || known.genesis_validators_root == self.genesis_validators_root
        };
        match built_in().find(|known| overlaps(known) && known != self) {
            Some(known) => Err(Code::NETWORK_CONFLICT.because(format!(
                "network `{}` agrees with the built-in {} only in part",
                self.name, known.name
            ))),
            None => Ok(()),
        }
    }

    /// The name of the unit that is worth 10^9 gwei on this network.
    pub fn coin(&self) -> &'static str {
        if self.name == "gnosis" { "mGNO" } else { "ETH" }
    }
}

/// A purpose on one network, as the consensus specification's `compute_domain` gives it.
pub struct Domain(Digest);

impl Domain {
    fn new(purpose: [u8; 4], version: ForkVersion, validators_root: Digest) -> Self {
        let mut domain = ssz::container([ssz::bytes(&version.0), validators_root]);
        domain.0.rotate_right(4);
        domain.0[..4].copy_from_slice(&purpose);
        Self(domain)
    }

    /// Deposits begin before genesis, so their domain has a zero validators root.
    pub fn deposit(genesis: ForkVersion) -> Self {
        Self::new([3, 0, 0, 0], genesis, Digest::default())
    }

    pub fn builder(genesis: ForkVersion) -> Self {
        Self::new([0, 0, 0, 1], genesis, Digest::default())
    }

    pub fn exit(network: &Network) -> Self {
        let root = network.genesis_validators_root;
        Self::new([4, 0, 0, 0], network.exit_fork_version, root)
    }

    /// The domain of a change of withdrawal credentials. It uses the genesis fork version, so that
    /// a signed change stays valid in every fork.
    pub fn bls_change(network: &Network) -> Self {
        let root = network.genesis_validators_root;
        Self::new([10, 0, 0, 0], network.genesis_fork_version, root)
    }

    pub fn sync_committee(version: ForkVersion, validators_root: Digest) -> Self {
        Self::new([7, 0, 0, 0], version, validators_root)
    }

    pub fn signing_root(&self, object_root: Digest) -> Digest {
        ssz::container([object_root, self.0])
    }
}
