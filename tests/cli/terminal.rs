//! Prompts, colour and progress on a real terminal.

use crate::pty::{COLUMNS, Terminal};
use crate::support::{BINARY, Sandbox, has_program};

const NO_IDENTITY: [(&str, &str); 1] = [("SIGFOLD_AGE_IDENTITY", "")];

#[test]
fn a_new_passphrase_is_typed_twice_and_never_shown() {
    let sandbox = Sandbox::new();
    for (again, exit) in [("another\n", 4), ("open sesame\n", 0)] {
        let mut terminal = Terminal::start(&sandbox, BINARY, "keygen ada", &NO_IDENTITY);
        terminal.answer("New store passphrase", "open sesame\n", true);
        terminal.answer("again", again, true);
        assert_eq!(terminal.end(), Some(exit));
        assert!(!terminal.seen.contains("sesame") && terminal.echoes());
        assert_eq!(terminal.seen.contains("\n  \"name\": \"ada\""), exit == 0);
    }
    if has_program("age") {
        let mut terminal =
            Terminal::start(&sandbox, "age", "-d -o identity store/identity.age", &[]);
        terminal.answer("passphrase", "open sesame\n", true);
        assert_eq!(terminal.end(), Some(0));
    }

    let mut terminal =
        Terminal::start(&sandbox, BINARY, "sign --key ada --message m", &NO_IDENTITY);
    terminal.answer("Store passphrase", "\u{3}", true);
    assert_ne!(terminal.end(), Some(0));
    assert!(terminal.echoes());
}

#[test]
fn deleting_asks_and_errors_are_coloured_unless_refused() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen ada");
    for (answer, no_colour, exit) in [("\n", "", 5), ("no\n", "1", 5), ("y\n", "1", 0)] {
        let mut terminal = Terminal::start(
            &sandbox,
            BINARY,
            "key delete ada",
            &[("NO_COLOR", no_colour)][..usize::from(!no_colour.is_empty())],
        );
        terminal.answer("[y/N]", answer, false);
        assert_eq!(terminal.end(), Some(exit));
        assert_eq!(
            terminal.seen.contains('\u{1b}'),
            no_colour.is_empty(),
            "{}",
            terminal.seen
        );
    }
    sandbox.run("key show ada").fails(7, "no_such_key");
}

#[test]
fn work_that_goes_on_shows_progress() {
    let sandbox = Sandbox::new();
    // The lines never come, so the work lasts for as long as this test lets it.
    let mut terminal = Terminal::start(&sandbox, BINARY, "half-aggregate -", &[]);
    terminal.answer("Lines", "\u{4}\u{4}\u{4}\u{4}", false);
    assert_eq!(terminal.end(), Some(3));
}

#[test]
fn a_progress_bar_fits_a_narrow_window_and_leaves_no_trace() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen ada --type ed25519");
    sandbox.write("lines", "{\"message_hex\":\"00\"}\n".repeat(5000));
    // The answers overfill the terminal, so the work lasts until this test reads them.
    let mut terminal = Terminal::start(&sandbox, BINARY, "sign --key ada --batch lines", &[]);
    terminal.answer("signature", "", false);
    std::thread::sleep(std::time::Duration::from_millis(700));
    assert_eq!(terminal.end(), Some(0));
    let mut lines = terminal.lines();
    lines.retain(|line| !line.trim().is_empty());
    let bars: Vec<_> = lines.iter().filter(|line| line.contains('%')).collect();
    assert!(!bars.is_empty());
    assert!(
        bars.iter().all(|bar| bar.chars().count() <= COLUMNS.into()),
        "{bars:#?}"
    );
    assert!(terminal.seen.ends_with("\u{1b}[2K"), "{:?}", lines.last());
}

#[test]
fn help_wraps_in_a_narrow_window_and_its_examples_stay_whole() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, BINARY, "randomize --help", &[]);
    assert_eq!(terminal.end(), Some(0));
    let mut long = terminal.lines();
    long.retain(|line| line.chars().count() > COLUMNS.into() && !line.starts_with("Usage:"));
    assert_eq!(
        long,
        ["  sigfold randomize --committee genesis.json --epoch 7 > epoch7.json"]
    );
}
