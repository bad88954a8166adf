//! A whole store in one age file: keys, shares and the journal.
//!
//! It holds no nonce, since one that came back could answer twice. It holds no recovery
//! recipients either: anyone can encrypt a file to a user's recipient, and a forged backup must
//! not be able to name who else gets the keys.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::credential::Credentials;
use super::seal::Seal;
use super::{Change, Entry, Store, Unlocked, entry};
use crate::codec::hex::Hex;
use crate::codec::json::Json;
use crate::codec::sealed::{self, AnyRecipient};
use crate::disk::Source;
use crate::document::Document;
use crate::document::committee::Committee;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::document::secret::{Secret, ShareDocument};
use crate::error::{Code, Error, Locate, Result};
use crate::scheme::bls::sharing::Share;
use crate::signing::threshold::is_share_of;
use crate::ui::Ui;

const LIMIT: usize = 2 << 30;
/// They must fit in an age header that can be read again.
const MAX_RECIPIENTS: usize = 32;

/// A journal has a record for every slot signed, so only the file's size bounds its list.
fn read_json(plaintext: &[u8]) -> Result<Json<'_>> {
    Json::with_lists_up_to(str::from_utf8(plaintext).unwrap_or_default(), usize::MAX)
}

fn past_limit(limit: String) -> Error {
    Code::OVER_LIMIT.because(format!("a backup is past the limit of {limit}"))
}

#[derive(Deserialize, Serialize)]
struct Backup<'a> {
    #[serde(borrow)]
    entries: Vec<Saved<'a>>,
    journal: Vec<(Hex, Hex)>,
}

#[derive(Deserialize, Serialize)]
struct Saved<'a> {
    name: String,
    /// A `secret-key` or `share` document.
    #[serde(borrow)]
    secret: &'a RawValue,
    /// A share's committee.
    #[serde(skip_serializing_if = "Option::is_none")]
    committee: Option<&'a RawValue>,
}

impl Document for Backup<'_> {
    const KIND: &'static str = "backup";
}

/// What a backup holds, checked.
#[derive(Default)]
struct Contents {
    keys: Vec<(KeyName, Secret)>,
    shares: Vec<(KeyName, Committee, ShareDocument)>,
}

