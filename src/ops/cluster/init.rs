//! `cluster init`: fixing a cluster's terms, from committees and either flags or a previous lock.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rand_core::Rng;
use time::UtcDateTime;

use super::words;
use crate::ceremony::directory::SharedDir;
use crate::chain::bytes::Fixed;
use crate::chain::charon::cluster::{self, Cluster, FULL_STAKE_GWEI, unrunnable};
use crate::chain::charon::lock::Lock;
use crate::chain::charon::terms::{Settings, Terms, ValidatorTerms};
use crate::chain::ethereum::ValidatorKey;
use crate::chain::ethereum::address::Address;
use crate::chain::ethereum::network::{self, Network};
use crate::chain::ethereum::registration::DEFAULT_GAS_LIMIT;
use crate::chain::report::all_pass;
use crate::codec::hex::{Digest, Hex};
use crate::codec::number::Integer;
use crate::document::choice::KeyType;
use crate::document::committee::Committee;
use crate::document::dkg::roster::Party;
use crate::error::{Code, Error, Locate, Result};
use crate::ops::Env;
use crate::ops::chain::{import, origin};
use crate::runtime::parallel;
use crate::runtime::progress::Silent;
use crate::runtime::random::os_rng;
use crate::signing::{KeyCheck, Keys};

/// The flags of `init`. With a previous lock, each that is given must agree with it.
pub struct Proposal {
    pub committees: Vec<PathBuf>,
    pub previous: Option<PathBuf>,
    pub network: Option<Network>,
    pub withdrawal_address: Option<Address>,
    pub fee_recipient: Option<Address>,
    pub name: Option<String>,
    pub gas_limit: Option<Integer>,
    pub compounding: bool,
    pub amount_gwei: Option<Integer>,
}

/// A validator's key and its committee.
type Shared = (ValidatorKey, Committee);

fn holders(committee: &Committee) -> Result<Vec<Party>> {
    let holders = committee
        .members
        .iter()
        .map(|it| Party::of(it).filter(|it| it.identity().is_some()));
    holders.collect::<Option<_>>().ok_or_else(|| {
        let hint = "Give committees from `dkg` or `key split`. Reshare an imported cluster first.";
        unrunnable("identities do not hold its shares").with_hint(hint)
    })
}

/// Reads committees that differ only in their keys, and checks each in full.
fn read_committees(env: &Env<'_>, proposal: &Proposal) -> Result<Vec<Shared>> {
    let set = env.committee_set(&proposal.committees)?;
    set.refuse_missing()?;
    let are_reshared = set
        .folders
        .iter()
        .any(|it| it.ceremony.old_holders.is_some());
    if are_reshared && proposal.previous.is_none() {
        let cause = "these keys were reshared, and the cluster will sign new deposits for them";
        let hint =
            "If they already validate, start again with --previous, and stop the old nodes first.";
        env.ui
            .warn(&Code::UNUSUAL_CLUSTER.because(cause).with_hint(hint));
    }
    let (mut first, mut shared) = (None, Vec::new());
    for (source, committee) in &set.committees {
        cluster::check_size(committee.members.len(), set.committees.len())?;
        let key = committee
            .group_public_key
            .as_ref()
            .filter(|_| committee.key_type == KeyType::Bls);
        let cause = "a validator needs a threshold committee with keys of type bls";
        let key = key.ok_or_else(|| unrunnable(cause)).at(source)?;
        let holders = holders(committee).at(source)?;
        let form = (
            holders,
            committee.threshold,
            committee.scheme,
            committee.epoch,
            &committee.context,
        );
        if *first.get_or_insert_with(|| form.clone()) != form {
            let cause =
                "its holders, threshold, scheme, epoch or context are not the first committee's";
            return Err(unrunnable(cause).at(source));
        }
        shared.push((Fixed::of(key).at(source)?, committee.clone()));
    }
    env.ui.start("Checking shares", shared.len());
    let checks = parallel::map(&set.committees, 4, |(source, committee)| {
        env.ui.advance(1);
        Keys::decode(committee, KeyCheck::Full(&Silent))
            .map(drop)
            .at(source)
    });
    checks.into_iter().collect::<Result<()>>().map(|()| shared)
}

fn validator((key, committee): &Shared, withdrawals: Fixed<20>, fees: Fixed<20>) -> ValidatorTerms {
    let shares = committee.members.iter().flat_map(|it| &*it.public_key);
    ValidatorTerms {
        group_public_key: *key,
        public_shares: Hex(shares.copied().collect()),
        withdrawal_address: withdrawals,
        fee_recipient: fees,
    }
}

fn needs(flag: &str) -> Error {
    let error = Code::USAGE.because(format!("{flag} is not given, and none is assumed"));
    error.with_hint("Pass it, or after a reshare pass --previous.")
}

/// The part of the terms that the committees do not decide.
type Decided = (Network, Settings, Vec<ValidatorTerms>);

impl Proposal {
    fn afresh(&self, shared: &[Shared]) -> Result<Decided> {
        let network = self.network.clone().ok_or_else(|| needs("--network"))?;
        let withdrawals = self
            .withdrawal_address
            .ok_or_else(|| needs("--withdrawal-address"))?;
        let fees = self.fee_recipient.ok_or_else(|| needs("--fee-recipient"))?;
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let (now, mut random) = (UtcDateTime::UNIX_EPOCH + since_1970, [0_u8; 16]);
        os_rng().fill_bytes(&mut random);
        let (hour, minute, second) = now.as_hms();
        let settings = Settings {
            name: self.name.clone().unwrap_or_else(|| "sigfold".into()),
            uuid: uuid::Builder::from_random_bytes(random)
                .as_uuid()
                .to_string(),
            timestamp: format!("{}T{hour:02}:{minute:02}:{second:02}Z", now.date()),
            dkg_algorithm: cluster::DKG_ALGORITHM.into(),
            consensus_protocol: String::new(),
            gas_limit: self.gas_limit.unwrap_or(Integer(DEFAULT_GAS_LIMIT)),
            compounding: self.compounding,
            amounts_gwei: vec![self.amount_gwei.unwrap_or(Integer(FULL_STAKE_GWEI))],
        };
        let validators = shared.iter().map(|it| validator(it, withdrawals.0, fees.0));
        Ok((network, settings, validators.collect()))
    }

