//! Waiting for a lock that another process holds: saying so, and giving up in time.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::time::{Duration, Instant};

use super::failed;
use super::signals::spawn_waiter;
use crate::error::{Code, Error, Result, codes, some_of};
use crate::runtime::parallel::locked;

codes! {
    LOCK_TIMEOUT = "lock_timeout", NotYet,
        "Run it again. If the other process is stopped or hung, resume it or end it.";
    LOCK_WAIT = "lock_wait", Warning,
        "If the other process is stopped or hung, resume it or end it. --lock-timeout limits the \
         wait.";
}

const SILENCE: Duration = Duration::from_secs(1);

/// How every thread of this process waits for a lock.
pub struct LockWait {
    pub timeout: Option<Duration>,
    /// Called once in each wait that lasts over a second.
    pub warn: Box<dyn Fn(&Error) + Send + Sync>,
}

static CHOSEN: OnceLock<LockWait> = OnceLock::new();
/// When a wait last timed out. A wait that begins within a second of that fails at once, so that a
/// job on a thousand keys does not sit out the timeout for each.
static LAST_TIMEOUT: Mutex<Option<Instant>> = Mutex::new(None);

impl LockWait {
    /// Sets how this process waits for locks. Until it is called, a wait is silent and has no end.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }
}

/// Waits for a lock on `file`, which errors call the lock on `directory`. `flock` has no timeout,
/// so another thread blocks in it. If that thread gets the lock after the timeout, it releases the
/// lock at once.
pub(super) fn wait_for(
    file: &Arc<File>,
    lock: fn(&File) -> io::Result<()>,
    directory: &Path,
) -> Result<()> {
    let unlockable = failed("lock", directory);
    let (sender, receiver) = mpsc::channel();
    let shared = Arc::clone(file);
    let spawned = spawn_waiter(move || {
        let outcome = lock(&shared);
        drop(shared);
        let _ = sender.send(outcome);
    });
    let (Ok(()), Some(chosen)) = (spawned, CHOSEN.get()) else {
        let outcome = receiver.recv().unwrap_or_else(|_| lock(file));
        return outcome.map_err(unlockable);
    };
    let last_timeout = || locked(&LAST_TIMEOUT);
    let has_just_timed_out = last_timeout().is_some_and(|then| then.elapsed() < SILENCE);
    let timeout = chosen.timeout.unwrap_or(Duration::MAX);
    let what = || format!("the lock on {}, {}", directory.display(), held_by(file));
    if !has_just_timed_out {
        let mut outcome = receiver.recv_timeout(timeout.min(SILENCE));
        if outcome.is_err() && timeout > SILENCE {
            (chosen.warn)(&Code::LOCK_WAIT.because(format!("waiting for {}", what())));
            outcome = receiver.recv_timeout(timeout - SILENCE);
        }
        if let Ok(outcome) = outcome {
            return outcome.map_err(unlockable);
        }
        *last_timeout() = Some(Instant::now());
    }
    Err(Code::LOCK_TIMEOUT.because(format!("gave up waiting for {}", what())))
}

/// Names the holders of a lock where the system lists them, as Linux does for local processes.
fn held_by(file: &File) -> String {
    let id = file.metadata().map(|it| {
        let (major, minor) = (
            rustix::fs::major(it.dev() as _),
            rustix::fs::minor(it.dev() as _),
        );
        format!("{major:02x}:{minor:02x}:{}", it.ino())
    });
    let (id, locks) = (
        id.unwrap_or_default(),
        fs::read_to_string("/proc/locks").unwrap_or_default(),
    );
    let holder = |line| match *Vec::from_iter(str::split_whitespace(line)) {
        [_, "FLOCK", _, _, pid, locked, ..] if locked == id => Some(pid),
        _ => None,
    };
    match &*Vec::from_iter(locks.lines().filter_map(holder)) {
        [] => "which another process holds".into(),
        [pid] => format!("which process {pid} holds"),
        pids => format!("which processes {} hold", some_of(pids)),
    }
}
