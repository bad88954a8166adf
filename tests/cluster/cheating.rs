//! Members who sign what they should not are named, and no lock comes of it.

use ed25519_dalek::{Signer, SigningKey};
use serde_json::{Value, json};

use crate::operators::*;
use crate::support::oracle::{Point, Transcript};
use crate::support::sealed::documents_in_store;
use crate::support::{bytes, hex, text, with};

/// The example of EIP-778.
const RECORD_WITH_ADDRESS: &str = "enr:-IS4QHCYrYZbAKWCBRlAy5zzaDZXJBGkcnh4MHcBFZntXNFrdvJjX04jRzjzCBOonrkTfj499SZuOh8R33Ls8RRcy5wBgmlkgnY0gmlwhH8AAAGJc2VjcDI1NmsxoQPKY0yuDUmstAHYpMa2_oxVtw0RW_QAdpzBQA8yWM0xOIN1ZHCCdl8";

/// Signs a message again with the real identity of `name`, by the manual's encodings.
fn signed_by(operators: &Operators, name: &str, message: &Value) -> Value {
    let lock = String::from_utf8(operators.read("lock.key")).unwrap();
    let stored = documents_in_store(&operators.path(&format!("s/{name}")), &lock);
    let identity = stored
        .iter()
        .find(|it| it["key_type"] == "identity")
        .unwrap();
    let key = SigningKey::from_bytes(bytes(&identity["secret"]).as_array().unwrap());
    let content = &message["content"];
    let digest = match content.get("enr") {
        Some(enr) => Transcript::new("sigfold/v1/cluster/partials")
            .bytes(text(enr))
            .bytes(bytes(&content["partials"])),
        None => ["lock_hash", "share_signature", "node_signature"]
            .into_iter()
            .fold(
                Transcript::new("sigfold/v1/cluster/signatures"),
                |it, field| it.bytes(bytes(&content[field])),
            ),
    };
    let signed = Transcript::new("sigfold/v1/cluster/message")
        .bytes(bytes(&message["cluster"]))
        .number(message["sender"].as_u64().unwrap())
        .bytes(digest.sha256());
    with(
        message,
        "/signature",
        hex(key.sign(&signed.sha256()).to_bytes()),
    )
}

/// Has `c` sign its file with one field replaced, and expects the step of `a` to fail so.
fn assert_caught(
    operators: &Operators,
    file: &str,
    field: &str,
    value: Value,
    code: &str,
    culprits: &[&str],
) {
    let honest = operators.read_json(file);
    operators.write_json(
        file,
        &signed_by(
            operators,
            "c",
            &with(&honest, &format!("/content/{field}"), value),
        ),
    );
    let run = operators.step("a", "c").fails(1, code);
    assert_eq!(run.error()["culprits"], json!(culprits), "{field}");
    assert_eq!(run.json()["state"], "failed");
    assert!(
        !operators.path("c/cluster-lock.json").exists()
            && !operators.path("c/deposit-data.json").exists()
    );
    operators.write_json(file, &honest);
}

#[test]
fn a_false_record_or_partial_names_its_sender_even_where_enough_others_are_true() {
    let operators = Operators::begun(2);
    operators.pass("a b c", "c");
    let [theirs, own] =
        [2, 3].map(|it| operators.read_json(&format!("c/partials-{it}.json"))["content"].take());
    let partials = bytes(&own["partials"]);
    let (most, last) = partials.split_at(3 * 96);
    for wrong in [
        [most, &most[..96]].concat(),
        [most, &Point::decode(last).outside_subgroup().bytes()].concat(),
        [&partials, last].concat(),
        most.into(),
        bytes(&theirs["partials"]),
    ] {
        assert_caught(
            &operators,
            "c/partials-3.json",
            "partials",
            hex(wrong).into(),
            "invalid_signature",
            &["c"],
        );
    }
    // The last two are signed by their keys, in forms that charon is not known to load.
    for record in [
        "enr:-",
        &format!("{}=", text(&own["enr"])),
        RECORD_WITH_ADDRESS,
    ] {
        assert_caught(
            &operators,
            "c/partials-3.json",
            "enr",
            record.into(),
            "invalid_key",
            &["c"],
        );
    }
    assert_caught(
        &operators,
        "c/partials-3.json",
        "enr",
        theirs["enr"].clone(),
        "invalid_key",
        &["b", "c"],
    );
    assert!(!operators.path("c/signatures-1.json").exists());
}

#[test]
fn a_false_signature_on_the_lock_names_its_sender() {
    let operators = Operators::begun(1);
    operators.pass("a b c b", "c");
    let theirs = operators.read_json("c/signatures-2.json")["content"].take();
    for field in ["share_signature", "node_signature"] {
        assert_caught(
            &operators,
            "c/signatures-3.json",
            field,
            theirs[field].clone(),
            "invalid_signature",
            &["c"],
        );
    }
    assert_caught(
        &operators,
        "c/signatures-3.json",
        "lock_hash",
        "00".repeat(32).into(),
        "cluster_disputed",
        &["c"],
    );
    operators.finish("a b c", "c");
}

#[test]
fn a_member_with_two_records_is_named_and_nobody_signs_a_second_lock() {
    let operators = Operators::begun(1);
    operators.ok(&format!(
        "cluster init --dir other --committee d {}",
        terms()
    ));
    operators.pass("c", "other");
    operators.pass("a b c a", "c");
    let record = operators.read_json("other/partials-3.json")["content"]["enr"].take();
    let second = with(
        &operators.read_json("c/partials-3.json"),
        "/content/enr",
        record,
    );
    operators.write_json("c/partials-3b.json", &signed_by(&operators, "c", &second));
    assert_eq!(
        operators.step("b", "c").fails(5, "cluster_changed").error()["culprits"],
        json!(["c"])
    );
    assert!(!operators.path("c/signatures-2.json").exists());

    operators.remove("c/partials-3.json");
    operators.remove("c/signatures-3.json");
    operators
        .step("a", "c")
        .fails(5, "cluster_changed")
        .mentions("signed something else");
    operators.remove("c/signatures-1.json");
    operators
        .step("a", "c")
        .fails(5, "cluster_changed")
        .mentions("signed something else");
    assert!(!operators.path("c/signatures-1.json").exists());
}
