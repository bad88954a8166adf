//! The one place that handles SIGINT, SIGTERM and SIGHUP.
//!
//! A signal would end the process without running destructors, and leave its half-written files
//! behind, of which one may be a secret in the clear. So a thread removes those files first, and
//! then lets the signal end the process as usual. It starts with the first such file, so commands
//! that write none pay nothing.

use std::collections::BTreeSet;
use std::ffi::c_int;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};
use std::{fs, io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::runtime::parallel::locked;

type Hook = Box<dyn FnOnce() + Send>;

/// The half-written files and directories that a signal removes. The signal thread never releases
/// this lock, so any thread that needs it after a signal blocks until the process ends.
static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
static HOOK: Mutex<Option<Hook>> = Mutex::new(None);

/// Makes the next signal call `hook`, on another thread, in place of ending the process. It is for
/// a server that ends in its own way. A second signal ends the process.
pub fn on_signal(hook: impl FnOnce() + Send + 'static) {
    *locked(&HOOK) = Some(Box::new(hook));
    listen();
}

/// Holds back signals until `work` returns. It must not make or drop an [`Unfinished`].
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held_back = locked(&UNFINISHED);
    work()
}

/// A file or directory that a signal removes, for as long as this value lives.
pub(super) struct Unfinished(PathBuf);

impl Unfinished {
    /// Runs `create`, and records the path that it made. Signals are held back in between, so none
    /// can leave the new file behind.
    pub fn create<T: AsRef<Path>>(create: impl FnOnce() -> io::Result<T>) -> io::Result<(T, Self)> {
        listen();
        let mut unfinished = locked(&UNFINISHED);
        let created = create()?;
        let path = created.as_ref().to_owned();
        unfinished.insert(path.clone());
        Ok((created, Self(path)))
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        locked(&UNFINISHED).remove(&self.0);
    }
}

/// Removes a directory in which another thread or process may be at work. It is renamed first, so
/// that its writer fails, and cannot commit what is left of it.
pub(super) fn discard_directory(path: &Path) -> io::Result<()> {
    let discarded = path.with_extension("discarded");
    fs::rename(path, &discarded)?;
    // A file that was being created during the rename can make the first attempt fail.
    fs::remove_dir_all(&discarded).or_else(|_| fs::remove_dir_all(&discarded))
}

/// Starts the thread that answers SIGINT, SIGTERM and SIGHUP, once. If the system refuses the
/// thread, those signals keep their usual effect.
fn listen() {
    static STARTED: Once = Once::new();
    let start = || {
        let mut signals = Signals::new::<_, c_int>([])?;
        let handle = signals.handle();
        spawn_waiter(move || signals.forever().for_each(respond))?;
        let wanted = [SIGINT, SIGTERM, SIGHUP].into_iter();
        let mut wanted = wanted.filter(|&signal| !is_ignored(signal));
        wanted.try_for_each(|signal| handle.add_signal(signal))
    };
    STARTED.call_once(|| drop(start()));
}

fn respond(signal: c_int) {
    let hook = locked(&HOOK).take();
    if let Some(hook) = hook {
        return hook();
    }
    let unfinished = locked(&UNFINISHED);
    for path in unfinished.iter() {
        // The process is ending, and has nobody to tell of a failure.
        let _ = match path.is_dir() {
            true => discard_directory(path),
            false => fs::remove_file(path),
        };
    }
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// Whether the parent process asked for the signal to be ignored, as `nohup` does.
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Starts a thread that only waits, and so needs little memory.
#[allow(unsafe_code)]
pub(super) fn spawn_waiter(wait: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // Under `ulimit -v`, glibc is kept to one arena. It would otherwise reserve 64 MiB of address
    // space for this thread, which the command's real work may need.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if rustix::process::getrlimit(rustix::process::Resource::As)
        .current
        .is_some()
    {
        // SAFETY: this sets one number in the allocator, under the allocator's own lock.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
    let builder = thread::Builder::new().stack_size(256 << 10);
    builder.spawn(wait).map(drop)
}
