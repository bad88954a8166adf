//! Keys and signatures that belong to no committee, alone and in batches.

use serde_json::{Value, json};

use super::Case;
use super::fixtures::{MESSAGE, Scratch, document, env, identity, json_bytes, secret};
use sigfold::internals::codec::hex::{Digest, Hex};
use sigfold::internals::document::Document;
use sigfold::internals::document::choice::KeyType;
use sigfold::internals::document::key::PublicKeyDocument;
use sigfold::internals::document::signature::{HalfAggregateDocument, SignatureDocument};
use sigfold::internals::ops::combine::half_aggregate;
use sigfold::internals::ops::verify::batch::verify_batch;
use sigfold::internals::runtime::progress::Silent;
use sigfold::internals::scheme::ed25519::aggregate::HalfAggregate;
use sigfold::internals::signing::plain::{self, Claim, PlainKey};

pub fn cases() -> [Case; 4] {
    [public_keys(), signatures(), batch(), half_aggregates()]
}

/// A valid line of a batch.
pub fn line(key_type: KeyType) -> Value {
    let (key, suite) = (secret(key_type, 1), key_type.default_suite().unwrap());
    json!({
        "message_hex": Hex::from(MESSAGE), "suite": suite.name(),
        "public_key": key.public_key(), "signature": plain::sign(&key, suite, MESSAGE),
    })
}

fn public_keys() -> Case {
    let keys = [
        secret(KeyType::Bls, 1).public(&"ada".parse().unwrap()),
        identity(1).public(),
    ];
    let samples = keys.map(|key| key.to_bytes().unwrap());
    Case::json("public key", samples.into(), |input| {
        let key: PublicKeyDocument = document(input)?;
        assert_eq!(document(&key.to_bytes().unwrap()).as_ref(), Some(&key));
        Some(key.member_name().check(&key.public_key).is_ok())
    })
}

/// A batch gives the verdict of a single check.
fn signatures() -> Case {
    let samples = [KeyType::Bls, KeyType::BlsMinSig, KeyType::Ed25519].map(|key_type| {
        let (key, suite) = (secret(key_type, 1), key_type.default_suite().unwrap());
        let document = SignatureDocument {
            suite,
            public_key: key.public_key(),
            message_sha256: Digest::of(MESSAGE),
            signature: plain::sign(&key, suite, MESSAGE).unwrap(),
        };
        document.to_bytes().unwrap()
    });
    Case::json("signature", samples.into(), |input| {
        let found: SignatureDocument = document(input)?;
        let claim = PlainKey::decode(found.suite, &found.public_key).map(|key| Claim {
            key,
            suite: found.suite,
            message: MESSAGE.into(),
            signature: found.signature,
        });
        Some(claim.is_ok_and(|claim| {
            let alone = claim.check().is_ok();
            assert!(
                plain::check_all(&[&claim, &claim])
                    .iter()
                    .all(|it| it.is_ok() == alone)
            );
            alone
        }))
    })
}

fn batch() -> Case {
    let lines = [KeyType::Ed25519, KeyType::Ed25519, KeyType::Bls].map(line);
    let (scratch, sample) = (Scratch::new(), json_bytes(&json!(lines)));
    Case::json("batch to verify", vec![sample], move |input| {
        let path = scratch.write("batch", input);
        let failures = verify_batch(&env(), &path, None, |_| Ok(())).ok()?;
        Some(failures.into_result().is_ok())
    })
}

fn half_aggregates() -> Case {
    let forms = [
        (Some(128), None, None, 32),
        (None, Some(8), None, 8 * 36),
        (None, Some(8), Some(1), 2 * 8 * 36),
    ];
    let samples = forms.map(|(coefficient_bits, repetitions, group, proof_size)| {
        let document = HalfAggregateDocument {
            count: 2,
            coefficient_bits,
            repetitions,
            group,
            signature: Hex(vec![9; 2 * 32 + proof_size]),
            skipped: None,
        };
        document.to_bytes().unwrap()
    });
    Case::json("half-aggregate", samples.into(), |input| {
        let found: HalfAggregateDocument = document(input)?;
        let form = half_aggregate::form_of(&found).ok();
        let decode = |form| HalfAggregate::decode(form, found.count, found.signature.0).ok();
        Some(form.and_then(decode).is_some_and(|aggregate| {
            let statements = (0..).map_while(|at| aggregate.statement(at, &[9; 32], MESSAGE));
            assert!(!aggregate.verifies(&Vec::from_iter(statements), &Silent));
            true
        }))
    })
}
