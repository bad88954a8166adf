//! Each rule of Ethereum's light-client protocol, on a chain of our own keys.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::made::beacon::*;
use crate::fixtures::{changed, leaves, names};
use crate::support::{Run, Sandbox, hex, with};

/// In each of these, a key has several seats.
pub static FIRST: LazyLock<Committee> = LazyLock::new(|| Committee::new(|seat| 100 + seat % 61));
pub static SECOND: LazyLock<Committee> = LazyLock::new(|| Committee::new(|seat| 200 + seat % 7));
static THIRD: LazyLock<Committee> = LazyLock::new(|| Committee::new(|seat| 300 + seat % 5));

/// The first slot of a period of mainnet in Deneb.
pub const START: u64 = 1100 * PERIOD;

pub struct Client {
    pub sandbox: Sandbox,
    pub network: Network,
    pub bootstrap: Value,
}

impl Client {
    pub fn at(network: Network, slot: u64, committee: &Committee) -> Self {
        let (sandbox, bootstrap) = (Sandbox::new(), network.bootstrap(slot, committee));
        sandbox.write_json("bootstrap", &bootstrap);
        Self {
            sandbox,
            network,
            bootstrap,
        }
    }

    pub fn new() -> Self {
        Self::at(MAINNET, START + 320, &FIRST)
    }

    pub fn root(&self) -> String {
        prefixed(block_root(&self.bootstrap["header"]))
    }

    pub fn run(&self, files: &str) -> Run {
        let (network, root) = (self.network.name, self.root());
        let flags = format!("--network {network} --trust bootstrap --trusted-root {root}");
        self.sandbox.run(&format!("chain verify {files} {flags}"))
    }

    pub fn verify_json(&self, updates: &[Value]) -> Run {
        self.sandbox.write_json("updates", &json!(updates));
        self.run("updates")
    }

    pub fn verify(&self, updates: &[Update<'_>]) -> Run {
        self.verify_json(&Vec::from_iter(updates.iter().map(Update::json)))
    }
}

/// A finality update of the bootstrap's period.
pub fn usual() -> Update<'static> {
    Update::new(MAINNET, &FIRST, START + 1000)
}

/// The update that introduces the second committee, and one that the second committee signs.
pub fn handing_over() -> [Update<'static>; 2] {
    let next = Some(&*SECOND);
    [
        Update { next, ..usual() },
        Update::new(MAINNET, &SECOND, START + PERIOD + 500),
    ]
}

#[test]
fn the_verdict_gives_the_latest_finalized_block_and_the_head_apart_in_any_order() {
    let client = Client::new();
    let [first, second] = handing_over();
    let head = Update {
        finalized: None,
        ..Update::new(MAINNET, &SECOND, START + PERIOD + 900)
    };
    let stale = Update {
        finalized: Some(START + 7),
        ..Update::new(MAINNET, &SECOND, START + PERIOD + 600)
    };
    let verdict = client
        .verify(&[first, second, stale, head])
        .succeeds()
        .json();
    assert_eq!(client.verify(&[head, stale, second, first]).json(), verdict);
    for (shown, header) in [
        (&verdict, &second.json()["finalized_header"]),
        (&verdict["optimistic"], &head.json()["attested_header"]),
    ] {
        let (beacon, execution) = (&header["beacon"], &header["execution"]);
        assert_eq!(shown["block_root"], hex(block_root(header)));
        assert_eq!(shown["period"], 1101);
        for (field, stated) in [
            ("slot", &beacon["slot"]),
            ("state_root", &beacon["state_root"]),
            ("execution_block_number", &execution["block_number"]),
            ("execution_block_hash", &execution["block_hash"]),
            ("execution_state_root", &execution["state_root"]),
            ("unix_time", &execution["timestamp"]),
        ] {
            let stated = stated.as_str().unwrap().trim_start_matches("0x");
            assert_eq!(shown[field].to_string().trim_matches('"'), stated);
        }
    }
    assert!(
        names(&verdict, "checked", "signatures") && names(&verdict, "not_checked", "freshness")
    );
}

