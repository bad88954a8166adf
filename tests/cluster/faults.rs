//! Whatever stops a command, no deposit is on disk without its lock, and a rerun finishes.

use crate::operators::*;
use crate::support::faults::Faults;
use crate::support::files_under;

fn pair() -> Operators {
    let operators = Operators::new();
    operators.dkg("d", "a b", "", "--scheme threshold --threshold 2");
    let line = format!("cluster init --dir c --committee d {}", terms());
    operators.ok(&line);
    operators
}

#[test]
fn a_cluster_is_begun_whole_or_not_at_all() {
    let operators = pair();
    let line = format!("cluster init --dir new --committee d {}", terms());
    Faults::of(&operators, &line).check(|_| {
        if !operators.path("new/cluster.json").exists() {
            operators.ok(&line);
        }
        assert_eq!(operators.ok("cluster status --dir new")["state"], "waiting");
    });
}

#[test]
fn each_step_says_the_same_again_and_the_lock_precedes_the_deposits() {
    let operators = pair();
    let line = operators.step_line("a", "c");
    Faults::of(&operators, &line)
        .in_ceremony("c", "s/a")
        .power_cuts_only()
        .check(|_| operators.pass("a", "c"));
    operators.pass("b", "c");
    Faults::of(&operators, &line)
        .in_ceremony("c", "s/a")
        .check(|_| {
            let [lock, deposits] = ["cluster-lock", "deposit-data"]
                .map(|it| operators.path(&format!("c/{it}.json")).exists());
            assert!(lock || !deposits);
            operators.ok(&line);
        });
    operators.finish("a b", "c");
}

#[test]
fn a_nodes_folder_has_its_lock_only_when_it_has_every_key() {
    let operators = pair();
    operators.finish("a b", "c");
    operators.export("a", "c", "whole").succeeds();
    let visible = |folder: &str| {
        let mut files = files_under(&operators.path(folder));
        files.retain(|it| !it.file_name().unwrap().to_string_lossy().starts_with('.'));
        Vec::from_iter(files.iter().map(|it| std::fs::read(it).unwrap()))
    };
    let line = Operators::export_line("a", "c", "node");
    Faults::of(&operators, &line).power_cuts_only().check(|_| {
        if !operators.path("node/cluster-lock.json").exists() {
            operators.ok(&line);
        }
        assert_eq!(visible("node"), visible("whole"));
    });
}
