//! The commands in the README and the guides, typed as they stand into a terminal.

use std::fs;

use crate::pty::Terminal;
use crate::support::{BINARY, Sandbox, has_program, repository, vectors};

fn blocks(page: &str, language: &str) -> String {
    let text = fs::read_to_string(repository().join(page)).unwrap();
    let opening = format!("```{language}\n");
    let rests = text.split(&opening).skip(1);
    let blocks: String = rests.map(|it| it.split("```").next().unwrap()).collect();
    assert!(blocks.contains("sigfold "), "{page}");
    blocks
}

/// Runs a script in the shell that the README offers for practice. No command may fail.
fn practise(script: &str) -> Terminal {
    let sandbox = Sandbox::new();
    let mut shell = sandbox.program(repository().join("examples/practice.sh"));
    shell.env("SIGFOLD", BINARY);
    shell.args(["-euo", "pipefail", "-c", script]);
    let mut terminal = Terminal::of(shell);
    assert_eq!(terminal.oblige(), Some(0), "{}", terminal.seen);
    terminal
}

/// `brought` makes the files that the guide takes its reader to have.
fn follow(page: &str, brought: &str) {
    practise(&format!("{brought}\n{}", blocks(page, "sh")));
}

/// Keys are random, and so are the order of their names and every hash of them.
fn without_chance(line: &str) -> String {
    let words = line.trim_end_matches([' ', ',']).split([' ', '"']);
    let is_hex = |word: &&str| {
        word.len() >= 8
            && word
                .trim_end_matches('…')
                .bytes()
                .all(|it| it.is_ascii_hexdigit())
    };
    Vec::from_iter(words.filter(|word| !is_hex(word))).join(" ")
}

#[test]
fn the_readme_shows_what_its_example_prints() {
    let example = blocks("README.md", "console");
    let (typed, shown): (Vec<_>, Vec<_>) = example.lines().partition(|it| it.starts_with("$ "));
    let typed: String = typed
        .iter()
        .map(|line| format!("{}\n", &line[2..]))
        .collect();
    let script = format!("unset SIGFOLD_AGE_IDENTITY SIGFOLD_PASSPHRASE_FILE\n{typed}");
    let printed = practise(&script).lines();
    let printed = Vec::from_iter(printed.iter().map(|line| without_chance(line)));
    for line in shown {
        assert!(
            printed.contains(&without_chance(line)),
            "`{line}` is not in {printed:#?}"
        );
    }
}

#[test]
fn the_guide_to_committees_runs() {
    follow("docs/committees.md", "");
}

#[test]
fn the_guide_to_epochs_runs() {
    follow("docs/epochs.md", "");
}

#[test]
fn the_guide_to_signing_runs() {
    follow("docs/signing.md", "");
}

#[test]
fn the_guide_to_the_agent_runs() {
    follow("docs/agent.md", "");
}

#[test]
fn the_guide_to_slots_runs() {
    follow("docs/slots.md", "");
}

#[test]
fn the_guide_to_many_keys_runs() {
    follow("docs/inventory.md", "");
}

#[test]
fn the_guide_to_backups_runs() {
    follow("docs/backups.md", "");
}

#[test]
fn the_guide_to_the_store_runs() {
    if has_program("age") {
        follow("docs/store.md", "");
    }
}

#[test]
fn the_guide_to_half_aggregation_runs() {
    let votes = r#"sigfold keygen voter --type ed25519
        printf '{"message_hex":"%02x"}\n' 1 2 3 | sigfold sign --key voter --batch - > votes.jsonl"#;
    follow("docs/half-aggregation.md", votes);
}

#[test]
fn the_guide_to_lattice_rounds_runs() {
    follow("docs/lattice-rounds.md", "echo 1.0 > release.tar");
}

#[test]
fn the_guide_to_the_dkg_runs() {
    if has_program("jq") {
        follow("docs/dkg.md", "");
    }
}

/// A 2-of-2 key in `split`, of which the store holds both shares.
const SHARED_KEY: &str = r#"
    for m in ada bo; do sigfold keygen $m --type identity > $m.json; done
    sigfold --home dealer keygen key
    sigfold --home dealer key split key --scheme threshold --threshold 2 --out-dir split ada.json bo.json
    for m in ada bo; do sigfold key import $m split --pin "$(jq -r .id split/committee.json)"; done
"#;

#[test]
fn the_guide_to_key_files_runs() {
    let brought = r#"
        mkdir -p dkg/committees && cp split/committee.json dkg/committees/0000.json
        sigfold key export bo --format hex --unencrypted --committee dkg/committees -o bo.hex
        sigfold --home dealer key export key --format eip2335 --out-dir validator_keys
        mv validator_keys/keystore-0.txt password.txt
        { printf 'zoo %.0s' {1..11}; echo wrong; } > mnemonic.txt
        sigfold --home dealer keygen node --type ed25519
        sigfold --home dealer key export node --format cometbft --unencrypted -o priv_validator_key.json
    "#;
    if has_program("jq") {
        follow("docs/key-files.md", &[SHARED_KEY, brought].concat());
    }
}

#[test]
fn the_guide_to_validators_runs() {
    if has_program("jq") {
        follow("docs/validators.md", "");
    }
}

#[test]
fn the_guide_to_requests_runs() {
    let brought = r#"
        ADDRESS=0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed
        for m in ada bo; do sigfold keygen $m --type identity > $m.json; done
        ID=$(sigfold dkg init --dir dkg --scheme threshold --threshold 2 --count 2 ada.json bo.json | jq -r .id)
        for m in ada bo ada bo ada bo; do sigfold dkg step --dir dkg --key $m --ceremony "$ID" || [ $? = 6 ]; done
    "#;
    if has_program("jq") {
        follow("docs/requests.md", brought);
    }
}

#[test]
fn the_guide_to_clusters_runs() {
    if has_program("jq") {
        follow("docs/clusters.md", "");
    }
}

#[test]
fn the_guide_to_chains_runs() {
    let Some(cluster) = vectors("charon/holesky-3of4").filter(|_| has_program("jq")) else {
        return;
    };
    let brought = r#"
        {
            echo public_key,validator_index
            echo "$(jq -r '.distributed_validators[0].distributed_public_key' .charon/cluster-lock.json),102"
        } > indices.csv
    "#;
    let link = format!("ln -s '{}' .charon", cluster.display());
    follow("docs/chains.md", &[&link, brought].concat());
}

#[test]
fn the_guide_to_light_clients_runs() {
    let Some(data) = vectors("light-client").filter(|_| has_program("jq")) else {
        return;
    };
    let brought = r#"
        ROOT=0x5afc212a7924789b2bc86acad3ab3a6ffb1f6e97253ea50bee7f4f51422c9275
        DIGEST=GYPMiUPLw4GowWokeCoLsVUbhF69JTJxCWoHQXCn3inR
        ln -s data/ethereum/capella/*.json .
        ln -s data/sui/testnet-257 checkpoints
        ln -s data/sui/mainnet-189/16005062.chk checkpoint.chk
        ln -s data/sui/mainnet-189/committee-189.json committee.json
    "#;
    let link = format!("ln -s '{}' data", data.display());
    follow("docs/light-clients.md", &[&link, brought].concat());
}

#[test]
fn the_guide_to_other_verifiers_runs() {
    if has_program("jq") {
        follow("docs/other-verifiers.md", "");
    }
}
