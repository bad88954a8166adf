//! Operators with a store each, and the ceremonies that they run.

use std::fs;
use std::ops::Deref;

use serde_json::Value;

use crate::checker;
use crate::support::{Run, Sandbox, text};

/// From the examples in EIP-55.
pub const WITHDRAWALS: &str = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed";
pub const FEES: &str = "0xfB6916095ca1df60bB79Ce92cE3Ea74c37c5d359";

pub fn terms() -> String {
    format!("--network hoodi --withdrawal-address {WITHDRAWALS} --fee-recipient {FEES}")
}

/// An identity's first letter names its store, so that `a2` lives beside `a`.
pub fn home(name: &str) -> String {
    format!("--home s/{}", &name[..1])
}

pub struct Operators(Sandbox);

impl Deref for Operators {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.0
    }
}

impl Operators {
    pub fn new() -> Self {
        Self(Sandbox::new())
    }

    /// `a`, `b` and `c` with 2-of-3 keys in `d`, and the cluster `c` begun.
    pub fn begun(validators: usize) -> Self {
        let operators = Self::new();
        operators.dkg(
            "d",
            "a b c",
            "",
            &format!("--scheme threshold --threshold 2 --count {validators}"),
        );
        operators.ok(&format!("cluster init --dir c --committee d {}", terms()));
        operators
    }

    /// Makes the identities that do not exist yet, and gives their files.
    pub fn enrol(&self, names: &str) -> String {
        let files = names.split_whitespace().map(|name| {
            let file = format!("{name}.json");
            if !self.path(&file).exists() {
                self.save(
                    &file,
                    &format!("{} keygen {name} --type identity", home(name)),
                );
            }
            file + " "
        });
        files.collect()
    }

    pub fn dkg_line(&self, name: &str, dir: &str) -> String {
        let ceremony = self.read_json(&format!("{dir}/ceremony.json"));
        let id = text(&ceremony["id"]);
        format!(
            "{} dkg step --dir {dir} --key {name} --ceremony {id} --yes",
            home(name)
        )
    }

    /// Runs a DKG among `members`, in which `dealers` also step.
    pub fn dkg(&self, dir: &str, members: &str, dealers: &str, options: &str) {
        self.enrol(dealers);
        self.ok(&format!(
            "dkg init --dir {dir} {options} {}",
            self.enrol(members)
        ));
        self.until_done(&format!("{dealers} {members}"), |name| {
            self.dkg_line(name, dir)
        });
    }

    #[track_caller]
    pub fn until_done(&self, names: &str, line: impl Fn(&str) -> String) {
        let mut left = Vec::from_iter(names.split_whitespace());
        for _ in 0..5 {
            left.retain(|name| {
                let run = self.run(&line(name));
                assert!(matches!(run.code, Some(0 | 6)), "{run:#?}");
                run.code == Some(6)
            });
        }
        assert!(left.is_empty(), "{:#?}", self.run(&line(left[0])));
    }

    pub fn id(&self, dir: &str) -> String {
        text(&self.read_json(&format!("{dir}/cluster.json"))["id"]).into()
    }

    pub fn step_line(&self, name: &str, dir: &str) -> String {
        format!(
            "{} cluster step --dir {dir} --key {name} --cluster {}",
            home(name),
            self.id(dir)
        )
    }

    pub fn step(&self, name: &str, dir: &str) -> Run {
        self.run(&self.step_line(name, dir))
    }

    /// One step each, all of which must wait.
    #[track_caller]
    pub fn pass(&self, names: &str, dir: &str) {
        for name in names.split(' ') {
            self.step(name, dir).fails(6, "cluster_waiting");
        }
    }

    /// Steps until all are done, and gives the lock, which the second checker has passed.
    #[track_caller]
    pub fn finish(&self, names: &str, dir: &str) -> Value {
        self.until_done(names, |name| self.step_line(name, dir));
        let lock = self.read_json(&format!("{dir}/cluster-lock.json"));
        assert_eq!(checker::check(&lock), Ok(()));
        lock
    }

    pub fn export_line(name: &str, dir: &str, to: &str) -> String {
        format!(
            "{} cluster export --dir {dir} --key {name} --out-dir {to} --unencrypted",
            home(name)
        )
    }

    pub fn export(&self, name: &str, dir: &str, to: &str) -> Run {
        self.run(&Self::export_line(name, dir, to))
    }

    pub fn remove(&self, name: &str) {
        let path = self.path(name);
        fs::remove_file(&path)
            .or_else(|_| fs::remove_dir_all(&path))
            .unwrap();
    }
}

pub fn enrs(lock: &Value) -> Vec<&str> {
    let operators = checker::items(&lock["cluster_definition"]["operators"]);
    operators.iter().map(|it| text(&it["enr"])).collect()
}

/// The `reason` of each file that a status lists as rejected.
pub fn reasons(status: &Value) -> Vec<&str> {
    checker::items(&status["rejected"])
        .iter()
        .map(|it| text(&it["reason"]))
        .collect()
}
