//! Deposit data, as the staking launchpad reads it.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::network::{self, Domain, ForkVersion, Network};
use super::{Expected, Signature, ValidatorKey, credentials, ssz};
use crate::chain::bls::Signed;
use crate::chain::bytes::Fixed;
use crate::chain::report::{Report, all_pass};
use crate::codec::hex::Digest;
use crate::codec::number::Integer;
use crate::codec::reply::Fields;
use crate::error::{Code, Result, abridged};

const GWEI_IN_COIN: u64 = 1_000_000_000;
/// The `deposit_cli_version` that sigfold writes. The launchpad refuses a file that names no recent
/// version of the deposit tool.
const DEPOSIT_CLI_VERSION: &str = "2.7.0";

/// The largest balance on which one validator earns rewards. The chain pays out any excess, or
/// leaves it idle.
fn most_gwei(compounding: bool) -> u64 {
    GWEI_IN_COIN * if compounding { 2048 } else { 32 }
}

/// Where a stake is paid out, and how large it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub(super) address: Address,
    pub(super) compounding: bool,
    pub(super) amount_gwei: u64,
}

impl Terms {
    /// Refuses an amount that the chain would reject or leave idle, and an address that would burn
    /// the stake.
    pub fn new(address: Address, compounding: bool, amount_gwei: u64) -> Result<Self> {
        let most = most_gwei(compounding);
        if !(GWEI_IN_COIN..=most).contains(&amount_gwei) {
            let cause = format!("{amount_gwei} gwei is not from {GWEI_IN_COIN} to {most}");
            return Err(Code::UNSAFE_DEPOSIT.because(cause));
        }
        if address.is_zero() {
            let error = Code::UNSAFE_DEPOSIT.because("nobody can spend from the zero address");
            return Err(error.with_hint("Give an address that you control."));
        }
        Ok(Self {
            address,
            compounding,
            amount_gwei,
        })
    }

    /// Refuses a burn address or a deposit contract as the withdrawal address, if `network` is one
    /// whose stake is worth money. [`Self::new`] has already refused the zero address.
    pub fn on(self, network: &Network) -> Result<Self> {
        let credentials = self.address.credentials(self.compounding);
        match credentials::why_lost(&credentials, network.genesis_fork_version) {
            Some(why) => Err(Code::UNSAFE_DEPOSIT
                .because(format!("the withdrawal credentials would {why}"))
                .with_hint("Give an address that you control.")),
            None => Ok(self),
        }
    }

    pub fn message(&self, key: ValidatorKey) -> DepositMessage {
        DepositMessage {
            key,
            credentials: self.address.credentials(self.compounding),
            amount_gwei: self.amount_gwei,
        }
    }

    pub(super) fn in_words(&self, network: &Network) -> [String; 2] {
        let (whole, rest) = (
            self.amount_gwei / GWEI_IN_COIN,
            self.amount_gwei % GWEI_IN_COIN,
        );
        let coins = format!("{whole}.{rest:09}");
        let coins = coins.trim_end_matches('0').trim_end_matches('.');
        let kind = if self.compounding {
            "compounding"
        } else {
            "not compounding"
        };
        [
            format!("Amount: {coins} {} each, {kind}", network.coin()),
            format!(
                "Withdrawal address, which can never be changed: {}",
                self.address
            ),
        ]
    }
}

/// What a deposit's signature covers.
#[derive(Clone, Copy)]
pub struct DepositMessage {
    pub key: ValidatorKey,
    pub credentials: Fixed<32>,
    pub amount_gwei: u64,
}

impl DepositMessage {
    fn leaves(&self) -> Vec<Digest> {
        let amount = ssz::number(self.amount_gwei);
        vec![ssz::bytes(&self.key.0), Digest(self.credentials.0), amount]
    }

    fn root(&self) -> Digest {
        ssz::container(self.leaves())
    }

    pub fn signing_root(&self, genesis: ForkVersion) -> Digest {
        Domain::deposit(genesis).signing_root(self.root())
    }

    pub fn data_root(&self, signature: &Signature) -> Digest {
        ssz::container([self.leaves(), vec![ssz::bytes(&signature.0)]].concat())
    }
}

/// One entry of a deposit data file.
#[derive(Deserialize, Serialize)]
pub struct Deposit {
    pubkey: ValidatorKey,
    withdrawal_credentials: Fixed<32>,
    amount: Integer,
    signature: Signature,
    deposit_message_root: Digest,
    deposit_data_root: Digest,
    fork_version: ForkVersion,
    #[serde(default, alias = "eth2_network_name")]
    network_name: String,
    #[serde(skip_deserializing)]
    deposit_cli_version: &'static str,
}

impl Deposit {
    pub fn new(message: &DepositMessage, network: &Network, signature: Signature) -> Self {
        Self {
            pubkey: message.key,
            withdrawal_credentials: message.credentials,
            amount: Integer(message.amount_gwei),
            signature,
            deposit_message_root: message.root(),
            deposit_data_root: message.data_root(&signature),
            fork_version: network.genesis_fork_version,
            network_name: network.name.clone(),
            deposit_cli_version: DEPOSIT_CLI_VERSION,
        }
    }

    fn message(&self) -> DepositMessage {
        DepositMessage {
            key: self.pubkey,
            credentials: self.withdrawal_credentials,
            amount_gwei: self.amount.0,
        }
    }

    fn has_true_roots(&self) -> bool {
        self.deposit_message_root == self.message().root()
            && self.deposit_data_root == self.message().data_root(&self.signature)
    }

