//! Every JSON input means the same after editors, shells and other tools have saved it.

use std::fs;

use serde_json::Value;

use crate::files::encodings;
use crate::scene::{ADDRESS, LATTICE_TERMS, NETWORK, Scene};
use crate::support::{Sandbox, vectors};

/// With each string of hex in upper case behind `0x`. Digits alone may be a number.
fn shouted(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(shouted).collect(),
        Value::Object(fields) => {
            let field = |(name, value): (&String, _)| (name.clone(), shouted(value));
            fields.iter().map(field).collect()
        }
        Value::String(text) => {
            let digits = text.trim_start_matches("0x");
            let is_hex = const_hex::decode(digits).is_ok_and(|bytes| bytes.len() >= 4);
            match is_hex && digits.parse::<u128>().is_err() {
                true => format!("0x{}", digits.to_uppercase()).into(),
                false => value.clone(),
            }
        }
        _ => value.clone(),
    }
}

/// Each also has its keys in another order.
fn forms(file: &[u8]) -> Vec<Vec<u8>> {
    let values = serde_json::Deserializer::from_slice(file).into_iter();
    let values: Vec<Value> = values.map(Result::unwrap).collect();
    let joined = |show: fn(&Value) -> String| values.iter().map(show).collect::<String>();
    let mut forms = Vec::from(encodings(&joined(|value| format!("{value:#}\n\n"))));
    forms.push(joined(|value| format!("\t{} \r\n", shouted(value))).into());
    forms
}

/// Saves the files in each form, and expects the command to print what it did before.
#[track_caller]
fn assert_unmoved(s: &Sandbox, names: &[impl AsRef<str>], line: &str) {
    let result = || {
        let mut printed = s.run(line).succeeds().lines();
        // A batch's answers say where their lines are.
        for answer in printed.iter_mut().filter_map(Value::as_object_mut) {
            answer.remove("line");
        }
        printed
    };
    let expected = result();
    let clean: Vec<_> = names.iter().map(|name| s.read(name.as_ref())).collect();
    let saved: Vec<_> = clean.iter().map(|file| forms(file)).collect();
    for form in 0..saved[0].len() {
        for (name, forms) in names.iter().zip(&saved) {
            s.write(name.as_ref(), &forms[form]);
        }
        assert_eq!(result(), expected, "form {form} for {line}");
    }
    for (name, file) in names.iter().zip(clean) {
        s.write(name.as_ref(), file);
    }
}

/// The same for commands that name the files, each marked with an `@`.
#[track_caller]
fn assert_all_unmoved(s: &Sandbox, lines: &[&str]) {
    for line in lines {
        let words = line.split_whitespace();
        let names: Vec<_> = words.filter_map(|word| word.strip_prefix('@')).collect();
        assert_unmoved(s, &names, &line.replace('@', ""));
    }
}

fn files_in(s: &Sandbox, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(s.path(folder)).unwrap().map(Result::unwrap);
    let name = |entry: fs::DirEntry| format!("{folder}/{}", entry.file_name().display());
    entries.map(name).collect()
}

#[test]
fn keys_signatures_batches_and_statements_read_the_same_however_saved() {
    let s = Sandbox::new();
    s.sign_in_every_way();
    let keys = s.run("key list").lines().into_iter().skip(1);
    s.write_json("bare", &keys.map(|key| key["public_key"].clone()).collect());
    assert_all_unmoved(
        &s,
        &[
            "committee create @keys.jsonl",
            "committee create --scheme rsmsp @bare",
            "randomize --committee @c.json --epoch 2",
            "verify --public-key @e.json --message m @sig.json",
            "combine --committee @c.json --message m @parts",
            "verify --committee @c.json --message m @cert",
            "merge --committee @c.json --message m @cert",
            "sign --key v-0 --batch @asked",
            "verify --batch @signed",
            "half-aggregate @signed",
            "verify --statements @signed @half.json",
            "verify --statements @statements @aggregate.json",
        ],
    );
    let named = ["statements", "c.json", "cert"];
    assert_unmoved(&s, &named, "aggregate --statements statements");
}

#[test]
fn keystores_read_the_same_however_saved() {
    let s = Sandbox::new();
    let key = s.ok("keygen k");
    s.ok("key export k --format eip2335 --out-dir d");
    for (home, form) in forms(&s.read("d/keystore-0.json")).iter().enumerate() {
        s.write("d/keystore-0.json", form);
        let imported = s.ok(&format!("key import k d --home {home}"));
        assert_eq!(imported["public_key"], key["public_key"]);
    }
}

#[test]
fn ceremony_files_networks_and_requests_read_the_same_however_saved() {
    let s = Sandbox::new();
    let steps = s.start_dkg();
    s.finish(steps.clone());
    for line in ["dkg audit --dir dkg", &steps[0]] {
        assert_unmoved(&s, &files_in(&s, "dkg"), line);
    }
    let sign = s.deposit();
    assert_unmoved(&s, &["request.json"], &sign);
    let terms = "--committee @dkg/committee.json";
    let network = NETWORK.replace(' ', " @");
    s.ok("keygen whole");
    let exit = format!("chain exit --key whole {NETWORK} --epoch 1 --validator-index 2");
    s.keep("exit.json", &exit);
    s.keep("whole.json", "key show whole");
    assert_all_unmoved(
        &s,
        &[
            &format!("chain deposit {terms} {network} {ADDRESS}"),
            &format!("combine {terms} --request @request.json @answers/0 @answers/1"),
            &format!("chain verify @deposit.json {network} {ADDRESS}"),
            &format!("chain verify @exit.json {network} --public-key @whole.json"),
        ],
    );
    let init = "dkg init --dir again --scheme threshold --threshold 2 identities";
    for form in forms(&s.read("identities")) {
        s.write("identities", form);
        let members = &s.read_json("dkg/ceremony.json")["members"];
        assert_eq!(s.ok(init)["members"], *members);
        fs::remove_dir_all(s.path("again")).unwrap();
    }
}

#[test]
fn lattice_runs_read_the_same_however_saved() {
    let s = Sandbox::new();
    let steps = s.start_lattice_run();
    s.finish(steps.clone());
    assert_unmoved(&s, &files_in(&s, "run"), &steps[0]);
    s.keep("key.json", "committee aggregate-key lattice.json");
    assert_all_unmoved(
        &s,
        &[
            "committee create @lattice-keys",
            &format!("verify {LATTICE_TERMS} @run/certificate.json"),
            "verify --public-key @key.json --message m @run/certificate.json",
        ],
    );
}

#[test]
fn chain_data_reads_the_same_however_saved() {
    let Some(folder) = vectors("") else { return };
    let s = Sandbox::new();
    for (name, path) in [
        ("lock", "charon/holesky-3of4/cluster-lock.json"),
        ("round", "drand/quicknet/round-123.json"),
        ("info", "drand/quicknet/info.json"),
        ("commit", "cometbft/mocha-4-3000/commit.json"),
        ("validators", "cometbft/mocha-4-3000/validators_1.json"),
        ("exit", "exits/mainnet-index-100.json"),
        ("prepared", "exits/offline-preparation.json"),
    ] {
        s.write(name, fs::read(folder.join(path)).unwrap());
    }
    assert_all_unmoved(
        &s,
        &[
            "chain verify @lock",
            "chain verify @round --trust @info",
            "chain verify @commit --trust @validators",
            "chain votes @commit --trust @validators",
            "chain verify @exit --network mainnet --trust @prepared",
        ],
    );
}
