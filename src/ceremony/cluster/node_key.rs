//! Choosing the key of a member's node, and keeping it in the store as `IDENTITY.node.CLUSTER`.
//!
//! A new node key is derived from the identity and the cluster's id, so that a backup from before
//! the ceremony is enough to get it back. It is stored all the same, as a key of its own, because
//! a node that stays through a reshare outlives its identity.

use std::collections::{BTreeMap, BTreeSet};

use super::member::Membership;
use crate::chain::charon::cluster::Cluster;
use crate::chain::charon::enr::Enr;
use crate::codec::hex::Hex;
use crate::document::choice::KeyType;
use crate::document::name::KeyName;
use crate::document::secret::Secret;
use crate::error::{Code, Result, some_of};
use crate::scheme::secp256k1::SecretKey;
use crate::store::signer::StoredKey;
use crate::store::{Entry, Unlocked};
use crate::ui::Ui;

/// The prefix of the names of an identity's node keys. A long identity name is cut to leave room
/// for the cluster's id.
fn prefix(identity: &str) -> String {
    let kept = identity.split_at(identity.floor_char_boundary(100)).0;
    format!("{kept}.node.")
}

pub struct NodeKeys<'a> {
    pub unlocked: &'a Unlocked,
    pub membership: &'a Membership<'a>,
    pub cluster: &'a Cluster,
}

impl NodeKeys<'_> {
    fn name(&self) -> Result<KeyName> {
        let id = self.cluster.terms.id.to_string();
        format!("{}{id:.16}", prefix(self.membership.name.as_str())).parse()
    }

    fn derived(&self) -> Secret {
        let identity = self.membership.identity;
        let mut rng = identity.derived_rng("sigfold/v1/cluster/node-key", &self.cluster.terms.id);
        Secret::Node(SecretKey::generate(&mut rng).into())
    }

    /// Lists every node key in the store, with its public key. A key whose public file is damaged
    /// is skipped here, and `store check` reports it.
    fn stored(&self) -> Result<BTreeMap<KeyName, Hex>> {
        let store = &self.unlocked.store;
        let keys = store
            .entries()?
            .into_iter()
            .filter(|it| it.share_in.is_none());
        let nodes = keys.filter_map(|Entry { name, .. }| {
            let public = store.public_key(&name).ok()?;
            (public.key_type == KeyType::Node).then_some((name, public.public_key))
        });
        Ok(nodes.collect())
    }

    /// Finds the secret key of the node record that this member sent, in the store or by deriving
    /// it again.
    pub fn of_record(&self, record: &Enr) -> Result<Secret> {
        let (wanted, derived) = (Hex(record.key.encode()), self.derived());
        match self.stored()?.into_iter().find(|(_, key)| *key == wanted) {
            Some((name, key)) => self.unlocked.key(&name, &key),
            None if derived.public_key() == wanted => Ok(derived),
            None => {
                Err(Code::WRONG_NODE_KEY.because("the store lacks the key of this member's ENR"))
            }
        }
    }

    /// Finds the key with which this store ran a node of the previous lock, if exactly one key
    /// fits. A reshare brings new identities, so the key may lie under any name.
    fn of_previous_lock(&self, ui: &dyn Ui) -> Result<Option<Secret>> {
        let records = self.cluster.previous_records();
        let mut stored = self.stored()?;
        stored.retain(|_, key| records.iter().any(|it| it.key.encode() == **key));
        let keys_of = |identity: &str| {
            let own = stored
                .iter()
                .filter(|(name, _)| name.as_str().starts_with(&prefix(identity)));
            BTreeSet::from_iter(own.map(|(_, key)| key))
        };
        let mut fitting = keys_of(self.membership.name.as_str());
        if fitting.is_empty() {
            let members = self.cluster.terms.members.iter();
            let taken = BTreeSet::from_iter(members.flat_map(|it| keys_of(it.name.as_str())));
            fitting.extend(stored.values().filter(|key| !taken.contains(key)));
        }
        let found = Vec::from_iter(stored.iter().filter(|(_, key)| fitting.contains(key)));
        match found.as_slice() {
            [] => ui.note(
                "This store has no node key of the previous lock, so the node gets a new ENR.",
            ),
            [(name, key), ..] if fitting.len() == 1 => {
                return self.unlocked.key(name, key).map(Some);
            }
            _ => {
                let names = some_of(&Vec::from_iter(found.iter().map(|(name, _)| name)));
                let cause = format!(
                    "several nodes of the previous lock have keys here ({names}), so this one gets a new ENR"
                );
                let hint =
                    "To keep one, start a new directory and pass --node-key to the first step.";
                ui.warn(&Code::UNUSUAL_CLUSTER.because(cause).with_hint(hint));
            }
        }
        Ok(None)
    }

    /// Gives the member's node key in this cluster, and stores it the first time. `given` is the
    /// operator's choice, and `announced` the record that the member has already sent.
    pub fn settle(
        &self,
        given: Option<Secret>,
        announced: Option<&Enr>,
        ui: &dyn Ui,
    ) -> Result<StoredKey> {
        let (name, store) = (self.name()?, &self.unlocked.store);
        let (entry, sent) = (Entry::key(&name), announced.map(|it| Hex(it.key.encode())));
        let chosen = given.as_ref().map(Secret::public_key);
        let other = || {
            Code::WRONG_NODE_KEY.because("this member already has another node key in this cluster")
        };
        if chosen.is_some() && sent.is_some() && chosen != sent {
            return Err(other());
        }
        if !store.has(&entry)? {
            let secret = match (given, announced) {
                (Some(given), _) => given,
                (None, Some(record)) => self.of_record(record)?,
                (None, None) if self.cluster.terms.previous.is_none() => self.derived(),
                (None, None) => self.of_previous_lock(ui)?.unwrap_or_else(|| self.derived()),
            };
            let mut change = self.unlocked.change()?;
            // Another step of the same member may have stored it in the meantime.
            if !change.has(&entry)? {
                change.add_keys(&[(name.clone(), secret)])?;
                change.commit()?;
            }
        }
        let key = store.public_key(&name)?.public_key;
        match chosen.or(sent).is_none_or(|it| it == key) {
            true => Ok(StoredKey::key(&name, key)),
            false => Err(other()),
        }
    }
}
