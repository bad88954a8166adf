//! What must never happen twice: a second message in a slot, or a second answer from a nonce.

use std::collections::BTreeMap;

use rand_core::Rng;

use super::ledger::{self, Ledger, Pair};
use super::{JOURNAL, Shelf, Store};
use crate::disk::{self, Batch};
use crate::error::{Code, Error, Result};
use crate::format::hex::{Digest, Hex};
use crate::format::name::KeyName;
use crate::random::os_rng;
use crate::scheme::transcript::Transcript;

/// The first byte of a record's key.
const SLOT: u8 = b's';
const USES_SLOTS: u8 = b'u';
const FLOOR: u8 = b'f';
const HOLD: u8 = b'h';
const COMMITMENT: u8 = b'c';
const IS_SHARE: u8 = b'p';

/// The values of a hold, which lasts until the key's floor is set.
const HOLD_SLOTS: &[u8] = b"slots";
const HOLD_EVERYTHING: &[u8] = b"everything";

/// The subject of [`Store::journal_generation`]. Every other is a hash.
const GENERATION: Digest = Digest([0; 32]);

/// A signature that is about to leave.
pub struct SlotUse {
    /// The stored key that signs or holds the share, whose floor applies.
    pub holder_name: KeyName,
    pub holder_key: Hex,
    /// The keys that the signature counts for: a member's unrandomized key, or a group key.
    pub keys: Vec<Hex>,
    pub context: String,
    pub slot: Option<u64>,
    pub message_sha256: Digest,
}

fn record_of(kind: u8, key: &Hex) -> Vec<u8> {
    [&[kind], &Digest::of(key).0[..]].concat()
}

impl SlotUse {
    /// Records it under all of its keys, or under none and gives the reason to refuse it.
    fn admit(&self, ledger: &Ledger) -> Result<Option<Error>> {
        let name = &self.holder_name;
        let refusal =
            |code: Code, what: &str| code.because(format!("key `{name}` {what}")).blaming([name]);
        let hold = ledger
            .get(&record_of(HOLD, &self.holder_key))?
            .unwrap_or_default();
        if hold == HOLD_EVERYTHING || (hold == HOLD_SLOTS && self.slot.is_some()) {
            return Ok(Some(refusal(
                Code::SLOT_FLOOR,
                "may have signed slots that this store never saw",
            )));
        }
        let floor = floor_of(ledger, &self.holder_key)?;
        if let Some((_, floor)) = self.slot.zip(floor).filter(|(slot, floor)| slot <= floor) {
            let error = refusal(
                Code::SLOT_FLOOR,
                &format!("is set to refuse every slot up to {floor}"),
            );
            return Ok(Some(error.with_hint("Wait for a later slot.")));
        }

        let mut records: Vec<(Vec<u8>, &[u8])> = Vec::new();
        for key in &self.keys {
            let transcript = Transcript::sha256("sigfold/v1/journal/signer");
            let signer = transcript.bytes(key).bytes(&self.context).finish();
            let uses_slots = [&[USES_SLOTS], &signer[..]].concat();
            let slot = match (self.slot, ledger.get(&uses_slots)?) {
                (None, None) => continue,
                (None, Some(_)) => {
                    return Ok(Some(refusal(
                        Code::SLOT_REQUIRED,
                        "has signed with slots in this context",
                    )));
                }
                (Some(slot), earlier) => {
                    records.extend(earlier.is_none().then_some((uses_slots, &[][..])));
                    slot
                }
            };
            let in_slot = [&[SLOT], &signer[..], &slot.to_be_bytes()].concat();
            match ledger.get(&in_slot)?.map(Hex) {
                Some(earlier) if *earlier != self.message_sha256.0 => {
                    let what = format!(
                        "has signed another message in slot {slot}, with SHA-256 {earlier}"
                    );
                    return Ok(Some(refusal(Code::DOUBLE_SIGN, &what)));
                }
                Some(_) => {}
                None => records.push((in_slot, &self.message_sha256.0)),
            }
        }
        records
            .iter()
            .try_for_each(|(key, value)| ledger.put(key, value))
            .map(|()| None)
    }
}

impl Store {
    /// The caller holds the store's lock.
    pub(super) fn in_journal<T>(&self, work: impl FnOnce(&Ledger) -> Result<T>) -> Result<T> {
        let path = self.home.join(JOURNAL);
        let attempt = || {
            if !disk::exists(&path)? {
                return Err(Code::JOURNAL_DAMAGED.because("it is gone"));
            }
            let ledger = Ledger::begin(&path)?;
            let value = work(&ledger)?;
            ledger.commit().map(|()| value)
        };
        attempt().map_err(|fault| fault.at(format_args!("the slot journal {}", path.display())))
    }

    fn write_journal<T>(&self, work: impl FnOnce(&Ledger) -> Result<T>) -> Result<T> {
        let _exclusive = Batch::begin(&self.home)?;
        let value = self.in_journal(work)?;
        // SQLite commits by removing a file. This runs even when nothing was written, since the
        // record may be one whose writer was killed just before this point.
        disk::sync(&self.home)?;
        Ok(value)
    }

    /// For each signature, the reason to withhold it, if any. The others are durably recorded.
    pub fn admit(&self, uses: &[&SlotUse]) -> Result<Vec<Option<Error>>> {
        let admit_all = |ledger: &Ledger| uses.iter().map(|one| one.admit(ledger)).collect();
        if uses.iter().any(|one| one.slot.is_some()) {
            return self.write_journal(admit_all);
        }
        let _lock = self.reading()?;
        self.in_journal(admit_all)
    }

