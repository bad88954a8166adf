//! Commits that no public chain offers, encoded here by hand: a first block, a later round, exact
//! thirds of the power, and votes that only ZIP-215 accepts.

use base64ct::{Base64, Encoding};
use ed25519_dalek::{Signer, SigningKey};
use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::oracle::sha256;
use crate::support::{Sandbox, hex, with};

const TRUST: &str = "--trust set.json";
/// The identity point, with y written as 2^255 - 18.
const UNREDUCED_IDENTITY: [u8; 32] = {
    let mut bytes = [0xff; 32];
    (bytes[0], bytes[31]) = (0xee, 0x7f);
    bytes
};

fn field(number: u8, bytes: &[u8]) -> Vec<u8> {
    [&[number << 3 | 2, bytes.len() as u8], bytes].concat()
}

fn merkle(leaves: &[Vec<u8>]) -> Vec<u8> {
    if let [leaf] = leaves {
        return sha256([&[0], &leaf[..]].concat());
    }
    let (left, right) = leaves.split_at(1 << (leaves.len() - 1).ilog2());
    sha256([vec![1], merkle(left), merkle(right)].concat())
}

/// Takes each validator's power, falling, and its flag. The one at `odd` has a key of small order.
pub fn commit(sandbox: &Sandbox, votes: &[(u8, u8)], odd: Option<usize>) -> Value {
    let signer = |at: usize| SigningKey::from_bytes(&[at as u8; 32]);
    let key = |at| {
        if odd == Some(at) {
            UNREDUCED_IDENTITY
        } else {
            signer(at).verifying_key().to_bytes()
        }
    };
    let (mut set, mut set_leaves) = (Vec::new(), Vec::new());
    for (at, &(power, _)) in votes.iter().enumerate() {
        let typed =
            json!({"type": "tendermint/PubKeyEd25519", "value": Base64::encode_string(&key(at))});
        set.push(json!({"pub_key": typed, "voting_power": power.to_string()}));
        set_leaves.push([field(1, &field(1, &key(at))), vec![0x10, power]].concat());
    }
    sandbox.write_json("set.json", &json!({"validators": set}));

    let (time, encoded_time) = ("1970-01-01T00:00:05Z", vec![8, 5]);
    let mut leaves = vec![
        vec![8, 11],
        field(1, b"made"),
        vec![8, 1],
        encoded_time.clone(),
        field(2, &[]),
    ];
    leaves.resize(14, Vec::new());
    leaves[7] = field(1, &merkle(&set_leaves));
    let block_id = [
        field(1, &merkle(&leaves)),
        field(2, &[vec![8, 1], field(2, &[7; 32])].concat()),
    ];
    let signatures = votes.iter().enumerate().map(|(at, &(_, flag))| {
        let vote = [
            [
                &[8, 2, 0x11][..],
                &1_u64.to_le_bytes(),
                &[0x19],
                &3_u64.to_le_bytes(),
            ]
            .concat(),
            if flag == 2 {
                field(4, &block_id.concat())
            } else {
                Vec::new()
            },
            field(5, &encoded_time),
            field(6, b"made"),
        ];
        let signature = match odd == Some(at) {
            true => [UNREDUCED_IDENTITY, [0; 32]].concat(),
            false => signer(at).sign(&field(0, &vote.concat())[1..]).to_vec(),
        };
        match flag {
            1 => json!({"block_id_flag": 1, "validator_address": "", "signature": null}),
            _ => json!({
                "block_id_flag": flag, "validator_address": hex(&sha256(key(at))[..20]),
                "timestamp": time, "signature": Base64::encode_string(&signature),
            }),
        }
    });
    json!({
        "header": {
            "version": {"block": "11"}, "chain_id": "made", "height": "1", "time": time,
            "last_block_id": {"hash": "", "parts": {"total": 0, "hash": ""}},
            "last_commit_hash": "", "data_hash": "", "validators_hash": hex(merkle(&set_leaves)),
            "next_validators_hash": "", "consensus_hash": "", "app_hash": "",
            "last_results_hash": "", "evidence_hash": "", "proposer_address": "",
        },
        "commit": {
            "height": "1", "round": 3, "signatures": signatures.collect::<Vec<_>>(),
            "block_id": {"hash": hex(merkle(&leaves)), "parts": {"total": 1, "hash": hex([7; 32])}},
        },
    })
}

