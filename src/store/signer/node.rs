//! Signing with the secp256k1 key of a charon node, which signs only two things: its own node
//! record (ENR), and the lock file of its cluster.

use super::Signer;
use super::key::StoredKey;
use crate::chain::charon::enr::Enr;
use crate::chain::charon::unsigned::UnsignedLock;
use crate::codec::hex::Hex;
use crate::document::secret::Secret;
use crate::error::{Code, Result};
use crate::scheme::secp256k1::SecretKey;
use crate::signing::MemberSecret;

impl Signer {
    fn as_node<T>(&self, key: &StoredKey, sign: impl FnOnce(&SecretKey) -> T) -> Result<T> {
        match &self.open(key, None)?.secret {
            MemberSecret::Key(Secret::Node(secret)) => Ok(sign(secret)),
            _ => Err(Code::WRONG_KEY_TYPE.because(format!("the {} is not a node key", key.entry))),
        }
    }

    pub fn node_record(&self, key: &StoredKey) -> Result<Enr> {
        self.as_node(key, Enr::of)
    }

    /// The node's entry in the lock's `node_signatures`: r, s and v.
    pub fn node_signature(&self, key: &StoredKey, lock: &UnsignedLock) -> Result<Hex> {
        let (signature, v) = self.as_node(key, |secret| secret.sign(&lock.hash().0))?;
        Ok(Hex([signature.as_slice(), &[v]].concat()))
    }
}
