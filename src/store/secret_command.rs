//! Gets a credential from the standard output of another program, such as a password manager.
//!
//! Neither the command's text nor anything that it prints is ever shown, since either may hold the
//! secret.

use std::io::Read;
use std::process::{Command, Stdio};

use zeroize::Zeroizing;

use crate::error::{Code, Result, codes};

codes! {
    SECRET_COMMAND_FAILED = "secret_command_failed", Locked,
        "Run the command by hand to see why. No shell reads it, so a pipe needs `sh -c '...'`.";
}

/// The environment variables that are hidden from the command, so that a command which calls
/// sigfold does not start itself again without end.
const VARIABLES: [&str; 2] = ["SIGFOLD_PASSPHRASE_COMMAND", "SIGFOLD_AGE_IDENTITY_COMMAND"];

/// Splits the text as a POSIX shell would, with quotes and backslashes and no expansion.
pub fn words(text: &str) -> Vec<String> {
    shlex::split(text).unwrap_or_default()
}

/// Runs the command for the credential `what`, and gives its output of at most `limit` bytes.
pub fn run(text: &str, what: &str, limit: usize) -> Result<Zeroizing<Vec<u8>>> {
    let words = words(text);
    let Some((program, arguments)) = words.split_first() else {
        let cause = format!("the {what} command is empty, or has a quote that is never closed");
        return Err(Code::USAGE.because(cause));
    };
    let failed =
        |how: String| Code::SECRET_COMMAND_FAILED.because(format!("the {what} command {how}"));
    let mut command = Command::new(program);
    // The command gets no standard input, which may carry sigfold's own input. A program that
    // prompts uses the terminal.
    command
        .args(arguments)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    for variable in VARIABLES {
        command.env_remove(variable);
    }
    let mut child = command
        .spawn()
        .map_err(|cause| failed(format!("cannot be started: {cause}")))?;
    // The buffer never grows, so it leaves no unwiped copy.
    let mut output = Zeroizing::new(Vec::with_capacity(limit + 1));
    let read = child
        .stdout
        .take()
        .map(|pipe| pipe.take(limit as u64 + 1).read_to_end(&mut output));
    if output.len() > limit {
        // Killing fails only if the program has ended already.
        let _ = child.kill();
    }
    match read.transpose().and(child.wait()) {
        Err(cause) => Err(failed(format!("cannot be read: {cause}"))),
        Ok(_) if output.len() > limit => Err(failed(format!("printed over {} KiB", limit >> 10))),
        Ok(status) if !status.success() => Err(failed(format!("failed ({status})"))),
        Ok(_) if output.trim_ascii().is_empty() => Err(failed("printed nothing".into())),
        Ok(_) => Ok(output),
    }
}
