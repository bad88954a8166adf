//! One of everything that a command reads, for tests of what holds for every input.

use serde_json::{Value, json};

use crate::support::{BINARY, Run, Sandbox, text};

pub const NETWORK: &str = "--network-file network.json";
pub const ADDRESS: &str = "--withdrawal-address 0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed";
pub const LATTICE_TERMS: &str = "--committee lattice.json --message m";

/// Runs commands in a sandbox, plainly or while something watches.
pub trait Scene {
    fn sandbox(&self) -> &Sandbox;

    fn play(&self, line: &str) -> Run;

    /// Saves the output of a command that must succeed, and gives its first document.
    #[track_caller]
    fn keep(&self, name: &str, line: &str) -> Value {
        let run = self.play(line).succeeds();
        self.sandbox().write(name, &run.stdout);
        run.lines().remove(0)
    }

    /// `v-0` to `v-2` as the committee `c.json`, and what they and `e` sign on `m`.
    fn sign_in_every_way(&self) {
        self.keep("keys.jsonl", "keygen v --count 3");
        self.keep("e.json", "keygen e --type ed25519");
        self.keep("c.json", "committee create --scheme smskr keys.jsonl");
        self.keep("sig.json", "sign --key e --message m");
        let terms = "--committee c.json --message m";
        self.keep("parts", &format!("sign --all {terms}"));
        self.keep("cert", &format!("combine {terms} parts"));
        let asked = ["6d", "c0ffee00"].map(|message| json!({"message_hex": message}));
        self.sandbox().write_lines("asked", &asked);
        self.keep("signed", "sign --key e --batch asked");
        self.keep("half.json", "half-aggregate signed");
        let statement = json!({"committee": "c.json", "message_hex": "6d", "certificate": "cert"});
        self.sandbox().write_json("statements", &statement);
        self.keep("aggregate.json", "aggregate --statements statements");
    }

    /// Starts a DKG in `dkg` among the identities `i-0` to `i-2`, and gives each one's step.
    fn start_dkg(&self) -> Vec<String> {
        self.keep("identities", "keygen i --type identity --count 3");
        let init = "dkg init --dir dkg --scheme threshold --threshold 2 identities";
        let ceremony = self.play(init).succeeds().json();
        let id = text(&ceremony["id"]);
        let step = |at| format!("dkg step --dir dkg --key i-{at} --ceremony {id}");
        (0..3).map(step).collect()
    }

    /// The same for a run in `run` of the lattice keys `l-0` and `l-1`.
    fn start_lattice_run(&self) -> Vec<String> {
        self.keep("lattice-keys", "keygen l --type lattice --count 2");
        self.keep("lattice.json", "committee create lattice-keys");
        let init = format!("lattice init --dir run {LATTICE_TERMS}");
        self.play(&init).succeeds();
        let step = |at| format!("lattice step --dir run --key l-{at} {LATTICE_TERMS}");
        (0..2).map(step).collect()
    }

    #[track_caller]
    fn finish(&self, mut steps: Vec<String>) {
        for _ in 0..16 {
            steps.retain(|step| {
                let run = self.play(step);
                assert!(matches!(run.code, Some(0 | 6)), "{run:#?}");
                run.code == Some(6)
            });
        }
        assert_eq!(steps, [""; 0]);
    }

    /// Has the key of a finished DKG make `deposit.json`. Gives the command that signed for `i-0`.
    fn deposit(&self) -> String {
        let network = json!({
            "name": "dev", "genesis_fork_version": "1000abcd", "exit_fork_version": "4000abcd",
            "genesis_validators_root": "ab".repeat(32),
        });
        self.sandbox().write_json("network.json", &network);
        let key = "--committee dkg/committee.json";
        let ask = format!("chain deposit {key} {NETWORK} {ADDRESS}");
        let request = self.keep("request.json", &ask);
        let (terms, id) = (format!("{key} --request request.json"), &request["id"]);
        let sign = |at| format!("sign --key i-{at} {terms} --request-id {}", text(id));
        for at in 0..2 {
            self.keep(&format!("answers/{at}"), &sign(at));
        }
        self.keep("deposit.json", &format!("combine {terms} answers"));
        sign(0)
    }
}

impl Scene for Sandbox {
    fn sandbox(&self) -> &Sandbox {
        self
    }

    fn play(&self, line: &str) -> Run {
        self.run(line)
    }
}

/// Runs a line of shell in which `sigfold` has 256 MiB of address space, and a few seconds of the
/// processor. The clock only finds a hang.
pub fn capped(sandbox: &Sandbox, line: &str) -> Run {
    let script = format!(
        "sigfold() (ulimit -v ${{KIB:-262144}} -t 15; exec timeout 120 \"$0\" --log-format json \"$@\")
         {line}"
    );
    Run::of(sandbox.program("bash").args(["-c", &script, BINARY]))
}

/// A file of this length that takes no space, and reads as `start` and then zeros.
pub fn write_sparse(sandbox: &Sandbox, name: &str, start: &[u8], length: u64) {
    sandbox.write(name, start);
    let file = std::fs::File::options()
        .write(true)
        .open(sandbox.path(name));
    file.unwrap().set_len(length).unwrap();
}
