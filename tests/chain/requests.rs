use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::oracle::{self, Scalar, Transcript};
use crate::support::{BINARY, Run, Sandbox, bytes, has_program, hex, text, with};

const INDICES: [u64; 4] = [1, 2, 5, 9];

/// Two 3-of-4 validators in `cluster`, each holder's shares as `m<index>`, the whole keys as
/// `whole`, and their indices in `list.csv`.
pub fn cluster() -> Sandbox {
    let sandbox = Sandbox::new();
    let polynomials = [[11, 12, 13], [21, 22, 23]].map(|it| it.map(Scalar::from));
    let dealt = polynomials.map(|it| oracle::deal("bls", &it, &INDICES));
    let import = |name: &str, secrets: [Scalar; 2]| {
        sandbox.write("secret.hex", secrets.map(oracle::secret_hex).join("\n"));
        sandbox
            .run(&format!("key import {name} secret.hex --format hex"))
            .succeeds();
    };
    import("whole", polynomials.map(|it| it[0]));
    for (at, index) in INDICES.iter().enumerate() {
        import(&format!("m{index}"), [dealt[0].1[at], dealt[1].1[at]]);
    }
    let mut table = "public_key,validator_index\n".to_owned();
    for (at, (committee, _)) in dealt.iter().enumerate() {
        sandbox.write_json(&format!("cluster/{at}.json"), committee);
        table += &format!("{},{}\n", text(&committee["group_public_key"]), 40 + at);
    }
    sandbox.write("list.csv", table);
    sandbox
}

fn deposit(signers: &str) -> String {
    format!("chain deposit {signers} --network hoodi --withdrawal-address {ADDRESS}")
}

fn exit(signers: &str, epoch: u64) -> String {
    format!("chain exit {signers} --network hoodi --epoch {epoch} --validators list.csv")
}

pub fn sign(sandbox: &Sandbox, holder: &str, committees: &str, request: &Value) -> Run {
    sandbox.write_json("asked.json", request);
    let (flags, id) = ("--request asked.json --request-id", text(&request["id"]));
    let run = sandbox.run(&format!(
        "sign --key {holder} --committee {committees} {flags} {id}"
    ));
    sandbox.write(&format!("parts/{holder}"), &run.stdout);
    run
}

/// Gives a changed request the id that fits it, as a forger would, by the manual's encoding.
pub fn with_true_id(request: &Value) -> Value {
    let (items, network) = (list(&request["items"]), &request["items"][0]["network"]);
    let mut id = Transcript::new("sigfold/v1/request/id").bytes(text(&network["name"]));
    for field in [
        "genesis_fork_version",
        "exit_fork_version",
        "genesis_validators_root",
    ] {
        id = id.bytes(bytes(&network[field]));
    }
    id = id.number(items.len() as u64);
    for item in items {
        for field in ["committee", "public_key", "signing_root"] {
            id = id.bytes(bytes(&item[field]));
        }
    }
    with(request, "/id", hex(id.sha256()))
}

#[test]
fn holders_make_the_deposit_data_that_the_whole_keys_would() {
    let sandbox = cluster();
    let request = sandbox.save("request.json", &deposit("--committee cluster"));
    assert_eq!(with_true_id(&request), request);
    sandbox.ok("sign --key m2-0 --committee cluster/0.json --message block --slot 1");
    for holder in ["m2", "m5", "m9"] {
        assert_eq!(
            sign(&sandbox, holder, "cluster", &request)
                .succeeds()
                .lines()
                .len(),
            2
        );
    }
    sandbox.write("parts/junk", "junk");
    let combine = "combine --committee cluster --request request.json parts";
    let file = sandbox
        .run(combine)
        .succeeds()
        .mentions("parts/junk")
        .json();
    assert_eq!(file, sandbox.ok(&deposit("--key whole")));
    sandbox
        .run(&format!("{combine} --out-dir out"))
        .fails(2, "usage");

    let shape = |value: &Value| value.as_str().map_or(value.clone(), |it| json!(it.len()));
    let fields = file[1].as_object().unwrap().iter();
    let shapes: Value = fields
        .map(|(name, value)| (name.clone(), shape(value)))
        .collect();
    let launchpad = json!({
        "pubkey": 96, "withdrawal_credentials": 64, "amount": 32_000_000_000_u64, "signature": 192,
        "deposit_message_root": 64, "deposit_data_root": 64, "fork_version": 8, "network_name": 5,
        "deposit_cli_version": 5,
    });
    assert_eq!(shapes, launchpad);
    verify(
        &sandbox,
        &file,
        &format!("--network hoodi --withdrawal-address {ADDRESS}"),
    )
    .succeeds();
}

