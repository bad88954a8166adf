//! The counts with which an import ends.

use crate::error::counted;
use crate::ui::Ui;

pub struct Counts {
    /// Keys that this import stored.
    pub added: usize,
    /// Keys that the store had already.
    pub known: usize,
    pub failed: usize,
    /// Files that might hold a key, each of which a warning has named.
    pub left_out: usize,
    /// Files that hold no key, or a second copy of one.
    pub passed_over: usize,
    pub is_of_directory: bool,
}

impl Counts {
    /// Says how many keys were stored and how many files were not taken. An import of one file
    /// fails if it leaves anything out, so its counts are shown only at a terminal.
    pub fn report(&self, ui: &dyn Ui) {
        let files = |count, what| (count, format!("{} {what}", counted(count, "file")));
        let others = [
            (self.known, format!("{} in the store already", self.known)),
            (self.failed, format!("{} failed", self.failed)),
            files(self.left_out, "left out"),
            files(self.passed_over, "with no further key"),
        ];
        let mut parts = vec![format!("{} stored", counted(self.added, "key"))];
        parts.extend(others.into_iter().filter(|it| it.0 > 0).map(|it| it.1));
        let counts = [
            ("stored", self.added),
            ("already_stored", self.known),
            ("failed", self.failed),
            ("left_out", self.left_out),
            ("passed_over", self.passed_over),
        ];
        match self.is_of_directory {
            true => ui.tally("imported", &parts.join(", "), &counts),
            false => ui.note(&parts.join(", ")),
        }
    }
}
