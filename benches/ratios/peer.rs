//! `smskr` beside fastcrypto's `mskr`. The crate in `benches/mskr` does the timing, so that
//! fastcrypto stays out of the main build.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::report::{Report, Target};

const MANIFEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mskr/Cargo.toml");
const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/mskr");

pub fn run(report: &mut Report) {
    let output = Command::new(env!("CARGO"))
        .args([
            "run",
            "--quiet",
            "--release",
            "--locked",
            "--example=beside-mskr",
        ])
        .args(["--manifest-path", MANIFEST, "--target-dir", TARGET])
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo");
    assert!(output.status.success(), "{MANIFEST}");
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let (job, [ours, theirs], least): (String, [Duration; 2], f64) =
            serde_json::from_str(line).expect("a row");
        report.ratio(&job, ours, theirs, Target::Faster(least));
    }
}
