//! Results that cannot be written, or whose writing is cut short, and a store that cannot be.

use std::fs::{self, File};
use std::io::Write;
use std::process::Stdio;

use crate::fixture::Group;
use crate::support::faults::{Faults, Tree};
use crate::support::{BINARY, Run, Sandbox, has_program};

#[test]
fn an_output_file_is_absent_or_whole() {
    let group = Group::new("pop", "bls", 2);
    let line = "key show v-0 -o out";
    Faults::of(&group, line).check(|_| {
        group.run(line).succeeds();
        assert_eq!(group.read_json("out"), group.keys[0]);
    });
}

#[test]
fn a_backup_gives_way_only_to_a_whole_one() {
    let group = Group::new("ed25519", "ed25519", 2);
    let line = "store backup -o backup.age --force";
    group.run(line).succeeds();
    group.ok("keygen newer");
    Faults::of(&group, line).check(|run| {
        let restored = group.run("store restore backup.age --home new").succeeds();
        let keys = restored.lines().len();
        assert!(keys == 3 || (keys == 2 && run.code != Some(0)));
    });
}

#[test]
fn an_export_that_was_announced_has_every_key() {
    let group = Group::new("pop", "bls", 2);
    let line = "key export v --format hex --unencrypted --out-dir out/keys";
    Faults::of(&group, line).check(|run| {
        if run.stdout.is_empty() {
            group.ok(&format!("{line} --force"));
        }
        let files = [0, 1].map(|number| group.read(&format!("out/keys/key-{number}.hex")));
        assert_eq!(files.concat(), group.read("secrets"));
    });
}

#[test]
fn a_keystore_that_is_replaced_never_stands_beside_another_password() {
    let group = Group::new("pop", "bls", 2);
    let line = "key export v-0 --format eip2335 --out-dir out --force";
    group.ok(line);
    let files =
        || ["json", "txt"].map(|end| fs::read(group.path(&format!("out/keystore-0.{end}"))).ok());
    let old = files();
    Faults::of(&group, line)
        .power_cuts_only()
        .check(|run| match files() {
            [None, _] => assert_eq!(run.stdout, ""),
            both if both == old => assert_eq!(run.stdout, ""),
            _ => _ = group.ok("key import w out --home new"),
        });
}

#[test]
fn a_fault_in_the_cache_changes_no_answer() {
    let group = Group::new("pop", "bls", 2);
    group.write_json("cert", &group.certificate("m", 2));
    fs::remove_dir_all(group.path("cache")).unwrap();
    let line = "verify --committee c.json --message m cert";
    let verdict = group.ok(&format!("{line} --no-cache"));
    Faults::of(&group, line).check(|run| {
        assert!(run.stdout.is_empty() || run.json() == verdict);
        assert_eq!(group.ok(line), verdict);
    });
}

fn closed_pipe() -> Stdio {
    let (reader, mut writer) = std::io::pipe().unwrap();
    drop(reader);
    // Another test's child holds the reading end between its fork and its exec.
    while writer.write(b" ").is_ok() {
        std::thread::yield_now();
    }
    writer.into()
}

fn full_device() -> Stdio {
    let device = File::options().write(true).open("/dev/full");
    device.map_or_else(|_| closed_pipe(), Stdio::from)
}