#[test]
fn an_update_older_than_the_bootstrap_introduces_a_committee_and_replaces_no_block() {
    let client = Client::at(MAINNET, START + 5000, &FIRST);
    let verdict = client.verify(&handing_over()[..1]).succeeds().json();
    assert_eq!(
        (&verdict["slot"], verdict.get("optimistic")),
        (&json!(START + 5000), None)
    );
    client.verify(&handing_over()).succeeds();
}

#[test]
fn a_forks_first_slot_is_signed_under_the_old_version_on_every_network() {
    for network in [MAINNET, SEPOLIA, HOODI] {
        for fork in [DENEB, ELECTRA, FULU]
            .into_iter()
            .filter(|&it| network.first_slot(it) > 0)
        {
            let start = network.first_slot(fork);
            let client = Client::at(network, start - 4000, &FIRST);
            let handover = Update {
                next: Some(&SECOND),
                ..Update::new(network, &FIRST, start - 900)
            };
            let last = Update::new(network, &SECOND, start - 1);
            // This one is of the new fork, and finalizes a block of the old.
            let first = Update::new(network, &SECOND, start);
            let next = Update {
                next: Some(&THIRD),
                ..Update::new(network, &SECOND, start + 99)
            };
            let verdict = client
                .verify(&[handover, last, first, next])
                .succeeds()
                .json();
            assert_eq!(verdict["slot"], start + 29);
            for (update, wrong) in [(last, fork), (first, fork - 1)] {
                let update = Update {
                    version_of: Some(wrong),
                    ..update
                };
                client
                    .verify(&[handover, update])
                    .invalid("invalid_signature");
            }
            client.sandbox.write("bootstrap", ssz(&client.bootstrap));
            client.sandbox.write(
                "old",
                network.framed(fork - 1, &[handover.json(), last.json()]),
            );
            client
                .sandbox
                .write("new", network.framed(fork, &[first.json(), next.json()]));
            assert_eq!(client.run("new old").succeeds().json(), verdict);
        }
    }
}

#[test]
fn two_thirds_of_the_seats_suffice_and_one_fewer_does_not() {
    let client = Client::new();
    client
        .verify(&[Update {
            signs: |seat| seat >= 170,
            ..usual()
        }])
        .succeeds();
    for finalized in [usual().finalized, None] {
        let update = Update {
            signs: |seat| seat > 170,
            finalized,
            ..usual()
        };
        client
            .verify(&[update])
            .invalid("below_quorum")
            .mentions("341 of 512");
    }
    client
        .verify(&[Update {
            signs: |_| false,
            ..usual()
        }])
        .invalid("below_quorum");
}

#[test]
fn a_repeated_key_counts_once_for_each_of_its_seats_that_signs() {
    let client = Client::new();
    let update = Update {
        signs: |seat| seat != 0 && seat != 61,
        ..usual()
    }
    .json();
    let [one_absent, all] =
        [|seat| seat != 0, |_| true].map(|signs| Update { signs, ..usual() }.json());
    let pointer = "/sync_aggregate/sync_committee_signature";
    for other in [one_absent, all] {
        let swapped = with(&update, pointer, other.pointer(pointer).unwrap().clone());
        client.verify_json(&[swapped]).invalid("invalid_signature");
    }
    client.verify_json(&[update]).succeeds();
}

