//! Joins a committee's document to its scheme's mathematics, so that signing, combining and
//! verifying are each written once for every scheme. Nothing here touches a file.

mod checked;
mod ed25519;
pub mod handover;
pub mod labels;
pub mod lattice;
pub mod message;
pub mod multisig;
pub mod partial;
pub mod plain;
mod points;
mod scheme_keys;
pub mod threshold;

pub use self::checked::Checked;
pub use self::plain::keys_cancel;
use self::scheme_keys::SchemeKeys;
pub use self::scheme_keys::{Contribution, KeyCheck, MemberSecret, Verifier};
use crate::document::choice::placed;
use crate::document::committee::Committee;
use crate::document::rules::Construction;
use crate::error::Result;
use crate::runtime::progress::Progress;

/// A committee's keys, not yet joined to it.
pub struct Keys(Box<dyn SchemeKeys>);

impl Keys {
    pub fn decode(committee: &Committee, check: KeyCheck<'_>) -> Result<Self> {
        Ok(Self(match committee.scheme.rules().construction {
            Construction::BlsMultisig(sum) => {
                placed!(committee.key_type, V => Box::new(multisig::load::<V>(committee, sum, check)?))
            }
            Construction::Threshold(_) => {
                placed!(committee.key_type, V => Box::new(threshold::load::<V>(committee, check)?))
            }
            Construction::HalfAggregate => Box::new(ed25519::load(committee, check)?),
            Construction::Lattice(_) => Box::new(lattice::load(committee)?),
        }))
    }

    /// Checks `committee` in full, except for each key and proof of possession that is in `earlier`
    /// too, and so has been checked.
    pub fn decode_after(
        committee: &Committee,
        earlier: &Checked,
        progress: &dyn Progress,
    ) -> Result<Self> {
        let Construction::BlsMultisig(sum) = committee.scheme.rules().construction else {
            return Self::decode(committee, KeyCheck::Full(progress));
        };
        Ok(Self(placed!(committee.key_type, V => {
            Box::new(multisig::check_in_full::<V>(committee, sum, progress, Some(earlier))?)
        })))
    }

    /// Joins the keys to `committee`, which must be the one that they were decoded from.
    pub fn of(self, committee: Committee) -> Checked {
        Checked::new(committee, self.0)
    }
}
