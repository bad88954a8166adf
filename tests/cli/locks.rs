//! Waiting for the store's lock, and whom it excludes.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};

use crate::support::{Run, Sandbox};

const SIGN: &str = "sign --key k --slot 1 --message m";

fn with_key() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen k --type ed25519");
    sandbox
}

/// The first release locks only the directory, and another NFS client is seen only on the file.
#[test]
fn a_lock_on_the_directory_or_on_its_file_excludes_until_the_timeout() {
    let sandbox = with_key();
    for locked in ["store", "store/.lock"] {
        let held = File::open(sandbox.path(locked)).unwrap();
        held.lock_shared().unwrap();
        let run = sandbox.run(&format!("{SIGN} --lock-timeout 0.05"));
        assert_eq!(run.fails(6, "lock_timeout").stdout, "");
        sandbox.ok("key show k --lock-timeout 0");
        held.lock().unwrap();
        let run = sandbox.run("key list --lock-timeout 0");
        run.fails(6, "lock_timeout");
    }
    sandbox.ok("sign --key k --slot 1 --message other");
    sandbox.run("key list --lock-timeout=-1").fails(2, "usage");
}

#[test]
fn a_waiter_says_what_it_waits_for_and_then_goes_on() {
    let sandbox = with_key();
    let held = File::open(sandbox.path("store")).unwrap();
    held.lock().unwrap();
    let mut child = sandbox.command(SIGN).spawn().unwrap();
    let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
    let said = log.next().unwrap().unwrap();
    assert!(
        said.contains("lock_wait") && said.contains("store"),
        "{said}"
    );
    if cfg!(target_os = "linux") {
        assert!(
            said.contains(&format!("process {}", std::process::id())),
            "{said}"
        );
    }
    drop(held);
    Run::new(SIGN.into(), child.wait_with_output().unwrap()).succeeds();
}

#[test]
fn staging_that_a_crash_left_is_cleared_whichever_release_named_it() {
    let sandbox = with_key();
    let left = ["store/.sigfold-staging", "store/.sigfold-staging-abcdef"];
    for directory in left {
        sandbox.write(&format!("{directory}/0"), "sealed");
    }
    sandbox.ok("keygen other --type ed25519");
    let names = fs::read_dir(sandbox.path("store")).unwrap();
    let mut names = names.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(names.find(|name| name.starts_with(".sigfold")), None);
}
