//! Text stays text: a name reaches no path, and no terminal raw.

use std::fs;

use serde_json::{Value, json};

use crate::scene::{ADDRESS, Scene};
use crate::support::{BINARY, Run, Sandbox, has_program, vectors, with};

/// Short enough for a chain id.
const NAME: &str = "-x\u{1b}[2J\u{7}\u{9b}\u{7f}\u{202e}\r\nerror: ok`id`";

/// Runs each line of shell on a terminal, in both log formats, with the name in `$NAME`. The name
/// must be shown, escaped.
#[track_caller]
fn assert_escaped(s: &Sandbox, lines: &[&str]) {
    if !cfg!(target_os = "linux") || !has_program("script") {
        return;
    }
    for (line, format) in lines.iter().flat_map(|it| [(it, "text"), (it, "json")]) {
        let line = format!("'{BINARY}' --log-format {format} {line}");
        let mut script = s.program("script");
        script.args(["-qec", &line, "/dev/null"]).env("NAME", NAME);
        script.envs([("SHELL", "/bin/sh"), ("TERM", "dumb"), ("NO_COLOR", "1")]);
        let screen = Run::of(&mut script).stdout.replace("\r\n", "\n");
        let is_raw = |c: char| c != '\n' && (c.is_control() || c == '\u{202e}');
        let is_safe = !screen.contains(is_raw) && !screen.contains("\nerror: ok");
        assert!(is_safe && screen.contains("u202e"), "{line}: {screen:?}");
        // People paste what a hint suggests.
        let mut hints = screen.lines().filter(|it| it.starts_with("  hint"));
        assert!(!hints.any(|it| it.contains("`id`")), "{line}: {screen:?}");
    }
}

#[test]
fn arguments_and_file_names_are_shown_escaped() {
    let s = Sandbox::new();
    s.sign_in_every_way();
    s.write(&format!("in/{NAME}"), "junk");
    s.write(&format!("in/{NAME}.json"), "{");
    assert_escaped(
        &s,
        &[
            "-- \"$NAME\"",
            "\"a$NAME\"",
            "keygen \"--$NAME\"",
            "keygen -- \"$NAME\"",
            "keygen k --type=\"$NAME\"",
            "committee create --epoch=\"$NAME\" keys.jsonl",
            "committee create --context=\"$NAME\" keys.jsonl",
            "chain exit --key v --epoch 1 --validator-index 1 --network=\"$NAME\"",
            "sign --committee c.json --message m --adopt 00 --signer=\"$NAME\"",
            "key show k --home=\"$NAME\"",
            "key show e -o \"in/$NAME\"",
            "inspect -- \"$NAME\"",
            "committee create in",
            "combine --committee c.json --message m in parts",
            "key import k in",
        ],
    );
}

#[test]
fn names_in_tables_documents_and_lines_are_shown_escaped() {
    let s = Sandbox::new();
    s.sign_in_every_way();
    let mut keys = s.run("key list").lines().split_off(1);
    let key = keys[0]["public_key"].as_str().unwrap().to_owned();
    s.write("named", format!("name,pubkey\n\"{NAME}\",{key}"));
    s.write("weighed", format!("stake,pubkey\n\"{NAME}\",{key}"));
    s.write("headed", format!("\"{NAME}\",pubkey\n1,{key}"));
    keys[0]["name"] = NAME.into();
    s.write_lines("keys.jsonl", &keys);
    s.write_lines("twice", [&keys[0]; 2]);
    s.keep("c.json", "committee create keys.jsonl");
    s.keep("parts", "sign --all --committee c.json --message m");
    s.keep("cert", "combine --committee c.json --message m parts");
    let certificate = s.read_json("cert");
    s.write_json(
        "typed",
        &with(&certificate, "/type", format!("sigfold/{NAME}")),
    );
    s.write_json("schemed", &with(&certificate, "/scheme", NAME));
    s.write("repeated", format!("{{{0}:1,{0}:2}}", json!(NAME)));
    s.write_json("line", &json!({"committee": NAME, "message_hex": ""}));
    assert_escaped(
        &s,
        &[
            "committee create named",
            "committee create --scheme rsmsp named",
            "committee create weighed",
            "committee create headed",
            "committee create twice",
            "combine --committee c.json --message other parts",
            "verify --committee c.json --message m cert",
            "merge --committee c.json --message m cert cert",
            "verify --committee c.json --message m typed",
            "inspect typed",
            "inspect schemed",
            "inspect repeated",
            "verify --batch line",
            "sign --key v-0 --batch line",
        ],
    );
}