#[test]
fn two_thirds_is_not_enough_and_nil_votes_do_not_count() {
    let sandbox = Sandbox::new();
    let run = |votes: &[(u8, u8)]| verify(&sandbox, &commit(&sandbox, votes, None), TRUST);
    run(&[(60, 2), (30, 1)]).invalid("below_quorum");
    run(&[(60, 2), (30, 3)]).invalid("below_quorum");
    let verdict = run(&[(61, 2), (30, 3)]).succeeds().json();
    assert_eq!(
        json!([verdict["weight"], verdict["quorum"]]),
        json!(["61", "61"])
    );

    let signed = commit(&sandbox, &[(61, 2), (30, 3)], None);
    let nil_vote = ["signature", "timestamp"].map(|it| format!("/commit/signatures/1/{it}"));
    assert_all_signed(&sandbox, &signed, &nil_vote, TRUST);
    let hidden = with(&signed, "/commit/signatures/1/block_id_flag", 1);
    verify(&sandbox, &hidden, TRUST).invalid("invalid_signature");
    let short = with(
        &signed,
        "/commit/signatures",
        json!([signed["commit"]["signatures"][0]]),
    );
    verify(&sandbox, &short, TRUST).invalid("wrong_validators");
}

#[test]
fn a_vote_that_only_zip_215_accepts_counts_and_stays_whole() {
    let sandbox = Sandbox::new();
    let signed = commit(&sandbox, &[(40, 2), (39, 2), (20, 2)], Some(1));
    verify(&sandbox, &signed, TRUST).succeeds();
    let votes = sandbox
        .run(&format!("chain votes checked.json {TRUST}"))
        .succeeds()
        .mentions("ZIP-215");
    sandbox.write("votes", votes.stdout);
    assert_eq!(
        sandbox.ok("half-aggregate --skip-invalid votes")["skipped"],
        json!([2])
    );

    let small = sandbox.ok(&format!("chain compress checked.json {TRUST}"));
    let kept = "/commit/signatures/1/signature";
    assert_eq!(small["half_aggregate"]["count"], 2);
    assert_eq!(small.pointer(kept), signed.pointer(kept));
    assert_eq!(
        verify(&sandbox, &small, TRUST).succeeds().json()["weight"],
        "99"
    );
    // The group order is 0 again once reduced, and ZIP-215 does not reduce it.
    let order =
        const_hex::decode("edd3f55c1a631258d69cf7a2def9de1400000000000000000000000000000010");
    for response in [order.unwrap(), vec![1; 32]] {
        let signature = Base64::encode_string(&[UNREDUCED_IDENTITY.to_vec(), response].concat());
        verify(&sandbox, &with(&small, kept, signature), TRUST).invalid("invalid_signature");
    }
}

#[test]
fn a_commit_must_be_well_formed_where_no_signature_says_so() {
    let sandbox = Sandbox::new();
    let signed = commit(&sandbox, &[(61, 2), (30, 1)], None);
    let run = |pointer: &str, value: &str| verify(&sandbox, &with(&signed, pointer, value), TRUST);
    let [address, signature] = ["validator_address", "signature"].map(|field| {
        let pointer = format!("/commit/signatures/1/{field}");
        move |value: &str| run(&pointer, value)
    });
    signature("").succeeds();
    signature("AA==").invalid("invalid_signature");
    address("00").invalid("invalid_signature");
    run("/commit/height", "2").invalid("hash_mismatch");
    run("/commit/block_id/parts/hash", "00").fails(3, "malformed");
    run("/header/chain_id", &"c".repeat(50)).invalid("hash_mismatch");
    run("/header/chain_id", &"c".repeat(51)).fails(3, "malformed");

    let set = sandbox.read_json("set.json");
    let heavy = with(&set, "/validators/0/voting_power", 1_u64 << 60);
    sandbox.write_json("set.json", &heavy);
    verify(&sandbox, &signed, TRUST).fails(3, "malformed");
}
