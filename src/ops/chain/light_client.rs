//! Gathering what the light clients of Ethereum and Sui check, and what they trust.

use std::path::PathBuf;
use std::str::FromStr;

use super::LIMIT;
use super::contents::{Binary, Contents};
use crate::chain::ethereum::light_client::{self as ethereum, fork::Schedule, message::Message};
use crate::chain::ethereum::network::Network;
use crate::chain::report::{Named, Report};
use crate::chain::sui::checkpoint::Checkpoint;
use crate::chain::sui::committee::{Committee, Roster};
use crate::chain::sui::{self, wire};
use crate::codec::json::Json;
use crate::codec::reply::{self, Fields};
use crate::codec::text;
use crate::disk::Source;
use crate::error::{Code, Error, Locate, Result};
use crate::ops::Env;

/// Parses `--trusted-root`. Each chain writes its roots in its own way, so the flag stays text
/// until the chain is known.
fn trusted_root<T: FromStr<Err = Error>>(text: &str, hint: &str) -> Result<T> {
    let as_usage = |fault: Error| Code::USAGE.because(fault.message()).with_hint(hint);
    text.parse().map_err(as_usage).at("--trusted-root")
}

fn messages(contents: Contents) -> Result<Vec<Named<Message>>> {
    let from_binary = |binary| match binary {
        Binary::Ethereum(message) => Some(message),
        Binary::Sui(_) => None,
    };
    let what = "a message of Ethereum's light clients";
    contents.into_named(what, ethereum::recognizes, ethereum::read, from_binary)
}

/// Verifies Ethereum light-client updates, starting from the trusted block `root`. The bootstrap is
/// checked against that root, so it may lie either in `trust` or among the updates.
pub(super) fn check_ethereum(
    env: &Env<'_>,
    contents: Contents,
    trust: &[PathBuf],
    network: &Network,
    root: &str,
    report: &mut Report,
) -> Result<()> {
    let root = trusted_root(root, "Give the root of a finalized beacon block, in hex.")?;
    let schedule = Schedule::of(network)?;
    let mut all = messages(Contents::read(env, trust, ethereum::recognizes)?)?;
    all.extend(messages(contents)?);
    ethereum::verify(&all, &schedule, root, env.ui, report)
}

/// What `--trust` may hold for Sui.
enum Trusted {
    Roster(Roster),
    Checkpoint(Box<Checkpoint>),
}

fn parse_trusted(bytes: &[u8]) -> Result<Trusted> {
    match wire::roster(bytes) {
        Ok(roster) => return Ok(Trusted::Roster(roster)),
        Err(_) if wire::recognizes(bytes) => {
            return wire::checkpoint(bytes).map(|it| Trusted::Checkpoint(it.into()));
        }
        Err(fault) if wire::opens_with_epoch(bytes) => return Err(fault),
        Err(_) => {}
    }
    let text = text::decode(bytes)?;
    let is_data = |fields: &Fields<'_>| sui::recognizes(fields) || sui::recognizes_roster(fields);
    let json = reply::only(&Json::new(&text)?, &is_data)?;
    match sui::recognizes(&Fields::of(&json)) {
        true => sui::read(&json).map(|it| Trusted::Checkpoint(it.into())),
        false => json.object().map(Trusted::Roster),
    }
}

pub(super) fn check_sui(
    env: &Env<'_>,
    contents: Contents,
    trusted_file: Option<&PathBuf>,
    root: Option<&str>,
    report: &mut Report,
) -> Result<()> {
    let hint = "Give the digest of the last checkpoint of an epoch, as Sui shows it.";
    let root = root.map(|text| trusted_root(text, hint)).transpose()?;
    let mut trust = sui::Trust {
        committee: None,
        root,
    };
    let from_binary = |binary| match binary {
        Binary::Sui(checkpoint) => Some(*checkpoint),
        Binary::Ethereum(_) => None,
    };
    let mut checkpoints =
        contents.into_named("a Sui checkpoint", sui::recognizes, sui::read, from_binary)?;
    if let Some(source) = trusted_file.map(|path| Source::named(path)) {
        match parse_trusted(&source.read(LIMIT)?).at(&source)? {
            Trusted::Roster(Roster { epoch, validators }) => {
                trust.committee = Some(Committee::new(epoch.0, validators).at(&source)?);
            }
            // A checkpoint in `--trust` serves as the root. If `--trusted-root` is given too, the
            // checkpoint must be the one that it names, or follow from that one.
            Trusted::Checkpoint(checkpoint) => {
                trust.root.get_or_insert(checkpoint.digest);
                checkpoints.push(Named {
                    name: source.to_string(),
                    item: *checkpoint,
                });
            }
        }
    }
    sui::verify(checkpoints, trust, env.ui, report)
}
