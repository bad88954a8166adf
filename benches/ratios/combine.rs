//! `combine` and a committee's first check, through the functions that the binary calls.

use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use crate::report::Report;
use crate::report::Target::{Faster, Shown, Within};
use crate::stock::Stock;
use crate::timing::{on_all_threads, on_threads, times_in_turn};
use sigfold::internals::codec::hex::Digest;
use sigfold::internals::codec::number::{Integer, Weight};
use sigfold::internals::document::committee::{Committee, Draft, Member};
use sigfold::internals::document::rules::Scheme;
use sigfold::internals::document::secret::Secret;
use sigfold::internals::runtime::parallel;
use sigfold::internals::runtime::progress::Silent;
use sigfold::internals::scheme::bls::keys::SecretKey;
use sigfold::internals::scheme::bls::variant::{MinPk, MinSig};
use sigfold::internals::signing::message::Message;
use sigfold::internals::signing::{Checked, Contribution, KeyCheck, Keys, MemberSecret};

/// A committee in which everyone has signed the message `block`.
pub struct Round<V: Stock> {
    pub committee: Checked,
    pub message: Message<'static>,
    /// In the order of the members, and with hints.
    pub parts: Vec<Contribution>,
    stock_keys: Vec<V::Key>,
}

/// A committee of `pop` or of bare keys, and its members' secrets in their order.
fn committee<V: Stock>(scheme: Scheme, count: usize) -> (Committee, Vec<MemberSecret>) {
    let numbers = Vec::from_iter(0..count as u64);
    let mut members = parallel::map(&numbers, 64, |&number| {
        let key = SecretKey::generate(&mut ChaCha20Rng::seed_from_u64(number));
        let name = format!("v{number}").parse().expect("a name");
        let member = Member {
            proof_of_possession: (scheme == Scheme::Pop)
                .then(|| key.prove_possession::<V>().encode().into()),
            ..Member::new(name, key.public_key::<V>().encode().into())
        };
        let secret = Secret::decode(V::KEY_TYPE, &*key.encode()).expect("a secret");
        (member, MemberSecret::Key(secret))
    });
    members.sort_by(|a, b| a.0.public_key.cmp(&b.0.public_key));
    let (members, secrets) = members.into_iter().unzip();
    let committee = Committee::new(Draft {
        id: Digest::default(),
        scheme,
        key_type: V::KEY_TYPE,
        profile: None,
        epoch: Integer(0),
        context: String::new(),
        quorum: Weight(2 * count as u128 / 3 + 1),
        threshold: None,
        group_public_key: None,
        members,
    });
    (committee.expect("a committee"), secrets)
}

impl<V: Stock> Round<V> {
    pub fn new(count: usize) -> Self {
        on_all_threads(|| {
            let (committee, secrets) = committee::<V>(Scheme::Pop, count);
            let keys = Keys::decode(&committee, KeyCheck::Assumed).expect("keys");
            let committee = keys.of(committee);
            let message = Message::new(&b"block"[..], Some(&committee));
            let parts =
                committee.sign(&message.signed, &Vec::from_iter(secrets.iter().enumerate()));
            Self {
                stock_keys: parallel::map(&committee.members, 64, |it| {
                    V::key(&it.public_key).expect("a key")
                }),
                parts: parts.into_iter().flatten().collect(),
                committee,
                message,
            }
        })
    }

    pub fn without_hints(&self) -> Vec<Contribution> {
        let bare = |part: &Contribution| Contribution {
            signature_y: None,
            ..part.clone()
        };
        self.parts.iter().map(bare).collect()
    }

    fn combine(&self, parts: &[Contribution], valid: usize) {
        let folded = self.committee.fold(&self.message.signed, parts);
        assert_eq!(folded.valid.iter().filter(|&&it| it).count(), valid);
    }

    fn verifies(&self, key: &V::Key, signature: &V::Signature) -> bool {
        V::verifies(key, &self.message.signed, V::POP_TAG, signature)
    }

    pub fn one_by_one(&self, parts: &[Contribution], valid: usize) {
        let checked = parts
            .iter()
            .zip(&self.stock_keys)
            .filter_map(|(part, key)| {
                V::signature(&part.signature).filter(|signature| self.verifies(key, signature))
            });
        let checked = Vec::from_iter(checked);
        assert_eq!(checked.len(), valid);
        std::hint::black_box((valid > 0).then(|| V::sum(&checked)));
    }

    /// The least that any combiner on blst can do. It checks the sum's subgroup and no partial.
    fn unchecked_sum(&self) {
        let points = self.parts.iter().filter_map(|it| V::point(&it.signature));
        let sum = V::sum(&Vec::from_iter(points));
        assert!(V::is_in_subgroup(&sum) && self.verifies(&V::sum_keys(&self.stock_keys), &sum));
    }

    fn stock_batch(&self) {
        let signatures = Vec::from_iter(
            self.parts
                .iter()
                .filter_map(|it| V::signature(&it.signature)),
        );
        let claims = self.stock_keys.iter().zip(&signatures);
        let claims = claims.map(|(key, signature)| (key, &*self.message.signed, signature));
        assert!(V::all_verify(
            &Vec::from_iter(claims),
            &mut ChaCha20Rng::seed_from_u64(1)
        ));
        V::sum(&signatures);
    }
}

