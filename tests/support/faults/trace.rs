//! The system calls by which one run of the binary changed anything, as strace reports them.

use std::fs;
use std::path::{Path, PathBuf};

use super::tree::is_private;
use crate::support::{BINARY, Run, Sandbox};

/// Every way to change a file, so that one which the model lacks is refused and not missed.
const TRACED: &str = "prctl,?open,?creat,openat,write,pwrite64,writev,pwritev,pwritev2,\
    ?sendfile,copy_file_range,fallocate,truncate,ftruncate,fsync,fdatasync,sync,syncfs,\
    ?sync_file_range,?rename,?renameat,renameat2,?link,linkat,?symlink,symlinkat,?unlink,unlinkat,\
    ?mkdir,mkdirat,?rmdir,?mknod,mknodat,?chmod,fchmod,fchmodat";

/// Paths are relative to the sandbox.
pub enum Effect {
    Create {
        is_dir: bool,
        is_private: bool,
    },
    /// With no offset, at the end.
    Write(Option<usize>, Vec<u8>),
    Truncate(usize),
    SetPrivate(bool),
    Sync,
    RenameTo(PathBuf),
    LinkTo(PathBuf),
    Remove,
    Print(String),
}

pub struct Call {
    pub name: String,
    pub path: PathBuf,
    /// Nothing if it failed, or is none of the sandbox's business.
    pub effect: Option<Effect>,
}

/// What strace logs of a run.
fn under_strace(
    sandbox: &Sandbox,
    line: &str,
    options: &str,
    injections: &[String],
) -> (Run, String) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut command = sandbox.program("strace");
    command.args(["-qq", "--signal=none", "-o"]).arg(log.path());
    command.args(options.split(' '));
    command.args(injections.iter().map(|it| format!("--inject={it}")));
    command.args([BINARY, "--log-format", "json"]);
    let output = command.args(line.split_whitespace()).output().unwrap();
    (
        Run::new(line.into(), output),
        fs::read_to_string(log).unwrap(),
    )
}

/// Each injection is a call's name, a colon and what strace is to do to it.
pub fn record(sandbox: &Sandbox, line: &str, injections: &[String]) -> (Run, Vec<Call>) {
    // Only the main thread is followed: the model's check against the real tree shows that no other
    // writes. The prctl would make the process undumpable, and only root could then read its data.
    let options = format!("-y -xx -s 16777216 --trace={TRACED} --inject=prctl:retval=0");
    let (run, log) = under_strace(sandbox, line, &options, injections);
    let root = sandbox.path("").canonicalize().unwrap();
    let calls = log.lines().filter(|line| !line.starts_with("prctl"));
    (run, calls.map(|line| parse(line, &root)).collect())
}

/// Much quicker, since the process stops only at the calls that may be failed.
pub fn fail(sandbox: &Sandbox, line: &str, injections: &[String]) -> Run {
    let names = Vec::from_iter(injections.iter().filter_map(|it| it.split(':').next()));
    let options = format!("-f --seccomp-bpf --raw=all --trace={}", names.join(","));
    let (run, log) = under_strace(sandbox, line, &options, injections);
    assert!(log.contains("(INJECTED)"), "{run:#?}");
    run
}

/// The bytes of `"\x61"`, or of the path in `3<\x61>`.
fn unescape(argument: &str) -> Vec<u8> {
    let start = argument.find(['"', '<']).unwrap() + 1;
    let escapes = argument.as_bytes()[start..].chunks_exact(4);
    let digits: Vec<[u8; 2]> = escapes.map(|escape| [escape[2], escape[3]]).collect();
    const_hex::decode(digits.as_flattened()).unwrap()
}

fn parse(line: &str, root: &Path) -> Call {
    let (name, rest) = line.split_once('(').unwrap();
    let (arguments, result) = rest.rsplit_once(" = ").unwrap();
    let arguments = arguments.trim_end().strip_suffix(')').unwrap();
    let arguments: Vec<&str> = arguments.split(',').map(str::trim_start).collect();
    let text = |at: usize| String::from_utf8(unescape(arguments[at])).unwrap();
    let number = |at: usize| arguments[at].parse::<usize>().unwrap();
    let private = |at: usize| is_private(u32::from_str_radix(arguments[at], 8).unwrap());
    let named = |at: usize| root.join(text(at));
    let within = |at: usize| named(at).join(text(at + 1));
    let relative = |path: PathBuf| Some(path.strip_prefix(root).ok()?.components().collect());
    let inside = |path: PathBuf| relative(path).unwrap_or_else(|| panic!("outside: {line}"));
    let create = |is_dir, mode| Effect::Create {
        is_dir,
        is_private: private(mode),
    };
    let written = || {
        let mut bytes = unescape(arguments[1]);
        bytes.truncate(result.parse().unwrap_or(0));
        bytes
    };
    let change = match name {
        "openat" if arguments[2].contains("O_TRUNC") => panic!("not in the model: {line}"),
        "openat" if arguments[2].contains("O_CREAT") => Some((within(0), create(false, 3))),
        "openat" => None,
        "write" if arguments[0].starts_with("2<") => None,
        "write" if text(0).starts_with("pipe:") => {
            let printed = String::from_utf8_lossy(&written()).into();
            Some((root.into(), Effect::Print(printed)))
        }
        "write" => Some((named(0), Effect::Write(None, written()))),
        "pwrite64" => Some((named(0), Effect::Write(Some(number(3)), written()))),
        "ftruncate" => Some((named(0), Effect::Truncate(number(1)))),
        "fsync" | "fdatasync" => relative(named(0)).map(|_| (named(0), Effect::Sync)),
        "mkdir" => Some((named(0), create(true, 1))),
        "mkdirat" => Some((within(0), create(true, 2))),
        "chmod" | "fchmod" => Some((named(0), Effect::SetPrivate(private(1)))),
        "fchmodat" => Some((within(0), Effect::SetPrivate(private(2)))),
        "rename" => Some((named(0), Effect::RenameTo(inside(named(1))))),
        "renameat" | "renameat2" => Some((within(0), Effect::RenameTo(inside(within(2))))),
        "linkat" => Some((within(0), Effect::LinkTo(inside(within(2))))),
        "unlink" | "rmdir" => Some((named(0), Effect::Remove)),
        "unlinkat" => Some((within(0), Effect::Remove)),
        _ => panic!("not in the model: {line}"),
    };
    let (path, effect) = change.unzip();
    Call {
        name: name.into(),
        path: path.map(inside).unwrap_or_default(),
        effect: effect.filter(|_| !result.starts_with(['-', '?'])),
    }
}
