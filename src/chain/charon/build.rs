//! Builds a cluster's lock and its deposit data from the terms that its members agreed to.

use std::collections::BTreeMap;

use super::cluster::{Cluster, Operations};
use super::enr::Enr;
use super::lock::{self, Addresses, Definition, Lock, Operator, Validator};
use super::spelling::Bytes;
use super::terms::{Terms, ValidatorTerms};
use super::unsigned::UnsignedLock;
use crate::chain::bytes::Fixed;
use crate::chain::ethereum::deposit;
use crate::codec::hex::Hex;
use crate::codec::number::Integer;
use crate::error::Result;

/// The lock version that sigfold writes. Most releases of charon read it, and later versions add
/// nothing that sigfold needs.
const VERSION: &str = "v1.10.0";

impl Cluster {
    /// Builds the cluster's lock, which is not yet signed. `records` are the nodes' ENRs, and
    /// `signatures` holds each validator's own signatures on its [`Operations::actions`].
    pub fn lock(&self, records: &[Enr], signatures: &[[Hex; 2]]) -> Result<UnsignedLock> {
        let terms = &self.terms;
        let mut validators = match &terms.previous {
            Some(previous) => previous.distributed_validators.clone(),
            None => {
                let each = terms
                    .validators
                    .iter()
                    .zip(&self.operations)
                    .zip(signatures);
                each.map(|((it, operations), signed)| validator(it, operations, signed))
                    .collect()
            }
        };
        for (validator, committee) in validators.iter_mut().zip(&self.committees) {
            let shares = committee
                .members
                .iter()
                .map(|it| Bytes(it.public_key.clone()));
            validator.public_shares = shares.collect();
        }
        UnsignedLock::new(Lock {
            cluster_definition: definition(terms, records),
            distributed_validators: validators,
            signature_aggregate: Bytes::default(),
            lock_hash: Bytes::default(),
            node_signatures: None,
        })
    }

    /// Gives the lock's deposits in the form that the staking launchpad reads, grouped by amount.
    pub fn deposits(&self, lock: &Lock) -> Result<BTreeMap<u64, Vec<deposit::Deposit>>> {
        let mut by_amount = BTreeMap::<_, Vec<_>>::new();
        for listed in lock
            .distributed_validators
            .iter()
            .flat_map(Validator::deposits)
        {
            let signature = Fixed::of(&listed.signature)?;
            let entry = deposit::Deposit::new(&listed.message()?, &self.terms.network, signature);
            by_amount.entry(listed.amount.0).or_default().push(entry);
        }
        Ok(by_amount)
    }
}

/// Builds a lock's `cluster_definition`, without its hashes. No Ethereum account signs for the
/// creator or an operator, so their addresses and signatures stay blank.
fn definition(terms: &Terms, records: &[Enr]) -> Definition {
    let amounts_gwei = &terms.settings.amounts_gwei;
    let operators = records.iter().map(|it| Operator {
        enr: it.text.clone(),
        ..Operator::default()
    });
    let addresses = terms.validators.iter().map(|it| Addresses {
        fee_recipient_address: Some(it.fee_recipient),
        withdrawal_address: Some(it.withdrawal_address),
    });
    Definition {
        name: terms.settings.name.clone(),
        creator: lock::Creator::default(),
        operators: operators.collect(),
        uuid: terms.settings.uuid.clone(),
        version: VERSION.into(),
        timestamp: terms.settings.timestamp.clone(),
        num_validators: Integer(terms.validators.len() as u64),
        threshold: terms.threshold,
        validators: addresses.collect(),
        dkg_algorithm: terms.settings.dkg_algorithm.clone(),
        fork_version: terms.network.genesis_fork_version,
        deposit_amounts: (!amounts_gwei.is_empty()).then(|| amounts_gwei.clone()),
        consensus_protocol: terms.settings.consensus_protocol.clone(),
        target_gas_limit: terms.settings.gas_limit,
        compounding: terms.settings.compounding,
        config_hash: Bytes::default(),
        definition_hash: Bytes::default(),
    }
}

/// Builds a validator's entry in a lock. The caller fills in the public shares.
fn validator(terms: &ValidatorTerms, operations: &Operations, signatures: &[Hex; 2]) -> Validator {
    let (key, [on_registration, on_deposit]) = (terms.group_public_key, signatures.clone());
    let (registration, deposit) = (
        operations.registration.message(key),
        operations.deposit.message(key),
    );
    Validator {
        distributed_public_key: key,
        public_shares: Vec::new(),
        builder_registration: Some(lock::Registration {
            message: lock::RegistrationMessage {
                fee_recipient: registration.fee_recipient.0.into(),
                gas_limit: registration.gas_limit,
                timestamp: registration.timestamp.0.cast_signed(),
                pubkey: key.0.into(),
            },
            signature: on_registration,
        }),
        deposit_data: None,
        partial_deposit_data: Some(vec![lock::Deposit {
            pubkey: key.0.into(),
            withdrawal_credentials: deposit.credentials.0.into(),
            amount: Integer(deposit.amount_gwei),
            signature: on_deposit,
            deposit_data_root: None,
        }]),
    }
}
