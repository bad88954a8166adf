//! Records every byte that the binary writes, learns its secrets by opening the store after each
//! command, and searches the one for the other.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs;

use base64ct::{Base64Unpadded, Base64UrlUnpadded, Encoding};
use bech32::{Bech32, Hrp};
use serde_json::Value;

use crate::scene::Scene;
use crate::support::{BINARY, Run, Sandbox, bytes, files_under, has_program, hex, text};

/// How many bytes of a secret, in any form, count as a leak.
const PIECE: usize = 16;
const WATCHED: &str = "trace=prctl,write,writev,pwrite64,pwritev,sendto,sendmsg,\
                       ?rename,?renameat,renameat2,?mkdir,mkdirat,?link,linkat";
/// A ceremony's id and two indices come before the shares in a parcel.
const PARCEL_ADDRESS_BYTES: usize = 48;

#[derive(Default)]
struct Notes {
    /// Each command, with all that it wrote.
    written: Vec<(String, Vec<u8>)>,
    secrets: BTreeMap<Vec<u8>, String>,
    /// What the store's files held, by type.
    opened: BTreeMap<String, Value>,
    receivers: Vec<age::pq::Identity>,
    seen: HashSet<Vec<u8>>,
}

pub struct Witness {
    sandbox: Sandbox,
    notes: RefCell<Notes>,
}

impl Scene for Witness {
    fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    fn play(&self, line: &str) -> Run {
        let mut strace = self.sandbox.program("strace");
        strace.args([
            "-fqq", "-xx", "-s", "99999999", "-o", "trace", "-e", WATCHED,
        ]);
        // Without this, only root could read what the process writes.
        strace.args([
            "-e",
            "inject=prctl:retval=0",
            BINARY,
            "--log-format",
            "json",
        ]);
        let run = Run::of(strace.args(line.split_whitespace()));
        let trace = String::from_utf8(self.sandbox.read("trace")).unwrap();
        let strings = trace.split('"').skip(1).step_by(2);
        let written = const_hex::decode(strings.collect::<String>().replace("\\x", "")).unwrap();
        assert!(written.len() >= run.stdout.len() + run.stderr.len());
        let mut notes = self.notes.borrow_mut();
        notes.written.push((line.into(), written));
        notes.open_store(&self.sandbox);
        notes.open_parcels(&self.sandbox);
        run
    }
}

/// Of every file under a folder, which need not exist yet.
fn contents(sandbox: &Sandbox, folder: &str) -> impl Iterator<Item = Vec<u8>> + use<> {
    let folder = Some(sandbox.path(folder)).filter(|folder| folder.exists());
    let paths = folder.into_iter().flat_map(|folder| files_under(&folder));
    paths.map(|path| fs::read(path).unwrap())
}

impl Notes {
    fn learn_identity(&mut self, file: &[u8]) -> age::pq::Identity {
        let line = str::from_utf8(file).unwrap().lines().last().unwrap();
        let (prefix, key) = bech32::decode(line).unwrap();
        for secret in [key, line[prefix.len()..].into()] {
            self.secrets.insert(secret, "age identity".into());
        }
        line.parse().unwrap()
    }

    fn open_store(&mut self, sandbox: &Sandbox) {
        let lock = self.learn_identity(&sandbox.read("lock.key"));
        let Ok(own) = age::decrypt(&lock, &sandbox.read("store/identity.age")) else {
            return;
        };
        let own = self.learn_identity(&own);
        for folder in ["store/keys", "store/ceremonies", "store/nonces"] {
            for file in contents(sandbox, folder) {
                if self.seen.insert(file.clone()) {
                    let plaintext = age::decrypt(&own, &file).unwrap();
                    // A line with a MAC may come first.
                    let line = str::from_utf8(&plaintext).unwrap().lines().last();
                    self.learn_document(serde_json::from_str(line.unwrap()).unwrap());
                }
            }
        }
    }

