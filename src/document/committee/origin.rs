//! What a committee remembers of the cluster lock that it was imported from.

use serde::{Deserialize, Serialize};

use crate::codec::hex::Hex;
use crate::codec::json::Json;
use crate::error::Result;

/// The committee's id does not cover this, so whoever carries the file can change it. It catches
/// accidents: it may make sigfold refuse or warn, and never decides what is signed.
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
    pub(super) fn in_committee(json: &Json<'_>) -> Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Fields {
            cluster: Option<Origin>,
        }
        Ok(json.object::<Fields>()?.cluster)
    }
}
