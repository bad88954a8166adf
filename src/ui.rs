//! How the lower layers reach the person or script that runs the command.

use zeroize::Zeroizing;

use crate::error::{Error, Result};
use crate::runtime::progress::Progress;

/// A line of the agent's log: a signature, or a refusal.
pub struct Event {
    pub refusal: Option<Error>,
    pub facts: Vec<(&'static str, serde_json::Value)>,
}

pub trait Ui: Progress {
    /// Shows a line of summary, but only on a terminal.
    fn note(&self, text: &str);

    /// Shows a summary that, unlike a note, reaches a script too, with each of its counts by name.
    fn tally(&self, code: &'static str, text: &str, counts: &[(&'static str, usize)]);

    fn warn(&self, warning: &Error);

    fn log(&self, event: &Event);

    /// Shows `details`, a line each, and needs a yes to `question` on the terminal, or `--yes`.
    fn confirm(&self, details: &[String], question: &str) -> Result<()>;

    /// Asks a question that `--yes` does not answer. Only `flag` can stand in for the person.
    fn ask(&self, details: &[String], question: &str, flag: &str) -> Result<()>;

    /// Guards a step that is probably a slip, but that a script may take. A person at the terminal
    /// is asked `question`. Otherwise the warning is shown and the command goes on.
    fn ask_or_warn(&self, warning: &Error, question: &str) -> Result<()>;

    /// Reads a secret from the terminal without echo. With no terminal it fails at once, and
    /// tells the caller to pass `flag`.
    fn ask_secret(&self, prompt: &str, flag: &str) -> Result<Zeroizing<String>>;
}
