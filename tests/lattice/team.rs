//! A committee whose members step through a run, and ways to meddle with its files.

use std::ffi::OsString;
use std::fs;
use std::ops::Deref;
use std::path::Path;

use serde_json::Value;

use crate::support::{Run, Sandbox, bytes, hex, text, with};

/// Makes a test of each function on a pair of each scheme, as in `nonces::plms_compact::NAME`.
macro_rules! test_on_pairs {
    ([$($scheme:ident),+] $tests:tt) => { $(test_on_pairs!($scheme $tests);)+ };
    ($scheme:ident [$($test:ident),+ $(,)?]) => {
        mod $scheme {
            $(#[test]
            fn $test() {
                let scheme = stringify!($scheme).replace('_', "-");
                super::$test(crate::team::Team::pair_of(&scheme));
            })+
        }
    };
}
pub(crate) use test_on_pairs;

/// A lattice committee whose keys share one store. Signers are counted in the committee's order.
pub struct Team {
    sandbox: Sandbox,
    /// The members who sign.
    pub names: Vec<String>,
    /// The members who do not.
    pub absent: Vec<String>,
    flags: &'static str,
}

impl Deref for Team {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.sandbox
    }
}

impl Team {
    /// Makes the keys and the committee, and starts a run in the directory `run`.
    pub fn new(profile: &str, scheme: &str, count: usize) -> Self {
        Self::with_signers(profile, scheme, count, &Vec::from_iter(0..count))
    }

    /// The same, where the members in these places sign and are just a quorum.
    pub fn with_signers(profile: &str, scheme: &str, count: usize, places: &[usize]) -> Self {
        let sandbox = Sandbox::new();
        let flags = if profile == "standard" {
            ""
        } else {
            "--allow-insecure"
        };
        let keygen = format!("keygen m --type lattice --profile {profile} --count {count} {flags}");
        sandbox.save_lines("keys.json", &keygen);
        let quorum = places.len();
        let create =
            format!("committee create --scheme {scheme} --quorum {quorum} keys.json {flags}");
        let committee = sandbox.save("committee.json", &create);
        let name = |place: usize| text(&committee["members"][place]["name"]).to_owned();
        let absent = (0..count).filter(|place| !places.contains(place));
        let team = Self {
            names: places.iter().copied().map(name).collect(),
            absent: absent.map(name).collect(),
            sandbox,
            flags,
        };
        team.init("run");
        team
    }

    pub fn pair() -> Self {
        Self::pair_of("elms")
    }

    /// Two signers. In a compact scheme, the committee has a third member who is away.
    pub fn pair_of(scheme: &str) -> Self {
        let count = if scheme.ends_with("compact") { 3 } else { 2 };
        Self::with_signers("standard", scheme, count, &[0, 1])
    }

    pub fn terms(&self) -> String {
        format!("--committee committee.json --message hello {}", self.flags)
    }

    pub fn init(&self, dir: &str) -> Value {
        let signers = match self.absent.is_empty() {
            true => String::new(),
            false => signer_flags(&self.names),
        };
        self.ok(&format!(
            "lattice init --dir {dir} {} {signers}",
            self.terms()
        ))
    }

    pub fn step_line(&self, dir: &str, member: usize) -> String {
        let (name, terms) = (&self.names[member], self.terms());
        format!("lattice step --dir {dir} --key {name} {terms}")
    }

    pub fn step(&self, dir: &str, member: usize) -> Run {
        self.run(&self.step_line(dir, member))
    }

    #[track_caller]
    pub fn waits(&self, dir: &str, member: usize) -> Value {
        self.step(dir, member).fails(6, "awaiting_signers").json()
    }

    /// Steps each member in turn until one is done, and checks the certificate.
    #[track_caller]
    pub fn finish(&self, dir: &str) -> Value {
        let mut turns = (0..self.names.len()).cycle().take(16 * self.names.len());
        let is_done = turns.any(|member| match self.step(dir, member) {
            run if run.code == Some(0) => true,
            run => {
                run.fails(6, "awaiting_signers");
                false
            }
        });
        assert!(is_done);
        self.ok(&format!("verify {} {dir}/certificate.json", self.terms()))
    }

    /// Takes a pair to where member 0 has committed and member 1 has revealed, in an attempt that
    /// will not restart. The finished run is in `rehearsal/run`, made on a copy of the store.
    pub fn begin(&self) {
        loop {
            self.waits("run", 0);
            self.waits("run", 1);
            // A rehearsal on copies shows whether this is the one attempt in 1,500 that restarts.
            self.copy("store", "rehearsal/store");
            self.copy("run", "rehearsal/run");
            let line = |member| self.step_line("rehearsal/run", member) + " --home rehearsal/store";
            let [.., last] = [0, 1, 0].map(|member| self.run(&line(member)).json());
            if last["attempt"] == 1 {
                assert_eq!(last["state"], "done");
                return;
            }
            fs::remove_dir_all(self.path("run")).unwrap();
            fs::remove_dir_all(self.path("store/nonces")).unwrap();
            self.init("run");
        }
    }

    /// Makes `to` an exact copy of a file or a directory.
    pub fn copy(&self, from: &str, to: &str) {
        let _ = fs::remove_dir_all(self.path(to));
        copy_tree(&self.path(from), &self.path(to));
    }

    pub fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    /// Rewrites the content of a round file.
    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Vec<u8>)) {
        let document = self.read_json(name);
        let mut content = bytes(&document["content"]);
        change(&mut content);
        self.write_json(name, &with(&document, "/content", hex(content)));
    }

    pub fn nonce_folder(&self, member: usize) -> String {
        format!("store/nonces/{}", self.names[member])
    }

    /// Counts every file in the member's nonce folder but its locks, so a stray copy shows too.
    pub fn nonces(&self, member: usize) -> usize {
        let files = fs::read_dir(self.path(&self.nonce_folder(member))).unwrap();
        let names = files.map(|file| file.unwrap().file_name());
        let is_lock = |name: &OsString| name == ".lock" || name == ".lock-queue";
        names.filter(|name| !is_lock(name)).count()
    }
}

pub fn signer_flags(names: &[impl AsRef<str>]) -> String {
    let flag = |name: &_| format!(" --signer {}", AsRef::<str>::as_ref(name));
    names.iter().map(flag).collect()
}

/// A round file of the first attempt, by the member in this place of the committee.
pub fn file(dir: &str, round: u8, member: usize) -> String {
    format!("{dir}/attempt1-round{round}-member{member:02}.json")
}

fn copy_tree(from: &Path, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    fs::set_permissions(to, fs::metadata(from).unwrap().permissions()).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy_tree(&entry.path(), &to.join(entry.file_name()));
    }
}
