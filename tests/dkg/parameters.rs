//! Ceremonies whose id is true, and whose other fields no member may act on.

use serde_json::{Value, json};

use crate::cheat::stored;
use crate::group::{Group, files_of, waits};
use crate::support::oracle::{self, Transcript};
use crate::support::{Run, bytes, hex, text, with};

const OPTIONS: &str = "--scheme threshold --threshold 2";

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or(0)
}

fn with_true_id(ceremony: &Value) -> Value {
    let named =
        |id: Transcript, it: &Value| id.bytes(text(&it["name"])).number(number(&it["index"]));
    let mut id = Transcript::new("sigfold/v1/dkg/ceremony")
        .bytes(text(&ceremony["scheme"]))
        .bytes(text(&ceremony["key_type"]))
        .number(number(&ceremony["threshold"]))
        .number(number(&ceremony["count"]))
        .bytes(bytes(&ceremony["salt"]));
    let coordinator = std::slice::from_ref(&ceremony["coordinator"]);
    for parties in [list(&ceremony["members"]), coordinator] {
        id = id.number(parties.len() as u64);
        for party in parties {
            id = named(id, party).bytes(bytes(&party["fingerprint"]));
        }
    }
    if let Some(old) = ceremony.get("reshare") {
        id = id
            .bytes(text(&old["scheme"]))
            .number(number(&old["threshold"]))
            .number((old["keep_identities"] == true).into())
            .number(list(&old["holders"]).len() as u64);
        for holder in list(&old["holders"]) {
            id = named(id, holder)
                .bytes(oracle::fingerprint(&holder["identity"]))
                .number(list(&old["dealers"]).contains(&holder["index"]).into());
        }
        for key in list(&old["keys"]) {
            id = id.bytes(bytes(&key["group_public_key"]));
            id = id.bytes(bytes(&key["public_shares"]));
        }
    }
    with(ceremony, "/id", hex(id.sha256()))
}

fn status_of(group: &Group, ceremony: &Value) -> Run {
    group.write_json("forged/ceremony.json", &with_true_id(ceremony));
    group.run("dkg status --dir forged")
}

/// A split key of `a` and `b`, about to pass to `m` and `n` in `d`.
fn resharing() -> Group {
    let mut group = Group::new("a b m n");
    group.ok("keygen whole --type bls-min-sig");
    let holders = files_of("a b");
    group.ok(&format!(
        "key split whole {OPTIONS} --out-dir old {holders}"
    ));
    let options = format!("{OPTIONS} --reshare old --home s/a --key a");
    group.init("d", "m n", &options);
    group
}

#[test]
fn a_roster_must_be_named_signed_and_in_order() {
    let group = Group::started("a b", OPTIONS);
    let ceremony = group.read_json("d/ceremony.json");
    status_of(&group, &ceremony).succeeds();
    let [first, second] = [0, 1].map(|at| &ceremony["members"][at]);
    for (pointer, value) in [
        ("/members", json!([second, first])),
        ("/members/0/name", json!("")),
        ("/threshold", json!(3)),
        ("/key_type", json!("ed25519")),
    ] {
        status_of(&group, &with(&ceremony, pointer, value)).fails(3, "malformed");
    }
    let signature = second["signature"].clone();
    status_of(&group, &with(&ceremony, "/members/0/signature", signature))
        .fails(5, "dkg_roster_mismatch");
    let audit = group.run("dkg audit --dir forged");
    audit.invalid("dkg_unsupported_result");
    let unread = group.run("dkg audit --dir nowhere").fails(3, "io");
    assert_eq!(unread.stdout, "");
}

#[test]
fn the_keys_to_reshare_must_fit_the_ceremony() {
    let group = resharing();
    let ceremony = group.read_json("d/ceremony.json");
    status_of(&group, &ceremony).succeeds();
    let key = &ceremony["reshare"]["keys"][0];
    let shares = text(&key["public_shares"]);
    for (pointer, value) in [
        ("/reshare/keys", json!([key, key])),
        ("/reshare/keys/0/public_shares", json!(shares.repeat(2))),
        ("/reshare/holders/0/name", json!("")),
        ("/key_type", json!("bls")),
    ] {
        status_of(&group, &with(&ceremony, pointer, value)).fails(3, "malformed");
    }
    waits(group.close("deal"), 1, &["a", "b"]);
}

#[test]
fn the_old_side_of_a_reshare_is_held_to_the_limits() {
    let group = resharing();
    let ceremony = group.read_json("d/ceremony.json");
    for list in ["/reshare/holders", "/reshare/dealers"] {
        let many = vec![ceremony.pointer(list).unwrap()[0].clone(); 257];
        status_of(&group, &with(&ceremony, list, many))
            .fails(3, "over_limit")
            .mentions("256");
    }
}

#[test]
fn a_directory_holds_16384_files_and_no_more() {
    let group = Group::started("a b", OPTIONS);
    let add = |number: usize| std::fs::create_dir(group.path(&format!("d/{number}"))).unwrap();
    (1..16_384).for_each(add);
    group.ok("dkg status --dir d");
    add(0);
    group.run("dkg status --dir d").fails(3, "over_limit");
}

#[test]
fn a_pin_must_name_the_committee_that_is_reshared() {
    let mut group = resharing();
    let pinned = |id: &str| format!("d --pin {id}");
    let old = group.read_json("old/committee.json");
    waits(group.step("m", &pinned(text(&old["id"]))), 1, &["a", "b"]);
    let other = pinned(&hex([1; 32]));
    group.step("m", &other).fails(1, "pin_mismatch");

    group.remove("d");
    group.init("d", "m n", OPTIONS);
    group.step("m", &other).fails(2, "usage");
}

#[test]
fn a_roster_with_only_a_members_name_or_signing_key_stops_that_member() {
    let mut group = Group::new("a b c");
    let [b, c] = ["b.json", "c.json"].map(|file| group.read_json(file));
    group.write_json("namesake.json", &with(&c, "/name", "b"));

    let recipient = hex(oracle::sha256(text(&c["recipient"])));
    let keys = json!({"public_key": b["public_key"], "recipient_sha256": recipient});
    let fingerprint = oracle::fingerprint(&keys);
    let seed = bytes(&stored(&group, "b", "b")["secret"]);
    let key = ed25519_dalek::SigningKey::try_from(&seed[..]).unwrap();
    let mut hybrid = with(&c, "/public_key", b["public_key"].clone());
    hybrid["signature"] = hex(ed25519_dalek::Signer::sign(&key, &fingerprint).to_vec()).into();
    hybrid["fingerprint"] = hex(fingerprint).into();
    group.write_json("hybrid.json", &hybrid);

    for entry in ["namesake", "hybrid"] {
        group.init(entry, &format!("a {entry}"), OPTIONS);
        group.step("b", entry).fails(5, "dkg_roster_mismatch");
    }
}
