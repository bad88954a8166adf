//! A guard belongs to the key that the chain sees, however the secret is held.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::fixture::secret;
use crate::pty::Terminal;
use crate::support::faults::Faults;
use crate::support::{BINARY, Run, Sandbox, oracle, text};

fn warnings(run: &Run) -> Vec<String> {
    let codes = run.log("warning").into_iter();
    codes.map(|it| text(&it["code"]).to_owned()).collect()
}

/// A store with the whole key `whole` and the identities `a`, `b` and `c`.
fn with_identities() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen whole");
    for name in ["a", "b", "c"] {
        let line = format!("keygen {name} --type identity");
        sandbox.save(&format!("{name}.json"), &line);
    }
    sandbox
}

/// Splits `whole` between `holder` and `c`, and gives `holder` its share.
fn split_to(sandbox: &Sandbox, holder: &str) {
    let terms = "--scheme threshold --threshold 2";
    let dealt = format!("key split whole {terms} --out-dir {holder} {holder}.json c.json");
    let id = sandbox.ok(&dealt)["id"].clone();
    sandbox.ok(&format!("key import {holder} {holder} --pin {}", text(&id)));
}

fn sign_share(sandbox: &Sandbox, holder: &str, rest: &str) -> Run {
    sandbox.run(&format!(
        "sign --key {holder} --committee {holder}/committee.json {rest}"
    ))
}

fn export_share(sandbox: &Sandbox, holder: &str) {
    let flags = format!("--committee {holder}/committee.json --format hex --unencrypted");
    let line = format!("key export {holder} {flags} -o share.hex");
    sandbox.run(&line).succeeds();
}

#[test]
fn a_floor_follows_a_key_into_its_shares() {
    let sandbox = with_identities();
    sandbox.ok("key set-slot whole 100 --require-slot");
    split_to(&sandbox, "a");
    sign_share(&sandbox, "a", "--message x --slot 50").fails(5, "slot_floor");
    sign_share(&sandbox, "a", "--message x").fails(5, "slot_required");
    sign_share(&sandbox, "a", "--message x --slot 101").succeeds();
}

#[test]
fn a_floor_follows_a_group_key_to_another_identity() {
    for is_set_before_the_share_comes in [false, true] {
        let sandbox = with_identities();
        if is_set_before_the_share_comes {
            sandbox.ok("key set-slot a 100");
        }
        split_to(&sandbox, "a");
        if !is_set_before_the_share_comes {
            sandbox.ok("key set-slot a 100");
        }
        sandbox.ok("key delete a --yes");
        split_to(&sandbox, "b");
        sign_share(&sandbox, "b", "--message x --slot 50").fails(5, "slot_floor");
        let whole = sandbox.run("sign --key whole --message x --slot 50");
        whole.fails(5, "slot_floor");
    }
}

#[test]
fn a_hold_follows_a_share_that_is_exported_deleted_and_imported() {
    let sandbox = with_identities();
    split_to(&sandbox, "a");
    sandbox.ok("key delete whole --yes");
    sandbox.run("store backup -o backup.age").succeeds();
    fs::remove_dir_all(sandbox.path("store")).unwrap();
    sandbox.run("store restore backup.age").succeeds();
    export_share(&sandbox, "a");
    sandbox.ok("key delete a --yes");
    sandbox.ok("key import plain share.hex --format hex");
    let sign = |slot| sandbox.run(&format!("sign --key plain --message x --slot {slot}"));
    sign(50).fails(5, "slot_floor");
    sandbox.ok("key set-slot plain 100");
    sign(50).fails(5, "slot_floor");
    sign(101).succeeds();
}

#[test]
fn an_exported_share_signs_under_its_group_key() {
    // Without its marks, a store is as the first release left it.
    for is_of_first_release in [false, true] {
        let sandbox = with_identities();
        split_to(&sandbox, "a");
        sign_share(&sandbox, "a", "--message x --slot 7").succeeds();
        export_share(&sandbox, "a");
        if is_of_first_release {
            fs::remove_file(sandbox.path("store/marks.db")).unwrap();
        }
        sandbox.ok("key import plain share.hex --format hex");
        let sign = |rest| sandbox.run(&format!("sign --key plain {rest}"));
        sign("--message y --slot 7").fails(5, "double_sign");
        sign("--message y").fails(5, "slot_required");
        sign("--message y --slot 8").succeeds();
        sign_share(&sandbox, "a", "--message x --slot 8").fails(5, "double_sign");
        let terms = format!("--network hoodi --withdrawal-address 0x{}", "11".repeat(20));
        let deposit = sandbox.run(&format!("chain deposit --key plain {terms}"));
        deposit.fails(5, "not_a_validator_key");
    }
}