#[test]
fn a_failed_write_to_stdout_is_never_success() {
    let group = Group::new("ed25519", "ed25519", 2);
    group.write_json("cert", &group.certificate("m", 2));
    group.write("messages", "{\"message_hex\": \"01\"}\n");
    group.save("signed", "sign --key v-0 --batch messages");
    group.save("half", "half-aggregate signed");
    group.save("id.json", "keygen id --type identity");
    group.save("di.json", "keygen di --type identity");
    group.run("store backup -o backup.age").succeeds();
    let start = Tree::read(&group.path(""));
    for line in [
        "keygen new",
        "keygen new --count 2",
        "key list",
        "key show v-0",
        "key import w secrets --format hex",
        "key export v --format hex --unencrypted",
        "key export v-0 --format openssh --unencrypted",
        "key export v --format pem --unencrypted --out-dir out",
        "key delete v-0 --yes",
        "key set-slot v 1",
        "store check",
        "store passwd --new-age-identity lock.key",
        "store backup",
        "store restore backup.age",
        "store recipient list",
        "committee create keys.jsonl",
        "committee verify c.json",
        "sign --key v-0 --message m --slot 1",
        "sign --all --committee c.json --message m",
        "sign --key v-0 --batch messages",
        "combine --committee c.json --message m partials",
        "combine --committee c.json --message other partials",
        "verify --committee c.json --message m cert",
        "verify --committee c.json --message other cert",
        "verify --batch signed",
        "verify --statements signed half",
        "half-aggregate signed",
        "inspect cert",
        "dkg init --dir d --scheme adaptive --threshold 2 id.json di.json",
        "completions bash",
        "--version",
        "--help",
        "help sign",
        "key list -o /dev/stdout",
    ] {
        for sink in [closed_pipe, full_device] {
            start.put(&group.path(""));
            Run::of(group.command(line).stdout(sink())).fails(3, "io");
        }
    }
}

#[test]
fn a_failed_write_to_stderr_changes_no_exit_code() {
    let sandbox = Sandbox::new();
    for (line, code) in [("key show nobody", 7), ("no-such-command", 2)] {
        for sink in [closed_pipe, full_device] {
            let mut command = sandbox.program(BINARY);
            let run = Run::of(command.args(line.split(' ')).stderr(sink()));
            assert_eq!(run.code, Some(code), "{run:#?}");
        }
    }
}

#[test]
fn a_read_only_store_is_read_and_lets_no_unrecorded_signature_out() {
    let is_root = rustix::process::geteuid().is_root();
    if is_root && !has_program("setpriv") {
        return;
    }
    let group = Group::new("pop", "bls", 2);
    group.ok("sign --key v-1 --message m --slot 1");
    group.run("store backup -o backup.age").succeeds();
    group.write("slotted", "{\"message_hex\": \"01\", \"slot\": 1}\n");
    let chmod = |mode| Run::of(group.program("chmod").args(["-R", mode, "store", "cache"]));
    chmod("a-w").succeeds();
    let run = |line: &str| {
        let mut command = group.program(if is_root { "setpriv" } else { BINARY });
        if is_root {
            // Without its capabilities, root is bound by the modes like any owner.
            command.args(["--bounding-set=-all", "--inh-caps=-all", BINARY]);
        }
        Run::of(command.args(["--log-format", "json"]).args(line.split(' ')))
    };
    let before = Tree::read(&group.path("store"));
    for line in [
        "key list",
        "key export v --format hex --unencrypted",
        "store check",
        "store backup",
        "committee create --epoch 1 keys.jsonl",
        "sign --key v-0 --message m",
        "sign --key v-0 --message m --committee c.json",
    ] {
        run(line).succeeds();
    }
    run("sign --key v-1 --message other").fails(5, "slot_required");
    run("sign --key v-1 --message other --slot 1").fails(5, "double_sign");
    for line in [
        "sign --key v-0 --message m --slot 1",
        "sign --all --committee c.json --message m --slot 1",
        "sign --key v-0 --batch slotted",
        "keygen new",
        "key import w secrets --format hex",
        "key delete v-0 --yes",
        "key set-slot v-0 1",
        "key set-slot v-0 1 --new-journal",
        "store passwd --new-age-identity lock.key",
        "store restore backup.age",
    ] {
        let refused = run(line).fails(3, "io");
        assert!(!refused.stdout.contains("\"signature\""), "{refused:#?}");
    }
    let after = Tree::read(&group.path("store"));
    assert!(after.differences(&before).is_empty());
    chmod("u+w").succeeds();
}
