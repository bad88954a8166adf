use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::fixtures::*;
use crate::support::oracle::{self, Point};
use crate::support::{Sandbox, text, vectors};

#[test]
fn the_published_exit_is_reproduced_and_verifies() {
    let Some(folder) = vectors("exits") else {
        return;
    };
    let (sandbox, exit) = (Sandbox::new(), read(&folder.join("mainnet-index-100.json")));
    let prepared = read(&folder.join("offline-preparation.json"));
    sandbox.write_json("ethdo.json", &prepared);
    let key = text(&prepared["validators"][0]["pubkey"]);
    import_published_keys(&sandbox, &[key]);
    // The epoch is in Deneb, and ethdo's file names that fork as current: Capella must still win.
    for flags in [
        "--network mainnet --validator-index 100",
        "--network-file ethdo.json --validators ethdo.json",
    ] {
        assert_eq!(
            sandbox.ok(&format!("chain exit --key {key} --epoch 305658 {flags}")),
            exit
        );
    }
    let flags = format!("--network mainnet --public-key {key}");
    let run = |flags: &str| verify(&sandbox, &exit, flags);
    assert!(names(
        &run(&flags).succeeds().json(),
        "not_checked",
        "validator_index"
    ));
    let verdict = run("--network mainnet --trust ethdo.json")
        .succeeds()
        .json();
    assert!(names(&verdict, "checked", "validator_index"));
    assert_all_signed(&sandbox, &exit, &leaves(&exit), &flags);
    assert_all_signed(
        &sandbox,
        &exit,
        &leaves(&exit),
        "--network mainnet --trust ethdo.json",
    );
    run(&flags.replace("mainnet", "hoodi")).invalid("invalid_signature");
    run("--network hoodi --trust ethdo.json").invalid("wrong_network");
    let elsewhere =
        format!("chain exit --key {key} --epoch 1 --network hoodi --validators ethdo.json");
    sandbox.run(&elsewhere).fails(1, "wrong_network");
    run("--network mainnet").fails(2, "usage");
    run(&format!("--public-key {key}")).fails(2, "usage");
    run(&format!("{flags} --withdrawal-address {ADDRESS}")).fails(2, "usage");
}

#[test]
fn no_epoch_on_either_side_of_a_fork_changes_the_domain() {
    let sandbox = Sandbox::new();
    let key = Point::of(&sandbox.ok("keygen v")["public_key"]);
    let chunk = |bytes: &[u8]| [bytes, &[0; 32][bytes.len()..]].concat();
    let join = |left: &[u8], right: &[u8]| oracle::sha256([chunk(left), chunk(right)].concat());
    let genesis = "4b363db94e286120d76eb905340fdd4e54bfe9f06bf33ff6cf5ad27f511bfe95";
    let capella = join(&[3, 0, 0, 0], &const_hex::decode(genesis).unwrap());
    let domain = [&[4, 0, 0, 0], &capella[..28]].concat();
    // Capella, Deneb and Electra began at these epochs of mainnet.
    for epoch in [194_048_u64, 269_568, 364_032]
        .into_iter()
        .flat_map(|it| [it - 1, it])
    {
        let line =
            format!("chain exit --key v --network mainnet --validator-index 7 --epoch {epoch}");
        let root = join(&join(&epoch.to_le_bytes(), &[7]), &domain);
        let signature = Point::of(&sandbox.ok(&line)["signature"]);
        assert!(oracle::verifies(key, &root, signature), "{epoch}");
    }
}