#[test]
fn a_share_that_the_first_release_added_to_a_migrated_store_is_linked_before_it_goes() {
    for is_deleted in [false, true] {
        let sandbox = with_identities();
        sandbox.ok("key set-slot a 100");
        // The first release would store the share, and leave these two files as they were.
        let unlinked = ["store/journal.db", "store/marks.db"].map(|it| (it, sandbox.read(it)));
        let unlink = || {
            unlinked
                .iter()
                .for_each(|(file, bytes)| sandbox.write(file, bytes))
        };
        split_to(&sandbox, "a");
        unlink();
        export_share(&sandbox, "a");
        if is_deleted {
            unlink();
            sandbox.ok("key delete a --yes");
        }
        sandbox.ok("key import plain share.hex --format hex");
        let run = sandbox.run("sign --key plain --message x --slot 50");
        run.fails(5, "slot_floor");
    }
}

#[test]
fn an_imported_shares_own_slots_and_floor_count_once_it_shows_its_group_key() {
    let sandbox = Sandbox::new();
    let (committee, shares) = oracle::deal("bls", &[secret(0), secret(1)], &[1, 2]);
    sandbox.write_json("committee", &committee);
    for (name, share) in ["one", "two"].iter().zip(shares) {
        sandbox.write("secret", oracle::secret_hex(share));
        sandbox.ok(&format!("key import {name} secret --format hex"));
    }
    sandbox.ok("key set-slot one 3");
    sandbox.ok("sign --key one --message x --slot 5");
    let sign = |rest| sandbox.run(&format!("sign --committee committee --message y {rest}"));
    sign("--key one --slot 6").succeeds();
    sign("--key two --slot 5").fails(5, "double_sign");
    sign("--key two --slot 3").fails(5, "slot_floor");
}

#[test]
fn a_deleted_shares_slots_and_floor_bind_the_key_that_is_recovered() {
    let sandbox = Sandbox::new();
    let (committee, shares) = oracle::deal("bls", &[secret(0), secret(1)], &[1, 2]);
    sandbox.write_json("committee", &committee);
    for (name, share) in ["one", "two"].iter().zip(shares) {
        sandbox.write(&format!("{name}.hex"), oracle::secret_hex(share));
        sandbox.ok(&format!("key import {name} {name}.hex --format hex"));
    }
    sandbox.ok("key set-slot one 3");
    sandbox.ok("sign --key two --message x --slot 5");
    sandbox.run("key delete one two --yes").succeeds();
    sandbox.ok("key recover whole --committee committee one.hex two.hex --yes");
    let sign = |slot| sandbox.run(&format!("sign --key whole --message y --slot {slot}"));
    sign(3).fails(5, "slot_floor");
    sign(5).fails(5, "double_sign");
    sign(6).succeeds();
}

#[test]
fn a_key_that_leaves_the_store_is_said_to_leave_its_guards() {
    let sandbox = with_identities();
    split_to(&sandbox, "a");
    let ways = [
        "key export whole --format hex --unencrypted --force -o whole.hex",
        "key export a --committee a --format hex --unencrypted --force -o a.hex",
        "key split whole --scheme threshold --threshold 2 --force --out-dir s b.json c.json",
    ];
    for way in ways {
        let run = sandbox.run(way).succeeds();
        assert!(!warnings(&run).contains(&"guard_stays_behind".into()));
    }
    sign_share(&sandbox, "a", "--message x --slot 912").succeeds();
    for way in ways {
        sandbox.run(way).succeeds().mentions("slots up to 912");
    }
    for name in ["d", "e"] {
        sandbox.save(name, &format!("keygen {name} --type identity"));
    }
    let terms = "--scheme threshold --threshold 2 --reshare a/committee.json";
    let id = sandbox.ok(&format!("dkg init --dir r {terms} d e"))["id"].clone();
    let dealt = sandbox.run(&format!(
        "dkg step --dir r --key a --yes --ceremony {}",
        text(&id)
    ));
    dealt.mentions("slots up to 912");

    sandbox.write("store/journal.db", "damaged");
    sandbox
        .run(ways[1])
        .succeeds()
        .mentions("guard_stays_behind");
}

