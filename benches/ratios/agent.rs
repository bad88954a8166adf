//! Signing through the agent, against unlocking with a passphrase each time.

use std::io::{BufRead, BufReader};
use std::process::Child;

use crate::process::Scratch;
use crate::report::{Report, Target};
use crate::timing::times_in_turn;

const PASSPHRASE: &str = "--passphrase-file passphrase";

fn start(scratch: &Scratch, credential: &str) -> Child {
    let mut agent = scratch.spawn(&format!("{credential} agent start --socket agent.sock"));
    let mut output = BufReader::new(agent.stdout.take().expect("a pipe"));
    output.read_line(&mut String::new()).expect("a line");
    agent
}

/// The most that the process has held , which only Linux tells.
fn peak_mib(process: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

pub fn run(report: &mut Report) {
    let scratch = Scratch::new();
    scratch.write("passphrase", "a passphrase for the benchmark");
    scratch.save("keys", &format!("{PASSPHRASE} keygen v --count 10000"));
    let mut agent = start(&scratch, PASSPHRASE);
    let sign = |key: usize, how: &'static str| {
        let (scratch, mut slot) = (&scratch, 0);
        move || {
            slot += 1;
            scratch.run(&format!(
                "{how} sign --key v-{key} --message m --slot {slot}"
            ));
        }
    };
    let [ours, baseline] =
        times_in_turn([&mut sign(0, "--agent agent.sock"), &mut sign(1, PASSPHRASE)]);
    let job = "sign --slot, whole process: through the agent / under a passphrase";
    report.ratio(job, ours, baseline, Target::Faster(50.0));
    scratch.run("--agent agent.sock agent stop");
    agent.wait().expect("the agent");

    // Unlocking a passphrase takes 256 MiB for a second, which would hide the agent's own peak.
    scratch.run(&format!(
        "{PASSPHRASE} store passwd --new-age-identity lock.key"
    ));
    let mut agent = start(&scratch, "");
    scratch.save("committee", "committee create keys --context bench");
    scratch.run("--agent agent.sock sign --all --committee committee --message m --slot 1");
    if let Some(peak) = peak_mib(&agent) {
        let job = "the agent's peak, signing with each of 10,000 keys";
        report.figure(job, peak, "MiB", Some(100.0));
    }
    scratch.run("--agent agent.sock agent stop");
    agent.wait().expect("the agent");
}
