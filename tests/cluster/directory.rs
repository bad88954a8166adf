//! Whoever carries the directory can stall the ceremony, and no more.

use serde_json::json;

use crate::operators::*;
use crate::support::{text, with};

#[test]
fn a_file_that_its_sender_did_not_sign_is_named_and_awaited() {
    let operators = Operators::begun(1);
    operators.ok(&format!(
        "cluster init --dir other --committee d {}",
        terms()
    ));
    operators.pass("b", "other");
    operators.pass("a b", "c");
    let (own, sent) = (
        operators.read("c/partials-2.json"),
        operators.read_json("c/partials-2.json"),
    );
    let (first, elsewhere) = (
        operators.read_json("c/partials-1.json"),
        operators.read_json("other/partials-2.json"),
    );
    for (file, reason) in [
        (
            with(&sent, "/content/enr", first["content"]["enr"].clone()),
            "invalid_signature",
        ),
        (
            with(
                &sent,
                "/content/partials",
                first["content"]["partials"].clone(),
            ),
            "invalid_signature",
        ),
        (with(&first, "/sender", 2), "invalid_signature"),
        (
            with(&elsewhere, "/cluster", operators.id("c")),
            "invalid_signature",
        ),
        (with(&sent, "/sender", 4), "unknown_signer"),
        (elsewhere, "wrong_cluster"),
        (first, "duplicate"),
        (operators.read_json("a.json"), "malformed"),
    ] {
        operators.write_json("c/partials-2.json", &file);
        let status = operators.step("c", "c").fails(6, "cluster_waiting").json();
        assert_eq!(
            (reasons(&status), &status["missing"]),
            (vec![reason], &json!(["b"]))
        );
    }
    operators.write("c/partials-2.json", &own[..100]);
    operators.pass("b", "c");
    assert_eq!(operators.read("c/partials-2.json"), own);
}

#[test]
fn files_that_were_renamed_or_saved_by_an_editor_are_the_same_files() {
    let operators = Operators::begun(1);
    let lock = operators.finish("a b c", "c");
    for name in [
        "cluster",
        "partials-2",
        "signatures-3",
        "cluster-lock",
        "deposit-data",
    ] {
        let path = format!("c/{name}.json");
        let text = format!("\u{feff}{:#}", operators.read_json(&path)).replace('\n', "\r\n");
        let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        operators.write(&path, utf16);
    }
    std::fs::rename(
        operators.path("c/partials-2.json"),
        operators.path("c/from b"),
    )
    .unwrap();
    operators.write("c/Thumbs.db", [0xd0, 0xcf]);
    let id = operators.ok("cluster status --dir c")["cluster"].clone();
    let line = format!(
        "--home s/a cluster step --dir c --key a --cluster {}",
        text(&id)
    );
    let status = operators.ok(&line);
    assert!(
        status["wrote"] == json!([]) && status["rejected"] == json!([]),
        "{status}"
    );
    assert_eq!(status["lock_hash"], text(&lock["lock_hash"])[2..]);
}

#[test]
fn planted_results_are_named_and_never_exported() {
    let operators = Operators::begun(1);
    operators.ok("keygen thief");
    let deposit = format!("chain deposit --key thief --network hoodi --withdrawal-address {FEES}");
    let planted = operators.save("c/deposit-data.json", &deposit);
    let early = operators
        .step("a", "c")
        .fails(6, "cluster_waiting")
        .mentions("fund nothing");
    assert_eq!(reasons(&early.json()), ["cluster_changed"]);
    operators.pass("b c a", "c");
    operators
        .step("b", "c")
        .fails(5, "cluster_changed")
        .mentions("deposit-data.json");
    assert_eq!(operators.ok("cluster status --dir c")["state"], "failed");
    operators.ok(&(operators.step_line("b", "c") + " --force"));
    assert_ne!(operators.read_json("c/deposit-data.json"), planted);

    operators.write_json("c/deposit_data-1700000000.json", &planted);
    operators
        .step("a", "c")
        .fails(5, "cluster_changed")
        .mentions("deposit_data-17");
    operators.remove("c/deposit_data-1700000000.json");
    let lock = operators.finish("a", "c");
    operators.write_json(
        "c/cluster-lock.json",
        &with(&lock, "/cluster_definition/name", "x"),
    );
    operators
        .export("a", "c", "node")
        .fails(5, "cluster_changed");
    assert!(!operators.path("node").exists());
    operators.write("c/cluster-lock.json", "{\"cluster_def");
    assert_eq!(operators.finish("a", "c"), lock);
}
