//! Handovers: making the next committee, approving it, and following the chain.

mod approving;
mod following;
mod next;
mod schemes;

use serde_json::{Value, json};

use crate::fixture::{Group, secret};
use crate::support::oracle::{self, Point, Transcript};
use crate::support::{bytes, hex};

/// The 80 bytes of a handover, from the manual.
fn payload(old: &Value, next: &Value) -> Vec<u8> {
    let outgoing = Transcript::new("sigfold/v1/handover").bytes(bytes(&old["id"]));
    [
        b"sigfold/multisig".into(),
        outgoing.sha256(),
        bytes(&next["id"]),
    ]
    .concat()
}

/// A handover from a `pop` committee of `bls` keys, signed by the second library with the secrets of
/// these members. No journal stands in its way.
fn signed_by(old: &Value, next: &Value, members: &[usize]) -> Value {
    let (mut bitmap, message) = (0_u8, payload(old, next));
    for member in members {
        let mut listed = old["members"].as_array().unwrap().iter();
        let position = listed.position(|it| it["name"] == format!("v-{member}"));
        bitmap |= 1 << position.unwrap();
    }
    let signature: Point =
        oracle::sign("bls", members.iter().map(|&it| secret(it)).sum(), &message);
    json!({
        "type": "sigfold/handover", "version": 1, "next": next,
        "certificate": {
            "type": "sigfold/certificate", "version": 1, "committee": old["id"], "scheme": "pop",
            "message_sha256": next["id"], "bitmap": hex([bitmap]), "signature": signature.hex(),
        },
    })
}

/// Every member in the store approves the committee in the file `next`. The handover goes to `h/`.
fn hand_over(group: &Group, old: &str, next: &str) -> Value {
    let terms = format!("--committee {old} --handover {next}");
    group.save_lines("parts", &format!("sign --all {terms} --yes"));
    group.save(&format!("h/to-{next}"), &format!("combine {terms} parts"))
}