#[test]
fn signers_whose_keys_cancel_are_refused_and_so_is_a_key_off_the_subgroup() {
    let cancelling = Committee::new(|seat| {
        if seat < 400 {
            [1, -1][seat as usize % 2]
        } else {
            5
        }
    });
    let update = Update {
        by: &cancelling,
        signs: |seat| seat < 400,
        ..usual()
    };
    Client::at(MAINNET, START, &cancelling)
        .verify(&[update])
        .invalid("invalid_key")
        .mentions("cancel");

    // The point with x = 0 is on the curve and has order three.
    let outside = format!("0x80{}", "00".repeat(47));
    for pointer in ["/pubkeys/511", "/aggregate_pubkey"] {
        let mut committee = Committee::new(|_| 1);
        committee.json = with(&committee.json, pointer, outside.as_str());
        let update = Update {
            by: &committee,
            signs: |seat| seat < 511,
            ..usual()
        };
        Client::at(MAINNET, START, &committee)
            .verify(&[update])
            .invalid("invalid_key");
    }
}

fn some_leaves(message: &Value) -> impl Iterator<Item = String> {
    let is_tried =
        |it: &String| !it.contains("/pubkeys/") || it.ends_with("/0") || it.ends_with("/511");
    leaves(message).into_iter().filter(is_tried)
}

#[test]
fn no_field_of_an_update_can_change_but_the_signatures_slot() {
    let (client, update) = (Client::new(), handing_over()[0].json());
    for pointer in some_leaves(&update) {
        let run = client.verify_json(&[changed(&update, &pointer)]);
        assert_eq!(
            run.code,
            Some((pointer != "/signature_slot").into()),
            "{pointer}: {run:#?}"
        );
    }
}

#[test]
fn no_field_of_a_bootstrap_can_change() {
    let client = Client::new();
    let verdict = client.run("bootstrap").succeeds().json();
    assert!(names(&verdict, "not_checked", "signatures"));
    for pointer in some_leaves(&client.bootstrap) {
        client
            .sandbox
            .write_json("bootstrap", &changed(&client.bootstrap, &pointer));
        let is_pinned = pointer.starts_with("/header/beacon");
        client.run("bootstrap").invalid(if is_pinned {
            "pin_mismatch"
        } else {
            "hash_mismatch"
        });
    }
}

#[test]
fn the_slots_must_be_in_order() {
    let (client, attested) = (Client::new(), usual().attested);
    client
        .verify(&[Update {
            finalized: Some(attested),
            ..usual()
        }])
        .succeeds();
    for update in [
        Update {
            finalized: Some(attested + 1),
            ..usual()
        },
        Update {
            signed: attested,
            ..usual()
        },
    ] {
        client
            .verify(&[update])
            .invalid("invalid_update")
            .mentions("out of order");
    }
}

#[test]
fn a_part_without_a_branch_must_be_blank() {
    let (client, update) = (Client::new(), handing_over()[0].json());
    for (part, branch) in [
        ("/finalized_header", "/finality_branch"),
        ("/next_sync_committee", "/next_sync_committee_branch"),
    ] {
        let blanked =
            |from: &Value, pointer| with(from, pointer, blank(from.pointer(pointer).unwrap()));
        let unproven = blanked(&update, branch);
        let absent = blanked(&unproven, part);
        client.sandbox.write("absent", ssz(&absent));
        client.run("absent").succeeds();
        client.verify_json(&[unproven]).invalid("invalid_update");
        client
            .verify_json(&[blanked(&update, part)])
            .invalid("hash_mismatch");
        let within = [
            "/beacon/body_root",
            "/execution/gas_used",
            "/execution_branch/0",
            "/pubkeys/9",
            "/aggregate_pubkey",
        ];
        for pointer in within
            .map(|it| format!("{part}{it}"))
            .iter()
            .filter(|it| absent.pointer(it).is_some())
        {
            client
                .verify_json(&[changed(&absent, pointer)])
                .invalid("invalid_update");
        }
    }
}

#[test]
fn a_state_that_has_finalized_only_genesis_names_no_header() {
    let client = Client::at(HOODI, 32, &FIRST);
    let update = Update {
        finalized: Some(0),
        next: Some(&SECOND),
        ..Update::new(HOODI, &FIRST, 90)
    }
    .json();
    let later = Update {
        finalized: None,
        ..Update::new(HOODI, &SECOND, PERIOD)
    }
    .json();
    assert_eq!(
        client
            .verify_json(&[update.clone(), later])
            .succeeds()
            .json()["slot"],
        32
    );
    let forged = changed(&update, "/finalized_header/beacon/state_root");
    client.verify_json(&[forged]).invalid("invalid_update");
}

