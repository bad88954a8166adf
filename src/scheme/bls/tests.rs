//! The public vectors that no command reaches: other domain tags, and bare aggregation.

use std::io::Write;
use std::path::Path;

use serde_json::Value;

use super::batch::miller_product;
use super::curve::{G1, G2, Point, PointSum};
use super::keys::{Hashed, PublicKey, Signature, minus_generator};
use super::variant::MinPk;

/// Every JSON file in a folder of the vectors whose name starts so.
fn cases(folder: &str, prefix: &str) -> Vec<Value> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/vectors");
    if !root.is_dir() {
        let line = format!("SKIPPED: the vectors for {folder} are absent\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
        return Vec::new();
    }
    let files = std::fs::read_dir(root.join(folder)).unwrap().flatten();
    let files = files.filter(|file| file.file_name().to_string_lossy().starts_with(prefix));
    let parse =
        |file: std::fs::DirEntry| serde_json::from_slice(&std::fs::read(file.path()).unwrap());
    let cases: Vec<Value> = files.map(|file| parse(file).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

fn bytes(value: &Value) -> Vec<u8> {
    const_hex::decode(value.as_str().unwrap()).unwrap()
}

fn each(list: &Value) -> impl Iterator<Item = Vec<u8>> {
    list.as_array().unwrap().iter().map(bytes)
}

fn assert_hashes_to<P: Point>(message: &Value, tag: &str, point: &Value) {
    // The vectors write c0 and then c1, and the encoding has c1 first.
    let parts = ["x", "y"]
        .iter()
        .flat_map(|axis| point[axis].as_str().unwrap().rsplit(','));
    let expected: Vec<u8> = parts
        .flat_map(|part| const_hex::decode(part).unwrap())
        .collect();
    let hashed = P::hash(message.as_str().unwrap().as_bytes(), tag.as_bytes());
    assert_eq!(hashed.to_point().encode_uncompressed(), expected);
}

#[test]
fn hashing_to_the_curve_matches_rfc_9380() {
    type Check = fn(&Value, &str, &Value);
    let groups: [(_, Check); 2] = [
        ("BLS12381G1", assert_hashes_to::<G1>),
        ("BLS12381G2", assert_hashes_to::<G2>),
    ];
    for (name, check) in groups {
        for suite in cases("hash-to-curve", name) {
            for case in suite["vectors"].as_array().unwrap() {
                check(&case["msg"], suite["dst"].as_str().unwrap(), &case["P"]);
            }
        }
    }
    for case in cases("eth-bls/hash_to_G2", "") {
        let tag = "QUUX-V01-CS02-with-BLS12381G2_XMD:SHA-256_SSWU_RO_";
        assert_hashes_to::<G2>(&case["input"]["msg"], tag, &case["output"]);
    }
}

#[test]
fn sums_of_signatures_match_ethereums() {
    // No command sums an empty list, which is the one case that must fail.
    for case in cases("eth-bls/aggregate", "")
        .iter()
        .filter(|case| !case["output"].is_null())
    {
        let parts: Vec<Signature<MinPk>> = each(&case["input"])
            .map(|s| Signature::decode(&s).unwrap())
            .collect();
        assert_eq!(Signature::sum(&parts).encode(), bytes(&case["output"]));
    }
}

#[test]
fn the_aggregate_equation_matches_ethereums() {
    let holds = |input: &Value| {
        let pair = |(key, message): (Vec<u8>, Vec<u8>)| {
            Some((
                *PublicKey::<MinPk>::decode(&key)?.point(),
                *Hashed::<MinPk>::new(&message).point(),
            ))
        };
        let pairs = each(&input["pubkeys"])
            .zip(each(&input["messages"]))
            .map(pair);
        let mut pairs: Vec<_> = pairs.collect::<Option<_>>()?;
        pairs.push((
            minus_generator::<MinPk>(),
            G2::decode(&bytes(&input["signature"]))?,
        ));
        Some(miller_product::<MinPk>(&pairs).finish().is_one())
    };
    for case in cases("eth-bls/aggregate_verify", "") {
        if case["input"]["pubkeys"][0].is_null() {
            let signature =
                Signature::<MinPk>::decode(&bytes(&case["input"]["signature"])).unwrap();
            assert_eq!(
                super::subgroup::aggregate::Verifier::default().accepts(&signature),
                case["output"]
            );
        } else {
            assert_eq!(
                holds(&case["input"]) == Some(true),
                case["output"],
                "{case}"
            );
        }
    }
}
