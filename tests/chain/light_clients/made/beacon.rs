//! A beacon chain of our own keys, written from the consensus specifications and sharing no code
//! with the verifier. The fuzz targets and the benchmark use it too.

// Each of those programs uses its own part of this.
#![allow(dead_code)]

use std::collections::BTreeMap;

use blst::min_pk::SecretKey;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

type Root = [u8; 32];

pub const PERIOD: u64 = 8192;
pub const CAPELLA: usize = 0;
pub const DENEB: usize = 1;
pub const ELECTRA: usize = 2;
pub const FULU: usize = 3;

#[derive(Clone, Copy)]
pub struct Network {
    pub name: &'static str,
    validators_root: &'static str,
    /// The first epoch and the version of each fork from Capella to Fulu.
    forks: [(u64, u32); 4],
}

pub const MAINNET: Network = Network {
    name: "mainnet",
    validators_root: "4b363db94e286120d76eb905340fdd4e54bfe9f06bf33ff6cf5ad27f511bfe95",
    forks: [
        (194_048, 0x0300_0000),
        (269_568, 0x0400_0000),
        (364_032, 0x0500_0000),
        (411_392, 0x0600_0000),
    ],
};
pub const SEPOLIA: Network = Network {
    name: "sepolia",
    validators_root: "d8ea171f3c94aea21ebc42a1ed61052acf3f9209c00e4efbaaddac09ed9b8078",
    forks: [
        (56_832, 0x9000_0072),
        (132_608, 0x9000_0073),
        (222_464, 0x9000_0074),
        (272_640, 0x9000_0075),
    ],
};
pub const HOODI: Network = Network {
    name: "hoodi",
    validators_root: "212f13fc4df078b6cb7db228f1c8307566dcecf900867401a92023d7ba99cb5f",
    forks: [
        (0, 0x4000_0910),
        (0, 0x5000_0910),
        (2048, 0x6000_0910),
        (50_688, 0x7000_0910),
    ],
};

const BEACON_FIELDS: &str = "slot proposer_index parent_root state_root body_root";
const EXECUTION_FIELDS: &str = "parent_hash fee_recipient state_root receipts_root logs_bloom \
    prev_randao block_number gas_limit gas_used timestamp extra_data base_fee_per_gas block_hash \
    transactions_root withdrawals_root blob_gas_used excess_blob_gas";

fn hash(bytes: impl AsRef<[u8]>) -> Root {
    Sha256::digest(bytes).into()
}

pub fn prefixed(bytes: impl AsRef<[u8]>) -> String {
    const_hex::encode_prefixed(bytes)
}

fn merkle(bytes: &[u8]) -> Root {
    let mut padded = bytes.to_vec();
    padded.resize(bytes.len().next_power_of_two().max(32), 0);
    while padded.len() > 32 {
        padded = padded.chunks(64).flat_map(hash).collect();
    }
    padded.try_into().unwrap()
}

/// The SSZ of hex, of a number, or of a list of those.
fn plain(name: &str, value: &Value) -> Vec<u8> {
    match value {
        Value::Array(items) => items.iter().flat_map(|item| plain("", item)).collect(),
        Value::String(text) if text.starts_with("0x") => const_hex::decode(text).unwrap(),
        _ => {
            let mut bytes = value
                .as_str()
                .unwrap()
                .parse::<u128>()
                .unwrap()
                .to_le_bytes()
                .to_vec();
            bytes.resize(if name == "base_fee_per_gas" { 32 } else { 8 }, 0);
            bytes
        }
    }
}

fn present<'a>(object: &'a Value, names: &'a str) -> impl Iterator<Item = (&'a str, &'a Value)> {
    names
        .split(' ')
        .filter_map(|name| Some((name, object.get(name)?)))
}

fn root_of(object: &Value, names: &str) -> Root {
    let leaves =
        present(object, names).flat_map(|(name, value)| match (name, plain(name, value)) {
            ("extra_data", bytes) => hash([merkle(&bytes), merkle(&[bytes.len() as u8])].concat()),
            (_, bytes) => merkle(&bytes),
        });
    merkle(&leaves.collect::<Vec<_>>())
}

pub fn block_root(header: &Value) -> Root {
    root_of(&header["beacon"], BEACON_FIELDS)
}

/// A Merkle tree, of which only some leaves matter. They are keyed by generalized index.
#[derive(Default)]
struct Tree(BTreeMap<u64, Root>);

impl Tree {
    fn node(&self, index: u64) -> Root {
        let has_leaf_below = self
            .0
            .keys()
            .any(|leaf| (1..8).any(|up| leaf >> up == index));
        match self.0.get(&index) {
            Some(leaf) => *leaf,
            None if has_leaf_below => {
                hash([self.node(2 * index), self.node(2 * index + 1)].concat())
            }
            None => hash(index.to_le_bytes()),
        }
    }

    fn branch(&self, index: u64) -> Value {
        (0..index.ilog2())
            .map(|up| prefixed(self.node((index >> up) ^ 1)))
            .collect()
    }
}