#[test]
fn an_export_names_the_key_files_that_an_earlier_one_left() {
    let sandbox = Sandbox::new();
    sandbox.run("keygen v --count 3").succeeds();
    let export = |name| {
        let flags = "--format hex --unencrypted --force --out-dir out";
        sandbox
            .run(&format!("key export {name} {flags}"))
            .succeeds()
    };
    assert!(warnings(&export("v")).is_empty());
    let fewer = export("v-2");
    assert_eq!(warnings(&fewer), ["other_key_files"]);
    assert_eq!(
        fewer.log("warning")[0]["culprits"],
        json!(["key-1.hex", "key-2.hex"])
    );
}

#[test]
fn a_splits_directory_stands_for_its_one_committee_whatever_is_added_or_delivered() {
    let sandbox = with_identities();
    split_to(&sandbox, "a");
    let (strangers, _) = oracle::deal("bls", &[secret(0), secret(1)], &[1, 2]);
    sandbox.write_json("a/committees/0001.json", &strangers);
    let terms = format!("--network hoodi --withdrawal-address 0x{}", "11".repeat(20));
    let items = || sandbox.ok(&format!("chain deposit --committee a {terms}"))["items"].clone();
    assert_eq!(items().as_array().unwrap().len(), 1);
    fs::remove_file(sandbox.path("a/share-1.age")).unwrap();
    assert_eq!(
        items()[0]["committee"],
        sandbox.read_json("a/committee.json")["id"]
    );
}

#[test]
fn a_key_that_had_a_floor_is_held_if_it_comes_back_after_the_journal_was_lost() {
    let sandbox = with_identities();
    split_to(&sandbox, "a");
    sandbox.ok("key set-slot b 100");
    sandbox
        .run("key export whole --format hex --unencrypted -o whole.hex")
        .succeeds();
    // The floor reaches the group key only through the share that `b` is given.
    split_to(&sandbox, "b");
    sandbox.write("own.hex", oracle::secret_hex(secret(0)));
    sandbox.ok("key import own own.hex --format hex");
    sandbox.ok("key set-slot own 100");
    sandbox.run("key delete whole own a b --yes").succeeds();
    fs::remove_file(sandbox.path("store/journal.db")).unwrap();
    let replaced = sandbox.run("key set-slot c 1 --new-journal");
    assert_eq!(warnings(&replaced), ["slot_floor"]);
    for name in ["own", "whole"] {
        sandbox.ok(&format!("key import {name} {name}.hex --format hex"));
        let run = sandbox.run(&format!("sign --key {name} --message x --slot 50"));
        run.fails(5, "slot_floor");
    }

    for file in ["store/journal.db", "store/marks.db"] {
        fs::remove_file(sandbox.path(file)).unwrap();
    }
    let replaced = sandbox.run("key set-slot c 1 --new-journal");
    assert_eq!(warnings(&replaced), ["slot_floor", "marks_lost"]);
}

#[test]
fn what_a_key_is_and_that_it_needs_slots_outlive_the_journal() {
    let sandbox = Sandbox::new();
    for (number, name) in [
        (0, "share --shares"),
        (1, "slotted"),
        (2, "strict"),
        (3, "gone"),
    ] {
        sandbox.write(&format!("{number}.hex"), oracle::secret_hex(secret(number)));
        sandbox.ok(&format!("key import {name} {number}.hex --format hex"));
    }
    sandbox.ok("sign --key slotted --message x --slot 1");
    sandbox.ok("sign --key gone --message x --slot 1");
    sandbox.ok("key delete gone --yes");
    sandbox.ok("key set-slot strict --require-slot");
    fs::remove_file(sandbox.path("store/journal.db")).unwrap();
    for name in ["share", "slotted", "strict"] {
        sandbox.ok(&format!("key set-slot {name} 1 --new-journal"));
    }
    let terms = format!("--network hoodi --withdrawal-address 0x{}", "11".repeat(20));
    let deposit = sandbox.run(&format!("chain deposit --key share {terms}"));
    deposit.fails(5, "not_a_validator_key");
    sandbox.ok("sign --key share --message x");
    for name in ["slotted", "strict"] {
        let run = sandbox.run(&format!("sign --key {name} --message x"));
        run.fails(5, "slot_required");
    }
    sandbox.ok("key import gone 3.hex --format hex");
    let again = sandbox.run("sign --key gone --message y --slot 1");
    again.fails(5, "slot_floor");
}

