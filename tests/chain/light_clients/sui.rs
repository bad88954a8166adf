//! Each rule of Sui's checkpoints, on a chain of our own keys.

use std::sync::LazyLock;

use serde_json::json;

use super::made::sui::*;
use crate::fixtures::names;
use crate::support::{Run, Sandbox};

/// The first three members have exactly the quorum, and the last three one less.
const WEIGHTS: [u64; 4] = [3334, 2000, 1333, 3333];
pub static FIRST: LazyLock<Committee> = LazyLock::new(|| Committee::new(10.., &WEIGHTS));
pub static SECOND: LazyLock<Committee> = LazyLock::new(|| Committee::new(20.., &WEIGHTS));
static THIRD: LazyLock<Committee> = LazyLock::new(|| Committee::new(30.., &WEIGHTS));

/// An ordinary checkpoint of epoch 5.
pub fn usual() -> Checkpoint<'static> {
    Checkpoint::new(&FIRST, 5, 550)
}

/// The ends of epochs 4 and 5, and a checkpoint of epoch 6.
pub fn chain() -> [Checkpoint<'static>; 3] {
    [
        Checkpoint {
            next: Some(&FIRST),
            ..Checkpoint::new(&THIRD, 4, 499)
        },
        Checkpoint {
            next: Some(&SECOND),
            sequence: 599,
            ..usual()
        },
        Checkpoint::new(&SECOND, 6, 650),
    ]
}

pub fn pin(checkpoint: &Checkpoint<'_>) -> String {
    format!("--trusted-root {}", base58(checkpoint.digest()))
}

fn verify_under(committee: &Committee, checkpoints: &[Checkpoint<'_>], flags: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write_json("committee", &committee.json(5));
    for (number, checkpoint) in checkpoints.iter().enumerate() {
        sandbox.write(&format!("files/{number}"), checkpoint.bcs());
    }
    sandbox.run(&format!("chain verify files {flags}"))
}

/// Under the committee of epoch 5.
fn verify(checkpoints: &[Checkpoint<'_>]) -> Run {
    verify_under(&FIRST, checkpoints, "--trust committee")
}

fn verify_from(root: &Checkpoint<'_>, checkpoints: &[Checkpoint<'_>]) -> Run {
    verify_under(&FIRST, checkpoints, &pin(root))
}

#[test]
fn one_digest_leads_across_epochs_in_any_order() {
    let [root, end, latest] = chain();
    let verdict = verify_from(&root, &[latest, root, end, end])
        .succeeds()
        .json();
    let expected = json!({
        "epoch": 6, "sequence": 650, "digest": base58(latest.digest()), "weight": "6667", "quorum": "6667",
        "signers_count": 3, "members_count": 4, "ends_epoch": false, "unix_time": 1_750_000_000,
        "content_digest": base58([1; 32]), "checked": ["trusted_root", "quorum", "signatures"],
        "not_checked": ["trusted_root_signature", "freshness", "contents"],
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&verdict[field], value, "{field}");
    }
    let alone = verify_from(&root, &[root]).succeeds().json();
    assert!(alone.get("weight").is_none() && names(&alone, "not_checked", "signatures"));
}

#[test]
fn nothing_is_trusted_but_the_root_and_what_follows_from_it() {
    let [root, end, latest] = chain();
    verify_from(&root, &[end, latest]).invalid("pin_mismatch");
    verify_from(&root, &[root, latest])
        .invalid("missing_committee")
        .mentions("of epoch 5");
    verify_from(&end, &[root, end, latest]).invalid("missing_committee");
    verify_from(&usual(), &[usual(), end]).invalid("missing_committee");
    verify_from(
        &root,
        &[
            Checkpoint {
                sequence: 498,
                ..root
            },
            root,
        ],
    )
    .invalid("missing_committee");
    verify(&[Checkpoint {
        epoch: 6,
        ..usual()
    }])
    .invalid("missing_committee");
    verify(&[
        end,
        Checkpoint {
            by: &FIRST,
            ..latest
        },
    ])
    .invalid("invalid_signature");
    let run = verify(&[latest, Checkpoint { by: &SECOND, ..end }]).invalid("invalid_signature");
    assert_eq!(run.error()["culprits"], json!(["files/1"]));
}

#[test]
fn a_root_whose_committee_is_known_has_its_signature_checked_too() {
    let forged = Checkpoint {
        by: &SECOND,
        ..usual()
    };
    verify_under(
        &FIRST,
        &[forged],
        &format!("--trust committee {}", pin(&forged)),
    )
    .invalid("invalid_signature");
}

#[test]
fn a_committee_later_than_the_root_must_follow_from_it() {
    let [root, ..] = chain();
    let early = Checkpoint {
        next: Some(&THIRD),
        ..Checkpoint::new(&THIRD, 3, 399)
    };
    let run = |pinned: &Checkpoint<'_>, by, checkpoints: &[Checkpoint<'_>]| {
        let all = [checkpoints, &[Checkpoint { by, ..usual() }]].concat();
        verify_under(by, &all, &format!("--trust committee {}", pin(pinned)))
    };
    let ordinary = Checkpoint { next: None, ..root };
    for (pinned, checkpoints) in [
        (&early, &[early][..]),
        (&early, &[early, ordinary]),
        (&ordinary, &[ordinary]),
    ] {
        run(pinned, &SECOND, checkpoints)
            .invalid("missing_committee")
            .mentions("committee of epoch 5");
    }
    run(&early, &SECOND, &[early, root]).invalid("conflicting_chain_data");
    let linked = run(&early, &FIRST, &[early, root]).succeeds().json();
    assert!(!names(&linked, "not_checked", "trusted_committee"));
    // A root does not prove the committee that signed it, since any committee could sign it again.
    let unlinked = run(&usual(), &SECOND, &[]).succeeds().json();
    assert!(names(&unlinked, "not_checked", "trusted_committee"));
}