#[test]
fn an_old_header_in_a_newer_layout_has_zeros_in_the_newer_fields() {
    for (fork, field) in [
        (CAPELLA, "block_number"),
        (DENEB, "blob_gas_used"),
        (DENEB, "excess_blob_gas"),
    ] {
        let start = MAINNET.first_slot(fork);
        let (client, update) = (
            Client::at(MAINNET, start, &FIRST),
            Update::new(MAINNET, &FIRST, start + 9).json(),
        );
        let forged = changed(&update, &format!("/finalized_header/execution/{field}"));
        client.verify_json(&[update]).succeeds();
        client.verify_json(&[forged]).invalid("invalid_update");
    }
    let client = Client::at(MAINNET, MAINNET.first_slot(CAPELLA) - 32, &FIRST);
    assert_eq!(
        client
            .run("bootstrap")
            .succeeds()
            .json()
            .get("execution_block_hash"),
        None
    );
}

#[test]
fn a_branch_may_be_too_long_only_by_zeros_and_is_never_too_short() {
    let client = Client::new();
    let padded = |node: [u8; 32]| {
        let mut update = usual().json();
        update["finality_branch"]
            .as_array_mut()
            .unwrap()
            .insert(0, json!(prefixed(node)));
        client.verify_json(&[update])
    };
    padded([0; 32]).succeeds();
    padded([1; 32]).invalid("hash_mismatch");
    // The path to 41 is that to 105 without the step nearest to the root.
    client
        .verify(&[Update {
            finalized_index: Some(41),
            ..usual()
        }])
        .invalid("hash_mismatch");
}

#[test]
fn a_committee_is_taken_only_once_it_is_final_and_only_from_the_one_before() {
    let (client, [first, second]) = (Client::new(), handing_over());
    for finalized in [None, Some(START - 1)] {
        let unfinished = Update { finalized, ..first };
        client.verify(&[unfinished]).succeeds();
        client
            .verify(&[unfinished, second])
            .invalid("missing_committee")
            .mentions("period 1100");
    }
    let by_itself = Update {
        by: &SECOND,
        signed: START + PERIOD,
        ..first
    };
    client.verify(&[by_itself]).invalid("missing_committee");
    client
        .verify(&[
            first,
            Update {
                by: &FIRST,
                ..second
            },
        ])
        .invalid("invalid_signature");
    let forged = Update {
        by: &THIRD,
        ..first
    };
    let run = client
        .verify(&[second, forged])
        .invalid("invalid_signature");
    assert_eq!(run.error()["culprits"], json!(["updates, entry 2"]));
    client
        .verify(&[Update::new(MAINNET, &FIRST, START - 50)])
        .invalid("missing_committee")
        .mentions("older");

    // In the first period, a finalized header that is left out has the attested header's period.
    let unfinished = Update {
        finalized: None,
        next: Some(&SECOND),
        ..Update::new(HOODI, &FIRST, 90)
    };
    let later = Update::new(HOODI, &SECOND, PERIOD);
    Client::at(HOODI, 32, &FIRST)
        .verify(&[unfinished, later])
        .invalid("missing_committee");
}

#[test]
fn two_signed_histories_are_refused() {
    let (client, [first, _]) = (Client::new(), handing_over());
    client.verify(&[first, first]).succeeds();
    for other in [
        Update {
            next: Some(&THIRD),
            ..first
        },
        Update {
            finalized_state: [2; 32],
            ..first
        },
        Update {
            finalized: Some(START + 320),
            ..first
        },
    ] {
        client
            .verify(&[first, other])
            .invalid("conflicting_chain_data");
    }
}