    fn signed(&self) -> Signed<'_> {
        Signed {
            key: &self.pubkey.0,
            message: self.message().signing_root(self.fork_version),
            signature: &self.signature.0,
        }
    }
}

pub fn recognizes(fields: &Fields<'_>) -> bool {
    fields.has("withdrawal_credentials")
}

pub fn verify(deposits: &[Deposit], expected: &Expected, report: &mut Report) -> Result<()> {
    let keys = || deposits.iter().map(|deposit| deposit.pubkey);
    let each = |code, fault: &str, passes: &dyn Fn(&Deposit) -> bool| {
        all_pass(code, fault, keys().zip(deposits.iter().map(passes)))
    };
    let fault = "the signature is not valid for";
    let verdicts = super::judge(&deposits.iter().map(Deposit::signed).collect::<Vec<_>>());
    report.check(
        "signatures",
        all_pass(Code::INVALID_SIGNATURE, fault, keys().zip(verdicts)),
    )?;
    let fault = "the roots are not those of the deposit for";
    report.check(
        "roots",
        each(Code::HASH_MISMATCH, fault, &Deposit::has_true_roots),
    )?;

    report.check_against("network", expected.network.as_ref(), |network| {
        let fault = format!("the deposit is not for {}", network.name);
        each(Code::WRONG_NETWORK, &fault, &|it| {
            it.fork_version == network.genesis_fork_version
        })
    })?;
    report.check_against(
        "withdrawal_address",
        expected.withdrawal_address,
        |address| {
            let fault = format!("withdrawals do not go to {address}");
            let pays_it = |it: &Deposit| address.is_paid_by(&it.withdrawal_credentials);
            each(Code::WRONG_WITHDRAWAL_ADDRESS, &fault, &pays_it)
        },
    )?;
    report.check_against("amount", expected.amount_gwei, |amount| {
        let fault = format!("the amount is not {amount} gwei");
        each(Code::WRONG_AMOUNT, &fault, &|it| it.amount.0 == amount)
    })?;
    expected.check_keys("deposit", &Vec::from_iter(keys()), report)?;
    let signed = deposits.iter().map(|it| (it.message(), it.fork_version));
    check_stakes(&Vec::from_iter(signed), report)?;
    report.not_checked.push("earlier_deposits");
    describe(deposits, report);
    Ok(())
}

/// Fails if a deposit would lose its stake, and warns if one would not do what it seems to. Each
/// deposit comes with the genesis fork version that it is signed for.
pub fn check_stakes(deposits: &[(DepositMessage, ForkVersion)], report: &mut Report) -> Result<()> {
    let why_lost =
        |(it, genesis): &(DepositMessage, _)| credentials::why_lost(&it.credentials, *genesis);
    if let Some(why) = deposits.iter().find_map(why_lost) {
        let fault = format!("the stake would be lost, since the withdrawal credentials {why}");
        all_pass(
            Code::LOST_STAKE,
            &fault,
            deposits.iter().map(|it| (it.0.key, why_lost(it).is_none())),
        )?;
    }
    let mut first_credentials = HashMap::new();
    let mut doubts = BTreeSet::new();
    for (deposit, _) in deposits {
        let [kind, ..] = deposit.credentials.0;
        let most = most_gwei(kind == 2);
        if deposit.amount_gwei > most {
            doubts.insert(format!(
                "it holds an amount above {} ETH, the maximum that earns under credentials of type {kind:02x}",
                most / GWEI_IN_COIN
            ));
        }
        if deposit.amount_gwei < GWEI_IN_COIN {
            doubts.insert("it holds an amount below the deposit contract's minimum".into());
        }
        if *first_credentials
            .entry(deposit.key)
            .or_insert(deposit.credentials)
            != deposit.credentials
        {
            doubts.insert(
                "one key has two withdrawal credentials, and its first deposit decides which holds"
                    .into(),
            );
        }
        doubts.extend(
            credentials::doubt(&deposit.credentials)
                .map(|why| format!("its withdrawal credentials {why}")),
        );
    }
    doubts.into_iter().for_each(|doubt| report.warn(doubt));
    Ok(())
}

fn describe(deposits: &[Deposit], report: &mut Report) {
    let versions: BTreeSet<_> = deposits.iter().map(|it| it.fork_version).collect();
    let credentials: BTreeSet<_> = deposits
        .iter()
        .map(|it| it.withdrawal_credentials)
        .collect();
    let keys: HashSet<_> = deposits.iter().map(|it| it.pubkey).collect();
    if keys.len() < deposits.len() {
        report.warn("it holds more than one deposit for the same key".into());
    }
    let misnamed = deposits.iter().find_map(|it| {
        // A `network_name` that disagrees with the fork version could send the deposit to the wrong
        // chain, which would find the signature invalid and keep the stake.
        let is_known = it.network_name.parse::<Network>().is_ok();
        let other = is_known.then(|| format!("fork version {}", it.fork_version));
        let name = network::name_of(it.fork_version).or(other)?;
        (!it.network_name.is_empty() && name != it.network_name).then_some((name, &it.network_name))
    });
    if let Some((name, stated)) = misnamed {
        let stated = abridged(stated);
        report.warn(format!(
            "its network_name is `{stated}`, but it is signed for {name}"
        ));
    }
    report.fact("count", deposits.len());
    report.fact("fork_versions", versions);
    report.fact("withdrawal_credentials", credentials);
}
