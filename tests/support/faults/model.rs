//! A file system that promises no more than POSIX does. A file's bytes are safe once the file is
//! synced, and a name once its directory is. The two halves of a rename between directories may
//! therefore part.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;

use super::trace::{Call, Effect};
use super::tree::{Item, Tree};

#[derive(Clone, PartialEq, Eq)]
enum Content {
    File(Rc<Vec<u8>>),
    /// Each name's place in [`Disk::nodes`].
    Directory(BTreeMap<OsString, usize>),
}

#[derive(Clone)]
struct Node {
    is_private: bool,
    cached: Content,
    synced: Content,
}

/// What a power cut does to the unsynced changes of one file or directory.
#[derive(Clone, Copy)]
enum Fate {
    Kept,
    Lost,
    FrontKept,
    BackKept,
    RemovalsLost,
}

#[derive(Clone)]
pub struct Disk {
    /// The first is the root.
    nodes: Vec<Node>,
    pub printed: String,
}

impl Node {
    fn new(is_private: bool, content: Content) -> Self {
        Self {
            is_private,
            cached: content.clone(),
            synced: content,
        }
    }

    fn after(&self, fate: Fate) -> Content {
        let (old, new) = match (fate, &self.synced, &self.cached) {
            (Fate::Lost, ..) => return self.synced.clone(),
            (Fate::FrontKept | Fate::BackKept, Content::File(old), Content::File(new)) => {
                (old, new)
            }
            (Fate::RemovalsLost, Content::Directory(old), Content::Directory(new)) => {
                return Content::Directory(old.clone().into_iter().chain(new.clone()).collect());
            }
            _ => return self.cached.clone(),
        };
        let (mut torn, middle) = (old.to_vec(), new.len() / 2);
        torn.resize(new.len(), 0);
        let kept = match fate {
            Fate::FrontKept => 0..middle,
            _ => middle..new.len(),
        };
        torn[kept.clone()].copy_from_slice(&new[kept]);
        Content::File(torn.into())
    }
}

impl Disk {
    /// With all of the tree synced.
    pub fn holding(tree: &Tree) -> Self {
        let directory = || Content::Directory(BTreeMap::new());
        let mut disk = Self {
            nodes: vec![Node::new(true, directory())],
            printed: String::new(),
        };
        for (path, item) in &tree.0 {
            let content = item.bytes.clone().map_or_else(directory, Content::File);
            disk.create(path, Node::new(item.is_private, content));
        }
        for node in &mut disk.nodes {
            node.synced = node.cached.clone();
        }
        disk
    }

    fn find(&self, path: &Path) -> Option<usize> {
        let enter = |at: usize, name| match &self.nodes[at].cached {
            Content::Directory(names) => names.get(name).copied(),
            Content::File(_) => None,
        };
        path.iter().try_fold(0, enter)
    }

    pub fn is_directory(&self, path: &Path) -> bool {
        let is_directory = |at: usize| matches!(self.nodes[at].cached, Content::Directory(_));
        self.find(path).is_some_and(is_directory)
    }

    fn node(&mut self, path: &Path) -> &mut Node {
        let at = self.find(path);
        &mut self.nodes[at.unwrap_or_else(|| panic!("the model has no {}", path.display()))]
    }

    fn bytes(&mut self, path: &Path) -> &mut Vec<u8> {
        match &mut self.node(path).cached {
            Content::File(bytes) => Rc::make_mut(bytes),
            Content::Directory(_) => panic!("{} is a directory", path.display()),
        }
    }

    /// Gives the name to a node or takes it away, and returns the node that had it.
    fn name(&mut self, path: &Path, node: Option<usize>) -> Option<usize> {
        let Content::Directory(names) = &mut self.node(path.parent().unwrap()).cached else {
            panic!("{} is in no directory", path.display());
        };
        let name = path.file_name().unwrap();
        match node {
            Some(node) => names.insert(name.into(), node),
            None => names.remove(name),
        }
    }

    fn create(&mut self, path: &Path, node: Node) {
        self.name(path, Some(self.nodes.len()));
        self.nodes.push(node);
    }

    pub fn apply(&mut self, Call { path, effect, .. }: &Call) {
        let Some(effect) = effect else { return };
        match effect {
            Effect::Create { .. } if self.find(path).is_some() => {}
            Effect::Create { is_dir, is_private } => {
                let content = match is_dir {
                    true => Content::Directory(BTreeMap::new()),
                    false => Content::File(Rc::default()),
                };
                self.create(path, Node::new(*is_private, content));
            }
            Effect::Write(offset, data) => {
                let bytes = self.bytes(path);
                let start = offset.unwrap_or(bytes.len());
                bytes.resize(bytes.len().max(start + data.len()), 0);
                bytes[start..][..data.len()].copy_from_slice(data);
            }
            Effect::Truncate(length) => self.bytes(path).resize(*length, 0),
            Effect::SetPrivate(is_private) => self.node(path).is_private = *is_private,
            Effect::Sync => {
                let node = self.node(path);
                node.synced = node.cached.clone();
            }
            Effect::RenameTo(target) => {
                let node = self.name(path, None);
                self.name(target, node);
            }
            Effect::LinkTo(target) => _ = self.name(target, self.find(path)),
            Effect::Remove => _ = self.name(path, None),
            Effect::Print(text) => self.printed += text,
        }
    }

    fn tree(&self, fate: impl Fn(usize) -> Fate) -> Tree {
        let (mut tree, mut pending) = (Tree::default(), vec![(Path::new("").to_owned(), 0)]);
        while let Some((path, at)) = pending.pop() {
            let node = &self.nodes[at];
            let is_clean = node.cached == node.synced;
            let bytes = match node.after(if is_clean { Fate::Kept } else { fate(at) }) {
                Content::File(bytes) => Some(bytes),
                Content::Directory(names) => {
                    pending.extend(names.iter().map(|(name, &at)| (path.join(name), at)));
                    None
                }
            };
            let is_private = node.is_private;
            if at != 0 {
                tree.0.insert(path, Item { is_private, bytes });
            }
        }
        tree
    }

    /// What other processes see, and what a kill leaves.
    pub fn visible(&self) -> Tree {
        self.tree(|_| Fate::Kept)
    }

    pub fn synced(&self) -> Tree {
        self.tree(|_| Fate::Lost)
    }

    /// What a power cut could leave now, each with its description. Some are equal.
    pub fn after_power_cuts(&self) -> Vec<(String, Tree)> {
        use Fate::{BackKept, FrontKept, Kept, Lost, RemovalsLost};
        let mut cuts = Vec::new();
        for (what, names, bytes) in [
            ("all kept", Kept, Kept),
            ("all lost", Lost, Lost),
            ("bytes lost", Kept, Lost),
            ("names lost", Lost, Kept),
            ("removals lost", RemovalsLost, Kept),
            ("back halves lost", Kept, FrontKept),
            ("front halves lost", Kept, BackKept),
        ] {
            let tree = self.tree(|at| match self.nodes[at].cached {
                Content::Directory(_) => names,
                Content::File(_) => bytes,
            });
            cuts.push((what.into(), tree));
        }
        let nodes = self.nodes.iter().enumerate();
        for (one, _) in nodes.filter(|(_, node)| node.cached != node.synced) {
            for (what, own, others) in [("kept", Kept, Lost), ("lost", Lost, Kept)] {
                let tree = self.tree(|at| if at == one { own } else { others });
                cuts.push((format!("only node {one} {what}"), tree));
            }
        }
        cuts
    }
}
