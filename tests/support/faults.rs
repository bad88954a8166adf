//! Stops the real binary, or fails one of its system calls, at every point where it writes.
//!
//! The seam is the system call, so SQLite's writes are covered and the binary holds nothing for
//! the tests' sake. A traced run is replayed on a model of a disk, which gives the states that a
//! kill or a power cut could leave after each call. Errors are injected into real runs.

mod model;
mod trace;
mod tree;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use self::model::Disk;
use self::trace::{Call, Effect};
pub use self::tree::Tree;
use self::tree::{Item, is_hidden};
use super::{Run, Sandbox, has_program};

/// The calls that fail on a full disk, other than the opening of a new file.
const NEED_SPACE: [&str; 5] = ["write", "pwrite64", "mkdir", "mkdirat", "linkat"];

/// One command, always run from the present state of the sandbox.
pub struct Faults<'a> {
    sandbox: &'a Sandbox,
    line: &'a str,
    /// A ceremony's directory, and the member's store.
    ceremony: Option<(&'a str, &'a str)>,
    kills: bool,
    reruns_and_errors: bool,
}

impl<'a> Faults<'a> {
    pub fn of(sandbox: &'a Sandbox, line: &'a str) -> Self {
        Self {
            sandbox,
            line,
            ceremony: None,
            kills: false,
            reruns_and_errors: true,
        }
    }

    /// Others may have copied any file that ever showed in `directory`. If it then loses them, a
    /// rerun must write the same again.
    ///
    /// A step is slow, so each state is first recovered by `store check`, which must pass, and
    /// those that come out alike are checked once. Calls in the store are failed only at each
    /// commit, since quicker commands make the same ones.
    pub fn in_ceremony(mut self, directory: &'a str, home: &'a str) -> Self {
        self.ceremony = Some((directory, home));
        self
    }

    /// Also sends a real SIGKILL at every write.
    pub fn with_real_kills(mut self) -> Self {
        self.kills = true;
        self
    }

    /// For a slow command, whose way of writing another test already puts through the rest.
    pub fn power_cuts_only(mut self) -> Self {
        self.reruns_and_errors = false;
        self
    }

    /// Puts each state that a fault can leave in the sandbox, and gives `check` what the command
    /// had printed by then, with its exit code if it had ended. Afterwards the sandbox is as a run
    /// without a fault leaves it.
    pub fn check(self, mut check: impl FnMut(Run)) {
        if !has_program("strace") {
            self.sandbox.run(self.line);
            return;
        }
        let root = self.sandbox.path("");
        let start = Tree::read(&root);
        let (run, calls) = trace::record(self.sandbox, self.line, &[]);
        assert!(matches!(run.code, Some(0 | 6)), "{run:#?}");
        let mut trial = Trial {
            faults: &self,
            check: &mut check,
            success: run.code,
            seen: HashSet::new(),
            recovered: HashSet::new(),
            place: "no fault".into(),
            root,
            start,
        };
        let end = trial.replay(Disk::holding(&trial.start), &run, &calls);
        let (synced, visible) = (end.synced(), end.visible());
        let unsynced = synced.differences(&visible);
        assert!(unsynced.is_empty(), "left unsynced: {unsynced:?}");
        let points = calls.iter().filter(|call| call.effect.is_some()).count();
        trial.cut_power(&calls);
        let states = trial.seen.len();
        let (reruns, injected) = match self.reruns_and_errors {
            true => (trial.kill_rerun_and_cut_power(&calls), trial.inject(&calls)),
            false => (0, 0),
        };
        println!(
            "FAULTS {points} points, {states} crash states, {reruns} reruns, {injected} injected, \
             {} states in all: {}",
            trial.seen.len(),
            self.line
        );
        visible.put(&trial.root);
    }
}

/// [`Tree::digest`] or [`Tree::outline`].
type Key = fn(&Tree, &Tree) -> u64;

/// How many bytes were printed and how many files published, and whether it had succeeded.
type Progress = (usize, usize, bool);

struct Trial<'a> {
    faults: &'a Faults<'a>,
    check: &'a mut dyn FnMut(Run),
    root: PathBuf,
    start: Tree,
    /// The exit code of a run without a fault.
    success: Option<i32>,
    seen: HashSet<(u64, Progress)>,
    recovered: HashSet<(u64, Progress)>,
    place: String,
}

