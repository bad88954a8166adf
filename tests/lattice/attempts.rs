//! New attempts, forced by showing each of two members an empty bitmap from the other.

use serde_json::json;

use crate::support::{Run, with};
use crate::team::{Team, test_on_pairs};

test_on_pairs! {
    [elms, plms_compact]
    [
        a_new_attempt_begins_by_itself_with_a_new_nonce,
        the_fourth_failed_attempt_ends_the_run,
    ]
}

const DIRS: [&str; 2] = ["run", "theirs"];

fn name(member: usize, attempt: u8, round: u8, from: usize) -> String {
    format!(
        "{}/attempt{attempt}-round{round}-member{from:02}.json",
        DIRS[member]
    )
}

/// Gives each of a pair a directory of its own, in which it commits.
fn commit_apart(team: &Team) {
    team.copy("run", "theirs");
    for (member, dir) in DIRS.into_iter().enumerate() {
        team.waits(dir, member);
    }
}

/// Makes an attempt fail after both members have committed to it, and gives each one's last step.
fn spoil(team: &Team, attempt: u8) -> [Run; 2] {
    let deliver = |round, to: usize| {
        team.copy(
            &name(1 - to, attempt, round, 1 - to),
            &name(to, attempt, round, 1 - to),
        );
    };
    for to in [0, 1] {
        deliver(1, to);
        team.waits(DIRS[to], to);
    }
    [0, 1].map(|to| {
        deliver(2, to);
        let commitment = team.read_json(&name(to, attempt, 1, 1 - to));
        let empty = with(&with(&commitment, "/round", 3), "/content", "0000");
        team.write_json(&name(to, attempt, 3, 1 - to), &empty);
        team.step(DIRS[to], to)
    })
}

fn a_new_attempt_begins_by_itself_with_a_new_nonce(team: Team) {
    commit_apart(&team);
    team.copy(&team.nonce_folder(0), "first");
    for run in spoil(&team, 1) {
        let status = run.fails(6, "awaiting_signers").json();
        assert_eq!(
            (&status["attempt"], &status["round"]),
            (&json!(2), &json!(1))
        );
    }
    assert!(team.nonces(0) == 1 && !team.has(&name(0, 1, 4, 0)));
    assert_eq!(team.ok("lattice status --dir run")["attempt"], 2);

    // The true bitmap arrives, and the first nonce is put back to answer it.
    team.copy(&name(1, 1, 3, 1), &name(0, 1, 3, 1));
    team.step("run", 0)
        .fails(5, "round_file_changed")
        .mentions(&name(0, 1, 3, 1));
    team.copy(&team.nonce_folder(0), "second");
    team.copy("first", &team.nonce_folder(0));
    team.step("run", 0).fails(5, "nonce_spent");

    team.copy("second", &team.nonce_folder(0));
    team.copy(&name(1, 2, 1, 1), &name(0, 2, 1, 1));
    team.finish("run");
    assert!(!team.has(&name(0, 1, 4, 0)));
}

fn the_fourth_failed_attempt_ends_the_run(team: Team) {
    commit_apart(&team);
    for run in (1..=3).flat_map(|attempt| spoil(&team, attempt)) {
        run.fails(6, "awaiting_signers");
    }
    let later = || [team.step("run", 0), team.run("lattice status --dir run")];
    for run in spoil(&team, 4).into_iter().chain(later()) {
        let status = run.fails(1, "attempts_exhausted").json();
        assert_eq!(
            (&status["state"], &status["attempt"]),
            (&json!("failed"), &json!(4))
        );
    }
    assert_eq!((team.nonces(0), team.nonces(1)), (0, 0));
}
