//! The ways in which a password reaches a keystore, and goes wrong on the way.

use crate::fixtures::*;
use crate::support::Run;

/// Imports a keystore that was locked with `locked_with`, from a password file holding `given`.
fn import(locked_with: &str, given: &str) -> Run {
    let s = sandbox();
    s.write_json("k.json", &keystore(5, locked_with));
    s.write("pw", given);
    s.run("key import k k.json --keystore-password-file pw")
}

#[test]
fn a_password_is_normalized_as_the_standard_says() {
    for (locked_with, given) in [
        ("pass", "pass\r\n\n"),
        ("onetwo", "one\ntwo\n"),
        (" two words ", " two words \n"),
        ("", ""),
        ("$a!b", "$a!b"),
        ("gru\u{308}n", "gr\u{fc}n"),
        ("fi", "\u{fb01}"),
        ("ab", "a\t\u{7f}\u{85}b"),
        ("\u{feff}pass", "\u{feff}pass"),
    ] {
        assert_eq!(
            import(locked_with, given).succeeds().stderr,
            "",
            "{given:?}"
        );
    }
}

#[test]
fn other_readings_are_tried_after_the_standard_one_and_reported() {
    for (locked_with, given, words) in [
        ("manana", "ma\u{f1}ana", "accents"),
        ("pass", "\u{feff}pass\r\n", "byte order mark"),
        (
            "K\u{f6}ln\t\u{fb01}",
            "K\u{f6}ln\t\u{fb01}\n",
            "as they are",
        ),
        ("K\u{f6}ln", "Ko\u{308}ln", "composed"),
    ] {
        let run = import(locked_with, given).succeeds().mentions(words);
        assert_eq!(warnings(&run), ["nonstandard_password"]);
    }
}

#[test]
fn a_wrong_password_is_one_line_that_does_not_repeat_it() {
    for (locked_with, given) in [("hunter2", "hunter2 "), ("hunter2", "hunter2\nmore")] {
        let run = import(locked_with, given).fails(4, "wrong_password");
        assert_eq!((run.stdout.as_str(), run.stderr.lines().count()), ("", 1));
        assert!(!run.stderr.contains("hunter2"));
    }
}

#[test]
fn a_pipe_or_a_descriptor_is_read_once_for_all_the_keystores() {
    let s = sandbox();
    (1..4).for_each(|n| s.write_json(&format!("d/{n}.json"), &keystore(n, "onetwo")));
    let run = s.run_with_input("key import v d --keystore-password-file -", b"one\ntwo\n");
    assert_eq!(run.succeeds().lines().len(), 3);
    let line = "$SIGFOLD key import w d --keystore-password-file <(printf 'one\\ntwo\\n')";
    assert_eq!(shell(&s, line).succeeds().lines().len(), 3);
}

#[test]
fn with_no_terminal_the_flag_is_named_and_no_flag_takes_the_password_itself() {
    let s = sandbox();
    s.write_json("k.json", &keystore(5, "pass"));
    s.run("key import k k.json")
        .fails(4, "locked")
        .mentions("--keystore-password-file");
    s.run("key import k k.json --keystore-password pass")
        .fails(2, "usage");
}

#[test]
fn a_terminal_is_asked_once_for_all_the_keystores() {
    let s = sandbox();
    (1..4).for_each(|n| s.write_json(&format!("d/{n}.json"), &keystore(n, "pass")));
    let Some(run) = on_terminal(&s, "key import v d", "pass\n") else {
        return;
    };
    assert_eq!(run.succeeds().stdout.matches("Password of").count(), 1);
    assert_eq!(s.run("key list").lines().len(), 3);
}
