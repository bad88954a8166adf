//! Keystores that come several to a file: in a list, one after another, in a request to the key
//! manager API, or in the `validators.json` of Lighthouse's validator manager.

use serde::Deserialize;
use serde_json::value::RawValue;
use zeroize::Zeroizing;

use super::eip2335::Keystore;
use super::password::Password;
use super::sample::Sample;
use crate::codec::json::Json;
use crate::codec::reply::{self, Fields};
use crate::document::choice::KeyType;
use crate::error::{Locate, Result};

/// A keystore, with its password if the same file gives that.
pub struct Listed {
    pub keystore: Keystore,
    pub password: Option<Password>,
}

#[derive(Deserialize)]
struct Wrapper<'a> {
    #[serde(default, borrow)]
    keystores: Vec<&'a RawValue>,
    #[serde(default)]
    passwords: Vec<Zeroizing<String>>,
    voting_keystore: Option<&'a RawValue>,
    voting_keystore_password: Option<Zeroizing<String>>,
}

fn is_keystore(fields: &Fields<'_>) -> bool {
    fields.has_any(&["crypto", "Crypto"])
}

fn is_entry(fields: &Fields<'_>) -> bool {
    is_keystore(fields) || fields.has_any(&["keystores", "voting_keystore"])
}

pub fn recognizes(file: &Sample<'_>) -> bool {
    // A client's settings may have a field `keystores` too, which holds a path.
    let holds_one = |name| {
        file.fields
            .raw(name)
            .is_some_and(|it| it.contains("crypto"))
    };
    is_keystore(file.fields) || holds_one("keystores") || holds_one("voting_keystore")
}

/// Gives the text of each keystore in an entry, with its password if the entry lists one. A wrapper
/// usually holds a keystore as a JSON string, which is unquoted here.
fn texts(entry: &Json<'_>) -> Result<Vec<(String, Option<Password>)>> {
    let fields = Fields::of(entry);
    if is_keystore(&fields) || !is_entry(&fields) {
        return Ok(vec![(entry.text().trim().into(), None)]);
    }
    let wrapper: Wrapper<'_> = entry.object()?;
    let mut passwords = wrapper.passwords.into_iter();
    let listed = wrapper
        .keystores
        .into_iter()
        .map(|raw| (raw, passwords.next()));
    let single = wrapper
        .voting_keystore
        .map(|raw| (raw, wrapper.voting_keystore_password));
    let text = |(raw, password): (&RawValue, Option<_>)| {
        let text = serde_json::from_str(raw.get()).unwrap_or_else(|_| raw.get().into());
        (text, password.map(Password::listed))
    };
    Ok(listed.chain(single).map(text).collect())
}

/// Reads every keystore in a file. Each has a result of its own, so that one which cannot be read
/// does not hide the others.
pub fn read(text: &str, bare_type: KeyType) -> Result<Vec<Result<Listed>>> {
    let mut all = Vec::new();
    for document in reply::documents(text)? {
        for entry in reply::entries(&document, &is_entry)? {
            all.extend(texts(&entry)?);
        }
    }
    let has_many = all.len() > 1;
    let read = |(number, (text, password)): (usize, (String, _))| {
        let listed = Keystore::read(&text, bare_type).map(|keystore| Listed { keystore, password });
        match has_many {
            true => listed.at(format_args!("keystore {number}")),
            false => listed,
        }
    };
    Ok((1..).zip(all).map(read).collect())
}