/// A copy with every hex digit and number zero, which is how SSZ leaves a part out.
pub fn blank(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(blank).collect(),
        Value::Object(fields) => {
            let each = fields.iter().map(|(name, value)| match name.as_str() {
                "extra_data" => (name.clone(), json!("0x")),
                _ => (name.clone(), blank(value)),
            });
            Value::Object(each.collect())
        }
        Value::String(text) if text.starts_with("0x") => {
            json!(prefixed(vec![0; text.len() / 2 - 1]))
        }
        _ => json!("0"),
    }
}

/// The secret keys are small numbers, so that a whole committee signs with their sum.
pub struct Committee {
    secrets: Vec<i64>,
    pub json: Value,
}

/// The compressed point that is `factor` times the one which `times` multiplies.
fn multiple<const N: usize>(factor: i64, times: impl Fn(SecretKey) -> [u8; N]) -> String {
    let secret = [[0; 24].as_slice(), &factor.unsigned_abs().to_be_bytes()].concat();
    let mut point = SecretKey::from_bytes(&secret).map_or([0; N], times);
    point[0] ^= match factor {
        ..0 => 0x20,
        0 => 0xc0,
        1.. => 0,
    };
    prefixed(point)
}

impl Committee {
    pub fn new(secret_of_seat: impl Fn(i64) -> i64) -> Self {
        let secrets: Vec<i64> = (0..512).map(secret_of_seat).collect();
        let public = |secret| multiple(secret, |key| key.sk_to_pk().compress());
        let mut known = BTreeMap::new();
        let keys = secrets
            .iter()
            .map(|&it| known.entry(it).or_insert_with(|| public(it)).clone());
        let json = json!({"pubkeys": Vec::from_iter(keys), "aggregate_pubkey": public(secrets.iter().sum())});
        Self { secrets, json }
    }

    fn root(&self) -> Root {
        let keys = self.json["pubkeys"].as_array().unwrap().iter();
        let keys: Vec<u8> = keys.flat_map(|key| merkle(&plain("", key))).collect();
        hash(
            [
                merkle(&keys),
                merkle(&plain("", &self.json["aggregate_pubkey"])),
            ]
            .concat(),
        )
    }
}

impl Network {
    pub fn first_slot(&self, fork: usize) -> u64 {
        32 * self.forks[fork].0
    }

    fn fork_at(&self, slot: u64) -> Option<usize> {
        (0..4).rfind(|&fork| self.first_slot(fork) <= slot)
    }

    fn fork_data_root(&self, fork: usize) -> Root {
        let version = merkle(&self.forks[fork].1.to_be_bytes());
        hash(
            [
                &version[..],
                &const_hex::decode(self.validators_root).unwrap(),
            ]
            .concat(),
        )
    }

    pub fn signing_root(&self, fork: usize, header: &Value) -> Root {
        hash(
            [
                &block_root(header)[..],
                &[7, 0, 0, 0],
                &self.fork_data_root(fork)[..28],
            ]
            .concat(),
        )
    }

    /// The header of `slot`, in the layout of the fork at `layout_slot`.
    fn header(&self, slot: u64, state_root: Root, layout_slot: u64) -> Value {
        let some = |name: &str| prefixed(hash(format!("{name} {slot}")));
        let mut execution = json!({
            "parent_hash": some("parent"), "fee_recipient": prefixed([7; 20]), "state_root": some("state"),
            "receipts_root": some("receipts"), "logs_bloom": prefixed([9; 256]), "prev_randao": some("randao"),
            "block_number": (slot / 2).to_string(), "gas_limit": "30000000", "gas_used": "21000",
            "timestamp": (12 * slot).to_string(), "extra_data": prefixed("sigfold"),
            "base_fee_per_gas": (1_u128 << 100).to_string(), "block_hash": some("block"),
            "transactions_root": some("transactions"), "withdrawals_root": some("withdrawals"),
        });
        let add_blob_gas = |execution: &mut Value, slot, amounts: [&str; 2]| {
            if self.fork_at(slot) >= Some(DENEB) && execution.get("blob_gas_used").is_none() {
                execution["blob_gas_used"] = json!(amounts[0]);
                execution["excess_blob_gas"] = json!(amounts[1]);
            }
        };
        add_blob_gas(&mut execution, slot, ["131072", "262144"]);
        let body = Tree([(25, root_of(&execution, EXECUTION_FIELDS))].into());
        add_blob_gas(&mut execution, layout_slot, ["0", "0"]);
        let mut header = json!({"execution": execution, "execution_branch": body.branch(25)});
        if self.fork_at(slot).is_none() {
            header = blank(&header);
        }
        header["beacon"] = json!({
            "slot": slot.to_string(), "proposer_index": "5", "parent_root": some("beacon parent"),
            "state_root": prefixed(state_root), "body_root": prefixed(body.node(1)),
        });
        header
    }

