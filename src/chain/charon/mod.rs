//! The cluster locks of Obol's charon, which list a cluster's validators and public shares.

mod hash;
mod lock;

use self::lock::{Lock, Validator};
use super::bls::Signed;
use super::bytes::Fixed;
use super::ethereum::address::Address;
use super::ethereum::network::Domain;
use super::ethereum::{self, Expected};
use super::report::{Report, all_pass};
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::document::choice::KeyType;
use crate::document::committee::{Committee, Member};
use crate::document::rules::Scheme;
use crate::error::{Code, Locate, Result};
use crate::runtime::parallel;
use crate::scheme::bls::keys::{Hashed, PublicKey, Signature};
use crate::scheme::bls::summable::Summable;
use crate::scheme::bls::variant::MinPk;

/// Checks a lock and gives each validator's committee, in the lock's order. `check_shares` must
/// show that a committee's public shares belong to its group key.
pub fn verify(
    json: &Json<'_>,
    expected: &Expected,
    allow_unchecked_hash: bool,
    check_shares: impl Fn(Committee) -> Result<()>,
    report: &mut Report,
) -> Result<Vec<Committee>> {
    let lock = Lock::read(json)?;
    let (definition, validators) = (&lock.cluster_definition, &lock.distributed_validators);
    let is_hashed = hash::VERSIONS.contains(&lock.minor_version()?);
    let unhashed = format!(
        "sigfold cannot recompute the hash of a {} lock",
        definition.version
    );
    // Only the hash vouches for the version, so a forger may claim whichever is checked least.
    if !is_hashed && !allow_unchecked_hash {
        let hint = "If the lock comes from a source that you trust, pass --allow-unchecked-hash.";
        return Err(Code::UNSUPPORTED_CHAIN_DATA
            .because(unhashed)
            .with_hint(hint));
    }
    report.check_against("lock_hash", is_hashed.then_some(json), |json| {
        hash::check(json, &lock)
    })?;
    report.check("signature_aggregate", check_aggregate(&lock))?;

    let committees = validators.iter().map(|validator| {
        let checked = committee(validator, definition.threshold.0)
            .and_then(|committee| check_shares(committee.clone()).map(|()| committee));
        checked.at(format_args!(
            "validator {}",
            validator.distributed_public_key
        ))
    });
    let committees = committees.collect::<Result<Vec<_>>>()?;
    report.checked.push("public_shares");

    check_deposits(&lock)?;
    let all_have_deposits = validators.iter().all(|it| it.deposits().next().is_some());
    report.passed_for("deposits", all_have_deposits);
    check_registrations(&lock)?;
    let all_are_registered = validators.iter().all(|it| it.registration().is_some());
    report.passed_for("builder_registrations", all_are_registered);

    if !is_hashed {
        // A deposit's signature covers both values, and nothing else that was checked does.
        let is_asked = expected.network.is_some() || expected.withdrawal_address.is_some();
        if is_asked && !all_have_deposits {
            let cause = format!("{unhashed}, so nothing vouches for its network or its addresses");
            return Err(Code::UNSUPPORTED_CHAIN_DATA.because(cause));
        }
        report.warn(format!("{unhashed}, so nothing vouches for its definition"));
    }
    check_expected(&lock, expected, report)?;
    report.not_checked.push("operator_signatures");
    report.fact("count", validators.len());
    report.fact("threshold", definition.threshold);
    report.fact("operators_count", definition.operators.len());
    if is_hashed {
        report.fact("lock_hash", &lock.lock_hash.0);
    }
    Ok(committees)
}

/// A validator's committee. The operator whose folder is `node<i>` holds the share at i + 1.
fn committee(validator: &Validator, threshold: u64) -> Result<Committee> {
    let members = (0..).zip(&validator.public_shares).map(|(node, share)| {
        Ok(Member {
            index: Some(Integer(node + 1)),
            ..Member::new(format!("node{node}").parse()?, share.0.clone())
        })
    });
    let members = members.collect::<Result<_>>()?;
    let group_key = validator.distributed_public_key.0.into();
    Committee::of_shares(
        Scheme::Threshold,
        KeyType::Bls,
        threshold,
        group_key,
        members,
    )
}