    fn learn_document(&mut self, document: Value) {
        let kind = text(&document["type"]).replace("sigfold/", "");
        let shares = document["shares"].as_array().into_iter().flatten();
        let fields = shares.chain([&document["secret"], &document["seed"]]);
        let mut secrets: Vec<_> = fields.filter(|it| it.is_string()).map(bytes).collect();
        // A nonce is its stage, its seed, and digests that are not secret.
        let nonce = document["phase"].get("live");
        secrets.extend(nonce.map(|nonce| bytes(nonce)[1..33].to_vec()));
        if let Some(identity) = document["age_identity"].as_str() {
            let identity = self.learn_identity(identity.as_bytes());
            self.receivers.push(identity);
        }
        if !secrets.is_empty() {
            self.opened.insert(kind.clone(), document);
        }
        let named = secrets.into_iter().map(|secret| (secret, kind.clone()));
        self.secrets.extend(named);
    }

    fn open_parcels(&mut self, sandbox: &Sandbox) {
        for file in contents(sandbox, "dkg") {
            if !self.seen.insert(file.clone()) {
                continue;
            }
            let message: Value = serde_json::from_slice(&file).unwrap();
            for parcel in message["content"]["parcels"]
                .as_array()
                .into_iter()
                .flatten()
            {
                let open = |identity| age::decrypt(identity, &bytes(parcel)).ok();
                let plaintext = self.receivers.iter().find_map(open).unwrap();
                let shares = plaintext[PARCEL_ADDRESS_BYTES..].to_vec();
                self.secrets.insert(shares, "dealt share".into());
            }
        }
    }
}

/// Raw, hex, decimal and base64 at each alignment, in both byte orders; and Sui's bech32.
fn spellings(secret: &[u8]) -> Vec<Vec<u8>> {
    let reversed: Vec<u8> = secret.iter().rev().copied().collect();
    let flagged = [&[0], secret].concat();
    let sui = bech32::encode::<Bech32>(Hrp::parse_unchecked("s"), &flagged);
    let mut spellings = Vec::from_iter(sui.map(|text| text.as_bytes()[2..].to_vec()));
    for order in [secret, &reversed] {
        let decimal = serde_json::to_string(order).unwrap();
        let mut texts = vec![hex(order), hex(order).to_uppercase(), decimal];
        for rest in [order, &order[1..], &order[2..]] {
            texts.push(Base64Unpadded::encode_string(rest));
            texts.push(Base64UrlUnpadded::encode_string(rest));
        }
        spellings.extend(texts.into_iter().map(Vec::from).chain([order.to_vec()]));
    }
    spellings
}

impl Witness {
    pub fn new() -> Option<Self> {
        has_program("strace").then(|| Self {
            sandbox: Sandbox::new(),
            notes: RefCell::default(),
        })
    }

    pub fn learn(&self, kind: &str, secret: &str) {
        let secrets = &mut self.notes.borrow_mut().secrets;
        secrets.insert(secret.into(), kind.into());
    }

    pub fn kinds_learned(&self) -> Vec<String> {
        let kinds: BTreeSet<_> = self.notes.borrow().secrets.values().cloned().collect();
        kinds.into_iter().collect()
    }

    /// Saves one of each type of the store's files as `age -d` would, and gives their names.
    pub fn leave_opened_files(&self) -> Vec<String> {
        let save = |(kind, document): (&String, &Value)| {
            let name = format!("opened.{kind}");
            self.sandbox.write_json(&name, document);
            name
        };
        self.notes.borrow().opened.iter().map(save).collect()
    }

    /// The kind of each secret that was written, and the command that wrote it.
    pub fn leaks(&self) -> Vec<String> {
        let notes = self.notes.borrow();
        let mut pieces = HashMap::new();
        for (secret, kind) in &notes.secrets {
            for spelling in spellings(secret) {
                let all = spelling.as_chunks::<PIECE>().0.iter();
                pieces.extend(all.map(|piece| (*piece, kind)));
            }
        }
        let leaks = notes.written.iter().filter_map(|(line, written)| {
            let kind = written.array_windows().find_map(|it| pieces.get(it))?;
            Some(format!("{kind}: {line}"))
        });
        leaks.collect()
    }
}
