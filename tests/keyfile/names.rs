//! A key called `v`, and the keys `v-0`, `v-1` and so on.

use serde_json::json;

use crate::fixtures::*;

#[test]
fn an_import_never_puts_one_kind_of_name_beside_the_other_unannounced() {
    let s = sandbox();
    s.write("many", [1, 2, 3].map(secret).join("\n"));
    s.write("first", secret(1));
    s.write("other", secret(9));
    s.write_json("third.json", &keystore(3, "pass"));

    s.ok("key import one first");
    s.run("key import one many").fails(3, "name_taken");
    s.run("key import v many").succeeds();
    assert_eq!(
        named(&s.run("key import v third.json").succeeds()),
        expected([(2, 3)])
    );
    s.run("key import v other").fails(3, "name_taken");
    assert_eq!(s.run("key list").lines().len(), 4);

    assert!(warnings(&s.run("key import v-3 other --type bls").succeeds()).is_empty());
    assert_eq!(
        warnings(&s.run("key import one-1 other --type bls").succeeds()),
        ["ignored_input"]
    );
}

#[test]
fn a_command_that_takes_many_keys_names_those_that_an_exact_name_hides() {
    let s = sandbox();
    s.run("keygen v --count 2").succeeds();
    let key = s.ok("keygen v");
    let deposit = format!(
        "chain deposit --network hoodi --withdrawal-address 0x{} --key v",
        "11".repeat(20)
    );
    for (line, hidden) in [
        (
            "key export v --format hex --unencrypted",
            json!(["v-0", "v-1"]),
        ),
        (&deposit, json!(["v-0", "v-1"])),
        (&format!("{deposit} --key v-0"), json!(["v-1"])),
    ] {
        assert_eq!(s.run(line).succeeds().log("warning")[0]["culprits"], hidden);
    }
    let run = s.run("sign --key v --message hi").succeeds();
    assert_eq!(
        (&run.json()["public_key"], run.stderr.as_str()),
        (&key["public_key"], "")
    );
    let run = s.run("key set-slot v 5").succeeds().mentions("v-1");
    assert_eq!(run.json()["name"], "v");
}