/// The targets that differ between the placements.
struct Targets {
    with_hints: f64,
    without_hints: f64,
    five_bad: f64,
    unchecked_sum: crate::report::Target,
}

fn all_good<V: Stock>(report: &mut Report, round: &Round<V>, targets: &Targets) {
    let bare = round.without_hints();
    let [singly, hinted, unhinted, unchecked, batch, decoding] = times_in_turn([
        &mut || round.one_by_one(&bare, 512),
        &mut || round.combine(&round.parts, 512),
        &mut || round.combine(&bare, 512),
        &mut || round.unchecked_sum(),
        &mut || round.stock_batch(),
        &mut || assert!(bare.iter().all(|it| V::signature(&it.signature).is_some())),
    ]);
    for (hints, against, ours, baseline, target) in [
        (
            "with",
            "one by one",
            hinted,
            singly,
            Faster(targets.with_hints),
        ),
        (
            "with",
            "blst's unchecked sum",
            hinted,
            unchecked,
            targets.unchecked_sum,
        ),
        (
            "without",
            "one by one",
            unhinted,
            singly,
            Faster(targets.without_hints),
        ),
        (
            "without",
            "blst's batch check",
            unhinted,
            batch,
            Faster(4.5),
        ),
        (
            "without",
            "only decoding them",
            unhinted,
            decoding,
            Within(1.4),
        ),
    ] {
        let job = format!("combine 512 {hints} hints, {} / {against}", V::NAME);
        report.ratio(&job, ours, baseline, target);
    }
}

/// No partial has a hint here, which is the harder case.
fn some_bad<V: Stock>(report: &mut Report, round: &Round<V>, targets: &Targets) {
    let good = round.without_hints();
    let spoiled = |positions: &mut dyn Iterator<Item = usize>| {
        let mut parts = good.clone();
        positions.for_each(|at| parts[at].signature = good[(at + 1) % 512].signature.clone());
        parts
    };
    let mut outside = good.clone();
    let first_on_curve = (1..).find_map(|x| {
        let mut bytes = vec![0; good[0].signature.len()];
        bytes[0] = 0x80;
        *bytes.last_mut()? = x;
        V::point(&bytes).map(|_| bytes)
    });
    outside[300].signature = first_on_curve.expect("a point").into();
    for (what, parts, valid, target) in [
        (
            "5 bad",
            spoiled(&mut (50..512).step_by(100)),
            507,
            Faster(targets.five_bad),
        ),
        ("one outside the subgroup", outside, 511, Faster(8.0)),
        ("all bad", spoiled(&mut (0..512)), 0, Within(1.3)),
    ] {
        let [singly, ours, two] = times_in_turn([
            &mut || round.one_by_one(&parts, valid),
            &mut || round.combine(&parts, valid),
            &mut || on_threads(2, || round.combine(&parts, valid)),
        ]);
        let job = format!("combine 512 with {what}, {}", V::NAME);
        report.ratio(&format!("{job} / one by one"), ours, singly, target);
        report.two_threads(&job, ours, two);
    }
}

const IN_G1: Targets = Targets {
    with_hints: 50.0,
    without_hints: 22.0,
    five_bad: 7.0,
    unchecked_sum: Faster(1.3),
};
const IN_G2: Targets = Targets {
    with_hints: 30.0,
    without_hints: 20.0,
    five_bad: 6.0,
    unchecked_sum: Shown,
};

pub fn good(report: &mut Report) {
    all_good(report, &Round::<MinPk>::new(512), &IN_G1);
    all_good(report, &Round::<MinSig>::new(512), &IN_G2);
}

pub fn bad(report: &mut Report) {
    some_bad(report, &Round::<MinPk>::new(512), &IN_G1);
    some_bad(report, &Round::<MinSig>::new(512), &IN_G2);
}

fn first_check<V: Stock>(report: &mut Report, bare_target: f64) {
    let check = |committee| drop(Keys::decode(committee, KeyCheck::Full(&Silent)).expect("keys"));
    let (bare, _) = on_all_threads(|| committee::<V>(Scheme::Rsmsp, 4096));
    let [ours, singly] = times_in_turn([&mut || check(&bare), &mut || {
        assert!(
            bare.members
                .iter()
                .all(|it| V::key(&it.public_key).is_some())
        )
    }]);
    let job = format!(
        "first check of 4,096 bare keys, {} / single subgroup checks",
        V::NAME
    );
    report.ratio(&job, ours, singly, Faster(bare_target));

    let (proven, _) = on_all_threads(|| committee::<V>(Scheme::Pop, 512));
    let is_proven = |it: &Member| {
        let proof = it.proof_of_possession.as_ref().expect("a proof");
        V::verifies_bytes((&it.public_key, &it.public_key, proof), V::POSSESSION_TAG)
    };
    let [ours, singly] = times_in_turn([&mut || check(&proven), &mut || {
        assert!(proven.members.iter().all(is_proven))
    }]);
    let job = format!(
        "first check of 512 proofs of possession, {} / one by one",
        V::NAME
    );
    report.ratio(&job, ours, singly, Faster(1.8));
}

pub fn first_checks(report: &mut Report) {
    first_check::<MinPk>(report, 2.0);
    first_check::<MinSig>(report, 1.5);
}
