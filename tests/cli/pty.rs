//! A program on a pseudo-terminal, and a person at its keyboard.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use nix::pty::{Winsize, openpty};
use nix::sys::termios::{LocalFlags, tcgetattr};

use crate::support::Sandbox;

pub const COLUMNS: u16 = 40;

pub struct Terminal {
    child: Child,
    screen: File,
    pub seen: String,
}

impl Terminal {
    pub fn start(sandbox: &Sandbox, program: &str, line: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = sandbox.program(program);
        command
            .args(line.split(' '))
            .env_remove("NO_COLOR")
            .envs(variables.iter().copied());
        Self::of(command)
    }

    #[allow(unsafe_code)]
    pub fn of(mut command: Command) -> Self {
        let size = Winsize {
            ws_row: 24,
            ws_col: COLUMNS,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        let pair = openpty(&size, None).unwrap();
        for end in [&pair.master, &pair.slave] {
            rustix::io::fcntl_setfd(end, rustix::io::FdFlags::CLOEXEC).unwrap();
        }
        let end = || pair.slave.try_clone().unwrap();
        command
            .stdin(end())
            .stdout(end())
            .stderr(end())
            .env("TERM", "xterm");
        // SAFETY: this is one system call, which is safe between fork and exec, on a descriptor
        // that is open by then.
        unsafe {
            command.pre_exec(|| Ok(rustix::process::ioctl_tiocsctty(BorrowedFd::borrow_raw(0))?))
        };
        Self {
            child: command.spawn().unwrap(),
            screen: pair.master.into(),
            seen: String::new(),
        }
    }

    fn read_more(&mut self) -> bool {
        let mut buffer = [0; 4096];
        let count = self.screen.read(&mut buffer).unwrap_or(0);
        self.seen += &String::from_utf8_lossy(&buffer[..count]);
        count > 0
    }

    pub fn echoes(&self) -> bool {
        tcgetattr(&self.screen)
            .unwrap()
            .local_flags
            .contains(LocalFlags::ECHO)
    }

    pub fn answer(&mut self, prompt: &str, keys: &str, is_secret: bool) {
        while !self.seen.contains(prompt) {
            assert!(self.read_more(), "no `{prompt}` in {}", self.seen);
        }
        // A person would not type in the instant between the prompt and the change of mode.
        for _ in (0..5000).take_while(|_| is_secret && self.echoes()) {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        self.screen.write_all(keys.as_bytes()).unwrap();
    }

    /// Says yes to every question and gives one passphrase to every prompt, until the program ends.
    pub fn oblige(&mut self) -> Option<i32> {
        while self.read_more() {
            if self.seen.ends_with("[y/N] ") {
                self.answer("", "y\n", false);
            } else if ["passphrase: ", "again: "]
                .iter()
                .any(|it| self.seen.ends_with(it))
            {
                self.answer("", "open sesame\n", true);
            }
        }
        self.end()
    }

    /// The lines that were drawn, without colours or cursor movements.
    pub fn lines(&self) -> Vec<String> {
        let plain = console::strip_ansi_codes(&self.seen);
        plain.split(['\r', '\n']).map(String::from).collect()
    }

    pub fn end(&mut self) -> Option<i32> {
        while self.read_more() {}
        self.child.wait().unwrap().code()
    }
}
