//! The BLS multi-signature rows, in both placements.

use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use crate::report::Report;
use crate::report::Target::{Faster, Shown, Within};
use crate::stock::{self, Stock, Triple};
use crate::timing::{on_threads, times_in_turn};
use sigfold::internals::runtime::parallel;
use sigfold::internals::scheme::bls::batch::{self, Encoded};
use sigfold::internals::scheme::bls::curve::Assurance;
use sigfold::internals::scheme::bls::keys::{Hashed, PublicKey, SecretKey, Signature};
use sigfold::internals::scheme::bls::smskr::Randomizer;
use sigfold::internals::scheme::bls::subgroup::aggregate;
use sigfold::internals::scheme::bls::subgroup::rsmsp::Coefficients;
use sigfold::internals::scheme::bls::summable::Summable;
use sigfold::internals::scheme::bls::variant::{MinPk, MinSig};
use sigfold::internals::scheme::payload::Payload;
use sigfold::internals::scheme::signers::Signers;

const MESSAGE: &[u8] = &[7; 80];

struct Members<V: Stock> {
    secrets: Vec<SecretKey>,
    keys: Vec<PublicKey<V>>,
    key_bytes: Vec<Vec<u8>>,
    stock_keys: Vec<V::Key>,
    /// Everyone's, on `MESSAGE`.
    partials: Vec<Vec<u8>>,
}

fn rng() -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(1)
}

impl<V: Stock> Members<V> {
    fn new(count: usize) -> Self {
        let (rng, message) = (&mut rng(), Hashed::<V>::new(MESSAGE));
        let secrets: Vec<_> = (0..count).map(|_| SecretKey::generate(rng)).collect();
        let keys: Vec<PublicKey<V>> = secrets.iter().map(SecretKey::public_key).collect();
        let key_bytes: Vec<_> = keys.iter().map(PublicKey::encode).collect();
        Self {
            partials: secrets
                .iter()
                .map(|key| key.sign(&message).encode())
                .collect(),
            stock_keys: key_bytes.iter().filter_map(|key| V::key(key)).collect(),
            secrets,
            keys,
            key_bytes,
        }
    }

    /// One plain verification, from a decoded key and an encoded signature.
    fn verify_one(&self) {
        let signature = V::signature(&self.partials[0]).expect("a signature");
        assert!(V::verifies(
            &self.stock_keys[0],
            MESSAGE,
            V::POP_TAG,
            &signature
        ));
    }
}

fn accepts<V: Stock>(key: Option<PublicKey<V>>, signature: &[u8]) {
    let signature = Signature::decode(signature).expect("a signature");
    assert!(
        key.expect("a key")
            .verifies(&Hashed::new(MESSAGE), &signature)
    );
}

fn smskr<V: Stock>(report: &mut Report) {
    let (members, name) = (Members::<V>::new(100), V::NAME);
    let randomizer = || Randomizer::new(members.key_bytes.iter().map(Vec::as_slice), "", 7);
    let (randomized, factors) = (randomizer().public_keys(&members.keys), randomizer());
    let partials = members.partials.iter().zip(&members.key_bytes);
    let partials: Vec<Signature<V>> = partials
        .filter_map(|(partial, key)| {
            Some(Signature::decode(partial)?.times(factors.coefficient(key)))
        })
        .collect();
    let stock_partials: Vec<_> = members
        .partials
        .iter()
        .filter_map(|p| V::signature(p))
        .collect();
    let certificate = Signature::sum(&partials).encode();
    // When everyone signs the total is ready, so the row for 67 shows the cost of adding keys.
    let most = Signers::of(100, 0..67);
    let of_most = Signature::sum(&partials[..67]).encode();
    let everyone = Signers::of(100, 0..100);

    let [verify, verify_most, plain] = times_in_turn([
        &mut || accepts(randomized.aggregate_key(&everyone), &certificate),
        &mut || accepts(randomized.aggregate_key(&most), &of_most),
        &mut || members.verify_one(),
    ]);
    report.ratio(
        &format!("smskr verify 100, {name} / one plain verification"),
        verify,
        plain,
        Within(1.15),
    );
    report.ratio(
        &format!("smskr verify 67 of 100, {name} / one plain verification"),
        verify_most,
        plain,
        Within(1.15),
    );

    for (how, bits, at_once, target) in [
        ("a multiplication each", 255, false, 200.0),
        ("one 128-bit product", 128, true, 25.0),
    ] {
        let weigh = || {
            V::weigh(
                &stock_partials,
                &stock::coefficients(&members.key_bytes, bits),
                bits,
                at_once,
            )
        };
        let [ours, theirs] = times_in_turn([
            &mut || _ = std::hint::black_box(Signature::sum(&partials)),
            &mut || _ = std::hint::black_box(weigh()),
        ]);
        report.ratio(
            &format!("smskr aggregate 100, {name} / BDN, {how}"),
            ours,
            theirs,
            Faster(target),
        );
        let signature = weigh();
        let mut ours = || accepts(randomized.aggregate_key(&everyone), &certificate);
        let [verify, theirs] = times_in_turn([&mut ours, &mut || {
            let key = V::weigh_keys(
                &members.stock_keys,
                &stock::coefficients(&members.key_bytes, bits),
                bits,
                at_once,
            );
            assert!(V::verifies(&key, MESSAGE, V::POP_TAG, &signature));
        }]);
        report.ratio(
            &format!("smskr verify 100, {name} / BDN, {how}"),
            verify,
            theirs,
            Shown,
        );
    }
}