#[test]
fn combine_says_who_signed_what_and_finishes_what_it_can() {
    let sandbox = cluster();
    let request = sandbox.save("request.json", &exit("--committee cluster", 7));
    sign(&sandbox, "m1", "cluster", &request).succeeds();
    sign(&sandbox, "m2", "cluster", &request).succeeds();
    sign(&sandbox, "m5", "cluster/1.json", &request)
        .succeeds()
        .mentions("ignored_input");
    let other_epoch = sandbox.ok(&exit("--committee cluster", 8));
    sign(&sandbox, "m9", "cluster", &other_epoch).succeeds();

    let combine = "combine --committee cluster --request request.json parts";
    sandbox
        .run(&format!("{combine} -o all.json"))
        .fails(6, "quorum_not_reached");
    assert!(!sandbox.path("all.json").exists());
    let status = sandbox
        .run(&format!("{combine} --out-dir out"))
        .fails(6, "quorum_not_reached")
        .json();
    assert_eq!(status["missing"], json!(["m5", "m9"]));
    assert_eq!(status["wrote"], json!(["out/exit-41.json"]));
    let item = |at: usize| json!([status["items"][at]["state"], status["items"][at]["signers"]]);
    assert_eq!(item(0), json!(["waiting", ["m1", "m2"]]));
    assert_eq!(item(1), json!(["done", ["m1", "m2", "m5"]]));
    let rejected =
        json!({"source": "parts/m9", "line": 1, "signer": "m9", "reason": "wrong_message"});
    assert_eq!(status["rejected"][0], rejected);

    let honest = sign(&sandbox, "m9", "cluster", &request).succeeds().lines();
    sandbox.write_json(
        "parts/m9",
        &with(&honest[0], "/signature", honest[1]["signature"].clone()),
    );
    sandbox
        .run(combine)
        .fails(6, "quorum_not_reached")
        .mentions("invalid_signature");
    sandbox.write_lines("parts/m9-again", &honest);
    assert_eq!(sandbox.ok(combine), sandbox.ok(&exit("--key whole", 7)));
    assert_eq!(
        sandbox.ok(&format!("{combine} --out-dir out"))["state"],
        "done"
    );
    sandbox.ok("chain verify out/exit-40.json --network hoodi --public-key cluster/0.json");
}

#[test]
fn one_directory_takes_a_request_and_its_exits() {
    let sandbox = cluster();
    let request = sandbox.ok(&exit("--committee cluster --out-dir out", 7));
    assert_eq!(sandbox.read_json("out/request.json"), request);
    sandbox
        .run(&exit("--committee cluster --out-dir out", 8))
        .fails(3, "output_exists");
    // Neither of these hides the shares that were imported under its name.
    sandbox.ok("keygen m1");
    sandbox.ok("keygen m2 --type identity");
    for holder in ["m1", "m2", "m5"] {
        sign(&sandbox, holder, "cluster", &request).succeeds();
    }
    sandbox.ok("combine --committee cluster --request out/request.json parts --out-dir out");
    assert_eq!(
        sandbox.ok("chain verify out --network hoodi --trust list.csv")["count"],
        2
    );
}

