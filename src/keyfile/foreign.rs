//! Files that are mistaken for key files, and key files that sigfold cannot use. Naming one says
//! more than "unknown format" does, and tells a search of a directory that a key is being left out.

use super::parts::{from_base64, is_base58_address};
use super::sample::{Sample, labelled};
use crate::codec::hex::is_hex;
use crate::error::{Code, Error};

const OTHER_KIND: &str =
    "sigfold holds BLS12-381 and Ed25519 keys, in the formats that --format lists.";
const NOT_SECRET: &str = "A public key cannot sign. Give the private key's file.";

/// Whether a name and the value after it, in any tool's settings or reply, look like a secret's.
fn is_secret_field((label, value): (&str, &str)) -> bool {
    const OF_KEYS: [&str; 6] = [
        "privatekey",
        "privkey",
        "secretkey",
        "keypair",
        "secret",
        "seed",
    ];
    // A field with one of these names is a secret however short its first word is. `SecretString`
    // is the name that AWS Secrets Manager uses.
    const OF_TEXTS: [&str; 3] = ["mnemonic", "seedphrase", "secretstring"];
    // A long label is skipped because it may itself be a secret, and lowering its case would leave
    // an unwiped copy.
    if label.len() > 32 {
        return false;
    }
    let label = label.to_ascii_lowercase().replace(['_', '-'], "");
    // Web3Signer keeps a key in HashiCorp Vault in a field called `value`.
    let is_web3signer_key = label == "value" && matches!(value.len(), 64 | 66) && is_hex(value);
    is_web3signer_key
        || OF_TEXTS.contains(&label.as_str())
        || (value.len() > 40 && OF_KEYS.iter().any(|end| label.ends_with(end)))
}

/// Says what the file is and what to do about it, if it holds or guards a secret that sigfold
/// cannot import.
fn secret(file: &Sample<'_>) -> Option<(&'static str, &'static str)> {
    let (fields, first) = (file.fields, file.first());
    let has = |mark| file.text.contains(mark);
    Some(if fields.has("privateShard") {
        (
            "a Horcrux share of an Ed25519 key",
            "A share cannot sign alone. Import the key that was split.",
        )
    } else if fields.has_any(&["remotes", "remote"]) && fields.has("pubkey") {
        (
            "Nimbus's record of a key that a remote signer holds",
            "Import the signer's own keystore.",
        )
    } else if fields.has("shares") && has("operators") {
        (
            "SSV key shares, which are encrypted to their operators",
            "Import the keystore that was split.",
        )
    } else if fields.has("cborHex") {
        ("a Cardano key", OTHER_KIND)
    } else if has("PuTTY-User-Key-File") {
        (
            "a PuTTY key",
            "Convert it: puttygen FILE -O private-openssh -o KEY",
        )
    } else if has("AGE-SECRET-KEY-") || has("AGE-PLUGIN-") {
        (
            "an age identity, which decrypts and cannot sign",
            "To lock the store with it, pass --age-identity.",
        )
    } else if first.len() > 100 && (first.starts_with("xprv") || first.starts_with("tprv")) {
        ("a BIP-32 secp256k1 key", OTHER_KIND)
    } else if first.len() > 50 && first.starts_with("edsk") {
        ("a Tezos key", OTHER_KIND)
    } else if first.len() == 56 && first.starts_with('S') {
        ("a Stellar key", OTHER_KIND)
    } else if labelled(file.text, |_| true).any(is_secret_field) {
        (
            "another tool's file, with a field for a secret",
            "Put that field's value alone in a file, and import it with --type.",
        )
    } else {
        return None;
    })
}

/// Says what the file is, if it holds only public data about a key.
fn public(file: &Sample<'_>) -> Option<&'static str> {
    let (fields, first) = (file.fields, file.first());
    let is_bls = from_base64(first).is_ok_and(|bytes| matches!(bytes.len(), 48 | 96));
    Some(
        if first.starts_with("ssh-") || first.starts_with("ecdsa-sha2-") {
            "an SSH public key"
        } else if first.starts_with("ed25519-pub-") || first.starts_with("ed25519:") || is_bls {
            "a public key"
        } else if file.text.contains("publicBase64Key") || file.text.contains("public_key_base64") {
            "Sui's list of public keys"
        } else if fields.has("withdrawal_credentials") {
            "deposit data"
        } else if fields.has_all(&["height", "round", "step"]) {
            "CometBFT's record of what a key has signed"
        } else if fields.has("interchange_format_version")
            || file.text.contains("signed_attestations")
        {
            "a slashing protection history"
        } else if fields.has_any(&["pub_key", "pubkey", "public_key", "kty", "@type"]) {
            "a file with a public key and no secret"
        } else {
            return None;
        },
    )
}

/// The error for a file that no format recognizes. Its code is `unsupported_key` if the file may
/// hold a key, and `unknown_format` if not.
pub fn explain(file: &Sample<'_>) -> Error {
    match (secret(file), public(file)) {
        (Some((what, hint)), _) => Code::UNSUPPORTED_KEY
            .because(format!("it is {what}"))
            .with_hint(hint),
        (None, Some(what)) => Code::UNKNOWN_FORMAT
            .because(format!("it is {what}"))
            .with_hint(NOT_SECRET),
        (None, None) if is_base58_address(file.first()) => Code::UNKNOWN_FORMAT
            .because("it is 32 bytes in base58, as a Solana address is")
            .with_hint("Give the keypair's file. If this is a seed, write it in hex and pass --format hex --type ed25519."),
        (None, None) if file.text.contains("-----BEGIN ") => Code::MALFORMED
            .because("its PEM blocks hold public keys or certificates, and no private key")
            .with_hint(NOT_SECRET),
        (None, None) => Code::UNKNOWN_FORMAT.because("it is no key file that sigfold knows"),
    }
}
