//! One update of Ethereum's light-client protocol.

use std::hint::black_box;

use blst::BLST_ERROR::BLST_SUCCESS;
use blst::min_pk::{PublicKey, Signature};
use serde_json::Value;
use sigfold::internals::chain::ethereum::light_client::fork::Schedule;
use sigfold::internals::chain::ethereum::light_client::message::Message;
use sigfold::internals::chain::ethereum::light_client::wire;

use crate::report::{Report, Target};
use crate::timing::times_in_turn;

#[path = "../../tests/chain/light_clients/made/beacon.rs"]
mod beacon;

use beacon::{Committee, ELECTRA, MAINNET, TAG, Update, ssz};

const SIGNERS: usize = 500;

fn bytes(hex: &Value) -> Vec<u8> {
    const_hex::decode(hex.as_str().expect("a string")).expect("hex")
}

/// Our side also parses the update and checks its branches, which takes hashing the next committee.
pub fn run(report: &mut Report) {
    let (committee, slot) = (
        Committee::new(|seat| 1000 + seat),
        MAINNET.first_slot(ELECTRA),
    );
    let update = Update {
        signs: |seat| seat < SIGNERS,
        next: Some(&committee),
        ..Update::new(MAINNET, &committee, slot + 99)
    };
    let update = update.json();
    let read = |bytes: &[u8]| wire::read(bytes).expect("SSZ").remove(0);
    let Message::Bootstrap(bootstrap) = read(&ssz(&MAINNET.bootstrap(slot, &committee))) else {
        panic!("not a bootstrap");
    };
    let schedule = Schedule::of(&"mainnet".parse().expect("a network")).expect("its forks");
    let encoded = ssz(&update);
    let mut ours = || match read(black_box(&encoded)) {
        Message::Update(it) => it
            .check(&schedule, &bootstrap.current_sync_committee)
            .expect("valid"),
        _ => panic!("not an update"),
    };

    let keys = Vec::from_iter(
        committee.json["pubkeys"]
            .as_array()
            .expect("a list")
            .iter()
            .map(bytes),
    );
    let signature = bytes(&update["sync_aggregate"]["sync_committee_signature"]);
    let message = MAINNET.signing_root(ELECTRA, &update["attested_header"]);
    let mut stock = || {
        let keys = Vec::from_iter(
            keys.iter()
                .map(|key| PublicKey::key_validate(key).expect("a key")),
        );
        let signers = Vec::from_iter(&keys[..SIGNERS]);
        let signature = Signature::uncompress(&signature).expect("a signature");
        assert_eq!(
            signature.fast_aggregate_verify(true, &message, TAG, &signers),
            BLST_SUCCESS
        );
    };
    let [ours, stock] = times_in_turn([&mut ours, &mut stock]);
    let job = format!("light-client update, {SIGNERS} signers / decode and check 512 keys");
    report.ratio(&job, ours, stock, Target::Faster(8.0));
}
