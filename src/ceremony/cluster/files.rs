//! A cluster's directory, and the signed messages in it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::ceremony::directory::SharedDir;
use crate::ceremony::halt;
use crate::chain::charon::cluster::Cluster;
use crate::chain::charon::terms::Terms;
use crate::codec::json::Json;
use crate::codec::number::Integer;
use crate::document::Document;
use crate::document::cluster::{Content, Message, Partials, Round, Signatures};
use crate::document::name::MemberName;
use crate::document::outcome::Rejection;
use crate::error::{Code, Error, Result, abridged};

/// A directory, and the cluster that it claims to make.
pub struct ClusterDir {
    shared: SharedDir,
    pub cluster: Cluster,
}

impl ClusterDir {
    pub fn open(directory: &Path) -> Result<Self> {
        let shared = SharedDir::open(directory)?;
        let cluster = SharedDir::read(&shared.path(Cluster::FILE), Terms::LIMIT, Cluster::read)?;
        Ok(Self { shared, cluster })
    }
}

/// Why the ceremony cannot yet give the cluster's lock, which is charon's `cluster-lock.json`.
pub type Halt = halt::Halt<Round>;

pub type Flow<T> = std::result::Result<T, Halt>;

/// One round's messages, by the index of the member who signed each.
pub struct Received<C> {
    first: BTreeMap<Integer, (C, PathBuf)>,
    /// The error to report if some member signed two different messages for this round.
    conflict: Option<Error>,
}

/// A fault of one file, and the member that the file claims to be from.
type Refusal = (Error, Option<MemberName>);

impl<C: Content> Received<C> {
    fn new() -> Self {
        Self {
            first: BTreeMap::new(),
            conflict: None,
        }
    }

    pub fn from(&self, sender: Integer) -> Option<&C> {
        self.first.get(&sender).map(|(content, _)| content)
    }

    pub fn insert(&mut self, sender: Integer, content: C, path: PathBuf) {
        self.first.insert(sender, (content, path));
    }

    /// Fails if a member signed two different messages for this round. That member could lead the
    /// others to sign different locks, so nobody goes on.
    pub fn check_nobody_signed_twice(&self) -> Result<()> {
        self.conflict.clone().map_or(Ok(()), Err)
    }

    /// Every member's message, in the members' order.
    pub fn complete(&self, terms: &Terms) -> Flow<Vec<&C>> {
        self.check_nobody_signed_twice()?;
        let absent = terms
            .members
            .iter()
            .filter(|it| self.from(it.index).is_none());
        match Vec::from_iter(absent.map(|it| it.name.clone())) {
            missing if missing.is_empty() => Ok(self.first.values().map(|it| &it.0).collect()),
            missing => Err(Halt::Waiting(C::ROUND, missing)),
        }
    }

    fn take_in(&mut self, terms: &Terms, json: &Json<'_>, path: &Path) -> Result<Option<Refusal>> {
        let message = Message::<C>::from_json(json)?;
        let sender = terms.members.iter().find(|it| it.index == message.sender);
        let fault = match (sender, self.first.get(&message.sender)) {
            _ if message.cluster != terms.id => {
                Code::WRONG_CLUSTER.because("it belongs to another cluster")
            }
            (None, _) => Code::UNKNOWN_SIGNER.because("its sender is not a member"),
            (Some(sender), _) if !sender.identity().is_some_and(|it| message.is_signed_by(it)) => {
                Code::INVALID_SIGNATURE.because("its sender did not sign it")
            }
            (Some(_), None) => {
                self.insert(message.sender, message.content, path.into());
                return Ok(None);
            }
            (Some(_), Some((first, _))) if first.digest() == message.content.digest() => {
                Code::DUPLICATE.because("it repeats another file")
            }
            (Some(sender), Some((_, first))) => {
                let (name, round) = (&sender.name, C::ROUND);
                let cause = format!(
                    "{name} signed both this and {} for {round}",
                    first.display()
                );
                let hint =
                    "Keep both as evidence. Move away the one that the members did not act on.";
                let fault = Code::CLUSTER_CHANGED.because(cause).blaming([name]);
                self.conflict = Some(fault.clone().at(path.display()).with_hint(hint));
                fault
            }
        };
        Ok(Some((fault, sender.map(|it| it.name.clone()))))
    }
}

pub struct Files<'a> {
    pub shared: &'a SharedDir,
    pub cluster: &'a Cluster,
    pub partials: Received<Partials>,
    pub signatures: Received<Signatures>,
    /// The files that are named as a lock or as deposit data. Anyone could have planted them, so
    /// they are only compared with what the signed messages give.
    pub results: Vec<PathBuf>,
    pub passed_over: Vec<(Rejection, Error)>,
    pub wrote: Vec<String>,
}

impl<'a> Files<'a> {
    pub fn scan(dir: &'a ClusterDir) -> Result<Self> {
        let mut files = Self {
            shared: &dir.shared,
            cluster: &dir.cluster,
            partials: Received::new(),
            signatures: Received::new(),
            results: Vec::new(),
            passed_over: Vec::new(),
            wrote: Vec::new(),
        };
        let mut paths = dir.shared.files()?;
        // A sync tool gives its copy of a file a longer name. Short names are read first, so that
        // the copy is the one reported as a duplicate.
        paths.sort_by_key(|path| path.as_os_str().len());
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_result = name.starts_with("cluster-lock") || name.starts_with("deposit");
            if is_result && name.ends_with(".json") {
                files.results.push(path);
            } else if name != Cluster::FILE {
                files.take_in(&path);
            }
        }
        Ok(files)
    }

    fn take_in(&mut self, path: &Path) {
        let terms = &self.cluster.terms;
        // A message holds at most two partials of 96 bytes for each validator. Hex doubles their
        // size, and UTF-16 may double it again.
        let limit = 8 * 96 * terms.validators.len() + (1 << 20);
        let outcome = SharedDir::read(path, limit, |json| match json.kind()? {
            Partials::KIND => self.partials.take_in(terms, json, path),
            Signatures::KIND => self.signatures.take_in(terms, json, path),
            kind => Err(Code::MALFORMED
                .because(format!("a `{}` is no message of a cluster", abridged(kind)))),
        });
        let (fault, claimed) = match outcome {
            Ok(None) => return,
            Ok(Some((fault, claimed))) => (fault.at(path.display()), claimed),
            Err(fault) => (fault, None),
        };
        let hint = "If the ceremony waits for this file, copy it again.";
        self.reject(path, claimed, fault.with_hint(hint));
    }

    pub fn reject(&mut self, path: &Path, signer: Option<MemberName>, fault: Error) {
        let rejection = Rejection::of_file(path, signer, fault.code());
        self.passed_over.push((rejection, fault));
    }
}
