//! The double-sign guard: one message in each slot, and none at or below a key's floor.

use super::database::Database;
use super::{FLOOR, HOLD, HOLD_EVERYTHING, HOLD_SLOTS, SLOT, USES_SLOTS, record_of};
use crate::codec::hex::{Digest, Hex};
use crate::document::name::KeyName;
use crate::error::{Code, Error, Result};
use crate::scheme::transcript::Transcript;
use crate::store::Store;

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

impl SlotUse {
    /// Records it under all of its keys, or under none and gives the reason to refuse it.
    fn admit(&self, db: &Database) -> Result<Option<Error>> {
        let name = &self.holder_name;
        let refusal =
            |code: Code, what: &str| code.because(format!("key `{name}` {what}")).blaming([name]);
        let hold = db
            .get(&record_of(HOLD, &self.holder_key))?
            .unwrap_or_default();
        if hold == HOLD_EVERYTHING || (hold == HOLD_SLOTS && self.slot.is_some()) {
            return Ok(Some(refusal(
                Code::SLOT_FLOOR,
                "may have signed slots that this store never saw",
            )));
        }
        let floor = floor_of(db, &self.holder_key)?;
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
            let slot = match (self.slot, db.get(&uses_slots)?) {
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
            match db.get(&in_slot)?.map(Hex) {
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
            .try_for_each(|(key, value)| db.put(key, value))
            .map(|()| None)
    }
}

impl Store {
    /// For each signature, the reason to withhold it, if any. The others are durably recorded.
    pub fn admit(&self, uses: &[&SlotUse]) -> Result<Vec<Option<Error>>> {
        if uses.is_empty() {
            return Ok(Vec::new());
        }
        let admit_all = |db: &Database| uses.iter().map(|one| one.admit(db)).collect();
        if uses.iter().any(|one| one.slot.is_some()) {
            return self.write_journal(admit_all);
        }
        let _lock = self.reading()?;
        self.in_journal(admit_all)
    }

    /// Refuses every slot up to `floor` from now on. A floor never goes down; this gives the one
    /// that now holds for each key.
    pub fn raise_floors(&self, holder_keys: &[Hex], floor: u64) -> Result<Vec<u64>> {
        let raise = |db: &Database, key| {
            let floor = floor_of(db, key)?.unwrap_or_default().max(floor);
            db.put(&record_of(FLOOR, key), &floor.to_be_bytes())?;
            db.put(&record_of(HOLD, key), &[]).map(|()| floor)
        };
        self.write_journal(|db| holder_keys.iter().map(|key| raise(db, key)).collect())
    }
}

fn floor_of(db: &Database, holder_key: &Hex) -> Result<Option<u64>> {
    let value = db.get(&record_of(FLOOR, holder_key))?;
    Ok(value.map(|bytes| bytes.try_into().map_or(u64::MAX, u64::from_be_bytes)))
}