#[test]
fn a_whole_key_is_refused_as_a_share_even_while_the_journal_is_lost() {
    let sandbox = Sandbox::new();
    let (committee, shares) = oracle::deal("bls", &[secret(0), secret(1)], &[1, 2]);
    sandbox.write_json("committee", &committee);
    sandbox.write("secret", oracle::secret_hex(shares[0]));
    sandbox.ok("key import k secret --format hex --whole-keys");
    let exit = "--network hoodi --validator-index 7 --epoch 1";
    let request = sandbox.save(
        "request",
        &format!("chain exit --committee committee {exit}"),
    );
    fs::remove_file(sandbox.path("store/journal.db")).unwrap();
    let approval = format!("--request request --request-id {}", text(&request["id"]));
    let run = sandbox.run(&format!("sign --key k --committee committee {approval}"));
    assert_eq!(run.fails(5, "whole_key_as_share").stdout, "");
    sandbox.ok(&format!("chain exit --key k {exit}"));
}

#[test]
fn a_share_from_a_backup_that_lacks_its_identity_replaces_no_other_and_is_held() {
    let sandbox = with_identities();
    split_to(&sandbox, "a");
    let pin = sandbox.read_json("a/committee.json")["id"].clone();
    sandbox.run("store backup -o whole.age").succeeds();
    let identity = sandbox.read("store/keys/a.age");
    sandbox.write("store/keys/a.age", "damaged");
    assert_eq!(sandbox.run("store backup -o short.age").code, Some(3));
    sandbox.write("store/keys/a.age", identity);
    let restore = "store restore short.age --key a";

    // In this store, `a` is the committee's other holder.
    sandbox.ok("--home other store restore whole.age --key c");
    sandbox.ok(&format!("--home other key import c a --pin {}", text(&pin)));
    sandbox.run("--home other key rename c a").succeeds();
    sandbox
        .run(&format!("--home other {restore}"))
        .fails(3, "name_taken");
    sandbox.ok("--home other store check");

    sandbox.run(restore).succeeds();
    sign_share(&sandbox, "a", "--message x --slot 1").fails(5, "slot_floor");
}

#[test]
fn a_damaged_copy_of_the_marks_is_made_again() {
    let sandbox = Sandbox::new();
    sandbox.run("keygen v --count 2 --type ed25519").succeeds();
    sandbox.ok("sign --key v-0 --message x --slot 1");
    sandbox.write("store/marks.db", "damaged");
    sandbox.ok("sign --key v-1 --message x --slot 1");
    fs::remove_file(sandbox.path("store/journal.db")).unwrap();
    sandbox.run("key set-slot v 1 --new-journal").succeeds();
    let unguarded = sandbox.run("sign --key v-0 --message x");
    unguarded.fails(5, "slot_required");
}

#[test]
fn a_key_with_a_floor_warns_without_a_slot_and_refuses_if_told_to() {
    let sandbox = Sandbox::new();
    sandbox.save("k.json", "keygen k");
    sandbox.save("committee", "committee create k.json --context new");
    assert_eq!(
        sandbox.run("sign --key k --message x").succeeds().stderr,
        ""
    );
    sandbox.ok("key set-slot k 10");
    sandbox.write("lines", "{\"message_hex\": \"01\"}\n".repeat(3));
    for line in ["sign --key k --message x", "sign --key k --batch lines"] {
        let run = sandbox.run(line).succeeds();
        assert_eq!(warnings(&run), ["unguarded_signature"]);
    }
    let set = sandbox.ok("key set-slot k --require-slot");
    assert_eq!(
        (&set["slot"], &set["require_slot"]),
        (&json!(10), &json!(true))
    );
    for rest in ["", "--committee committee"] {
        let run = sandbox.run(&format!("sign --key k --message x {rest}"));
        assert_eq!(run.fails(5, "slot_required").stdout, "");
    }
    sandbox.ok("chain exit --key k --network hoodi --validator-index 1 --epoch 1 --yes");
}

