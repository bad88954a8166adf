//! Sui's checkpoints.
//!
//! Validators with two thirds of an epoch's weight sign each checkpoint's summary, and their BLS
//! signatures are summed. The last summary of an epoch lists the validators of the next. So one
//! trusted committee, or the digest of one such summary, proves every later checkpoint.

pub mod checkpoint;
pub mod committee;
mod sync;
pub mod values;
pub mod wire;

pub use self::sync::{Trust, verify};

use self::checkpoint::Checkpoint;
use crate::codec::json::Json;
use crate::codec::reply::Fields;
use crate::error::{Code, Result};

/// Whether the fields are a reply to `sui_getCheckpoint`, which does not say who signed. It is
/// recognized only so that the error can say why it cannot be verified.
fn lacks_signers(fields: &Fields<'_>) -> bool {
    fields.has_all(&["sequenceNumber", "validatorSignature"])
}

pub fn recognizes(fields: &Fields<'_>) -> bool {
    fields.has_all(&["data", "auth_signature"]) || lacks_signers(fields)
}

/// Whether the fields are a reply to `suix_getCommitteeInfo`, which lists a committee.
pub fn recognizes_roster(fields: &Fields<'_>) -> bool {
    fields.has_all(&["epoch", "validators"])
}

/// Reads a certified checkpoint summary in JSON.
pub fn read(json: &Json<'_>) -> Result<Checkpoint> {
    if lacks_signers(&Fields::of(json)) {
        let cause =
            "a reply to sui_getCheckpoint does not say who signed, so it cannot be verified";
        let hint = "Fetch the checkpoint's .binpb.zst or .chk file from an archive.";
        return Err(Code::UNSUPPORTED_CHAIN_DATA.because(cause).with_hint(hint));
    }
    Checkpoint::new(json.object()?)
}
