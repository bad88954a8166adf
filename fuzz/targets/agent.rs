//! What a client can send to the signing agent: frames, and requests to sign.

use serde_json::{Value, json};
use sigfold::internals::agent::protocol::{Request, SignReply};
use sigfold::internals::agent::{Policy, Service, frame};
use sigfold::internals::codec::hex::Digest;
use sigfold::internals::document::choice::KeyType;
use sigfold::internals::store::{Credentials, Resident, Store};

use super::fixtures::{Scratch, UI, age_identity, json_bytes, secret};
use super::{Case, Shape};

fn request_of(content: Value) -> Value {
    let key = json!(["k", secret(KeyType::Bls, 1).public_key()]);
    let job = json!({"keys": [key], "committee": null, "content": content});
    json!({"Sign": {"jobs": [job], "committees": {}}})
}

pub fn cases() -> Vec<Case> {
    let network = json!({
        "name": "devnet", "genesis_fork_version": "12345678", "exit_fork_version": "12345679",
        "genesis_validators_root": Digest::of("devnet"),
    });
    let terms =
        json!({"address": "11".repeat(20), "compounding": true, "amount_gwei": 32e9 as u64});
    let exit = json!({"epoch": 1, "validator_index": 2});
    let requests = [
        json!({"Message": {"body": {"Attached": 0}, "suite": "bls-pop", "slot": null}}),
        json!({"Operation": {"network": network, "action": {"Deposit": terms}}}),
        json!({"Operation": {"network": network, "action": {"Exit": exit}}}),
    ];
    let requests = requests.map(request_of);
    vec![frames(&requests), signing(&requests)]
}

/// The reader holds no more than it has been charged for.
fn frames(requests: &[Value]) -> Case {
    let framed = requests.iter().map(|request| {
        let mut bytes = Vec::new();
        frame::write(&mut bytes, request, &[&[7; 400], b""]).unwrap();
        bytes
    });
    Case::new("agent frame", Shape::Bytes, framed.collect(), |input| {
        let mut charged = 0;
        let charge = |bytes| {
            charged += bytes;
            Ok(())
        };
        let frame = frame::read::<Request>(input, 1 << 20, charge).ok()?;
        assert!(frame.attachments.concat().len() <= charged && charged <= input.len());
        Some(true)
    })
}

/// Each key of each job gets exactly one outcome.
fn signing(requests: &[Value]) -> Case {
    let scratch = Scratch::new();
    let credentials = Credentials {
        age_identity: Some(scratch.write("identity", age_identity(1).as_bytes())),
        ..Credentials::default()
    };
    let store = Store::open(scratch.path("home"), UI).unwrap();
    let unlocked = store.unlock_or_create(&credentials, UI).unwrap();
    let mut change = unlocked.change().unwrap();
    let key = ("k".parse().unwrap(), secret(KeyType::Bls, 1));
    change.add_keys(&[key]).unwrap();
    change.commit().unwrap();
    let service = Service::new(Resident::new(unlocked), Policy::default(), None, UI);
    let samples = requests.iter().map(json_bytes).collect();
    Case::json("agent request", samples, move |input| {
        let _kept_while_the_case_lives = &scratch;
        let Request::Sign(request) = serde_json::from_slice(input).ok()? else {
            return None;
        };
        let reply = service.sign(&request, &[b"message".into()]);
        let Ok(SignReply::Outcomes(outcomes)) = reply else {
            return Some(false);
        };
        let asked: usize = request.jobs.iter().map(|job| job.keys.len()).sum();
        assert_eq!(outcomes.len(), asked);
        Some(outcomes.iter().all(Result::is_ok))
    })
}
