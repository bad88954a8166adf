//! What a member remembers of one attempt.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::codec::hex::{Digest, Hex, SecretHex};
use crate::document::Document;
use crate::scheme::transcript::Transcript;

const DEFAULT_TTL: Duration = Duration::from_secs(72 * 3600);

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The encoded nonce, at the stage of the last message sent.
    Live(SecretHex),
    Answered,
    Abandoned,
    Expired,
}

#[derive(Deserialize, Serialize)]
pub struct Record {
    pub run: Digest,
    pub attempt: u8,
    pub nonce_id: Digest,
    /// The journal that knows what this nonce has acted on.
    pub journal: Digest,
    pub phase: Phase,
    /// In milliseconds since 1970.
    made_at: u64,
    lives_for: u64,
    /// The member's own message in each round so far.
    pub sent: Vec<Hex>,
    /// For each round that it acted on, the SHA-256 of every member's message.
    pub seen: Vec<Vec<Digest>>,
}

impl Document for Record {
    const KIND: &'static str = "lattice-state";
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn now() -> u64 {
    milliseconds(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

impl Record {
    pub fn new(
        run: Digest,
        attempt: u8,
        nonce_id: Digest,
        journal: Digest,
        phase: Phase,
        ttl: Option<Duration>,
    ) -> Self {
        Self {
            run,
            attempt,
            nonce_id,
            journal,
            phase,
            made_at: now(),
            lives_for: milliseconds(ttl.unwrap_or(DEFAULT_TTL)),
            sent: Vec::new(),
            seen: Vec::new(),
        }
    }

    /// What the store files an attempt's record under.
    pub fn id_of(run: &Digest, attempt: u8) -> Digest {
        let transcript = Transcript::sha256("sigfold/v1/lattice/state");
        Digest(transcript.bytes(run).number(attempt.into()).finish())
    }

    pub fn id(&self) -> Digest {
        Self::id_of(&self.run, self.attempt)
    }

    /// Whether that shortened the nonce's life, which nothing lengthens.
    pub fn limit_life(&mut self, ttl: Duration) -> bool {
        let earlier = self.lives_for;
        self.lives_for = earlier.min(milliseconds(ttl));
        self.lives_for < earlier
    }

    pub fn is_overdue(&self) -> bool {
        // Either way in time, so that a clock that ran ahead does not make a nonce immortal.
        now().abs_diff(self.made_at) >= self.lives_for
    }
}
