//! Ethereum Node Records (EIP-778), by which a lock names its nodes. A record is an RLP list of a
//! signature, a sequence number, and names with values, among them the key that made the signature.

use std::str::FromStr;

use alloy_rlp::{Header, PayloadView};
use base64ct::{Base64UrlUnpadded, Encoding};
use sha3::{Digest, Keccak256};

use crate::error::{Code, Error, Result};
use crate::scheme::secp256k1::{PublicKey, SecretKey};

/// A node record whose signature is valid under the key that the record itself holds.
#[derive(Clone)]
pub struct Enr {
    /// The record as it was given, which is what a lock's hashes cover.
    pub text: String,
    pub key: PublicKey,
}

/// Wraps items that are already RLP-encoded in an RLP list.
fn list(items: &[u8]) -> Vec<u8> {
    let header = Header {
        list: true,
        payload_length: items.len(),
    };
    let mut encoded = Vec::new();
    header.encode(&mut encoded);
    [&encoded, items].concat()
}

/// The hash that a record's signature covers. `items` are the encoded items after the signature.
fn signed_hash(items: &[u8]) -> [u8; 32] {
    Keccak256::digest(list(items)).into()
}

fn string(mut item: &[u8]) -> Option<&[u8]> {
    Header::decode_bytes(&mut item, false).ok()
}

/// Encodes the items that follow the signature in the shortest record of `key`: a sequence number
/// of zero, the identity scheme and the key.
fn plain_items(key: &PublicKey) -> Vec<u8> {
    let fields: [&[u8]; 5] = [b"", b"id", b"v4", b"secp256k1", &key.encode()];
    fields.map(alloy_rlp::encode).concat()
}

fn text_of(signature: &[u8], items: &[u8]) -> String {
    let record = list(&[&alloy_rlp::encode(signature), items].concat());
    format!("enr:{}", Base64UrlUnpadded::encode_string(&record))
}

impl Enr {
    /// Makes and signs the shortest record of a key. The record has no network address, since
    /// charon's nodes find each other through relays.
    pub fn of(secret: &SecretKey) -> Self {
        let key = secret.public_key();
        let items = plain_items(&key);
        let (signature, _) = secret.sign(&signed_hash(&items));
        let text = text_of(&signature, &items);
        Self { text, key }
    }

    /// Whether this record is laid out and spelled exactly as [`Self::of`] writes one.
    pub fn is_plain(&self) -> bool {
        let encoded = self.text.strip_prefix("enr:").unwrap_or_default();
        let record = Base64UrlUnpadded::decode_vec(encoded).unwrap_or_default();
        // The 64-byte signature follows two RLP headers, the list's and its own, of two bytes each.
        let signature = record.get(4..68).unwrap_or_default();
        self.text == text_of(signature, &plain_items(&self.key))
    }

    fn signer_of(record: &[u8]) -> Option<PublicKey> {
        let mut rest = record;
        let PayloadView::List(items) = Header::decode_raw(&mut rest).ok()? else {
            return None;
        };
        let (signature, signed) = items.split_first().filter(|_| rest.is_empty())?;
        let (pairs, []) = signed.get(1..)?.as_chunks() else {
            return None;
        };
        // A record with two keys is refused, since two readers could take it for different nodes.
        let mut keys = pairs
            .iter()
            .filter(|[name, _]| string(name) == Some(b"secp256k1"));
        let (Some([_, key]), None) = (keys.next(), keys.next()) else {
            return None;
        };
        let key = PublicKey::decode(string(key)?)?;
        key.verifies(&signed_hash(&signed.concat()), string(signature)?)
            .then_some(key)
    }
}

impl FromStr for Enr {
    type Err = Error;

    /// Parses a record and checks its signature. Padding after the base64 is accepted, since some
    /// writers add it though EIP-778 has none.
    fn from_str(text: &str) -> Result<Self> {
        let encoded = text.strip_prefix("enr:").map(|it| it.trim_end_matches('='));
        let record = encoded.and_then(|it| Base64UrlUnpadded::decode_vec(it).ok());
        let key = record.as_deref().and_then(Self::signer_of);
        let cause = "it is not an ENR that its own secp256k1 key has signed";
        Ok(Self {
            key: key.ok_or_else(|| Code::INVALID_LOCK.because(cause))?,
            text: text.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The example of EIP-778, which has a sequence number, an address and a port.
    const EXAMPLE: &str = "enr:-IS4QHCYrYZbAKWCBRlAy5zzaDZXJBGkcnh4MHcBFZntXNFrdvJjX04jRzjzCBOonrkTfj499SZuOh8R33Ls8RRcy5wBgmlkgnY0gmlwhH8AAAGJc2VjcDI1NmsxoQPKY0yuDUmstAHYpMa2_oxVtw0RW_QAdpzBQA8yWM0xOIN1ZHCCdl8";
    const SECRET: &str = "b71c71a67e1177ad4e901695e1b4b9ee17ae16c6668d313eac2f96dbcda3f291";

    fn secret() -> SecretKey {
        SecretKey::decode(&const_hex::decode(SECRET).unwrap()).unwrap()
    }

    fn signed(fields: &[&[u8]]) -> Vec<u8> {
        let items = Vec::from_iter(fields.iter().flat_map(alloy_rlp::encode));
        let (signature, _) = secret().sign(&signed_hash(&items));
        list(&[alloy_rlp::encode(signature), items].concat())
    }

    #[test]
    fn the_published_record_gives_its_key_and_no_byte_of_it_can_change() {
        assert!(EXAMPLE.parse::<Enr>().unwrap().key == secret().public_key());
        let record = Base64UrlUnpadded::decode_vec(&EXAMPLE[4..]).unwrap();
        for at in 0..record.len() {
            let mut changed = record.clone();
            changed[at] ^= 1;
            assert!(Enr::signer_of(&changed).is_none(), "byte {at}");
        }
        assert!(Enr::signer_of(&[&record[..], &[0]].concat()).is_none());
        assert!(EXAMPLE[4..].parse::<Enr>().is_err());
    }

    #[test]
    fn a_signed_record_needs_one_key_and_a_value_for_each_name() {
        let (name, key) = (b"secp256k1".as_slice(), secret().public_key().encode());
        assert!(Enr::signer_of(&signed(&[b"", name, &key])).is_some());
        assert!(Enr::signer_of(&signed(&[b"", b"id", b"v4"])).is_none());
        assert!(Enr::signer_of(&signed(&[b"", name, &key, b"udp"])).is_none());
        assert!(Enr::signer_of(&signed(&[b"", name, &key, name, &key])).is_none());
    }
}
