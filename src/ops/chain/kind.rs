//! The kinds of data that `chain verify` checks: how each is told from the others, and which flags
//! it takes.

use std::path::PathBuf;

use serde::Serialize;

use super::contents::{Binary, Contents};
use crate::chain::cometbft::commit as cometbft;
use crate::chain::cometbft::pages::Pages;
use crate::chain::drand::{self, ChainInfo};
use crate::chain::ethereum::validators::Validators;
use crate::chain::ethereum::{bls_change, deposit, exit, light_client, registration};
use crate::chain::{charon, sui};
use crate::codec::json::Json;
use crate::codec::reply::Fields;
use crate::error::{Code, Error, Result};
use crate::ops::Env;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    DepositData,
    Exit,
    BuilderRegistration,
    BlsChange,
    CharonLock,
    DrandBeacon,
    CometbftCommit,
    EthereumLightClient,
    SuiCheckpoint,
}

/// Recognizes a file that often lies beside signed data and is given by mistake. It returns what
/// the file is, and a hint about what to give instead.
fn mistaken_for_signed(fields: &Fields<'_>) -> Option<(&'static str, &'static str)> {
    if fields.has("crypto") {
        Some((
            "encrypted: a keystore, or an exit that is locked in the same way",
            "Give the deposit data or the decrypted exit. `key import` reads keystores.",
        ))
    } else if fields.has_all(&["operators", "config_hash"]) {
        Some((
            "a cluster's definition, which has no keys yet",
            "Give the cluster-lock.json that its DKG wrote.",
        ))
    } else {
        None
    }
}

impl Kind {
    const ALL: &[Self] = &[
        Self::DepositData,
        Self::Exit,
        Self::BuilderRegistration,
        Self::BlsChange,
        Self::CharonLock,
        Self::DrandBeacon,
        // A light client's bootstrap has a `header`, as a CometBFT commit does, so the light
        // client's kind is tried first.
        Self::EthereumLightClient,
        Self::CometbftCommit,
        Self::SuiCheckpoint,
    ];

    /// Whether a JSON object with these fields is of this kind, as the chain's own module judges.
    fn recognizes(self, fields: &Fields<'_>) -> bool {
        match self {
            Self::DepositData => deposit::recognizes(fields),
            Self::Exit => exit::recognizes(fields),
            Self::BuilderRegistration => registration::recognizes(fields),
            Self::BlsChange => bls_change::recognizes(fields),
            Self::CharonLock => charon::recognizes(fields),
            Self::DrandBeacon => drand::recognizes(fields),
            Self::CometbftCommit => cometbft::recognizes(fields),
            Self::EthereumLightClient => light_client::recognizes(fields),
            Self::SuiCheckpoint => sui::recognizes(fields),
        }
    }

    fn find(fields: &Fields<'_>) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.recognizes(fields))
    }

    /// Reads the files, and takes their kind from the first entry.
    pub fn read(env: &Env<'_>, paths: &[PathBuf]) -> Result<(Self, Contents)> {
        let contents = Contents::read(env, paths, |fields| Self::find(fields).is_some())?;
        let kind = match contents.binaries.first().map(|it| &it.item) {
            Some(Binary::Ethereum(_)) => Self::EthereumLightClient,
            Some(Binary::Sui(_)) => Self::SuiCheckpoint,
            None => contents.first(Self::of)?,
        };
        if let Some(binary) = contents.binaries.first()
            && contents.first(Self::of).is_ok_and(|other| other != kind)
        {
            let cause = format!("it is {}, unlike the files of JSON", kind.usage().0);
            let error = Code::MALFORMED.because(cause).at(&binary.name);
            return Err(error.with_hint("Check one kind of data at a time."));
        }
        Ok((kind, contents))
    }

    fn of(json: &Json<'_>) -> Result<Self> {
        let fields = Fields::of(json);
        Self::find(&fields).ok_or_else(|| {
            if let Some((what, hint)) = mistaken_for_signed(&fields) {
                let error = Code::UNSUPPORTED_CHAIN_DATA.because(format!("it is {what}"));
                return error.with_hint(hint);
            }
            let names: Vec<_> = Self::ALL.iter().map(|kind| kind.usage().0).collect();
            let cause = format!("it is none of these: {}", names.join(", "));
            let is_trusted = ChainInfo::recognizes(&fields)
                || Pages::recognizes(&fields)
                || sui::recognizes_roster(&fields)
                || Validators::recognizes(&fields);
            let hint = "It looks like the file for --trust. Name the signed file first.";
            let error = Code::UNSUPPORTED_CHAIN_DATA.because(cause);
            error.or_hint(is_trusted.then_some(hint))
        })
    }

    /// Gives this kind's name as error messages use it, and the flags that apply to the kind.
    pub fn usage(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::DepositData => (
                "deposit data",
                &[
                    "--network",
                    "--withdrawal-address",
                    "--amount-gwei",
                    "--public-key",
                ],
            ),
            Self::Exit => ("an exit", &["--network", "--public-key", "--trust"]),
            Self::BuilderRegistration => (
                "a builder registration",
                &[
                    "--network",
                    "--fee-recipient",
                    "--gas-limit",
                    "--public-key",
                ],
            ),
            Self::BlsChange => (
                "a change of credentials",
                &["--network", "--withdrawal-address", "--trust"],
            ),
            Self::CharonLock => (
                "a charon lock",
                &[
                    "--network",
                    "--withdrawal-address",
                    "--public-key",
                    "--allow-unchecked-hash",
                ],
            ),
            Self::DrandBeacon => ("a drand beacon", &["--trust"]),
            Self::CometbftCommit => ("a CometBFT commit", &["--trust", "--chain-id"]),
            Self::EthereumLightClient => (
                "a light-client update",
                &["--network", "--trust", "--trusted-root"],
            ),
            Self::SuiCheckpoint => ("a Sui checkpoint", &["--trust", "--trusted-root"]),
        }
    }

    pub fn needs(self, what: &str) -> Error {
        let error = Code::USAGE.because(format!("{} is checked against {what}", self.usage().0));
        error.with_hint("Take that from a source that you trust, not from the file's sender.")
    }
}
