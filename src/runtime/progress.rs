//! How long work tells its caller that it is moving.

pub trait Progress: Sync {
    /// Begins a task of `total` steps and ends the one before. A total of 0 means unknown.
    fn start(&self, task: &'static str, total: usize);

    fn advance(&self, steps: usize);
}

/// For work that nobody watches.
pub struct Silent;

impl Progress for Silent {
    fn start(&self, _: &'static str, _: usize) {}

    fn advance(&self, _: usize) {}
}
