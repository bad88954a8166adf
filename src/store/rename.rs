//! Giving keys other names, in one atomic change. The journal knows keys by their public keys, so
//! their guards need no change.

use std::collections::BTreeMap;

use super::{Entry, StateKind, Store, Unlocked, entry};
use crate::disk::{self, Batch};
use crate::document::Document;
use crate::document::name::KeyName;
use crate::error::{Code, Result};

impl Store {
    /// Whether any of these keys has ceremony state or nonces. The MAC of such a file covers its
    /// path, so only an unlocked store can move it.
    pub fn has_state<'a>(&self, names: impl IntoIterator<Item = &'a KeyName>) -> Result<bool> {
        for name in names {
            for kind in StateKind::ALL {
                if !kind.files_of(&self.home, name)?.is_empty() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Renames each key, with its shares and state. `names` maps old names to new ones.
    pub fn rename(
        &self,
        names: &BTreeMap<KeyName, KeyName>,
        unlocked: Option<&Unlocked>,
    ) -> Result<()> {
        let mut batch = unlocked.map_or_else(|| Batch::begin(&self.home), Unlocked::begin)?;
        for (old, new) in names {
            let mut public = self.public_key_under_lock(old)?;
            public.name = Some(new.into());
            self.move_entry(&mut batch, &Entry::key(old), new, &public.to_bytes()?)?;
            for kind in StateKind::ALL {
                self.move_state(&mut batch, kind, (old, new), unlocked)?;
            }
        }
        for share in self.entries_under_lock()? {
            if let Some(new) = names.get(&share.name).filter(|_| share.share_in.is_some()) {
                let committee = self.public_half_under_lock(&share)?;
                self.move_entry(&mut batch, &share, new, &committee)?;
            }
        }
        batch.commit()
    }

    fn move_entry(
        &self,
        batch: &mut Batch,
        old: &Entry,
        name: &KeyName,
        public: &[u8],
    ) -> Result<()> {
        let new = Entry {
            name: name.clone(),
            share_in: old.share_in,
        };
        if disk::exists(&self.home.join(new.secret_path()))? {
            return Err(new.taken());
        }
        let secret = self.read(old.secret_path(), entry::LIMIT)?;
        batch.put(new.secret_path(), &secret.ok_or_else(|| self.lacks(old))?)?;
        batch.put(new.public_path(), public)?;
        batch.remove(old.secret_path());
        batch.remove(old.public_path());
        Ok(())
    }

    fn move_state(
        &self,
        batch: &mut Batch,
        kind: StateKind,
        (old, new): (&KeyName, &KeyName),
        unlocked: Option<&Unlocked>,
    ) -> Result<()> {
        // State that already lies under the new name belongs to no key, and is removed so that the
        // renamed key does not inherit it.
        for stray in kind.files_of(&self.home, new)? {
            batch.remove(stray);
        }
        for path in kind.files_of(&self.home, old)? {
            let Some(unlocked) = unlocked else {
                let error = Code::LOCKED.because(format!("key `{old}` has just begun a ceremony"));
                return Err(error.with_hint("Run it again."));
            };
            let content = unlocked.unseal_authentic(&path)?.unwrap_or_default();
            let moved = kind
                .directory(new)
                .join(path.file_name().unwrap_or_default());
            batch.put(moved.clone(), &unlocked.seal_authentic(&moved, &content)?)?;
        }
        batch.remove(kind.directory(old));
        Ok(())
    }
}