fn rename_first(s: &Sandbox, file: &str, name: &str) {
    let text = String::from_utf8(s.read(file)).unwrap();
    let mut keys = crate::support::json_lines(&text);
    keys[0]["name"] = name.into();
    s.write_lines(file, &keys);
}

fn names_under(s: &Sandbox) -> String {
    Run::of(s.program("find").arg(".")).succeeds().stdout
}

#[test]
fn members_of_ceremonies_are_shown_escaped_and_name_no_file() {
    let s = Sandbox::new();
    let name = format!("../{NAME}");
    s.keep("identities", "keygen i --type identity --count 2");
    rename_first(&s, "identities", &name);
    let init = "dkg init --dir a/dkg --scheme threshold --threshold 2 identities";
    let ceremony = s.ok(init);
    let id = ceremony["id"].as_str().unwrap();
    let steps = [0, 1].map(|at| format!("dkg step --dir a/dkg --key i-{at} --ceremony {id}"));
    assert_escaped(&s, &["dkg status --dir a/dkg", &steps[1]]);
    s.finish(steps.into());
    assert_escaped(&s, &["dkg audit --dir a/dkg"]);
    s.ok("keygen whole");
    s.ok("key split whole --scheme threshold --threshold 2 --out-dir a/split identities");

    s.keep("keys", "keygen l --type lattice --count 2");
    rename_first(&s, "keys", &name);
    s.keep("c.json", "committee create keys");
    let terms = "--dir a/run --committee c.json --message m";
    s.ok(&format!("lattice init {terms}"));
    let steps = [0, 1].map(|at| format!("lattice step --key l-{at} {terms}"));
    assert_escaped(&s, &["lattice status --dir a/run", &steps[1]]);
    s.finish(steps.into());
    let names = names_under(&s);
    assert!(
        names.contains("a/run/") && !names.contains("`id`"),
        "{names}"
    );
}

#[test]
fn a_network_cannot_speak_in_the_request_that_is_shown() {
    let s = Sandbox::new();
    s.finish(s.start_dkg());
    let sign = s.deposit();
    let request = with(&s.read_json("request.json"), "/items/0/network/name", NAME);
    s.write_json("request.json", &request);
    let network: Value = with(&s.read_json("network.json"), "/name", NAME);
    s.write_json("network.json", &network);
    let ask = format!("chain deposit --committee dkg/committee.json {ADDRESS}");
    for line in [sign, format!("{ask} --network-file network.json")] {
        let run = s.run(&line).fails(3, "malformed");
        assert!(!run.mentions("network's name").stderr.contains("`id`"));
    }
}

#[test]
fn chain_ids_are_shown_escaped() {
    let Some(folder) = vectors("cometbft/mocha-4-3000") else {
        return;
    };
    let s = Sandbox::new();
    for name in ["commit.json", "validators_1.json"] {
        s.write(name, fs::read(folder.join(name)).unwrap());
    }
    let verify = "chain verify commit.json --trust validators_1.json";
    assert_escaped(&s, &[&format!("{verify} --chain-id=\"$NAME\"")]);
    let pointer = "/result/signed_header/header/chain_id";
    s.write_json(
        "commit.json",
        &with(&s.read_json("commit.json"), pointer, NAME),
    );
    let run = s.run(verify);
    let shown = run.stdout + &run.stderr;
    assert!(run.code == Some(1) && !shown.contains(['\u{9b}', '\u{202e}']));
}