#[test]
fn a_weight_of_6667_suffices_and_one_less_does_not() {
    assert_eq!(verify(&[usual()]).succeeds().json()["weight"], "6667");
    verify(&[Checkpoint {
        signers: &[1, 2, 3],
        ..usual()
    }])
    .invalid("below_quorum")
    .mentions("6666");
}

#[test]
fn the_signature_must_state_the_summarys_epoch() {
    verify(&[Checkpoint {
        stated_epoch: Some(6),
        ..usual()
    }])
    .invalid("wrong_committee");
}

#[test]
fn a_bitmap_names_each_signer_once_and_no_stranger() {
    let with_bitmap = |bitmap: &[u8]| {
        verify(&[Checkpoint {
            bitmap: Some(bitmap),
            ..usual()
        }])
    };
    // In the form with runs: one container, which is a run, of three members from the first.
    let run = [0x3b, 0x30, 0, 0, 1, 0, 0, 2, 0, 1, 0, 0, 0, 2, 0];
    with_bitmap(&run).succeeds();
    with_bitmap(&bitmap(&[0, 1, 2, 3])).invalid("invalid_signature");
    let (empty, longer) = (
        vec![0x3a, 0x30, 0, 0, 0, 0, 0, 0],
        [&run[..], &[0]].concat(),
    );
    for bitmap in [
        bitmap(&[0, 1, 2, 4]),
        bitmap(&[0, 1, 1, 2]),
        empty,
        longer,
        vec![7],
    ] {
        with_bitmap(&bitmap).invalid("invalid_bitmap");
    }
}

#[test]
fn a_committee_has_distinct_valid_keys_and_the_right_total() {
    let repeated = Committee::new([1, 1, 2, 3], &WEIGHTS);
    let [heavy, light] = [[4000; 4], [2499; 4]].map(|weights| Committee::new(1.., &weights));
    let wrapping = Committee::new(1.., &[u64::MAX, 10_000, 1, 0]);
    for committee in [&repeated, &heavy, &light, &wrapping] {
        verify_under(
            committee,
            &[Checkpoint {
                by: committee,
                ..usual()
            }],
            "--trust committee",
        )
        .invalid("invalid_committee");
        verify(&[Checkpoint {
            next: Some(committee),
            ..usual()
        }])
        .invalid("invalid_committee");
    }
    let with_identity = Committee::new(0.., &WEIGHTS);
    let cancelling = Committee::new([1, -1, 2, -2], &WEIGHTS);
    for by in [&with_identity, &cancelling] {
        let checkpoint = Checkpoint {
            by,
            signers: &[0, 1, 2, 3],
            ..usual()
        };
        verify_under(by, &[checkpoint], "--trust committee").invalid("invalid_key");
    }
    let crowd = Committee(vec![FIRST.0[0].clone(); 4097]);
    verify_under(&crowd, &[usual()], "--trust committee").fails(3, "over_limit");
}

#[test]
fn a_bitmap_counts_members_in_the_order_of_their_keys() {
    let reversed = Committee(FIRST.0.iter().rev().cloned().collect());
    verify_under(&reversed, &[usual()], "--trust committee").succeeds();
}

#[test]
fn two_signed_histories_are_refused() {
    let [root, end, latest] = chain();
    let next = Checkpoint {
        sequence: 551,
        previous: usual().digest(),
        ..usual()
    };
    verify(&[usual(), next]).succeeds();
    for pair in [
        [
            usual(),
            Checkpoint {
                previous: [9; 32],
                ..usual()
            },
        ],
        [
            usual(),
            Checkpoint {
                previous: [9; 32],
                ..next
            },
        ],
        [
            end,
            Checkpoint {
                sequence: 610,
                ..usual()
            },
        ],
        [
            end,
            Checkpoint {
                sequence: 590,
                ..latest
            },
        ],
    ] {
        verify(&pair).invalid("conflicting_chain_data");
    }
    let both = format!("--trust committee {}", pin(&root));
    verify_under(&FIRST, &[root, usual()], &both).succeeds();
    verify_under(&SECOND, &[root, usual()], &both).invalid("conflicting_chain_data");
}
