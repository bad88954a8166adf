//! The flags that name an Ethereum network.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::chain::ethereum::network::Network;
use crate::cli::args::parsed;
use crate::error::{Code, Result};
use crate::ops::chain;

#[derive(Args)]
#[group(id = "any_network", multiple = false)]
pub struct NetworkArgs {
    /// The Ethereum network; for any other, pass --network-file
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Network::built_in_names()).try_map(|name| parsed::<Network>(&name)))]
    network: Option<Network>,
    /// Another network, as JSON with name, genesis_fork_version, exit_fork_version and
    /// genesis_validators_root
    #[arg(long, value_name = "FILE")]
    network_file: Option<PathBuf>,
}

impl NetworkArgs {
    pub fn read(self) -> Result<Option<Network>> {
        let described = self.network_file.as_deref().map(chain::read_network);
        Ok(described.transpose()?.or(self.network))
    }

    /// The network to sign for. There is no default, since a wrong one could cost a stake.
    pub fn required(self) -> Result<Network> {
        self.read()?.ok_or_else(|| {
            let error = Code::USAGE.because("no network is given, and none is assumed");
            error.with_hint("Pass --network or --network-file.")
        })
    }
}
