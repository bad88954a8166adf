//! Aptos's keys, which name their own type as AIP-80 has it: `ed25519-priv-0x…`. One may stand
//! alone, or among other text, as in the CLI's `config.yaml` and in what it prints. An older
//! profile has bare hex, whose type only the public key beside it can show.

use super::parts::{halves_disagree, unsupported};
use super::sample::{Sample, labelled, tokens};
use crate::codec::hex::{Hex, SecretHex};
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result};

const PRIVATE: &str = "-priv-0x";
const PUBLIC: &str = "ed25519-pub-";

/// Each token that is a private key, in the order of the file.
fn private_keys(text: &str) -> impl Iterator<Item = &str> {
    let is_key = |&(label, token): &(&str, &str)| {
        token.contains(PRIVATE) || (label.ends_with("private_key") && token.starts_with("0x"))
    };
    let labels = [""].into_iter().chain(tokens(text));
    labels.zip(tokens(text)).filter(is_key).map(|(_, key)| key)
}

fn public_keys(text: &str) -> Result<Vec<Hex>> {
    let typed = tokens(text).filter_map(|token| token.strip_prefix(PUBLIC));
    let bare = labelled(text, |label| label == "public_key").map(|(_, key)| key);
    let bare = bare.filter(|key| key.starts_with("0x"));
    typed.chain(bare).map(str::parse).collect()
}

pub fn recognizes(file: &Sample<'_>) -> bool {
    let has_profiles = file.text.contains("profiles:") && private_keys(file.text).next().is_some();
    has_profiles || file.text.contains(PRIVATE)
}

fn read_key(token: &str, stated: &[Hex]) -> Result<Secret> {
    let ed25519 = |digits: &str| Secret::decode(KeyType::Ed25519, &digits.parse::<SecretHex>()?.0);
    let unknown = || {
        Code::UNSUPPORTED_KEY
            .because("it does not name a type that sigfold knows")
            .with_hint("If it is a BLS or Ed25519 key, import its hex alone with --type.")
    };
    match token.split_once(PRIVATE) {
        Some(("ed25519", digits)) => ed25519(digits),
        Some((other @ ("secp256k1" | "secp256r1"), _)) => Err(unsupported(other)),
        Some(_) => Err(unknown()),
        None => (ed25519(token).ok())
            .filter(|secret| stated.contains(&secret.public_key()))
            .ok_or_else(unknown),
    }
}

pub fn read(text: &str) -> Result<Vec<Result<Secret>>> {
    let stated = public_keys(text)?;
    let key = |(number, token)| read_key(token, &stated).at(format_args!("key {number}"));
    let keys: Vec<_> = (1..).zip(private_keys(text)).map(key).collect();

    // Each secret must match a public key in the file, unless the file has fewer public keys than
    // secrets. A public key need not match a secret, since a hardware wallet's profile has none.
    let is_stated = |secret: &Secret| stated.contains(&secret.public_key());
    if stated.len() >= keys.len() && !keys.iter().flatten().all(is_stated) {
        return Err(halves_disagree());
    }
    Ok(keys)
}
