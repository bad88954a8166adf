//! Progress bars, which appear only once the work has gone on for half a second.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::runtime::parallel::locked;

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
struct State {
    bar: Option<ProgressBar>,
    /// When the first task began, counting from the last call of `clear`. The bar appears `DELAY`
    /// after this, so a run of short tasks gets one too.
    since: Option<Instant>,
    has_ticker: bool,
}

#[derive(Clone, Default)]
pub struct Bars(Arc<Mutex<State>>);

impl Bars {
    fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.0)
    }

    pub fn start(&self, task: &'static str, total: usize) {
        let template = match total {
            0 => "{spinner} {msg} {elapsed}",
            _ => "{msg} {wide_bar} {percent:>3}% {eta:>4}",
        };
        let style = ProgressStyle::with_template(template);
        let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden());
        let bar = bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let mut state = self.state();
        state
            .bar
            .replace(bar.with_message(task))
            .inspect(ProgressBar::finish_and_clear);
        state.since.get_or_insert_with(Instant::now);
        if !std::mem::replace(&mut state.has_ticker, true) {
            let bars = self.clone();
            // A failure to start the thread is ignored, since it costs only the progress bar.
            let _ = std::thread::Builder::new().spawn(move || bars.tick_for_ever());
        }
    }

    fn tick_for_ever(&self) {
        loop {
            std::thread::sleep(TICK);
            let state = self.state();
            let is_due = state.since.is_some_and(|since| since.elapsed() >= DELAY);
            if let Some(bar) = state.bar.as_ref().filter(|_| is_due) {
                if bar.is_hidden() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
            }
        }
    }

    pub fn advance(&self, steps: usize) {
        self.state()
            .bar
            .as_ref()
            .inspect(|bar| bar.inc(steps as u64));
    }

    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.state().bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn clear(&self) {
        let mut state = self.state();
        state.bar.take().inspect(ProgressBar::finish_and_clear);
        state.since = None;
    }
}