#[test]
fn a_request_that_says_one_thing_and_signs_another_is_refused() {
    let sandbox = cluster();
    let refuses =
        |request: &Value| sign(&sandbox, "m1", "cluster", request).fails(5, "request_mismatch");
    let [deposits, exits] = [
        deposit("--committee cluster"),
        exit("--committee cluster", 7),
    ]
    .map(|it| sandbox.ok(&it));
    for request in [&deposits, &exits] {
        for pointer in leaves(request)
            .iter()
            .filter(|it| it.starts_with("/items/1") || *it == "/id")
        {
            let run = sign(&sandbox, "m1", "cluster", &changed(request, pointer));
            assert!(
                matches!(run.code, Some(3 | 5)) && run.stdout.is_empty(),
                "{pointer}: {run:#?}"
            );
        }
    }
    let thief = sandbox.ok(&deposit("--committee cluster").replace(ADDRESS, OTHER_ADDRESS));
    let root = thief["items"][1]["signing_root"].clone();
    refuses(&with_true_id(&with(
        &deposits,
        "/items/1/signing_root",
        root,
    )))
    .mentions("signing root");
    refuses(&with_true_id(&with(
        &deposits,
        "/items/1",
        thief["items"][1].clone(),
    )))
    .mentions("same thing");
    refuses(&with_true_id(&changed(&exits, "/items/0/public_key"))).mentions("gives its key");

    let mainnet = sandbox.ok(&deposit("--committee cluster/0.json").replace("hoodi", "mainnet"));
    let disguised = with_true_id(&with(&mainnet, "/items/0/network/name", "hoodi"));
    sign(&sandbox, "m1", "cluster", &disguised).fails(5, "network_conflict");
    sign(&sandbox, "m1", "cluster/1.json", &mainnet).fails(1, "wrong_committee");
    sign(&sandbox, "whole", "cluster", &deposits).fails(7, "not_a_member");
}

#[test]
fn signing_needs_the_id_or_a_yes_on_the_terminal() {
    let sandbox = cluster();
    sandbox.save(
        "request.json",
        &(deposit("--committee cluster") + " --amount-gwei 1500000000"),
    );
    let line = "sign --key m1 --committee cluster --request request.json -o m1.part";
    sandbox
        .run(&format!("{line} --yes"))
        .fails(2, "confirmation_needed")
        .mentions("--request-id");
    sandbox
        .run(&format!("{line} --request-id {}", "0".repeat(64)))
        .fails(5, "request_mismatch");
    if !cfg!(target_os = "linux") || !has_program("script") {
        return;
    }
    for (answer, code) in [("n\n", 5), ("yes\n", 0)] {
        let mut script = sandbox.program("script");
        script.args(["-qec", &format!("'{BINARY}' {line}"), "/dev/null"]);
        let mut child = script.stdin(Stdio::piped()).spawn().unwrap();
        let mut keyboard = child.stdin.take().unwrap();
        keyboard.write_all(answer.as_bytes()).unwrap();
        let run = Run::new(line.into(), child.wait_with_output().unwrap());
        let shown = [ADDRESS, "1.5 ETH", "2 validators on hoodi"].map(|it| run.stdout.contains(it));
        assert_eq!((run.code, shown), (Some(code), [true; 3]), "{run:#?}");
        assert_eq!(sandbox.path("m1.part").exists(), code == 0);
    }
}

#[test]
fn only_committees_that_can_validate_are_asked() {
    let sandbox = Sandbox::new();
    let (committee, _) = oracle::deal("bls", &[3, 4].map(Scalar::from), &INDICES);
    sandbox.write_json(
        "adaptive.json",
        &oracle::with_true_id(&with(&committee, "/scheme", "adaptive")),
    );
    sandbox
        .run(&deposit("--committee adaptive.json"))
        .fails(5, "unexportable_validator");
    sandbox.ok(&deposit("--committee adaptive.json --allow-unexportable"));
    sandbox.write_json("one.json", &committee);
    sandbox
        .run(&deposit("--committee one.json --committee one.json"))
        .fails(3, "repeated_member");
    sandbox.write_json(
        "short.json",
        &oracle::deal("bls-min-sig", &[Scalar::one()], &[1]).0,
    );
    sandbox
        .run(&deposit("--committee short.json"))
        .fails(3, "unsupported_scheme");
}

#[test]
fn a_request_has_a_true_id_and_lists_each_validator_and_committee_once() {
    let sandbox = cluster();
    let request = sandbox.ok(&exit("--committee cluster", 7));
    for field in ["public_key", "committee"] {
        let repeated = request["items"][0][field].clone();
        let request = with_true_id(&with(&request, &format!("/items/1/{field}"), repeated));
        sign(&sandbox, "m1", "cluster", &request).fails(3, "repeated_member");
    }
    sandbox.write_json("changed.json", &changed(&request, "/id"));
    sandbox
        .run("combine --committee cluster --request changed.json list.csv")
        .fails(5, "request_mismatch");
}