#[test]
fn a_line_is_signed_only_by_the_key_that_it_names() {
    let sandbox = Sandbox::new();
    let keys = sandbox.save_lines("keys", "keygen v --count 2 --type ed25519");
    let line = |key: Value| json!({"message_hex": "01", "key": key});
    let lines = [
        json!("v-0"),
        json!("v-1"),
        json!("v"),
        json!("label"),
        json!(7),
    ]
    .map(line);
    sandbox.write_lines("lines", &lines);
    let outcomes = |run: Run| -> Vec<Value> {
        let outcome = |it: Value| {
            it.pointer("/error/code")
                .unwrap_or(&it["public_key"])
                .clone()
        };
        run.lines().into_iter().map(outcome).collect()
    };
    let (first, second) = (&keys[0]["public_key"], &keys[1]["public_key"]);
    let fixed = sandbox.run("sign --key v-0 --batch lines");
    assert_eq!(
        json!(outcomes(fixed.fails(5, "other_key"))),
        json!([first, "other_key", "other_key", first, first])
    );
    let named = sandbox.run("sign --batch lines");
    assert_eq!(
        json!(outcomes(named.fails(7, "no_such_key"))),
        json!([first, second, "no_such_key", "no_such_key", "malformed"])
    );
}

#[test]
fn a_null_slot_is_absent_and_warns() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen k --type ed25519");
    sandbox.write(
        "lines",
        "{\"message_hex\": \"01\", \"slot\": null}\n".repeat(2),
    );
    let run = sandbox.run("sign --key k --batch lines").succeeds();
    assert_eq!(warnings(&run), ["null_field"]);
    sandbox.ok("sign --key k --message x --slot 1");
    let run = sandbox.run("sign --key k --batch lines");
    run.fails(5, "slot_required");
}

#[test]
fn a_deleted_key_stops_signing_in_an_open_batch_even_if_its_name_is_taken_again() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen k --type ed25519");
    let mut command = sandbox.command("sign --key k --batch -");
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    let mut ask = move || -> Value {
        writeln!(input, r#"{{"message_hex": "01"}}"#).unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };
    assert!(ask()["signature"].is_string());
    sandbox.ok("key delete k --yes");
    let successor = sandbox.ok("keygen k --type ed25519");
    assert_eq!(ask()["error"]["code"], "no_such_key");
    assert_eq!(ask()["public_key"], successor["public_key"]);
    sandbox.ok("key delete k --yes");
    assert_eq!(ask()["error"]["code"], "no_such_key");
    drop(ask);
    assert_eq!(child.wait().unwrap().code(), Some(7));
}

#[test]
fn a_mistyped_floor_warns_and_is_undone_no_further_than_is_safe() {
    let sandbox = Sandbox::new();
    sandbox.save("k.json", "keygen k --type ed25519");
    sandbox.save("c", "committee create k.json --scheme ed25519 --context c");
    let set = |rest| sandbox.run(&format!("key set-slot k {rest}"));
    assert_eq!(set("9100").succeeds().stderr, "");
    assert_eq!(warnings(&set("91000").succeeds()), ["great_leap"]);
    set("9200 --lower").fails(2, "confirmation_needed");
    assert_eq!(set("9200 --lower --yes").json()["slot"], 9200);
    let lowest = set("5 --lower --yes").succeeds();
    assert_eq!(lowest.json()["slot"], 9100);
    assert_eq!(warnings(&lowest), ["slot_floor"]);

    // This slot's row is dropped by the next floor, and still bounds the way back.
    sandbox.ok("sign --key k --committee c --message x --slot 9300");
    assert_eq!(warnings(&set("9000000000").succeeds()), ["great_leap"]);
    assert_eq!(set("9150 --lower --yes").json()["slot"], 9300);
    let sign = |slot| {
        sandbox.run(&format!(
            "sign --key k --committee c --message y --slot {slot}"
        ))
    };
    sign(9300).fails(5, "slot_floor");
    sign(9301).succeeds();
}

#[test]
fn a_great_leap_is_put_to_a_person_at_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen k --type ed25519");
    for (answer, exit, exit_of_sign) in [("n\n", 5, 0), ("y\n", 0, 5)] {
        let mut terminal = Terminal::start(&sandbox, BINARY, "key set-slot k 9000000000", &[]);
        terminal.answer("Refuse every slot up to 9000000000?", answer, false);
        assert_eq!(terminal.end(), Some(exit));
        let sign = sandbox.run("sign --key k --message x --slot 1");
        assert_eq!(sign.code, Some(exit_of_sign));
    }
}

