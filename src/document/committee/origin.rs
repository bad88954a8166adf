//! What a committee remembers of the cluster lock that it was imported from.

use serde::{Deserialize, Serialize};

use crate::codec::hex::Hex;
use crate::codec::json::Json;
use crate::error::Result;

/// The most bytes in a text field. It is the limit on a network's name, and an address is shorter.
const MAX_TEXT_BYTES: usize = 64;

/// The network and addresses of the cluster lock that a committee was imported from. The
/// committee's id does not cover them, so whoever carries the file can change them. They only catch
/// accidents: they may make sigfold refuse or warn, and never decide what is signed.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Origin {
    /// The name of the network, if it is built in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub network: Option<String>,
    pub genesis_fork_version: Hex,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub withdrawal_address: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fee_recipient: Option<String>,
}

impl Origin {
    /// Every field's bytes, with none for a field that is absent.
    pub fn fields(&self) -> [&[u8]; 4] {
        let [network, withdrawals, fees] =
            [&self.network, &self.withdrawal_address, &self.fee_recipient]
                .map(|text| text.as_deref().unwrap_or_default().as_bytes());
        [network, &self.genesis_fork_version, withdrawals, fees]
    }

    /// Whether its fields are of a size that a lock could have given.
    pub fn is_well_sized(&self) -> bool {
        self.genesis_fork_version.len() == 4
            && self.fields().iter().all(|it| it.len() <= MAX_TEXT_BYTES)
    }

    pub(super) fn in_committee(json: &Json<'_>) -> Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Fields {
            cluster: Option<Origin>,
        }
        Ok(json.object::<Fields>()?.cluster)
    }
}