    /// The indices of the current committee, the next one and the finalized root.
    fn indices(&self, slot: u64) -> [u64; 3] {
        match self.fork_at(slot) >= Some(ELECTRA) {
            true => [86, 87, 169],
            false => [54, 55, 105],
        }
    }

    pub fn bootstrap(&self, slot: u64, committee: &Committee) -> Value {
        let [index, ..] = self.indices(slot);
        let state = Tree([(index, committee.root())].into());
        json!({
            "header": self.header(slot, state.node(1), slot),
            "current_sync_committee": committee.json,
            "current_sync_committee_branch": state.branch(index),
        })
    }

    /// A node's reply of updates in SSZ, with each labelled as of `fork`.
    pub fn framed(&self, fork: usize, updates: &[Value]) -> Vec<u8> {
        let frame = |update| {
            let body = [&self.fork_data_root(fork)[..4], &ssz(update)].concat();
            [(body.len() as u64).to_le_bytes().to_vec(), body].concat()
        };
        updates.iter().flat_map(frame).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Update<'a> {
    pub network: Network,
    pub by: &'a Committee,
    pub signs: fn(usize) -> bool,
    pub attested: u64,
    pub signed: u64,
    pub finalized: Option<u64>,
    pub next: Option<&'a Committee>,
    /// The fork whose version is signed, if it is not the right one.
    pub version_of: Option<usize>,
    /// Where the state keeps the finalized root, if it is not the right place.
    pub finalized_index: Option<u64>,
    /// Makes another block in the finalized slot.
    pub finalized_state: Root,
}

impl<'a> Update<'a> {
    /// A finality update that everyone signs in the next slot.
    pub fn new(network: Network, by: &'a Committee, attested: u64) -> Self {
        Self {
            network,
            by,
            signs: |_| true,
            attested,
            signed: attested + 1,
            finalized: Some(attested - 70),
            next: None,
            version_of: None,
            finalized_index: None,
            finalized_state: [1; 32],
        }
    }

    pub fn json(&self) -> Value {
        let (network, mut state, mut update) = (self.network, Tree::default(), json!({}));
        let [_, next_index, finalized_index] = network.indices(self.attested);
        let finalized_index = self.finalized_index.unwrap_or(finalized_index);
        if let Some(slot) = self.finalized {
            let header = network.header(slot, self.finalized_state, self.attested);
            state.0.insert(
                finalized_index,
                if slot == 0 {
                    [0; 32]
                } else {
                    block_root(&header)
                },
            );
            update["finalized_header"] = if slot == 0 { blank(&header) } else { header };
        }
        if let Some(next) = self.next {
            state.0.insert(next_index, next.root());
            update["next_sync_committee"] = next.json.clone();
            update["next_sync_committee_branch"] = state.branch(next_index);
        }
        if self.finalized.is_some() {
            update["finality_branch"] = state.branch(finalized_index);
        }
        let header = network.header(self.attested, state.node(1), self.attested);
        let fork = self
            .version_of
            .or(network.fork_at(self.signed - 1))
            .unwrap();
        let message = network.signing_root(fork, &header);
        let (mut bits, mut secret) = ([0_u8; 64], 0);
        for seat in (0..512).filter(|&seat| (self.signs)(seat)) {
            bits[seat / 8] |= 1 << (seat % 8);
            secret += self.by.secrets[seat];
        }
        let signature = multiple(secret, |key| key.sign(&message, TAG, &[]).compress());
        update["attested_header"] = header;
        update["sync_aggregate"] =
            json!({"sync_committee_bits": prefixed(bits), "sync_committee_signature": signature});
        update["signature_slot"] = json!(self.signed.to_string());
        update
    }
}

pub const TAG: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";

/// Any message, or any container within one, in SSZ.
pub fn ssz(container: &Value) -> Vec<u8> {
    let order = match container {
        _ if container.get("slot").is_some() => BEACON_FIELDS,
        _ if container.get("parent_hash").is_some() => EXECUTION_FIELDS,
        _ => {
            "header current_sync_committee current_sync_committee_branch attested_header \
             next_sync_committee next_sync_committee_branch finalized_header finality_branch \
             sync_aggregate signature_slot beacon execution execution_branch pubkeys \
             aggregate_pubkey sync_committee_bits sync_committee_signature"
        }
    };
    let fields = Vec::from_iter(present(container, order).map(|(name, value)| {
        let is_variable = name.ends_with("header") || ["execution", "extra_data"].contains(&name);
        (
            is_variable,
            if value.is_object() {
                ssz(value)
            } else {
                plain(name, value)
            },
        )
    }));
    let lengths = fields
        .iter()
        .map(|(is_variable, bytes)| if *is_variable { 4 } else { bytes.len() });
    let (fixed_length, mut fixed, mut variable) = (lengths.sum::<usize>(), Vec::new(), Vec::new());
    for (is_variable, bytes) in fields {
        if is_variable {
            fixed.extend(((fixed_length + variable.len()) as u32).to_le_bytes());
            variable.extend(bytes);
        } else {
            fixed.extend(bytes);
        }
    }
    [fixed, variable].concat()
}
