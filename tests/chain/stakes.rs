//! Deposits that are truly signed and still dangerous, made here from the specification's roots.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::oracle::{self, Point, Scalar, sha256};
use crate::support::{Sandbox, hex, with};

const HOODI: [u8; 4] = [0x10, 0, 0x09, 0x10];
const MAINNET: [u8; 4] = [0; 4];
const ETH: u64 = 1_000_000_000;

fn pair(left: &[u8], right: &[u8]) -> Vec<u8> {
    let leaf = |bytes: &[u8]| [bytes, &[0; 32][bytes.len()..]].concat();
    sha256([leaf(left), leaf(right)].concat())
}

fn deposit(credentials: &str, eth: u64, version: [u8; 4]) -> Value {
    let (secret, amount) = (Scalar::from(7), (eth * ETH).to_le_bytes());
    let key = (Point::key_generator("bls") * secret).bytes();
    let left = pair(
        &pair(&key[..32], &key[32..]),
        &const_hex::decode(credentials).unwrap(),
    );
    let message_root = pair(&left, &pair(&amount, &[]));
    let domain = [&[3, 0, 0, 0], &pair(&version, &[])[..28]].concat();
    let signature = oracle::sign("bls", secret, &pair(&message_root, &domain)).bytes();
    let signature_root = pair(
        &pair(&signature[..32], &signature[32..64]),
        &pair(&signature[64..], &[]),
    );
    json!({
        "pubkey": hex(key), "withdrawal_credentials": credentials, "amount": eth * ETH,
        "signature": hex(signature), "deposit_message_root": hex(message_root),
        "deposit_data_root": hex(pair(&left, &pair(&amount, &signature_root))),
        "fork_version": hex(version),
    })
}

fn paying(kind: &str, address: &str) -> String {
    format!("{kind}{:0>62}", address.trim_start_matches("0x"))
}

#[test]
fn a_deposit_from_which_nothing_can_be_withdrawn_is_not_valid() {
    let sandbox = Sandbox::new();
    let good = deposit(&paying("01", OTHER_ADDRESS), 32, HOODI);
    for (credentials, version, cause) in [
        (paying("ff", ADDRESS), HOODI, "type"),
        (paying("03", ADDRESS), HOODI, "type"),
        (paying("00", ADDRESS), HOODI, "hash of any key"),
        (paying("01", ""), HOODI, "zero address"),
        (paying("02", ""), HOODI, "zero address"),
        (
            format!("0101{}", &paying("01", ADDRESS)[4..]),
            HOODI,
            "zeros between",
        ),
        (paying("01", "dead"), MAINNET, "burn address"),
        (
            paying("02", "00000000219ab540356cbb839cbe05303d7705fa"),
            MAINNET,
            "deposit contract",
        ),
    ] {
        let file = json!([good, deposit(&credentials, 32, version)]);
        verify(&sandbox, &file, "")
            .invalid("lost_stake")
            .mentions(cause);
    }
}

#[test]
fn a_deposit_that_does_not_do_what_it_seems_to_is_valid_with_a_warning() {
    let sandbox = Sandbox::new();
    let to = |kind, eth| deposit(&paying(kind, ADDRESS), eth, HOODI);
    let mut misnamed = deposit(&paying("01", ADDRESS), 32, [3, 0, 0, 0]);
    misnamed["network_name"] = "mainnet".into();
    for (file, cause) in [
        (to("01", 33), "above 32 ETH"),
        (
            deposit(&format!("00{}", "ab".repeat(31)), 64, HOODI),
            "above 32 ETH",
        ),
        (to("02", 2049), "above 2048 ETH"),
        (to("01", 0), "minimum"),
        (deposit(&paying("01", "dead"), 32, HOODI), "burn address"),
        (json!([to("01", 1), to("02", 31)]), "first deposit decides"),
        (misnamed, "fork version 03000000"),
    ] {
        verify(&sandbox, &file, "").succeeds().mentions(cause);
    }
    let quoted = with(&to("01", 32), "/amount", "32000000000");
    for file in [to("01", 1), to("02", 2048), quoted] {
        assert_eq!(
            verify(&sandbox, &file, "--network hoodi").succeeds().stderr,
            ""
        );
    }
}

#[test]
fn no_deposit_is_made_that_verifying_would_refuse() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen v");
    let line = format!(
        "chain deposit --key v --withdrawal-address 0x{:0>40} --network",
        "dead"
    );
    sandbox
        .run(&format!("{line} mainnet"))
        .fails(5, "unsafe_deposit");
    sandbox.ok(&format!("{line} hoodi"));
}