    /// Takes the network, settings and addresses from the previous lock, and refuses a flag that
    /// contradicts it. The validators keep the lock's order, whatever the order of the committees.
    fn following(&self, lock: &Lock, shared: &[Shared]) -> Result<Decided> {
        let (mut left, mut validators) = (HashMap::new(), Vec::new());
        let are_new = shared
            .iter()
            .map(|it| (it.0, left.insert(it.0, it).is_none()));
        all_pass(Code::REPEATED_MEMBER, "a validator is given twice", are_new)?;
        let are_given = lock.validators().map(|(listed, addresses)| {
            let key = listed.distributed_public_key;
            let both = addresses
                .withdrawal_address
                .zip(addresses.fee_recipient_address);
            let found = left.remove(&key).zip(both);
            validators
                .extend(found.map(|(it, (withdrawals, fees))| validator(it, withdrawals, fees)));
            (key, found.is_some())
        });
        let code = Code::PREVIOUS_LOCK_MISMATCH;
        all_pass(
            code,
            "no committee is given for a validator of the previous lock",
            are_given,
        )?;
        let are_listed = shared.iter().map(|(key, _)| (key, !left.contains_key(key)));
        all_pass(code, "the previous lock has no such validator", are_listed)?;

        let (settings, version) = (Settings::of(lock)?, lock.cluster_definition.fork_version);
        let network = self
            .network
            .clone()
            .or_else(|| network::name_of(version)?.parse().ok());
        let network = network.ok_or_else(|| {
            let cause = format!("the previous lock is of a network that is not built in, with fork version {version}");
            Code::USAGE.because(cause).with_hint("Pass --network-file.")
        })?;
        let all_have = |given: Option<Address>, field: fn(&ValidatorTerms) -> Fixed<20>| {
            given.is_none_or(|given| validators.iter().all(|it| field(it) == given.0))
        };
        let deposits = || {
            lock.distributed_validators
                .iter()
                .flat_map(|it| it.deposits())
        };
        let agreements = [
            ("--network", network.genesis_fork_version == version),
            (
                "--withdrawal-address",
                all_have(self.withdrawal_address, |it| it.withdrawal_address),
            ),
            (
                "--fee-recipient",
                all_have(self.fee_recipient, |it| it.fee_recipient),
            ),
            (
                "--name",
                self.name.as_ref().is_none_or(|it| *it == settings.name),
            ),
            (
                "--gas-limit",
                self.gas_limit.is_none_or(|it| it == settings.gas_limit),
            ),
            ("--compounding", settings.compounding || !self.compounding),
            (
                "--amount-gwei",
                self.amount_gwei
                    .is_none_or(|gwei| deposits().any(|it| it.amount == gwei)),
            ),
        ];
        all_pass(code, "the previous lock says otherwise than", agreements)?;
        Ok((network, settings, validators))
    }
}

/// Compares the new cluster's registrations and deposits with what its committees recorded from an
/// imported cluster's lock. Another network is refused, and another address gets a warning.
fn check_origins(env: &Env<'_>, cluster: &Cluster, shared: &[Shared]) -> Result<()> {
    let (mut registrations, mut deposits) = (Vec::new(), Vec::new());
    for ((key, committee), operations) in shared.iter().zip(&cluster.operations) {
        let with_origin = |action| (committee.cluster.as_ref(), *key, action);
        let [registration, deposit] = operations.actions().map(with_origin);
        registrations.push(registration);
        deposits.push(deposit);
    }
    let check = |items| origin::check(env, &cluster.terms.network, items);
    let hint = "Check --network. To go on with that cluster, pass its lock as --previous.";
    let outcome = [registrations, deposits].into_iter().try_for_each(check);
    outcome.map_err(|fault| fault.with_hint(hint))
}

pub fn init(env: &Env<'_>, directory: &Path, proposal: &Proposal) -> Result<Terms> {
    let shared = read_committees(env, proposal)?;
    let previous = proposal.previous.as_deref().map(|path| {
        import::read_lock(env, path, false).map_err(|fault| match fault.code() {
            Code::UNSUPPORTED_CHAIN_DATA => {
                fault.with_hint("A previous lock must be of v1.8 to v1.11.")
            }
            _ => fault,
        })
    });
    let previous = previous.transpose()?.map(|it| it.lock);
    let (network, settings, validators) = match &previous {
        Some(lock) => proposal.following(lock, &shared)?,
        None => proposal.afresh(&shared)?,
    };
    let (_, first) = shared
        .first()
        .ok_or_else(|| Code::EMPTY.because("no committee is given"))?;
    let cluster = Cluster::new(Terms {
        id: Digest::default(),
        network,
        settings,
        scheme: first.scheme,
        epoch: first.epoch,
        context: first.context.clone(),
        threshold: first.threshold.unwrap_or_default(),
        members: holders(first)?,
        validators,
        previous,
    })?;
    check_origins(env, &cluster, &shared)?;
    SharedDir::create(directory, Cluster::FILE, &cluster.terms)?;
    words::describe(&cluster)
        .iter()
        .for_each(|line| env.ui.note(line));
    words::oddities(&cluster)
        .iter()
        .for_each(|it| env.ui.warn(it));
    Ok(cluster.terms)
}
