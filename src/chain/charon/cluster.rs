//! Checks that charon could run a cluster's terms, and works out what each validator must sign.

use std::collections::HashSet;

use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use super::enr::Enr;
use super::hash::MAX_NAME_BYTES;
use super::lock::MAX_OPERATORS;
use super::terms::{Terms, ValidatorTerms};
use crate::chain::ethereum::action::Action;
use crate::chain::ethereum::address::Address;
use crate::chain::ethereum::deposit;
use crate::chain::ethereum::registration::Preferences;
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::document::Document;
use crate::document::choice::KeyType;
use crate::document::committee::Committee;
use crate::document::dkg::roster::{KeyRecord, Roster};
use crate::error::{Code, Error, Result};

/// The stake that activates a validator, and so the least that a lock's deposits may add up to.
pub const FULL_STAKE_GWEI: u64 = 32_000_000_000;
/// The `dkg_algorithm` of a new cluster.
pub const DKG_ALGORITHM: &str = "default";
/// The most public shares in one cluster, over all of its validators.
const MAX_SHARES: usize = 1 << 17;
/// The networks that charon knows by itself, and their genesis times. A registration is dated at
/// genesis, so that builders prefer any that the validator signs later.
pub const KNOWN_NETWORKS: [(&str, u64); 4] = [
    ("mainnet", 1_606_824_023),
    ("sepolia", 1_655_733_600),
    ("hoodi", 1_742_213_400),
    ("gnosis", 1_638_993_340),
];

/// A cluster's terms, with their id and limits checked. The keys and public shares in them are not
/// yet checked as curve points.
pub struct Cluster {
    pub terms: Terms,
    /// Each validator's committee. Its id is computed, so a member that holds a share under that
    /// id knows that the terms state the holders and the threshold truly.
    pub committees: Vec<Committee>,
    /// The registration and the deposit that each validator signs. After a reshare the list is
    /// empty, since the signatures in the previous lock still hold.
    pub operations: Vec<Operations>,
}

#[derive(Clone, Copy)]
pub struct Operations {
    pub registration: Preferences,
    pub deposit: deposit::Terms,
}

impl Operations {
    /// Gives the registration and then the deposit, the order in which their signatures are listed.
    pub fn actions(self) -> [Action; 2] {
        [
            Action::Registration(self.registration),
            Action::Deposit(self.deposit),
        ]
    }
}

pub fn unrunnable(cause: impl Into<String>) -> Error {
    Code::UNRUNNABLE_CLUSTER.because(cause)
}

pub fn check_size(members: usize, validators: usize) -> Result<()> {
    if members > MAX_OPERATORS || members.saturating_mul(validators) > MAX_SHARES {
        return Err(Code::OVER_LIMIT.because(format!(
            "the cluster is past the limit of {MAX_OPERATORS} nodes or {MAX_SHARES} shares in all"
        )));
    }
    Ok(())
}

fn check_is_runnable(terms: &Terms) -> Result<()> {
    check_size(terms.members.len(), terms.validators.len())?;
    if terms.settings.name.len() > MAX_NAME_BYTES {
        let cause = format!("the cluster's name is past the limit of {MAX_NAME_BYTES} bytes");
        return Err(Code::OVER_LIMIT
            .because(cause)
            .with_hint("Choose a shorter --name."));
    }
    if terms.scheme.is_threshold() && !terms.scheme.has_exportable_shares() {
        let cause = format!(
            "no validator client can use the shares of scheme {}",
            terms.scheme
        );
        let error = Code::UNEXPORTABLE_VALIDATOR.because(cause);
        return Err(error.with_hint("Make the keys with `sigfold dkg init --scheme threshold`."));
    }
    if !terms
        .members
        .iter()
        .zip(1..)
        .all(|(member, index)| member.index.0 == index)
    {
        let error =
            unrunnable("charon numbers shares from 1 without gaps, and these indices differ");
        return Err(error.with_hint("A reshare gives the holders such indices."));
    }
    let mut seen = HashSet::new();
    let mut keys = terms.validators.iter().map(|it| it.group_public_key);
    match keys.find(|key| !seen.insert(*key)) {
        Some(key) => Err(Code::REPEATED_MEMBER
            .because(format!("validator {key} is given twice"))
            .with_hint("Give one committee for each validator.")),
        None if seen.is_empty() => Err(Code::EMPTY.because("the cluster has no validator")),
        None => Ok(()),
    }
}

