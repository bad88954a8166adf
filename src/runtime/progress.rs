//! Slow work reports its progress through this trait, and so needs no terminal of its own.

pub trait Progress: Sync {
    /// Begins a task of `total` steps and ends the one before. A total of 0 means unknown.
    fn start(&self, task: &'static str, total: usize);

    fn advance(&self, steps: usize);
}

/// This reporter discards all progress, for work that nobody watches.
pub struct Silent;

impl Progress for Silent {
    fn start(&self, _: &'static str, _: usize) {}

    fn advance(&self, _: usize) {}
}