fn rsmsp<V: Stock>(report: &mut Report, target: crate::report::Target) {
    let members = Members::<V>::new(256);
    let signers = Signers::of(256, (0..256).step_by(2).chain([1]));
    let coefficients = || Coefficients::new(&[1; 32], &members.keys, &signers);
    let partials: Vec<Signature<V>> = signers
        .select(&members.partials)
        .filter_map(|p| Signature::decode(p))
        .collect();
    let certificate = coefficients().combine(partials.iter()).encode();
    let [ours, plain] = times_in_turn([
        &mut || {
            accepts(
                coefficients().aggregate_key(signers.select(&members.keys)),
                &certificate,
            )
        },
        &mut || members.verify_one(),
    ]);
    report.ratio(
        &format!(
            "rsmsp verify 129 of 256, {} / one plain verification",
            V::NAME
        ),
        ours,
        plain,
        target,
    );
}

/// 256 certificates of one committee of 128, each with its own 65 signers.
fn statements<V: Stock>(report: &mut Report) {
    let members = Members::<V>::new(128);
    let committee = Summable::vouched_for(members.keys.clone(), None);
    let statement = |number: usize| {
        let signers = Signers::of(128, (0..65).map(|i| (number + 3 * i) % 128));
        let payload = Payload::new(&[1; 32], &[number as u8; 32]);
        let message = Hashed::<V>::new(payload.as_bytes());
        let partials: Vec<_> = signers
            .select(&members.secrets)
            .map(|key| key.sign(&message))
            .collect();
        (signers, payload, Signature::sum(&partials))
    };
    let statements: Vec<_> = (0..256).map(statement).collect();
    let certificates: Vec<_> = statements
        .iter()
        .map(|statement| statement.2.encode())
        .collect();
    let whole = Signature::sum(statements.iter().map(|statement| &statement.2)).encode();
    let verify = || {
        let keyed = parallel::map(&statements, 8, |(signers, payload, _)| {
            Some((committee.aggregate_key(signers)?, *payload))
        });
        let mut verifier = aggregate::Verifier::default();
        verifier
            .add(&Vec::from_iter(keyed.into_iter().flatten()))
            .expect("distinct payloads");
        assert!(verifier.accepts(&Signature::<V>::decode(&whole).expect("a signature")));
    };
    let [ours, two, singly] =
        times_in_turn([&mut || verify(), &mut || on_threads(2, verify), &mut || {
            for ((signers, payload, _), certificate) in statements.iter().zip(&certificates) {
                let key = V::sum_keys(
                    &signers
                        .select(&members.stock_keys)
                        .copied()
                        .collect::<Vec<_>>(),
                );
                let signature = V::signature(certificate).expect("a signature");
                assert!(V::verifies(
                    &key,
                    payload.as_bytes(),
                    V::POP_TAG,
                    &signature
                ));
            }
        }]);
    let job = format!("verify --statements 256, {}", V::NAME);
    report.ratio(&format!("{job} / one by one"), ours, singly, Faster(2.0));
    report.two_threads(&job, ours, two);
}

fn batch<V: Stock>(report: &mut Report) {
    let members = Members::<V>::new(512);
    let messages: Vec<[u8; 8]> = (0..512_u64).map(u64::to_be_bytes).collect();
    for (what, key_count, target) in [("distinct keys", 512, 1.8), ("one key", 1, 3.5)] {
        let sign = |at: usize| {
            members.secrets[at % key_count]
                .sign(&Hashed::<V>::new(&messages[at]))
                .encode()
        };
        let signatures: Vec<_> = (0..512).map(sign).collect();
        let triple = |at: usize| {
            (
                &members.key_bytes[at % key_count][..],
                &messages[at][..],
                &signatures[at][..],
            )
        };
        let triples: Vec<Triple<'_>> = (0..512).map(triple).collect();
        let [ours, singly] =
            times_in_turn([
                &mut || {
                    let keys: Vec<&[u8]> = triples.iter().map(|triple| triple.0).collect();
                    let keys = PublicKey::<V>::decode_all(&keys, Assurance::OneRun, &mut rng());
                    let claims = keys.iter().flatten().zip(&triples).map(
                        |(key, &(_, message, signature))| Encoded {
                            key,
                            domain_tag: V::POP_TAG,
                            message,
                            signature,
                        },
                    );
                    assert_eq!(
                        batch::judge_encoded(&claims.collect::<Vec<_>>(), &mut rng()),
                        [true; 512]
                    );
                },
                &mut || {
                    assert!(
                        triples
                            .iter()
                            .all(|&triple| V::verifies_bytes(triple, V::POP_TAG))
                    )
                },
            ]);
        report.ratio(
            &format!("verify --batch 512, {what}, {} / one by one", V::NAME),
            ours,
            singly,
            Faster(target),
        );
    }
}

fn placement<V: Stock>(report: &mut Report) {
    smskr::<V>(report);
    statements::<V>(report);
    batch::<V>(report);
}

/// What this machine gives two threads that share nothing. No other such row can do better.
fn second_core(report: &mut Report) {
    let partials = Members::<MinPk>::new(512).partials;
    let decode = || {
        drop(parallel::map(&partials, 8, |it| {
            Signature::<MinPk>::decode(it)
        }))
    };
    let [one, two] = times_in_turn([&mut || decode(), &mut || on_threads(2, decode)]);
    report.ratio("decoding 512 points: two threads / one", two, one, Shown);
}

pub fn run(report: &mut Report) {
    second_core(report);
    placement::<MinPk>(report);
    rsmsp::<MinPk>(report, Within(3.0));
    placement::<MinSig>(report);
    rsmsp::<MinSig>(report, Shown);
}
