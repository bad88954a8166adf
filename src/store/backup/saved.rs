//! One key or share as a backup holds it.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::document::Document;
use crate::document::committee::Committee;
use crate::document::name::KeyName;
use crate::document::secret::{Secret, ShareDocument};
use crate::error::{Code, Result};
use crate::scheme::bls::sharing::Share;
use crate::signing::threshold::is_share_of;

/// One item of a backup's `entries`. Its JSON is borrowed, so that the secret stays in the caller's
/// buffer, which is wiped.
#[derive(Deserialize, Serialize)]
pub struct Saved<'a> {
    pub name: String,
    /// A `secret-key` or `share` document.
    #[serde(borrow)]
    pub secret: &'a RawValue,
    /// A share's committee.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub committee: Option<&'a RawValue>,
}

pub enum Opened {
    Key(Secret),
    Share(Box<Committee>, ShareDocument),
}

impl Saved<'_> {
    pub fn name(&self) -> Result<KeyName> {
        let unnamed = |_| Code::MALFORMED.because("no key has such a name");
        self.name.parse().map_err(unnamed)
    }

    /// Parses the secret, and checks a share against its committee. Writing a backup makes this
    /// check too, so an entry that could not be restored is found when the backup is made.
    pub fn open(&self) -> Result<Opened> {
        let secret = self.secret.get().as_bytes();
        let Some(committee) = self.committee else {
            return Secret::from_file(secret).map(Opened::Key);
        };
        let committee = Committee::from_file(committee.get().as_bytes())?;
        let document = ShareDocument::parse(secret)?;
        let member = document.member_in(&committee);
        let share = member.zip(Share::decode(&document.secret.0));
        if !share.is_some_and(|(member, share)| is_share_of(&committee, member, &share)) {
            return Err(Code::STORE_DAMAGED.because("a share does not match its committee"));
        }
        Ok(Opened::Share(committee.into(), document))
    }
}