    /// Refuses every slot up to `floor` from now on. A floor never goes down; this gives the one
    /// that now holds for each key.
    pub fn raise_floors(&self, holder_keys: &[Hex], floor: u64) -> Result<Vec<u64>> {
        let raise = |ledger: &Ledger, key| {
            let floor = floor_of(ledger, key)?.unwrap_or_default().max(floor);
            ledger.put(&record_of(FLOOR, key), &floor.to_be_bytes())?;
            ledger.put(&record_of(HOLD, key), &[]).map(|()| floor)
        };
        self.write_journal(|ledger| holder_keys.iter().map(|key| raise(ledger, key)).collect())
    }

    /// Stages a journal of the present records and these, with a hold on the `restored` keys. If
    /// the present journal is lost, so is what every stored key has signed, and all are held.
    pub(super) fn join_journal(
        &self,
        batch: &mut Batch,
        records: impl IntoIterator<Item = Pair>,
        restored: &[Hex],
    ) -> Result<()> {
        let mut joined = BTreeMap::new();
        let mut join = |(key, value): Pair| {
            let is_floor = key.first() == Some(&FLOOR);
            let kept = joined.entry(key).or_insert_with(|| value.clone());
            if is_floor && value > *kept {
                *kept = value;
            }
        };
        let is_lost = match self.in_journal(|ledger| ledger.walk(&mut join)) {
            Err(fault) if fault.code() == Code::JOURNAL_DAMAGED => true,
            outcome => outcome.map(|()| false)?,
        };
        records.into_iter().for_each(join);
        for entry in self
            .entries_under_lock()?
            .iter()
            .filter(|e| is_lost && e.share_in.is_none())
        {
            let key = self.public_key_under_lock(&entry.name)?.public_key;
            joined.insert(record_of(HOLD, &key), HOLD_EVERYTHING.into());
        }
        for key in restored {
            let hold = joined.entry(record_of(HOLD, key)).or_default();
            if hold != HOLD_EVERYTHING {
                *hold = HOLD_SLOTS.into();
            }
        }
        if is_lost {
            // Nothing now shows which nonces are spent.
            batch.remove(Shelf::Nonces.root().into());
            let mut generation = vec![0; 32];
            os_rng().fill_bytes(&mut generation);
            joined.insert(commitment_key(&GENERATION), generation);
        }
        // SQLite would play an unfinished transaction of the old file into the new one.
        batch.remove(format!("{JOURNAL}-journal").into());
        batch.put(JOURNAL.into(), &ledger::image(joined)?)
    }

    /// Whether it had to be replaced. A sound journal is left as it is.
    pub fn replace_damaged_journal(&self) -> Result<bool> {
        let mut batch = Batch::begin(&self.home)?;
        match self.in_journal(|ledger| ledger.walk(drop)) {
            Err(fault) if fault.code() == Code::JOURNAL_DAMAGED => {}
            outcome => return outcome.map(|()| false),
        }
        self.join_journal(&mut batch, [], &[])?;
        batch.commit().map(|()| true)
    }

    /// Durably ties `subject` to `value` unless it is tied already, and gives the value that
    /// holds. The record outlives the deletion of keys and state, and backups carry it.
    pub fn commit_once(&self, subject: &Digest, value: &Digest) -> Result<Digest> {
        self.write_journal(|ledger| match committed(ledger, subject)? {
            Some(earlier) => Ok(earlier),
            None => ledger
                .put(&commitment_key(subject), &value.0)
                .map(|()| *value),
        })
    }

    /// The value to which `subject` is tied, if any.
    pub fn commitment(&self, subject: &Digest) -> Result<Option<Digest>> {
        let _lock = self.reading()?;
        self.in_journal(|ledger| committed(ledger, subject))
    }

    /// Changes whenever records may have been lost, so that state from before can be refused.
    pub fn journal_generation(&self) -> Result<Digest> {
        Ok(self.commitment(&GENERATION)?.unwrap_or_default())
    }

    /// Notes that these ordinary keys came as shares of a threshold key, and so are no validator's.
    pub fn mark_as_shares(&self, keys: &[Hex]) -> Result<()> {
        let mark = |ledger: &Ledger, key| ledger.put(&record_of(IS_SHARE, key), &[]);
        self.write_journal(|ledger| keys.iter().try_for_each(|key| mark(ledger, key)))
    }

    pub fn is_marked_as_share(&self, key: &Hex) -> Result<bool> {
        let _lock = self.reading()?;
        self.in_journal(|ledger| Ok(ledger.get(&record_of(IS_SHARE, key))?.is_some()))
    }

    /// Whether the key is on hold, and so may have signed what this journal never saw.
    pub fn is_on_hold(&self, key: &Hex) -> Result<bool> {
        let _lock = self.reading()?;
        let hold = self.in_journal(|ledger| ledger.get(&record_of(HOLD, key)))?;
        Ok(hold.is_some_and(|hold| !hold.is_empty()))
    }

    /// Reads every record, to show that none is damaged.
    pub fn check_journal(&self) -> Result<()> {
        let _lock = self.reading()?;
        self.in_journal(|ledger| ledger.walk(drop))
    }
}

fn floor_of(ledger: &Ledger, holder_key: &Hex) -> Result<Option<u64>> {
    let value = ledger.get(&record_of(FLOOR, holder_key))?;
    Ok(value.map(|bytes| bytes.try_into().map_or(u64::MAX, u64::from_be_bytes)))
}

fn commitment_key(subject: &Digest) -> Vec<u8> {
    [&[COMMITMENT], &subject.0[..]].concat()
}

fn committed(ledger: &Ledger, subject: &Digest) -> Result<Option<Digest>> {
    let value = ledger.get(&commitment_key(subject))?;
    Ok(value.map(|bytes| Digest(bytes.try_into().unwrap_or_default())))
}
