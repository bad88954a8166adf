//! No two files of `src` import each other, so that each can be read before those that use it.

use std::collections::{BTreeMap, BTreeSet};

use crate::project::sources;
use crate::support::repository;

/// A path of modules and then items, from the crate's root.
type ItemPath = Vec<String>;

struct File {
    /// Its text without comments.
    code: String,
    /// The paths that it re-exports, and those that it uses itself.
    exported: Vec<String>,
    used: Vec<String>,
}

/// Each file, by the path of its module.
struct Crate(BTreeMap<ItemPath, File>);

/// Spells out the braces of a `use`: `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn flattened(tree: &str) -> Vec<String> {
    let Some((before, after)) = tree.split_once('}') else {
        return tree.split(',').map(|path| path.trim().into()).collect();
    };
    let (stem, items) = before.rsplit_once('{').unwrap();
    let (head, stem) = stem.split_at(stem.rfind([',', '{']).map_or(0, |at| at + 1));
    let items = items.split(',').map(str::trim).filter(|it| !it.is_empty());
    let items = Vec::from_iter(items.map(|item| format!("{}{item}", stem.trim())));
    flattened(&format!("{head}{}{after}", items.join(",")))
}

fn parse(code: String) -> File {
    let (mut exported, mut used) = (Vec::new(), Vec::new());
    for statement in code.split(';') {
        let (before, tree) = statement.split_once("use ").unwrap_or((statement, ""));
        let visibility = before.rsplit_once('\n').map(|(_, line)| line.trim());
        match visibility {
            Some("") if !tree.is_empty() => used.extend(flattened(tree)),
            Some("pub" | "pub(crate)" | "pub(super)") if !tree.is_empty() => {
                exported.extend(flattened(tree))
            }
            _ => {
                let words = statement.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
                used.extend(words.filter(|word| word.contains("::")).map(String::from));
            }
        }
    }
    // A re-exported name that the file also uses is an import like any other.
    let mentions = |name: &str| {
        let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.filter(|word| *word == name).count()
    };
    let is_used = |path: &&String| {
        let name = path.rsplit([':', ' ']).next().unwrap();
        name.starts_with(char::is_uppercase) && mentions(name) > 1
    };
    used.extend(exported.iter().filter(is_used).cloned());
    File {
        code,
        exported,
        used,
    }
}

impl Crate {
    fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let entry = |(name, text): (String, String)| {
            let module = name.trim_end_matches(".rs").trim_end_matches("/mod");
            let code = text.lines().map(|line| line.split("//").next().unwrap());
            let code = code.map(|line| format!("\n{line}")).collect();
            (module.split('/').map(String::from).collect(), parse(code))
        };
        Self(files.into_iter().map(entry).collect())
    }

    /// The file that defines what `path` names in the module `from`, if it is one of the crate's.
    fn resolve(&self, from: &ItemPath, path: &str) -> Option<ItemPath> {
        let (mut module, path) = (from.clone(), path.split(" as ").next()?);
        for step in path.split("::") {
            let inner = [&module[..], &[step.into()]].concat();
            match step {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&inner) => module = inner,
                _ if module == *from => return None,
                item => return Some(self.home_of(module, item)),
            }
        }
        Some(module)
    }

    /// Follows re-exports to the file that defines `item`.
    fn home_of(&self, module: ItemPath, item: &str) -> ItemPath {
        let exported = self.0.get(&module).map(|file| &file.exported);
        let leads_there = |path: &String| {
            let home = self.resolve(&module, &path.replace('*', item))?;
            let defines = || self.0[&home].code.contains(&format!(" {item}"));
            let name = path.rsplit([':', ' ']).next()?;
            (name == item || (name == "*" && defines())).then_some(home)
        };
        let home = exported.into_iter().flatten().find_map(leads_there);
        home.unwrap_or(module)
    }

    fn pairs_that_import_each_other(&self) -> Vec<String> {
        let mut imports = BTreeSet::new();
        for (module, file) in &self.0 {
            let used = BTreeSet::from_iter(&file.used);
            let homes = used.iter().filter_map(|path| self.resolve(module, path));
            imports.extend(homes.map(|home| (module.join("/"), home.join("/"))));
        }
        let is_mutual =
            |(a, b): &&(String, String)| a < b && imports.contains(&(b.into(), a.into()));
        let pairs = imports.iter().filter(is_mutual);
        pairs.map(|(a, b)| format!("{a} and {b}")).collect()
    }
}

#[test]
fn no_two_files_import_each_other() {
    let root = repository().join("src");
    let files = sources().into_iter().map(|(_, path, text)| {
        let name = path.strip_prefix(&root).unwrap().display().to_string();
        (name, text)
    });
    let pairs = Crate::of(files).pairs_that_import_each_other();
    assert!(pairs.is_empty(), "{pairs:#?}");
}

#[test]
fn a_circle_is_found_through_braces_re_exports_and_bare_paths() {
    let pairs = |b: &str| {
        let files = [
            (
                "x/mod.rs",
                "mod a;\nmod b;\npub use self::a::A;\npub use b::*;",
            ),
            ("x/a.rs", "use crate::{y::Y, x::{self, B}};\npub struct A;"),
            ("x/b.rs", b),
        ];
        Crate::of(files.map(|(name, text)| (name.into(), text.into())))
            .pairs_that_import_each_other()
    };
    assert_eq!(pairs("use super::A;\npub struct B;"), ["x/a and x/b"]);
    assert_eq!(pairs("pub struct B(super::a::A);"), ["x/a and x/b"]);
    assert!(pairs("// Unlike super::A.\npub struct B;").is_empty());
}