/// Checks `signature_aggregate`, the sum of every share's signature on the lock's hash.
fn check_aggregate(lock: &Lock) -> Result<()> {
    let shares = lock
        .distributed_validators
        .iter()
        .flat_map(|it| &it.public_shares);
    let shares: Vec<_> = shares.collect();
    let keys = parallel::map(&shares, 16, |share| PublicKey::<MinPk>::decode(&share.0));
    let keys = keys.into_iter().collect::<Option<Vec<_>>>();
    let keys =
        keys.ok_or_else(|| Code::INVALID_KEY.because("a public share is not a valid key"))?;
    let sum = PublicKey::<MinPk>::from_point(*Summable::vouched_for(keys, None).total());
    match sum.zip(Signature::decode(&lock.signature_aggregate.0)) {
        Some((key, signature)) if key.verifies(&Hashed::new(&lock.lock_hash.0), &signature) => {
            Ok(())
        }
        _ => Err(Code::INVALID_SIGNATURE
            .because("its signature_aggregate is not valid")
            .with_hint("Get a fresh copy.")),
    }
}

fn check_signed(what: &str, signed: &[Signed<'_>]) -> Result<()> {
    let keys = signed.iter().map(|item| const_hex::encode(item.key));
    let fault = format!("the signature of a {what} is not valid for");
    all_pass(
        Code::INVALID_SIGNATURE,
        &fault,
        keys.zip(ethereum::judge(signed)),
    )
}

fn check_deposits(lock: &Lock) -> Result<()> {
    let mut signed = Vec::new();
    for (validator, addresses) in lock.validators() {
        let key = &validator.distributed_public_key;
        for deposit in validator.deposits() {
            let message = deposit.message()?;
            let root = message.data_root(&Fixed::of(&deposit.signature)?);
            let address = addresses.withdrawal_address.map(Address);
            if message.key != *key
                || !address.is_some_and(|address| address.is_paid_by(&message.credentials))
                || deposit
                    .deposit_data_root
                    .is_some_and(|stated| stated != root)
            {
                let cause = format!("a deposit for {key} has another key, address or root");
                return Err(Code::INVALID_LOCK.because(cause));
            }
            signed.push(Signed {
                key: &key.0,
                message: message.signing_root(lock.cluster_definition.fork_version),
                signature: &deposit.signature,
            });
        }
    }
    check_signed("deposit", &signed)
}

fn check_registrations(lock: &Lock) -> Result<()> {
    let domain = Domain::builder(lock.cluster_definition.fork_version);
    let mut signed = Vec::new();
    for (validator, addresses) in lock.validators() {
        let key = &validator.distributed_public_key;
        let Some(registration) = validator.registration() else {
            continue;
        };
        let message = &registration.message;
        if *message.pubkey != key.0
            || addresses
                .fee_recipient_address
                .is_none_or(|it| *message.fee_recipient != it.0)
        {
            let cause = format!("the builder registration of {key} has another key or address");
            return Err(Code::INVALID_LOCK.because(cause));
        }
        signed.push(Signed {
            key: &key.0,
            message: domain.signing_root(hash::registration_message(message)?),
            signature: &registration.signature,
        });
    }
    check_signed("builder registration", &signed)
}

fn check_expected(lock: &Lock, expected: &Expected, report: &mut Report) -> Result<()> {
    report.check_against("network", expected.network.as_ref(), |network| {
        let stated = lock.cluster_definition.fork_version;
        let fault = format!("it is not for {}, but for fork version", network.name);
        all_pass(
            Code::WRONG_NETWORK,
            &fault,
            [(stated, stated == network.genesis_fork_version)],
        )
    })?;
    report.check_against(
        "withdrawal_address",
        expected.withdrawal_address,
        |address| {
            let each = lock.validators().map(|(validator, addresses)| {
                (
                    validator.distributed_public_key,
                    addresses.withdrawal_address == Some(address.0),
                )
            });
            let fault = format!("withdrawals do not go to {address}");
            all_pass(Code::WRONG_WITHDRAWAL_ADDRESS, &fault, each)
        },
    )?;
    report.check_against("public_key", expected.public_key, |key| {
        let is_listed = lock
            .validators()
            .any(|(it, _)| it.distributed_public_key == key);
        all_pass(
            Code::WRONG_KEY,
            "it has no validator with this key",
            [(key, is_listed)],
        )
    })
}
