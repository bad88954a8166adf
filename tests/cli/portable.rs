//! The binary picks its instructions at run time, so one build serves every x86-64 CPU.

use crate::support::{BINARY, Run, Sandbox, has_program};

/// Each library with code for particular CPUs does some work here: blst, curve25519-dalek,
/// BLAKE3, SHA-2, and age's ciphers.
#[test]
fn a_cpu_without_adx_or_avx2_gives_the_same_results() {
    if !cfg!(all(target_arch = "x86_64", target_os = "linux")) || !has_program("qemu-x86_64") {
        return;
    }
    let sandbox = Sandbox::new();
    // qemu64 has the first x86-64 instruction set and SSE3. qemu traps any instruction that its
    // model lacks.
    let emulated = |line: &str| {
        let mut qemu = sandbox.program("qemu-x86_64");
        qemu.args(["-cpu", "qemu64", BINARY]).args(line.split(' '));
        Run::of(&mut qemu).succeeds().stdout
    };
    let agree = |output: &str, line: &str| {
        let native = sandbox.run(line).succeeds().stdout;
        assert_eq!(emulated(line), native, "{line}");
        sandbox.write(output, native);
    };
    for key_type in ["bls", "bls-min-sig", "ed25519"] {
        sandbox.save_lines(
            "keys",
            &format!("keygen {key_type} --type {key_type} --count 3"),
        );
        agree("committee", "committee create keys");
        let terms = "--no-cache --committee committee --message hello";
        agree("partials", &format!("sign --all {terms}"));
        agree("certificate", &format!("combine {terms} partials"));
        agree("verdict", &format!("verify {terms} certificate"));
    }
    sandbox.write("keys", emulated("keygen lattice --type lattice"));
    sandbox.save("committee", "committee create --scheme elms-compact keys");
    let terms = "--committee committee --message hello";
    sandbox.ok(&format!("lattice init --dir run {terms}"));
    emulated(&format!("lattice step --dir run --key lattice {terms}"));
    agree("verdict", &format!("verify {terms} run/certificate.json"));
}
