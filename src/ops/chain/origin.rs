//! Comparing a request with the network and addresses that its committees recorded from the cluster
//! lock that they were imported from.

use crate::chain::ethereum::ValidatorKey;
use crate::chain::ethereum::action::Action;
use crate::chain::ethereum::address::Address;
use crate::chain::ethereum::network::Network;
use crate::document::committee::Origin;
use crate::error::{Code, Result, abridged, counted, some_of};
use crate::ops::Env;

/// Names the address, withdrawal or fee recipient, in which the action differs from the cluster's
/// lock. It gives `None` if they agree or the lock records no such address.
fn other_address(origin: &Origin, key: ValidatorKey, action: &Action) -> Option<&'static str> {
    let address = |text: &Option<String>| text.as_ref()?.parse::<Address>().ok();
    if let Action::Deposit(terms) = action {
        let is_same =
            address(&origin.withdrawal_address)?.is_paid_by(&terms.message(key).credentials);
        return (!is_same).then_some("withdrawal address");
    }
    let Action::Registration(preferences) = action else {
        return None;
    };
    let is_same = address(&origin.fee_recipient)?.0 == preferences.message(key).fee_recipient;
    (!is_same).then_some("fee recipient")
}

/// Refuses a request for another network than the cluster's, since an exit that was signed for the
/// wrong network would prove useless on the day that it is needed. An address that differs from the
/// lock's may be intended, and so gets only a warning.
pub fn check<'a>(
    env: &Env<'_>,
    network: &Network,
    items: impl IntoIterator<Item = (Option<&'a Origin>, ValidatorKey, Action)>,
) -> Result<()> {
    let (mut kind, mut differing) = (None, Vec::new());
    for (origin, key, action) in items {
        let Some(origin) = origin else { continue };
        if *origin.genesis_fork_version != network.genesis_fork_version.0 {
            let unnamed = || {
                format!(
                    "the network of fork version {}",
                    origin.genesis_fork_version
                )
            };
            let own = abridged(origin.network.clone().unwrap_or_else(unnamed));
            let cause = format!(
                "validator {key} is of a cluster on {own}, not on {}",
                network.name
            );
            let error = Code::REQUEST_MISMATCH.because(cause).blaming([key]);
            return Err(error.with_hint("Make the request again, for the cluster's network."));
        }
        if let Some(other) = other_address(origin, key, &action) {
            kind = Some(other);
            differing.push(key);
        }
    }
    if let Some(kind) = kind {
        let (count, keys) = (counted(differing.len(), "validator"), some_of(&differing));
        let cause = format!("the cluster's lock has another {kind} for {count}: {keys}");
        env.ui
            .warn(&Code::UNUSUAL_CHAIN_DATA.because(cause).blaming(differing));
    }
    Ok(())
}
