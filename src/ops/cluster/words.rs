//! What a person is told of a cluster's terms.

use std::collections::BTreeMap;

use crate::chain::charon::cluster::{Cluster, KNOWN_NETWORKS};
use crate::chain::ethereum::address::Address;
use crate::error::{Code, Error, abridged, counted};

/// Describes the terms that a member agrees to, as lines of text. The validators come first, so
/// that a long list of them cannot push the rest off the screen.
pub fn describe(cluster: &Cluster) -> Vec<String> {
    let (terms, settings) = (&cluster.terms, &cluster.terms.settings);
    let (mut lines, mut by_addresses) = (Vec::new(), BTreeMap::<_, usize>::new());
    for validator in &terms.validators {
        lines.push(format!("Validator 0x{}", validator.group_public_key));
        *by_addresses
            .entry((validator.withdrawal_address, validator.fee_recipient))
            .or_default() += 1;
    }
    lines.extend(
        terms.members.iter().enumerate().map(|(node, member)| {
            format!("Node {node} is {}: {}", member.name, member.fingerprint())
        }),
    );
    lines.push(format!(
        "Cluster `{}` of {}: {} on {}, threshold {} of {}",
        settings.name,
        abridged(&settings.timestamp),
        counted(terms.validators.len(), "validator"),
        terms.network.name,
        terms.threshold,
        terms.members.len()
    ));
    if let Some(previous) = &terms.previous {
        lines.push(format!(
            "It keeps the deposits and registrations of lock {}",
            previous.lock_hash
        ));
        for ((withdrawals, fees), count) in by_addresses {
            let (count, withdrawals, fees) = (
                counted(count, "validator"),
                Address(withdrawals),
                Address(fees),
            );
            lines.push(format!(
                "For {count}: withdrawal address {withdrawals}, fee recipient {fees}"
            ));
        }
    } else {
        // Each distinct pair of withdrawal address and fee recipient is shown once, so that one
        // validator's odd address cannot hide in a long list.
        for (validator, operations) in terms.validators.iter().zip(&cluster.operations) {
            if let Some(count) =
                by_addresses.remove(&(validator.withdrawal_address, validator.fee_recipient))
            {
                lines.extend(
                    operations
                        .actions()
                        .iter()
                        .flat_map(|it| it.summary(count, &terms.network)),
                );
            }
        }
    }
    lines.push(format!("Cluster id: {}", terms.id));
    lines
}

/// Gives a warning for a threshold that charon would not have chosen, and for a network that charon
/// does not know without extra flags.
pub fn oddities(cluster: &Cluster) -> Vec<Error> {
    let (terms, nodes) = (&cluster.terms, cluster.terms.members.len() as u64);
    let (mut warnings, threshold, usual) = (Vec::new(), terms.threshold.0, (2 * nodes).div_ceil(3));
    if threshold != usual {
        let cause = format!("the threshold is {threshold} of {nodes}, and charon's own is {usual}");
        warnings.push(Code::UNUSUAL_CLUSTER.because(cause).with_hint(match threshold < usual {
            true => format!("Its consensus needs {usual} nodes anyway, so this only lets fewer steal the key."),
            false => "The validators will miss their duties with fewer nodes down than charon allows for.".into(),
        }));
    }
    if !KNOWN_NETWORKS
        .iter()
        .any(|(name, _)| *name == terms.network.name)
    {
        let cause = format!(
            "charon does not know network {} by itself",
            terms.network.name
        );
        warnings.push(
            Code::UNUSUAL_CLUSTER
                .because(cause)
                .with_hint("Run it with its --testnet-* flags."),
        );
    }
    warnings
}
