//! An Ed25519 key as a JSON Web Key (RFC 8037), alone or in a set of them (RFC 7517).

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::Deserialize;
use serde_json::value::RawValue;
use zeroize::Zeroizing;

use super::parts::{ed25519_matching, unsupported};
use super::sample::Sample;
use crate::codec::json::Json;
use crate::codec::reply::Fields;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};

#[derive(Deserialize)]
struct File<'a> {
    kty: &'a str,
    crv: Option<&'a str>,
    /// The public key.
    #[serde(default)]
    x: &'a str,
    /// The seed.
    d: &'a str,
}

pub fn recognizes(file: &Sample<'_>) -> bool {
    let is_private = |set: &str| set.contains("\"kty\"") && set.contains("\"d\"");
    file.fields.has_all(&["kty", "d"]) || file.fields.raw("keys").is_some_and(is_private)
}

fn bytes_of(text: &str) -> Result<Zeroizing<Vec<u8>>> {
    let mut bytes = Zeroizing::new(vec![0; text.len()]);
    let length = Base64UrlUnpadded::decode(text.trim_end_matches('='), &mut bytes).map(<[u8]>::len);
    bytes.truncate(length.map_err(|_| Code::MALFORMED.because("it is not base64url"))?);
    Ok(bytes)
}

pub fn read(text: &str) -> Result<Vec<Result<Secret>>> {
    let Some(set) = Fields::of(&Json::new(text)?).get("keys")? else {
        return Ok(vec![Ok(read_key(text)?)]);
    };
    let key =
        |(number, key): (usize, &RawValue)| read_key(key.get()).at(format_args!("key {number}"));
    Ok((1..).zip(set.value::<Vec<&RawValue>>()?).map(key).collect())
}

fn read_key(text: &str) -> Result<Secret> {
    let file: File<'_> = Json::new(text)?.object()?;
    if (file.kty, file.crv) != ("OKP", Some("Ed25519")) {
        return Err(unsupported(file.crv.unwrap_or(file.kty)));
    }
    ed25519_matching(
        &bytes_of(file.d).at("field d")?,
        &bytes_of(file.x).at("field x")?,
    )
}