impl Drop for Trial<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("`{}` failed at: {}", self.faults.line, self.place);
        }
    }
}

fn is_expendable(path: &Path) -> bool {
    is_hidden(path) || path.starts_with("cache") || is_rollback_file(path)
}

fn is_rollback_file(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "db-journal")
}

fn is_repeat(calls: &[Call], at: usize) -> bool {
    let Call { name, path, .. } = &calls[at];
    changes(&calls[..at]).any(|(_, call)| call.name == *name && call.path == *path)
}

fn is_commit(call: &Call) -> bool {
    match call.effect {
        Some(Effect::Remove) => is_rollback_file(&call.path),
        Some(Effect::RenameTo(_)) => !call.path.ends_with("spare"),
        _ => false,
    }
}

fn describe(at: usize, call: &Call) -> String {
    format!("call {at}, {} of {}", call.name, call.path.display())
}

impl Trial<'_> {
    /// Follows a run that has just ended. If it succeeded, no power cut may now undo any of it.
    fn replay(&self, mut disk: Disk, run: &Run, calls: &[Call]) -> Disk {
        calls.iter().for_each(|call| disk.apply(call));
        let real = Tree::read(&self.root);
        let modelled = disk.visible();
        let unmodelled = modelled.differences(&real);
        assert!(unmodelled.is_empty(), "not as modelled: {unmodelled:?}");
        if run.code == self.success {
            for (cut, tree) in disk.after_power_cuts() {
                let mut lost = tree.differences(&real);
                lost.retain(|path| !is_expendable(path));
                assert!(lost.is_empty(), "not durable ({cut}): {lost:?} {run:#?}");
            }
        }
        disk
    }

    /// Checks a state that `disk` could leave, unless it has the key of an earlier one.
    fn visit(&mut self, key: Key, tree: &Tree, disk: &Disk, code: Option<i32>) {
        let (sandbox, line, visible) = (self.faults.sandbox, self.faults.line, disk.visible());
        let mut published = Vec::from_iter(visible.beyond(&self.start));
        published.retain(|(path, item)| {
            let is_shared = |(directory, _)| path.starts_with(directory);
            self.faults.ceremony.is_some_and(is_shared) && item.bytes.is_some() && !is_hidden(path)
        });
        let progress = (disk.printed.len(), published.len(), code == self.success);
        if !self.seen.insert((key(tree, &self.start), progress)) {
            return;
        }
        tree.put(&self.root);
        if let Some((_, home)) = self.faults.ceremony {
            sandbox.ok(&format!("store check --home {home}"));
            let mut recovered = Tree::read(&self.root);
            recovered.0.retain(|path, _| !is_expendable(path));
            if !self
                .recovered
                .insert((recovered.outline(&self.start), progress))
            {
                return;
            }
            self.assert_published_again(tree, &published);
            tree.put(&self.root);
        }
        (self.check)(Run {
            command: line.into(),
            code,
            stdout: disk.printed.clone(),
            stderr: String::new(),
        });
    }

    fn assert_published_again(&self, tree: &Tree, published: &[(&PathBuf, &Item)]) {
        if published.is_empty() {
            return;
        }
        let mut bereft = tree.clone();
        for (path, _) in published {
            bereft.0.remove(*path);
        }
        bereft.put(&self.root);
        let rerun = self.faults.sandbox.run(self.faults.line);
        for (path, item) in published {
            let again = std::fs::read(self.root.join(path)).ok();
            let is_same = again.as_ref() == item.bytes.as_deref();
            assert!(is_same, "{} is not as it was: {rerun:#?}", path.display());
        }
    }

    fn cut_power(&mut self, calls: &[Call]) {
        let mut disk = Disk::holding(&self.start);
        let last = calls.iter().rposition(|call| call.effect.is_some());
        for (at, call) in changes(calls) {
            disk.apply(call);
            let code = self.success.filter(|_| Some(at) == last);
            for (cut, tree) in disk.after_power_cuts() {
                self.place = format!("a power cut after {}, with {cut}", describe(at, call));
                self.visit(Tree::digest, &tree, &disk, code);
            }
        }
    }

    /// The rerun sees what the killed run had not synced, and must not take it to be safe. There
    /// is most of that just before the sync of a directory.
    fn kill_rerun_and_cut_power(&mut self, calls: &[Call]) -> usize {
        let (mut disk, mut tried) = (Disk::holding(&self.start), HashSet::new());
        for (at, call) in changes(calls) {
            let is_due = matches!(call.effect, Some(Effect::Sync))
                && disk.is_directory(&call.path)
                && !is_hidden(&call.path)
                && !self.is_passed_over(calls, at);
            let state = || [disk.visible(), disk.synced()].map(|tree| tree.digest(&self.start));
            if is_due && tried.insert(state()) {
                self.place = format!("a kill at {}, a rerun and a power cut", describe(at, call));
                disk.visible().put(&self.root);
                let (run, calls) = trace::record(self.faults.sandbox, self.faults.line, &[]);
                let mut killed = disk.clone();
                killed.printed.clear();
                let after = self.replay(killed, &run, &calls);
                let (tree, code) = (
                    after.synced(),
                    run.code.filter(|_| run.code == self.success),
                );
                self.visit(Tree::outline, &tree, &after, code);
            }
            disk.apply(call);
        }
        tried.len()
    }

    fn is_passed_over(&self, calls: &[Call], at: usize) -> bool {
        let previous = changes(&calls[..at]).last().map(|(_, call)| call);
        let call = &calls[at];
        let is_decisive = is_commit(call) || previous.is_some_and(is_commit);
        let is_printing = matches!(call.effect, Some(Effect::Print(_)));
        let is_elsewhere = |(directory, _)| !call.path.starts_with(directory);
        self.faults.ceremony.is_some_and(is_elsewhere) && !is_decisive && !is_printing
    }

    fn inject(&mut self, calls: &[Call]) -> usize {
        let mut count = 0;
        for (at, call) in changes(calls) {
            if self.is_passed_over(calls, at) {
                continue;
            }
            let nth = |name: &str| 1 + calls[..at].iter().filter(|it| it.name == name).count();
            let once = |fault| vec![format!("{}:{fault}:when={}", call.name, nth(&call.name))];
            let for_good = |name| format!("?{name}:error=ENOSPC:when={}+", nth(name));
            let mut faults = vec![match call.effect {
                Some(Effect::Sync | Effect::Remove) => once("error=EIO"),
                _ => once("error=ENOSPC"),
            }];
            if NEED_SPACE.contains(&call.name.as_str()) && !is_repeat(calls, at) {
                faults.push(NEED_SPACE.map(for_good).into());
            }
            faults.extend(self.faults.kills.then(|| once("signal=KILL")));
            for injections in faults {
                self.place = format!("{injections:?} at {}", describe(at, call));
                self.inject_one(&injections);
                count += 1;
            }
        }
        count
    }

    fn inject_one(&mut self, injections: &[String]) {
        let (sandbox, line) = (self.faults.sandbox, self.faults.line);
        let is_kill = injections[0].contains("KILL");
        self.start.put(&self.root);
        if !is_kill {
            let run = trace::fail(sandbox, line, injections);
            if run.code != self.success {
                assert_eq!(run.code, Some(3), "{run:#?}");
                let tree = Tree::read(&self.root);
                let mut disk = Disk::holding(&tree);
                disk.printed.clone_from(&run.stdout);
                // On a disk that stays full, the error cannot be written either.
                if injections.len() == 1 {
                    run.fails(3, "io");
                }
                return self.visit(Tree::outline, &tree, &disk, Some(3));
            }
            // It went on in spite of the error. The model shows whether it was right to.
            self.start.put(&self.root);
        }
        let (run, calls) = trace::record(sandbox, line, injections);
        assert_eq!(run.code, self.success.filter(|_| !is_kill), "{run:#?}");
        let has_result = !run.stdout.is_empty() || line.contains(" -o ");
        assert!(is_kill || has_result, "{run:#?}");
        let disk = self.replay(Disk::holding(&self.start), &run, &calls);
        self.visit(Tree::outline, &disk.visible(), &disk, run.code);
    }
}

fn changes(calls: &[Call]) -> impl Iterator<Item = (usize, &Call)> {
    let numbered = calls.iter().enumerate();
    numbered.filter(|(_, call)| call.effect.is_some())
}
