//! A network that is not built in, as sigfold, ethdo, deposit-cli or a beacon node describes it.
//!
//! A node gives the values in two replies, to `/eth/v1/config/spec` and `/eth/v1/beacon/genesis`.
//! So a description may come in several documents, which must agree wherever they overlap.

use serde::de::DeserializeOwned;

use super::network::{self, Network};
use crate::codec::json::Json;
use crate::codec::reply::{self, Fields};
use crate::error::{Code, Locate, Result};

/// Each of these lists has sigfold's name for one field, and then the other tools' names for it.
const NAME: &[&str] = &["name", "network_name", "CONFIG_NAME"];
const GENESIS: &[&str] = &["genesis_fork_version", "GENESIS_FORK_VERSION"];
const EXIT: &[&str] = &[
    "exit_fork_version",
    "capella_fork_version",
    "CAPELLA_FORK_VERSION",
];
const ROOT: &[&str] = &[
    "genesis_validators_root",
    "genesis_validator_root",
    "GENESIS_VALIDATORS_ROOT",
];

pub const HINT: &str = "A network file is JSON with genesis_fork_version, exit_fork_version and \
    genesis_validators_root. A node's replies to /eth/v1/config/spec and /eth/v1/beacon/genesis, \
    saved in one file, also serve.";

fn value<T: DeserializeOwned + PartialEq>(
    parts: &[Fields<'_>],
    names: &[&str],
) -> Result<Option<T>> {
    let mut found = None;
    for (fields, name) in parts
        .iter()
        .flat_map(|it| names.iter().map(move |name| (it, name)))
    {
        let Some(json) = fields.get(name)? else {
            continue;
        };
        let stated: T = json.value().at(format_args!("field {name}"))?;
        if found.as_ref().is_some_and(|earlier| *earlier != stated) {
            return Err(
                Code::MALFORMED.because(format!("field {name}: it contradicts an earlier value"))
            );
        }
        found = Some(stated);
    }
    Ok(found)
}

fn required<T>(value: Option<T>, names: &[&str]) -> Result<T> {
    let name = names.first().copied().unwrap_or_default();
    value.ok_or_else(|| {
        Code::MALFORMED
            .because(format!("missing field `{name}`"))
            .with_hint(HINT)
    })
}

/// Reads a network from the documents that describe it. If they give no name, it takes the name of
/// the built-in network that they describe, or else `custom`.
pub fn read(documents: &[Json<'_>]) -> Result<Network> {
    let is_part = |fields: &Fields<'_>| [GENESIS, EXIT, ROOT].iter().any(|it| fields.has_any(it));
    let mut parts = Vec::new();
    for document in documents {
        parts.extend(reply::entries(document, &is_part)?.iter().map(Fields::of));
    }
    let genesis_fork_version = required(value(&parts, GENESIS)?, GENESIS)?;
    let (exit, root) = (value(&parts, EXIT)?, value(&parts, ROOT)?);
    // A built-in network's genesis fork version and one more of its values settle the third. The
    // genesis fork version alone does not, since a fork of that network keeps the same one.
    let known =
        network::name_of(genesis_fork_version).and_then(|name| name.parse::<Network>().ok());
    let known = known.filter(|_| exit.is_some() || root.is_some());
    let name = value::<String>(&parts, NAME)?.filter(|name| !name.is_empty());
    let network = Network {
        name: (name.or(known.as_ref().map(|it| it.name.clone()))).unwrap_or("custom".into()),
        genesis_fork_version,
        exit_fork_version: required(exit.or(known.as_ref().map(|it| it.exit_fork_version)), EXIT)?,
        genesis_validators_root: required(
            root.or(known.map(|it| it.genesis_validators_root)),
            ROOT,
        )?,
    };
    network.check().map(|()| network)
}