#[test]
fn lowering_an_identitys_floor_frees_its_group_key_too() {
    let sandbox = with_identities();
    split_to(&sandbox, "a");
    sign_share(&sandbox, "a", "--message x --slot 7").succeeds();
    sandbox.ok("key set-slot a 7000000000");
    assert_eq!(sandbox.ok("key set-slot a 0 --lower --yes")["slot"], 7);
    sign_share(&sandbox, "a", "--message y --slot 7").fails(5, "slot_floor");
    sandbox.ok("sign --key whole --message y --slot 8");
}

fn sign_slots(sandbox: &Sandbox, slots: std::ops::Range<u64>, rest: &str) {
    let lines = slots.map(|slot| json!({"message_hex": "01", "slot": slot}));
    sandbox.write_lines("lines", &Vec::from_iter(lines));
    let line = format!("sign --key k --batch lines -o signed --force {rest}");
    sandbox.run(&line).succeeds();
}

#[test]
fn a_floor_drops_the_rows_under_it() {
    let sandbox = Sandbox::new();
    sandbox.save("k.json", "keygen k --type ed25519");
    sandbox.save("c", "committee create k.json --scheme ed25519 --context c");
    sign_slots(&sandbox, 0..300, "--committee c");
    let before = sandbox.read("store/journal.db").len();
    Faults::of(&sandbox, "key set-slot k 297")
        .power_cuts_only()
        .check(|_| {
            for slot in [0, 297, 298] {
                let line = format!("sign --key k --committee c --message y --slot {slot}");
                assert_eq!(sandbox.run(&line).code, Some(5));
            }
        });
    assert!(sandbox.read("store/journal.db").len() < before / 4);
    sandbox.ok("sign --key k --committee c --message-hex 01 --slot 298");
    sandbox.ok("store check");
}

#[test]
fn a_journal_that_keeps_only_so_many_rows_stops_growing_and_forgets_no_slot() {
    let sandbox = Sandbox::new();
    sandbox.save("k.json", "keygen k --type ed25519");
    sandbox.save("c", "committee create k.json --scheme ed25519 --context c");
    assert_eq!(sandbox.ok("key set-slot k --keep 10")["keep"], 10);
    let sizes = [0, 200, 400, 600].map(|first| {
        sign_slots(&sandbox, first..first + 200, "");
        sandbox.read("store/journal.db").len()
    });
    assert!(sizes[3] <= sizes[1], "{sizes:?}");
    sandbox.run("store backup -o backup.age").succeeds();
    sandbox
        .run("--home new store restore backup.age")
        .succeeds();
    sandbox.ok("--home new key set-slot k 0");
    for home in ["store", "new"] {
        let sign = |rest| sandbox.run(&format!("--home {home} sign --key k {rest}"));
        sign("--message-hex 01 --slot 789").fails(5, "slot_floor");
        sign("--message-hex 02 --slot 790").fails(5, "double_sign");
        sign("--message-hex 01 --slot 790").succeeds();
        sign("--committee c --message-hex 02 --slot 5").succeeds();
        // The first release reads only version 1, and would take a dropped slot for a free one.
        assert_eq!(
            sandbox.read(&format!("{home}/journal.db"))[60..64],
            [0, 0, 0, 2]
        );
    }
}
