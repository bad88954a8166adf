//! A lock that lacks only the signatures on its hash.

use super::lock::Lock;
use super::spelling::Bytes;
use super::{hash, operators, validators};
use crate::codec::hex::{Digest, Hex};
use crate::error::Result;

/// A lock together with the hash that was computed from its contents. The hash cannot be set in any
/// other way, so a signer cannot be tricked into signing 32 bytes that are not a lock's hash.
pub struct UnsignedLock {
    lock: Lock,
    hash: Digest,
}

impl UnsignedLock {
    /// Checks the nodes' ENRs and all that the validators signed, and fills in the lock's three
    /// hashes.
    pub fn new(mut lock: Lock) -> Result<Self> {
        lock.check_shape()?;
        validators::check_no_key_repeats(&lock)?;
        validators::check_deposits(&lock)?;
        validators::check_registrations(&lock)?;
        operators::records(&lock)?;
        let hashes = hash::compute(&lock)?;
        lock.cluster_definition.config_hash = Bytes(hashes.config.0.into());
        lock.cluster_definition.definition_hash = Bytes(hashes.definition.0.into());
        lock.lock_hash = Bytes(hashes.lock.0.into());
        Ok(Self {
            lock,
            hash: hashes.lock,
        })
    }

    pub fn hash(&self) -> Digest {
        self.hash
    }

    /// Completes the lock with the signatures on its hash. `aggregate` is the sum of every share's
    /// signature, and `by_nodes` has each node's signature in the nodes' order.
    pub fn signed(&self, aggregate: Hex, by_nodes: Vec<Hex>) -> Lock {
        Lock {
            signature_aggregate: Bytes(aggregate),
            node_signatures: Some(by_nodes.into_iter().map(Bytes).collect()),
            ..self.lock.clone()
        }
    }
}