#[test]
fn exits_are_private_and_their_directory_verifies() {
    let sandbox = Sandbox::new();
    let keys = sandbox.save_lines("keys.jsonl", "keygen v --count 2");
    let [first, second] = [0, 1].map(|at| text(&keys[at]["public_key"]));
    sandbox.write("list.csv", format!("index,pubkey\n7,{first}\n8,{second}\n"));
    let exit = "chain exit --key v --network hoodi --epoch 9 --validators list.csv";
    sandbox.ok(&format!("{exit} --out-dir out"));
    sandbox.run(&format!("{exit} -o all.json")).succeeds();
    for name in ["out", "out/exit-7.json", "all.json"] {
        let mode = sandbox.path(name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{name}");
    }

    let check = || sandbox.run("chain verify out --network hoodi --trust list.csv");
    assert_eq!(check().succeeds().json()["count"], 2);
    let last = "out/exit-8.json";
    sandbox.write_json(last, &changed(&sandbox.read_json(last), "/message/epoch"));
    assert_eq!(
        check().invalid("invalid_signature").error()["culprits"],
        json!(["8"])
    );
    sandbox.write(last, "{}");
    check().fails(3, "malformed").mentions(last);
    sandbox.write(last, "[]");
    check().fails(3, "empty").mentions(last);
}

#[test]
fn one_bad_item_does_not_stop_a_batch() {
    let sandbox = Sandbox::new();
    let keys = sandbox.save_lines("keys.jsonl", "keygen v --count 4");
    let row = |at: usize| format!("{};0x{}\r\n", 70 + at, text(&keys[at]["public_key"]));
    sandbox.write(
        "list.csv",
        format!("\u{feff}Index;Pubkey\r\n{}{}{}", row(2), row(0), row(1)),
    );
    sandbox.write("store/keys/v-0.age", "damaged");
    let exit = "chain exit --key v --network hoodi --epoch 9";
    let run = sandbox.run(&format!("{exit} --validators list.csv --out-dir out"));
    let run = run.fails(3, "store_damaged");
    assert_eq!(
        run.log("warning")[0]["culprits"],
        json!([keys[3]["public_key"]])
    );
    assert_eq!(
        run.json()["wrote"],
        json!(["out/exit-71.json", "out/exit-72.json"])
    );
    let exits = json!([
        sandbox.read_json("out/exit-71.json"),
        sandbox.read_json("out/exit-72.json")
    ]);
    let flags = "--network hoodi --trust list.csv";
    assert_eq!(
        verify(&sandbox, &exits, flags).succeeds().json()["count"],
        2
    );
    let run = verify(&sandbox, &changed(&exits, "/1/message/epoch"), flags);
    assert_eq!(
        run.invalid("invalid_signature").error()["culprits"],
        json!(["72"])
    );

    sandbox
        .run(&format!("{exit} --validator-index 5"))
        .fails(2, "usage");
    sandbox.write(
        "list.csv",
        format!("index;pubkey\n{}{}", row(1), row(2).replace("72;", "71;")),
    );
    let run = sandbox.run(&format!("{exit} --validators list.csv"));
    run.fails(3, "repeated_member").mentions("line 3");
}

#[test]
fn a_list_must_give_one_index_for_a_key_that_is_there() {
    let sandbox = Sandbox::new();
    let [own, other] = ["v", "w"].map(|name| sandbox.ok(&format!("keygen {name}")));
    let [own, other] = [&own, &other].map(|key| text(&key["public_key"]));
    let exit = |table: String, flags: &str| {
        sandbox.write("list.csv", table);
        sandbox.run(&format!(
            "chain exit --key v --network hoodi --epoch 9 --validators list.csv {flags}"
        ))
    };
    exit(format!("pubkey,index\n{own},1\n{own},2\n"), "").fails(3, "repeated_member");
    exit(format!("pubkey,index\n{other},1\n"), "").fails(7, "not_a_member");
    let run = exit(format!("pubkey\n{own}\n"), "").fails(3, "malformed");
    run.mentions("no validator_index column");

    sandbox.write("out/exit-1.json", "mine");
    let sound = || format!("pubkey,index\n{own},1\n");
    exit(sound(), "--out-dir out").fails(3, "output_exists");
    exit(sound(), "--out-dir out --force").succeeds();
}
