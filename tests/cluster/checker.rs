//! What charon checks when it loads a lock of v1.8 or later, written a second time. It shares no
//! code with the binary, takes BLS from another library, and insists on the types of JSON that
//! charon does. The published locks show that it is right.

use std::collections::HashSet;

use base64ct::{Base64UrlUnpadded, Encoding};
use k256::ecdsa::signature::hazmat::PrehashVerifier;
use k256::ecdsa::{RecoveryId, Signature, VerifyingKey};
use serde_json::{Value, json};
use sha3::{Digest, Keccak256};

use crate::support::oracle::{Point, Scalar, sha256, verifies};
use crate::support::{Sandbox, files_under, hex, leaves, text, vectors, with};

type Root = Vec<u8>;
type Outcome = Result<(), &'static str>;

fn require(holds: bool, what: &'static str) -> Outcome {
    holds.then_some(()).ok_or(what)
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Hex after `0x`, or a blank.
pub fn raw(value: &Value) -> Vec<u8> {
    let digits = text(value)
        .strip_prefix("0x")
        .or((value == "").then_some(""));
    const_hex::decode(digits.unwrap()).unwrap()
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn gwei(value: &Value) -> u64 {
    text(value).parse().unwrap()
}

fn merkleize(leaves: &[Root], room: usize) -> Root {
    fn subtree(leaves: &[Root], width: usize) -> Root {
        match (leaves, width) {
            ([], _) => (0..width.ilog2()).fold(vec![0; 32], |zero, _| sha256(zero.repeat(2))),
            ([leaf], 1) => leaf.clone(),
            _ => {
                let (left, right) = leaves.split_at(leaves.len().min(width / 2));
                sha256([subtree(left, width / 2), subtree(right, width / 2)].concat())
            }
        }
    }
    assert!(leaves.len() <= room);
    subtree(leaves, room.next_power_of_two())
}

fn chunks(bytes: &[u8]) -> Vec<Root> {
    bytes
        .chunks(32)
        .map(|it| [it, &[0; 32][it.len()..]].concat())
        .collect()
}

fn uint(value: u64) -> Root {
    chunks(&value.to_le_bytes()).remove(0)
}

fn container(fields: &[Root]) -> Root {
    merkleize(fields, fields.len())
}

fn fixed(value: &Value, length: usize) -> Root {
    let bytes = raw(value);
    assert!([0, length].contains(&bytes.len()));
    merkleize(&chunks(&bytes), length.div_ceil(32))
}

fn with_count(root: Root, count: usize) -> Root {
    sha256([root, uint(count as u64)].concat())
}

fn list_of(list: &Value, room: usize, root: impl Fn(&Value) -> Root) -> Root {
    let roots = Vec::from_iter(items(list).iter().map(root));
    with_count(merkleize(&roots, room), roots.len())
}

fn string(value: &Value, room: usize) -> Root {
    with_count(
        merkleize(&chunks(text(value).as_bytes()), room.div_ceil(32)),
        text(value).len(),
    )
}

fn definition_root(of: &Value, config_hash: Option<&Root>) -> Root {
    let minor: u32 = text(&of["version"])
        .split('.')
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    let signature = |value: &Value| match minor {
        11 => {
            let pieces = Vec::from_iter(raw(value).chunks(65).map(|it| format!("0x{}", hex(it))));
            list_of(&json!(pieces), 32, |it| fixed(it, 65))
        }
        _ => fixed(value, 65),
    };
    let account = |it: &Value, rest: Vec<Root>| {
        container(
            &[
                vec![fixed(&it["address"], 20)],
                config_hash.map_or(vec![], |_| rest),
            ]
            .concat(),
        )
    };
    let amounts = items(&of["deposit_amounts"]);
    let packed = Vec::from_iter(amounts.iter().flat_map(|it| gwei(it).to_le_bytes()));
    let mut fields = vec![
        string(&of["uuid"], 64),
        string(&of["name"], 256),
        string(&of["version"], 16),
        string(&of["timestamp"], 32),
        uint(number(&of["num_validators"])),
        uint(number(&of["threshold"])),
        string(&of["dkg_algorithm"], 32),
        fixed(&of["fork_version"], 4),
        list_of(&of["operators"], 256, |it| {
            let signatures = [&it["config_signature"], &it["enr_signature"]].map(signature);
            account(it, [&[string(&it["enr"], 1024)][..], &signatures].concat())
        }),
        account(
            &of["creator"],
            vec![signature(&of["creator"]["config_signature"])],
        ),
        list_of(&of["validators"], 65536, |it| {
            container(&[
                fixed(&it["fee_recipient_address"], 20),
                fixed(&it["withdrawal_address"], 20),
            ])
        }),
        with_count(merkleize(&chunks(&packed), 64), amounts.len()),
    ];
    if minor >= 9 {
        fields.push(string(&of["consensus_protocol"], 256));
    }
    if minor >= 10 {
        fields.extend(
            [
                number(&of["target_gas_limit"]),
                of["compounding"].as_bool().unwrap().into(),
            ]
            .map(uint),
        );
    }
    fields.extend(config_hash.cloned());
    container(&fields)
}

fn registration_root(message: &Value) -> Root {
    let [gas_limit, timestamp] = ["gas_limit", "timestamp"].map(|it| uint(number(&message[it])));
    container(&[
        fixed(&message["fee_recipient"], 20),
        gas_limit,
        timestamp,
        fixed(&message["pubkey"], 48),
    ])
}

fn deposit_leaves(it: &Value) -> Vec<Root> {
    vec![
        fixed(&it["pubkey"], 48),
        fixed(&it["withdrawal_credentials"], 32),
        uint(gwei(&it["amount"])),
    ]
}

/// A copy with the three hashes that its contents give.
pub fn with_true_hashes(lock: &Value) -> Value {
    let config = definition_root(&lock["cluster_definition"], None);
    let definition = definition_root(&lock["cluster_definition"], Some(&config));
    let validators = list_of(&lock["distributed_validators"], 65536, |it| {
        let registration = &it["builder_registration"];
        container(&[
            fixed(&it["distributed_public_key"], 48),
            list_of(&it["public_shares"], 256, |share| fixed(share, 48)),
            list_of(&it["partial_deposit_data"], 256, |it| {
                container(&[deposit_leaves(it), vec![fixed(&it["signature"], 96)]].concat())
            }),
            container(&[
                registration_root(&registration["message"]),
                fixed(&registration["signature"], 96),
            ]),
        ])
    });
    let hashes = [
        ("/lock_hash", container(&[definition.clone(), validators])),
        ("/cluster_definition/config_hash", config),
        ("/cluster_definition/definition_hash", definition),
    ];
    let set =
        |lock, (pointer, hash): (&str, Root)| with(&lock, pointer, format!("0x{}", hex(hash)));
    hashes.into_iter().fold(lock.clone(), set)
}

fn point(value: &Value) -> Point {
    Point::decode(&raw(value))
}

/// Whether the values at 0, 1, 2… have a degree below `threshold`: that many differences vanish.
fn has_low_degree(mut values: Vec<Point>, threshold: u64) -> bool {
    for _ in 0..threshold {
        values = values
            .windows(2)
            .map(|it| it[1] + it[0] * -Scalar::one())
            .collect();
    }
    values.iter().all(|&it| it + it == it)
}

/// The key of a record that is signed by it. Its list and its signature both have long headers.
pub fn record_key(record: &Value) -> Option<VerifyingKey> {
    let bytes = Base64UrlUnpadded::decode_vec(text(record).strip_prefix("enr:")?).ok()?;
    let rest = bytes.strip_prefix(&[0xf8, bytes.len() as u8 - 2, 0xb8, 0x40])?;
    let (signature, body) = rest.split_at(64);
    let at = body.windows(11).position(|it| it == b"\x89secp256k1\xa1")? + 11;
    let key = VerifyingKey::from_sec1_bytes(&body[at..at + 33]).ok()?;
    let header = match body.len() as u8 {
        short @ ..56 => vec![0xc0 + short],
        long => vec![0xf8, long],
    };
    let hash = Keccak256::digest([&header, body].concat());
    key.verify_prehash(&hash, &Signature::from_slice(signature).ok()?)
        .ok()
        .map(|()| key)
}

fn check_validator(it: &Value, addresses: &Value, definition: &Value) -> Outcome {
    let key = &it["distributed_public_key"];
    let is_signed = |purpose: [u8; 4], root: Root, signature: &Value| {
        let fork = container(&[fixed(&definition["fork_version"], 4), vec![0; 32]]);
        let signed = container(&[root, [&purpose, &fork[..28]].concat()]);
        verifies(point(key), &signed, point(signature))
    };
    let values = [key]
        .into_iter()
        .chain(items(&it["public_shares"]))
        .map(point);
    require(
        items(&it["public_shares"]).len() == items(&definition["operators"]).len(),
        "shares",
    )?;
    require(
        has_low_degree(values.collect(), number(&definition["threshold"])),
        "shares",
    )?;
    let (registration, message) = (
        &it["builder_registration"],
        &it["builder_registration"]["message"],
    );
    let is_registered = raw(&message["fee_recipient"]) == raw(&addresses["fee_recipient_address"])
        && message["pubkey"] == *key
        && number(&message["gas_limit"]) > 0
        && is_signed(
            [0, 0, 0, 1],
            registration_root(message),
            &registration["signature"],
        );
    require(is_registered, "registration")?;
    // charon does not check deposits, but the chain will.
    items(&it["partial_deposit_data"])
        .iter()
        .try_for_each(|deposit| {
            let kind = 1 + u8::from(definition["compounding"] == true);
            let credentials = [
                &[kind][..],
                &[0; 11],
                &raw(&addresses["withdrawal_address"]),
            ]
            .concat();
            let is_valid = raw(&deposit["withdrawal_credentials"]) == credentials
                && deposit["pubkey"] == *key
                && is_signed(
                    [3, 0, 0, 0],
                    container(&deposit_leaves(deposit)),
                    &deposit["signature"],
                );
            require(is_valid, "deposit")
        })
}

/// Names the first check that fails. A value of the wrong type in JSON panics.
pub fn check(lock: &Value) -> Outcome {
    let (definition, validators) = (
        &lock["cluster_definition"],
        items(&lock["distributed_validators"]),
    );
    let amounts = Vec::from_iter(items(&definition["deposit_amounts"]).iter().map(gwei));
    let most = if definition["compounding"] == true {
        2048
    } else {
        32
    };
    let are_allowed = amounts
        .iter()
        .all(|it| (1_000_000_000..=most * 1_000_000_000).contains(it));
    require(
        are_allowed && (amounts.is_empty() || amounts.iter().sum::<u64>() >= 32_000_000_000),
        "amounts",
    )?;
    let counts = [validators.len(), items(&definition["validators"]).len()];
    require(
        counts == [number(&definition["num_validators"]) as usize; 2],
        "count",
    )?;
    require(with_true_hashes(lock) == *lock, "hashes")?;

    let shares = Vec::from_iter(validators.iter().flat_map(|it| items(&it["public_shares"])));
    let keys = validators.iter().map(|it| &it["distributed_public_key"]);
    let mut seen = HashSet::new();
    require(
        keys.chain(shares.clone()).all(|it| seen.insert(raw(it))),
        "repeats",
    )?;
    for (validator, addresses) in validators.iter().zip(items(&definition["validators"])) {
        check_validator(validator, addresses, definition)?;
    }
    let (hash, sum) = (
        raw(&lock["lock_hash"]),
        shares.into_iter().map(point).reduce(|a, b| a + b),
    );
    require(
        verifies(sum.unwrap(), &hash, point(&lock["signature_aggregate"])),
        "aggregate",
    )?;

    let (operators, signatures) = (
        items(&definition["operators"]),
        items(&lock["node_signatures"]),
    );
    require(operators.len() == signatures.len(), "nodes")?;
    operators
        .iter()
        .zip(signatures)
        .try_for_each(|(operator, signature)| {
            let (key, signature) = (
                record_key(&operator["enr"]).ok_or("record")?,
                raw(signature),
            );
            let (rs, v) = (
                Signature::from_slice(&signature[..64]).unwrap(),
                signature[64] % 27,
            );
            let signer =
                VerifyingKey::recover_from_prehash(&hash, &rs, RecoveryId::from_byte(v).unwrap());
            require(
                seen.insert(key.to_sec1_point(true).as_bytes().into()) && signer.ok() == Some(key),
                "nodes",
            )
        })
}

pub fn published() -> Vec<Value> {
    let folders = ["charon", "validator"].into_iter().filter_map(vectors);
    let mut files = Vec::from_iter(folders.flat_map(|it| files_under(&it)));
    files.retain(|it| it.to_string_lossy().ends_with("cluster-lock.json"));
    let read = |path| serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    files.into_iter().map(read).collect()
}

#[test]
fn the_checker_passes_every_published_lock_and_no_changed_one() {
    let locks = published();
    assert!([0, 6].contains(&locks.len()));
    locks
        .iter()
        .for_each(|lock| assert_eq!(check(lock), Ok(())));
    let Some(lock) = locks.last() else { return };
    let taken = |from: &str, to: &str| with(lock, to, lock.pointer(from).unwrap().clone());
    let from_second = |field: &str| {
        let [from, to] = [1, 0].map(|it| format!("/distributed_validators/{it}/{field}"));
        with_true_hashes(&taken(&from, &to))
    };
    let renamed = with(lock, "/cluster_definition/name", "other");
    for (changed, fault) in [
        (
            with(
                lock,
                "/cluster_definition/deposit_amounts",
                json!(["1000000000"]),
            ),
            "amounts",
        ),
        (with(lock, "/cluster_definition/num_validators", 3), "count"),
        (from_second("public_shares/0"), "repeats"),
        (
            with_true_hashes(&with(lock, "/cluster_definition/threshold", 2)),
            "shares",
        ),
        (
            from_second("builder_registration/signature"),
            "registration",
        ),
        (from_second("partial_deposit_data/0/signature"), "deposit"),
        (with_true_hashes(&renamed), "aggregate"),
        (renamed, "hashes"),
        (taken("/node_signatures/0", "/node_signatures/1"), "nodes"),
    ] {
        assert_eq!(check(&changed), Err(fault));
    }
}

#[test]
fn the_binary_hashes_the_signatures_of_a_safe_as_the_checker_does() {
    let Some(mut lock) = published().pop() else {
        return;
    };
    assert_eq!(lock["cluster_definition"]["version"], "v1.11.0");
    let pointers = leaves(&lock)
        .into_iter()
        .filter(|it| it.ends_with("_signature"));
    for (owners, pointer) in (1..).zip(Vec::from_iter(pointers)) {
        lock = with(&lock, &pointer, format!("0x{}", "5a".repeat(65 * owners)));
    }
    let sandbox = Sandbox::new();
    let verify = |lock: &Value| {
        sandbox.write_json("lock.json", lock);
        sandbox.run("chain verify lock.json")
    };
    // The shares signed the old hash, so the check after the hashes is the one that fails.
    let verdict = verify(&with_true_hashes(&lock))
        .invalid("invalid_signature")
        .json();
    assert_eq!(verdict["checked"], json!(["lock_hash"]));
    for length in [64, 66, 65 * 33] {
        let signature = format!("0x{}", "5a".repeat(length));
        verify(&with(
            &lock,
            "/cluster_definition/creator/config_signature",
            signature,
        ))
        .invalid("invalid_lock");
    }
}