fn operations(terms: &Terms) -> Result<Vec<Operations>> {
    let settings = &terms.settings;
    let &[Integer(amount @ FULL_STAKE_GWEI..)] = settings.amounts_gwei.as_slice() else {
        let cause = "charon loads no lock whose deposit is below 32 ETH";
        let hint = "Leave out --amount-gwei, or with --compounding give from 32 to 2048 ETH.";
        return Err(Code::UNSAFE_DEPOSIT.because(cause).with_hint(hint));
    };
    // A member is not shown these two settings before it signs, so whoever wrote the terms could
    // slip any value past it. Only the values that `cluster init` writes are accepted.
    if settings.dkg_algorithm != DKG_ALGORITHM || !settings.consensus_protocol.is_empty() {
        let error = unrunnable("its dkg_algorithm or consensus_protocol is not the default");
        return Err(error.with_hint("Make the terms with `sigfold cluster init`."));
    }
    // A lock has the gas limit as a bare number, which a reader may hold in 64 bits with a sign.
    if i64::try_from(settings.gas_limit.0).is_err() {
        let error = Code::OVER_LIMIT.because("the gas limit is past the limit of 2^63 - 1");
        return Err(error.with_hint("Leave out --gas-limit for the usual one."));
    }
    let begun = OffsetDateTime::parse(&settings.timestamp, &Rfc3339).ok();
    let begun = begun.and_then(|time| u64::try_from(time.unix_timestamp()).ok());
    let begun = begun.ok_or_else(|| Code::MALFORMED.because("its timestamp is not in RFC 3339"))?;
    let known = KNOWN_NETWORKS.iter().find(|it| it.0 == terms.network.name);
    let date = known.map_or(begun, |it| it.1);
    let of = |it: &ValidatorTerms| {
        Ok(Operations {
            registration: Preferences::new(Address(it.fee_recipient), settings.gas_limit.0, date)?,
            deposit: deposit::Terms::new(
                Address(it.withdrawal_address),
                settings.compounding,
                amount,
            )?
            .on(&terms.network)?,
        })
    };
    terms.validators.iter().map(of).collect()
}

impl Cluster {
    pub const FILE: &str = "cluster.json";

    /// Checks the terms, derives each validator's committee and operations, and computes the id.
    pub fn new(mut terms: Terms) -> Result<Self> {
        terms.network.check()?;
        check_is_runnable(&terms)?;
        let roster = Roster::new(
            terms.scheme,
            KeyType::Bls,
            terms.threshold.0,
            terms.members.clone(),
        )?;
        let roster = roster.in_epoch(terms.epoch, &terms.context)?;
        let committees = terms.validators.iter().map(|validator| {
            roster.committee(&KeyRecord {
                group_public_key: validator.group_public_key.0.into(),
                public_shares: validator.public_shares.clone(),
            })
        });
        let committees = committees.collect::<Result<_>>()?;
        let operations = match &terms.previous {
            Some(previous) => terms.check_follows(previous).map(|()| Vec::new())?,
            None => operations(&terms)?,
        };
        terms.id = terms.computed_id();
        Ok(Self {
            terms,
            committees,
            operations,
        })
    }

    pub fn read(json: &Json<'_>) -> Result<Self> {
        let terms = Terms::from_json(json)?;
        if terms.computed_id() != terms.id {
            let cause = "it was changed: its contents do not give its id";
            return Err(Code::CLUSTER_CHANGED.because(cause));
        }
        Self::new(terms).map_err(|fault| match fault.code() {
            Code::USAGE => Code::MALFORMED.because(fault.message()),
            _ => fault,
        })
    }

    /// Gives the ENRs of the nodes in the previous lock. A new cluster has none.
    pub fn previous_records(&self) -> Vec<Enr> {
        let operators = self
            .terms
            .previous
            .iter()
            .flat_map(|it| &it.cluster_definition.operators);
        operators.flat_map(|it| it.enr.parse()).collect()
    }
}
