//! CometBFT's `priv_validator_key.json`, and `node_key.json`, which has only the private part.

use serde::Deserialize;
use zeroize::Zeroizing;

use super::parts::{
    from_base64, from_keypair, halves_disagree, joined, to_base64, to_keypair, unsupported,
};
use super::sample::Sample;
use crate::codec::hex::{Digest, Hex};
use crate::codec::json::Json;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};

const PRIVATE: &str = "tendermint/PrivKeyEd25519";
const PUBLIC: &str = "tendermint/PubKeyEd25519";

#[derive(Deserialize)]
struct File {
    address: Option<Hex>,
    pub_key: Option<Typed>,
    priv_key: Typed,
}

#[derive(Deserialize)]
struct Typed {
    r#type: String,
    value: Zeroizing<String>,
}

impl Typed {
    fn bytes(&self, expected_type: &str) -> Result<Zeroizing<Vec<u8>>> {
        // Forks of CometBFT put their own name in place of `tendermint`, so only the part of the
        // type after the slash is compared.
        let kind = |name: &str| name.rsplit('/').next().map(str::to_owned);
        match kind(&self.r#type) == kind(expected_type) {
            true => from_base64(&self.value),
            false => Err(unsupported(&self.r#type)),
        }
    }
}

fn address_of(public_key: &Hex) -> Hex {
    Digest::of(public_key).0.split_at(20).0.into()
}

pub fn recognizes(file: &Sample<'_>) -> bool {
    file.fields.has("priv_key")
}

pub fn read(text: &str) -> Result<Secret> {
    let file: File = Json::new(text)?.object()?;
    let keypair = file.priv_key.bytes(PRIVATE);
    let secret = keypair
        .and_then(|bytes| from_keypair(&bytes))
        .at("field priv_key")?;
    let public_key = secret.public_key();
    if let Some(stated) = file.pub_key
        && *stated.bytes(PUBLIC).at("field pub_key")? != public_key.0
    {
        return Err(halves_disagree().at("field pub_key"));
    }
    if file
        .address
        .is_some_and(|stated| !stated.is_empty() && stated != address_of(&public_key))
    {
        return Err(Code::HALVES_DISAGREE.because("field address: it is another key's"));
    }
    Ok(secret)
}

pub fn write(secret: &Secret) -> Zeroizing<String> {
    let public_key = secret.public_key();
    let public_part = format!(
        r#"{{
  "address": "{}",
  "pub_key": {{
    "type": "{PUBLIC}",
    "value": "{}"
  }},
  "priv_key": {{
    "type": "{PRIVATE}",
    "value": ""#,
        const_hex::encode_upper(address_of(&public_key)),
        *to_base64(&public_key),
    );
    joined(&[
        &public_part,
        &to_base64(&to_keypair(secret)),
        "\"\n  }\n}\n",
    ])
}
