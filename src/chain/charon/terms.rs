//! The `cluster` document: all that the members agree to before they make a lock, and the id that
//! stands for it.

use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::{hash, spelling};
use crate::chain::bytes::Fixed;
use crate::chain::ethereum::ValidatorKey;
use crate::chain::ethereum::network::Network;
use crate::codec::hex::{Digest, Hex};
use crate::codec::number::Integer;
use crate::document::Document;
use crate::document::dkg::roster::Party;
use crate::document::rules::Scheme;
use crate::error::{Code, Result};
use crate::scheme::transcript::Transcript;

/// A cluster's fields, before any check.
#[derive(Deserialize, Serialize)]
pub struct Terms {
    pub id: Digest,
    pub network: Network,
    pub settings: Settings,
    pub scheme: Scheme,
    /// The epoch of the validators' committees. It and `context` go into the committees' ids, along
    /// with the scheme, the threshold and the members.
    pub epoch: Integer,
    pub context: String,
    pub threshold: Integer,
    pub members: Vec<Party>,
    pub validators: Vec<ValidatorTerms>,
    /// After a reshare, the lock whose settings, deposits and registrations are kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<Lock>,
}

impl Document for Terms {
    const KIND: &'static str = "cluster";
    const LIMIT: usize = 128 << 20;
}

/// The fields of a lock's definition that neither the members nor the validators decide.
#[derive(PartialEq, Deserialize, Serialize)]
pub struct Settings {
    pub name: String,
    pub uuid: String,
    pub timestamp: String,
    pub dkg_algorithm: String,
    pub consensus_protocol: String,
    pub gas_limit: Integer,
    pub compounding: bool,
    /// The amounts of each validator's deposits. The list is empty if a previous lock left the
    /// amounts to charon.
    pub amounts_gwei: Vec<Integer>,
}

#[derive(Deserialize, Serialize)]
pub struct ValidatorTerms {
    pub group_public_key: ValidatorKey,
    /// The validator's public shares, end to end in the members' order.
    pub public_shares: Hex,
    #[serde(serialize_with = "spelling::address")]
    pub withdrawal_address: Fixed<20>,
    #[serde(serialize_with = "spelling::address")]
    pub fee_recipient: Fixed<20>,
}

impl Settings {
    /// Takes the settings from a lock, reading only the fields that its hashes cover. A lock from
    /// before v1.10 has its gas limit in its registrations alone.
    pub fn of(lock: &Lock) -> Result<Self> {
        let (definition, minor) = (&lock.cluster_definition, lock.minor_version()?);
        let mut validators = lock.distributed_validators.iter();
        let registered = validators.find_map(|it| Some(it.registration()?.message.gas_limit));
        Ok(Self {
            name: definition.name.clone(),
            uuid: definition.uuid.clone(),
            timestamp: definition.timestamp.clone(),
            dkg_algorithm: definition.dkg_algorithm.clone(),
            consensus_protocol: match minor {
                9.. => definition.consensus_protocol.clone(),
                _ => String::new(),
            },
            gas_limit: match minor {
                10.. => definition.target_gas_limit,
                _ => registered.unwrap_or_default(),
            },
            compounding: minor >= 10 && definition.compounding,
            amounts_gwei: definition.deposit_amounts.clone().unwrap_or_default(),
        })
    }
}

impl Terms {
    pub fn computed_id(&self) -> Digest {
        let (network, settings) = (&self.network, &self.settings);
        let mut transcript = Transcript::sha256("sigfold/v1/cluster/id")
            .bytes(&network.name)
            .bytes(network.genesis_fork_version.0)
            .bytes(network.exit_fork_version.0)
            .bytes(network.genesis_validators_root)
            .bytes(&settings.name)
            .bytes(&settings.uuid)
            .bytes(&settings.timestamp)
            .bytes(&settings.dkg_algorithm)
            .bytes(&settings.consensus_protocol)
            .number(settings.gas_limit.0)
            .number(settings.compounding.into())
            .number(settings.amounts_gwei.len() as u64);
        for amount in &settings.amounts_gwei {
            transcript.push_number(amount.0);
        }
        transcript.push_bytes(self.scheme.name());
        transcript.push_number(self.epoch.0);
        transcript.push_bytes(&self.context);
        transcript.push_number(self.threshold.0);
        transcript.push_number(self.members.len() as u64);
        for member in &self.members {
            transcript.push_bytes(member.name.as_str());
            transcript.push_number(member.index.0);
            transcript.push_bytes(member.fingerprint());
        }
        transcript.push_number(self.validators.len() as u64);
        for validator in &self.validators {
            transcript.push_bytes(validator.group_public_key.0);
            transcript.push_bytes(&validator.public_shares);
            transcript.push_bytes(validator.withdrawal_address.0);
            transcript.push_bytes(validator.fee_recipient.0);
        }
        let previous = self.previous.as_ref().map(|lock| &*lock.lock_hash);
        Digest(transcript.bytes(previous.unwrap_or_default()).finish())
    }

    /// Checks that `previous` has its stated hash, and that these terms keep its network, settings,
    /// validators and addresses. Members are shown only the terms and that hash, so without this
    /// check the new lock could inherit deposits and registrations that they never approved.
    pub(super) fn check_follows(&self, previous: &Lock) -> Result<()> {
        previous.check_shape()?;
        let kept = previous.validators().map(|(validator, addresses)| {
            let key = validator.distributed_public_key;
            Some((
                key,
                addresses.withdrawal_address?,
                addresses.fee_recipient_address?,
            ))
        });
        let stated = self.validators.iter();
        let stated =
            stated.map(|it| Some((it.group_public_key, it.withdrawal_address, it.fee_recipient)));
        let follows = hash::VERSIONS.contains(&previous.minor_version()?)
            && hash::check(previous).is_ok()
            && previous.cluster_definition.fork_version == self.network.genesis_fork_version
            && Settings::of(previous)? == self.settings
            && kept.eq(stated);
        let cause = "its terms are not those of the previous lock that it names";
        follows
            .then_some(())
            .ok_or_else(|| Code::CLUSTER_CHANGED.because(cause))
    }
}
