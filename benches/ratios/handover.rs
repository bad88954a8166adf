//! Following a year of daily handovers.

use sigfold::internals::codec::hex::Digest;
use sigfold::internals::codec::number::{Integer, Weight};
use sigfold::internals::document::Document;
use sigfold::internals::document::choice::KeyType;
use sigfold::internals::document::committee::{Committee, Draft, Member};
use sigfold::internals::document::handover::Handover;
use sigfold::internals::document::rules::Scheme;
use sigfold::internals::document::signature::Certificate;
use sigfold::internals::runtime::progress::Silent;
use sigfold::internals::scheme::bls::keys::{Hashed, SecretKey};
use sigfold::internals::scheme::bls::variant::MinPk;
use sigfold::internals::scheme::signers::Signers;
use sigfold::internals::signing::message::Message;
use sigfold::internals::signing::{KeyCheck, Keys};

use crate::process::Scratch;
use crate::report::{Report, Target};
use crate::timing::{medians, time_once};

const HANDOVERS: usize = 365;
const MEMBERS: usize = 100;
const CHANGES: usize = 5;

/// Small secrets let one signature stand for a whole quorum's. A verifier's work is the same.
fn secret(number: usize) -> SecretKey {
    SecretKey::decode(&[&[0; 16][..], &(number as u128).to_be_bytes()].concat()).expect("a key")
}

/// A member whose name is its secret.
fn member(number: usize) -> Member {
    let (name, secret) = (number.to_string().parse().expect("a name"), secret(number));
    Member {
        proof_of_possession: Some(secret.prove_possession::<MinPk>().encode().into()),
        ..Member::new(name, secret.public_key::<MinPk>().encode().into())
    }
}

fn committee(epoch: usize, everyone: &[Member]) -> Committee {
    let draft = Draft {
        id: Digest::default(),
        scheme: Scheme::Pop,
        key_type: KeyType::Bls,
        profile: None,
        epoch: Integer(epoch as u64),
        context: "benchmark".into(),
        quorum: Weight(67),
        threshold: None,
        group_public_key: None,
        members: everyone[epoch * CHANGES..][..MEMBERS].into(),
    };
    Committee::new(draft).expect("a committee")
}

fn handover(old: &Committee, next: &Committee) -> Handover {
    let (signers, message) = (Signers::of(MEMBERS, 0..67), Message::of_handover(old, next));
    let number = |it: &Member| it.name.as_str().parse::<usize>().expect("a number");
    let sum = secret(old.members_in(&signers).map(number).sum());
    let signature = sum.sign(&Hashed::<MinPk>::new(&message.expect("a successor").signed));
    let certificate = Certificate {
        committee: old.id,
        scheme: old.scheme,
        message_sha256: next.id,
        bitmap: Some(signers.bitmap().into()),
        signature: signature.encode().into(),
        rejected: None,
    };
    Handover::new(next.clone(), certificate)
}

pub fn run(report: &mut Report) {
    let scratch = Scratch::new();
    let everyone = Vec::from_iter((1..=MEMBERS + CHANGES * HANDOVERS).map(member));
    let committees = Vec::from_iter((0..=HANDOVERS).map(|epoch| committee(epoch, &everyone)));
    scratch.write("first", committees[0].to_bytes().expect("JSON"));
    for (at, [old, next]) in committees.array_windows().enumerate() {
        let file = handover(old, next).to_bytes().expect("JSON");
        scratch.write(&format!("year/{}", next.id), &file);
        if at < HANDOVERS / 10 {
            scratch.write(&format!("tenth/{}", next.id), &file);
        }
    }
    let follow = |chain| {
        scratch.cost(&format!(
            "--threads 1 --no-cache committee follow first {chain}"
        ))
    };
    // The baseline only checks committees that are already in memory, and no certificates. Each
    // round times a fifth of them.
    let afresh = |fifth| {
        for committee in committees[1..].iter().skip(fifth).step_by(5) {
            Keys::decode(committee, KeyCheck::Full(&Silent)).expect("a valid committee");
        }
    };
    let rounds = [0, 1, 2].map(|fifth| [follow("year").time, 5 * time_once(|| afresh(fifth))]);
    let [ours, baseline] = medians(&rounds);
    let job = format!("follow {HANDOVERS} handovers of {MEMBERS}, {CHANGES} changes each");
    report.ratio(
        &format!("{job} / each committee afresh"),
        ours,
        baseline,
        Target::Faster(8.0),
    );
    let growth = follow("year").peak_mib / follow("tenth").peak_mib;
    report.figure(
        &format!("{job}: memory / a tenth of them"),
        growth,
        "x",
        Some(1.1),
    );
}
