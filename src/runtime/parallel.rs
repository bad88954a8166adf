//! Spreads work over the one thread pool, which starts only when some work is large enough to
//! repay it. Results come back in input order, so nothing depends on the number of threads.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

static CHOSEN_THREADS: OnceLock<usize> = OnceLock::new();
static POOL: OnceLock<Option<ThreadPool>> = OnceLock::new();

/// Locks a mutex, even one whose last holder panicked.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sets how many threads the pool will have, in place of one for each core.
pub fn choose_threads(count: usize) {
    CHOSEN_THREADS.get_or_init(|| count);
}

/// Returns sigfold's thread pool, or `None` if the user chose one thread or the system refuses to
/// start more. Rayon's global pool is not used because it panics on such a refusal.
fn pool() -> Option<&'static ThreadPool> {
    POOL.get_or_init(|| start(ThreadPoolBuilder::new()))
        .as_ref()
}

fn start(builder: ThreadPoolBuilder) -> Option<ThreadPool> {
    match CHOSEN_THREADS.get().copied().unwrap_or_default() {
        1 => None,
        count => builder.num_threads(count).build().ok(),
    }
}

/// Starts the pool, unless it is running, with this thread as one of its members. There are then no
/// more busy threads than cores, and this one need not sleep and be woken at each parallel step.
/// This does not suit a server, whose pool would be a member short while this thread waits for
/// clients.
pub fn join_pool() {
    POOL.get_or_init(|| start(ThreadPoolBuilder::new().use_current_thread()));
}

/// Runs `work` in the pool that this thread belongs to, or else in sigfold's own pool. If there is
/// no pool, `work` is not run and the result is `None`.
fn in_pool<T: Send>(work: impl FnOnce() -> T + Send) -> Option<T> {
    match rayon::current_thread_index() {
        Some(_) => Some(work()),
        None => pool().map(|pool| pool.install(work)),
    }
}

/// Runs `here` on this thread and `there` on another. If the work is not large enough to repay a
/// second thread, or there is no pool, they run one after the other.
pub fn meanwhile<A, B: Send>(
    is_large: bool,
    here: impl FnOnce() -> A,
    there: impl Fn() -> B + Sync,
) -> (A, B) {
    let mut theirs = None;
    let ours = match is_large.then(pool).flatten() {
        Some(pool) => pool.in_place_scope(|scope| {
            scope.spawn(|_| theirs = Some(there()));
            here()
        }),
        None => here(),
    };
    (ours, theirs.unwrap_or_else(there))
}

pub fn threads() -> usize {
    in_pool(rayon::current_num_threads).unwrap_or(1)
}

/// Applies `work` to every item, on several threads if there are enough items. `grain` is the least
/// number of items worth handing to another thread.
pub fn map<T: Sync, U: Send>(items: &[T], grain: usize, work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let shared = || in_pool(|| items.par_iter().with_min_len(grain).map(&work).collect());
    let results = (items.len() >= 2 * grain).then(shared).flatten();
    results.unwrap_or_else(|| items.iter().map(work).collect())
}

/// Applies `work` to every item as [`map`] does, but only once for items that are equal.
pub fn map_distinct<T: Eq + Hash + Sync, U: Clone + Send>(
    items: &[T],
    grain: usize,
    work: impl Fn(&T) -> U + Sync,
) -> Vec<U> {
    once_for_equals(items, |distinct| map(distinct, grain, |item| work(item)))
}

/// Calls `work` on the distinct items, and returns a result for every item. Equal items get copies
/// of one result.
pub fn once_for_equals<T: Eq + Hash, U: Clone>(
    items: &[T],
    work: impl FnOnce(&[&T]) -> Vec<U>,
) -> Vec<U> {
    let (mut seen, mut distinct) = (HashMap::new(), Vec::new());
    let mut position_of = |item| {
        *seen.entry(item).or_insert_with(|| {
            distinct.push(item);
            distinct.len() - 1
        })
    };
    let positions: Vec<usize> = items.iter().map(&mut position_of).collect();
    let results = work(&distinct);
    positions
        .iter()
        .filter_map(|&at| results.get(at).cloned())
        .collect()
}

/// Cuts `range` into even pieces, one for each thread where their length allows, and maps them.
///
/// This suits work that is cheaper in bulk, such as a multi-scalar product. No piece is longer
/// than `most`, which bounds memory, and none is cut below `least` to feed another thread.
pub fn map_pieces<U: Send>(
    range: Range<usize>,
    least: usize,
    most: usize,
    work: impl Fn(Range<usize>) -> U + Sync,
) -> Vec<U> {
    let len = range.len();
    if len < 2 * least && len <= most {
        return vec![work(range)];
    }
    let threads = threads().min(len / least).max(1);
    let count = len.div_ceil(most).next_multiple_of(threads);
    let edge = |piece: usize| range.start + len * piece / count;
    let pieces: Vec<_> = (0..count).map(|at| edge(at)..edge(at + 1)).collect();
    map(&pieces, 1, |piece| work(piece.clone()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_cover_the_range_in_order_and_within_the_bound() {
        for len in [0, 1, 7, 8, 9, 31, 32, 33, 1000] {
            let pieces = map_pieces(5..5 + len, 4, 16, |piece| piece);
            assert!(pieces.iter().all(|piece| piece.len() <= 16));
            assert!(pieces.into_iter().flatten().eq(5..5 + len));
        }
    }
}
