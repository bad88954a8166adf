//! A key or share that is known to be in the store, and its secret once it is opened.

use crate::codec::hex::Hex;
use crate::document::choice::KeyType;
use crate::document::committee::Committee;
use crate::document::name::KeyName;
use crate::error::{Code, Error, Result};
use crate::scheme::bls::sharing::Share;
use crate::signing::MemberSecret;
use crate::store::{Entry, Keyring, Unlocked};

/// A key or share, as it is found without unlocking the store.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct StoredKey {
    pub entry: Entry,
    /// The public key that is stored under the entry's name. For a share it is the identity's.
    pub holder_key: Hex,
}

pub struct OpenKey {
    pub secret: MemberSecret,
    /// The position of a share's holder in the share's committee.
    share_position: Option<usize>,
}

impl StoredKey {
    pub fn key(name: &KeyName, public_key: Hex) -> Self {
        Self {
            entry: Entry::key(name),
            holder_key: public_key,
        }
    }

    /// The key or share with which `name` signs for the committee, if it is a member.
    pub fn member_of(
        store: &dyn Keyring,
        name: &KeyName,
        committee: &Committee,
    ) -> Result<Option<Self>> {
        let public = store.public_key(name)?;
        let (entry, belongs);
        if public.key_type == KeyType::Identity {
            entry = Entry::share(name, committee.id);
            belongs = store.has(&entry)?;
        } else {
            entry = Entry::key(name);
            belongs = public.key_type == committee.key_type
                && committee.position_of_key(&public.public_key).is_some();
        }
        Ok(belongs.then_some(Self {
            entry,
            holder_key: public.public_key,
        }))
    }

    /// Decrypts the key or share. A share opens only if `committee` is the one that it belongs to.
    pub fn open(&self, unlocked: &Unlocked, committee: Option<&Committee>) -> Result<OpenKey> {
        if self.entry.share_in.is_none() {
            let key = unlocked.key(&self.entry.name, &self.holder_key)?;
            return Ok(OpenKey {
                secret: MemberSecret::Key(key),
                share_position: None,
            });
        }
        let committee = committee.ok_or_else(|| self.mismatched())?;
        let (position, share) = open_share(unlocked, &self.entry, committee)?;
        Ok(OpenKey {
            secret: MemberSecret::Share(share),
            share_position: Some(position),
        })
    }

    /// The position of the member for whom this key signs. `open` must be this key's own secret.
    pub fn position_in(&self, committee: &Committee, open: &OpenKey) -> Option<usize> {
        match self.entry.share_in {
            Some(id) => open.share_position.filter(|_| id == committee.id),
            None => committee.position_of_key(&self.holder_key),
        }
    }

    pub(super) fn mismatched(&self) -> Error {
        let name = &self.entry.name;
        Code::STORE_DAMAGED.because(format!(
            "the secret of `{name}` does not match its public key"
        ))
    }
}

/// Decrypts a share, and gives it with its holder's position in the committee.
pub fn open_share(
    unlocked: &Unlocked,
    entry: &Entry,
    committee: &Committee,
) -> Result<(usize, Share)> {
    let document = unlocked.share(entry)?;
    let opened = document
        .member_in(committee)
        .zip(Share::decode(&document.secret.0));
    opened.ok_or_else(|| Code::STORE_DAMAGED.because(format!("the {entry} is another committee's")))
}
