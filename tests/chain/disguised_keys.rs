//! A stranger's committee in which one of the holder's own keys is listed as a share.

use serde_json::{Value, json};

use crate::requests::sign;
use crate::support::oracle::{self, Scalar};
use crate::support::{Run, Sandbox, bytes, text};

/// Writes a 2-of-2 committee whose first share is `secret`, and asks it for the exit of validator 7.
fn exit_around(sandbox: &Sandbox, file: &str, secret: Scalar, slope: u64) -> Value {
    let slope = Scalar::from(slope);
    let (committee, _) = oracle::deal("bls", &[secret - slope, slope], &[1, 2]);
    sandbox.write_json(file, &committee);
    sandbox.ok(&format!(
        "chain exit --committee {file} --network hoodi --epoch 1 --validator-index 7"
    ))
}

fn secret_of(sandbox: &Sandbox, name: &str) -> Scalar {
    let run = sandbox.run(&format!("key export {name} --format hex --unencrypted"));
    let mut secret = bytes(&json!(run.succeeds().stdout.trim()));
    secret.reverse();
    Scalar::from_bytes(&secret.try_into().unwrap()).unwrap()
}

fn import(sandbox: &Sandbox, name: &str, secret: u64, flags: &str) -> Value {
    sandbox.write("secret.hex", oracle::secret_hex(Scalar::from(secret)));
    sandbox.ok(&format!(
        "key import {name} secret.hex --format hex {flags}"
    ))
}

#[test]
fn a_key_that_is_known_to_be_whole_signs_no_request() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen made");
    sandbox.ok("keygen derived --mnemonic-out words.txt");
    sandbox.ok("key import imported words.txt --index 1");
    import(&sandbox, "vouched", 5, "--whole-keys");
    for name in ["made", "derived", "imported", "vouched"] {
        let request = exit_around(&sandbox, "theirs.json", secret_of(&sandbox, name), 3);
        let run = sign(&sandbox, name, "theirs.json", &request).fails(5, "whole_key_as_share");
        assert_eq!(run.stdout, "");
        // The refusal comes before the question.
        let line = format!("sign --key {name} --committee theirs.json --request asked.json");
        sandbox.run(&line).fails(5, "whole_key_as_share");
    }
}

#[test]
fn one_whole_key_stops_the_partials_of_true_shares_too() {
    let sandbox = Sandbox::new();
    import(&sandbox, "mine-0", 5, "--shares");
    import(&sandbox, "mine-1", 60, "--whole-keys");
    let mut table = "public_key,validator_index\n".to_owned();
    for (index, secret) in [5, 60].into_iter().enumerate() {
        let request = exit_around(
            &sandbox,
            &format!("set/{index}.json"),
            Scalar::from(secret),
            3,
        );
        table += &format!("{},{index}\n", text(&request["items"][0]["public_key"]));
    }
    sandbox.write("list.csv", table);
    let request =
        sandbox.ok("chain exit --committee set --network hoodi --epoch 1 --validators list.csv");
    let run = sign(&sandbox, "mine", "set", &request).fails(5, "whole_key_as_share");
    assert_eq!(run.stdout, "");
}

#[test]
fn a_key_that_may_be_another_validators_is_shown_in_a_warning_and_in_the_question() {
    let sandbox = Sandbox::new();
    let codes = |run: Run| {
        Vec::from_iter(
            run.succeeds()
                .log("warning")
                .iter()
                .map(|it| it["code"].clone()),
        )
    };
    let key = import(&sandbox, "mine", 5, "")["public_key"].clone();
    let request = exit_around(&sandbox, "first.json", Scalar::from(5), 3);
    let run = sign(&sandbox, "mine", "first.json", &request).mentions(text(&key));
    assert_eq!(codes(run), ["unproven_share"]);
    // With no terminal, the error quotes all that the holder would have been shown.
    let unasked = sandbox.run("sign --key mine --committee first.json --request asked.json");
    assert!(text(&unasked.fails(2, "confirmation_needed").error()["message"]).contains(text(&key)));

    import(&sandbox, "mine", 5, "--shares");
    sandbox.ok("sign --key mine --committee first.json --message block --slot 1");
    assert!(codes(sign(&sandbox, "mine", "first.json", &request)).is_empty());
    let request = exit_around(&sandbox, "second.json", Scalar::from(5), 4);
    let run = sign(&sandbox, "mine", "second.json", &request).mentions("another validator");
    assert_eq!(codes(run), ["unproven_share"]);
}
