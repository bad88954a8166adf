//! Runs the release binary in a scratch directory, for the rows that time a whole process.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use age::secrecy::ExposeSecret;

use crate::report::{Report, Target};
use crate::timing::times_in_turn;

const BINARY: &str = env!("CARGO_BIN_EXE_sigfold");
const MEASURE: &str = "--measure-child";

/// A working directory with a store in `store`, under the age identity `lock.key`.
pub struct Scratch(tempfile::TempDir);

pub struct Cost {
    pub time: Duration,
    pub peak_mib: f64,
}

impl Scratch {
    pub fn new() -> Self {
        let scratch = Self(tempfile::tempdir().expect("a temporary directory"));
        let identity = age::pq::Identity::generate().to_string();
        scratch.write("lock.key", identity.expose_secret());
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().expect("a parent")).expect("a directory");
        fs::write(path, bytes).expect("a file");
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env_remove("SIGFOLD_PASSPHRASE_FILE")
            .env("SIGFOLD_HOME", self.path("store"))
            .env("SIGFOLD_CACHE", self.path("cache"))
            .env("SIGFOLD_AGE_IDENTITY", self.path("lock.key"))
            .stdin(Stdio::null());
        command
    }

    /// Runs a command that must succeed, with its output going to the file `output`.
    pub fn save(&self, output: &str, line: &str) {
        let mut command = self.command(BINARY);
        let file = File::create(self.path(output)).expect("an output file");
        let status = command
            .arg("--quiet")
            .args(line.split_whitespace())
            .stdout(file)
            .status();
        assert!(status.expect("the binary").success(), "{line}");
    }

    /// The same, dropping its output.
    pub fn run(&self, line: &str) {
        let mut command = self.command(BINARY);
        let status = command
            .arg("--quiet")
            .args(line.split_whitespace())
            .stdout(Stdio::null())
            .status();
        assert!(status.expect("the binary").success(), "{line}");
    }

    /// Starts a command that goes on running, with its output on a pipe.
    pub fn spawn(&self, line: &str) -> Child {
        let mut command = self.command(BINARY);
        command.arg("--quiet").args(line.split_whitespace());
        command.stdout(Stdio::piped()).spawn().expect("the binary")
    }

    /// One run's time and peak memory. A child's peak starts from its parent's size, so a fresh
    /// and small copy of this program starts it.
    pub fn cost(&self, line: &str) -> Cost {
        let mut command = self.command(std::env::current_exe().expect("this program"));
        let command = command
            .arg(MEASURE)
            .args(line.split_whitespace())
            .stderr(Stdio::inherit());
        let output = command.output().expect("this program");
        assert!(output.status.success(), "{line}");
        let (seconds, peak_mib) = serde_json::from_slice(&output.stdout).expect("two numbers");
        Cost {
            time: Duration::from_secs_f64(seconds),
            peak_mib,
        }
    }

    /// Reports what ten times the work costs, and gives the cost of the large job. The small one
    /// runs on both sides of each run of the large, and means are compared: a short run can fall in a
    /// fast spell of the machine, and a long one cannot.
    pub fn growth(
        &self,
        report: &mut Report,
        job: &str,
        [small, large]: &[String; 2],
        rounds: u32,
    ) -> Cost {
        let (mut smalls, mut larges) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            smalls.push(self.cost(small));
            larges.push(self.cost(large));
            smalls.push(self.cost(small));
        }
        let [small, large] = [smalls, larges].map(|runs| Cost {
            time: runs.iter().map(|run| run.time).sum::<Duration>() / runs.len() as u32,
            peak_mib: runs.iter().map(|run| run.peak_mib).fold(0.0, f64::max),
        });
        report.ratio(
            &format!("{job}: time"),
            large.time,
            small.time,
            Target::Within(12.0),
        );
        report.figure(
            &format!("{job}: memory"),
            large.peak_mib / small.peak_mib,
            "x",
            Some(12.0),
        );
        large
    }

    pub fn two_threads(&self, report: &mut Report, job: &str, line: &str) {
        let on = |threads| self.run(&format!("--threads {threads} {line}"));
        let [one, two] = times_in_turn([&mut || on(1), &mut || on(2)]);
        report.two_threads(job, one, two);
    }
}

/// Does the work of that small copy, if this process is one.
pub fn measure_if_asked(arguments: &[String]) -> bool {
    let Some((_, line)) = arguments
        .split_first()
        .filter(|(first, _)| *first == MEASURE)
    else {
        return false;
    };
    let began = Instant::now();
    let status = Command::new(BINARY)
        .arg("--quiet")
        .args(line)
        .stdout(Stdio::null())
        .status();
    let seconds = began.elapsed().as_secs_f64();
    assert!(status.expect("the binary").success());
    let usage = nix::sys::resource::getrusage(nix::sys::resource::UsageWho::RUSAGE_CHILDREN);
    let unit = if cfg!(target_os = "macos") {
        1 << 20
    } else {
        1 << 10
    };
    println!(
        "[{seconds}, {}]",
        usage.expect("usage").max_rss() as f64 / f64::from(unit)
    );
    true
}
