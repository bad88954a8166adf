//! The documents of a DKG: its parameters, its signed messages, and reports of its progress.

pub mod ceremony;
pub mod message;
pub mod place;
pub mod progress;
pub mod roster;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::choice::numbered;
use crate::codec::json;

crate::error::codes! {
    DKG_TOO_FEW_DEALERS = "dkg_too_few_dealers", Invalid,
        "Start a new ceremony, without the dealers at fault.";
    DKG_UNUSABLE_KEY = "dkg_unusable_key", Invalid,
        "A dealer cheated, most likely the last to deal. Start a new ceremony.";
    DKG_WRONG_SHARE = "dkg_wrong_share", Invalid,
        "You hold no share. Only a reshare by the other holders can give you one.";
    DKG_DISPUTED = "dkg_disputed", Invalid,
        "Gather everyone's files in one directory, renaming any that share a name, and run \
         `sigfold dkg status` to find who signed twice. Unless that finishes it, start a new \
         ceremony without them.";
    DKG_UNSUPPORTED_RESULT = "dkg_unsupported_result", Invalid,
        "Do not use the committee. Get a whole copy of the directory, and audit that.";
    DKG_INCOMPLETE_RESULT = "dkg_incomplete_result", Invalid,
        "Any member's `sigfold dkg step` writes the missing files again.";

    DKG_WRONG_CEREMONY = "dkg_wrong_ceremony", Refused,
        "Compare the id with the other members by another channel, and check --dir.";
    DKG_ROSTER_MISMATCH = "dkg_roster_mismatch", Refused,
        "Take no part. Send your `sigfold key show` again, and compare its fingerprint by phone.";
    DKG_CHANGED = "dkg_changed", Refused,
        "Find out who changed it. With the earlier file back in place, the ceremony goes on.";
    DKG_SIGNED_ALREADY = "dkg_signed_already", Refused,
        "Put back the files that this key wrote and acted on, or start a new ceremony.";
    DKG_NOT_ACCEPTED = "dkg_not_accepted", Refused,
        "Compare the `result` that `sigfold dkg step` prints with every member's.";
    RECIPIENT_REUSED = "recipient_reused", Refused,
        "Have each make a new identity. With --keep-identities, old shares stay recoverable.";
    SHARE_OF_ANOTHER_KEY = "share_of_another_key", Refused,
        "Do not deal: the new members would learn that share. Find out who made the ceremony. If \
         your own lock agrees with it, --pin the committees that you imported from that lock.";
    UNSAFE_THRESHOLD = "unsafe_threshold", Refused, "Choose a threshold of 2 or more.";

    DKG_WAITING = "dkg_waiting", NotYet,
        "Pass your copy of the directory on, fetch the others' files, and run it again.";

    OUTSIDE_PROOF = "outside_proof", Warning,
        "The manual's page on threshold BLS says what is proved.";
    DEALER_LEFT_OUT = "dealer_left_out", Warning, "The key is made from the other dealings.";
    DKG_SIGNED_TWICE = "dkg_signed_twice", Warning,
        "Keep both files: an audit needs them. They still get a share, until you reshare the key. \
         If nobody else is awaited and the ceremony still waits, start a new one without them.";
    OLD_SHARES_REMAIN = "old_shares_remain", Warning,
        "Once the new shares are backed up, delete every old identity and its backups.";
    UNCONFIRMED_COMMITTEE = "unconfirmed_committee", Warning,
        "Get a whole copy of the ceremony's directory, or --pin the id that its members saw.";
    KEYS_NOT_RESHARED = "keys_not_reshared", Warning,
        "Keep the old identities until those keys are reshared too, or their shares are lost.";
    ACCEPTED_BY_HAND = "accepted_by_hand", Warning,
        "Compare the hash with every member, the absent too, before anything relies on this key.";
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, Deserialize, Serialize,
)]
#[serde(try_from = "u8", into = "u8")]
pub enum Round {
    /// Round 1: the dealings
    #[value(alias = "1")]
    Deal = 1,
    /// Round 2: what each member saw, and its complaints
    #[value(alias = "2")]
    Report,
    /// Round 3: the answers to complaints
    #[value(alias = "3")]
    Answer,
    /// Round 4: the confirmations of the result
    #[value(alias = "4")]
    Confirm,
}

numbered!(Round: Deal, Report, Answer, Confirm; "expected a round from 1 to 4");

impl Round {
    pub fn name(self) -> &'static str {
        match self {
            Self::Deal => "deal",
            Self::Report => "report",
            Self::Answer => "answer",
            Self::Confirm => "confirm",
        }
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "round {} ({})", u8::from(*self), self.name())
    }
}

/// Reads a list, and refuses one that is longer than any ceremony needs, so that a hostile file
/// cannot fill the memory.
fn bounded<'de, D: Deserializer<'de>, T: Deserialize<'de>>(d: D) -> Result<Vec<T>, D::Error> {
    const MAX: usize = 1024;
    let entries = json::list_up_to(d, MAX + 1)?;
    let too_long = || de::Error::custom(format!("it is past the limit of {MAX} entries"));
    (entries.len() <= MAX)
        .then_some(entries)
        .ok_or_else(too_long)
}
