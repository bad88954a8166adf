//! Showing a new mnemonic on the terminal, and making sure that it was written down.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

use rand_core::Rng;
use subtle::ConstantTimeEq;
use zeroize::Zeroizing;

use crate::cli::console::{self, Console};
use crate::disk;
use crate::error::{Code, Result};
use crate::keyfile::mnemonic::Mnemonic;
use crate::runtime::random::os_rng;
use crate::ui::Ui;

/// How many words are shown on a line. Three fit a window of 40 characters, so no line wraps and
/// every line can be erased.
const COLUMNS: usize = 3;
/// One word is asked back from each run of this many, so a copy that is cut short fails.
const ONE_ASKED_IN: usize = 8;
const ATTEMPTS: usize = 3;
const FLAG: &str = "--mnemonic-out FILE";

/// Opens the terminal on which the mnemonic is shown. The words are written there directly, so that
/// no redirection or log receives them.
pub fn terminal() -> Result<File> {
    console::terminal().ok_or_else(|| {
        let cause = "there is no terminal on which to show the words";
        Code::USAGE
            .because(cause)
            .with_hint(format!("Pass {FLAG}."))
    })
}

/// Shows the words until Enter is pressed, and then erases them.
fn show(mnemonic: &Mnemonic, mut terminal: &File) -> Result<()> {
    // The buffer is far larger than the table, so it never moves and leaves no copy.
    let mut table = Zeroizing::new(String::with_capacity(1024));
    for (number, word) in (1..).zip(mnemonic.words()) {
        let end = if number % COLUMNS == 0 { "\n" } else { "  " };
        let _ = write!(table, "{number:2} {word:8}{end}");
    }
    let shown = writeln!(terminal, "Write these words down, in order:")
        .and_then(|()| terminal.write_all(table.as_bytes()))
        .and_then(|()| write!(terminal, "Press Enter to hide them. "))
        .and_then(|()| BufReader::new(terminal.take(256)).skip_until(b'\n'))
        // The escape codes move the cursor up over the prompt and the table, and erase all below
        // it.
        .and_then(|_| write!(terminal, "\r\x1b[{}A\x1b[J", table.lines().count() + 1));
    shown.map_err(disk::failed("write", Path::new("the terminal")))
}

fn is_known(mnemonic: &Mnemonic, ui: &dyn Ui) -> Result<bool> {
    let mut offset = 0;
    for (place, word) in mnemonic.words().enumerate() {
        if place % ONE_ASKED_IN == 0 {
            offset = os_rng().next_u32() as usize % ONE_ASKED_IN;
        }
        if place % ONE_ASKED_IN == offset {
            let mut typed = ui.ask_secret(&format!("Type word {}", place + 1), FLAG)?;
            typed.make_ascii_lowercase();
            if !bool::from(typed.trim().as_bytes().ct_eq(word.as_bytes())) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Succeeds once the person has typed back some of the words that they were shown.
pub fn dictate(mnemonic: &Mnemonic, terminal: &File, ui: &Console) -> Result<()> {
    let wrong = || Code::DECLINED.because("that was not the word");
    for attempt in 0..ATTEMPTS {
        if attempt > 0 {
            ui.warn(&wrong().with_hint("Compare your copy with the words."));
        }
        ui.aside(|| show(mnemonic, terminal))?;
        if is_known(mnemonic, ui)? {
            return Ok(());
        }
    }
    Err(wrong().with_hint("No key was stored. Destroy your copy of these words, and start again."))
}
