//! What a member keeps in its store between the steps of one attempt.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::codec::hex::{Digest, Hex, SecretHex};
use crate::document::Document;
use crate::scheme::transcript::Transcript;

const DEFAULT_TTL: Duration = Duration::from_secs(72 * 3600);

/// Whether the attempt's nonce still exists, and if not, why it was erased.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The encoded nonce, at the stage of the last message sent.
    Live(SecretHex),
    /// The member has computed its response.
    Answered,
    /// The attempt was given up, because none of its candidate masks suited every signer.
    Abandoned,
    /// The nonce outlived its time, or a certificate came from elsewhere.
    Expired,
}

#[derive(Deserialize, Serialize)]
pub struct Record {
    pub run: Digest,
    pub attempt: u8,
    pub nonce_id: Digest,
    /// The id of the journal that records what this nonce has acted on.
    pub journal: Digest,
    pub phase: Phase,
    /// When the nonce was made, in milliseconds since 1970.
    made_at: u64,
    /// How long the nonce may live, in milliseconds.
    lives_for: u64,
    /// The member's own message in each round so far.
    pub sent: Vec<Hex>,
    /// For each round that the member has acted on, the SHA-256 of every signer's message.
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

    /// The name under which the store keeps an attempt's record.
    pub fn id_of(run: &Digest, attempt: u8) -> Digest {
        let transcript = Transcript::sha256("sigfold/v1/lattice/state");
        Digest(transcript.bytes(run).number(attempt.into()).finish())
    }

    pub fn id(&self) -> Digest {
        Self::id_of(&self.run, self.attempt)
    }

    /// Cuts the nonce's life to at most `ttl`, and says whether it was longer.
    pub fn limit_life(&mut self, ttl: Duration) -> bool {
        let earlier = self.lives_for;
        self.lives_for = earlier.min(milliseconds(ttl));
        self.lives_for < earlier
    }

    pub fn is_overdue(&self) -> bool {
        // A date in the future counts as age too. Otherwise a nonce that was made while the clock
        // ran ahead would outlive its limit.
        now().abs_diff(self.made_at) >= self.lives_for
    }
}
