//! The values that a verifier requires a file to have. None of them comes from that file, since a
//! thief's file agrees with itself too.

use std::collections::BTreeSet;

use super::ValidatorKey;
use super::address::Address;
use super::network::Network;
use crate::chain::report::{Report, all_pass};
use crate::error::{Code, Result, counted, some_of};

#[derive(Default)]
pub struct Expected {
    pub network: Option<Network>,
    pub public_key: Option<ValidatorKey>,
    /// The group keys of several committees, used in place of `public_key`. The file under
    /// verification may have no other keys.
    pub public_keys: Option<BTreeSet<ValidatorKey>>,
    pub withdrawal_address: Option<Address>,
    pub amount_gwei: Option<u64>,
    pub fee_recipient: Option<Address>,
    pub gas_limit: Option<u64>,
}

impl Expected {
    /// Fails if one of a file's `keys` is not expected, and warns of expected keys that the file
    /// lacks. `entry` is the noun for an entry in messages, such as "deposit".
    pub fn check_keys(
        &self,
        entry: &str,
        keys: &[ValidatorKey],
        report: &mut Report,
    ) -> Result<()> {
        let only = self.public_key.map(|key| BTreeSet::from([key]));
        let allowed = self.public_keys.as_ref().or(only.as_ref());
        report.check_against("public_key", allowed, |allowed| {
            let each = keys.iter().map(|key| (key, allowed.contains(key)));
            all_pass(
                Code::WRONG_KEY,
                &format!("the {entry} is for another key"),
                each,
            )
        })?;
        let present: BTreeSet<_> = keys.iter().collect();
        let absent = allowed
            .into_iter()
            .flatten()
            .filter(|key| !present.contains(key));
        let absent = Vec::from_iter(absent);
        if !absent.is_empty() {
            let (count, names) = (counted(absent.len(), "committee"), some_of(&absent));
            report.warn(format!("it has no {entry} for {count}: {names}"));
        }
        Ok(())
    }
}
