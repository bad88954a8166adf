//! A picture of a directory, which can be compared with another and put back.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Item {
    pub is_private: bool,
    /// Nothing for a directory.
    pub bytes: Option<Rc<Vec<u8>>>,
}

/// Paths are relative, and a directory sorts before what it holds.
#[derive(Clone, Default)]
pub struct Tree(pub BTreeMap<PathBuf, Item>);

pub fn is_private(mode: u32) -> bool {
    mode & 0o077 == 0
}

pub fn is_hidden(path: &Path) -> bool {
    path.iter()
        .any(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// What stands for a file that was still being written, whose name and bytes nothing reads.
fn as_scratch(path: &Path) -> Option<PathBuf> {
    let (parent, name) = (path.parent()?, path.file_name()?.to_str()?);
    let is_temporary = name.starts_with(".sigfold-") && name.len() == ".sigfold-XXXXXX".len();
    let is_staging = |it: &&Path| {
        let name = it.file_name().unwrap_or_default();
        name.as_encoded_bytes().starts_with(b".sigfold-staging")
    };
    match path.ancestors().find(is_staging) {
        Some(staging) => Some(staging.with_file_name(".sigfold-staging")),
        None => is_temporary.then(|| parent.join("*")),
    }
}

impl Tree {
    pub fn read(root: &Path) -> Self {
        let (mut tree, mut folders) = (Self::default(), vec![PathBuf::new()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(root.join(&folder)).unwrap() {
                let entry = entry.unwrap();
                let (path, metadata) = (folder.join(entry.file_name()), entry.metadata().unwrap());
                folders.extend(metadata.is_dir().then(|| path.clone()));
                let item = Item {
                    is_private: is_private(metadata.permissions().mode()),
                    bytes: (!metadata.is_dir()).then(|| fs::read(entry.path()).unwrap().into()),
                };
                tree.0.insert(path, item);
            }
        }
        tree
    }

    /// Makes the directory hold exactly this.
    pub fn put(&self, root: &Path) {
        let present = Self::read(root);
        for (path, item) in present.0.iter().rev() {
            let wanted = self.0.get(path);
            match item.bytes {
                Some(_) if wanted != Some(item) => fs::remove_file(root.join(path)).unwrap(),
                None if wanted.is_none() => fs::remove_dir(root.join(path)).unwrap(),
                _ => {}
            }
        }
        for (path, item) in self.beyond(&present) {
            let (path, others) = (root.join(path), if item.is_private { 0o700 } else { 0o755 });
            let mode = match &item.bytes {
                Some(bytes) => fs::write(&path, &**bytes).map(|()| 0o666),
                None => fs::create_dir_all(&path).map(|()| 0o777),
            };
            fs::set_permissions(path, Permissions::from_mode(mode.unwrap() & others)).unwrap();
        }
    }

    /// What is here, and absent or different there.
    pub fn beyond<'a>(&'a self, other: &Self) -> impl Iterator<Item = (&'a PathBuf, &'a Item)> {
        let is_new = |(path, item): &(&PathBuf, &Item)| other.0.get(*path) != Some(item);
        self.0.iter().filter(is_new)
    }

    fn lacking<'a>(&self, other: &'a Self) -> impl Iterator<Item = &'a PathBuf> {
        other.0.keys().filter(|path| !self.0.contains_key(*path))
    }

    pub fn differences<'a>(&'a self, other: &'a Self) -> Vec<&'a PathBuf> {
        let changed = self.beyond(other).map(|(path, _)| path);
        changed.chain(self.lacking(other)).collect()
    }

    /// Equal for two trees that differ from `start` in the same way.
    pub fn digest(&self, start: &Self) -> u64 {
        // Only the databases are changed in place. Any other file is told by its length and its ends.
        self.hash_changes(start, |path, item, hasher| match item.bytes.as_deref() {
            Some(bytes) if bytes.len() > 1024 && !path.to_string_lossy().contains(".db") => {
                (bytes.len(), &bytes[..512], &bytes[bytes.len() - 512..]).hash(hasher);
            }
            _ => item.hash(hasher),
        })
    }

    /// The same for trees from different runs, whose random bytes differ.
    pub fn outline(&self, start: &Self) -> u64 {
        self.hash_changes(start, |path, item, hasher| {
            let bytes = item.bytes.as_deref();
            bytes.map(Vec::len).hash(hasher);
            if path.extension().is_some_and(|it| it == "db") {
                // SQLite counts its transactions here.
                bytes.and_then(|bytes| bytes.get(24..28)).hash(hasher);
            }
        })
    }

    fn hash_changes(&self, start: &Self, add: impl Fn(&Path, &Item, &mut DefaultHasher)) -> u64 {
        let mut changes = BTreeMap::new();
        for (path, item) in self.beyond(start) {
            match as_scratch(path) {
                Some(scratch) => changes.insert(scratch, None),
                None => changes.insert(path.clone(), Some(item)),
            };
        }
        let mut hasher = DefaultHasher::new();
        for (path, item) in changes {
            path.hash(&mut hasher);
            item.inspect(|item| add(&path, item, &mut hasher));
        }
        Vec::from_iter(self.lacking(start)).hash(&mut hasher);
        hasher.finish()
    }
}
