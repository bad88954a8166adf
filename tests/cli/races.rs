//! Many processes on one store, one cache and one output file.

use std::fs;

use serde_json::Value;

use crate::fixture::{Group, secret};
use crate::store_care::new_identity;
use crate::support::races::race;
use crate::support::{Run, Sandbox, oracle};

/// The one run that succeeded. Each of the others failed in this way.
#[track_caller]
fn winner(runs: Vec<Run>, exit: i32, code: &str) -> (usize, Run) {
    let numbered = runs.into_iter().enumerate();
    let (mut won, lost): (Vec<_>, Vec<_>) = numbered.partition(|(_, run)| run.code == Some(0));
    assert_eq!(won.len(), 1, "{won:#?} {lost:#?}");
    for (_, run) in lost {
        assert_eq!(run.fails(exit, code).stdout, "");
    }
    won.remove(0)
}

#[test]
fn of_32_processes_exactly_one_signs_a_slot() {
    let group = Group::new("pop", "bls", 2);
    let line = |n| format!("sign --key v-0 --committee c.json --slot 9 --message m{n}");
    winner(race(&group, (0..32).map(line)), 5, "double_sign");
}

#[test]
fn processes_that_all_make_the_store_share_one_and_readers_see_no_damage() {
    for _ in 0..4 {
        let sandbox = Sandbox::new();
        let lines = (0..8).flat_map(|n| [format!("keygen k{n}"), "store backup".into()]);
        let mut made = Vec::new();
        for run in race(&sandbox, lines) {
            match run.code {
                _ if run.command.contains("keygen") => made.push(run.succeeds().json()),
                Some(0) => {}
                _ => _ = run.fails(7, "no_such_key"),
            }
        }
        assert_eq!(sandbox.run("key list").public_halves(), made);
        assert_eq!(sandbox.ok("store check")["count"], 8);
    }
}

#[test]
fn one_name_goes_to_one_key() {
    let sandbox = Sandbox::new();
    let lines = (0..8).flat_map(|n| {
        sandbox.write(&format!("s{n}"), oracle::secret_hex(secret(n)));
        ["keygen k".into(), format!("key import k s{n} --format hex")]
    });
    let (_, run) = winner(race(&sandbox, Vec::from_iter(lines)), 3, "name_taken");
    assert_eq!(sandbox.ok("key show k"), run.json());
    assert_eq!(sandbox.ok("store check")["count"], 1);
}

#[test]
fn of_many_new_locks_one_holds() {
    let group = Group::new("pop", "bls", 2);
    let line = |n| {
        new_identity(&group, &format!("{n}.key"));
        format!("store passwd --new-age-identity {n}.key")
    };
    let runs = race(&group, Vec::from_iter((0..8).map(line)));
    let codes = Vec::from_iter(runs.iter().map(|run| run.code));
    assert_eq!(codes.iter().filter(|&&it| it == Some(4)).count(), 7);
    let won = codes.iter().position(|&it| it == Some(0)).unwrap();
    let check = format!("store check --age-identity {won}.key");
    assert_eq!(group.ok(&check)["count"], 2);
}

/// `passwd` keeps the lock here and replaces the identity, so whoever it overtakes can try again.
#[test]
fn every_kind_of_change_at_once_loses_nothing() {
    let group = Group::new("pop", "bls", 2);
    let lines = (0..8).flat_map(|n| {
        group.write(&format!("s{n}"), oracle::secret_hex(secret(10 + n)));
        [
            format!("keygen made{n} --count 2"),
            format!("key import taken{n} s{n} --format hex"),
            format!("sign --key v-0 --slot {n} --message first"),
            format!("store backup -o backup{n}.age"),
            "store passwd --new-age-identity lock.key".into(),
            "store check".into(),
            "key list".into(),
        ]
    });
    let (mut pending, mut announced) = (Vec::from_iter(lines), Vec::<Value>::new());
    while !pending.is_empty() {
        let runs = race(&group, &pending);
        assert!(runs.iter().any(|run| run.code == Some(0)), "{runs:#?}");
        for (line, run) in std::mem::take(&mut pending).into_iter().zip(runs) {
            if run.code != Some(0) {
                run.fails(4, "locked");
                pending.push(line);
            } else if line.starts_with("key") {
                announced.extend(run.public_halves());
            }
        }
    }
    let listed = group.run("key list").public_halves();
    assert!(announced.iter().all(|key| listed.contains(key)));
    assert_eq!(group.ok("store check")["count"], 2 + 8 * 3);
    for n in 0..8 {
        let second = group.run(&format!("sign --key v-0 --slot {n} --message second"));
        second.fails(5, "double_sign");
        let restored = group.run(&format!("store restore backup{n}.age --home new{n}"));
        let keys = restored.succeeds().lines();
        assert!(keys.ends_with(&group.keys) && keys.iter().all(|key| listed.contains(key)));
    }
}

#[test]
fn a_check_takes_no_key_that_is_being_deleted_for_damaged() {
    let sandbox = Sandbox::new();
    sandbox.run("keygen k --count 24").succeeds();
    let lines = (12..24).flat_map(|n| ["store check".into(), format!("key delete k-{n} --yes")]);
    for run in race(&sandbox, lines) {
        run.succeeds();
    }
    assert_eq!(sandbox.ok("store check")["count"], 12);
}

#[test]
fn processes_that_fill_one_cache_agree_and_leave_one_whole_entry() {
    let group = Group::new("smskr", "bls", 8);
    group.write_json("cert", &group.certificate("m", 8));
    let filled = Vec::from_iter(fs::read_dir(group.path("cache")).unwrap());
    let entry = filled[0].as_ref().unwrap().path();
    let bytes = fs::read(&entry).unwrap();
    let line = "verify --committee c.json --message m cert";
    let verdict = group.ok(line);
    fs::remove_dir_all(group.path("cache")).unwrap();
    for run in race(&group, [line; 24]) {
        assert_eq!(run.succeeds().json(), verdict);
    }
    assert_eq!(fs::read(entry).unwrap(), bytes);
    assert_eq!(fs::read_dir(group.path("cache")).unwrap().count(), 1);
}

#[test]
fn one_output_file_takes_one_result() {
    let group = Group::new("pop", "bls", 2);
    let line = |n| format!("sign --key v-0 --message m{n} -o out");
    let (won, _) = winner(race(&group, (0..16).map(line)), 3, "output_exists");
    group.ok(&format!("verify --key v-0 --message m{won} out"));
}
