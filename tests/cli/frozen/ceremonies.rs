//! Ceremonies that the first release began, and this one finishes.

use serde_json::Value;

use super::{Frozen, MESSAGE, assert_as_recorded, recorded};
use crate::support::{Run, text};

/// Each member's store, and its identity there.
const MEMBERS: [(&str, &str); 3] = [
    ("classic", "classic.identity"),
    ("post-quantum", "post-quantum.identity"),
    ("post-quantum", "post-quantum.second"),
];

impl Frozen {
    fn dkg_step(&self, ceremony: &str, (lock, key): (&str, &str)) -> Run {
        let dir = format!("ceremonies/{ceremony}");
        let parameters = self.read_json(&format!("{dir}/ceremony.json"));
        let id = text(&parameters["id"]);
        self.run_in(
            lock,
            &format!("dkg step --dir {dir} --ceremony {id} --key {key} --yes"),
        )
    }

    /// Finishes a ceremony, and gives the certificate that its new shares make.
    fn finish_and_sign(&self, ceremony: &str) -> Value {
        for member in MEMBERS.repeat(3) {
            let run = self.dkg_step(ceremony, member);
            assert!(matches!(run.code, Some(0 | 6)), "{run:#?}");
        }
        self.ok(&format!("dkg audit --dir ceremonies/{ceremony}"));
        let terms = format!("--committee ceremonies/{ceremony}/committee.json {MESSAGE}");
        let partials = MEMBERS.map(|(lock, key)| {
            let run = self.run_in(lock, &format!("sign --key {key} {terms}"));
            run.succeeds().json()
        });
        self.write_lines("partials", &partials);
        self.ok(&format!("combine {terms} partials"))
    }

    fn lattice_step(&self, run: &str, lock: &str) -> Run {
        let terms = format!("--committee schemes/elms/committee.json {MESSAGE}");
        let line = format!("lattice step --dir ceremonies/{run} --key {lock}.lattice {terms}");
        self.run_in(lock, &line)
    }
}

#[test]
fn the_dkg_finishes_with_the_key_that_its_dealings_fixed() {
    let frozen = Frozen::new();
    assert_eq!(frozen.ok("dkg status --dir ceremonies/dkg")["round"], 2);
    let certificate = frozen.finish_and_sign("dkg");
    assert_as_recorded(vec![certificate], "schemes/threshold-zk/certificate.json");
}

#[test]
fn the_reshare_finishes_and_keeps_the_key() {
    let frozen = Frozen::new();
    assert_eq!(frozen.ok("dkg status --dir ceremonies/reshare")["round"], 1);
    let new = frozen.finish_and_sign("reshare");
    let old = recorded("schemes/threshold/certificate.json").remove(0);
    assert_eq!(new["signature"], old["signature"]);
    assert_ne!(new["committee"], old["committee"]);
}

#[test]
fn a_finished_dkg_passes_its_audit_and_a_split_gives_its_share_again() {
    let frozen = Frozen::new();
    let id = |scheme| recorded(&format!("schemes/{scheme}/committee.json"))[0]["id"].clone();
    let audit = frozen.ok("dkg audit --dir ceremonies/finished");
    assert_eq!(audit["committees"][0], id("adaptive"));
    assert_eq!(audit["rejected"], Value::Array(Vec::new()));

    let (split, terms) = (
        id("threshold"),
        "--committee ceremonies/split/committee.json",
    );
    let run = |line: String| frozen.run_in("classic", &line);
    let sign = || run(format!("sign --key classic.identity {terms} {MESSAGE}"));
    let before = sign().succeeds().json();
    run(format!("key delete classic.identity {terms} --yes")).succeeds();
    assert_eq!(sign().code, Some(7));
    let pin = text(&split);
    run(format!(
        "key import classic.identity ceremonies/split --pin {pin}"
    ))
    .succeeds();
    assert_eq!(sign().succeeds().json(), before);
}

/// Its nonces were made to live for a thousand years, and they fix the signature.
#[test]
fn the_lattice_run_finishes_with_the_certificate_that_its_nonces_fixed() {
    let frozen = Frozen::new();
    for lock in ["classic", "post-quantum"] {
        frozen
            .lattice_step("lattice", lock)
            .fails(6, "awaiting_signers");
    }
    for lock in ["classic", "post-quantum"] {
        frozen.lattice_step("lattice", lock).succeeds();
    }
    let certificate = frozen.read_json("ceremonies/lattice/certificate.json");
    assert_as_recorded(vec![certificate], "schemes/elms/certificate.json");
}

#[test]
fn a_lattice_run_that_outlasted_its_nonce_is_refused() {
    Frozen::new()
        .lattice_step("lattice-expired", "post-quantum")
        .fails(5, "nonce_expired");
}
