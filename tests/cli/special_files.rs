//! Pipes, loops, endless streams, huge files and crowded directories, wherever a file is read.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::json;

use crate::fixture::{Group, rejections};
use crate::scene::{Scene, capped, write_sparse};
use crate::support::{Run, Sandbox, with};

const COMBINE: &str = "sigfold combine --committee c.json --message m";

/// Each puts something at a path that would hang or exhaust a plain reader.
const TRAPS: [fn(&Sandbox, &str); 4] = [
    |s, name| _ = Run::of(s.program("mkfifo").args(["-m", "600", name])).succeeds(),
    |s, name| symlink(s.path(name), s.path(name)).unwrap(),
    |s, name| symlink("/dev/zero", s.path(name)).unwrap(),
    |s, name| {
        write_sparse(s, name, b"", 1 << 40);
        fs::set_permissions(s.path(name), fs::Permissions::from_mode(0o600)).unwrap();
    },
];

/// Runs the command with each trap in the place of a file, which is then put back.
fn with_each_trap(s: &Sandbox, name: &str, line: &str) -> [Run; 4] {
    let was_there = fs::rename(s.path(name), s.path("aside")).is_ok();
    let runs = TRAPS.map(|lay| {
        lay(s, name);
        let run = capped(s, &format!("sigfold {line}"));
        _ = fs::remove_file(s.path(name));
        run
    });
    if was_there {
        fs::rename(s.path("aside"), s.path(name)).unwrap();
    }
    runs
}

#[test]
fn a_trap_among_partials_or_ceremony_files_is_passed_over() {
    let s = Sandbox::new();
    s.sign_in_every_way();
    s.write("in/good", s.read("parts"));
    for inputs in ["in", "in/*"] {
        let combine = format!("combine --committee c.json --message m {inputs}");
        for run in with_each_trap(&s, "in/a", &combine) {
            assert_eq!(rejections(&run.succeeds().json()), [("", "malformed")]);
        }
    }
    for (steps, name) in [(s.start_dkg(), "dkg/a"), (s.start_lattice_run(), "run/a")] {
        for run in with_each_trap(&s, name, &steps[0]) {
            assert_eq!(run.code, Some(6), "{run:#?}");
            assert_eq!(run.json()["rejected"][0]["source"], name);
        }
    }
    // A command that needs this one file cannot pass over it.
    for (name, line) in [
        ("dkg/ceremony.json", "dkg status --dir dkg"),
        ("run/run.json", "lattice status --dir run"),
    ] {
        for run in with_each_trap(&s, name, line) {
            assert_eq!(run.mentions(name).code, Some(3));
        }
    }
}

#[test]
fn a_trap_in_the_store_or_named_by_a_line_is_an_error() {
    let s = Sandbox::new();
    s.sign_in_every_way();
    s.ok("key export v --format eip2335 --out-dir keystores");
    let sign = "sign --key e --message m --slot 1";
    for (name, line) in [
        ("store/identity.age", sign),
        ("store/keys/e.age", sign),
        ("store/public/e.json", "key list"),
        ("store/journal.db", sign),
        ("c.json", "verify --batch statements"),
        ("cert", "aggregate --statements statements"),
        ("keystores/keystore-1.json", "key import w keystores"),
    ] {
        for run in with_each_trap(&s, name, line) {
            assert!(matches!(run.code, Some(3 | 5)), "{name}: {run:#?}");
        }
    }
    TRAPS[0](&s, "store/journal.db-journal");
    capped(&s, &format!("sigfold {sign}")).fails(3, "io");

    let id = s.read_json("c.json")["id"].clone();
    let entry = format!("cache/{}.checked", id.as_str().unwrap());
    assert!(s.path(&entry).exists());
    for run in with_each_trap(&s, &entry, "verify --committee c.json --message m cert") {
        run.succeeds();
    }
}

#[test]
fn a_pipe_that_stays_open_and_silent_is_given_up() {
    let group = Group::new("pop", "bls", 2);
    group.write_lines("good", &group.partials("m"));
    TRAPS[0](&group, "pipe");
    let held = File::options()
        .read(true)
        .write(true)
        .open(group.path("pipe"));
    let run = capped(&group, &format!("{COMBINE} pipe <(sleep 1; cat good)"));
    run.succeeds().mentions("did not end");
    drop(held.unwrap());
}

#[test]
fn an_endless_stream_ends() {
    let s = Sandbox::new();
    s.sign_in_every_way();
    for line in [
        "committee create /dev/zero",
        "verify --committee /dev/zero --message m 00",
        "verify --committee c.json --message m /dev/zero",
        "verify --key v-0 --message-file /dev/zero 00",
        "verify --batch /dev/zero",
        "verify --statements keys.jsonl /dev/zero",
        "merge --committee c.json --message m /dev/zero",
        "half-aggregate /dev/zero",
        "inspect /dev/zero",
        "key import k /dev/zero",
        "store restore /dev/zero",
        "keygen k --age-identity /dev/zero",
        "verify --batch <(yes '')",
        "verify --batch <(yes [])",
        "committee create <(yes $(head -1 keys.jsonl))",
        "half-aggregate --tight <(yes $(head -1 signed))",
    ] {
        capped(&s, &format!("sigfold {line}")).fails(3, "over_limit");
    }
    // The limit of lines lies beyond what this much memory holds.
    let hoard = "KIB=100000 sigfold half-aggregate --no-check <(yes $(head -1 signed))";
    capped(&s, hoard).fails(3, "over_limit").mentions("memory");
    let verify = "sigfold verify --statements <(yes $(head -1 signed)) half.json";
    capped(&s, verify).fails(3, "count_mismatch");

    let signature = &s.read_json("cert")["signature"];
    for line in ["' '", "x", "[]", "$(head -1 parts)"] {
        let run = capped(&s, &format!("yes {line} | {COMBINE} - parts"));
        assert_eq!(run.succeeds().json()["signature"], *signature);
    }
}

#[test]
fn a_flood_of_forged_partials_displaces_no_real_one() {
    let group = Group::new("pop", "bls", 2);
    let partials = group.partials("m");
    let forge = |number: u32| with(&partials[1], "/signature", format!("{number:08x}"));
    group.write_json("in/0", &partials[0]);
    group.write_lines("in/1", &Vec::from_iter((0..70_000).map(forge)));
    for copy in 0..20 {
        symlink("1", group.path(&format!("in/1-{copy}"))).unwrap();
    }
    group.write_json("in/2", &partials[1]);
    let certificate = capped(&group, &format!("{COMBINE} in")).succeeds().json();
    let clean = group.certificate("m", 2);
    assert_eq!(certificate["signature"], clean["signature"]);
    assert_eq!(certificate["bitmap"], json!("03"));
    // The first copy used up what the files share.
    assert!(rejections(&certificate).len() < 100_000);
}

#[test]
fn a_crowded_directory_is_refused() {
    let s = Sandbox::new();
    s.sign_in_every_way();
    let steps = s.start_dkg();
    // Links are far cheaper to make than files, and a file may have only so many.
    let name = |number: usize| format!("dkg/{number}");
    for number in 0..1 << 18 {
        match number % 30_000 {
            0 => s.write(&name(number), ""),
            past => fs::hard_link(s.path(&name(number - past)), s.path(&name(number))).unwrap(),
        }
    }
    for line in ["committee create dkg", "key import k dkg", &steps[0]] {
        let run = capped(&s, &format!("sigfold {line}"));
        run.fails(3, "over_limit").mentions("files");
    }
    let run = capped(&s, &format!("{COMBINE} dkg parts"));
    run.succeeds().mentions("262144 files");
}
