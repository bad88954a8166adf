//! NEAR's `validator_key.json` and credentials, or the `ed25519:…` keypair from one of them.

use serde::Deserialize;
use zeroize::Zeroizing;

use super::parts::{from_base58, from_keypair, halves_disagree, unsupported};
use super::sample::Sample;
use crate::codec::json::Json;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};

const PREFIX: &str = "ed25519:";

#[derive(Deserialize)]
struct File<'a> {
    public_key: Option<&'a str>,
    #[serde(alias = "private_key")]
    secret_key: &'a str,
}

pub fn recognizes(file: &Sample<'_>) -> bool {
    let is_typed = |name| {
        file.fields
            .secret(name)
            .is_some_and(|key| key.starts_with(PREFIX))
    };
    // NEAR's public keys have the same prefix, so a keypair is told by being twice as long.
    let is_alone = file.first().starts_with(PREFIX) && file.first().len() > 64;
    is_typed("secret_key") || is_typed("private_key") || is_alone
}

fn bytes_of(key: &str) -> Result<Zeroizing<Vec<u8>>> {
    match key.strip_prefix(PREFIX) {
        Some(digits) => from_base58(digits),
        None if key.starts_with("secp256k1:") => Err(unsupported("secp256k1")),
        None => Err(Code::MALFORMED.because(format!("it does not begin with {PREFIX}"))),
    }
}

pub fn read(text: &str) -> Result<Secret> {
    if !text.starts_with('{') {
        return from_keypair(&bytes_of(text.trim_matches('"'))?);
    }
    let file: File<'_> = Json::new(text)?.object()?;
    let secret = from_keypair(&bytes_of(file.secret_key)?)?;
    if let Some(stated) = file.public_key
        && *bytes_of(stated).at("field public_key")? != secret.public_key().0
    {
        return Err(halves_disagree().at("field public_key"));
    }
    Ok(secret)
}
