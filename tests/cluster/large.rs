//! Seven nodes and 1,000 validators. `cargo test --test cluster -- --ignored --nocapture` prints the
//! time that each command takes.

use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use crate::operators::*;

/// The processor time of every command that has ended.
fn processor_time() -> Duration {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    Duration::from_millis((usage.user_time() + usage.system_time()).num_milliseconds() as u64)
}

#[test]
#[ignore = "takes minutes"]
fn seven_nodes_make_a_lock_of_1000_validators() {
    let (operators, names) = (Operators::new(), "a b c d e f g");
    operators.dkg(
        "d",
        names,
        "",
        "--scheme threshold --threshold 5 --count 1000",
    );
    let timed = |line: &str| {
        let (mut command, began) = (operators.command(line), Instant::now());
        let used = processor_time();
        let output = command.output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | 6)), "{output:?}");
        (began.elapsed(), processor_time() - used)
    };
    println!("Each pair is the time on the clock, and on all processors together.");
    println!(
        "init: {:.1?}",
        timed(&format!("cluster init --dir c --committee d {}", terms()))
    );
    // The first member needs the most steps: one for each round, and one to see the lock.
    let mut steps = Vec::new();
    for name in "a b c d e f g a b c d e f a".split(' ') {
        let took = timed(&operators.step_line(name, "c"));
        steps.extend((name == "a").then_some(took));
    }
    println!(
        "one member's steps: {steps:.1?}, {:.1?} in all",
        steps.iter().map(|it| it.0).sum::<Duration>()
    );
    println!(
        "export: {:.1?}",
        timed(&Operators::export_line("a", "c", "node"))
    );
    assert_eq!(
        operators.ok("chain verify node/cluster-lock.json")["count"],
        1000
    );
}
