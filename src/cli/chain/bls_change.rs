//! `chain bls-change`.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::network::NetworkArgs;
use crate::chain::bytes::Fixed;
use crate::cli::args::parsed;
use crate::cli::output::Output;
use crate::codec::number::Integer;
use crate::error::{Locate, Result};
use crate::ops::Env;
use crate::ops::chain::bls_change::{self, Selection};
use crate::ops::chain::read_validators;

/// Sign the change of validators' withdrawal credentials from type 00 to an address
///
/// The chain takes one such change for each validator, for good. The mnemonic's withdrawal keys sign
/// it and are not stored.
#[derive(Args)]
#[command(group(ArgGroup::new("which").required(true).args(["validator_index", "validators"])))]
#[command(after_help = "Examples:
  sigfold chain bls-change --mnemonic words.txt --index 0 --validator-index 100 --network mainnet --withdrawal-address \"$ADDRESS\"
  sigfold chain bls-change --mnemonic words.txt --validators validators.csv --network mainnet --withdrawal-address \"$ADDRESS\"")]
pub struct BlsChange {
    /// The file of the mnemonic's words, or - for standard input
    #[arg(long, value_name = "FILE")]
    mnemonic: PathBuf,
    /// Read the mnemonic's BIP-39 passphrase from this file [default: none]
    #[arg(long, value_name = "FILE")]
    mnemonic_passphrase_file: Option<PathBuf>,
    /// The validator's place in the mnemonic, from 0; with --validators, where the search starts
    #[arg(long, value_name = "I")]
    index: Option<u32>,
    /// The one validator's index on the beacon chain
    #[arg(long, value_name = "N", requires = "index", value_parser = parsed::<Integer>)]
    validator_index: Option<Integer>,
    /// The present credentials of --validator-index, which the mnemonic must give
    #[arg(long, value_name = "HEX", conflicts_with = "validators", value_parser = parsed::<Fixed<32>>)]
    #[arg(aliases = ["old-credentials", "bls-withdrawal-credentials"])]
    withdrawal_credentials: Option<Fixed<32>>,
    /// A CSV of public_key, validator_index and if known withdrawal_credentials, a beacon node's
    /// list of validators, or ethdo's offline-preparation.json
    #[arg(long, value_name = "FILE")]
    validators: Option<PathBuf>,
    /// End the search for --validators after this many unlisted indices of the mnemonic in a row
    #[arg(
        long,
        value_name = "N",
        default_value = "1000",
        conflicts_with = "validator_index"
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    gap: u32,
    #[command(flatten)]
    network: NetworkArgs,
    /// Where the stake and its rewards are paid out; it can never be changed again
    #[arg(long, value_name = "ADDRESS")]
    withdrawal_address: String,
}

impl BlsChange {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        let address = self.withdrawal_address.parse().at("--withdrawal-address")?;
        let (network, index) = (self.network.required()?, self.index.unwrap_or(0));
        let selection = match self.validator_index {
            Some(validator_index) => Selection::One {
                index,
                validator_index,
                credentials: self.withdrawal_credentials,
            },
            None => Selection::Listed {
                validators: read_validators(env, self.validators.as_slice(), &network)?,
                first: index,
                gap: self.gap,
            },
        };
        let passphrase_file = self.mnemonic_passphrase_file.as_deref();
        for secret in passphrase_file.into_iter().chain([&*self.mnemonic]) {
            out.check_spares(secret)?;
        }
        out.expect_writable()?;
        let changes = bls_change::sign(
            env,
            &self.mnemonic,
            passphrase_file,
            &selection,
            &network,
            address,
        )?;
        out.value(&changes)
    }
}
