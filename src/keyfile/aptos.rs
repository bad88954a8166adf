//! Aptos's keys, which name their own type as AIP-80 has it: `ed25519-priv-0x…`. One may stand
//! alone, or among other text, as in the CLI's `config.yaml` and in what it prints.

use super::parts::{halves_disagree, unsupported};
use super::sample::{Sample, labelled, tokens};
use crate::codec::hex::{Hex, SecretHex};
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};

const PRIVATE: &str = "-priv-0x";
const PUBLIC: &str = "ed25519-pub-";

pub fn recognizes(file: &Sample<'_>) -> bool {
    file.text.contains(PRIVATE)
}

fn read_key(token: &str) -> Result<Secret> {
    match token.split_once(PRIVATE) {
        Some(("ed25519", digits)) => {
            Secret::decode(KeyType::Ed25519, &digits.parse::<SecretHex>()?.0)
        }
        Some((other @ ("secp256k1" | "secp256r1"), _)) => Err(unsupported(other)),
        _ => Err(Code::UNSUPPORTED_KEY
            .because("it does not name a type that sigfold knows")
            .with_hint("If it is a BLS or Ed25519 key, import its hex alone with --type.")),
    }
}

pub fn read(text: &str) -> Result<Vec<Result<Secret>>> {
    // An older profile in the same file has bare hex, and must not be left out in silence.
    let untyped = labelled(text, |label| label.ends_with("private_key")).map(|(_, value)| value);
    let untyped = untyped.filter(|value| value.starts_with("0x"));
    let typed = tokens(text).filter(|token| token.contains(PRIVATE));
    let key = |(number, token)| read_key(token).at(format_args!("key {number}"));
    let keys: Vec<_> = (1..).zip(typed.chain(untyped)).map(key).collect();

    // A profile for a hardware wallet has a public key alone, so not every one has a secret here.
    let stated = tokens(text).filter_map(|token| token.strip_prefix(PUBLIC));
    let stated = stated.map(str::parse).collect::<Result<Vec<Hex>>>()?;
    let is_stated = |secret: &Secret| stated.contains(&secret.public_key());
    if stated.len() >= keys.len() && !keys.iter().flatten().all(is_stated) {
        return Err(halves_disagree());
    }
    Ok(keys)
}