impl Contents {
    fn of(entries: &[Saved<'_>]) -> Result<Self> {
        let mut contents = Self::default();
        for saved in entries {
            contents
                .add(saved)
                .at(format_args!("key `{}`", saved.name))?;
        }
        Ok(contents)
    }

    fn add(&mut self, saved: &Saved<'_>) -> Result<()> {
        let name = saved
            .name
            .parse()
            .map_err(|_| Code::MALFORMED.because("no key has such a name"))?;
        let secret = saved.secret.get().as_bytes();
        let Some(committee) = saved.committee else {
            self.keys.push((name, Secret::from_file(secret)?));
            return Ok(());
        };
        let committee = Committee::from_file(committee.get().as_bytes())?;
        let document = ShareDocument::parse(secret)?;
        let share = document
            .member_in(&committee)
            .zip(Share::decode(&document.secret.0));
        if !share.is_some_and(|(member, share)| is_share_of(&committee, member, &share)) {
            return Err(Code::STORE_DAMAGED.because("a share does not match its committee"));
        }
        self.shares.push((name, committee, document));
        Ok(())
    }
}

impl Unlocked {
    /// Encrypted to `recipients` if there are any. Otherwise it is under the store's own lock, and
    /// unless that is a passphrase, which age lets nothing join, to the recovery recipients too.
    pub fn backup(&self, recipients: Vec<AnyRecipient>) -> Result<Vec<u8>> {
        if recipients.len() > MAX_RECIPIENTS {
            return Err(past_limit(format!("{MAX_RECIPIENTS} recipients")));
        }
        let lock = self.store.reading()?;
        let mut files = Vec::new();
        for entry in self.store.entries_under_lock()? {
            let secret = self.unseal(&entry.secret_path(), entry::LIMIT)?;
            let committee = match entry.share_in {
                Some(_) => Some(
                    self.store
                        .read(entry.public_path(), entry::LIMIT)?
                        .unwrap_or_default(),
                ),
                None => None,
            };
            files.push((
                secret.ok_or_else(|| self.store.lacks(&entry))?,
                committee,
                entry,
            ));
        }
        let mut journal = Vec::new();
        self.store.in_journal(|it| {
            it.db
                .walk(|(key, value)| journal.push((Hex(key), Hex(value))))
        })?;
        let recovery = self.recipients_under_lock()?;
        drop(lock);

        let entries = files.iter().map(|(secret, committee, entry)| {
            let damaged = |_| Code::STORE_DAMAGED.because(format!("the {entry} is damaged"));
            let raw = |bytes| serde_json::from_slice(bytes).map_err(damaged);
            Ok(Saved {
                name: entry.name.to_string(),
                secret: raw(secret)?,
                committee: committee.as_deref().map(raw).transpose()?,
            })
        });
        let entries: Vec<Saved<'_>> = entries.collect::<Result<_>>()?;
        // A backup that would not restore must not look like one that would.
        Contents::of(&entries)?;
        let plaintext = Backup { entries, journal }.to_secret_bytes()?;
        let file = match &self.seal {
            _ if !recipients.is_empty() => sealed::seal_to(&plaintext, &recipients),
            Seal::Identities(_) => self.seal.seal(&plaintext, &recovery),
            Seal::Passphrase(_) => self.seal.seal(&plaintext, &[]),
        }?;
        if file.len() > LIMIT {
            let hint = "Its slot journal has grown too long. Copy `identity.age`, `keys` and `public` instead.";
            return Err(past_limit(format!("{} GiB", LIMIT >> 30)).with_hint(hint));
        }
        Ok(file)
    }
}

impl Store {
    /// Adds a backup's keys, shares and journal to this store, which is made if there is none.
    /// `own` opens the backup if its lock differs from the store's. Gives the keys' names.
    pub fn restore(
        &self,
        source: &Source,
        credentials: &Credentials,
        own: Option<&Credentials>,
        ui: &dyn Ui,
    ) -> Result<Vec<KeyName>> {
        let file = source.read(LIMIT)?;
        let under_passphrase = sealed::is_under_passphrase(&file).at(source)?;
        let open = |seal: Seal| Ok((seal.open(&file).at(source)?, seal));
        let (plaintext, seal) = own
            .unwrap_or(credentials)
            .try_on(under_passphrase, ui, open)?;
        let json = read_json(&plaintext).at(source)?;
        if json.kind().at(source)? != Backup::KIND {
            return Err(Code::MALFORMED.because("it is not a backup").at(source));
        }
        let backup: Backup<'_> = json.object().at(source)?;
        let contents = Contents::of(&backup.entries).at(source)?;

        let unlocked = match (own, self.locked_identity()?) {
            (Some(_), _) => self.unlock_or_create(credentials, ui)?,
            (None, Some(file)) => self.unlock_with(seal, file).map_err(|fault| {
                let hint = "If the backup has another lock than this store, open it with \
                            --backup-passphrase-file or --backup-age-identity.";
                fault.at("the store").with_hint(hint)
            })?,
            (None, None) => self.create(seal, ui)?,
        };
        let mut change = unlocked.change()?;
        change.restore(&contents)?;
        let restored: Vec<Hex> = contents
            .keys
            .iter()
            .map(|(_, key)| key.public_key())
            .collect();
        let records = backup
            .journal
            .into_iter()
            .map(|(key, value)| (key.0, value.0));
        self.join_journal(&mut change.batch, records, &restored, &change.added_shares)?;
        change.batch.commit()?;
        Ok(contents.keys.into_iter().map(|(name, _)| name).collect())
    }
}

impl Change<'_> {
    /// A key that is already there is written again only if it is the same key.
    fn restore(&mut self, contents: &Contents) -> Result<()> {
        for (name, secret) in &contents.keys {
            let entry = Entry::key(name);
            if self.has(&entry)? && self.public_key_of(&entry) != Some(secret.public_key()) {
                let error = Code::NAME_TAKEN.because(format!("the store has another {entry}"));
                return Err(error.with_hint("Restore to another --home."));
            }
            let sealed = self.unlocked.seal(&secret.to_file()?, &self.recovery)?;
            self.put(&entry, &sealed, &secret.public(name).to_bytes()?)?;
        }
        for (identity, committee, share) in &contents.shares {
            self.put_share(identity, committee, share)?;
        }
        Ok(())
    }

    /// From the secret if it opens, and else from the public half.
    fn public_key_of(&self, entry: &Entry) -> Option<Hex> {
        let secret = self
            .unlocked
            .unseal(&entry.secret_path(), entry::LIMIT)
            .ok()
            .flatten();
        if let Some(secret) = secret.and_then(|file| Secret::from_file(&file).ok()) {
            return Some(secret.public_key());
        }
        let public = self
            .unlocked
            .store
            .read(entry.public_path(), entry::LIMIT)
            .ok()??;
        Some(PublicKeyDocument::parse(&public).ok()?.public_key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::lines::MAX_LINES;

    #[test]
    fn a_journal_may_be_longer_than_any_other_list() {
        let text = format!("[{}0]", "0,".repeat(MAX_LINES));
        assert_eq!(
            Json::new(&text).err().map(|it| it.code()),
            Some(Code::OVER_LIMIT)
        );
        assert!(read_json(text.as_bytes()).is_ok());
    }
}
