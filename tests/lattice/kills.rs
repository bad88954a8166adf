//! A step that is stopped or raced at any moment costs a rerun, and never a second answer.

use std::time::Instant;

use rand_chacha::ChaCha20Rng;
use rand_core::{Rng, SeedableRng};

use crate::support::faults::Faults;
use crate::support::races::race;
use crate::team::{Team, file, test_on_pairs};

// The fault tests are slow, so each compact scheme takes its share of them.
test_on_pairs! {
    [elms]
    [
        a_fault_in_the_later_rounds_never_gives_a_second_answer,
        a_fault_in_the_first_round_leaves_one_commitment,
        racing_members_twins_and_onlookers_make_one_certificate,
        a_kill_at_a_random_moment_costs_a_rerun,
    ]
}
test_on_pairs! {
    [plms_compact]
    [
        a_fault_in_the_later_rounds_never_gives_a_second_answer,
        racing_members_twins_and_onlookers_make_one_certificate,
        a_kill_at_a_random_moment_costs_a_rerun,
    ]
}
test_on_pairs! {
    [elms_compact]
    [
        a_fault_in_the_first_round_leaves_one_commitment,
        racing_members_twins_and_onlookers_make_one_certificate,
        a_kill_at_a_random_moment_costs_a_rerun,
    ]
}

/// Takes a pair to where member 0 has committed, and has all that it needs to reveal, rate and
/// respond in one step. The directory `fork` differs in member 1's bitmap, which still leaves a
/// candidate.
fn make_ready_to_respond(team: &Team) {
    team.begin();
    for round in [3, 4] {
        team.copy(&file("rehearsal/run", round, 1), &file("run", round, 1));
    }
    team.copy("run", "ready/run");
    team.copy("store", "ready/store");
    team.copy("run", "ready/fork");
    team.remove(&file("ready/fork", 4, 1));
    let bitmap = file("ready/fork", 3, 1);
    team.edit(&bitmap, |bits| {
        // The forked bitmap accepts every candidate, or all but the last if the true one did so.
        let is_full = bits.iter().all(|&byte| byte == 0xff);
        bits.fill(0xff);
        bits[1] ^= u8::from(is_full) << 7;
    });
}

fn rewind(team: &Team) {
    for part in ["run", "fork", "store"] {
        team.copy(&format!("ready/{part}"), part);
    }
}

/// Puts the oldest nonce file back and shows it the forked directory. Of the two directories,
/// exactly one may get a response.
fn assert_one_answer(team: &Team) {
    // Finishes a change that the kill left half made, which would otherwise undo the copy.
    team.run("key list").succeeds();
    team.copy(
        &format!("ready/{}", team.nonce_folder(0)),
        &team.nonce_folder(0),
    );
    let forked = team.step("fork", 0);
    if team.has(&file("fork", 4, 0)) {
        team.step("run", 0).fails(5, "round_file_changed");
        assert!(!team.has(&file("run", 4, 0)));
    } else {
        assert_eq!(forked.code, Some(5), "{forked:#?}");
        assert_rerun_finishes(team);
    }
}

fn assert_rerun_finishes(team: &Team) {
    team.step("run", 0).succeeds();
    let certificate = team.read("run/certificate.json");
    assert!(certificate == team.read("rehearsal/run/certificate.json"));
    assert_eq!(team.nonces(0), 0);
}

fn a_fault_in_the_later_rounds_never_gives_a_second_answer(team: Team) {
    make_ready_to_respond(&team);
    team.copy("ready/fork", "fork");
    // Each fault reads the whole sandbox, so it holds only what is needed.
    for unused in ["rehearsal/store", "ready/run", "ready/fork"] {
        std::fs::remove_dir_all(team.path(unused)).unwrap();
    }
    let line = team.step_line("run", 0);
    let faults = Faults::of(&team, &line).in_ceremony("run", "store");
    faults.check(|_| assert_one_answer(&team));
}

fn a_fault_in_the_first_round_leaves_one_commitment(team: Team) {
    team.copy("run", "fork");
    let line = team.step_line("run", 0);
    Faults::of(&team, &line)
        .in_ceremony("run", "store")
        .check(|_| {
            let [fork, run] = ["fork", "run"].map(|dir| {
                team.waits(dir, 0);
                team.read(&file(dir, 1, 0))
            });
            assert_eq!(fork, run);
        });
}

#[test]
fn a_run_is_begun_whole_or_not_at_all() {
    let team = Team::pair();
    let line = format!("lattice init --dir new {}", team.terms());
    Faults::of(&team, &line).check(|run| {
        if !team.has("new/run.json") {
            assert_eq!(run.stdout, "");
            team.ok(&line);
        }
        team.waits("new", 0);
    });
}

fn racing_members_twins_and_onlookers_make_one_certificate(team: Team) {
    let mut lines = Vec::from_iter((0..2).map(|member| team.step_line("run", member)));
    lines.push("lattice status --dir run".into());
    // Five passes end an attempt, and there may be four attempts.
    let is_done = (0..20).any(|_| {
        let runs = race(&team, lines.iter().cycle().take(6));
        for run in &runs {
            assert!(matches!(run.code, Some(0 | 6)), "{run:#?}");
            assert_eq!(run.json()["rejected"], serde_json::json!([]));
        }
        runs.iter().all(|run| run.code == Some(0))
    });
    assert!(is_done && (0..2).all(|member| team.nonces(member) == 0));
    team.finish("run");
}

fn a_kill_at_a_random_moment_costs_a_rerun(team: Team) {
    make_ready_to_respond(&team);
    let began = Instant::now();
    assert_rerun_finishes(&team);
    let whole = began.elapsed();
    let mut rng = ChaCha20Rng::seed_from_u64(6);
    for _ in 0..10 {
        rewind(&team);
        let mut child = team.command(&team.step_line("run", 0)).spawn().unwrap();
        std::thread::sleep(whole * (rng.next_u32() % 1000) / 1000);
        child.kill().unwrap();
        child.wait().unwrap();
        assert_rerun_finishes(&team);
    }
}
